"""A difficulty is a changed table, so that no system needs to know of it."""

from dataclasses import replace

from msgspec import structs

from roguelike.components.relics import Relic
from roguelike.content.placing import FixtureEntry, FoeEntry
from roguelike.modes.descent.table import DescentRules, Hardship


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


def _monster(monster: FoeEntry, hard: Hardship) -> FoeEntry:
    dice, wind_up = monster.blow_dice, monster.wind_up
    if wind_up:
        wind_up = replace(wind_up, blows=tuple(blow + hard.great_blows for blow in wind_up.blows))
    return structs.replace(
        monster,
        health=monster.health + (hard.boss_health if monster.relentless else hard.monster_health),
        blow_dice=replace(dice, patience=dice.patience + hard.patience),
        wind_up=wind_up,
    )


def _fixture(fixture: FixtureEntry, hard: Hardship) -> FixtureEntry:
    if not fixture.pedlar:
        return fixture
    wares = {name: _price(price, hard) for name, price in fixture.pedlar.wares.items()}
    return structs.replace(fixture, pedlar=replace(fixture.pedlar, wares=wares))


def _price(price: int, hard: Hardship) -> int:
    return price + price * hard.price_percent // 100
