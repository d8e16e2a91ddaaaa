"""Finding out what an action does, by doing it in a copy of the world."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import esper

from roguelike.frozen import unshared
from roguelike.messages.base import Message
from roguelike.world import LOCK, Journal, System, World, run_systems, signal_next


class Rehearsal:
    """The active world as it stands now, in which actions can be tried at any later time.

    So what is shown beforehand comes from the very rules that will be applied. The copy is
    shallow: it is for actions that replace what components hold, and do not change it in place.
    """

    def __init__(self, systems: Sequence[System], actor: int) -> None:
        entities = sorted(esper.get_entities())
        self._systems, self._actor = systems, entities.index(actor)
        self._entities = [_copied(esper.components_for_entity(entity)) for entity in entities]

    @contextmanager
    def after(self, signal: object) -> Iterator[list[Message]]:
        """Within this, the active world is a copy in which the actor has had the signal."""
        with LOCK, World():
            made = [esper.create_entity(*_copied(components)) for components in self._entities]
            esper.add_component(made[0], Journal())
            signal_next(made[self._actor], signal)
            yield run_systems(self._systems)


def _copied(components: Sequence[object]) -> list[object]:
    return list(map(unshared, components))
