"""What a player knows of a battle of placed dice, and of what they bring to it."""

from msgspec import Struct

from roguelike.components.placing import Blow, BlowDice, Die, Power
from roguelike.components.relics import Part
from roguelike.components.traits import Trait

__all__ = ["Battle", "Blow", "Boon", "Die", "Hint", "Opponent", "Outfit", "Preview"]


class Boon(Struct, frozen=True):
    """A relic or a power."""

    name: str
    picture: str
    about: str
    parts: tuple[Part, ...]
    """The components that it is made of."""


class Outfit(Struct, frozen=True):
    """What the hero fights with."""

    power: Boon
    pattern: Power
    relics: tuple[Boon, ...]
    """In the order in which they were found."""


class Opponent(Struct, frozen=True):
    """A monster's side of the round. `view.foes` has its picture and rule, in this order."""

    name: str
    slot: int
    health: int
    blows: tuple[Blow, ...]
    """Each keeps its place for the whole round, parried or not."""
    damage: tuple[int, ...]
    """By face: what a strike would do to it now."""
    reach: tuple[int, ...]
    """By face: the heaviest of its blows that a die would parry."""
    dice: BlowDice
    traits: tuple[Trait, ...]
    announced: tuple[int, ...] = ()
    """The great blows that it adds in the next round."""
    stagger: int = 0
    """The damage that it must still take in this round to lose them."""


class Battle(Struct, frozen=True):
    round: int
    dice: tuple[Die, ...]
    """Each keeps its place for the whole round, placed or not."""
    rerolls: int
    """How many can be used now."""
    opponents: tuple[Opponent, ...]
    incoming: int
    """The damage that ending the round would do."""
    fed: tuple[int, ...]
    """The faces that the power holds."""
    wants: str
    """What the power still lacks, in words, or "" once it has fired in this round."""
    fired: tuple[str, ...]
    """The power, and the relics that work once a round, that have done so."""
    bonus: int
    factor: int
    """For the rest of the round, each strike gains the bonus and is then multiplied by this."""


class Preview(Struct, frozen=True):
    """Exactly what an action of a battle will do. A reroll's is where it applies, and no more."""

    summary: str
    """In a few words: "kills the orc, 4 damage coming"."""
    health: int
    """The hero's, afterwards."""
    incoming: int
    """The damage that ending the round would do afterwards."""
    die: int | None = None
    """The place in `Battle.dice` of the die that it uses."""
    slot: int | None = None
    """The monster that is struck, or whose blow is parried."""
    blow: int | None = None
    """The place of that blow in `Opponent.blows`."""
    damage: dict[int, int] = {}
    """The health that monsters lose, by slot."""
    kills: tuple[int, ...] = ()
    """The slots of those that die."""
    fired: tuple[str, ...] = ()
    """The power and the relics that it sets off."""
    wins: bool = False
    after: Battle | None = None
    """How the battle will stand, unless it is won or dice must first be rolled."""


class Hint(Struct, frozen=True):
    """Something that a newcomer could learn just now."""

    situation: str
    """Its text is the guide's tip of this name."""
    action: str = ""
    """The id of an action to point at."""
