"""Taking a placement back."""

import esper

from roguelike.components.dice_battle import (
    Hand,
    PlaceDie,
    Reroll,
    RoundBegins,
    TakeBack,
    TakeBackPoint,
)
from roguelike.components.figures import Identity
from roguelike.components.items import Collect, Use
from roguelike.ecs.copies import can_return_to, copy_world, return_to
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, report
from roguelike.ecs.world import (
    GAME,
    add_to_game,
    each,
    exists,
    get,
    has,
    maybe,
    the,
    the_hero,
)
from roguelike.view import Action, Attempt


class TakenBack(Message, frozen=True):
    kind = "take back"
    face: int

    @property
    def text(self) -> str:
        return f"You take back the {self.face}."


class TakeBackSystem(System):
    """Copies the world before each placement, and returns to that copy on request.

    It must be the first system, so that the copy is taken before anything has changed. A new round,
    a reroll, an item or the end of the battle makes all earlier placements final.
    """

    wakes_on = (PlaceDie, TakeBack, Reroll, RoundBegins, Use, Collect)

    def process(self) -> None:
        if exists(PlaceDie):
            _, (hand, placement) = each(Hand, PlaceDie)[0]
            add_to_game(TakeBackPoint(hand.dice[placement.die].face, copy_world()))
        elif exists(TakeBack):
            point = the(TakeBackPoint)
            return_to(point.world)
            report(TakenBack(get(the_hero(), Identity), point.face))
        else:
            esper.try_remove_component(GAME, TakeBackPoint)

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if (attempt.verb, attempt.target) != ("take", "back"):
            return ""
        until = "the next roll" if has(actor, Hand) else "the battle's last kill"
        return f"There is nothing to take back. A placement can be taken back until {until}."


def take_back_offers() -> list[Offer]:
    point = maybe(GAME, TakeBackPoint)
    if point is None or not can_return_to(point.world):
        return []
    action = Action("take", "back", "Take back", about="Undoes your last placement.")
    return [Offer(action, TakeBack())]
