"""Events in a dungeon, which deal in one hero's health, treasure and finds."""

from roguelike.components.battle import Ambushed, Wound
from roguelike.components.events import EventApplies, Payout
from roguelike.components.figures import Health, Identity
from roguelike.components.items import Collect, Loot
from roguelike.components.trade import Purse
from roguelike.content.dice_battle import Catalogue
from roguelike.ecs.systems import System, report, signal
from roguelike.ecs.world import each, get, the
from roguelike.systems.battle.wounds import heal
from roguelike.systems.haunt.stats import StatChanged
from roguelike.systems.spawning import spawn_monsters, spawn_things


class PayoutSystem(System):
    """Gives and takes what the event's end says. Monsters that it brings have the edge."""

    wakes_on = (EventApplies,)

    def process(self) -> None:
        known = the(Catalogue)
        for _, (event, payout, applies) in each(Identity, Payout, EventApplies):
            hero = applies.guest
            who, health, purse = get(hero, Identity), get(hero, Health), get(hero, Purse)
            if payout.full_health:
                was, health.full = health.full, max(health.full + payout.full_health, 1)
                health.now = min(health.now, health.full)
                report(StatChanged(who, "full health", was, health.full))
            if payout.treasure:
                was, purse.treasure = purse.treasure, max(purse.treasure + payout.treasure, 0)
                report(StatChanged(who, "treasure", was, purse.treasure))
            if payout.health < 0:
                signal(hero, Wound(-payout.health, f"the {event.kind}"))
            else:
                heal(hero, payout.health)
            spawn_things([known.loot[name] for name in payout.finds], Loot())
            spawn_monsters([known.monsters[name] for name in payout.monsters])
            signal(hero, Ambushed() if payout.monsters else Collect())
