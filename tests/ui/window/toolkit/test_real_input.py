"""In the real window, an input acts on what the player saw when making it, exactly once."""

import shutil
import subprocess

import pytest

import roguelike
from roguelike.ui.window.descent.kind import doors_to_battles
from tests.ui.window.desktop import PATIENCE, desktop, game, needs_x11

pytestmark = needs_x11

ADA = ["play", "run", "--name", "Ada", "--hero", "knight"]
ADA += ["--size", "small", "--corner", "top-left"]
CAPS_LOCK, ESCAPE = "66", "09"
"""X key codes, which name places on the keyboard."""


def test_a_step_just_after_a_kill_is_not_lost(laptop, tmp_path):
    with game(laptop, tmp_path, *ADA, "--seed", "0", motion=True) as hands:
        hands.key("Down", "Down", "Down")
        hands.x("key", "1", "sleep", 0.3, "key", "Right")
        assert hands.until(lambda state: state["inputs"] == 5)["position"] == [1, 3]


def test_a_die_is_dragged_onto_a_monster(laptop, tmp_path):
    games = (roguelike.new_game("descent", seed=seed, hero="knight") for seed in range(1, 20))
    twin = next(each for each in games if doors_to_battles(each.view()))
    way, seed = doors_to_battles(twin.view())[0].direction, str(twin.view().seed)
    words = "play", "descent", "--name", "Ada", "--hero", "knight", "--seed", seed
    twin.act(f"go {way}")
    battle = twin.view().battle
    at, die = next(each for each in enumerate(battle.dice) if each[1].state == "ready")
    with game(laptop, tmp_path, *words, motion=True) as hands:
        hands.press(f"go {way}")
        hands.drag(f"die {at}", f"strike {battle.opponents[0].slot}")
        told = hands.until(lambda state: state["revision"] == 2)["latest"][0]
        assert told == twin.act(f"strike {battle.opponents[0].name} with {die.face}")[0].text


def test_a_double_click_on_roll_does_not_roll_for_the_next_person(laptop, tmp_path):
    words = "play", "mansion", "--players", "3", "--seed", "18"
    with game(laptop, tmp_path, *words, motion=True, double_clicks=True) as hands:
        first = hands.state["player"]
        state = hands.double_click("roll")
        assert (state["revision"], state["player"] == first) == (1, False)


def test_a_double_click_on_a_hero_does_not_accept_the_name(laptop, tmp_path):
    with game(laptop, tmp_path, "play", "run", double_clicks=True) as hands:
        # The wizard's card covers the place where Confirm appears.
        hands.press("wizard")
        confirm = hands.point_at("Confirm")
        hands.key("Escape")
        hands.x(*confirm, "click", "--repeat", 2, "--delay", 80, 1)
        assert hands.until(lambda state: state["inputs"] == 4)["screen"] == "NameEntry"


def test_a_key_held_on_a_hero_types_nothing(laptop, tmp_path):
    with game(laptop, tmp_path, "play", "run") as hands:
        try:
            hands.send("keydown", "1")
            hands.until(lambda state: state["repeats"] >= 5)
        finally:
            hands.x("keyup", "1")
        hands.key("a", "1")
        assert hands.until(lambda state: "a1" in state["typed"])["typed"] == "a1"


def test_escape_follows_the_players_remapping(tmp_path):
    with desktop() as own:
        subprocess.run(["setxkbmap", "-option", "caps:swapescape"], env=own, check=True)
        with game(own, tmp_path, *ADA) as hands:
            hands.x("key", ESCAPE, ESCAPE, CAPS_LOCK)
            assert hands.until(lambda state: state["inputs"])["screen"] == "Dialog"
            hands.x("key", "F1")
            assert hands.until(lambda state: state["inputs"] >= 2)["inputs"] == 2


@pytest.mark.skipif(not shutil.which("xclip"), reason="needs xclip")
def test_text_is_pasted_with_either_pair_of_keys(laptop, tmp_path):
    copy = ["xclip", "-quiet", "-selection", "clipboard"]
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(copy, env=laptop, **pipes) as owner:
        try:
            owner.stdin.write("Женя".encode())
            owner.stdin.close()
            with game(laptop, tmp_path, "play", "run", "--hero", "thief") as hands:
                hands.x("key", "shift+Insert", "ctrl+v")
                hands.key("x")
                assert hands.until(lambda state: "x" in state["typed"])["typed"] == "ЖеняЖеняx"
        finally:
            owner.terminate()
            owner.wait(PATIENCE)
