"""Dealing relics, and handing one over."""

import esper

from roguelike.components.exploration import InRoom
from roguelike.components.items import Carried
from roguelike.components.relics import DealtRelics, Gained
from roguelike.content.placing import RelicEntry, RelicRules
from roguelike.dice.rolls import Dice
from roguelike.queries.rooms import room_of
from roguelike.world import signal, the, the_hero


def dealt_relics(count: int) -> list[RelicEntry]:
    """So many that are nowhere else. A room deals alike however it was come to, if it can."""
    x, y = room_of(the_hero())
    deck = the(Dice).apart(f"relics {x},{y}").shuffled(the(RelicRules).relics)
    dealt = the(DealtRelics)
    found = [entry for entry in deck if entry.name not in dealt.names][:count]
    dealt.names += tuple(entry.name for entry in found)
    return found


def gain(hero: int, relic: int) -> None:
    esper.try_remove_component(relic, InRoom)
    esper.add_component(relic, Carried())
    signal(relic, Gained(hero))
