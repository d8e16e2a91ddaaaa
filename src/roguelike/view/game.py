"""The whole view that `Game.view` returns."""

from collections.abc import Mapping

from msgspec import Struct

from roguelike.dice.forecast import Fight, chance_with_healing, expected_cost
from roguelike.grid.directions import Cell
from roguelike.text.prose import listed
from roguelike.view.common import Card, Figure, Thing
from roguelike.view.descent import Battle, Floor, Hint, Loadout, Preview
from roguelike.view.dungeon import FoggedMap, Room
from roguelike.view.mansion import Seat, Table


class View(Struct, frozen=True):
    """What the current player knows, and nothing else."""

    mode: str
    title: str
    """The adventure's size, or the map's title."""
    seed: int
    goal: str
    player: str
    position: Cell
    stats: dict[str, int]
    monsters: list[str]
    forecast: float | None
    map: FoggedMap | None
    """`None` in Dungeon Keep until the Map is found. It shows the player's own floor."""
    figure: Figure
    room: Room
    inventory: list[Thing]
    treasure: int = 0
    foes: list[Figure] = []
    order: list[str] = []
    """In a fight, the names of the living in their order of initiative."""
    table: Table | None = None
    """`None` outside the mansion."""
    fight: Fight | None = None
    """The input of `forecast_with_items` and `expected_cost`."""
    author: str = ""
    intro: str = ""
    """What the map tells before the first move."""
    floor: Floor | None = None
    outfit: Loadout | None = None
    """These two are `None` outside The Descent."""
    card: Card | None = None
    """The event that waits for a roll or a choice, or that stays in this room."""
    battle: Battle | None = None
    """`None` but in a dice battle."""
    previews: Mapping[str, Preview] = {}
    """In such a battle, what each placement, reroll and `end round` will do, by its id."""
    hints: tuple[Hint, ...] = ()
    """What a newcomer to it could learn just now, the most pressing first."""
    hoard: int = 0
    """The treasure that the last boss of The Descent has left to the hero who slew it."""
    floor_name: str = ""
    """In Dungeon Run and Dungeon Keep, the hero's floor, if the map has floors."""
    mood: str = ""
    """The light that the map asks for, if any."""

    @property
    def wealth(self) -> int:
        """The treasure that the hero is shown to have: what is carried, and any hoard."""
        return self.treasure + self.hoard

    @property
    def seat(self) -> Seat | None:
        """In the mansion, the current player's seat."""
        return self.table.seats[self.figure.slot] if self.table else None

    @property
    def items(self) -> list[str]:
        """The names of what is carried, repeated for several."""
        return [stack.name for stack in self.inventory for _ in range(stack.count)]

    @property
    def forecast_with_items(self) -> float | None:
        """The exact chance to win with the best use of the healing that is carried."""
        return chance_with_healing(self.fight) if self.fight else None

    @property
    def expected_cost(self) -> float | None:
        """The health that attacking to the end costs on average."""
        return expected_cost(self.fight.hero, self.fight.foes) if self.fight else None

    def __repr__(self) -> str:
        health = f"health {self.figure.health} of {self.figure.full_health}"
        facing = f", facing {listed(self.monsters)}" if self.monsters else ""
        return f"<View of {self.mode!r}: {self.player} at {self.position}, {health}{facing}>"
