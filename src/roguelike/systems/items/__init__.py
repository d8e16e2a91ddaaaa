"""Picking items up, carrying them and using them."""

from roguelike.systems.items.inventory import has_chart, thing_of, things_carried, treasure_carried
from roguelike.systems.items.loot import HouseLootSystem, LootSystem
from roguelike.systems.items.using import (
    BoostSystem,
    HealingSystem,
    ItemSystem,
    WeaponSystem,
    item_offers,
)
