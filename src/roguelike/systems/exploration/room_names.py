"""Tells a player which room they have entered, and what its map says about it."""

from collections.abc import Iterable

from roguelike.components.exploration import Arrived, RoomNames
from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.content.room_looks import look_of
from roguelike.content.rooms import RoomTable, furnish
from roguelike.dice.rolls import Dice
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import each, the
from roguelike.grid.directions import Cell
from roguelike.text.prose import the_room


class Described(Message, frozen=True):
    kind = "story"
    about: str
    room: str = ""
    """Its name, if it has one."""

    @property
    def text(self) -> str:
        return self.about


class RoomEntered(Message, frozen=True):
    kind = "enter"
    room: str
    direction: str
    """Empty if an event put them there."""
    first: bool

    @property
    def text(self) -> str:
        room = the_room(self.room)
        if not self.direction:
            return f"{self.who} is now in {room}."
        if self.first:
            return f"{self.who} goes {self.direction} and explores {room}."
        return f"{self.who} goes {self.direction} to {room}."

    @property
    def brief(self) -> str:
        if self.direction:
            return self.text
        return f"The house moves {self.who} to {the_room(self.room)}."


class RoomNameSystem(System):
    """Names a room when it is first entered, and tells which room a player has come to."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        for _, (who, position, arrived) in each(Identity, Position, Arrived):
            if arrived.first:
                name_rooms([position.cell])
            direction = arrived.way.word if arrived.way else ""
            report(RoomEntered(who, the(RoomNames).names[position.cell], direction, arrived.first))


class DescriptionSystem(System):
    """Tells a room's description when it is first entered."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        layout = the(ExploredMap).layout
        for _, (who, position, arrived) in each(Identity, Position, Arrived):
            if arrived.first and (about := layout.detail(position.cell).about):
                report(Described(who, about, layout.detail(position.cell).name))


def name_rooms(cells: Iterable[Cell]) -> None:
    """Adds these rooms to the `RoomNames`."""
    known, layout = the(RoomNames), the(ExploredMap).layout
    for cell in cells:
        room = furnish(layout, cell, the(RoomTable), the(Dice))
        known.names[cell] = room.name
        known.decors[cell] = look_of(layout.detail(cell)) or room.decor


def room_name(cell: Cell) -> str:
    return the(RoomNames).names[cell]
