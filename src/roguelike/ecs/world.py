"""A game's esper world, and the queries that systems make of it.

The queries are thin wrappers around esper's own. They add two things: entities always come oldest
first, and an entity that got the same signal twice is listed twice.
"""

import itertools
import threading
import weakref
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar, overload

import esper
import numpy as np
from msgspec import Struct

from roguelike.components.figures import Player, Position
from roguelike.components.game import ExploredMap, Tally
from roguelike.components.tags import TAGS
from roguelike.dice.rolls import Dice
from roguelike.ecs.messages import Message
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Layout

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")

GAME = 1
"""The entity that holds the components of the game as a whole. It is always created first."""

get = esper.component_for_entity
has = esper.has_component
maybe = esper.try_component


class _InterruptSafeLock:
    """A re-entrant lock that Ctrl+C cannot leave held.

    With a plain one, Python 3.14 can raise `KeyboardInterrupt` after `with` has taken the lock but
    before the block has begun, and then nothing releases it.
    """

    _lock = threading.RLock()

    def __enter__(self) -> None:
        try:
            self._lock.acquire()
        except BaseException:
            # If Ctrl+C came during the wait, this thread has nothing to release.
            with suppress(RuntimeError):
                self._lock.release()
            raise

    # A method written in Python could be interrupted before its first line.
    __exit__ = staticmethod(_lock.__exit__)


LOCK = _InterruptSafeLock()
"""esper's active world is a global, so games in different threads must take turns.

Write `with LOCK, world`. The lock is not taken inside `World`, where Ctrl+C could leave it held.
"""


class World:
    """One game's own esper world. It is active inside `with`, and deleted when it is dropped."""

    _numbers = itertools.count(1)

    def __init__(self) -> None:
        self._name = f"roguelike {next(self._numbers)}"
        self._outer: list[str] = []
        weakref.finalize(self, _delete_world, self._name)

    def __enter__(self) -> None:
        self._outer.append(esper.current_world)
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def __exit__(self, *_: object) -> None:
        if (outer := self._outer.pop()) != esper.current_world:
            esper.switch_world(outer)


def _delete_world(name: str) -> None:
    # esper does not know a world that was never entered, and refuses to delete one that Ctrl+C
    # has left active.
    with suppress(KeyError, PermissionError):
        esper.delete_world(name)


class ActionState(Struct):
    """The signals and messages of the action in progress. It is empty between actions."""

    messages: list[Message] = []
    signalled: dict[type, list[int]] = {}
    """The entities that have been given each type of signal in this pass."""
    repeats: dict[tuple[int, type], list[object]] = {}
    """esper holds one component of a type on an entity. Further signals of that type are here."""
    queued: list[tuple[int, object]] = []
    """The signals that start the next pass."""


def create_game_entity(dice: Dice, layout: Layout, rules: object) -> None:
    """Creates the `GAME` entity in an empty world."""
    blank = np.zeros((layout.height, layout.width), np.uint8)
    explored = ExploredMap(layout, blank, blank.copy(), blank.copy(), blank.copy())
    esper.create_entity(dice, rules, explored, ActionState(), Tally())


def add_to_game(*components: object) -> None:
    """Gives components to the game as a whole."""
    for component in components:
        esper.add_component(GAME, component)


def the(component: type[C]) -> C:
    """A component of the game as a whole, such as its `Dice`, its `ExploredMap` or its rules."""
    return get(GAME, component)


@overload
def each(a: type[A], /) -> list[tuple[int, A]]: ...
@overload
def each(a: type[A], b: type[B], /) -> list[tuple[int, tuple[A, B]]]: ...
@overload
def each(a: type[A], b: type[B], c: type[C], /) -> list[tuple[int, tuple[A, B, C]]]: ...
def each(a: type, b: type | None = None, c: type | None = None, /) -> list[tuple[int, Any]]:
    """Every entity that has all of these components, oldest first, with those components.

    This is `esper.get_components`, starting from the last component, so name the rarest one last.
    An entity that got a signal twice in this pass is listed once with each.
    """
    found: list[tuple[int, Any]] = esper.get_component(c or b or a)
    if not found:
        return []
    # esper's own order depends on the world's history, which a restored game does not share.
    found = sorted(found)
    if b and c:
        found = [(e, (get(e, a), get(e, b), last)) for e, last in found if has(e, a) and has(e, b)]
    elif b:
        found = [(e, (get(e, a), last)) for e, last in found if has(e, a)]
    repeats = get(GAME, ActionState).repeats
    if repeats and any(kind in (a, b, c) for _, kind in repeats):
        kinds = [kind for kind in (a, b, c) if kind]
        return [(entity, row) for entity, _ in found for row in _rows_of(entity, kinds)]
    return found


def _rows_of(entity: int, kinds: list[type]) -> Iterable[object]:
    repeats = the(ActionState).repeats
    held = [[get(entity, kind), *repeats.get((entity, kind), ())] for kind in kinds]
    return held[0] if len(kinds) == 1 else itertools.product(*held)


def entities_with(component: type) -> list[int]:
    """Every entity that has this component, oldest first."""
    holders: list[tuple[int, object]] = esper.get_component(component)
    return sorted(dict(holders)) if holders else []


def exists(component: type) -> bool:
    """Whether any entity has this component."""
    return bool(esper.get_component(component))


def the_hero() -> int:
    """The player's entity, in a game that has only one."""
    return esper.get_component(Player)[0][0]


def family_of(entity: int, family: type[C]) -> tuple[C, ...]:
    """Those of an entity's components that derive from a class, such as its abilities."""
    held: tuple[object, ...] = esper.components_for_entity(entity)
    base: type = family
    kinds = _members(tuple(map(type, held)), base)
    return tuple([get(entity, kind) for kind in kinds]) if kinds else ()


@lru_cache(maxsize=4096)
def _members(kinds: tuple[type, ...], family: type) -> list[type]:
    # A restored entity got its components in another order, and must behave the same.
    members = [kind for kind in kinds if issubclass(kind, family)]
    return sorted(members, key=lambda kind: TAGS.get(kind, kind.__name__))


def room_of(entity: int) -> Cell:
    return get(entity, Position).cell


def room_dice(cell: Cell) -> Dice:
    """The dice that stock a room. With these, a seed is the same dungeon however it is walked."""
    return the(Dice).apart(f"room {cell[0]},{cell[1]}")
