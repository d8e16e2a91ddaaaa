"""The windowed program has no console, so its failures must reach the player another way."""

import sys
import tempfile

import pytest
from entries.windowed import needs_console, watched

from roguelike.cli.main import main
from roguelike.storage.home import home_folder


@pytest.fixture
def boxes(monkeypatch):
    """The message boxes shown by a program that, like the windowed exe, has no streams."""
    monkeypatch.setattr(sys, "stdin", None)
    yield []
    if sys.stdin is not None:
        sys.stdin.close()


def crash():
    raise ZeroDivisionError("Женя")


def logged():
    return (home_folder() / "errors.log").read_text(encoding="utf-8")


def test_a_game_that_ends_well_shows_no_box_and_writes_no_log(boxes):
    assert watched(lambda: 0, boxes.append) == 0
    assert boxes == []
    assert list(home_folder().iterdir()) == []


def test_bad_input_is_shown_and_logged_without_a_traceback(boxes):
    assert watched(lambda: main(["play", "run", "--hero", "wombat"]), boxes.append) == 2
    (box,) = boxes
    assert "wombat" in box
    assert str(home_folder() / "errors.log") in box
    assert "wombat" in logged()
    assert "Traceback" not in logged()


def test_a_crash_is_named_in_the_box_and_traced_in_the_log(boxes):
    assert watched(crash, boxes.append) == 1
    assert "ZeroDivisionError: Женя" in boxes[0]
    assert "Traceback" not in boxes[0]
    assert "in crash" in logged()


def test_the_log_keeps_earlier_failures(boxes):
    watched(crash, boxes.append)
    watched(crash, boxes.append)
    assert logged().count("Traceback") == 2


def test_a_long_complaint_is_cut_in_the_box_and_whole_in_the_log(boxes):
    watched(lambda: print(*range(500), sep="\n") or 1, boxes.append)
    assert len(boxes[0].splitlines()) < 30
    assert "\n499\n" in logged()


def test_the_log_goes_elsewhere_if_the_data_folder_is_unusable(boxes, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("ROGUELIKE_HOME", str(tmp_path / "file" / "home"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    watched(crash, boxes.append)
    (log,) = tmp_path.glob("*.log")
    assert str(log) in boxes[0]


def test_the_box_appears_even_if_no_log_can_be_written(boxes, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("ROGUELIKE_HOME", str(tmp_path / "file"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "file"))
    watched(crash, boxes.append)
    assert "No log could be written" in boxes[0]


@pytest.mark.parametrize("words", [[], ["play", "keep"], [r"C:\Maps\cellar"], ["cellar.map"]])
def test_games_need_no_console(words):
    assert not needs_console(words)


@pytest.mark.parametrize("words", [["check", "a.map"], ["--version"], ["play", "run", "--text"]])
def test_what_would_print_to_nowhere_needs_a_console(words):
    assert needs_console(words)
