import json
import os
import re
import select
import signal
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from tests.program import COMMAND, run

DEATH_TRAP = '@-1-!-B\n1 = monster "{}": dark elf x6\n'


def results(words):
    result = run([*(words.split() if isinstance(words, str) else words), "--json"])
    assert (result.status, result.err) == (0, "")
    return json.loads(result.out)


def on_map(tmp_path, text):
    path = tmp_path / "my.map"
    path.write_text(text, encoding="utf-8")
    return ["simulate", "keep", "--bot", "reckless", "--games", "8", "--map", path]


def test_without_a_hero_the_games_are_shared_among_all_of_them():
    found = results("simulate run --games 10")
    games = {name: hero["games"] for name, hero in found["heroes"].items()}
    assert games == {"knight": 4, "wizard": 3, "thief": 3}
    assert found["wins"] == sum(hero["wins"] for hero in found["heroes"].values())
    assert (found["games"], found["win_rate"]) == (10, found["wins"] / 10)
    assert found["interval"][0] < found["win_rate"] <= found["interval"][1]


def test_the_games_options_reach_every_game():
    small, large = (
        results(f"simulate run --games 3 --bot reckless --hero THIEF --size {size}")
        for size in ("small", "large")
    )
    assert list(small["heroes"]) == ["thief"]
    assert large["median_actions"] > 2 * small["median_actions"]


@pytest.mark.parametrize("mode", ["keep", "mansion"])
def test_results_do_not_depend_on_jobs(mode):
    words = f"simulate {mode} --games 6 --seed -3 --json"
    assert run(f"{words} --jobs 2") == run(words)


def test_the_mansion_reports_turns_and_each_character():
    words = "simulate mansion --games 4 --players agatha,felix"
    found = results(words)
    games = {name: each["games"] for name, each in found["characters"].items()}
    assert games == {"agatha": 4, "felix": 4}
    assert found["wins"] == found["endings"].get("haunt", 0)
    assert f"lasted {found['median_turns']:g} turns" in run(words).out


def test_the_deadliest_room_is_named_for_each_hero(tmp_path):
    found = results(on_map(tmp_path, DEATH_TRAP.format("the Pit")))
    pit = {"position": [1, 0], "kind": "monster", "name": "the Pit"}
    assert found["deaths"] == [pit | {"deaths": 8}]
    assert [hero["deaths"] for hero in found["heroes"].values()] == [[pit | {"deaths": 2}]] * 4


@pytest.mark.parametrize("name", ["[red]x[/]", "{0} :skull:", "Женя"])
def test_names_show_as_typed(tmp_path, name):
    out = run(on_map(tmp_path, f"title: {name}\n{DEATH_TRAP.format(name)}")).out
    assert out.count(name) == 2
    assert out.splitlines()[-1].removeprefix(name).split() == ["2,", "1", "8", *"2222"]


def test_games_that_could_not_be_won_are_reported(tmp_path):
    out = run(on_map(tmp_path, "L-@-K\n  |\n  .-.-L-!-B")).out
    assert "8 games counted as lost because no way on was left" in out


def test_the_report_says_how_many_riddles_the_bot_gets_right(tmp_path):
    words = on_map(tmp_path, "@-S-!-B\nS = secret: strength potion x4, health drink x4")
    assert results(words)["riddles"] == 0.25
    assert "It gets 25% of riddles right, as by guessing" in run(words).out
    assert "It gets 80% of riddles right." in run([*words, "--riddles", "80%"]).out
    none, every = (results([*words, "--riddles", share]) for share in (0, 100))
    assert (none["riddles"], every["riddles"]) == (0, 1)
    assert none["wins"] < every["wins"]
    assert "riddles" not in results("simulate run --games 1")


def with_bot(tmp_path, source, words):
    (tmp_path / "Bot.py").write_text(source, encoding="utf-8")
    return ["simulate", *words.split(), "--bot", tmp_path / "Bot.py"]


