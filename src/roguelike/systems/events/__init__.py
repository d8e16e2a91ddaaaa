"""Events: where they lie, how they are set off, and what they do."""

from roguelike.systems.events.cards import waiting_card
from roguelike.systems.events.choices import ChoiceSystem, with_event
from roguelike.systems.events.event_placement import (
    EventPlacementSystem,
    plan_events,
    rooms_for_events,
)
from roguelike.systems.events.gifts import GiftSystem, spawn_gift
from roguelike.systems.events.payouts import PayoutSystem
from roguelike.systems.events.signs import SignSystem, with_sign_note
from roguelike.systems.events.stat_changes import StatChangeSystem
from roguelike.systems.events.teleports import TeleportSystem
from roguelike.systems.events.trials import TrialSystem
from roguelike.systems.events.triggering import EventEndSystem, RoomEventSystem, TriggerSystem

IN_A_DUNGEON = (ChoiceSystem(), TrialSystem(), PayoutSystem(), EventEndSystem())
"""What follows a choice or a roll, in the order in which they run. They go before the battle."""
