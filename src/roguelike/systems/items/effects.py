"""What an item does for whoever uses it. Each effect is a component and a system."""

import esper

from roguelike.components.figures import MOST_DICE, Health, Stats
from roguelike.components.items import Boost, Healing, Use, Weapon
from roguelike.queries.roll_terms import damage_of
from roguelike.world import System, each, get


class HealingSystem(System):
    """Restores health, as far as any is missing."""

    wakes_on = (Use,)

    def process(self) -> None:
        for _, (healing, use) in each(Healing, Use):
            health = get(use.user, Health)
            health.now = min(health.now + healing.amount, health.full)
            use.changes.append(("health", health.now))


class BoostSystem(System):
    """Raises a stat for good."""

    wakes_on = (Use,)

    def process(self) -> None:
        for _, (boost, use) in each(Boost, Use):
            stats = get(use.user, Stats).values
            stats[boost.stat] = min(stats[boost.stat] + boost.amount, MOST_DICE)
            use.changes.append((boost.stat, stats[boost.stat]))


class WeaponSystem(System):
    """Arms the user, unless they already hit as hard."""

    wakes_on = (Use,)

    def process(self) -> None:
        for _, (weapon, use) in each(Weapon, Use):
            if weapon.damage > damage_of(use.user):
                esper.add_component(use.user, weapon)
                use.changes.append(("damage", weapon.damage))
