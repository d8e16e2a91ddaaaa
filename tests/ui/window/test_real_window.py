"""The real window on a real X server, with real keys and clicks."""

import os
import subprocess
import sys

import pytest

from roguelike import new_game
from roguelike.modes.bots import make_bot
from roguelike.storage.store import Store
from roguelike.ui.window.descent.controls import DieTarget
from tests.maps.reports import SAMPLES
from tests.ui.window.desktop import PATIENCE, desktop, game, needs_x11
from tests.ui.window.scripts import script

SMALL_KEEP = "?-@-1-!-B\n1 = empty: strength potion x3, health drink x3\n"
OPEN_FLOOR = "mode: run\n1-1-1\n| | |\n1-@-1\n| | |\n1-1-1-X\n1 = empty: nothing\n"
F9_FILLS_THE_SCREEN = """<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard>
<keybind key="F9"><action name="ToggleFullscreen"/></keybind></keyboard></openbox_config>"""
GUESTS = ("agatha", "basil")


def written(folder, text):
    (folder / "own.map").write_text(text, encoding="utf-8")
    return str(folder / "own.map")


def enter_seed(hands, way, seed):
    getattr(hands, way)("Type a seed")
    for digit in str(seed):
        hands.click(digit) if way == "click" else hands.key(digit)
    hands.until(lambda state: state["typed"] == str(seed))
    getattr(hands, way)("Confirm")


def play_out(hands, way, actions):
    choose = getattr(hands, way)
    for action in actions:
        while hands.state["screen"] in {"CardPopup", "FightPopup", "HauntScreen"}:
            choose("Continue" if "Continue" in hands.state["spots"] else "Back")
        choose(action)
    while hands.state["screen"] != "EndingScreen":
        choose("Continue" if "Continue" in hands.state["spots"] else "See the ending")
    assert hands.state["revision"] == len(actions)
    return hands.state["ending"]


@needs_x11
@pytest.mark.parametrize("way", ["click", "press"])
def test_a_newcomer_plays_dungeon_run_and_finds_the_treasure_saved(laptop, tmp_path, capfd, way):
    options = {"hero": "knight", "size": "small", "corner": "top-left"}
    seed, actions = script("run", "escaped", **options)
    with game(laptop, tmp_path, opengl=way == "press") as hands:
        choose = getattr(hands, way)
        choose("Dungeon Run")
        enter_seed(hands, way, seed)
        choose("knight")
        if way == "press":
            hands.key("shift+a", "d", "a", "question")
            hands.until(lambda state: state["typed"] == "Ada?")
        choose("Confirm", "small", "top-left")
        assert play_out(hands, way, actions) == "escaped"
        choose(
            "Reveal the map", "Back", "Replay", "Next", "Previous", "End", "Start", "Play", "Back"
        )
        choose("Leave", "High scores", "Back", "Back", "History", "game 1")
        assert hands.state["screen"] == "DungeonReplay"
        choose("Back", "Back")
        hands.x("key", "x")
        assert hands.process.wait(PATIENCE) == 0
    assert capfd.readouterr().err == "", "a missing sound card or compositor is not worth a word"
    twin = new_game("run", seed=seed, **options)
    for action in actions:
        twin.act(action)
    with Store.open(tmp_path) as store:
        (character,) = store.characters()
    assert (character.treasure, character.adventures) == (twin.outcome.treasure, 1)
    assert way == "click" or character.name == "Ada?"


@needs_x11
def test_a_keep_is_played_by_keys_until_the_dragon_is_slain(laptop, tmp_path):
    file = written(tmp_path, SMALL_KEEP)
    seed, actions = script("keep", "slain", hero="ranger", map=file)
    with game(laptop, tmp_path, "play", "keep", "--seed", str(seed), "--map", file) as hands:
        hands.press("ranger")
        assert play_out(hands, "press", actions) == "slain"


@needs_x11
@pytest.mark.parametrize(("way", "ending"), [("click", "hatch"), ("press", "haunt")])
def test_the_mansion_is_played_to_either_ending(laptop, tmp_path, way, ending):
    seed, actions = script("mansion", ending, players=GUESTS)
    with game(laptop, tmp_path) as hands:
        choose = getattr(hands, way)
        choose("The Haunted Mansion")
        enter_seed(hands, way, seed)
        choose("Fewer", "Fewer", "Confirm", *GUESTS, "Begin")
        assert play_out(hands, way, actions) == ending


def on_open_floor(environment, folder, text=OPEN_FLOOR):
    arguments = ["play", "run", "--name", "Ada", "--hero", "knight", "--seed", "1"]
    return game(environment, folder, *arguments, "--map", written(folder, text))


def clicks_land(hands):
    hands.click("go north")
    assert hands.state["position"] == [1, 0]
    hands.click("south door")
    assert hands.state["position"] == [1, 1]
    hands.click("Menu", "Play on")
    assert hands.state["screen"] == "DungeonPlay"


def filling(width, height):
    return lambda s: [side * s["zoom"][3] for side in s["zoom"][:2]] == [width, height]


@needs_x11
def test_clicks_land_after_a_resize_at_double_scale_and_in_full_screen(tmp_path):
    with desktop("2600x1440") as large, on_open_floor(large, tmp_path) as hands:
        for size in ((1001, 563), (1500, 900)):
            hands.x("windowsize", hands.window, *size)
            hands.until(filling(*size))
            clicks_land(hands)
        hands.click("Menu", "Settings", "Window size 2×")
        hands.until(filling(2560, 1344))
        hands.click("Text size Large")
        hands.until(lambda state: state["zoom"][3] == 2)
        hands.key("Escape")
        clicks_land(hands)
        hands.key("F11")
        hands.until(filling(2600, 1440))
        clicks_land(hands)


