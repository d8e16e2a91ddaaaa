"""Warns of a map's own bosses, traps and obstacles that would stop every hero.

The proof asks only about keys and doors, and takes for granted that dice can do the rest.
"""

from roguelike.content.fighters import HARDLY
from roguelike.content.items import ObstacleEntry, TrapEntry
from roguelike.dice.odds import chance_to_beat
from roguelike.maps.draft import Draft
from roguelike.maps.problems import Findings
from roguelike.modes.keep.table import KeepMonster, KeepRules, keep_rules_with


def warn_of_hopeless_entries(draft: Draft, found: Findings) -> None:
    layout, rules = draft.layout, keep_rules_with(draft.layout.tables)
    entries = {each.name: each for each in (*rules.monsters, *rules.traps, *rules.obstacles)}
    for key, table in layout.tables.items():
        for index, name in enumerate(entry["name"] for entry in table):
            if deed := _beyond_every_hero(entries.get(name), rules, layout.placed):
                found.warn(
                    draft.table_place((key, index)),
                    f'{key} "{name}": no hero would {deed} once in 100 tries',
                    "Give it fewer dice, or put an item that helps in a room.",
                )


def _beyond_every_hero(entry: object, rules: KeepRules, placed: frozenset[str]) -> str:
    """What the heroes cannot do to it, unless a room holds something that may help."""
    items = [item for item in rules.items if item.name in placed]
    best = {stat: max(hero.stats[stat] for hero in rules.heroes) for stat in rules.heroes[0].stats}
    match entry:
        case KeepMonster() if entry.boss:
            deed, stat, dice = "hit it", "attack", entry.stats["defence"]
        case TrapEntry() if entry.trap.damage >= best["health"]:
            deed, stat, dice = "survive it", "agility", entry.trap.dice
        case ObstacleEntry() if not any(item.bypass for item in items):
            deed, stat, dice = "pass it", entry.obstacle.stat, entry.obstacle.dice
        case _:
            return ""
    is_helped = any(item.boost and item.boost.stat == stat for item in items)
    return "" if is_helped or chance_to_beat(best[stat], dice) >= HARDLY else deed
