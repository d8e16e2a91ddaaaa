"""Copies of a world, for taking an action back and for trying one beforehand.

A copy holds every saved component of every entity, so whatever a new rule changes is covered
without being listed. Only what is frozen, such as the layout and the rule tables, is shared with a
copy. The copy for taking back is part of the saved game, and so is kept encoded.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import esper
from msgspec import Raw

from roguelike.components.game import ExploredMap, WorldCopy
from roguelike.components.tags import TAGS, decode_entities, encode_entities, unshared
from roguelike.dice.rolls import Dice
from roguelike.ecs.world import GAME, ActionState, World, add_to_game, the


def copy_world() -> WorldCopy:
    """A copy of the active world as it is now."""
    encoded = encode_entities(map(esper.components_for_entity, sorted(esper.get_entities())))
    return WorldCopy(the(Dice).drawn, the(ExploredMap).edits, Raw(encoded))


def can_return_to(copy: WorldCopy) -> bool:
    """Whether going back would be fair: no die was rolled since, and the map has not changed."""
    return (copy.drawn, copy.map_edits) == (the(Dice).drawn, the(ExploredMap).edits)


def return_to(copy: WorldCopy) -> None:
    """Replaces the active world's entities with the copy's. All but `GAME` get new ids."""
    for entity in list(esper.get_entities()):
        if entity != GAME:
            esper.delete_entity(entity, immediate=True)
    for kind in TAGS.keys() & map(type, esper.components_for_entity(GAME)):
        esper.remove_component(GAME, kind)
    game, *others = decode_entities(copy.entities)
    add_to_game(*game)
    for components in others:
        esper.create_entity(*components)


class Sandbox:
    """Records the active world, so that disposable copies of it can be made later."""

    def __init__(self) -> None:
        self._entities: list[list[object]] = []
        for entity in sorted(esper.get_entities()):
            held: tuple[object, ...] = esper.components_for_entity(entity)
            self._entities.append([unshared(c) for c in held if type(c) is not ActionState])

    @contextmanager
    def world(self) -> Iterator[None]:
        """Inside `with`, the active world is a fresh copy. The caller already holds `LOCK`."""
        with World():
            for components in self._entities:
                esper.create_entity(*map(unshared, components))
            add_to_game(ActionState())
            yield
