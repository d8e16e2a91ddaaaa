"""What a player of The Descent knows of the battle, of their relics and of the floor."""

from msgspec import Struct

from roguelike.components.dice_battle import Blow, BlowDice, Die, OwnDie, Power, Side
from roguelike.components.relics import RelicPart
from roguelike.components.traits import Trait
from roguelike.grid.directions import Cell


class Perk(Struct, frozen=True):
    """A relic, a power or a mark."""

    name: str
    picture: str
    about: str
    parts: tuple[RelicPart, ...]
    """The components that it is made of."""
    worth: int = 0
    """What a relic usually costs, or about how many pips a mark is worth."""
    rarity: str = ""


class Loadout(Struct, frozen=True):
    """What the hero fights with."""

    power: Perk
    pattern: Power
    relics: tuple[Perk, ...]
    """In the order in which they were found."""
    most_relics: int | None
    """How many can be carried. With one more, one must be dropped before anything else."""
    dice: tuple[OwnDie, ...]
    """Those that are rolled in each round, with their six sides."""
    marks: dict[str, Perk]
    """By name, each mark that those dice have or have had."""


class Opponent(Struct, frozen=True):
    """A monster's side of the round. `view.foes` has its picture and rule, in this order."""

    name: str
    slot: int
    health: int
    blows: tuple[Blow, ...]
    """Each keeps its place for the whole round, parried or not."""
    damage: tuple[int, ...]
    """By face: what a strike with an unmarked die would do to it now."""
    reach: tuple[int, ...]
    """By face: the heaviest of its blows that an unmarked die would parry."""
    dice: BlowDice
    traits: tuple[Trait, ...]
    announced: tuple[int, ...] = ()
    """The great blows that it adds in the next round."""
    stagger: int = 0
    """The damage that it must still take in this round to lose them."""
    marked: dict[str, tuple[tuple[int, ...], tuple[int, ...]]] = {}
    """For each mark in the hand, the `damage` and the `reach` of a die that shows it."""

    def damage_by(self, die: Die) -> int:
        return (self.marked[die.mark][0] if die.mark in self.marked else self.damage)[die.face]

    def reach_of(self, die: Die) -> int:
        return (self.marked[die.mark][1] if die.mark in self.marked else self.reach)[die.face]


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
    """What the power still lacks, in words, or "" if it takes no die just now."""
    fired: tuple[str, ...]
    """The power and the relics that have fired in this round, if they fire only once in each."""
    bonus: int
    factor: int
    """For the rest of the round, each strike gains the bonus and is then multiplied by this."""
    wild: tuple[int, ...] = ()
    """The indexes of the dice that count as any face for the power."""

    def opponent(self, slot: int | None) -> Opponent | None:
        """The living monster in that slot."""
        return next((each for each in self.opponents if each.slot == slot), None)


class Preview(Struct, frozen=True):
    """Exactly what an action of a dice battle will do, if it is `certain`."""

    summary: str
    """In a few words: "kills the orc, 4 damage coming"."""
    health: int
    """The hero's health afterwards."""
    incoming: int
    """The damage that this round's blows would still do afterwards."""
    damage: dict[int, int] = {}
    """The health that monsters lose, by slot."""
    kills: tuple[int, ...] = ()
    """The slots of those that die."""
    fired: tuple[str, ...] = ()
    """The power and the relics that a placement sets off."""
    wins: bool = False
    after: Battle | None = None
    """How the battle will stand, unless it is over or dice must first be rolled."""
    certain: bool = True
    """False if a roll decides the result. The other fields then show the battle as it is now."""
    brief: str = ""
    """The summary for a place that has just named the struck monster: "down to 5"."""


class Hint(Struct, frozen=True):
    """Something that a newcomer could learn just now."""

    situation: str
    """Its text is the guide's tip of this name."""
    action: str = ""
    """The id of an action to point at."""


