"""A roll of the hero's dice against a hazard's. Its chance and its roll come from one place."""

from msgspec import Struct

from roguelike.components.figures import Identity, Stats
from roguelike.dice.odds import chance_to_beat
from roguelike.dice.rolls import Dice, Roll
from roguelike.ecs.world import get, the


class Pool(Struct, frozen=True):
    """Someone's dice for one roll."""

    who: str
    stat: str
    dice: int

    def rolled(self) -> Roll:
        return Roll(self.who, self.stat, the(Dice).d6(self.dice))


class ContestTerms(Struct, frozen=True):
    """A contest, which `own` wins with the greater total."""

    own: Pool
    against: Pool

    @property
    def chance(self) -> float:
        return chance_to_beat(self.own.dice, self.against.dice)

    def rolled(self) -> tuple[Roll, Roll]:
        """Both rolls, as a `Contest` message takes them."""
        return self.own.rolled(), self.against.rolled()


def pool(entity: int, stat: str) -> Pool:
    return Pool(get(entity, Identity).name, stat, get(entity, Stats).values[stat])
