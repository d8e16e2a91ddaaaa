"""How systems reach the esper world: queries, signals, messages and the loop that runs them."""

import itertools
import threading
import weakref
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple, TypeVar, overload

import esper
import numpy as np

from roguelike.components.figures import Player
from roguelike.components.game import Ending, ExploredMap, Tally
from roguelike.dice.rolls import Dice
from roguelike.grid.layout import Layout
from roguelike.messages.base import Message
from roguelike.view import Action

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")


GAME = 1
"""The entity that holds the components of the game as a whole. It is always made first."""

get = esper.component_for_entity
has = esper.has_component
maybe = esper.try_component


class Offer(NamedTuple):
    """A legal action, and the signal that carries it out."""

    action: Action
    signal: object
    on: int | None = None
    """The entity that gets the signal, if that is not the one who acts."""


class System(esper.Processor):
    """One rule. It holds no state and calls no other system."""

    wakes_on: ClassVar[tuple[type, ...]]
    """The signals that concern it. In a pass without any of them it is not run."""

    def refusal(self, actor: int, verb: str, target: str) -> str:
        """Why this rule does not allow an action that is not on offer, or "" if it has no say."""
        return ""


LOCK = threading.RLock()
"""esper's active world is a module global, so games in different threads must take turns.

It is entered apart from a `World`, so that not even Ctrl+C can leave it held.
"""


class World:
    """One game's own esper world, active within `with`, and freed when it is dropped."""

    _numbers = itertools.count(1)

    def __init__(self) -> None:
        self._name = f"roguelike {next(self._numbers)}"
        self._outer: list[str] = []
        with LOCK, self:
            weakref.finalize(self, _drop_world, self._name).atexit = False

    def __enter__(self) -> None:
        self._outer.append(esper.current_world)
        esper.switch_world(self._name)

    def __exit__(self, *_: object) -> None:
        esper.switch_world(self._outer.pop())


def _drop_world(name: str) -> None:
    # Ctrl+C at the end of a `with` leaves a world active, and esper deletes no active world.
    with suppress(PermissionError):
        esper.delete_world(name)


@dataclass(slots=True)
class Journal:
    """What is in flight during one action."""

    messages: list[Message] = field(default_factory=list)
    raised: list[tuple[int, type]] = field(default_factory=list)
    awake: set[type] = field(default_factory=set)
    """The types of the signals raised in this pass."""
    repeats: dict[tuple[int, type], list[object]] = field(default_factory=dict)
    """esper holds one component of a type on an entity. Further signals of that type are here."""
    queued: list[tuple[int, object]] = field(default_factory=list)


def create_game_entity(dice: Dice, layout: Layout, rules: object) -> None:
    """Makes the `GAME` entity in an empty world."""
    masks = np.zeros((4, layout.height, layout.width), np.uint8)
    esper.create_entity(dice, rules, ExploredMap(layout, *masks), Journal(), Tally())


def add_to_game(*components: object) -> None:
    """Gives components to the game as a whole."""
    for component in components:
        esper.add_component(GAME, component)


def the(component: type[C]) -> C:
    """A component of the game as a whole, such as its `Dice`, its `ExploredMap` or its rules."""
    found: C = esper._entities[GAME][component]
    return found


@overload
def each(a: type[A], /) -> list[tuple[int, A]]: ...
@overload
def each(a: type[A], b: type[B], /) -> list[tuple[int, tuple[A, B]]]: ...
@overload
def each(a: type[A], b: type[B], c: type[C], /) -> list[tuple[int, tuple[A, B, C]]]: ...
def each(a: type, b: type | None = None, c: type | None = None, /) -> list[tuple[int, Any]]:
    """Every entity that has all of these components, oldest first. Name the rarest one last.

    An entity that got a signal twice in this pass is listed once with each.
    """
    # This is `esper.get_components`, but for its cache: every signal empties that, and filling it
    # again took a third of a game's time. So it reads esper's index, and a test compares the two.
    holders = esper._components.get(c or b or a)
    if not holders:
        return []
    entities, found = esper._entities, []
    # esper's own order depends on history, which a restored game does not share.
    for entity in sorted(holders) if len(holders) > 1 else holders:
        held = entities[entity]
        if b is None:
            found.append((entity, held[a]))
        elif a in held and b in held:
            found.append((entity, (held[a], held[b]) if c is None else (held[a], held[b], held[c])))
    if found and entities[GAME][Journal].repeats:
        kinds = tuple(filter(None, (a, b, c)))
        return [(entity, row) for entity, _ in found for row in _rows_of(entity, kinds)]
    return found


def _rows_of(entity: int, kinds: tuple[type, ...]) -> Iterable[object]:
    repeats = the(Journal).repeats
    held = [[get(entity, kind), *repeats.get((entity, kind), ())] for kind in kinds]
    return held[0] if len(kinds) == 1 else itertools.product(*held)


def the_hero() -> int:
    """The player's entity, in a game that has only one."""
    return each(Player)[0][0]


def report(message: Message) -> None:
    get(GAME, Journal).messages.append(message)


def signal(entity: int, component: object) -> None:
    """Gives an entity a component that the later systems of this pass see."""
    journal, kind = get(GAME, Journal), type(component)
    if has(entity, kind):
        journal.repeats.setdefault((entity, kind), []).append(component)
    else:
        esper.add_component(entity, component)
        journal.raised.append((entity, kind))
    journal.awake.add(kind)


def cancel(entity: int, component: object) -> None:
    """Takes one signal back, so that no later system sees it."""
    kind = type(component)
    held = [esper.remove_component(entity, kind), *the(Journal).repeats.pop((entity, kind), ())]
    for other in held:
        if other is not component:
            signal(entity, other)


def signal_next(entity: int, component: object) -> None:
    """Asks for another pass, in which every system sees this component on the entity."""
    get(GAME, Journal).queued.append((entity, component))


def end_game(kind: str, winners: Sequence[str] = ()) -> None:
    """Ends the game. No system runs after the one that calls this."""
    esper.add_component(GAME, Ending(kind, tuple(winners)))


def run_systems(systems: Sequence[System]) -> list[Message]:
    """Runs passes until no signal is queued, which means that someone must choose."""
    journal = the(Journal)
    asleep = journal.awake.isdisjoint
    while journal.queued:
        queued, journal.queued = journal.queued, []
        for entity, component in queued:
            signal(entity, component)
        for system in systems:
            if not asleep(system.wakes_on):
                system.process()
                if has(GAME, Ending):
                    journal.queued.clear()
                    break
        for entity, kind in journal.raised:
            if maybe(entity, kind) is not None:
                esper.remove_component(entity, kind)
        journal.raised.clear()
        journal.repeats.clear()
        journal.awake.clear()
    messages, journal.messages = journal.messages, []
    return messages
