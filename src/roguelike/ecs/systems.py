"""Systems, the signals by which they talk to each other, and the loop that runs them.

An action starts as one signal: a component that lasts for a single pass. In a pass, the game's
systems run once, in order, and each may add signals for the systems after it. A signal for an
earlier system is queued for the next pass. The action ends when nothing is queued.
"""

from collections.abc import Sequence
from typing import ClassVar

import esper
from msgspec import Struct, structs

from roguelike.components.game import Ending
from roguelike.ecs.messages import Message
from roguelike.ecs.world import GAME, ActionState, has, the
from roguelike.view import Action, Attempt


class Offer(Struct, frozen=True):
    """A legal action, and the signal that carries it out."""

    action: Action
    signal: object
    on: int | None = None
    """The entity that gets the signal, if that is not the one who acts."""

    def with_note(self, note: str, **changes: object) -> "Offer":
        """The same offer with one more note in its label, and any other changes to its action."""
        action = structs.replace(self.action, notes=(*self.action.notes, note), **changes)
        return structs.replace(self, action=action)


class System(esper.Processor):
    """One rule. It holds no state and calls no other system."""

    wakes_on: ClassVar[tuple[type, ...]]
    """The signals that concern it. It runs only in a pass that has had one of them."""

    def refusal(self, actor: int, attempt: Attempt) -> str:
        """Why this rule forbids an action that is not on offer, or "" if it is not the cause."""
        return ""


def report(message: Message) -> None:
    """Tells the player that something has happened."""
    the(ActionState).messages.append(message)


def signal(entity: int, component: object) -> None:
    """Gives an entity a component that the later systems of this pass see."""
    state, kind = the(ActionState), type(component)
    if has(entity, kind):
        state.repeats.setdefault((entity, kind), []).append(component)
    else:
        esper.add_component(entity, component)
        state.signalled.setdefault(kind, []).append(entity)


def cancel(entity: int, component: object) -> None:
    """Takes one signal back, so that no later system sees it."""
    kind = type(component)
    held = [esper.remove_component(entity, kind), *the(ActionState).repeats.pop((entity, kind), ())]
    for other in held:
        if other is not component:
            signal(entity, other)


def signal_next(entity: int, component: object) -> None:
    """Asks for another pass, in which every system sees this component on the entity."""
    the(ActionState).queued.append((entity, component))


def end_game(kind: str, winners: Sequence[str] = (), killer: str = "") -> None:
    """Ends the game. No system runs after the one that calls this."""
    esper.add_component(GAME, Ending(kind, tuple(winners), killer))


def run_systems(systems: Sequence[System]) -> list[Message]:
    """Runs passes until no signal is queued, and returns the messages that were reported."""
    state = the(ActionState)
    while state.queued:
        queued, state.queued = state.queued, []
        for entity, component in queued:
            signal(entity, component)
        signals = state.signalled.keys()
        for system in systems:
            if not signals.isdisjoint(system.wakes_on):
                system.process()
                if has(GAME, Ending):
                    state.queued.clear()
                    break
        _remove_signals(state)
    messages, state.messages = state.messages, []
    return messages


def _remove_signals(state: ActionState) -> None:
    for kind, entities in state.signalled.items():
        for entity in entities:
            if esper.entity_exists(entity):
                esper.try_remove_component(entity, kind)
    state.signalled.clear()
    state.repeats.clear()
