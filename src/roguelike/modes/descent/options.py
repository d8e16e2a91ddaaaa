"""Checks what a run is asked to start with.

A difficulty is worked into the run's own copy of the table, so no system needs to know of it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from roguelike.components.relics import Relic
from roguelike.content.dice_battle import DiceMonsterEntry, FixtureEntry, PowerEntry, RelicEntry
from roguelike.content.entries import named
from roguelike.errors import OptionError
from roguelike.modes.base.options import chosen
from roguelike.modes.descent.table import DescentRules, Hardship, descent_rules
from roguelike.text.prose import quoted, with_type


class Start(NamedTuple):
    rules: DescentRules
    """With the difficulty worked in, and only the relics that are open."""
    kit: PowerEntry
    relics: list[RelicEntry]


def checked(
    hero: object = None,
    kit: object = None,
    difficulty: object = 0,
    banked: object = None,
    relics: object = (),
) -> Start:
    rules = descent_rules()
    rules = hardened(rules, _number(difficulty, "difficulty", len(rules.hardships)))
    if hero is None and kit is not None:
        hero = named(rules.kits, chosen(kit, "kit", (entry.name for entry in rules.kits))).hero
    hero = chosen(hero, "hero", (entry.name for entry in rules.heroes))
    kits = rules.kits_of(hero)
    power = named(kits, chosen(kit, f"{hero}'s kit", (entry.name for entry in kits)))
    if isinstance(relics, str) or not isinstance(relics, Sequence):
        raise OptionError(f"The relics must be a list of names, not {with_type(relics)}.")
    names = [chosen(name, "relic", (entry.name for entry in rules.relics)) for name in relics]
    held = [named(rules.relics, name) for name in dict.fromkeys(names)]
    if banked is None:
        return Start(rules, power, held)
    treasure = _number(banked, "banked treasure")
    if power.opens_at > treasure:
        raise OptionError(
            f"The {power.name} opens at {power.opens_at} banked treasure, and this {hero} has "
            f"{treasure}."
        )
    opened = tuple(relic for relic in rules.relics if relic.opens_at <= treasure)
    return Start(structs.replace(rules, relics=opened), power, held)


def _number(given: object, what: str, most: int | None = None) -> int:
    limits = "0 or more" if most is None else f"from 0 to {most}"
    if isinstance(given, bool) or not hasattr(given, "__index__"):
        raise OptionError(f"The {what} must be a whole number {limits}, not {with_type(given)}.")
    number: int = given.__index__()
    if number < 0 or (most is not None and number > most):
        raise OptionError(f"The {what} must be {limits}, not {quoted(number)}.")
    return number


def hardened(rules: DescentRules, difficulty: int) -> DescentRules:
    """The table with the first so many hardships worked in, and only those listed."""
    hardships = rules.hardships[:difficulty]
    for hardship in hardships:
        rules = _with(rules, hardship)
    return structs.replace(rules, hardships=hardships)


def _with(rules: DescentRules, hard: Hardship) -> DescentRules:
    rest = rules.rest
    return structs.replace(
        rules,
        choices=rules.choices + hard.choices,
        rest=structs.replace(rest, heals=rest.heals + hard.rest, stair=rest.stair + hard.stair),
        heroes=tuple(structs.replace(h, health=h.health + hard.hero_health) for h in rules.heroes),
        monsters=tuple(_monster(monster, hard) for monster in rules.monsters),
        relics=tuple(
            structs.replace(relic, relic=Relic(_price(relic.relic.worth, hard)))
            for relic in rules.relics
        ),
        fixtures=tuple(_fixture(fixture, hard) for fixture in rules.fixtures),
    )


def _monster(monster: DiceMonsterEntry, hard: Hardship) -> DiceMonsterEntry:
    dice, wind_up = monster.blow_dice, monster.wind_up
    if wind_up:
        wind_up = structs.replace(
            wind_up, blows=tuple(blow + hard.great_blows for blow in wind_up.blows)
        )
    return structs.replace(
        monster,
        health=monster.health + (hard.boss_health if monster.relentless else hard.monster_health),
        blow_dice=structs.replace(dice, patience=dice.patience + hard.patience),
        wind_up=wind_up,
    )


def _fixture(fixture: FixtureEntry, hard: Hardship) -> FixtureEntry:
    if not fixture.pedlar:
        return fixture
    wares = {name: _price(price, hard) for name, price in fixture.pedlar.wares.items()}
    return structs.replace(fixture, pedlar=structs.replace(fixture.pedlar, wares=wares))


def _price(price: int, hard: Hardship) -> int:
    return price + price * hard.price_percent // 100
