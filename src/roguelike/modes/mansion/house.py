"""Lays out a new mansion: corridors first, then rooms off them, then doors that make loops."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from roguelike.content.rooms import RoomTable, Wing
from roguelike.dice.rolls import Dice
from roguelike.grid.directions import DIRECTIONS, EAST, NORTH, SOUTH, WEST, Cell, Direction
from roguelike.grid.layout import Detail, Kind, Layout
from roguelike.modes.mansion.description import DESCRIPTION

WIDTH, HEIGHT = 17, 9
ROOMS_A_WING = range(12, 17)
"""The rooms in a wing, without corridors. It gets fewer if space or names run out."""
SECOND_DOOR = 55
"""The percentage of dead ends that get another door. The rest are places to be cornered in."""
SHORTCUTS = 3
"""How many doors are added between wings, so that a player can circle through the house."""


class _Site(NamedTuple):
    """Where a room could be built, and the room that its door would lead from."""

    cell: Cell
    parent: Cell
    way: Direction


@dataclass
class _Plan:
    """A house while it is being drawn."""

    entrance: Cell
    doors: dict[Cell, int] = field(default_factory=dict)
    depth: dict[Cell, int] = field(default_factory=dict)
    """Steps from the entrance, before any loops."""

    def is_free(self, cell: Cell) -> bool:
        x, y = cell
        # Only the entrance stands in the bottom row, so that it juts out as a porch.
        return 0 <= x < WIDTH and 0 <= y < HEIGHT - 1 and cell not in self.doors

    def exposure(self, site: _Site) -> int:
        """How many outside walls a room built there would have."""
        return sum(side.beyond(site.cell) not in self.doors for side in DIRECTIONS)

    def join(self, cell: Cell, way: Direction) -> Cell:
        """Makes a door, and the room behind it if there is none yet."""
        beyond = way.beyond(cell)
        self.doors[cell] |= way.bit
        self.doors[beyond] = self.doors.get(beyond, 0) | _BACK[way].bit
        self.depth.setdefault(beyond, self.depth[cell] + 1)
        return beyond

    def dig(self, cell: Cell, ways: list[Direction]) -> list[Cell]:
        """Makes a corridor, and gives its cells."""
        return [cell := self.join(cell, way) for way in ways]


_BACK = {NORTH: SOUTH, SOUTH: NORTH, EAST: WEST, WEST: EAST}


def new_house(rooms: RoomTable, dice: Dice) -> Layout:
    """A house with a front, a back and two wings, all its rooms named and within reach."""
    entrance = WIDTH // 2, HEIGHT - 1
    plan = _Plan(entrance, {entrance: 0}, {entrance: 0})
    corridors = _dig_corridors(plan, dice)
    names = {entrance: rooms.entrance.name}
    chambers = _build_rooms(plan, corridors, rooms.wings, dice)
    for wing, corridor, built in zip(rooms.wings, corridors, chambers, strict=True):
        names |= dict.fromkeys(corridor, wing.corridor.name)
        names |= _name_rooms(plan, built, wing, dice)
    _add_loops(plan, chambers, dice)
    return _layout(plan, names)


def _dig_corridors(plan: _Plan, dice: Dice) -> list[list[Cell]]:
    """The corridors of the front, the service wing, the family wing and the back."""
    spine = plan.dig(plan.entrance, [NORTH] * 4)
    wings = []
    for side in dice.shuffled((EAST, WEST)):
        height = 1 + dice.below(3)
        turn = NORTH if height == 1 else dice.pick((NORTH, SOUTH))
        bend = [side] * (3 + dice.below(2)) + [turn] + [side] * 2
        corridor = plan.dig(spine[height], bend)
        # The rooms off a wing's first stretch still belong to the front of the house.
        spine += corridor[:2]
        wings.append(corridor[2:])
    back = plan.dig(spine[3], [NORTH, NORTH, dice.pick((EAST, WEST)), NORTH])
    return [spine, *wings, back]


def _build_rooms(
    plan: _Plan, corridors: list[list[Cell]], wings: tuple[Wing, ...], dice: Dice
) -> list[list[Cell]]:
    """Grows all wings a room at a time in turn, so that none takes another's ground."""
    sizes = [min(dice.pick(ROOMS_A_WING), len(wing.rooms)) for wing in wings]
    built: list[list[Cell]] = [[] for _ in wings]
    frontages = [_sites(plan, corridor) for corridor in corridors]
    for count in range(max(sizes)):
        for frontage, rooms, size in zip(frontages, built, sizes, strict=True):
            sites = [site for site in frontage if site.cell not in plan.doors]
            if count < size and (sites := sites or _sites(plan, rooms)):
                # Take the more enclosed of two sites, so the outline is uneven but not ragged.
                site = min(dice.pick(sites), dice.pick(sites), key=plan.exposure)
                rooms.append(plan.join(site.parent, site.way))
    return built


def _sites(plan: _Plan, cells: list[Cell]) -> list[_Site]:
    return [
        _Site(beyond, cell, way)
        for cell in cells
        for way in DIRECTIONS
        if plan.is_free(beyond := way.beyond(cell))
    ]


def _name_rooms(plan: _Plan, cells: list[Cell], wing: Wing, dice: Dice) -> dict[Cell, str]:
    """Picks names from the wing's list. Those later in the list go to the deeper rooms."""
    chosen = sorted(dice.shuffled(range(len(wing.rooms)))[: len(cells)])
    inward = sorted(cells, key=plan.depth.__getitem__)
    return {cell: wing.rooms[index].name for cell, index in zip(inward, chosen, strict=True)}


def _add_loops(plan: _Plan, chambers: list[list[Cell]], dice: Dice) -> None:
    """Gives some dead ends a second door, and adds shortcuts between the wings."""
    wing_of = {cell: wing for wing, rooms in enumerate(chambers) for cell in rooms}
    borders = []
    for cell, wing in wing_of.items():
        inner = [way for way in DIRECTIONS if way.beyond(cell) in wing_of]
        walls = [way for way in inner if not plan.doors[cell] & way.bit]
        borders += [(cell, way) for way in walls if wing_of[way.beyond(cell)] > wing]
        if walls and plan.doors[cell].bit_count() == 1 and dice.d100() <= SECOND_DOOR:
            plan.join(cell, dice.pick(walls))
    for cell, way in dice.shuffled(borders)[:SHORTCUTS]:
        plan.join(cell, way)


def _layout(plan: _Plan, names: dict[Cell, str]) -> Layout:
    """Crops the plan to its rooms, and turns it into a layout."""
    xs, ys = zip(*plan.doors, strict=True)
    left, top = min(xs), min(ys)
    doors = np.zeros((HEIGHT, WIDTH), np.uint8)
    doors[ys, xs] = list(plan.doors.values())
    doors = doors[top:, left : max(xs) + 1].copy()
    return Layout(
        DESCRIPTION.name,
        np.where(doors, Kind.EMPTY, Kind.ROCK).astype(np.uint8),
        doors,
        start=(plan.entrance[0] - left, plan.entrance[1] - top),
        title="The House on the Moor",
        details={(x - left, y - top): Detail(name) for (x, y), name in names.items()},
    )
