"""How systems reach the esper world: queries, signals, messages and the loop that runs them."""

import itertools
import sys
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple, TypeVar, overload

import esper
import numpy as np

from roguelike.components.figures import Player
from roguelike.components.game import Ending, ExploredMap, Tally
from roguelike.components.tags import TAGS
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

    def __enter__(self) -> None:
        self._outer.append(esper.current_world)
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def __exit__(self, *_: object) -> None:
        if (outer := self._outer.pop()) != esper.current_world:
            esper.switch_world(outer)

    def __del__(self, is_exiting: Callable[[], bool] = sys.is_finalizing) -> None:
        # Ctrl+C at the end of a `with` leaves a world active, and esper deletes no active world.
        if not is_exiting() and self._name != esper.current_world:
            esper._context_map.pop(self._name, None)


@dataclass(slots=True)
class Journal:
    """What is in flight during one action, and the answers that are kept between actions."""

    messages: list[Message] = field(default_factory=list)
    raised: list[tuple[int, type]] = field(default_factory=list)
    systems: Sequence[System] = ()
    sleepers: Mapping[type, list[int]] = field(default_factory=dict)
    """The places of the systems that each type of signal wakes."""
    awake: list[bool] = field(default_factory=list)
    """By place, the systems that have been woken in this pass."""
    repeats: dict[tuple[int, type], list[object]] = field(default_factory=dict)
    """esper holds one component of a type on an entity. Further signals of that type are here."""
    queued: list[tuple[int, object]] = field(default_factory=list)
    answers: dict[object, Any] | None = None
    """What queries have answered while the game waits for a choice. `None` while it does not."""
    kept: dict[object, tuple[object, Any]] = field(default_factory=dict)
    """The last answer of each query that is `kept_while`, with the state that it was for."""


def create_game_entity(dice: Dice, layout: Layout, rules: object) -> None:
    """Makes the `GAME` entity in an empty world."""
    blank = np.zeros((layout.height, layout.width), np.uint8)
    explored = ExploredMap(layout, blank, blank.copy(), blank.copy(), blank.copy())
    esper.create_entity(dice, rules, explored, Journal(), Tally())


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
        elif a in held and c is None:
            found.append((entity, (held[a], held[b])))
        elif a in held and b in held and c is not None:
            found.append((entity, (held[a], held[b], held[c])))
    if found and entities[GAME][Journal].repeats:
        kinds = tuple(filter(None, (a, b, c)))
        return [(entity, row) for entity, _ in found for row in _rows_of(entity, kinds)]
    return found


def _rows_of(entity: int, kinds: tuple[type, ...]) -> Iterable[object]:
    repeats = the(Journal).repeats
    held = [[get(entity, kind), *repeats.get((entity, kind), ())] for kind in kinds]
    return held[0] if len(kinds) == 1 else itertools.product(*held)


def entities_with(component: type) -> list[int]:
    """Every entity that has this component, oldest first."""
    if holders := esper._components.get(component):
        return sorted(holders) if len(holders) > 1 else [*holders]
    return []


def exists(component: type) -> bool:
    """Whether any entity has this component."""
    return component in esper._components


def the_hero() -> int:
    """The player's entity, in a game that has only one."""
    hero: int = min(esper._components[Player])
    return hero


def family_of(entity: int, family: type[C]) -> tuple[C, ...]:
    """Those of an entity's components that derive from a class, such as its abilities."""
    held = esper._entities[entity]
    found: tuple[C, ...] = ()
    for kind in _members(tuple(held), family):
        found += (held[kind],)
    return found


def _members_among(kinds: tuple[type, ...], family: type) -> list[type]:
    members = [kind for kind in kinds if issubclass(kind, family)]
    # A restored entity got its components in another order, and must behave alike.
    return sorted(members, key=lambda kind: TAGS.get(kind, kind.__name__))


_members: Callable[[tuple[type, ...], type], list[type]] = lru_cache(maxsize=4096)(_members_among)


def report(message: Message) -> None:
    esper._entities[GAME][Journal].messages.append(message)


def signal(entity: int, component: object) -> None:
    """Gives an entity a component that the later systems of this pass see."""
    journal, held, kind = esper._entities[GAME][Journal], esper._entities[entity], type(component)
    if kind in held:
        journal.repeats.setdefault((entity, kind), []).append(component)
    else:
        # This is `esper.add_component`, spelled out as the hottest path of a game.
        held[kind] = component
        if kind in esper._components:
            esper._components[kind].add(entity)
        else:
            esper._components[kind] = {entity}
        esper._cache_dirty = True
        journal.raised.append((entity, kind))
    for place in journal.sleepers.get(kind, ()):
        journal.awake[place] = True


def cancel(entity: int, component: object) -> None:
    """Takes one signal back, so that no later system sees it."""
    kind = type(component)
    held = [esper.remove_component(entity, kind), *the(Journal).repeats.pop((entity, kind), ())]
    for other in held:
        if other is not component:
            signal(entity, other)


def signal_next(entity: int, component: object) -> None:
    """Asks for another pass, in which every system sees this component on the entity."""
    esper._entities[GAME][Journal].queued.append((entity, component))


def end_game(kind: str, winners: Sequence[str] = ()) -> None:
    """Ends the game. No system runs after the one that calls this."""
    esper.add_component(GAME, Ending(kind, tuple(winners)))


def run_systems(systems: Sequence[System]) -> list[Message]:
    """Runs passes until no signal is queued, which means that someone must choose."""
    game, journal = esper._entities[GAME], the(Journal)
    journal.answers = None
    if journal.systems is not systems:
        journal.systems, journal.sleepers = systems, _sleepers(*systems)
        journal.awake = [False] * len(systems)
    while journal.queued:
        queued, journal.queued, journal.awake = journal.queued, [], [False] * len(systems)
        for entity, component in queued:
            signal(entity, component)
        # This reads each flag as it comes to it, so a system can wake those after it.
        for system in itertools.compress(systems, journal.awake):
            system.process()
            if Ending in game:
                journal.queued.clear()
                break
        _end_pass(journal)
    messages, journal.messages = journal.messages, []
    return messages


def _end_pass(journal: Journal) -> None:
    """Takes every signal away, as `esper.remove_component` would."""
    entities, holders = esper._entities, esper._components
    for entity, kind in journal.raised:
        if entity in entities and entities[entity].pop(kind, None) is not None:
            if len(holders[kind]) > 1:
                holders[kind].remove(entity)
            else:
                del holders[kind]
    esper._cache_dirty = True
    journal.raised, journal.repeats = [], {}


@lru_cache(maxsize=32)
def _sleepers(*systems: System) -> dict[type, list[int]]:
    places: dict[type, list[int]] = {}
    for place, system in enumerate(systems):
        for kind in system.wakes_on:
            places.setdefault(kind, []).append(place)
    return places
