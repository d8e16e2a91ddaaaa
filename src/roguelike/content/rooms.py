"""The names and decors that a house's rooms may have, and how each room gets one."""

import re
from dataclasses import replace
from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

from roguelike.components.events import Words
from roguelike.dice.rolls import Dice
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Layout
from roguelike.grid.search import search

Decor = Literal[
    "attic", "ballroom", "bath", "bedroom", "cellar", "chapel", "conservatory", "corridor",
    "dining", "gallery", "hall", "kitchen", "library", "music", "nursery", "study",
]  # fmt: skip

_NAMES = {"boiler": "Boiler Room", "clocks": "Clock Room", "maps": "Map Room"}
"""For a room that has only a decor, where that word would be no name."""


class RoomEntry(Struct, frozen=True):
    name: Words
    decor: Decor


class Wing(Struct, frozen=True):
    """A part of the house, with its rooms from the nearest to the front door to the farthest."""

    corridor: RoomEntry
    rooms: Annotated[tuple[RoomEntry, ...], Meta(min_length=12)]


class RoomTable(Struct, frozen=True):
    entrance: RoomEntry
    front: Wing
    service: Wing
    family: Wing
    back: Wing

    @property
    def wings(self) -> tuple[Wing, ...]:
        return self.front, self.service, self.family, self.back


def with_names(layout: Layout, start: Cell, table: RoomTable, dice: Dice) -> Layout:
    """The house with its nameless rooms named, from the start outward, while unused names last."""
    names = {start: table.entrance.name}
    names |= {cell: detail.name for cell, detail in layout.details.items() if detail.name}
    names |= {cell: names.get(cell, "") for cell, detail in layout.details.items() if detail.decor}
    taken = {name.casefold() for name in names.values()}
    spare = [room.name for room in _rooms(table) if room.name.casefold() not in taken]
    nameless = (room.cell for room in search([start], layout.ways) if room.cell not in names)
    names |= dict(zip(nameless, dice.shuffled(spare), strict=False))
    named = {cell: replace(layout.detail(cell), name=name) for cell, name in names.items()}
    return replace(layout, details=layout.details | named)


def furnish(layout: Layout, cell: Cell, table: RoomTable, dice: Dice) -> RoomEntry:
    """A room's name and decor. If its name suggests no decor, the seed chooses one.

    Events are placed by this decor, so a change here changes a seed's game. To change only how a
    room is drawn, see `room_looks.py`.
    """
    name, decor = layout.detail(cell).name, layout.detail(cell).decor
    known = _by_words(table)
    if decor and decor not in known:
        name = name or _NAMES.get(decor, decor.title())
    # The last word first, since a "Chapel Cellar" is a cellar.
    for words in (decor, name.casefold(), *reversed(re.findall(r"\w+", name.casefold()))):
        if words in known:
            return RoomEntry(name or known[words].name, known[words].decor)
    chosen = dice.apart(f"decor {cell}").pick(_rooms(table))
    return RoomEntry(name or chosen.name, chosen.decor)


def _rooms(table: RoomTable) -> list[RoomEntry]:
    return [room for wing in table.wings for room in wing.rooms]


@cache
def _by_words(table: RoomTable) -> dict[str, RoomEntry]:
    rooms = [table.entrance, *(wing.corridor for wing in table.wings), *_rooms(table)]
    by_name = {room.name.casefold(): room for room in rooms}
    return {room.decor: room for room in rooms} | by_name
