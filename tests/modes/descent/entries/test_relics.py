"""Each relic and each power does what its entry says, and no set of them makes a round endless."""

import random
from collections import Counter

import pytest

import roguelike
from roguelike.components.dice_battle import Side
from roguelike.content.tables import read_table
from roguelike.modes.descent.table import DescentRules, descent_rules
from roguelike.shipped import shipped

RELICS = [relic.name for relic in descent_rules().relics]
HAND = (6, 4, 3, 1)
BAT = "vampire bat"
"""Its rule changes nothing within a round. Beside it stands a goblin, with 9 health."""


def on(face, monster=BAT):
    return f"strike {monster} with {face}"


PARRY_ALL = [f"parry {face - 1} with {face}" for face in (6, 5, 4, 3)]
TESTED_APART = {
    *("greatcoat", "silver locket", "bandage", "golden balance", "martyr's medal", "bat's wing"),
    *("pocket watch", "prism", "rune stone", "miner's lamp", "smith's tongs"),
}
"""The last three are tested with the marks, the torch and the forge."""

# With blows of 5, 4, 3 and 2 and 20 of 30 health: the hand, the actions, the faces that rerolls
# bring, and then what must be so.
CASES = {
    "whetstone": ((3, 2, 1, 1), [on(1), on(2), on(3)], (), {"lost": [10, 0]}),
    "war hammer": (HAND, [on(6), on(4)], (), {"lost": [12, 0]}),
    "crooked dagger": (HAND, [on(4), on(3), on(1)], (), {"lost": [10, 0]}),
    "trident": (HAND, [on(4), on(3)], (), {"lost": [9, 0]}),
    "berserker's mask": (HAND, [on(4), on(1)], (), {"lost": [7, 0]}),
    "buckler": (HAND, ["parry 5 with 1"], (), {"blows": [4, 3, 2]}),
    "parrying dagger": (HAND, ["parry 5 with 4", "parry 2 with 1"], (), {"blows": [4, 3]}),
    "tower shield": ((3, 2, 1, 1), ["parry 5 with 2", "parry 4 with 3"], (), {"blows": [3, 2]}),
    "knucklebone": ((*HAND, 2), [], (), {"hand": [6, 4, 3, 1, 2], "blows": [7, 4, 3, 2]}),
    "devil's die": ((*HAND, 5), [], (), {"hand": [6, 4, 3, 1, 5], "blows": [6, 5, 4, 3]}),
    "loaded die": ((1, 1, 1, 3), ["reroll 3"], (5,), {"hand": [1, 1, 1, 5]}),
    "giant's die": ((1, 1, 1, 8), [on(8)], (), {"lost": [8, 0]}),
    "gambler's die": ((2, 2, 2, 1), ["reroll 1"], (6,), {"hand": [2, 2, 2, 6]}),
    "rabbit's foot": (HAND, ["reroll 1"] * 5, (1,) * 5, {"hand": [6, 4, 3, 1]}),
    "lodestone": (HAND, [], (), {"hand": [7, 4, 3, 1]}),
    "chain mail": (HAND, [], (), {"blows": [4, 4, 3, 2]}),
    "lantern": (HAND, [], (), {"blows": [3, 4, 3, 2]}),
    "war horn": (HAND, [on(4), on(1)], (), {"lost": [7, 0]}),
    "throwing knife": (HAND, [], (), {"lost": [0, 3]}),
    "hidden ace": (HAND, [], (), {"hand": [6, 4, 3, 1, 3], "health": 19}),
    "spiked shield": (HAND, ["parry 5 with 6", "parry 3 with 3"], (), {"lost": [5, 0]}),
    "duelling glove": (HAND, ["parry 5 with 6", "parry 3 with 3"], (), {"lost": [0, 5]}),
    "dancing slipper": (HAND, ["parry 5 with 6", "parry 3 with 3", on(1)], (), {"lost": [3, 0]}),
    "hand mirror": (HAND, ["parry 3 with 3", "parry 4 with 4"], (), {"hand": [6, 1, 2]}),
    "brass bell": ((5, 4, 3, 1), ["parry 3 with 4", "parry 5 with 5"], (), {"blows": [3, 1]}),
    "fire poker": (HAND, [on(1), on(3)], (), {"lost": [7, 3]}),
    "frost blade": (HAND, [on(3), on(4)], (), {"blows": [4, 3, 2, 1]}),
    "mace": (HAND, [on(4), on(3)], (), {"blows": [3, 4, 3, 2]}),
    "mjolnir": (HAND, [on(6), on(4)], (), {"lost": [13, 3]}),
    "war drum": (HAND, [on(1), on(3), on(4)], (), {"lost": [1 + 5 + 8, 0]}),
    "twin blade": ((3, 3, 1, 1), [on(3), on(3)], (), {"hand": [1, 1, 2]}),
    "tinderbox": (HAND, ["reroll 1", "reroll 3"], (6, 6), {"lost": [0, 2]}),
    "black cat": (HAND, ["reroll 1", "reroll 3"], (2, 6), {"blows": [2, 4, 3, 2]}),
    "horseshoe": (HAND, ["reroll 1", "reroll 4"], (5, 5), {"hand": [6, 5, 3, 5, 3]}),
    "thunderstone": (HAND, ["power with 1"], (), {"lost": [2, 2]}),
    "elder wand": (HAND, ["power with 1"], (), {"hand": [9, 4, 3]}),
    "powder keg": (HAND, [on(6, "goblin"), on(4, "goblin")], (), {"lost": [6]}),
    "cleaver": (HAND, [on(6, "goblin"), on(3, "goblin")], (), {"hand": [4, 1, 6]}),
    "vampire's fang": (HAND, [on(6, "goblin"), on(3, "goblin")], (), {"health": 22}),
    "crown of thorns": (HAND, ["end round"], (), {"lost": [3, 3]}),
    "miser's purse": (HAND, [on(6, "goblin"), on(4, "goblin")], (), {"treasure": 3}),
    "dice cup": (
        HAND,
        [*["reroll 1"] * 4, on(6), "end round"],
        (1,) * 12,
        {"hand": [1, 1, 1, 1, 4]},
    ),
    "four-leaf clover": (HAND, ["reroll 4", "reroll 3"] * 2, (2, 1, 5, 2), {"hand": [6, 5, 3, 1]}),
    "headsman's axe": (HAND, [on(4, "goblin"), on(6, "goblin")], (), {"lost": [2]}),
    "pavise": (HAND, ["parry 5 with 6"], (), {"blows": [4, 3]}),
    "conch": (
        (2, 2, 1, 1),
        ["power with 1", "power with 2"],
        (),
        {"blows": [3, 2], "lost": [0, 2]},
    ),
    "bear pelt": (HAND, [on(6)], (), {"lost": [8, 0], "verbs": {"strike", "power", "reroll"}}),
    "prayer beads": (
        HAND,
        ["parry 2 with 1", on(6)],
        (),
        {"lost": [7, 0], "verbs": {"strike", "parry"}},
    ),
    "needle": (HAND, [on(3), on(4)], (), {"lost": [8, 0]}),
    "scythe": (HAND, [on(6), on(4)], (), {"lost": [10, 6]}),
    "blood chalice": (HAND, [on(6, "goblin"), on(4, "goblin")], (), {"health": 22}),
    "leech jar": ((*HAND, 2), [], (), {"hand": [6, 4, 3, 1, 2], "health": 19}),
    "twin ring": ((4, 4, 3, 4), [on(4), on(3), "parry 4 with 4"], (), {"lost": [7, 2]}),
    "laurel wreath": ((6, 5, 4, 3), [*PARRY_ALL, "end round"], (1,) * 8, {"hand": [1, 1, 1, 1, 6]}),
    "glass sword": (HAND, [on(4)], (), {"lost": [8, 0], "blows": [6, 5, 4, 3]}),
}


