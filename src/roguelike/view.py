"""What a player may know and do, as plain data that no later action changes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from roguelike.battle_view import Battle, Hint, Outfit, Preview
from roguelike.dice.forecast import Fight, chance_with_healing, expected_cost
from roguelike.floor_view import Floor
from roguelike.frozen import may_wait
from roguelike.grid.directions import DOORS, Cell, Direction
from roguelike.grid.layout import Kind


@dataclass(frozen=True, slots=True)
class Action:
    """Something that is legal now."""

    id: str
    label: str
    chance: float | None = None
    """The exact chance of success, or `None` where no dice decide."""
    about: str = ""
    """Where the chance comes from, or what the action costs, in a sentence or two."""
    verb: str = ""
    """What is done, in one word: "attack", "flee"."""
    target: str = ""
    """What it is done to or with, if anything: "goblin 2", "north"."""

    @classmethod
    def of(
        cls, verb: str, target: str, label: str, chance: float | None = None, about: str = ""
    ) -> "Action":
        """The action with the id that this verb and target make."""
        return cls(f"{verb} {target}" if target else verb, label, chance, about, verb, target)

    def __setstate__(self, state: list[Any]) -> None:
        # An action that was pickled with fewer fields takes the defaults for the rest.
        Action.__init__(self, *state)


class Sight(IntEnum):
    """How much is known of a cell."""

    NONE = 0
    UNVISITED = 1
    """A room is known to be there, or in Dungeon Run may be, but nobody has entered it."""
    VISITED = 2
    DANGER = 3
    """Visited, and left with living monsters or an obstacle in it."""


@may_wait("names", "decors")
@dataclass(frozen=True, slots=True)
class FoggedMap:
    """The map as far as it is known: three grids of one byte a cell, row by row."""

    width: int
    height: int
    sights: bytes = field(repr=False)
    kinds: bytes = field(repr=False)
    doors: bytes = field(repr=False)
    names: dict[Cell, str] = field(default_factory=dict)
    """The names of visited rooms in the mansion."""
    decors: dict[Cell, str] = field(default_factory=dict)
    """How visited rooms in the mansion are furnished."""

    def sight(self, cell: Cell) -> Sight:
        x, y = cell
        inside = 0 <= x < self.width and 0 <= y < self.height
        return Sight(self.sights[y * self.width + x]) if inside else Sight.NONE

    def kind(self, cell: Cell) -> Kind | None:
        """The room's kind, or `None` while that is not known."""
        return Kind(self.kinds[cell[1] * self.width + cell[0]]) or None

    def ways(self, cell: Cell) -> tuple[Direction, ...]:
        """The directions of the room's doors, once they are known."""
        return DOORS[self.doors[cell[1] * self.width + cell[0]]]


@dataclass(frozen=True, slots=True)
class Figure:
    """A hero, a monster or a guest of the mansion."""

    name: str
    kind: str
    picture: str
    about: str
    """A line on who it is, with its ability if it has one."""
    stats: dict[str, int]
    health: int
    full_health: int
    """In the mansion, health is stamina, and full is the greater of that and its first value."""
    slot: int = 0
    """A monster's place in the room, or a player's seat from 0."""
    threat: float | None = None
    """A monster's exact chance to hit the hero."""


@dataclass(frozen=True, slots=True)
class Thing:
    """An item, a treasure, or a fixture of the room such as a trap."""

    name: str
    picture: str
    about: str
    count: int = 1
    note: str = ""
    """Its state: "in use", "sprung", "passed", or why it cannot be used."""
    heals: int = 0
    bypasses: bool = False
    """Whether it passes an obstacle."""
    opens: str = ""
    """The `Door.lock` that it fits, if it is a key."""
    hotkey: int = 0
    """Which of the item keys uses it, if its entry says."""
    use: str = ""
    """In the mansion, what using it does, in a word such as "bar". Most things have no use."""


