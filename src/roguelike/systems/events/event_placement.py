"""Where events lie."""

from roguelike.components.events import EventPlacement
from roguelike.components.exploration import Arrived
from roguelike.components.figures import Position
from roguelike.components.game import ExploredMap
from roguelike.content.events import EventEntry
from roguelike.content.rooms import RoomTable, furnish
from roguelike.content.rules import EventDeck
from roguelike.content.tables import own_names
from roguelike.dice.rolls import Dice
from roguelike.ecs.systems import System
from roguelike.ecs.world import each, room_dice, the
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Layout
from roguelike.grid.search import nearest_rooms
from roguelike.systems.spawning import spawn_event

NEAR_THE_START = 80
"""So many rooms nearest the start, which is all of a usual house, get a fair share of events."""
AT_HOME = 12
"""How many times likelier an event is in a room whose decor it lists."""


class EventPlacementSystem(System):
    """Puts an event in a room that is due one, when anybody first enters it."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        for _, (position, arrived) in each(Position, Arrived):
            if arrived.first:
                deal_event(position.cell)


def deal_event(cell: Cell) -> EventEntry | None:
    """Puts an event in the room, if it is due one."""
    placement = the(EventPlacement)
    if entry := _event_for(cell, placement):
        placement.dealt.append(entry.name)
        spawn_event(entry, Position(cell))
    return entry


def _event_for(cell: Cell, placement: EventPlacement) -> EventEntry | None:
    layout, deck, dice = the(ExploredMap).layout, the(EventDeck), room_dice(cell)
    if contents := layout.detail(cell).contents:
        return next((entry for entry in deck.events if entry.name in contents), None)
    if cell == layout.start or not (_comes_up(dice, placement.frequency) or cell in placement.sure):
        return None
    taken = layout.placed.union(placement.dealt)
    decor = furnish(layout, cell, the(RoomTable), the(Dice)).decor
    left = [entry for entry in deck.events if entry.name not in taken]
    left = [entry for entry in left if entry.name in deck.on_top] or left
    weighted = [e for e in left for _ in range(AT_HOME if decor in e.decors else 1)]
    return dice.pick(weighted) if weighted else None


def plan_events(start: Cell, frequency: int, least: int) -> EventPlacement:
    """Picks extra rooms for events if the seed gives too few, so there are at least `least`."""
    layout = the(ExploredMap).layout
    rooms = rooms_for_events(layout, start)
    open_rooms = (cell for cell in rooms if not layout.detail(cell).contents)
    quiet = [cell for cell in open_rooms if not _comes_up(room_dice(cell), frequency)]
    short = max(least, len(rooms) * frequency // 100) - (len(rooms) - len(quiet))
    sure = the(Dice).apart("omens").shuffled(quiet)[:short] if short > 0 else []
    return EventPlacement(frequency, tuple(sure))


def rooms_for_events(layout: Layout, start: Cell) -> list[Cell]:
    """The rooms near the start that take no item to reach, but for those that hold only items."""
    items = own_names(layout.tables, "items")
    near = nearest_rooms(layout, start, NEAR_THE_START, avoiding=layout.needs)
    lists = {cell: layout.detail(cell).contents for cell in near}
    return [cell for cell, names in lists.items() if not (names and items.issuperset(names))]


def _comes_up(dice: Dice, frequency: int) -> bool:
    return dice.d100() <= frequency
