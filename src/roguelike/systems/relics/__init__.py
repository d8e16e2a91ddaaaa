"""Relics, powers and marks: when they are set off, what they do, and how the hero gets them."""

from roguelike.systems.relics.blows import BlockSystem, SweepSystem, WeakenBlowsSystem
from roguelike.systems.relics.choosing import ReliquarySystem, TakeRelicSystem, relic_offers
from roguelike.systems.relics.damage import BurnSystem, CleaveSystem, JabSystem
from roguelike.systems.relics.dice import (
    ExtraDiceSystem,
    GrowSystem,
    KeepDieSystem,
    KeepHigherSystem,
    StrikeBonusSystem,
)
from roguelike.systems.relics.dropping import DropRelicSystem, FullPackSystem, drop_offers
from roguelike.systems.relics.forge import (
    ForgeOfferSystem,
    ForgeSystem,
    add_mark,
    forge_offers,
    replace_offers,
    side_being_forged,
)
from roguelike.systems.relics.rewards import RewardSystem, VigourSystem
from roguelike.systems.relics.triggers import RelicTriggerSystem

EFFECTS = (
    BurnSystem(),
    JabSystem(),
    CleaveSystem(),
    WeakenBlowsSystem(),
    BlockSystem(),
    SweepSystem(),
    StrikeBonusSystem(),
    ExtraDiceSystem(),
    GrowSystem(),
    KeepHigherSystem(),
    KeepDieSystem(),
    RewardSystem(),
    VigourSystem(),
)
"""The system of each effect that a relic, power or mark can have, in running order."""
