"""A program written against release 1.0.0: every documented name, command and flag.

    python tests/released/released_program.py [PART...]

It relies on no wording and on no number from the rule tables, and it opens no window.
"""

import io
import json
import os
import re
import subprocess
import sys
import tempfile
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

import roguelike
import roguelike.errors
import roguelike.game
from roguelike import GameError, Message, new_game, restore
from roguelike.cli.main import main
from roguelike.view import Action, Outcome, View

HEROES = {"run": ("knight", "wizard", "thief"), "keep": ("ranger", "paladin", "thief", "sorcerer")}
SIZES = ("small", "medium", "large")
CORNERS = ("top-left", "top-right", "bottom-left", "bottom-right")
GUESTS = ("agatha", "basil", "cleo", "dmitri", "elsie", "felix")
WAYS = "(north|south|east|west)"
IDS = {
    "run": f"go {WAYS}|attack .+|flee|leave|stay",
    "keep": f"(go|avoid) {WAYS}|(attack|use) .+|flee|rest|search|traverse|answer [1-4]"
    "|show (map|health|items)",
    "mansion": f"go {WAYS}|roll|end turn",
}
MAPS = {
    "keep.map": "@-.-M-!\n  |\n  B\n",
    "run.map": "title: Short\nmode: run\n\n@-X\n|\n.\n",
    "mansion.map": "title: Manor\nmode: mansion\n\n#######\n#@....#\n#.....#\n#.....#\n#######\n",
    "risky.map": "  K-M   S\n    |   |\nL-@-.-L-T-M-!\n      |\n      M-B\n",
    "broken.map": "@-L-!-B\n",
}
ADA = "play run --text --name Ada --hero knight --size small --corner top-left --seed 7"
PARTS = {}


class Result(NamedTuple):
    out: str
    err: str

    @property
    def screens(self):
        """What is written before each prompt, and after the last."""
        return re.split(r"^> ", self.out, flags=re.MULTILINE)


class _Interrupted(io.RawIOBase):
    def readable(self):
        return True

    def readinto(self, buffer):
        raise KeyboardInterrupt


def part(function):
    PARTS[function.__name__] = function
    return function


@contextmanager
def fresh_home():
    """A folder that holds the sample maps, with no saves yet."""
    before = dict(os.environ)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["ROGUELIKE_HOME"] = str(Path(folder, "home"))
        os.environ.pop("PYTHONIOENCODING", None)
        for name, text in MAPS.items():
            Path(name).write_text(text, encoding="utf-8")
        try:
            yield
        finally:
            os.environ.clear()
            os.environ.update(before)


def command(line, *typed, status=0, keys=None):
    """Runs a command line with these lines piped in, and requires its exit status."""
    keys = keys or io.BytesIO("".join(f"{each}\n" for each in typed).encode())
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", newline="\n") for _ in range(2))
    stdin, sys.stdin = sys.stdin, io.TextIOWrapper(keys, "utf-8")
    try:
        with redirect_stdout(out), redirect_stderr(err):
            found = main(line.split())
    finally:
        sys.stdin = stdin
    result = Result(*(stream.detach().getvalue().decode() for stream in (out, err)))
    assert found == status, f"roguelike {line} {typed}: status {found}\n{result.out}{result.err}"
    assert not status or (result.out + result.err).strip(), f"roguelike {line} gave no cause"
    return result


def process(line, typed="", **environment):
    return subprocess.run(
        [sys.executable, "-m", "roguelike", *line.split()],
        input=typed.encode(),
        capture_output=True,
        env=os.environ | {"PYTHONPATH": str(Path(roguelike.__file__).parents[1])} | environment,
        timeout=120,
    )


def characters():
    return {each["name"]: each for each in json.loads(command("characters --json").out)}


def refused(call, *arguments, **options):
    try:
        call(*arguments, **options)
    except GameError as error:
        assert str(error)
    else:
        raise AssertionError(f"{call.__name__} took {arguments} {options}")


def first_choices(game):
    """Plays a game to its end by its first actions, and gives their ids."""
    ids = []
    while game.outcome is None:
        ids.append(game.actions()[0].id)
        game.act(ids[-1])
        assert len(ids) < 20_000, "taking the first action must come to an end"
    return ids


def require_fields(found, **types):
    for name, kind in types.items():
        assert isinstance(found[name], kind), f"{name} is {found[name]!r}"


