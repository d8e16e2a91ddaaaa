"""What the hero left in a dungeon, for its ending to reveal."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import esper

from roguelike.components.exploration import InRoom
from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.components.items import Hidden, Loot, Prize, Treasure
from roguelike.content.entries import Entry, components_of, identity_of
from roguelike.grid.directions import Cell
from roguelike.grid.search import nearest_rooms
from roguelike.prose import listed, some
from roguelike.queries.known_map import whole_map
from roguelike.view import Revealed, Thing
from roguelike.world import entities_with, get, the, the_hero

MOST_ROOMS = 1000
"""Only this many rooms, the nearest to the hero, are looked into."""


def revealed_dungeon(unseen: Callable[[Cell], Iterable[Entry]]) -> Revealed:
    """`unseen` gives the treasures and items of a room that was never entered."""
    explored, here = the(ExploredMap), get(the_hero(), Position).cell
    missed: dict[Cell, list[Thing]] = {}
    treasure, items = 0, Counter[Identity]()
    for cell in (here, *nearest_rooms(explored.layout, here, MOST_ROOMS - 1)):
        entities: Sequence[tuple[object, ...]]
        if cell == here:
            entities = [esper.components_for_entity(entity) for entity in entities_with(InRoom)]
        elif cell in explored.rooms:
            entities = explored.rooms[cell].entities
        else:
            entities = [(identity_of(e), Loot(), *components_of(e)) for e in unseen(cell)]
        for components in entities:
            parts: dict[type, Any] = {type(component): component for component in components}
            if not parts.keys().isdisjoint((Loot, Hidden, Prize)):
                what = parts[Identity]
                missed.setdefault(cell, []).append(Thing(what.kind, what.picture, what.about))
                if Treasure in parts:
                    treasure += parts[Treasure].points
                else:
                    items[what] += 1
    is_all = explored.layout.room_count <= MOST_ROOMS
    return Revealed(whole_map(explored), missed, _in_words(treasure, items, is_all))


def _in_words(treasure: int, items: Counter[Identity], is_all: bool) -> str:
    # What has a name of its own is what a player most wants to hear of.
    proper = [item.name for item in items if item.name != item.kind]
    common = [some(count, item.kind) for item, count in items.items() if item.name == item.kind]
    left = [f"{treasure} treasure"] * bool(treasure) + proper + common
    where = "" if is_all else f" in the nearest {MOST_ROOMS} rooms"
    return f"Left behind{where}: {listed(left)}."
