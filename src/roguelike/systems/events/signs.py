"""What doors tell of the events behind them."""

from dataclasses import replace

from roguelike.components.events import EventOver, Signs
from roguelike.components.exploration import Arrived, Uncovered
from roguelike.components.figures import Position
from roguelike.components.game import ExploredMap
from roguelike.grid.directions import WAYS
from roguelike.prose import with_note
from roguelike.queries.rooms import room_of
from roguelike.systems.events.placing import deal_event
from roguelike.world import GAME, Offer, System, add_to_game, each, has, the


class SignSystem(System):
    """Deals a room its event as soon as a door to it is seen, and gives the sign of that event.

    The sign is a glint if it can give an item, and otherwise a chill.
    """

    wakes_on = (Arrived, Uncovered, EventOver)

    def process(self) -> None:
        if not has(GAME, Signs):
            add_to_game(Signs())
        signs, ways = the(Signs), the(ExploredMap).layout.ways
        over = [event.cell for _, event in each(EventOver)]
        if over:
            signs.rooms = [(cell, "" if cell in over else sign) for cell, sign in signs.rooms]
        new = [place.cell for _, (place, arrived) in each(Position, Arrived) if arrived.first]
        new += [cell for _, uncovered in each(Uncovered) for cell in uncovered.cells]
        in_sight = new + [way.beyond(cell) for cell in new for way in ways(cell)]
        dealt = dict(signs.rooms)
        for cell in dict.fromkeys(in_sight):
            if cell not in dealt and (entry := deal_event(cell)):
                has_item = any(fate.gift for fate in entry.fates)
                signs.rooms.append((cell, "glint" if has_item else "chill"))


def with_signs(walker: int, steps: list[Offer]) -> list[Offer]:
    """The steps, with the sign on each that leads to an event."""
    signs, here = dict(the(Signs).rooms), room_of(walker)
    noted = []
    for step in steps:
        if sign := signs.get(WAYS[step.action.target].beyond(here)):
            label = with_note(step.action.label, sign)
            step = step._replace(action=replace(step.action, label=label))
        noted.append(step)
    return noted