def require_menu(screen, *entries, first=1):
    """Each entry is a word that the line of that number holds. More entries may follow."""
    lines = dict(re.findall(r"^(\d+)\. (.*)", screen, flags=re.MULTILINE))
    for number, word in enumerate(entries, first):
        assert re.search(word, lines.get(str(number), ""), re.I), f"{number}: {word}\n{screen}"


def require_entries(screen, *entries):
    """Each entry is a word that some numbered line holds."""
    for word in entries:
        assert re.search(rf"^\d+\. .*({word})", screen, re.I | re.M), f"{word}\n{screen}"


def require_same_opening(typed, line):
    """These answers from the home menu lead to the game that this command line starts."""
    with fresh_home():
        by_menu = command("--text", *typed).screens[len(typed)].strip()
    with fresh_home():
        by_flags = command(line).screens[0].strip()
    assert by_menu and by_flags.endswith(by_menu), f"{typed}:\n{by_menu}\n\n{line}:\n{by_flags}"


def require_view(mode, view):
    assert isinstance(view, View) and isinstance(view.player, str) and view.seed == 7
    assert all(name == name.lower() and isinstance(n, int) for name, n in view.stats.items())
    assert mode == "mansion" or "health" in view.stats
    assert all(isinstance(item, str) for item in view.items)
    assert all(monster == monster.lower() for monster in view.monsters)
    assert view.forecast is None or (view.monsters and 0 <= view.forecast <= 1)
    if view.map is None:
        assert mode == "keep"
    else:
        x, y = view.position
        assert 0 <= x < view.map.width and 0 <= y < view.map.height
        assert view.map.sight((x, y)) in (2, 3) and view.map.sight((0, 0)) in (0, 1, 2, 3)


@part
def the_public_names_import():
    assert {"new_game", "restore", "GameError"} <= set(roguelike.__all__)
    assert roguelike.errors.GameError is GameError and issubclass(GameError, Exception)
    assert issubclass(roguelike.errors.OptionError, GameError)
    assert isinstance(roguelike.game.restore(new_game("run").snapshot()), roguelike.game.Game)


@part
def every_game_plays_to_its_end_in_python():
    for mode in IDS:
        game, twin = new_game(mode, seed=7), new_game(mode, seed=7)
        for action_id in first_choices(twin):
            assert game.outcome is None
            require_view(mode, game.view())
            for action in game.actions():
                assert isinstance(action, Action) and re.fullmatch(IDS[mode], action.id), action
                assert action.label and (action.chance is None or 0 <= action.chance <= 1)
            for message in game.act(action_id):
                assert isinstance(message, Message)
                assert all(isinstance(s, str) for s in (message.kind, message.who, message.text))
                for die in message.dice:
                    assert isinstance(die.who, str) and isinstance(die.stat, str)
                    assert die.total == sum(die.faces)
        outcome = game.outcome
        assert isinstance(outcome, Outcome) and isinstance(outcome.treasure, int)
        assert all(isinstance(name, str) for name in outcome.winners)
        assert not game.actions()
        assert outcome == twin.outcome == restore(game.snapshot()).outcome
        refused(game.act, "go north")
    assert not Path(os.environ["ROGUELIKE_HOME"]).exists()


@part
def every_option_starts_a_game():
    def same(mode, **defaults):
        plain, spelled = new_game(mode, seed=7), new_game(mode, seed=7, **defaults)
        assert plain.view() == spelled.view() and first_choices(plain) == first_choices(spelled)

    same("run", hero="knight", size="small", corner="top-left", name="Knight")
    same("keep", hero="ranger", name="Ranger")
    same("mansion", players=4, bots=0)
    for mode, heroes in HEROES.items():
        for hero in heroes:
            assert new_game(mode, hero=hero).view().player == hero.title()
        assert new_game(mode, name="Åsa").view().player == "Åsa"
    small, medium, large = (new_game("run", size=size).view().map.width for size in SIZES)
    assert small < medium < large
    for corner in CORNERS:
        view = new_game("run", corner=corner).view()
        right, bottom = view.map.width - 1, view.map.height - 1
        assert view.position == (right * ("right" in corner), bottom * ("bottom" in corner))
    for players in range(2, 7):
        assert new_game("mansion", players=players).actions()
    for guest, other in zip(GUESTS, reversed(GUESTS), strict=True):
        assert new_game("mansion", players=[guest, other]).view().player == guest.title()
    people = first_choices(new_game("mansion", seed=7, players=3))
    for bots in (2, [0, 2]):
        assert first_choices(new_game("mansion", seed=7, players=3, bots=bots)) == people
    for mode in IDS:
        for path in (f"{mode}.map", Path(f"{mode}.map")):
            assert new_game(mode, map=path).view().position == (0, 0)
    assert new_game("keep").view().map is None
    for seed in (0, -5, 2**127 - 1, -(2**127) + 1):
        assert new_game("run", seed=seed).view().seed == seed
    chosen = new_game("run", seed=None).view()
    assert new_game("run", seed=chosen.seed).view() == chosen