@dataclass(frozen=True, slots=True)
class Door:
    direction: str
    explored: bool
    """Whether the room beyond has been visited."""
    lock: str = ""
    """The key that it still needs: "small key", "boss key" or none."""
    why_shut: str = ""
    """Why it is no way out, if it is none: a missing key, or an obstacle."""
    danger: bool = False
    """Whether the room beyond was left with monsters or an obstacle in it."""
    sign: str = ""
    """Where doors give signs: "glint", "chill", or for an unexplored room without one "quiet"."""
    barred: bool = False
    """Whether the insane player would have to force it."""


@dataclass(frozen=True, slots=True)
class Room:
    """The room that the player is in."""

    name: str
    kind: Kind
    """As it looks: a secret room is empty until it is searched."""
    doors: list[Door]
    came_from: str = ""
    """The direction of the previous room."""
    loot: list[Thing] = field(default_factory=list)
    """What lies in plain sight, behind the monsters."""
    fixtures: list[Thing] = field(default_factory=list)
    riddle: str = ""
    """The question that `answer 1` to `answer 4` reply to."""
    about: str = ""
    """How the map describes it."""


@dataclass(frozen=True, slots=True)
class Seat:
    """One player in the mansion. Everyone at the table may know all of this."""

    figure: Figure
    position: Cell
    inventory: list[Thing]
    bot: bool
    alive: bool
    insane: bool
    ghost: bool = False
    """Dead, and still taking turns."""
    stunned: bool = False
    """Loses the next move."""
    safe: bool = False
    """Cannot be attacked before their own next turn."""


@dataclass(frozen=True, slots=True)
class Stakes:
    """What one result of an event would do to the player who faces it."""

    text: str
    """All of it in a phrase: "the cleaver (+3 strength) and -1 sanity", or "nothing"."""
    stats: dict[str, int] = field(default_factory=dict, hash=False)
    """What each stat would gain or lose, an item's bonus included."""
    item: Thing | None = None
    moves: bool = False
    fatal: bool = False
    finds: tuple[str, ...] = ()
    monsters: tuple[str, ...] = ()
    """In a dungeon, the names of what would be found and of what would attack."""


@dataclass(frozen=True, slots=True)
class Approach:
    """One way to meet an event."""

    action: str
    """The id that takes it: "roll", "choose 1"."""
    label: str
    """What the player does, or "" where the event leaves no choice."""
    passed: Stakes
    failed: Stakes | None = None
    """`None` where nothing is rolled, so that `passed` is certain."""
    stat: str = ""
    threshold: int = 0
    chance: float | None = None


@dataclass(frozen=True, slots=True)
class Card:
    """A mansion event, as it is shown."""

    title: str
    text: str
    picture: str
    stat: str = ""
    """The stat that it asks the player to roll on, if it asks for a roll and leaves no choice."""
    threshold: int = 0
    """The lowest roll that passes."""
    ways: tuple[Approach, ...] = ()
    """What it waits for: one roll, or a choice of ways. Empty if it takes effect at once."""


@dataclass(frozen=True, slots=True)
class HauntCard:
    """A haunt, as it is shown."""

    name: str
    """As the `haunt` option spells it."""
    title: str
    text: str
    picture: str
    insane_goal: str
    sane_goal: str


@dataclass(frozen=True, slots=True)
class Mark:
    """Something that everyone knows of a room. The room is always on the map."""

    cell: Cell
    kind: str
    """Its name: "glint", "key", "lit circle"."""
    about: str
    picture: str
    symbol: str
    """One character, for a map in text."""
    tone: str = ""
    """For the sane: "good" for a place to go, "bad" for a threat, "gone" for a room that is not."""
    goal: bool = False
    """Whether the haunt is won or lost there."""


@dataclass(frozen=True, slots=True)
class Progress:
    """One of a haunt's counts, such as the circles that are lit."""

    label: str
    value: int
    of: int
    picture: str


@dataclass(frozen=True, slots=True)
class ComingTurn:
    seat: int
    lost: bool = False
    """Whether a stun takes it away."""


