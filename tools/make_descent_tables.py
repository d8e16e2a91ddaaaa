"""Writes docs/descent-tables.md from data/rules/descent.toml.

python -m tools.make_descent_tables
"""

from collections.abc import Iterable
from pathlib import Path

from roguelike.content.dice_battle import DiceMonsterEntry
from roguelike.modes.descent.table import DescentRules, FloorEntry, descent_rules
from roguelike.text.prose import listed, sentence

PAGE = Path(__file__).parents[1] / "docs" / "descent-tables.md"
_INTRODUCTION = """# The Descent's tables

Everything that [The Descent](descent.md) holds. In the game, the Book lists only what you have met.
This page is made from `data/rules/descent.toml` by `python -m tools.make_descent_tables`.
"""


def page(rules: DescentRules) -> str:
    monsters = [each for each in rules.monsters if not (each.relentless or each.hazard)]
    sections = [
        _table(
            "Heroes",
            "Hero | Health | Initiative | Agility | Strength | Sanity | Dice",
            (
                (
                    hero.name,
                    hero.health,
                    *hero.stats.values(),
                    "; ".join(
                        f"{die.colour} {', '.join(map(str, die.sides))}" for die in hero.own_dice
                    ),
                )
                for hero in rules.heroes
            ),
        ),
        _table(
            "Kits",
            "Kit | Hero | Power | Opens at",
            ((kit.name, sentence(kit.hero), kit.about, kit.opens_at or "") for kit in rules.kits),
        ),
        _table(
            "Marks",
            "Mark | Forged on | Does",
            ((m.name, listed(map(str, m.mark.faces), "or"), m.about) for m in rules.marks),
        ),
        _table(
            "Floors",
            "Floor | Depth | Prizes | Boss | In the dark it gains | Monsters and hazards",
            (_floor(floor, rules) for floor in rules.floors),
        ),
        _table("Monsters", "Monster | Health | Blows | Rule", map(_monster, monsters)),
        _table(
            "Bosses, each followed by its second form",
            "Boss | Health | Blows | Rule",
            (_monster(each) for each in rules.monsters if each.relentless),
        ),
        _table(
            "Hazards",
            "Hazard | Health | Rule",
            ((each.name, each.health, each.about) for each in rules.monsters if each.hazard),
        ),
        _table(
            "Relics",
            "Relic | Does | Rarity | Price | Opens at",
            (
                (each.name, each.about, each.relic.rarity, each.relic.worth, each.opens_at or "")
                for each in sorted(rules.relics, key=lambda relic: relic.name)
            ),
        ),
        _table(
            "Difficulties",
            "Difficulty | Hardship | Adds",
            ((str(level), each.name, each.about) for level, each in enumerate(rules.hardships, 1)),
        ),
    ]
    return "\n".join([_INTRODUCTION, *sections])


def _table(title: str, heads: str, rows: Iterable[tuple[object, ...]]) -> str:
    lines = [f"| {heads} |", "|" + "---|" * len(heads.split("|"))]
    lines += [f"| {' | '.join([sentence(str(name)), *map(str, rest)])} |" for name, *rest in rows]
    return f"## {title}\n\n" + "".join(f"{line}\n" for line in lines)


def _floor(floor: FloorEntry, rules: DescentRules) -> tuple[object, ...]:
    used = {name for rooms in floor.rooms for pack in rooms.danger for name in pack}
    bosses = listed((boss for boss, *_ in floor.end.danger), "or")
    monsters = ", ".join(each.name for each in rules.monsters if each.name in used)
    return (
        floor.name,
        floor.depth,
        floor.prizes,
        sentence(bosses),
        f"{floor.dark_health} health",
        sentence(monsters),
    )


def _monster(monster: DiceMonsterEntry) -> tuple[object, ...]:
    dice, rule = monster.blow_dice, monster.about
    if great := monster.wind_up:
        rule += f" Great blow: {' + '.join(map(str, great.blows))}, staggered by {great.stagger}."
    return monster.name, monster.health, f"{dice.dice} × {dice.low}–{dice.high}", rule


if __name__ == "__main__":
    PAGE.write_bytes(page(descent_rules()).encode())
