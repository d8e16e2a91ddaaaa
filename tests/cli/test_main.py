import json
import os
import signal
import subprocess
import sys

import pytest

from roguelike.storage.home import home_folder
from tests.program import ADA, COMMAND, RESUME_ADA, Copy, run

posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals and descriptors")


def characters():
    return json.loads(run("characters --json").out)


@pytest.mark.parametrize("words", ["--help", "play --help", "characters -h", "--version"])
def test_help_and_version_work_and_touch_no_saves(words):
    result = run(words)
    assert (result.status, result.err, list(home_folder().iterdir())) == (0, "", [])
    assert "roguelike" in result.out or "Three Doors" in result.out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("play", "mode"),
        ("play chess", "chess"),
        ("paly run", 'Did you mean "play"'),
        ("keep", 'Did you mean "play keep"'),
        ("play run --seed soon", "not a whole number"),
        ("play run --hero ranger", "knight"),
        ("play keep --hero knight", "ranger"),
        ("play run --name Ada --hero thief --size huge", "small"),
        ("play run --corner middle", "top-left"),
        ("play run --hero thief --name " + "x" * 21, "too long"),
        ("play run --hero thief --name \u200b", "looks empty"),
        ("play run --resume --name \u200b", "looks empty"),
        ("play run --hero thief --name a\x1b[2Jb", "control character"),
        ("play run --\x1b[2J", "unrecognized"),
        ("play keep --size small", "does not apply"),
        ("play run --bots 1", "does not apply"),
        ("play mansion --name Ada", "does not apply"),
        ("play mansion --players 0", "2"),
        ("play mansion --players 1", "2"),
        ("play mansion --players 7", "6"),
        ("play mansion --players four", "takes a number"),
        ("play mansion --players 2 --bots 3", "3"),
        ("play mansion --bots 7", "7"),
        ("play mansion --bots -1", "-1"),
        ("play mansion --players cleo,cleo", "leo"),
        ("play mansion --players cleo,nobody", "nobody"),
    ],
)
def test_bad_usage_exits_with_2_names_its_cause_and_saves_nothing(words, cause):
    result = run(f"--text {words}")
    assert (result.status, result.out, characters()) == (2, "", [])
    assert cause in result.err
    assert "\x1b" not in result.err


@pytest.mark.parametrize("words", ["play keep --map absent.map", "absent.map", "play run --resume"])
def test_a_missing_file_or_game_exits_with_1(words):
    result = run(f"{words} --text")
    assert (result.status, bool(result.err)) == (1, True)


def test_resuming_under_the_wrong_name_tells_whose_games_there_are():
    assert "Leave out --resume" in run(RESUME_ADA).err
    run(ADA)
    assert 'Try "Ada".' in run("play run --text --resume --name Adda").err


def test_listing_characters_tells_of_a_damaged_file_apart_from_its_json():
    run(ADA)
    (home_folder() / "games" / "a.game").write_bytes(b"junk" * 100)
    result = run("characters --json")
    assert (len(json.loads(result.out)), "is damaged" in result.err) == (1, True)


@pytest.mark.parametrize("seed", [-5, 0, 2**64 - 1, -(2**63)])
def test_negative_and_64_bit_seeds_are_played_and_resumed(seed):
    assert f"seed {seed}." in run(f"{ADA} --seed {seed}").out
    assert f"seed {seed}." in run(RESUME_ADA).out


def test_a_name_loads_its_character_but_cannot_change_its_hero():
    run(ADA)
    assert "Ada the knight" in run("play run --text --name ADA --size small --corner top-left").out
    result = run("play run --text --name ada --hero thief")
    assert (result.status, "taken by Ada the knight" in result.err) == (2, True)
    assert [(each["name"], each["hero"]) for each in characters()] == [("Ada", "knight")]


@pytest.mark.parametrize("name", ["[red]x", "{0}", "%s", "Женя", "ada", "O'Neil; --"])
def test_a_name_is_shown_as_typed(name):
    assert f"{name} the knight" in run([*ADA.split(), "--name", name]).out
    assert run("characters").out.startswith(f"{name} the knight")
    assert characters()[0]["name"] == name


def test_a_map_as_the_only_argument_is_played_and_outlives_its_file(tmp_path):
    file = tmp_path / "my map"
    file.write_text("title: Dropped\n@-!-B")
    assert "Dungeon Keep: Dropped" in run([file, "--text"], "thief", "e").out
    file.unlink()
    result = run(["play", "keep", "--text", "--resume", "--map", file], "status")
    assert (result.status, "boss key" in result.out) == (0, True)
    assert "Not using --map" in result.err


@pytest.mark.skipif(
    os.name != "nt" and not sys.prefix.isascii(),
    reason="in an ASCII locale, Python cannot load numpy from a path with accents",
)
@pytest.mark.parametrize(("encoding", "name"), [("", "Женя"), ("cp1252", "Zoë")])
def test_pipes_carry_utf_8_unless_another_encoding_is_named(encoding, name):
    legacy = {"PYTHONIOENCODING": encoding, "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    with Copy(ADA.replace("--name Ada", ""), LC_ALL="C", **legacy) as copy:
        result = copy.finish(f"{name}\n1\n".encode(encoding or "utf-8"))
    assert (result.status, characters()[0]["name"]) == (0, name)
    assert encoding or name in result.out


def test_a_name_that_the_outputs_encoding_lacks_is_spelled_out():
    with Copy(ADA.replace("Ada", "Женя"), PYTHONIOENCODING="cp1252") as copy:
        result = copy.finish(b"1\n")
    assert (result.status, "\\u0416" in result.out) == (0, True)


@posix
def test_ctrl_c_stops_without_a_traceback_and_the_game_is_saved():
    with Copy(ADA) as copy:
        copy.read()
        copy.send(1)
        copy.process.send_signal(signal.SIGINT)
        copy.process.wait()
        assert copy.finish().status == 130
    assert "after 1 action" in run(RESUME_ADA).out


def test_a_reader_that_leaves_is_no_error():
    with Copy(ADA) as copy:
        copy.read()
        copy.process.stdout.close()
        copy.process.stdin.write(b"1\n1\n")
        assert (copy.process.wait(), copy.process.stderr.read()) == (0, b"")


@posix
def test_closed_standard_streams_are_no_error():
    script = ["sh", "-c", 'exec "$@" <&- >&-', "sh", *COMMAND, *ADA.split()]
    result = subprocess.run(script, stderr=subprocess.PIPE, timeout=120)
    assert (result.returncode, result.stderr) == (0, b"")


def test_help_does_not_wait_for_the_engine():
    script = (
        "import sys; from roguelike.cli.main import main; main(['--help']);"
        "sys.exit(' '.join({'numpy', 'esper'} & set(sys.modules)) or 0)"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")


def test_text_mode_imports_nothing_of_the_window():
    script = (
        f"import sys; from roguelike.cli.main import main; main({ADA.split()});"
        "sys.exit(' '.join({'tcod', 'PIL', 'rich'} & set(sys.modules)) or 0)"
    )
    result = subprocess.run([sys.executable, "-c", script], input=b"1\n", capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.parametrize("words", [["play"], ["check"], ["replay"], ["generate", "--output"]])
def test_an_error_quotes_only_the_start_of_a_huge_argument(words):
    result = run([*words, "x " * 25_000])
    assert (result.status, result.out) == (2, "")
    assert "50000 characters" in result.err
    assert len(result.err) < 200
