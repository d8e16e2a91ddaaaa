"""What a player knows of the map, and of the room that they are in."""

from enum import IntEnum

from msgspec import Struct, structs

from roguelike.dice.forecast import Fight, chance_before_duel
from roguelike.grid.directions import DOORS, STAIR_VERBS, Cell, Direction, stair_between
from roguelike.grid.layout import FloorSpan, Kind, floor_of
from roguelike.text.prose import counted
from roguelike.view.common import Thing


class Sight(IntEnum):
    """How much is known of a cell."""

    NONE = 0
    UNVISITED = 1
    """A room is known to be there, or in Dungeon Run may be, but nobody has entered it."""
    VISITED = 2
    DANGER = 3
    """Visited, and left with living monsters or an obstacle in it."""


class FoggedMap(Struct, frozen=True):
    """The map as far as it is known: three grids of one byte a cell, row by row."""

    width: int
    height: int
    sights: bytes
    kinds: bytes
    doors: bytes
    names: dict[Cell, str] = {}
    """The names of visited rooms in a house."""
    decors: dict[Cell, str] = {}
    """How the visited rooms that have a name or a decor are furnished."""
    floors: tuple[FloorSpan, ...] = ()
    """The names and rows of the map's floors, which lie one below another in the grids."""
    stairs: dict[Cell, Cell] = {}
    """For each room that is known to have a stair, the room that it leads to."""

    def sight(self, cell: Cell) -> Sight:
        x, y = cell
        inside = 0 <= x < self.width and 0 <= y < self.height
        return Sight(self.sights[y * self.width + x]) if inside else Sight.NONE

    def kind(self, cell: Cell) -> Kind | None:
        """The room's kind, or `None` while that is not known."""
        return Kind(self.kinds[cell[1] * self.width + cell[0]]) or None

    def ways(self, cell: Cell) -> tuple[Direction, ...]:
        """The directions of the room's doors and stair, once they are known."""
        doors = DOORS[self.doors[cell[1] * self.width + cell[0]]]
        return (*doors, stair_between(cell, self.stairs[cell])) if cell in self.stairs else doors

    def stair(self, cell: Cell) -> str:
        """Which way the room's stair leads, "down" or "up". It is "" if none is known."""
        return stair_between(cell, self.stairs[cell]).word if cell in self.stairs else ""

    def floor_at(self, cell: Cell) -> FloorSpan:
        """The floor of a room. On a map without floors, that is all its rows, with no name."""
        floors = self.floors or (FloorSpan("", 0, self.height - 1),)
        return floors[floor_of(floors, cell)]

    def known_floors(self) -> list[FloorSpan]:
        """The floors of which anything is known."""
        return [floor for floor in self.floors if any(self.only(floor).sights)]

    def only(self, floor: FloorSpan) -> "FoggedMap":
        """The map with nothing known outside one floor."""
        first, last = floor.top * self.width, (floor.bottom + 1) * self.width
        if last - first == len(self.sights):
            return self
        sights, kinds, doors = (
            bytes(first) + grid[first:last] + bytes(len(grid) - last)
            for grid in (self.sights, self.kinds, self.doors)
        )
        stairs = {at: to for at, to in self.stairs.items() if floor.top <= at[1] <= floor.bottom}
        return structs.replace(self, sights=sights, kinds=kinds, doors=doors, stairs=stairs)

    def __repr__(self) -> str:
        known = len(self.sights) - self.sights.count(Sight.NONE)
        return f"<FoggedMap {self.width} x {self.height}, {counted(known, 'room')} known>"


class BossOdds(Struct, frozen=True):
    """How the hero would fare against a boss, on walking in now."""

    name: str
    lead: float
    """The chance to win the initiative."""
    fight: Fight
    """The fight as it would then stand."""
    proper_name: str = ""
    """What sentences call it in place of "the" and its `name`, if a map gives it capitals."""

    @property
    def forecast(self) -> float:
        """The exact chance to win by attacking to the end."""
        return chance_before_duel(self.fight, self.lead, healing=False) or 0.0

    @property
    def forecast_with_items(self) -> float | None:
        """The same with the best use of the healing that is carried."""
        return chance_before_duel(self.fight, self.lead, healing=True)


class Door(Struct, frozen=True):
    """A way out of a room. A stair is one too, with the direction "down" or "up"."""

    direction: str
    explored: bool
    """Whether the room beyond has been visited."""
    lock: str = ""
    """The key that it still needs: "small key", "boss key" or none."""
    why_shut: str = ""
    """Why it is no way out, if it is none: a missing key or item, or an obstacle."""
    danger: bool = False
    """Whether the room beyond was left with monsters or an obstacle in it."""
    lacks_item: bool = False
    """Whether the room beyond needs an item that the player lacks. `why_shut` tells of it."""
    sign: str = ""
    """Where doors give signs: "glint", "chill", or for an unexplored room without one "quiet"."""
    barred: bool = False
    """Whether the insane player would have to force it."""
    bosses: tuple[BossOdds, ...] = ()
    """At a boss room in Dungeon Keep: each boss that may be there, for all the hero knows."""
    beyond: Cell = (0, 0)
    """The room that it leads to."""

    @property
    def is_stair(self) -> bool:
        return self.direction in STAIR_VERBS

    @property
    def name(self) -> str:
        """What to call it: "north door", "stair down"."""
        return f"stair {self.direction}" if self.is_stair else f"{self.direction} door"


class Room(Struct, frozen=True):
    """The room that the player is in."""

    name: str
    kind: Kind
    """As it looks: a secret room is empty until it is searched."""
    doors: list[Door]
    came_from: str = ""
    """The direction of the previous room."""
    loot: list[Thing] = []
    """What lies in plain sight, behind the monsters."""
    fixtures: list[Thing] = []
    riddle: str = ""
    """The question that `answer 1` to `answer 4` reply to."""
    about: str = ""
    """How the map describes it."""
    decor: str = ""
    """In a dungeon, the look that the map gives it or that its name calls for."""


class Revealed(Struct, frozen=True):
    """What a game that is over no longer hides."""

    map: FoggedMap
    """Every room, with its true kind and its doors."""
    missed: dict[Cell, list[Thing]]
    """What was there to be found, and was not: treasure, items or hatches."""
    summary: str
    """The same in a sentence, or ""."""
