"""Checks what a run is asked to start with.

A difficulty is worked into the run's own copy of the table, so no system needs to know of it.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from roguelike.components.dice_battle import OwnDice, Side, Unwary
from roguelike.content.dice_battle import (
    DiceHeroEntry,
    DiceMonsterEntry,
    FixtureEntry,
    PowerEntry,
    RelicEntry,
)
from roguelike.content.entries import named
from roguelike.errors import OptionError
from roguelike.grid.layout import Layout
from roguelike.modes.base.options import chosen
from roguelike.modes.descent.own_map import named_by
from roguelike.modes.descent.table import (
    DescentRules,
    FloorEntry,
    Hardship,
    descent_rules,
    descent_rules_with,
)
from roguelike.text.prose import listed, quoted, with_type

_CHANGE = re.compile(r"(?P<colour>\S+) (?P<old>[1-9]) to (?P<new>[1-9])(?: (?P<mark>.+))?")


class Start(NamedTuple):
    rules: DescentRules
    """With the difficulty worked in, and only the relics that are open."""
    kit: PowerEntry
    relics: list[RelicEntry]
    dice: OwnDice


def checked(
    hero: object = None,
    kit: object = None,
    difficulty: object = 0,
    banked: object = None,
    relics: object = (),
    sides: object = (),
    map: Layout | None = None,
) -> Start:
    rules = descent_rules_with(map.tables) if map else descent_rules()
    rules = hardened(rules, _number(difficulty, "difficulty", len(rules.hardships)))
    if hero is None and kit is not None:
        hero = named(rules.kits, chosen(kit, "kit", (entry.name for entry in rules.kits))).hero
    hero = chosen(hero, "hero", (entry.name for entry in rules.heroes))
    kits = rules.kits_of(hero)
    power = named(kits, chosen(kit, f"{hero}'s kit", (entry.name for entry in kits)))
    known = [entry.name for entry in rules.relics]
    names = [chosen(name, "relic", known) for name in _listed(relics, "relics", "names")]
    dice = OwnDice(named(rules.heroes, hero).own_dice)
    for change in _listed(sides, "sides", 'texts such as "red 2 to 5 cleave"'):
        _forge(dice, change, rules)
    held = [named(rules.relics, name) for name in dict.fromkeys(names)]
    if banked is None:
        return Start(rules, power, held, dice)
    treasure = _number(banked, "banked treasure")
    if power.opens_at > treasure:
        raise OptionError(
            f"The {power.name} opens at {power.opens_at} banked treasure, and this {hero} has "
            f"{treasure}."
        )
    on_map = named_by(map, rules) if map else ()
    opened = tuple(e for e in rules.relics if e.opens_at <= treasure or e.name in on_map)
    return Start(structs.replace(rules, relics=opened), power, held, dice)


def _listed(given: object, what: str, items: str) -> Sequence[object]:
    if isinstance(given, str) or not isinstance(given, Sequence):
        raise OptionError(f"The {what} must be a list of {items}, not {with_type(given)}.")
    return given


def _forge(dice: OwnDice, change: object, rules: DescentRules) -> None:
    """Makes one change of the `sides` option."""
    found = _CHANGE.fullmatch(change) if isinstance(change, str) else None
    if not found:
        raise OptionError(
            f'A side is given as in "red 2 to 5 cleave", with faces from 1 to 9, '
            f"not {with_type(change)}."
        )
    colour = chosen(found["colour"], "die", (die.colour for die in dice.dice))
    mark = found["mark"] and chosen(found["mark"], "mark", (mark.name for mark in rules.marks))
    sides = next(die.sides for die in dice.dice if die.colour == colour)
    if not (old := [side for side in sides if side.face == int(found["old"])]):
        faces = listed(map(str, sides))
        raise OptionError(f"The {colour} die has no {found['old']}. Its sides are {faces}.")
    dice.change_side(colour, old[0], Side(int(found["new"]), mark or ""))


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
    torch = rules.torch
    return structs.replace(
        rules,
        torch=torch and structs.replace(torch, long_battle=hard.long_battle or torch.long_battle),
        heroes=tuple(_hero(hero, hard) for hero in rules.heroes),
        monsters=tuple(_monster(monster, hard) for monster in rules.monsters),
        relics=tuple(_relic(relic, hard) for relic in rules.relics),
        fixtures=tuple(_fixture(fixture, hard) for fixture in rules.fixtures),
        floors=tuple(_floor(floor, hard) for floor in rules.floors),
    )


def _hero(hero: DiceHeroEntry, hard: Hardship) -> DiceHeroEntry:
    dice = dict(hero.dice)
    for die in hero.own_dice:
        if mark := hard.mark_on_highest.get(die.colour):
            dice[die.colour] = (*die.sides[:-1], Side(die.sides[-1].face, mark))
    unwary = Unwary() if hard.is_unwary else hero.unwary
    return structs.replace(hero, health=hero.health + hard.hero_health, dice=dice, unwary=unwary)


def _monster(monster: DiceMonsterEntry, hard: Hardship) -> DiceMonsterEntry:
    dice, wind_up, form = monster.blow_dice, monster.wind_up, monster.second_form
    if wind_up:
        wind_up = structs.replace(
            wind_up, blows=tuple(blow + hard.great_blows for blow in wind_up.blows)
        )
    return structs.replace(
        monster,
        blow_dice=structs.replace(dice, patience=dice.patience + hard.patience),
        wind_up=wind_up,
        second_form=form and structs.replace(form, heals=form.heals + hard.boss_heals),
    )


def _relic(entry: RelicEntry, hard: Hardship) -> RelicEntry:
    dearer = structs.replace(entry.relic, worth=_price(entry.relic.worth, hard))
    return structs.replace(entry, relic=dearer)


def _floor(floor: FloorEntry, hard: Hardship) -> FloorEntry:
    guarded = tuple((*boss, *hard.bodyguards) for boss in floor.end.danger)
    return structs.replace(floor, end=structs.replace(floor.end, danger=guarded))


def _fixture(fixture: FixtureEntry, hard: Hardship) -> FixtureEntry:
    if not fixture.pedlar:
        return fixture
    wares = {name: _price(price, hard) for name, price in fixture.pedlar.wares.items()}
    return structs.replace(fixture, pedlar=structs.replace(fixture.pedlar, wares=wares))


def _price(price: int, hard: Hardship) -> int:
    return price + price * hard.price_percent // 100
