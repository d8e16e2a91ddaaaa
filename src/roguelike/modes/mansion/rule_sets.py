"""The mansion's three sets of rules: the systems of each in order, and what they offer a player."""

from collections.abc import Callable
from typing import NamedTuple

from roguelike.components.haunt import Ghost, Steps
from roguelike.content.events import EventEntry
from roguelike.ecs.systems import Offer, System
from roguelike.ecs.world import has, maybe
from roguelike.systems import events, exploration, haunt, items


class RuleSet(NamedTuple):
    systems: tuple[System, ...]
    offers: Callable[[int], list[Offer]]
    """What it offers besides an event's ways."""
    adapt: Callable[[EventEntry], EventEntry]
    """Turns an event, which may have been written for other rules, into one for these."""


def _plain_offers(guest: int) -> list[Offer]:
    if not has(guest, Steps):
        return haunt.speed_offers(guest)
    steps = [haunt.with_search_note(guest, step) for step in exploration.door_offers(guest)]
    return [*haunt.with_fights(guest, steps), haunt.END_TURN]


def _tales_offers(guest: int) -> list[Offer]:
    if (rolled := maybe(guest, Steps)) is None:
        return _tasks(guest) + haunt.speed_offers(guest)
    walks = _walks(guest) if rolled.left else []
    return [*_tasks(guest), *walks, haunt.END_TURN, *_extras(guest)]


def _walks(guest: int) -> list[Offer]:
    if has(guest, Ghost):
        return haunt.drift_offers(guest)
    steps = haunt.without_fallen(guest, exploration.door_offers(guest))
    steps = [events.with_sign_note(guest, haunt.with_search_note(guest, step)) for step in steps]
    steps = haunt.with_fights(guest, steps, haunt.fight_odds_with_stun)
    return [haunt.with_bar_note(guest, step) for step in steps]


def _tasks(guest: int) -> list[Offer]:
    """What the haunt asks of a player in this room."""
    return haunt.circle_offers(guest) + haunt.dig_offers(guest)


def _extras(guest: int) -> list[Offer]:
    return (
        haunt.ghost_offers(guest)
        if has(guest, Ghost)
        else haunt.push_offers(guest) + haunt.tool_offers(guest)
    )


_WALKING = (haunt.SpeedSystem(), haunt.StepSystem(), exploration.MovementSystem())
_EFFECTS = (
    events.GiftSystem(),
    events.StatChangeSystem(),
    events.PayoutSystem(),
    events.TeleportSystem(),
    events.EventEndSystem(),
)
"""What an event does to a player."""
_ARRIVING = (
    exploration.FogSystem(),
    exploration.RoomNameSystem(),
    exploration.DescriptionSystem(),
    items.HouseLootSystem(),
)
_AWAITING = (haunt.HuntSystem(), haunt.GuestDeathSystem(), haunt.EscapeSystem())
"""What a room holds for them: the hunter first, then a hatch. Its event comes after any way out."""


def _plain_game(keeps_seat: bool) -> tuple[System, ...]:
    return (
        events.ChoiceSystem(),
        events.TrialSystem(),
        *_WALKING,
        *_EFFECTS,
        *_ARRIVING,
        events.EventPlacementSystem(),
        *_AWAITING,
        events.TriggerSystem(),
        haunt.LastStepSystem(),
        haunt.LivingHauntSystem(keeps_seat),
        haunt.LastAliveSystem(),
        haunt.HatchAnywhereSystem(),
        haunt.NextSeatSystem(),
    )


ORIGINAL = _plain_game(keeps_seat=True)
BALANCED = _plain_game(keeps_seat=False)
"""The insane player moves after every sane one. What that player gains is in the table."""
FIRST_BALANCED = (
    events.TrialSystem(),
    *_WALKING,
    *_EFFECTS,
    *_ARRIVING,
    events.EventPlacementSystem(),
    *_AWAITING,
    events.TriggerSystem(),
    haunt.HaltSystem(),
    haunt.LastStepSystem(),
    haunt.HauntSystem(),
    haunt.LastAliveSystem(),
    haunt.HatchSpawnSystem(),
    haunt.NextSeatSystem(),
)
"""The balanced rules of versions 1.0 and 1.1, by which only their saved games are played."""
TALES = (
    # What the player chose to do.
    events.ChoiceSystem(),
    events.TrialSystem(),
    haunt.ScoutSystem(),
    haunt.SlamSystem(),
    haunt.PushSystem(),
    *haunt.TOOL_SYSTEMS,
    haunt.CircleSystem(),
    haunt.DigSystem(),
    haunt.ForceDoorSystem(),
    *_WALKING,
    # What the house does to them.
    haunt.CollapseSystem(),
    *_EFFECTS,
    *_ARRIVING,
    events.SignSystem(),
    *_AWAITING,
    haunt.StunSystem(),
    haunt.CarryKeySystem(),
    events.TriggerSystem(),
    haunt.HaltSystem(),
    haunt.LastStepSystem(lambda guest: _tasks(guest) + _extras(guest)),
    # The haunt, and what each sets up.
    haunt.HauntSystem(),
    haunt.LastAliveSystem(),
    haunt.GhostSystem(),
    haunt.HatchSpawnSystem(),
    haunt.RitualSystem(),
    haunt.KeySpawnSystem(),
    haunt.WayOutSystem(),
    # The next turn.
    haunt.HauntRoundSystem(),
    haunt.NextSeatSystem(),
    haunt.RespiteSystem(),
    haunt.LostMoveSystem(),
    haunt.BarLapseSystem(),
    haunt.DriftSystem(),
)

RULE_SETS = {
    ("original", 1): RuleSet(ORIGINAL, _plain_offers, EventEntry.without_choices),
    ("balanced", 1): RuleSet(FIRST_BALANCED, _plain_offers, EventEntry.without_choices),
    ("balanced", 2): RuleSet(BALANCED, _plain_offers, EventEntry.without_choices),
    ("tales", 1): RuleSet(TALES, _tales_offers, lambda event: event),
}
"""By name and edition, as data/rules/mansion-rules.toml or a saved game's own table gives them."""
