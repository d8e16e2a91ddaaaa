"""Relics and powers: when they are set off, what they do, and how the hero gets relics."""

from roguelike.systems.relics.blows import BlockSystem, WeakenBlowsSystem
from roguelike.systems.relics.choosing import ReliquarySystem, TakeRelicSystem, relic_offers
from roguelike.systems.relics.damage import BurnSystem, JabSystem
from roguelike.systems.relics.dice import ExtraDiceSystem, StrikeBonusSystem
from roguelike.systems.relics.rewards import RewardSystem, VigourSystem
from roguelike.systems.relics.triggers import RelicTriggerSystem

EFFECTS = (
    BurnSystem(),
    JabSystem(),
    WeakenBlowsSystem(),
    BlockSystem(),
    StrikeBonusSystem(),
    ExtraDiceSystem(),
    RewardSystem(),
    VigourSystem(),
)
"""The system of each effect that a relic or a power can have, in the order in which they run."""