def test_the_manuals_bot_wins_some_games_with_any_number_of_jobs(tmp_path):
    page = (Path(__file__).parents[2] / "docs/balance.md").read_text("utf-8")
    (source,) = re.findall(r"^```python\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    found = results(with_bot(tmp_path, source, "keep --games 8"))
    assert found == results(with_bot(tmp_path, source, "keep --games 8 --jobs 2"))
    assert (found["bot"], found["riddles"]) == (str(tmp_path / "Bot.py"), None)
    assert found["wins"] > 0


def test_the_earliest_failure_is_reported_with_the_way_to_repeat_it(tmp_path):
    source = (
        "import time\n"
        "def choose(view, actions):\n"
        "    time.sleep(0.5 * (view.seed == 5))\n"
        "    return actions[0].id if view.seed < 5 else 'fly'\n"
    )
    result = run(with_bot(tmp_path, source, "run --jobs 2"))
    assert (result.status, result.out) == (1, "")
    assert "Bot.py:4: choose returned" in result.err
    assert result.err.endswith("add: --seed 5 --hero thief --games 1\n")


def test_a_bot_that_hangs_is_stopped_even_if_it_catches_everything(tmp_path):
    source = (
        "import time\n"
        "def choose(view, actions):\n"
        "    while True:\n"
        "        try: time.sleep(60)\n"
        "        except BaseException: pass\n"
    )
    result = run(with_bot(tmp_path, source, "mansion --timeout 1 --seed 3"))
    assert result.status == 1
    assert "Bot.py:4: still running after 1 second." in result.err
    assert "action 1 of seed 3" in result.err


def test_the_heat_map_differs_from_the_plain_preview(tmp_path):
    words = on_map(tmp_path, DEATH_TRAP.format("the Pit"))
    results([*words, "--png", tmp_path / "heat.png"])
    run(["preview", words[-1], "--png", tmp_path / "plain.png"])
    with Image.open(tmp_path / "heat.png") as heat, Image.open(tmp_path / "plain.png") as plain:
        assert heat.tobytes() != plain.tobytes()


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        *((f"keep --games {bad}", 2, "--games takes") for bad in ("0", "-5", "ten", "1.5", "1e99")),
        *((f"keep --jobs {bad}", 2, "--jobs takes") for bad in ("0", "-1", "61", "all")),
        ("keep --bot clever", 2, "clever"),
        ("keep --bot missing.py", 1, "missing.py: there is no such file"),
        ("keep --bot ..", 2, "mine.py"),
        ("keep --bot ../..", 1, "not a file"),
        ("keep --timeout 0", 2, "--timeout takes"),
        *((f"keep --riddles {bad}", 2, "from 0 to 100") for bad in ("-1", "101", "0.8", "all")),
        ("run --riddles 80", 2, "asks none"),
        ("run --bot resting", 2, "resting"),
        ("keep --hero knight --jobs 2", 2, "knight"),
        ("keep --size small", 2, "--size"),
        ("keep --seed x", 2, "seed"),
        (f"keep --seed {2**128 - 2}", 2, "seed"),
        ("mansion --players 7", 2, "2 to 6"),
        ("run --png out.png", 2, "--map"),
        ("keep --png no/such/folder.png", 1, "folder"),
        ("keep --map missing.map", 1, "missing.map"),
    ],
)
def test_bad_options_are_refused_before_any_game(words, status, cause):
    result = run(f"simulate {words}")
    assert (result.status, result.out) == (status, "")
    assert cause in result.err


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal and process groups")
def test_a_terminal_shows_progress_and_ctrl_c_stops_every_process_quietly():
    screen, terminal = os.openpty()
    with subprocess.Popen(
        [*COMMAND, "simulate", "run", "--games", "1000000", "--jobs", "2"],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env=os.environ | {"TERM": "xterm"},
        start_new_session=True,
    ) as process:
        shown = b""

        def read_until(text):
            nonlocal shown
            while text not in shown:
                assert select.select([screen], [], [], 60)[0], shown
                shown += os.read(screen, 4096)

        try:
            # An estimate of the time left means that the workers have begun to report.
            read_until(b"Playing")
            shown = b""
            while not any(f"{digit}:".encode() in shown for digit in range(10)):
                shown = b""
                read_until(b"Playing")
            os.killpg(process.pid, signal.SIGINT)
            read_until(b"Stopped.")
            # The workers share this pipe, so it closes only when they are gone too.
            assert process.communicate(timeout=60)[0] == b""
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
            os.close(screen)
            os.close(terminal)
    assert process.returncode == 130
    assert b"Traceback" not in shown
