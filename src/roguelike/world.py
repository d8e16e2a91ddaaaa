"""How systems reach the esper world: queries, signals, messages and the loop that runs them."""

import itertools
import threading
import weakref
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, TypeVar

import esper
import numpy as np

from roguelike.components.figures import Player
from roguelike.components.game import Ending, ExploredMap, Tally
from roguelike.dice.rolls import Dice
from roguelike.grid.layout import Layout
from roguelike.messages.base import Message
from roguelike.view import Action

C = TypeVar("C")

Offer = tuple[Action, object]
"""A legal action, and the signal that carries it out."""

GAME = 1
"""The entity that holds the components of the game as a whole. It is always made first."""

get = esper.component_for_entity
has = esper.has_component
maybe = esper.try_component


class System(esper.Processor):
    """One rule. It holds no state and calls no other system."""

    wakes_on: ClassVar[tuple[type, ...]]
    """The signals that concern it. In a pass without any of them it is not run."""


class World:
    """One game's own esper world, active within `with`, and freed when it is dropped."""

    _numbers = itertools.count(1)
    # esper's active world is a module global, so games in different threads must take turns.
    _lock = threading.RLock()

    def __init__(self) -> None:
        self._name = f"roguelike {next(self._numbers)}"
        self._outer: list[str] = []
        with self:
            weakref.finalize(self, esper.delete_world, self._name).atexit = False

    def __enter__(self) -> None:
        self._lock.acquire()
        self._outer.append(esper.current_world)
        esper.switch_world(self._name)

    def __exit__(self, *_: object) -> None:
        esper.switch_world(self._outer.pop())
        self._lock.release()


@dataclass(slots=True)
class Journal:
    """What is in flight during one action."""

    messages: list[Message] = field(default_factory=list)
    raised: list[tuple[int, type]] = field(default_factory=list)
    awake: set[type] = field(default_factory=set)
    """The types of the signals raised in this pass."""
    queued: list[tuple[int, object]] = field(default_factory=list)


def create_game_entity(dice: Dice, layout: Layout, rules: object) -> None:
    """Makes the `GAME` entity in an empty world."""
    masks = np.zeros((4, layout.height, layout.width), np.uint8)
    esper.create_entity(dice, rules, ExploredMap(layout, *masks), Journal(), Tally())


def the(component: type[C]) -> C:
    """A component of the game as a whole, such as its `Dice`, its `ExploredMap` or its rules."""
    return get(GAME, component)


def each(component: type[C]) -> list[tuple[int, C]]:
    """Every entity with the component, oldest first. The list must not be changed."""
    found = esper.get_component(component)
    # esper's own order depends on history, which a restored game does not share.
    return sorted(found) if len(found) > 1 else found


def the_hero() -> int:
    """The player's entity, in a game that has only one."""
    return each(Player)[0][0]


def report(message: Message) -> None:
    get(GAME, Journal).messages.append(message)


def signal(entity: int, component: object) -> None:
    """Gives an entity a component that the later systems of this pass see."""
    esper.add_component(entity, component)
    journal, kind = get(GAME, Journal), type(component)
    journal.raised.append((entity, kind))
    journal.awake.add(kind)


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
        journal.awake.clear()
    messages, journal.messages = journal.messages, []
    return messages
