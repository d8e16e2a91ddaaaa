"""Several players in turn, one of whom goes insane and hunts the rest."""

from roguelike.systems.haunt.bars import BarLapseSystem, ForceDoorSystem, with_bar_note
from roguelike.systems.haunt.collapse import (
    CollapseSystem,
    DigSystem,
    WayOutSystem,
    dig_offers,
    without_fallen,
)
from roguelike.systems.haunt.ghosts import (
    DriftSystem,
    GhostSystem,
    ScoutSystem,
    SlamSystem,
    drift_offers,
    ghost_offers,
)
from roguelike.systems.haunt.guests import name_of
from roguelike.systems.haunt.hatches import (
    EscapeSystem,
    HatchAnywhereSystem,
    HatchSpawnSystem,
    with_search_note,
)
from roguelike.systems.haunt.hunt import HuntSystem, LastAliveSystem, with_fights
from roguelike.systems.haunt.insanity import HauntSystem, LivingHauntSystem, haunt_entry
from roguelike.systems.haunt.keys import CarryKeySystem, KeySpawnSystem
from roguelike.systems.haunt.push import PushSystem, push_offers
from roguelike.systems.haunt.ritual import CircleSystem, RitualSystem, circle_offers
from roguelike.systems.haunt.seats import pass_seat
from roguelike.systems.haunt.stats import GuestDeathSystem
from roguelike.systems.haunt.steps import END_TURN, SpeedSystem, StepSystem, speed_offers
from roguelike.systems.haunt.stuns import (
    LostMoveSystem,
    RespiteSystem,
    StunSystem,
    fight_odds_with_stun,
)
from roguelike.systems.haunt.tools import TOOL_SYSTEMS, tool_offers
from roguelike.systems.haunt.turns import (
    HaltSystem,
    HauntRoundSystem,
    LastStepSystem,
    NextSeatSystem,
)
