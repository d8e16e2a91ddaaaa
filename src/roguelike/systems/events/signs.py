"""What doors tell of the events behind them."""

from roguelike.components.events import EventOver, Signs
from roguelike.components.exploration import Arrived, Uncovered
from roguelike.components.figures import Position
from roguelike.components.game import ExploredMap
from roguelike.ecs.systems import Offer, System
from roguelike.ecs.world import GAME, add_to_game, each, has, the
from roguelike.systems.events.event_placement import deal_event
from roguelike.systems.exploration.movement import destination
from roguelike.systems.haunt.guests import is_sane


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
                has_item = any(result.finds_something for result in entry.results)
                signs.rooms.append((cell, "glint" if has_item else "chill"))


def with_sign_note(walker: int, step: Offer) -> Offer:
    """The step, with its sign if it leads a sane player to an event."""
    sign = dict(the(Signs).rooms).get(destination(walker, step))
    return step.with_note(sign) if sign and is_sane(walker) else step
