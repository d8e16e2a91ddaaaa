"""What happens in a round of placed dice."""

from roguelike.components.figures import Identity
from roguelike.components.placing import Power
from roguelike.dice.rolls import Roll
from roguelike.messages.base import Message, Wager, called
from roguelike.messages.battle import InitiativeRolled
from roguelike.prose import counted, listed, sentence

NOT_FIGHTING = "Dice are placed only in a battle."


class EdgeRolled(InitiativeRolled, frozen=True):
    @property
    def text(self) -> str:
        if self.order[0].player:
            return "You have the edge: one more reroll in the first round."
        return (
            f"{sentence(called(self.order[0]))} has the edge: one reroll fewer in the first round."
        )


class BlowsRolled(Message, frozen=True):
    kind = "blows"
    roll: Roll
    hero: str

    @property
    def text(self) -> str:
        return f"{sentence(called(self.actor))} rolls {listed(map(str, self.roll.faces))}."

    @property
    def dice(self) -> tuple[Roll, ...]:
        return (self.roll,)

    @property
    def wagers(self) -> tuple[Wager, ...]:
        low, high = self.roll.low, self.roll.high
        chance = ((high - low + 1) // 2) / (high - low + 1)
        return tuple([Wager(self.hero, chance, 2 * face < low + high) for face in self.roll.faces])


class Infuriated(Message, frozen=True):
    kind = "fury"
    more: int

    @property
    def text(self) -> str:
        return f"{sentence(called(self.actor))} is in a fury: {self.more} more on each blow."


class HandRolled(Message, frozen=True):
    kind = "hand"
    round: int
    roll: Roll
    chances: tuple[float, ...]
    """Each die's chance to show 4 or more."""

    @property
    def text(self) -> str:
        return f"Round {self.round}: you roll {listed(map(str, self.roll.faces))}."

    @property
    def dice(self) -> tuple[Roll, ...]:
        return (self.roll,)

    @property
    def wagers(self) -> tuple[Wager, ...]:
        fallen = zip(self.chances, self.roll.faces, strict=True)
        return tuple([Wager(self.who, chance, face >= 4) for chance, face in fallen])


class Rerolled(Message, frozen=True):
    kind = "reroll"
    die: int
    """Its place in the hand."""
    before: int
    roll: Roll
    chance: float

    @property
    def text(self) -> str:
        return f"You reroll the {self.before}, and it comes up {self.roll.total}."

    @property
    def dice(self) -> tuple[Roll, ...]:
        return (self.roll,)

    @property
    def wagers(self) -> tuple[Wager, ...]:
        return (Wager(self.who, self.chance, self.roll.total > self.before),)


class Smote(Message, frozen=True):
    kind = "strike"
    die: int
    face: int
    target: Identity

    @property
    def text(self) -> str:
        return f"You strike {called(self.target)} with the {self.face}."


class Parried(Message, frozen=True):
    kind = "parry"
    die: int
    face: int
    attacker: Identity
    blow: int
    """Its place among that monster's blows."""
    damage: int

    @property
    def text(self) -> str:
        return f"You parry {called(self.attacker)}'s {self.damage} with the {self.face}."


class Fed(Message, frozen=True):
    kind = "feed"
    die: int
    face: int
    power: Identity

    @property
    def text(self) -> str:
        return f"You feed the {self.face} to your {self.power.name}."


class TakenBack(Message, frozen=True):
    kind = "take back"
    face: int

    @property
    def text(self) -> str:
        return f"You take back the {self.face}."


class BlowsLanded(Message, frozen=True):
    kind = "land"
    faces: tuple[int, ...]

    @property
    def text(self) -> str:
        blows = counted(len(self.faces), "blow")
        return f"{sentence(called(self.actor))} lands {blows}: {listed(map(str, self.faces))}."


class Unscathed(Message, frozen=True):
    kind = "unscathed"

    @property
    def text(self) -> str:
        return "Not one blow lands."


class BattleWon(Message, frozen=True):
    kind = "won"
    rounds: int

    @property
    def text(self) -> str:
        return f"The battle is won, in {counted(self.rounds, 'round')}."


def wanted_by(power: Power, fed: tuple[int, ...]) -> str:
    """What a power that holds these dice still lacks: "a 1 or 2", "a pair", "another 4"."""
    match power.pattern:
        case "one":
            return f"a {listed(map(str, power.faces), 'or')}"
        case "total":
            return f"exactly {power.total - sum(fed)}{' more' * bool(fed)}, from any dice"
        case "pair":
            return f"another {fed[0]}" if fed else "a pair"
    if not fed:
        return "two faces in a row"
    return f"a {listed((str(face) for face in (fed[0] - 1, fed[0] + 1) if face), 'or')}"