def fight_with(descent, hand, *relics, **given):
    fight = descent.start(*relics, health=(20, 30), **given)
    return fight.fight(f"{BAT}, goblin", (5, 4, 3, 2), hand)


@pytest.mark.parametrize("relic", sorted(set(RELICS) - TESTED_APART))
def test_a_relic_does_what_it_says(descent, relic):
    hand, actions, rolls, expected = CASES[relic]
    fight = fight_with(descent, hand, relic).roll(*rolls).act(*actions)
    assert {name: getattr(fight, name) for name in expected} == expected


@pytest.mark.parametrize(
    ("relic", "sides"),
    [
        ("knucklebone", (1, 1, 1, 1, 2, 2)),
        ("devil's die", (1, 2, 3, 4, 5, 6)),
        ("loaded die", (3, 4, 5, 5, 6, 6)),
        ("giant's die", (1, 1, 2, 7, 7, 8)),
        ("gambler's die", (1, 1, 6, 6, 6, 6)),
    ],
)
def test_an_odd_die_is_rerolled_at_the_odds_of_its_own_sides(descent, relic, sides):
    hand = (5,) * (4 if relic in ("knucklebone", "devil's die") else 3)
    fight = fight_with(descent, (*hand, sides[0]), relic)
    higher = sum(side > sides[0] for side in sides)
    assert fight.action(f"reroll {sides[0]}").chance == higher / 6
    assert fight.view.battle.dice[-1].sides == tuple(map(Side, sides))


