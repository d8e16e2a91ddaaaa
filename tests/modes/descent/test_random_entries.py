"""No relics, marks or monsters that `check` accepts make a round or a battle endless.

The entries are drawn from the types of the components, so a new one is covered without being
listed here.
"""

import json
import random

import pytest
from msgspec import inspect

import roguelike
from roguelike.components.relics import Passive, RelicPart, When
from roguelike.components.tags import TAGS
from roguelike.components.traits import Trait
from roguelike.modes.bots import make_bot
from roguelike.modes.maps import check_text
from roguelike.simulation.series import play_out

MONSTERS, RELICS = ["ant", "bee", "cod", "doe"], ["awl", "bow", "cap", "dye", "egg", "fan"]
MARKS = {"red": "ash", "blue": "box", "green": "cob", "white": "dot"}
FIRST_FACES = {"red": 4, "blue": 5, "green": 4, "white": 2}
"""A face that each of the knight's dice has twice."""
MOST_A_ROUND = 16 + 3 + 3 * (len(RELICS) + len(MARKS)) + 2 * 16
"""Placing a full hand, the usual rerolls, those of each relic and mark, and the power's."""


def value_of(info, dice):
    """Any value of a type, and often its least or its greatest."""
    match info:
        case inspect.IntType():
            return dice.choice([info.ge, info.le, dice.randint(info.ge, min(info.le, 6))])
        case inspect.BoolType():
            return dice.random() < 0.5
        case inspect.LiteralType():
            return dice.choice(info.values)
        case inspect.StrType():
            return dice.choice(MONSTERS)
        case inspect.VarTupleType():
            count = dice.randint(info.min_length or 0, info.max_length or 7)
            return [value_of(info.item_type, dice) for _ in range(count)]
    given = [field for field in info.fields if field.required or dice.random() < 0.6]
    return {field.name: value_of(field.type, dice) for field in given}


def parts(dice, most, is_wanted):
    kinds = dice.sample([kind for kind in TAGS if is_wanted(kind)], dice.randint(1, most))
    return {TAGS[kind].replace(" ", "_"): value_of(inspect.type_info(kind), dice) for kind in kinds}


def monster(dice):
    blows = {"dice": dice.choice([0, 1, 2, 12]), "patience": dice.choice([1, 30])}
    own = {"health": dice.choice([1, 9, 60, 999]), "stats": {"initiative": 5}, "blow_dice": blows}
    return own | parts(dice, 5, lambda kind: issubclass(kind, Trait))


def relic(dice):
    when = value_of(inspect.type_info(When), dice)
    own = parts(dice, 6, lambda kind: issubclass(kind, RelicPart))
    return own | {"relic": {"worth": 1}, "when": when}


def mark(dice):
    own = parts(dice, 4, lambda kind: issubclass(kind, RelicPart) and not issubclass(kind, Passive))
    when = {"moment": dice.choice(["place", "match", "strike", "parry", "killing strike"])}
    return own | {"mark": {"faces": [3], "worth": 1}, "when": when}


def toml(value):
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {toml(each)}' for key, each in value.items())} }}"
    return json.dumps(value)


def random_map(dice):
    """Each entry that `check` refuses is drawn again, until it accepts the map."""
    makers = [
        *(("monsters", name, monster) for name in MONSTERS),
        *(("relics", name, relic) for name in RELICS),
        *(("marks", name, mark) for name in MARKS.values()),
    ]
    entries = {name: make(dice) for _, name, make in makers}
    while True:
        packs = [", ".join(dice.choices(MONSTERS, k=dice.randint(1, 6))) for _ in range(2)]
        lines = [
            "mode: descent",
            "@-1-B",
            f"1 = monster: {packs[0]}, forge",
            f"B = boss: {packs[1]}",
        ]
        for table, name, _ in makers:
            lines += [f"[[{table}]]", f'name = "{name}"']
            lines += [f"{key} = {toml(value)}" for key, value in entries[name].items()]
        report = check_text("\n".join(lines))
        if report.ok:
            return report.layout
        errors = " ".join(each.message for each in report.problems if each.severity == "error")
        refused = [(name, make) for _, name, make in makers if f'"{name}"' in errors]
        assert refused, errors
        entries |= {name: make(dice) for name, make in refused}


def random_game(seed):
    dice = random.Random(seed)
    sides = [f"{die} {FIRST_FACES[die]} to 3 {name}" for die, name in MARKS.items()] * 2
    kit = dice.choice(["shield", "lance", "banner"])
    options = {"map": random_map(dice), "kit": kit, "relics": RELICS, "sides": sides}
    return roguelike.new_game("descent", seed=seed, **options), dice


def stall(game, dice):
    """Plays to the end, and ends no round while anything else can be done in it."""
    in_round = 0
    while actions := game.actions():
        view = game.view()
        if not (battle := view.battle):
            onward = [each for each in actions if each.id == "go east" or each.verb == "replace"]
            game.act((onward or actions)[0].id)
            continue
        assert battle.round <= 40 and len(battle.dice) <= 16 and len(battle.opponents) <= 6
        assert all(len(foe.blows) <= 16 for foe in battle.opponents)
        moves = [action.id for action in actions if action.die is not None]
        move, in_round = (dice.choice(moves), in_round + 1) if moves else ("end round", 0)
        assert in_round <= MOST_A_ROUND
        preview = view.previews[move]
        game.act(move)
        assert not preview.certain or preview.health == game.view(previews=False).figure.health
        if not moves and battle.round % 8 == 1:
            game = roguelike.restore(game.snapshot())
    return game.outcome


@pytest.mark.parametrize("seed", range(12))
def test_a_game_with_random_entries_ends_and_its_previews_are_true(seed):
    assert stall(*random_game(seed)).ending in ("slain", "defeated")


@pytest.mark.parametrize("seed", range(12, 20))
def test_the_careful_bot_finishes_a_game_with_random_entries(seed):
    game, _ = random_game(seed)
    assert play_out(game, make_bot("descent")).ending in ("slain", "defeated")
