"""The mansion's three sets of rules: the systems of each in order, and what they offer a player."""

from collections.abc import Callable
from typing import NamedTuple

from roguelike.components.haunt import Ghost, Steps
from roguelike.content.events import EventEntry
from roguelike.queries.guests import is_sane
from roguelike.systems.events import choices, trials
from roguelike.systems.events.gifts import GiftSystem
from roguelike.systems.events.placing import EventPlacementSystem
from roguelike.systems.events.shifts import ShiftSystem
from roguelike.systems.events.signs import SignSystem, with_signs
from roguelike.systems.events.stat_changes import ChangeSystem
from roguelike.systems.events.triggering import AftermathSystem, TriggerSystem
from roguelike.systems.exploration import movement
from roguelike.systems.exploration.description import DescriptionSystem
from roguelike.systems.exploration.fog import FogSystem
from roguelike.systems.exploration.room_naming import RoomNameSystem
from roguelike.systems.haunt import bars, collapse, ghosts, push, ritual, steps, stuns, tools
from roguelike.systems.haunt.guest_death import GuestDeathSystem
from roguelike.systems.haunt.hatches import (
    EscapeSystem,
    HatchAnywhereSystem,
    HatchSpawnSystem,
    with_searches,
)
from roguelike.systems.haunt.hunt import HuntSystem, with_fights
from roguelike.systems.haunt.insanity import HauntSystem, LivingHauntSystem
from roguelike.systems.haunt.keys import CarryKeySystem, KeySpawnSystem
from roguelike.systems.haunt.last_alive import LastAliveSystem
from roguelike.systems.haunt.seats import NextSeatSystem, RoundSystem
from roguelike.systems.haunt.turn_end import HaltSystem, LastStepSystem
from roguelike.world import Offer, System, has, maybe


class RuleSet(NamedTuple):
    systems: tuple[System, ...]
    offers: Callable[[int], list[Offer]]
    plays: Callable[[EventEntry], EventEntry]
    """What it makes of an event, which may have been written for other rules."""


def _plain_offers(guest: int) -> list[Offer]:
    if waiting := trials.offers(guest):
        return waiting
    if not has(guest, Steps):
        return steps.offers(guest)
    return [*with_fights(guest, with_searches(guest, movement.offers(guest))), steps.END_TURN]


def _tales_offers(guest: int) -> list[Offer]:
    if waiting := choices.offers(guest) or trials.offers(guest):
        return waiting
    if (rolled := maybe(guest, Steps)) is None:
        return _tasks(guest) + steps.offers(guest)
    walks = _walks(guest) if rolled.left else []
    return [*_tasks(guest), *walks, steps.END_TURN, *_extras(guest)]


def _walks(guest: int) -> list[Offer]:
    if has(guest, Ghost):
        return ghosts.drifts(guest)
    doors = with_searches(guest, collapse.without_fallen(guest, movement.offers(guest)))
    if is_sane(guest):
        doors = with_signs(guest, doors)
    return bars.with_bars(guest, with_fights(guest, doors, stuns.odds))


def _tasks(guest: int) -> list[Offer]:
    """What the haunt asks of a player in this room."""
    return ritual.offers(guest) + collapse.offers(guest)


def _extras(guest: int) -> list[Offer]:
    return ghosts.offers(guest) if has(guest, Ghost) else push.offers(guest) + tools.offers(guest)


_WALKING = (steps.SpeedSystem(), steps.StepSystem(), movement.MovementSystem())
_EFFECTS = (GiftSystem(), ChangeSystem(), ShiftSystem(), AftermathSystem())
"""What an event does to a player."""
_ARRIVING = (FogSystem(), RoomNameSystem(), DescriptionSystem())
_AWAITING = (HuntSystem(), GuestDeathSystem(), EscapeSystem(), TriggerSystem())
"""What a room holds for them: the hunter first, then a hatch, then an event."""

ORIGINAL = (
    trials.TrialSystem(),
    *_WALKING,
    *_EFFECTS,
    *_ARRIVING,
    EventPlacementSystem(),
    *_AWAITING,
    LastStepSystem(),
    LivingHauntSystem(),
    LastAliveSystem(),
    HatchAnywhereSystem(),
    NextSeatSystem(),
)
BALANCED = (
    trials.TrialSystem(),
    *_WALKING,
    *_EFFECTS,
    *_ARRIVING,
    EventPlacementSystem(),
    *_AWAITING,
    HaltSystem(),
    LastStepSystem(),
    HauntSystem(),
    LastAliveSystem(),
    HatchSpawnSystem(),
    NextSeatSystem(),
)
TALES = (
    # What the player chose to do.
    choices.ChoiceSystem(),
    trials.TrialSystem(),
    ghosts.ScoutSystem(),
    ghosts.SlamSystem(),
    push.PushSystem(),
    tools.UseToolSystem(),
    tools.BarToolSystem(),
    tools.LureSystem(),
    tools.DazzleSystem(),
    tools.FeelWaySystem(),
    tools.ReviveSystem(),
    tools.SpendToolSystem(),
    ritual.CircleSystem(),
    collapse.DigSystem(),
    bars.ForceDoorSystem(),
    *_WALKING,
    # What the house does to them.
    collapse.CollapseSystem(),
    *_EFFECTS,
    *_ARRIVING,
    SignSystem(),
    *_AWAITING,
    stuns.StunSystem(),
    CarryKeySystem(),
    HaltSystem(),
    LastStepSystem(lambda guest: _tasks(guest) + _extras(guest)),
    # The haunt, and what each sets up.
    HauntSystem(),
    LastAliveSystem(),
    ghosts.GhostSystem(),
    HatchSpawnSystem(),
    ritual.RitualSystem(),
    KeySpawnSystem(),
    collapse.WayOutSystem(),
    # The next turn.
    RoundSystem(),
    NextSeatSystem(),
    stuns.RespiteSystem(),
    stuns.LostMoveSystem(),
    bars.BarLapseSystem(),
    ghosts.DriftSystem(),
)

RULE_SETS = {
    "original": RuleSet(ORIGINAL, _plain_offers, EventEntry.without_choices),
    "balanced": RuleSet(BALANCED, _plain_offers, EventEntry.without_choices),
    "tales": RuleSet(TALES, _tales_offers, lambda event: event),
}
"""By their names in data/rules/mansion-rules.toml."""
