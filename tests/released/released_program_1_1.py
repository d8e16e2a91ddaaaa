"""A program written against release 1.1.0: the names, commands and flags that it added.

    python -m tests.released.released_program_1_1 [PART...]

It relies on no wording, no menu and no number from the rule tables, and it opens no window.
"""

import json
import os
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import roguelike
from roguelike import Action, Game, GameError, Message, Outcome, View, new_game
from tests.released.commands import as_json, command, first_choices, fresh_home, screens

KITS = {
    "knight": ("shield", "lance", "banner"),
    "wizard": ("bright light", "fireball", "alchemy"),
    "thief": ("critical hit", "smoke bomb", "sleight of hand"),
}
HAUNTS = ("hatches", "ritual", "keys", "collapse")
ADA = "play run --text --name Ada --hero knight --size small --corner top-left --seed 7"
DESCENT = "play descent --text --name Ada --hero knight --kit shield --difficulty 0 --seed 7"
ADVENTURE = """title: Cellar
author: Bo
mode: run
intro: Down you go.
ending: Up you come.

@-1-X

1 = empty "the Pantry": button
    "It smells of apples."

[[treasures]]
name = "button"
treasure = { points = 3 }
"""
PARTS = {}


def part(function):
    PARTS[function.__name__] = function
    return function


def refused(mode, **options):
    try:
        new_game(mode, **options)
    except GameError as error:
        assert str(error)
    else:
        raise AssertionError(f"{mode} took {options}")


def process(line):
    return subprocess.run(
        [sys.executable, "-m", "roguelike", *line.split()],
        capture_output=True,
        env=os.environ | {"PYTHONPATH": str(Path(roguelike.__file__).parents[1])},
        timeout=120,
    )


@part
def the_types_and_the_new_options_are_there():
    game = new_game("descent", seed=7)
    assert isinstance(game, Game) and isinstance(game.view(), View)
    assert game.view().player == "Knight" and game.view().outfit.power.name == "shield"
    for id in first_choices("descent", 7):
        assert all(isinstance(action, Action) for action in game.actions())
        assert not game.view(previews=False).previews
        assert all(isinstance(message, Message) for message in game.act(id))
    assert isinstance(game.outcome, Outcome)
    assert game.outcome.ending in ("slain", "escaped", "defeated")
    for hero, kits in KITS.items():
        for kit in kits:
            power = new_game("descent", hero=hero, kit=kit, difficulty=9).view().outfit.power
            assert power.name == kit and power.about
    view = new_game("descent", name="Åsa", banked=0, relics=["mace"]).view()
    assert (view.player, view.items, view.treasure) == ("Åsa", ["mace"], 0)
    assert view.outfit.relics[0].about and view.floor.number == 1
    refused("descent", difficulty=10)
    refused("descent", hero="knight", kit="fireball")
    refused("descent", kit="banner", banked=0)
    refused("descent", relics=["no such relic"])
    assert new_game("mansion").view().table.rules == "balanced"
    for rules in ("balanced", "tales", "original"):
        assert new_game("mansion", rules=rules).view().table.rules == rules
    for haunt in HAUNTS:
        assert new_game("mansion", rules="tales", haunt=haunt).actions()
    refused("mansion", haunt="ritual")


@part
def the_worded_fields_of_the_mansion_are_there():
    game, seen = new_game("mansion", seed=7, rules="tales", haunt="ritual"), set()
    while game.outcome is None and len(seen) < 2:
        table = game.view().table
        if table.card:
            assert all(way.passed.text for way in table.card.ways)
            seen.add("card")
        if table.haunt:
            assert table.haunt.title and table.haunt.insane_goal and table.haunt.sane_goal
            assert table.progress and all(count.label for count in table.progress)
            seen.add("haunt")
        game.act(game.actions()[0].id)
    assert len(seen) == 2


@part
def a_map_holds_a_story_and_tables():
    Path("cellar.map").write_text(ADVENTURE, encoding="utf-8")
    assert as_json("check cellar.map")[0]["ok"]
    game = new_game("run", map="cellar.map")
    assert (game.view().author, game.view().intro) == ("Bo", "Down you go.")
    assert "story" in [message.kind for message in game.act("go east")]
    room = game.view().room
    assert (room.name, room.about) == ("the Pantry", "It smells of apples.")
    game.act("go east")
    game.act("leave")
    assert (game.outcome.treasure, game.outcome.epilogue) == (3, "Up you come.")
    refused("descent", map="cellar.map")


