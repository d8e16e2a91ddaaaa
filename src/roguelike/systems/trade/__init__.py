"""Treasure as money."""

from roguelike.systems.trade.pedlar import PedlarSystem, price_of, ware_offers
from roguelike.systems.trade.purse import PurseSystem