@needs_x11
def test_full_screen_that_the_desktop_set_is_left_by_one_f11(tmp_path, drawn):
    with (
        desktop("1600x900", drawn(F9_FILLS_THE_SCREEN, "rc.xml")) as own,
        on_open_floor(own, tmp_path) as hands,
    ):
        hands.x("key", "F9")
        assert hands.until(lambda state: filling(1600, 900)(state) and state["full"])
        hands.key("F11")
        assert not hands.until(filling(1280, 672))["full"]


def walks_round(hands, north, west, south, east):
    for key, position in ((north, [1, 0]), (west, [0, 0]), (south, [0, 1]), (east, [1, 1])):
        hands.key(key)
        assert hands.state["position"] == position


# X key codes name places on the keyboard, as fingers do.
WASD, KHJL, NUMBER_PAD = (25, 38, 39, 40), (45, 43, 44, 46), (80, 83, 88, 85)
NUM_LOCK, PAD_1 = 77, 87


@needs_x11
def test_the_number_pad_moves_with_and_without_num_lock_and_its_1_attacks(laptop, tmp_path):
    text = OPEN_FLOOR.replace("1-@-1", "1-@-2") + "2 = monster: troll\n"
    with on_open_floor(laptop, tmp_path, text) as hands:
        for _ in range(2):
            walks_round(hands, *NUMBER_PAD)
            hands.x("key", NUM_LOCK)
        hands.key("Right", PAD_1)
        assert hands.state["revision"] == 10
        assert "troll" in hands.state["latest"][0]


@needs_x11
@pytest.mark.parametrize(("layout", "north_key"), [("fr", "Z"), ("ru", "W")])
def test_movement_keys_keep_their_places_on_other_layouts(tmp_path, layout, north_key):
    with desktop() as own:
        subprocess.run(["setxkbmap", layout], env=own, check=True)
        with on_open_floor(own, tmp_path) as hands:
            walks_round(hands, *WASD)
            walks_round(hands, *KHJL)
            assert hands.state["labels"]["W"] == north_key
            hands.key("question")
            assert hands.state["screen"] == "Help"


@needs_x11
def test_a_held_key_walks_up_to_a_fight_and_no_further(laptop, tmp_path):
    corridor = written(tmp_path, "@-.-.-1-.-!-B\n1 = monster: goblin\n")
    with game(laptop, tmp_path, "play", "keep", "--hero", "ranger", "--map", corridor) as hands:
        try:
            hands.send("keydown", "Right")
            met = hands.until(lambda state: state["monsters"])
            later = hands.until(lambda state: state["repeats"] >= met["repeats"] + 5)
        finally:
            hands.x("keyup", "Right")
        assert (later["position"], later["revision"]) == ([3, 0], 3)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_game_says_so_and_names_text_mode(tmp_path):
    bare = {name: value for name, value in os.environ.items() if name.startswith("PYTHON")}
    bare |= {"ROGUELIKE_HOME": str(tmp_path), "PATH": os.environ["PATH"]}
    command = [sys.executable, "-m", "roguelike"]
    done = subprocess.run(command, env=bare, capture_output=True, text=True, timeout=PATIENCE)
    assert done.returncode == 1
    assert "--text" in done.stderr
    assert "Traceback" not in done.stderr


@needs_x11
def test_a_map_of_the_descent_is_played_to_its_ending(laptop, tmp_path):
    file = str(SAMPLES / "maps" / "gull-rock.map")
    twin = new_game("descent", seed=1, hero="thief", map=file, banked=0)
    bot, arguments = (
        make_bot("descent", "rushing"),
        ["--name", "Ada", "--hero", "thief", "--seed", "1"],
    )
    with game(laptop, tmp_path, "play", "descent", "--map", file, *arguments) as hands:
        while actions := twin.actions():
            choice = bot.choose(twin.view(), actions)
            action = next(each for each in actions if each.id == choice)
            if action.verb in ("strike", "parry", "power", "reroll"):
                target = DieTarget(action.verb, action.slot, action.blow)
                hands.click(f"die {action.die}", target.name)
            else:
                if choice not in hands.state["spots"] and "Go on" in hands.state["spots"]:
                    hands.click("Go on")
                hands.click(choice, *["Go down"] * (choice == "descend"))
            twin.act(choice)
        hands.click("See the ending")
        assert (hands.state["screen"], hands.state["ending"]) == ("EndingScreen", "slain")


@needs_x11
def test_the_salt_light_is_played_to_its_ending(laptop, tmp_path):
    file = str(SAMPLES / "maps" / "salt-light.map")
    twin, bot = new_game("keep", seed=1, hero="paladin", map=file), make_bot("keep", "reckless")
    arguments = ["--name", "Ada", "--hero", "paladin", "--seed", "1"]
    with game(laptop, tmp_path, "play", "keep", "--map", file, *arguments) as hands:
        hands.key("space")
        while actions := twin.actions():
            choice = bot.choose(twin.view(), actions)
            if hands.state["screen"] == "CardPopup":
                hands.click("Continue")
            hands.click(choice)
            twin.act(choice)
        hands.click("See the ending")
        assert (hands.state["screen"], hands.state["ending"]) == ("EndingScreen", "slain")
