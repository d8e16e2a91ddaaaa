"""What happens in a battle."""

from collections import Counter
from dataclasses import dataclass

from roguelike.components.figures import Identity
from roguelike.dice.rolls import Roll
from roguelike.messages.base import Contest, Gamble, Message, Wager, called
from roguelike.prose import listed, sentence, some


@dataclass(frozen=True, slots=True)
class MonstersMet(Message):
    kind = "battle"
    monsters: tuple[Identity, ...]

    @property
    def text(self) -> str:
        counts = Counter(monster.kind for monster in self.monsters)
        return f"You face {listed(some(count, kind) for kind, count in counts.items())}!"


@dataclass(frozen=True, slots=True)
class InitiativeRolled(Message):
    kind = "initiative"
    order: tuple[Identity, ...]
    rolls: tuple[Roll, ...]
    """Everyone's first roll, then those that broke ties."""

    @property
    def text(self) -> str:
        tied = any(roll.stat == "tie-break" for roll in self.rolls)
        order = ", then ".join(map(called, self.order))
        return f"Turn order{', after rolling again for a tie' if tied else ''}: {order}."

    @property
    def dice(self) -> tuple[Roll, ...]:
        return self.rolls


@dataclass(frozen=True, slots=True)
class Attacked(Contest):
    kind = "attack"
    target: Identity

    @property
    def hit(self) -> bool:
        return self.succeeded

    @property
    def text(self) -> str:
        miss, hit = ("miss", "hit") if self.actor.player else ("misses", "hits")
        deed = f"{called(self.actor)} {hit if self.hit else miss} {called(self.target)}"
        return f"{sentence(deed)}: {self.score}."

    @property
    def wager(self) -> Wager:
        if self.actor.player:
            return Wager(self.actor.name, self.chance, self.hit)
        return Wager(self.target.name, 1 - self.chance, not self.hit)


@dataclass(frozen=True, slots=True)
class Blocked(Message):
    kind = "block"
    attacker: Identity

    @property
    def text(self) -> str:
        return f"Your shield blocks {called(self.attacker)}'s attack, the first of this battle."


@dataclass(frozen=True, slots=True)
class Dazzled(Message):
    kind = "dazzle"
    escape: int

    @property
    def text(self) -> str:
        return f"Your bright light blinds the enemy: your chance to flee is {self.escape}%."


@dataclass(frozen=True, slots=True)
class CriticalRolled(Gamble):
    kind = "critical"

    @property
    def text(self) -> str:
        result = "A critical hit, for double damage" if self.succeeded else "No critical hit"
        return f"{result}: {self.score}."

    @property
    def wager(self) -> Wager | None:
        return Wager(self.who, self.percent / 100, self.succeeded) if self.actor.player else None


@dataclass(frozen=True, slots=True)
class Wounded(Message):
    kind = "wound"
    amount: int
    left: int

    @property
    def text(self) -> str:
        take, have = ("take", "have") if self.actor.player else ("takes", "has")
        left = f" and {have} {self.left} health left" if self.left else ""
        return f"{sentence(called(self.actor))} {take} {self.amount} damage{left}."


@dataclass(frozen=True, slots=True)
class Died(Message):
    kind = "death"

    @property
    def text(self) -> str:
        return "You are defeated." if self.actor.player else f"{sentence(called(self.actor))} dies."


@dataclass(frozen=True, slots=True)
class Triumphed(Message):
    kind = "victory"
    boss: Identity

    @property
    def text(self) -> str:
        return f"You have slain {called(self.boss)}. The keep is yours!"


@dataclass(frozen=True, slots=True)
class FleeTried(Gamble):
    kind = "flee"

    @property
    def text(self) -> str:
        return f"{'You get away' if self.succeeded else 'You fail to get away'}: {self.score}."


@dataclass(frozen=True, slots=True)
class AvoidTried(Gamble):
    kind = "avoid"

    @property
    def text(self) -> str:
        return f"{'You slip past' if self.succeeded else 'You fail to slip past'}: {self.score}."