@part
def text_mode_plays_the_new_games_and_keeps_their_history():
    assert as_json("history") == []
    ids = first_choices("descent", 7, banked=0)
    command(DESCENT, *ids[:-1])
    command("play descent --text --resume --name Ada", ids[-1])
    ids = first_choices("mansion", 7, players=2, rules="tales", haunt="keys")
    command("play mansion --text --players 2 --rules tales --haunt keys --seed 7", *ids)
    mansion, descent = as_json("history")
    assert mansion.items() >= {"mode": "mansion", "hero": None, "rank": None}.items()
    expected = {"mode": "descent", "seed": 7, "name": "Ada", "hero": "knight", "ranked": True}
    assert descent.items() >= (expected | {"has_replay": True}).items()
    assert isinstance(descent["won"], bool) and isinstance(descent["title"], str)
    assert datetime.fromisoformat(descent["ended"]) and "Ada" in command("history")
    (ada,) = as_json("characters")
    assert (ada["treasure"], ada["adventures"]) == (descent["treasure"], 0)
    command("play descent --text --size small", status=2)
    command("play keep --text --rules tales", status=2)


@part
def replays_are_watched_and_written():
    command(ADA, *first_choices("run", 7))
    number = as_json("history")[0]["id"]
    line = f"replay {number} --text"
    shown = screens(command(line, "", "", "previous", "end", "start", "2", "play", "back"))
    assert len(shown) == 9 and shown[1] == shown[3] != shown[2] == shown[6]
    assert shown[7].endswith(shown[4]) and command(line).strip().endswith(shown[4].strip())
    Path("ada.replay").write_bytes(b"something else")
    command(f"replay {number} --output ada.replay", status=1)
    command("replay ada.replay --text", status=1)
    command(f"replay {number} --output ada.replay --force")
    assert Path("ada.replay").read_bytes().startswith(b"Three Doors replay ")
    assert command("ada.replay --text") == command("replay ada.replay --text") == command(line)
    command(f"replay {number + 1} --text", status=1)
    for name in ("history", "replay"):
        assert command(f"{name} --help")
        command(f"{name} --no-such-flag", status=2)


@part
def text_mode_knows_its_new_words_and_flags():
    words = ("rules", "where", "where exit", "go to", "dice", "go to unexplored")
    _, hint, *answers = screens(command(f"{ADA} --tileset glyphs", "zzz", *words))
    for word, answer in zip(words, answers, strict=False):
        assert answer.strip() and answer != hint.replace("zzz", word), word
    plain = command(ADA)
    spoken = command(ADA.replace("--text", "--screen-reader"))
    assert spoken != plain and "\n\n" not in spoken
    assert "\n\n" not in command(ADA.replace("--text", ""))
    assert "\n\n" in command(f"{ADA} --no-screen-reader")

    game, ids = new_game("descent", seed=7, banked=0), []
    while not (strikes := [id for id, each in game.view().previews.items() if _strikes(id, each)]):
        ids.append(game.actions()[0].id)
        game.act(ids[-1])
    short = strikes[0].replace("strike", "s").replace(" with", "")
    shown = []
    for typed in ((strikes[0], "take back"), (short, "undo")):
        with fresh_home():
            shown.append(command(DESCENT, *ids, *typed))
    assert shown[0] == shown[1]


def _strikes(id, preview):
    return id.startswith("strike") and not preview.wins


@part
def simulate_has_new_bots_flags_and_fields():
    figures = as_json("simulate descent --bot timid --hero thief --difficulty 9 --games 1")
    assert figures["mean_treasure"] >= 0 and list(figures["heroes"]) == ["thief"]
    assert set(figures["endings"]) <= {"slain", "escaped", "defeated"}
    assert as_json("simulate descent --bot random --hero knight --kit lance --games 1")["games"]
    line = "simulate mansion --bot careless --players 3 --rules tales --haunt keys --games 2"
    assert as_json(line)["haunts"]["keys"].keys() >= {"games", "wins", "median_turns"}
    assert as_json("simulate keep --games 1")["riddles"] == 0.25
    assert as_json("simulate keep --games 1 --riddles 80 --jobs auto")["riddles"] == 0.8
    command("simulate keep --riddles 101", status=2)


@part
def simulate_plays_a_bot_of_your_own():
    Path("helper.py").write_text("FIRST = 0\n", encoding="utf-8")
    bot = "from helper import FIRST\ndef choose(view, actions):\n    print('Hm', view.player)\n"
    Path("mine.py").write_text(f"{bot}    return actions[FIRST].id\n", encoding="utf-8")
    done = process(
        "simulate keep --bot mine.py --hero thief --games 1 --seed 7 --timeout 60 --json"
    )
    assert done.returncode == 0 and b"Hm Thief" in done.stderr, done.stderr
    figures = json.loads(done.stdout)
    assert figures["riddles"] is None
    assert figures["median_actions"] == len(first_choices("keep", 7, hero="thief"))
    Path("wrong.py").write_text(f"{bot}    return 'no such action'\n", encoding="utf-8")
    done = process("simulate run --bot wrong.py --games 1 --seed 12345")
    assert done.returncode == 1 and b"12345" in done.stderr


if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        with fresh_home():
            PARTS[name]()
        print(f"ok: {name}")
