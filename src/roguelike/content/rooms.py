"""The names and decors that the rooms of a house may have."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from roguelike.components.events import Words

Decor = Literal[
    "attic", "ballroom", "bath", "bedroom", "cellar", "chapel", "conservatory", "corridor",
    "dining", "gallery", "hall", "kitchen", "library", "music", "nursery", "study",
]  # fmt: skip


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
