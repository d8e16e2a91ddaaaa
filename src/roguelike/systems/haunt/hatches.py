"""Hidden hatches: where they lie, and escaping by one."""

from dataclasses import replace

import esper

from roguelike.components.exploration import Arrived
from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.components.haunt import Hatch, Haunt, HauntBegan
from roguelike.components.haunt_goals import HatchRules
from roguelike.dice.rolls import Dice
from roguelike.grid.directions import WAYS, Cell
from roguelike.grid.search import search
from roguelike.messages.haunt import HatchFound
from roguelike.prose import with_note
from roguelike.queries.guests import (
    for_this_table,
    is_sane,
    living_guests,
    name_of,
    sane_guests,
    sane_side,
)
from roguelike.queries.house import may_hold_hatch, room_name, things_at
from roguelike.queries.rooms import room_of
from roguelike.world import Offer, System, each, end_game, report, the

SITES = 64
"""Of the rooms that are far enough away, only this many may get a hatch: the nearest."""


class HatchSpawnSystem(System):
    """Hides the hatches well away from every sane player, or as far as the house allows."""

    wakes_on = (HauntBegan,)

    def process(self) -> None:
        for _, (haunt, rules) in each(Haunt, HatchRules):
            steps_to = _steps_from_the_sane(rules.distance)
            # All rooms that are far enough rank alike, so the shuffle chooses among them.
            ranked = sorted(the(Dice).shuffled(list(steps_to)), key=lambda cell: -steps_to[cell])
            chosen = ranked[: for_this_table(rules.count)]
            for cell in chosen:
                esper.create_entity(Hatch(), Position(cell))
            haunt.sites = [cell for cell in steps_to if steps_to[cell] >= steps_to[chosen[-1]]]


class HatchAnywhereSystem(System):
    """Hides the hatches in any rooms where nobody stands, each as likely as another."""

    wakes_on = (HauntBegan,)

    def process(self) -> None:
        for _, (haunt, rules) in each(Haunt, HatchRules):
            haunt.searched = list(dict.fromkeys(map(room_of, living_guests())))
            reached = search(haunt.searched, the(ExploredMap).layout.ways)
            free = [room.cell for room in reached if room.cost]
            for _ in range(for_this_table(rules.count)):
                esper.create_entity(Hatch(), Position(free.pop(the(Dice).below(len(free)))))


class EscapeSystem(System):
    """A hatch under any sane player's feet wins the game for all of them."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        for guest, (who, position, _) in each(Identity, Position, Arrived):
            if is_sane(guest) and things_at(position.cell, Hatch):
                others = tuple(name_of(other) for other in sane_guests() if other != guest)
                report(HatchFound(who, room_name(position.cell), others))
                end_game("hatch", list(map(name_of, sane_side())))
            elif is_sane(guest) and may_hold_hatch(position.cell):
                the(Haunt).searched.append(position.cell)


def with_searches(guest: int, steps: list[Offer]) -> list[Offer]:
    """The steps, with a note on those to a room that is explored but may now hold a hatch."""
    if not is_sane(guest):
        return steps
    noted: list[Offer] = []
    for action, move, _ in steps:
        cell = WAYS[action.target].beyond(room_of(guest))
        if cell in the(ExploredMap).rooms and may_hold_hatch(cell):
            action = replace(action, label=with_note(action.label, "not searched"))
        noted.append(Offer(action, move))
    return noted


def _steps_from_the_sane(far_enough: int) -> dict[Cell, float]:
    """The rooms up to the last site, with their steps counted no higher than `far_enough`."""
    steps_to: dict[Cell, float] = {}
    sites = 0
    for cell, steps, _ in search(map(room_of, sane_guests()), the(ExploredMap).layout.ways):
        steps_to[cell] = min(steps, far_enough)
        if (sites := sites + (steps >= far_enough)) == SITES:
            break
    return steps_to