@pytest.mark.parametrize(
    ("relic", "more"),
    [
        ("berserker's mask", -6),
        ("greatcoat", 8),
        ("blood chalice", -8),
        ("glass sword", -7),
        ("devil's die", -4),
        ("bat's wing", -4),
        ("smith's tongs", -5),
    ],
)
def test_a_relic_changes_full_health(descent, relic, more):
    assert descent.start(relic).health == descent.start().health + more


@pytest.mark.parametrize(("roll", "health"), [(1, 14 + 8 + 5), (100, 14 + 5)])
def test_the_silver_locket_adds_to_every_rest(descent, roll, health):
    run = descent.start("silver locket", health=(1, 30)).act("rest")
    assert run.roll(roll).act("rest").health == health


def test_a_bandage_restores_one_after_each_battle(descent):
    fight = descent.start("bandage", health=(10, 30)).fight("orc", (1, 1), HAND)
    assert fight.wound("orc", 1).act(on(1, "orc")).health == 11


@pytest.mark.parametrize(("treasure", "bonus"), [(59, 0), (60, 1), (120, 2), (900, 2)])
def test_the_golden_balance_weighs_the_purse(descent, treasure, bonus):
    assert (
        fight_with(descent, HAND, "golden balance", treasure=treasure).act(on(1)).lost[0]
        == 1 + bonus
    )


@pytest.mark.parametrize(("health", "bonus"), [(16, 0), (15, 2)])
def test_the_martyrs_medal_works_at_half_health(descent, health, bonus):
    fight = descent.start("martyr's medal", health=(health, 30)).fight(BAT, (1, 1), HAND)
    assert fight.act(on(1)).lost == [1 + bonus]
    assert sum(fight.blows) == (3 if bonus else 2)


@pytest.mark.parametrize(("torch", "bonus"), [(2, 0), (1, 1)])
def test_the_bats_wing_works_once_the_torch_is_out(descent, torch, bonus):
    fight = descent.start("bat's wing").with_torch(torch).fight(BAT, (1, 1), HAND)
    assert fight.act(on(1)).lost == [1 + bonus]


def test_with_the_prism_a_low_die_fires_any_power_alone(descent):
    fight = fight_with(descent, HAND, "prism", kit="lance")
    assert "fire" not in fight.act("power with 3").kinds
    assert fight.act("power with 1").view.monsters == [BAT]


@pytest.mark.parametrize(("health", "hand"), [(16, [6, 4, 3]), (15, [6, 4, 3, 3])])
def test_the_pocket_watch_works_at_half_health(descent, health, hand):
    fight = descent.start("pocket watch", health=(health, 30)).fight(BAT, (1, 1), HAND)
    assert fight.act("power with 1").hand == hand


def test_a_hit_for_the_weakest_passes_over_one_that_the_same_strike_kills(descent):
    fight = fight_with(descent, (4, 4, 1, 1), "twin ring").wound("goblin", 3)
    assert fight.act(on(4), on(4, "goblin")).lost == [4 + 2]


def test_the_needle_passes_armour_with_low_dice_only(descent):
    fight = descent.start("needle").fight("empty armour", (3, 3), HAND)
    assert fight.act(on(1, "empty armour"), on(4, "empty armour")).lost == [2 + 2]


def test_a_kept_die_does_not_outlast_its_battle(descent):
    fight = descent.start("dice cup", health=(30, 30)).fight("spike trap", (), HAND)
    assert fight.act("end round").fight("orc", (1, 1), (1, 1, 1, 1)).hand == [1, 1, 1, 1]


@pytest.mark.parametrize("relic", ["lantern", "war horn", "throwing knife", "hidden ace"])
def test_a_relic_of_the_first_round_is_silent_in_the_second(descent, relic):
    assert "fire" not in fight_with(descent, HAND, relic).act("end round").kinds


