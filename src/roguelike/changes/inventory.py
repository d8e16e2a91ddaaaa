"""Spending what is carried."""

import esper

from roguelike.components.items import Carried
from roguelike.world import get


def use_up(item: int) -> None:
    stack = get(item, Carried)
    if stack.count > 1:
        esper.add_component(item, Carried(stack.count - 1, stack.seat))
    else:
        esper.delete_entity(item, immediate=True)
