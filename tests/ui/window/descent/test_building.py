"""Dice that differ, the forge, the limit on relics, and the Book."""

import esper
import pytest

from roguelike.components.dice_battle import DicePool, OwnDice, OwnDie, Side
from roguelike.ecs.world import LOCK, the_hero
from roguelike.modes.descent.guide import GUIDE
from roguelike.modes.descent.table import descent_rules
from roguelike.ui.window.toolkit.events import Hover
from tests.descent_stage import Run
from tests.ui.window.descent.moves import door_to, drag

RULES = descent_rules()
MARKS = {each.name: each for each in RULES.marks}
BONE = next(each.odd_die for each in RULES.relics if each.name == "knucklebone")
FULL_PACK = tuple(each.name for each in RULES.relics if not each.odd_die)[: RULES.most_relics]


@pytest.fixture
def sitting(sit):
    sitting = sit()
    sitting.context.settings.hints_seen += [f"descent {tip}" for tip in GUIDE.tips]
    return sitting


@pytest.fixture
def dice(monkeypatch):
    return Run(monkeypatch).pools(6, 1)


def higher_than_one(faces):
    return f"{sum(face > 1 for face in faces) / 6:.0%} higher"


@pytest.mark.parametrize(("held", "faces"), [(4, BONE.sides), (1, range(1, 7))])
def test_of_a_knucklebone_and_a_plain_die_the_one_in_hand_is_rerolled(sitting, dice, held, faces):
    step = door_to(sitting, "orc", plain=4, relics=("knucklebone",))
    dice.roll(3, 3, 6, 1, 5, 4, 1, 2)
    step()
    sitting.click(f"die {held}")
    assert higher_than_one(faces) in sitting.frame.words
    sitting.click("reroll")
    after = sitting.top.controls.battle.dice
    assert [at for at, die in enumerate(after) if die.face == 2] == [held]
    assert [side.face for side in after[held].sides] == list(faces)


def test_an_old_games_odd_die_never_shows_the_chance_of_a_plain_one(sitting, dice):
    step = door_to(sitting, "orc")
    with LOCK, sitting.session._game._world:
        esper.add_component(the_hero(), OwnDice((OwnDie("", tuple(map(Side, BONE.sides))),)))
        esper.add_component(the_hero(), DicePool(rerolls=2, dice=1))
    dice.roll(3, 3, 1, 1)
    step()
    sitting.click("die 0", "reroll")
    assert " higher" not in sitting.frame.words
    assert "Your other 1 must be rerolled before this one." in sitting.frame.words
    assert sitting.taken[1:] == []
    sitting.click("die 1")
    assert "83% higher" in sitting.frame.words


@pytest.mark.parametrize("place", range(4))
def test_of_four_coloured_dice_with_one_face_the_one_picked_is_placed(sitting, dice, place):
    step = door_to(sitting, "troll")
    hand = sitting.top.view.outfit.dice
    (face, *_) = set.intersection(*({side.face for side in die.sides} for die in hand))
    dice.roll(3, 3, *[face] * 4)
    step()
    drag(sitting, f"die {place}", "strike 0")
    assert [die.colour for die in sitting.top.view.battle.dice if die.is_placed] == [
        hand[place].colour
    ]


def test_a_dies_name_sides_and_mark_can_be_read_in_a_battle_and_outside_one(sitting, dice):
    old = RULES.heroes[0].dice["red"][0]
    step = door_to(sitting, "troll", sides=[f"red {old} to 9 blood"])
    dice.roll(3, 3, "9 blood")
    for _ in range(2):
        row = sitting.spot("sides 0")
        words = [each.text for each in sitting.frame.written if each.box.overlap(row.box)]
        assert words == ["Red", *(str(e.face) for e in sitting.top.view.outfit.dice[0].sides)]
        assert (words[-1], MARKS["blood"].about in row.tip) == ("9", True)
        if not sitting.top.view.battle:
            step()
    sitting.press("N1")
    assert f"Blood: {MARKS['blood'].about}" in sitting.frame.words


def test_a_forge_changes_the_side_that_was_pressed_after_a_change_of_mind(sitting):
    door_to(sitting, "forge")()
    play = sitting.app.stack[-2]
    before, new = play.view.outfit.dice, play.view.floor.new_sides[1].side
    sitting.press("N1", "ESCAPE", "N3", "N2")
    assert play.view.outfit.dice == before
    old = before[2].sides[0]
    name = f"replace {before[2].colour} {old}"
    sitting.app.handle(Hover(sitting.spot(name).box.middle))
    assert f"die's {old} with the {new}." in sitting.frame.words
    sitting.click(name)
    assert sitting.top is play
    changed = OwnDie(before[2].colour, tuple(sorted((*before[2].sides[1:], new))))
    assert play.view.outfit.dice == (*before[:2], changed, before[3])


def test_keys_meant_for_something_else_forge_nothing(sitting):
    door_to(sitting, "forge")()
    sitting.press("SPACE", "SPACE", "RETURN", "N1", "N2", "SPACE", "RETURN")
    assert not any(action.startswith("replace") for action in sitting.taken)


def test_a_game_left_with_a_side_in_the_tongs_opens_at_the_forge(sitting):
    door_to(sitting, "forge")()
    sitting.press("N1")
    play = sitting.app.stack[-2]
    sitting.app.attempt(lambda: type(play)(sitting.context, play.session, play._restarts))
    sitting.wait(1)
    assert (sitting.screen, "Put it back" in sitting.frame.words) == ("ForgeSheet", True)


@pytest.mark.parametrize(("room", "then"), [("reliquary", "DescentPlay"), ("pedlar", "Shop")])
def test_a_relic_too_many_is_warned_of_and_one_is_dropped_after_a_question(sitting, room, then):
    door_to(sitting, room, "hoard", "hoard", relics=FULL_PACK)()
    new = sitting.session.view().floor.wares[0].relic
    assert "you must drop one" in sitting.frame.words
    assert new.rarity.capitalize() in sitting.frame.words
    sitting.press("N1")
    assert f"{new.name.capitalize()} (new)" in sitting.frame.words
    sitting.press("N1", "RETURN", "ESCAPE", "N2", "SPACE", "N2", "Y")
    carried = [each.name for each in sitting.session.view().outfit.relics]
    assert (carried, sitting.screen) == ([FULL_PACK[0], *FULL_PACK[2:], new.name], then)


def test_relics_can_be_left_lying_by_the_stair(sitting):
    door_to(sitting, "reliquary", "stair")()
    sitting.press("ESCAPE", "E", "G")
    assert sitting.taken[1:] == ["descend"]


def test_the_book_has_what_this_run_has_met_and_counts_the_rest(sitting):
    door_to(sitting, "orc")()
    sitting.press("ESCAPE", "B")
    orc = next(each for each in RULES.monsters if each.name == "orc")
    assert f"1 of {len(GUIDE.book()['Monsters'])}" in sitting.frame.words
    assert orc.about in sitting.frame.words
    assert [e.name for e in sitting.frame.hotspots if e.name.startswith("entry")] == ["entry orc"]


def test_the_book_on_the_title_screen_begins_empty(sitting):
    sitting.press("B", "N2")
    assert f"0 of {len(RULES.relics)}" in sitting.frame.words
    assert "The relics that you meet" in sitting.frame.words