class Glimpse(Struct, frozen=True):
    """A monster or a thing, seen through a door."""

    name: str
    picture: str
    about: str
    is_event: bool = False
    is_hazard: bool = False
    gives: str = ""
    """What it is good for: "relic", "side", "wares", "healing", "torch", "key" or ""."""
    proper_name: str = ""

    @property
    def called(self) -> str:
        """As a sentence names it: "the dragon", or "Captain Morgan"."""
        return self.proper_name or f"the {self.name}"


class Sign(Struct, frozen=True):
    """What a door tells of the room behind it. Nothing is there that it does not tell."""

    danger: int
    """0 none, 1 a fight or a hazard, 2 a hard fight, 3 a boss."""
    monsters: tuple[Glimpse, ...]
    health: int
    blows: int
    """The monsters' health and their blows, all together."""
    features: tuple[Glimpse, ...]
    """What stands there: an event, a forge, the pedlar, the stair."""
    rewards: tuple[Glimpse, ...]
    treasure: int
    """What the treasures among the rewards are worth."""
    words: str
    """All of it in a phrase, or "" for a room with nothing in it."""
    threat: float = 0.0
    """The mean damage of the monsters' blows in a round."""


class Ware(Struct, frozen=True):
    """Something in this room that can be taken or bought."""

    name: str
    picture: str
    about: str
    action: str
    """The id that gets it. It is not among the actions while the price is too high."""
    price: int
    """0 for a relic that is one of a choice."""
    worth: int
    """What a relic usually costs, or 0 for anything else."""
    gives: str = ""
    """As `Glimpse.gives`."""
    relic: Perk | None = None


class NewSide(Struct, frozen=True):
    """A side that a forge offers."""

    side: Side
    mark: Perk
    action: str
    is_chosen: bool
    """Whether the hero must now say which side it replaces."""


class WayDown(Struct, frozen=True):
    """A floor that the stair leads to."""

    name: str
    about: str
    prizes: str
    """In words: "3 reliquaries, 2 forges"."""
    mood: str
    boss: Glimpse
    action: str


class Floor(Struct, frozen=True):
    number: int
    """From 1."""
    count: int
    name: str
    mood: str
    """Its light and colours, as a game's `Description.mood`."""
    rows: tuple[int, int]
    """The first and the last row of the map that it takes up."""
    end: Cell
    """The room of its boss and its stair, which is known from the start. See also `stairs`."""
    multiplier: int
    """What the treasure carried is multiplied by, on leaving from this floor's end. 0 on a map."""
    next_multiplier: int
    """The same for the floor below, or 0 on the last."""
    signs: dict[Cell, Sign]
    """For each other room: what is in it now.

    A vast floor has only those near the hero, and a game from 1.1 those seen through doors.
    """
    wares: tuple[Ware, ...]
    ambience: str
    guardian: Glimpse
    """The boss at its end. A map has one boss for all its floors."""
    torch: int | None
    """How many new rooms the torch will still light. It is `None` in a game from version 1.1."""
    dark_health: int
    """What the boss gains for each new room, rest or flight once the torch is out."""
    boss_health_gained: int
    rest_heals: int
    new_sides: tuple[NewSide, ...]
    below: tuple[WayDown, ...]
    last_bosses: tuple[Glimpse, ...]
    """Those that wait on the deepest floors, one of which ends the run."""
    met: tuple[str, ...]
    """The names of all that the hero has come across in this run."""
    stairs: tuple[Cell, ...] = ()
    """On an upper floor of a map, which has no boss: its stairs down. `end` is the first."""
    is_on_a_map: bool = False
    """Whether it is part of an author's map, which has one boss and no way out."""

    @property
    def lair(self) -> Cell | None:
        """The boss's room, if it is on this floor."""
        return None if self.stairs else self.end

    @property
    def boss(self) -> str:
        """The name of the boss at its end."""
        return self.guardian.name