@part
def bad_input_raises_game_error():
    refused(new_game, "no such game")
    refused(new_game, "run", seed=2**200)
    refused(new_game, "run", hero="no such hero")
    refused(new_game, "run", size="no such size")
    refused(new_game, "run", corner="middle")
    refused(new_game, "keep", players=3)
    refused(new_game, "mansion", players=1)
    refused(new_game, "mansion", players=2, bots=3)
    refused(new_game, "keep", map="missing.map")
    refused(new_game, "keep", map="broken.map")
    game = new_game("run", seed=7)
    before = game.snapshot()
    refused(game.act, "no such action")
    assert game.snapshot() == before
    refused(restore, b"no snapshot")
    refused(restore, before[:-10])


@part
def every_command_has_help_and_exit_statuses():
    for name in ("", "play", "characters", "check", "preview", "generate", "simulate"):
        assert command(f"{name} --help").out
        command(f"{name} --no-such-flag", status=2)
    assert re.search(r"\d+\.\d+\.\d+", command("--version").out)
    for line in (
        "play chess",
        "play keep --size small",
        "play run --players 3",
        "play run --seed x",
    ):
        command(f"{line} --text", status=2)
    for line in ("missing.map", "broken.map", "play keep --hero ranger --map broken.map"):
        command(f"{line} --text", status=1)
    for mode in IDS:
        command(f"play {mode} --resume --text", status=1)
    command("--text", keys=io.BufferedReader(_Interrupted()), status=130)
    os.environ["ROGUELIKE_HOME"] = str(Path("keep.map", "home").absolute())
    command(ADA, status=1)


@part
def text_mode_plays_the_same_game_as_python():
    games = {
        "run": (ADA, {"hero": "knight", "size": "small", "corner": "top-left"}),
        "keep": ("play keep --text --name Bo --hero thief --seed 7", {"hero": "thief"}),
        "mansion": (
            "play mansion --text --players agatha,felix --seed 7",
            {"players": ["agatha", "felix"]},
        ),
    }
    for mode, (line, options) in games.items():
        game = new_game(mode, seed=7, **options)
        *ids, last = first_choices(game)
        assert len(command(line, *ids).screens) == len(ids) + 2
        assert len(command(f"play {mode} --text --resume", last, "1").screens) == 2
        command(f"play {mode} --text --resume", status=1)
        assert len(command(line, *["1"] * (len(ids) + 5)).screens) == len(ids) + 2
        if mode == "run":
            ada, haul = characters()["Ada"], game.outcome.treasure
            assert (ada["treasure"], ada["adventures"], ada["unfinished"]) == (2 * haul, 2, 0)
            assert ada["best"] == (haul if game.outcome.winners else 0)
    assert len(command("play mansion --text --players 2 --bots 2 --seed 7").screens) == 1


@part
def play_takes_every_flag():
    assert characters() == {}
    assert len(command(ADA).screens) == 2
    fields = {"name": "Ada", "hero": "knight", "treasure": 0, "adventures": 0, "best": 0}
    assert characters()["Ada"].items() >= (fields | {"unfinished": 1}).items()
    assert "Ada" in command("characters").out
    command("play run --text --name Ada --size large --corner bottom-right --seed -7")
    assert characters()["Ada"]["unfinished"] == 2
    assert "Ada" in command("play run --text --resume --name Ada").out
    command("play run --text --resume --name Nobody", status=1)
    assert "--seed" in command("play run --text --resume --seed 3").err
    played = command("play run --text --name Ada --map run.map --size large", "e", "leave")
    assert "--size" in played.err and characters()["Ada"]["adventures"] == 1
    assert "Bo" in command("play keep --text --hero ranger --name Bo --map keep.map").out
    assert "Bo" in command("play keep --text --resume --name Bo").out
    assert list(characters()) == ["Ada"]
    command("play mansion --text --players 4 --bots 3 --map mansion.map", "roll")
    command("play mansion --text --resume")
    require_menu(command("keep.map --text").out, *HEROES["keep"])
    require_menu(command("play keep --text").out, *HEROES["keep"])
    require_menu(command("mansion.map --text").out, *"23456", first=2)


