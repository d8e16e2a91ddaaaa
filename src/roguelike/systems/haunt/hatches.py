"""Hidden hatches: where they lie, and escaping by one."""

import esper

from roguelike.components.exploration import Arrived
from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.components.haunt import Hatch, HatchRules, Haunt, HauntBegan, SightedHatch
from roguelike.dice.rolls import Dice
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, report
from roguelike.ecs.world import GAME, each, get, has, room_of, the
from roguelike.grid.directions import Cell
from roguelike.grid.search import search
from roguelike.systems.exploration.movement import destination
from roguelike.systems.exploration.room_names import room_name
from roguelike.systems.haunt.guests import (
    companions_of,
    for_this_table,
    is_sane,
    living_guests,
    sane_guests,
    win_for_the_sane,
)
from roguelike.systems.haunt.house import known_rooms, things_at
from roguelike.text.prose import listed, the_room


class HatchFound(Message, frozen=True):
    kind = "escape"
    room: str
    others: tuple[str, ...]

    @property
    def text(self) -> str:
        company = f", with {listed(self.others)} close behind" if self.others else ""
        return f"{self.who} finds a hatch in {the_room(self.room)}, and escapes{company}!"


class HatchSighted(Message, frozen=True):
    kind = "sighted"
    room: str

    @property
    def text(self) -> str:
        return f"Cold air on {self.who}'s face: there is a hatch in {the_room(self.room)}!"


SITES = 64
"""Of the rooms that are far enough away, only this many may get a hatch: the nearest."""


class HatchSpawnSystem(System):
    """Hides the hatches well away from every sane player, or as far as the house allows."""

    wakes_on = (HauntBegan,)

    def process(self) -> None:
        for _, (haunt, rules) in each(Haunt, HatchRules):
            steps_to = _steps_from_the_sane(for_this_table(rules.distance))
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
                report(HatchFound(who, room_name(position.cell), companions_of(guest)))
                win_for_the_sane("hatch")
            elif is_sane(guest) and may_hold_hatch(position.cell):
                the(Haunt).searched.append(position.cell)


def with_search_note(guest: int, step: Offer) -> Offer:
    """The step, with a note if it leads to a room that is explored but may now hold a hatch."""
    cell = destination(guest, step)
    if is_sane(guest) and cell in the(ExploredMap).rooms and may_hold_hatch(cell):
        return step.with_note("not searched")
    return step


def may_hold_hatch(cell: Cell) -> bool:
    """Whether a hidden hatch may be in this room, as far as the players can tell."""
    if not has(GAME, HatchRules):
        return False
    haunt = the(Haunt)
    return cell not in haunt.searched and (haunt.sites is None or cell in haunt.sites)


def rooms_without_hatch() -> frozenset[Cell]:
    """While hatches are hidden, every room on the map that cannot hold one."""
    if not has(GAME, HatchRules):
        return frozenset()
    haunt = the(Haunt)
    too_near = () if haunt.sites is None else set(known_rooms()).difference(haunt.sites)
    return frozenset(haunt.searched).union(too_near)


def sight_hatch(guest: int, cell: Cell) -> None:
    if not things_at(cell, SightedHatch):
        esper.create_entity(SightedHatch(), Position(cell))
    report(HatchSighted(get(guest, Identity), room_name(cell)))


def _steps_from_the_sane(far_enough: int) -> dict[Cell, float]:
    """The rooms up to the last site, with their steps counted no higher than `far_enough`."""
    steps_to: dict[Cell, float] = {}
    sites = 0
    for cell, steps, _ in search(map(room_of, sane_guests()), the(ExploredMap).layout.ways):
        steps_to[cell] = min(steps, far_enough)
        if steps >= far_enough:
            sites += 1
        if sites == SITES:
            break
    return steps_to
