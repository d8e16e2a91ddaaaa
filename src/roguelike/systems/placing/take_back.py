"""Taking a placement back."""

from typing import Any

import esper
import msgspec

from roguelike.components.battle import Monster
from roguelike.components.figures import Health, Identity
from roguelike.components.items import Collect, Use
from roguelike.components.placing import Hand, Place, Placements, Reroll, RoundBegins, TakeBack
from roguelike.components.tags import tagged, untagged
from roguelike.components.trade import Purse
from roguelike.messages.placing import TakenBack
from roguelike.view import Action
from roguelike.world import (
    Offer,
    System,
    add_to_game,
    each,
    entities_with,
    get,
    has,
    report,
    the,
)

_CHANGED = (Health, Hand, Purse)
"""All of the hero that a placement can change."""


class TakeBackSystem(System):
    """Notes how things stand before each placement, and goes back to that on request.

    No placement rolls a die, and a roll makes all before it final. So nothing is rolled twice.
    """

    wakes_on = (Place, TakeBack, Reroll, RoundBegins, Use, Collect)

    def process(self) -> None:
        if placing := each(Place):
            add_to_game(Placements((*the(Placements).before, _fighters(placing[0][0]))))
        elif taking := each(TakeBack):
            *earlier, last = the(Placements).before
            add_to_game(Placements(tuple(earlier)))
            _put_back(taking[0][0], last)
        elif the(Placements).before:
            add_to_game(Placements())

    def refusal(self, actor: int, verb: str, target: str) -> str:
        if (verb, target) != ("take", "back"):
            return ""
        until = "the next roll" if has(actor, Hand) else "the battle's last kill"
        return f"There is nothing to take back. A placement can be taken back until {until}."


def _fighters(hero: int) -> list[dict[str, Any]]:
    own = [get(hero, kind) for kind in _CHANGED if has(hero, kind)]
    monsters: list[tuple[object, ...]] = [
        esper.components_for_entity(monster) for monster in entities_with(Monster)
    ]
    plain: list[dict[str, Any]] = msgspec.to_builtins([tagged(each) for each in (own, *monsters)])
    return plain


def _put_back(hero: int, fighters: list[dict[str, Any]]) -> None:
    placed = get(hero, Hand).dice
    for component in untagged(fighters[0]):
        esper.add_component(hero, component)
    for monster in entities_with(Monster):
        esper.delete_entity(monster, immediate=True)
    for components in fighters[1:]:
        esper.create_entity(*untagged(components))
    pairs = zip(get(hero, Hand).dice, placed, strict=False)
    face = next(die.face for die, was in pairs if die.state == "ready" != was.state)
    report(TakenBack(get(hero, Identity), face))


_TAKE_BACK = Action.of("take", "back", "Take back", about="Undoes your last placement.")


def offers() -> list[Offer]:
    return [Offer(_TAKE_BACK, TakeBack())] if the(Placements).before else []