def test_relics_combine_and_the_preview_follows_the_whole_chain(descent):
    fight = fight_with(descent, HAND, "buckler", "dancing slipper", "fire poker", "powder keg")
    preview = fight.wound("goblin", 3).game.view().previews[on(1)]
    assert (preview.damage, preview.kills) == ({0: 1 + 3 + 6, 1: 3}, (1,))
    assert preview.fired == ("fire poker", "powder keg")


POWERS = {
    "shield": ((6, 4, 2, 1), [2], [], {"blows": [4, 3, 2]}),
    "lance": ((6, 4, 3, 1), [6, 3], [], {"lost": [0], "blows": [2, 4]}),
    "banner": (HAND, [3], [on(1)], {"lost": [2, 0], "blows": [4, 3, 2, 1]}),
    "bright light": ((4, 4, 3, 1), [4, 4], [], {"lost": [5, 5], "blows": [3, 2, 1]}),
    "fireball": (HAND, [4, 3], [], {"lost": [12]}),
    "alchemy": (HAND, [1], [], {"hand": [6, 4, 3, 7]}),
    "critical hit": (HAND, [3, 1], [on(6)], {"lost": [12, 0]}),
    "smoke bomb": (HAND, [3, 1], [], {"blows": [2, 2, 1]}),
    "sleight of hand": (HAND, [3], ["reroll 1"] * 5, {"lost": [0, 6]}),
}


@pytest.mark.parametrize("kit", [kit.name for kit in descent_rules().kits])
def test_a_power_fires_on_its_last_die_and_once_a_round(descent, kit):
    hand, fed, actions, expected = POWERS[kit]
    fight = fight_with(descent, hand, kit=kit)
    for face in fed:
        assert "fire" not in fight.kinds
        fight.act(f"power with {face}")
    assert "already fired" in fight.refusal(f"power with {fight.hand[-1]}")
    fight.roll(*[1] * actions.count("reroll 1")).act(*actions)
    assert {name: getattr(fight, name) for name in expected} == expected


@pytest.mark.parametrize(
    ("kit", "first", "wants", "takes"),
    [
        ("bright light", 3, "another 3", [3]),
        ("fireball", 3, "a 2 or 4", [4, 2]),
        ("critical hit", 2, "exactly 2 more, from any dice", [2]),
    ],
)
def test_a_power_keeps_its_die_for_the_next_round(descent, kit, first, wants, takes):
    fight = fight_with(descent, (6, 4, 3, 2), kit=kit).act(f"power with {first}")
    fight.next_round((1, 1, 1, 1), (5, 4, 3, 2))
    assert [int(id[-1]) for id in fight.ids if id.startswith("power")] == takes
    assert fight.refusal("power with 5") == f"Your {kit} wants {wants}."


@pytest.mark.parametrize("kit", [kit.name for kit in descent_rules().kits])
def test_with_every_relic_at_once_a_round_still_runs_out_of_things_to_do(descent, kit):
    gifts = Counter()
    rules = descent_rules()
    # The conch lets a power give twice.
    for entry in (*rules.relics, *rules.marks, *rules.kits, *rules.kits):
        gifts["dice"] += bool(entry.new_die or (entry.odd_die and entry.odd_die.extra))
        gifts["rerolls"] += entry.new_rerolls.count if entry.new_rerolls else 0
    most, choose = 4 + 3 + gifts.total(), random.Random(kit).choice
    relics = [name for name in RELICS if name != "prayer beads"]
    sides = ["white 2 to 1 twin", "white 4 to 2 spark"]
    fight = descent.start(*relics, kit=kit, sides=sides, health=(9000, 9000)).meet("troll")
    for _ in range(4):
        fight.wound("troll", 9000)
        taken = 0
        while ids := [id for id in fight.ids if id not in ("end round", "take back", "flee")]:
            fight.act(choose(ids))
            assert (taken := taken + 1) <= most
        fight.act("end round")


def test_a_relic_that_could_give_dice_without_end_is_refused(tmp_path):
    table = shipped("data", "rules", "descent.toml").read_text("utf-8")
    (tmp_path / "a.toml").write_text(table.replace("[3], once = true", "[3]"), "utf-8")
    with pytest.raises(roguelike.GameError, match=r'relics "twin blade".*once = true'):
        read_table(tmp_path / "a.toml", DescentRules)
