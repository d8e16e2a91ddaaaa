"""Only the folder of a kind of play reads that kind's part of a view."""

import ast
from pathlib import Path

import pytest

import roguelike.ui.window
from roguelike import new_game
from roguelike.ui.window.kinds import screens_for

WINDOW = Path(roguelike.ui.window.__file__).parent
OWNERS = {"table": "mansion", "floor": "descent", "battle": "descent"}
NO_VIEWS = {"plan", "CHAMBER", "HOUSE_ROOM", "decor", "math"}
"""These have a `floor` of their own."""


def fields_read(source):
    return {
        node.attr
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Attribute)
        and node.attr in OWNERS
        and ast.unparse(node.value) not in NO_VIEWS
    }


def test_shared_code_never_asks_which_kind_of_play_a_view_is():
    found = {
        (path.relative_to(WINDOW).as_posix(), field)
        for path in WINDOW.rglob("*.py")
        for field in fields_read(path.read_text("utf-8"))
        if path.parent != WINDOW / OWNERS[field]
    }
    assert found == {("kinds.py", "table"), ("kinds.py", "floor")}


@pytest.mark.parametrize(
    ("source", "field"),
    [("if view.table: pass", "table"), ("self.before.battle", "battle"), ("view().floor", "floor")],
)
def test_a_field_is_noticed_whatever_the_view_is_called(source, field):
    assert fields_read(source) == {field}


@pytest.mark.parametrize(
    ("mode", "options", "kind"),
    [
        ("run", {"hero": "knight"}, "Dungeon"),
        ("keep", {"hero": "ranger"}, "Dungeon"),
        ("mansion", {"players": 2}, "Mansion"),
        ("descent", {"hero": "knight"}, "Descent"),
    ],
)
def test_a_game_is_played_and_replayed_on_the_screens_of_its_kind(mode, options, kind):
    play, replay = screens_for(new_game(mode, seed=1, **options).view())
    assert (play.__name__, replay.__name__) == (f"{kind}Play", f"{kind}Replay")