@part
def text_mode_knows_its_words():
    line = "play run --text --name Ada --hero knight --map run.map --seed 7"
    words = ("help", "?", "look", "status", "map", "map all", "explain", "explain 1")
    words += ("explain attack", "log", "log all", "LOOK")
    result = command(line, "zzz", *words, "n", "w", "E", "Stay", "w", "go east", "leave")
    _, hint, *answers = result.screens
    assert len(answers) == len(words) + 7 and "\x1b" not in result.out
    for word, answer in zip(words, answers, strict=False):
        assert answer.strip() and answer.lower() != hint.replace("zzz", word).lower(), word
    assert characters()["Ada"]["adventures"] == 1
    for count, word in enumerate(("back", "quit"), 1):
        assert len(command(line, word, "e", "leave").screens) == 2
        assert characters()["Ada"]["unfinished"] == count
    with fresh_home():
        short = command(line, "s").out
    with fresh_home():
        assert command(line, "go south").out == short
    with fresh_home():
        screens = command("--text", "1", "help", "1", "help", "back", "back", "quit", "1").screens
        assert len(screens) == 8 and screens[5] == screens[1] and not characters()


@part
def piped_menus_keep_their_entries():
    games = ("Dungeon Run", "Dungeon Keep", "Mansion")
    others = ("saved", "character", "score|record", "daily", "seed", "map", "quit")
    home, _ = command("--text", "quit", "1").screens
    require_entries(home, *games, *others)
    keeps = ("Dragon's Keep", "First Steps", "Broken Mine", "Miser's", "Riddler's", "Sunken City")
    _, maps, heroes, _ = command("--text", "2", "First Steps").screens
    require_entries(maps, *keeps, "random")
    require_menu(heroes, *HEROES["keep"])
    maps = command("--text", "map").screens[1]
    require_entries(maps, *keeps[:2], "Greywater", "Smugglers", *keeps[2:], "file")
    require_menu(command("--text", "map", "file", "keep.map").screens[3], *HEROES["keep"])
    require_menu(command("--text", "seed", "7").screens[2], *games)

    command("--text", "1", "2", "Åsa", "1", "1")
    assert characters()["Åsa"].items() >= {"hero": "wizard", "unfinished": 1}.items()
    home, who, _ = command("--text", "1").screens
    require_entries(home, *games, "continue", *others)
    require_menu(who, "new", "Åsa")
    assert "Åsa" in command("--text", "continue").screens[1]
    assert "Åsa" in command("--text", "saved", "1", "1").screens[3]
    for sure, left in (("1", 1), ("2", 0)):
        command("--text", "saved", "1", "2", sure)
        assert characters()["Åsa"]["unfinished"] == left
    require_menu(command("--text", "characters", "2", "1").screens[3], *SIZES)
    for sure, left in (("1", 1), ("2", 0)):
        command("--text", "characters", "2", "2", sure)
        assert len(characters()) == left
    ending = command("--text", "map", "file", "run.map", "1", "Ada", "e", "leave").screens[7]
    require_menu(ending, "done", "new seed", "same seed")


@part
def piped_answers_start_the_same_game_as_flags():
    for number, corner in enumerate(CORNERS):
        hero, size = HEROES["run"][number % 3], SIZES[(number + 1) % 3]
        require_same_opening(
            ("seed", 7, 1, number % 3 + 1, "Ada", (number + 1) % 3 + 1, number + 1),
            f"play run --text --seed 7 --name Ada --hero {hero} --size {size} --corner {corner}",
        )
    for number, hero in enumerate(HEROES["keep"], 1):
        require_same_opening(("seed", 7, 2, number), f"play keep --text --seed 7 --hero {hero}")
    require_menu(command("play mansion --text", "2").screens[1], *GUESTS)
    mansion = "play mansion --text --seed 7 --players"
    require_same_opening(("seed", 7, 3, 2, 6, 1, 1), f"{mansion} felix,agatha")
    require_same_opening(("seed", 7, 3, 3, 2, 2, 2, 4, 1), f"{mansion} basil,cleo,dmitri --bots 1")


