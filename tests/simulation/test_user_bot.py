import sys

import pytest

from roguelike.errors import GameError
from roguelike.simulation.series import Series
from roguelike.simulation.user_bot import BotFile
from tests.bots.dungeons import layout

FIRST = "def choose(view, actions):\n    return actions[0].id\n"


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def series(source, mode="keep", name="bot.py", encoding="utf-8"):
    with open(name, "w", encoding=encoding, newline="") as file:  # noqa: PTH123
        file.write(source)
    options = {"map": layout("@-!-B")} if mode == "keep" else {}
    return Series(mode, BotFile.read(name), 7, options)


def failure(source, **how):
    with pytest.raises(GameError) as caught:
        series(source, **how).play(0)
    return str(caught.value)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("return 1 / 0", "ZeroDivisionError: division by zero"),
        ("raise SystemExit(0)", "SystemExit: 0"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
        ("raise EOFError('\\x1b[2J')", "EOFError: \\x1b[2J"),
        ("return (lambda f: f(f))(lambda f: f(f))", "RecursionError"),
        ("return __import__('json').loads('')", "JSONDecodeError"),
        ("return 'fly'", 'choose returned "fly", which is not possible now. It could choose "'),
        ("return actions[0]", "must return the action's .id"),
        ("return 0", 'choose returned the int "0", not an id'),
        ("return [actions[0].id]", "choose returned the list"),
        ("pass", "choose returned None"),
    ],
)
def test_a_fault_is_told_with_its_line_and_the_seed(line, said):
    source = (
        "def choose(view, actions):\n"
        "    if view.position == (0, 0):\n"
        "        return 'go east'\n"
        f"    {line}\n"
    )
    first, quotation, last = failure(source).splitlines()
    assert first.startswith("bot.py:4: ")
    assert said in first
    assert quotation == f"    {line}"
    assert last.startswith("That was at action 2 of seed 7.")


def test_an_illegal_id_is_traced_to_the_return_that_gave_it():
    source = "def choose(view, actions):\n    if view:\n        return 'fly'\n    return 'rest'\n"
    assert failure(source).startswith("bot.py:3: ")


@pytest.mark.parametrize(
    ("source", "start"),
    [
        ("x = 1\ndef choose(:\n", "bot.py:2: SyntaxError"),
        ("x = 1\n  y = 2\n", "bot.py:2: IndentationError"),
        ("x = 1\nimport no_such_module\n", "bot.py:2: ModuleNotFoundError"),
        ("import sys\nsys.exit()\n", "bot.py:2: SystemExit"),
        ("", "bot.py must define a function choose(view, actions)."),
        ("choose = 3", "bot.py must define a function choose(view, actions)."),
        ("\ndef choose(view):\n    pass", "bot.py:2: TypeError"),
        ("\ndef choose(view, actions):\n    yield 'rest'", "bot.py:2: choose returned the gen"),
    ],
)
def test_a_file_that_is_no_bot_is_refused(source, start):
    assert failure(source).startswith(start)


def test_a_file_is_read_as_python_reads_it():
    plain = series(FIRST).play(0)
    assert series(f"# é\n{FIRST}".replace("\n", "\r\n"), encoding="utf-8-sig").play(0) == plain
    assert series(f"# coding: cp1252\n# é\n{FIRST}", encoding="cp1252").play(0) == plain
    assert "UTF-8" in failure(FIRST, encoding="utf-16")


@pytest.mark.parametrize("mode", ["run", "keep", "mansion"])
def test_each_game_gets_a_fresh_bot_with_fresh_modules(mode, tmp_path):
    (tmp_path / "memory.py").write_text("seeds = set()")
    played = series(
        "from __future__ import annotations\n"
        "import dataclasses, memory\n"
        "@dataclasses.dataclass\n"
        "class Notes:\n"
        "    seeds: set\n"
        "notes = Notes(set())\n"
        "def choose(view, actions):\n"
        "    for seeds in notes.seeds, memory.seeds:\n"
        "        seeds.add(view.seed)\n"
        "        assert len(seeds) == 1\n"
        "    return actions.pop(0).id\n"
        "if __name__ == '__main__':\n"
        "    raise SystemExit\n",
        mode,
    )
    path = list(sys.path)
    assert not {played.play(number).ending for number in range(2)} & {"stuck", "unfinished"}
    assert sys.path == path


def test_a_fault_in_a_module_beside_the_bot_names_that_module(tmp_path):
    (tmp_path / "plans.py").write_text("def choose(view, actions):\n    return {}['way']")
    assert "plans.py:2: KeyError: 'way'" in failure("from plans import choose")


def test_a_bot_that_tosses_coins_plays_a_seed_alike_every_time():
    source = "import random\ndef choose(view, actions):\n    return random.choice(actions).id"
    played = series(source, "run", name="random.py")
    assert played.play(0) == played.play(0)


def test_what_a_bot_prints_goes_to_standard_error_with_its_line_and_the_seed(capsys):
    series(f"\nprint('Женя', 1)\n{FIRST}").play(1)
    assert capsys.readouterr() == ("", "bot.py:2: seed 8: Женя 1\n")


def test_a_game_without_end_is_lost_and_tells_where_the_bot_was():
    result = series("def choose(view, actions):\n    return 'show health'").play(0)
    assert (result.ending, result.won) == ("unfinished", False)
    assert result.warning.startswith("bot.py:2: the game did not end")
    assert "seed 7" in result.warning
