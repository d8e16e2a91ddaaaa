"""A battle between a hero and monsters, from initiative to death or escape."""

from roguelike.systems.battle.bright_light import BrightLightSystem
from roguelike.systems.battle.combat import CombatSystem, attack_offers
from roguelike.systems.battle.critical import CriticalSystem
from roguelike.systems.battle.flee import FleeSystem, RegroupSystem, flee_offers
from roguelike.systems.battle.forecast import attack_terms, fight_of
from roguelike.systems.battle.initiative import InitiativeSystem
from roguelike.systems.battle.shield import ShieldSystem
from roguelike.systems.battle.turn_order import TurnOrderSystem, fighters_in_order
from roguelike.systems.battle.wounds import DeathSystem, WoundSystem

TURN_BY_TURN = (
    InitiativeSystem(),
    # Abilities that may change or cancel an attack.
    ShieldSystem(),
    CombatSystem(),
    # Abilities that follow the roll, and may add or change a wound.
    CriticalSystem(),
    BrightLightSystem(),
    WoundSystem(),
    TurnOrderSystem(),
    DeathSystem(),
)
"""The systems of a battle in which the fighters attack in turn, in the order in which they run."""
