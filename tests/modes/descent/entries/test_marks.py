"""Each mark does what its entry says, and only for the die that shows it."""

import pytest

import roguelike
from roguelike.content.tables import read_table
from roguelike.modes.descent.table import DescentRules, descent_rules
from roguelike.shipped import shipped

BAT = "vampire bat"
"""Its rule changes nothing within a round."""

# The red die shows a marked 4, beside a plain 4, 2 and 1. The blows are 6, 4, 3 and 2, the hero has
# 20 of 30 health, and the goblin has 9. For each mark: what the red die does, and what is then so.
CASES = {
    "cleave": (f"strike {BAT} with red 4", {"lost": [4, 4]}),
    "guard": ("parry 6 with 4", {"blows": [4, 3, 2]}),
    "heart": ("parry 4 with red 4", {"health": 22}),
    "wild": ("power with 4", {"blows": [4, 3, 2]}),
    "heavy": (f"strike {BAT} with red 4", {"lost": [7, 0]}),
    "blood": (f"strike {BAT} with red 4", {"health": 19}),
    "spark": ("parry 4 with red 4", {"rerolls": 3 + 1}),
    "twin": (f"strike {BAT} with red 4", {"hand": [4, 2, 1, 2]}),
    "frost": (f"strike {BAT} with red 4", {"blows": [5, 3, 2, 1]}),
    "riposte": ("parry 3 with red 4", {"lost": [0, 4]}),
}


def fight_with(descent, mark, *relics, monsters=f"{BAT}, goblin", blows=(6, 4, 3, 2), health=20):
    run = descent.start(*relics, sides=[f"red 4 to 4 {mark}"], health=(health, 30))
    return run.fight(monsters, blows, (4, 4, 4, 4)).arrange((f"4 {mark}", 4, 2, 1))


@pytest.mark.parametrize(
    "mark", sorted({mark.name for mark in descent_rules().marks} - {"pierce", "hunger"})
)
def test_a_mark_does_what_it_says(descent, mark):
    id, expected = CASES[mark]
    fight = fight_with(descent, mark).act(id)
    assert {name: getattr(fight, name) for name in expected} == expected


@pytest.mark.parametrize("mark", [mark.name for mark in descent_rules().marks])
def test_the_plain_die_beside_it_is_plain(descent, mark):
    fight = fight_with(descent, mark).act(f"strike {BAT} with 4")
    assert (fight.kinds, fight.lost) == (["strike", "wound"], [4, 0])


@pytest.mark.parametrize("monster", ["ghost", "empty armour", "gargoyle", "reflection", "orc"])
def test_no_rule_softens_or_answers_a_piercing_strike(descent, monster):
    fight = fight_with(descent, "pierce", monsters=monster, blows=(3, 3))
    id = next(
        action.id for action in fight.game.actions() if action.verb == "strike" and not action.die
    )
    assert (fight.act(id).lost, fight.blows) == ([4], [3, 3])


def test_a_piercing_strike_passes_a_sentinel(descent):
    fight = fight_with(descent, "pierce", monsters="sentinel, orc", blows=(3, 3, 3))
    assert fight.act("strike orc with 4").lost == [0, 4]


def test_a_heavy_die_cannot_parry_and_says_so(descent):
    fight = fight_with(descent, "heavy")
    assert fight.refusal("parry 4 with red 4") == "Your 4 cannot parry at all."
    assert fight.action("parry 4 with 4").die == 1


@pytest.mark.parametrize(("left", "side"), [(5, "4 hunger"), (4, "5 hunger"), (1, "5 hunger")])
def test_hunger_grows_with_each_kill_even_the_last_of_a_battle(descent, left, side):
    fight = fight_with(descent, "hunger", monsters="goblin", blows=(1, 1)).wound("goblin", left)
    red = fight.act("strike goblin with red 4").view.outfit.dice[0]
    assert [str(each) for each in red.sides if each.mark] == [side]


def test_the_rune_stone_answers_a_marked_die_only(descent):
    fight = fight_with(descent, "guard", "rune stone")
    assert fight.act(f"strike {BAT} with 4").blows == [6, 4, 3, 2]
    assert fight.act(f"strike {BAT} with 4").blows == [5, 4, 3, 2]


@pytest.mark.parametrize(
    ("kit", "first", "fires_with_it_alone"),
    [("lance", 2, True), ("bright light", 2, False), ("fireball", 2, False)],
)
def test_a_wild_die_completes_any_pattern(descent, kit, first, fires_with_it_alone):
    def fight():
        run = descent.start(kit=kit, sides=["green 1 to 6 wild"]).meet("troll")
        return run.arrange(("6 wild", first))

    assert "fire" in fight().act(f"power with {first}", "power with 6").kinds
    assert ("fire" in fight().act("power with 6").kinds) == fires_with_it_alone


def test_a_mark_that_waits_for_no_die_is_refused(tmp_path):
    table = shipped("data", "rules", "descent.toml").read_text("utf-8")
    (tmp_path / "a.toml").write_text(table.replace('"killing strike"', '"round"'), "utf-8")
    with pytest.raises(roguelike.GameError, match=r'marks "hunger".*moment must be'):
        read_table(tmp_path / "a.toml", DescentRules)
