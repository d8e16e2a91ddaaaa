"""A battle in which the hero places a hand of dice against blows that are rolled in the open."""

from roguelike.systems.dice_battle.blows import BlowSystem, incoming
from roguelike.systems.dice_battle.end_round import EndRoundSystem, end_round_offers, why_no_fleeing
from roguelike.systems.dice_battle.exhaustion import ExhaustionSystem
from roguelike.systems.dice_battle.hand import HandSystem, UnwarySystem, dice_of
from roguelike.systems.dice_battle.parry import ParrySystem, parry_offers, parry_reach
from roguelike.systems.dice_battle.power import (
    PowerSystem,
    is_wild,
    power_offers,
    wanted_by,
    why_no_power,
)
from roguelike.systems.dice_battle.reroll import (
    RerollSystem,
    edge_decided,
    reroll_offers,
    rerolls_left,
)
from roguelike.systems.dice_battle.rounds import BattleRoundSystem, KillSystem, VictorySystem
from roguelike.systems.dice_battle.strike import StrikeSystem, strike_damage, strike_offers
from roguelike.systems.dice_battle.take_back import TakeBackSystem, take_back_offers
