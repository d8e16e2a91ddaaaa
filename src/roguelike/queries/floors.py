"""What a hero's treasure is worth on this floor."""

from roguelike.components.floors import Floors
from roguelike.components.items import Loot, Treasure
from roguelike.components.trade import Purse
from roguelike.content.floors import StairRules
from roguelike.world import each, the


def haul() -> int:
    """What would be carried out from here: the purse and what lies about, multiplied."""
    held = sum(purse.treasure for _, purse in each(Purse))
    lying = sum(treasure.points for _, (treasure, _) in each(Treasure, Loot))
    return (held + lying) * the(StairRules).floors[the(Floors).depth].multiplier