@may_wait("searched")
@dataclass(frozen=True, slots=True)
class Table:
    """The state of play in the mansion."""

    seats: list[Seat]
    events: int
    haunt_at: int
    turns: int
    """How many turns have begun, all seats counted."""
    steps: int | None
    """Steps left, or `None` before the roll."""
    card: Card | None = None
    """The event that waits for a roll or a choice."""
    hatch: Cell | None = None
    """The way out by which the sane have won, once they have."""
    searched: frozenset[Cell] = frozenset()
    """While hatches are hidden, the rooms on the map that cannot hold one, explored or not."""
    rules: str = "balanced"
    """The name of the set of rules."""
    coming: tuple[ComingTurn, ...] = ()
    """The turns after this one, for a whole round, if nobody dies or goes insane."""
    haunt: HauntCard | None = None
    progress: tuple[Progress, ...] = ()
    marks: tuple[Mark, ...] = ()
    """A room may have several, the most important first."""
    bars: tuple[tuple[Cell, Cell], ...] = ()
    """The two rooms of each barred door."""


@may_wait("items")
@dataclass(frozen=True, slots=True)
class View:
    """What the current player knows, and nothing else."""

    mode: str
    title: str
    """The adventure's size, or the map's title."""
    seed: int
    goal: str
    player: str
    position: Cell
    stats: dict[str, int]
    items: list[str]
    monsters: list[str]
    forecast: float | None
    map: FoggedMap | None
    """`None` in Dungeon Keep until the Map is found."""
    figure: Figure
    room: Room
    inventory: list[Thing]
    treasure: int = 0
    foes: list[Figure] = field(default_factory=list)
    order: list[str] = field(default_factory=list)
    """In a fight, the names of the living in their order of initiative."""
    table: Table | None = None
    """`None` outside the mansion."""
    fight: Fight | None = field(default=None, repr=False)
    """What the two figures below are solved from, when they are asked for."""
    author: str = ""
    intro: str = ""
    """What the map tells before the first move."""
    floor: Floor | None = None
    outfit: Outfit | None = None
    """These two are `None` outside The Descent."""
    card: Card | None = None
    """The event that waits for a dungeon's hero. In the mansion it is on the `table`."""
    battle: Battle | None = None
    """`None` but in a battle of placed dice."""
    previews: Mapping[str, Preview] = field(default_factory=dict)
    """In such a battle, what each action will do, by its id."""
    hints: tuple[Hint, ...] = ()
    """What a newcomer to it could learn just now, the most pressing first."""

    @property
    def forecast_with_items(self) -> float | None:
        """The exact chance to win with the best use of the healing that is carried."""
        return chance_with_healing(self.fight) if self.fight else None

    @property
    def expected_cost(self) -> float | None:
        """The health that attacking to the end costs on average."""
        return expected_cost(self.fight.hero, self.fight.foes) if self.fight else None


@dataclass(frozen=True, slots=True)
class Revealed:
    """What a game that is over no longer hides."""

    map: FoggedMap
    """Every room, with its true kind and its doors."""
    missed: dict[Cell, list[Thing]]
    """What was there to be found, and was not: treasure, items or hatches."""
    summary: str
    """The same in a sentence, or ""."""


@dataclass(frozen=True, slots=True)
class Luck:
    """How one player's rolls fell against their exact odds."""

    player: str
    rolls: int
    won: int
    expected: float
    deviations: float
    """How far `won` lies above what was expected, in standard deviations."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended."""

    winners: list[str]
    treasure: int
    ending: str
    """A word such as "escaped", "defeated" or "hatch". Each game has its own."""
    summary: list[str]
    """What happened, a sentence a line. The first is the headline."""
    luck: list[Luck]
    epilogue: str = ""
    """What the map tells after a win."""

    def __setstate__(self, state: list[Any]) -> None:
        Outcome.__init__(self, *state)
