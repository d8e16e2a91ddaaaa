"""Finding out what an action does, by doing it in a copy of the world."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy

import esper

from roguelike.messages.base import Message
from roguelike.world import Journal, System, World, run_systems, signal_next


@contextmanager
def rehearsed(systems: Sequence[System], actor: int, signal: object) -> Iterator[list[Message]]:
    """Within this, the active world is a copy in which the actor has had the signal.

    So what is shown beforehand comes from the very rules that will be applied. The copy is
    shallow: it is for actions that replace what components hold, and do not change it in place.
    """
    entities = sorted(esper.get_entities())
    copies = [list(map(_copied, esper.components_for_entity(entity))) for entity in entities]
    with World():
        made = [esper.create_entity(*components) for components in copies]
        signal_next(made[entities.index(actor)], signal)
        yield run_systems(systems)


def _copied(component: object) -> object:
    if isinstance(component, Journal):
        return Journal()
    dataclass = getattr(component, "__dataclass_params__", None)
    return copy(component) if dataclass and not dataclass.frozen else component