@part
def the_module_runs_as_a_process():
    line = "play keep --text --hero ranger --name Åsa --seed 7"
    done = process(line, "status\n")
    assert done.returncode == 0 and "Åsa" in done.stdout.decode("utf-8")
    assert b"\n> " in done.stdout and b"\x1b" not in done.stdout
    done = process("play keep --text --resume", PYTHONIOENCODING="cp1252", NO_COLOR="1")
    assert done.returncode == 0 and "Åsa".encode("cp1252") in done.stdout
    assert process("--no-such-flag").returncode == 2


@part
def maps_are_checked_previewed_and_generated():
    assert "keep.map" in command("check keep.map run.map mansion.map risky.map").out
    command("check missing.map", status=1)
    listing = command("check keep.map risky.map broken.map --json", status=1).out
    fine, risky, broken = json.loads(listing)
    expected = {"file": "keep.map", "ok": True, "mode": "keep", "title": "", "problems": []}
    expected |= {"width": 4, "height": 2, "doors": 4}
    assert fine.items() >= expected.items()
    assert fine["rooms"] == {"empty": 2, "monster": 1, "boss": 1, "boss key": 1}
    for report, ok, severity in ((risky, True, "warning"), (broken, False, "error")):
        problem = report["problems"][0]
        assert report["ok"] is ok and problem["severity"] == severity
        assert problem.keys() >= {"line", "column", "message", "suggestion"}
    assert (risky["problems"][0]["line"], risky["problems"][0]["column"]) == (3, 1)

    assert "@-.-M-!" in command("preview keep.map").out
    command("preview keep.map --png preview.png")
    assert Path("preview.png").read_bytes().startswith(b"\x89PNG")

    printed = command("generate --rooms 12 --seed 7").out
    for _ in range(2):
        command("generate --rooms 12 --seed 7 --output random.map")
    assert Path("random.map").read_text(encoding="utf-8") == printed
    command("generate --seed 8 --output random.map", status=1)
    assert Path("random.map").read_text(encoding="utf-8") == printed
    command("generate --seed 8 --output random.map --force")
    (report,) = json.loads(command("check random.map --json").out)
    assert report["ok"] and sum(report["rooms"].values()) == 30
    assert command("generate").out
    command("generate --rooms 11", status=2)


@part
def simulate_reports_every_field():
    def simulated(line):
        return json.loads(command(f"simulate {line} --json").out)

    def require_wins(figures):
        require_fields(figures, games=int, wins=int, win_rate=int | float, interval=list)
        low, high = figures["interval"]
        assert abs(figures["win_rate"] - figures["wins"] / figures["games"]) < 1e-3
        assert 0 <= low < high <= 1

    for mode in IDS:
        for bot in ("careful", "reckless", "random", *["resting"] * (mode == "keep")):
            figures = simulated(f"{mode} --map {mode}.map --bot {bot} --games 4 --seed 5")
            expected = {"mode": mode, "bot": bot, "seed": 5, "games": 4, "confidence": 0.95}
            assert figures.items() >= expected.items() and sum(figures["endings"].values()) == 4
            require_wins(figures)
            require_fields(figures, map=str, median_actions=int | float, deaths=list)
            for room in figures["deaths"]:
                require_fields(room, position=list, kind=str, name=str, deaths=int)
            players = figures["characters" if mode == "mansion" else "heroes"]
            assert players and players.keys() >= set(HEROES.get(mode, ()))
            for each in players.values():
                require_wins(each)
    line = "run --hero wizard --size medium --corner top-right --name Ada --games 4"
    figures = simulated(line)
    assert (figures["bot"], figures["seed"], figures["map"]) == ("careful", 0, None)
    assert list(figures["heroes"]) == ["wizard"] and figures["mean_treasure"] >= 0
    assert json.loads(process(f"simulate {line} --json --jobs 2").stdout) == figures
    assert simulated("run --map run.map --bot random")["games"] == 400
    figures = simulated("mansion --players agatha,felix --bots 2 --games 1")
    assert set(figures["characters"]) == {"agatha", "felix"} and figures["median_turns"] > 0
    assert command("simulate keep --map keep.map --games 4 --png deaths.png").out
    assert Path("deaths.png").read_bytes().startswith(b"\x89PNG")
    command("simulate keep --bot nonsense", status=2)
    assert not Path(os.environ["ROGUELIKE_HOME"], "saves.db").exists()


if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        with fresh_home():
            PARTS[name]()
        print(f"ok: {name}")
