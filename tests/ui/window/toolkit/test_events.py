"""An input acts on what the player saw when making it, exactly once."""

import pytest

from roguelike.modes.base.request import Request
from roguelike.ui.window.toolkit.events import Click, KeyPress

ADA = {"name": "Ada", "hero": "knight", "size": "small", "corner": "top-left"}
GOBLIN = "@-1-!-B\n1 = monster: goblin\n"


def keep(sitting, path):
    return sitting.open(Request.of("keep", hero="paladin", map=path, seed=1))


@pytest.mark.parametrize("tenths", range(13))
def test_a_step_is_taken_at_any_moment_of_a_kill(sit, tenths):
    sitting = sit(motion=True).open(Request.of("run", seed=0, **ADA))
    sitting.press("DOWN", "DOWN", "DOWN", "N1")
    sitting.wait(tenths / 10)
    sitting.press("RIGHT")
    assert sitting.top.view.position == (1, 3)


@pytest.mark.parametrize("motion", [False, True])
@pytest.mark.parametrize(("delay", "avoids"), [(0, False), (0.4, False), (0.8, True), (3, True)])
def test_a_direction_just_as_a_fight_begins_is_no_avoid(sit, drawn, motion, delay, avoids):
    sitting = keep(sit(motion=motion), drawn(GOBLIN))
    sitting.press("RIGHT")
    sitting.wait(delay)
    sitting.press("RIGHT")
    assert any(line.kind == "avoid" for line in sitting.session.log) == avoids


def test_two_quick_clicks_on_one_question_both_count(sit, drawn):
    sitting = keep(sit(), drawn("@-.-.-!-B\n"))
    point = sitting.spot("go east").box.middle
    sitting.app.handle(Click(point))
    sitting.app.handle(Click(point, double=True))
    assert sitting.top.view.position == (2, 0)


def test_a_double_click_on_search_does_not_answer_the_riddle(sit, drawn):
    sitting = keep(sit(), drawn("@-S-!-B\n"))
    sitting.press("RIGHT")
    sitting.click("search")
    sitting.app.handle(Click(sitting.spot("answer 1").box.middle, double=True))
    assert sitting.taken == ["go east", "search"]


def test_a_digit_during_a_roll_means_the_row_that_was_shown(sit, drawn):
    file = drawn("@-1-!-B\n1 = monster: goblin, skeleton, dark elf\n")
    sitting = sit(motion=True).open(Request.of("keep", hero="paladin", map=file, seed=0))
    for action in ("go east", "attack goblin"):
        sitting.click(action)
        sitting.wait(3)
    assert sitting.spot("attack dark elf").keys == ("N2",)
    # The second blow kills the goblin, after which 2 will mean the other monster.
    sitting.press("N1")
    assert "goblin" not in sitting.top.view.monsters
    sitting.press("N2")
    assert sitting.taken[1:] == ["attack goblin", "attack goblin", "attack dark elf"]


def test_a_click_made_before_a_slow_screen_was_shown_does_nothing_on_it(sit, drawn):
    sitting = keep(sit(), drawn(GOBLIN))
    point = sitting.spot("go east").box.middle
    sitting.app.handle(Click(point))
    sitting.wait(2)
    assert sitting.spot("avoid east").box.holds(point)
    sitting.app.gestures.shown(sitting.context.now)
    sitting.app.handle(Click(point))
    assert sitting.taken == ["go east"]
    sitting.wait(1)
    sitting.app.handle(Click(point))
    assert sitting.taken == ["go east", "avoid east"]


def test_a_held_key_moves_no_focus_on_the_screen_that_another_brought_up(sit):
    sitting = sit()
    sitting.app.handle(KeyPress("DOWN"))
    sitting.click("Dungeon Keep")
    sitting.app.handle(KeyPress("DOWN", repeat=True))
    assert (sitting.frame.focus, sitting.screen) == ("First Steps", "Home")
    sitting.press("DOWN")
    assert sitting.frame.focus == "New game"


def test_a_second_roll_during_the_first_is_not_the_next_persons(sit):
    sitting = sit(motion=True).open(Request.of("mansion", players=3, seed=18))
    sitting.press("SPACE", "SPACE")
    assert sitting.session.revision == 1
    sitting.press("SPACE")
    assert sitting.session.revision == 2


def test_no_button_moves_in_a_fight(sit, drawn):
    text = "@-1-2-!-B\n1 = empty: strength potion, health drink\n2 = monster: goblin x2, skeleton\n"
    sitting, places = keep(sit(), drawn(text)), {}
    sitting.press("RIGHT", "E", "RIGHT")
    while (view := sitting.top.view).foes:
        slots = {f"attack {foe.name}": foe.slot for foe in view.foes}
        for action in (each for each in sitting.top.actions if each.verb != "show"):
            box = sitting.spot(action.id).box
            assert places.setdefault(slots.get(action.id, action.id), box) == box
        sitting.press("X" if sitting.session.revision == 5 else "N1")
    assert {0, 1, 2, "flee", "use health drink", "use strength potion"} <= set(places)


def test_a_pad_key_that_a_command_has_is_no_digit(sit, drawn):
    sitting = keep(sit(), drawn("@-1-!-B\n1 = monster: goblin x3\n"))
    sitting.press("RIGHT")
    sitting.wait(1)
    sitting.press("KP_2")
    assert sitting.session.revision == 1
    sitting.press("KP_3")
    assert sitting.session.latest[0].kind == "attack"
