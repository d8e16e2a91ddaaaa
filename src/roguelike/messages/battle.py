"""What happens in a battle."""

from collections import Counter

from roguelike.components.figures import Identity
from roguelike.dice.rolls import Roll
from roguelike.messages.base import Contest, Gamble, Message, Wager, called
from roguelike.prose import listed, sentence, some

NO_MONSTERS = "There are no monsters here."
"""Why no action of a battle is possible outside one."""
MONSTERS_FIRST = "The monsters come first."
"""Why what takes peace and quiet is not possible in one."""


class MonstersMet(Message, frozen=True):
    kind = "battle"
    monsters: tuple[Identity, ...]

    @property
    def text(self) -> str:
        counts = Counter(monster.kind for monster in self.monsters)
        return f"You face {listed(some(count, kind) for kind, count in counts.items())}!"


class InitiativeRolled(Message, frozen=True):
    kind = "initiative"
    order: tuple[Identity, ...]
    rolls: tuple[Roll, ...]
    """Everyone's first roll, then those that broke ties."""
    chance: float | None = None
    """The hero's chance to be first, or `None` if the hero did not roll."""

    @property
    def text(self) -> str:
        tied = any(roll.stat == "tie-break" for roll in self.rolls)
        order = ", then ".join(map(called, self.order))
        return f"Turn order{', after rolling again for a tie' if tied else ''}: {order}."

    @property
    def dice(self) -> tuple[Roll, ...]:
        return self.rolls

    @property
    def wagers(self) -> tuple[Wager, ...]:
        return () if self.chance is None else (Wager(self.who, self.chance, self.order[0].player),)


class Attacked(Contest, frozen=True):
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
    def wagers(self) -> tuple[Wager, ...]:
        if self.actor.player:
            return (Wager(self.actor.name, self.chance, self.succeeded),)
        return (Wager(self.target.name, 1 - self.chance, not self.succeeded),)


class Blocked(Message, frozen=True):
    kind = "block"
    attacker: Identity

    @property
    def text(self) -> str:
        return f"Your shield blocks {called(self.attacker)}'s attack, the first of this battle."


class Dazzled(Message, frozen=True):
    kind = "dazzle"
    escape: int

    @property
    def text(self) -> str:
        return f"Your bright light blinds the enemy: your chance to flee is {self.escape}%."


class CriticalRolled(Gamble, frozen=True):
    kind = "critical"
    target: Identity

    @property
    def text(self) -> str:
        result = "A critical hit, for double damage" if self.succeeded else "No critical hit"
        return f"{result}: {self.score}."

    @property
    def wagers(self) -> tuple[Wager, ...]:
        if self.actor.player:
            return (Wager(self.who, self.percent / 100, self.succeeded),)
        return (Wager(self.target.name, 1 - self.percent / 100, not self.succeeded),)


class Wounded(Message, frozen=True):
    kind = "wound"
    amount: int
    left: int

    @property
    def text(self) -> str:
        take, have = ("take", "have") if self.actor.player else ("takes", "has")
        left = f" and {have} {self.left} health left" if self.left else ""
        return f"{sentence(called(self.actor))} {take} {self.amount} damage{left}."


class Died(Message, frozen=True):
    kind = "death"

    @property
    def text(self) -> str:
        return "You are defeated." if self.actor.player else f"{sentence(called(self.actor))} dies."


class Triumphed(Message, frozen=True):
    kind = "victory"
    boss: Identity

    @property
    def text(self) -> str:
        return f"You have slain {called(self.boss)}!"


class FleeTried(Gamble, frozen=True):
    kind = "flee"

    @property
    def text(self) -> str:
        return f"{'You get away' if self.succeeded else 'You fail to get away'}: {self.score}."


class AvoidTried(Gamble, frozen=True):
    kind = "avoid"

    @property
    def text(self) -> str:
        return f"{'You slip past' if self.succeeded else 'You fail to slip past'}: {self.score}."
