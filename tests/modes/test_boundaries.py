"""Only a game's own folder knows that game. These rules hold for any game that is added."""

import ast
from pathlib import Path

import pytest

import roguelike
from roguelike.modes.registry import GAME_NAMES, description_of, map_rules_of, mode_named

SOURCE = Path(roguelike.__file__).parent


def files_outside(game):
    """All the source but that game's folder."""
    own = SOURCE / "modes" / game
    return [path for path in SOURCE.rglob("*.py") if not path.is_relative_to(own)]


def mentions(source, game):
    """The lines that spell the game's name as a string, or import from its folder."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Constant(value) if value == game:
                yield node.lineno
            case ast.ImportFrom(module, names) if module:
                if any(
                    f"{module}.{each.name}.".startswith(f"roguelike.modes.{game}.")
                    for each in names
                ):
                    yield node.lineno
            case ast.alias(name) if f"{name}.".startswith(f"roguelike.modes.{game}."):
                yield node.lineno


@pytest.mark.parametrize("game", GAME_NAMES)
def test_outside_its_folder_a_game_is_named_only_in_the_registry(game):
    sources = {path: path.read_text("utf-8") for path in files_outside(game)}
    found = [
        path.relative_to(SOURCE).as_posix()
        for path, source in sources.items()
        if game in source
        for _ in mentions(source, game)
    ]
    assert found == ["modes/registry.py"]


@pytest.mark.parametrize(
    "source",
    [
        'view.mode == "keep"',
        '{"keep": 1}',
        'match mode:\n case "keep": pass',
        "from roguelike.modes.keep.table import keep_rules",
        "from roguelike.modes import keep",
        "import roguelike.modes.keep",
    ],
)
def test_every_way_of_naming_a_game_is_noticed(source):
    assert list(mentions(source, "keep"))


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_part_of_a_game_goes_by_the_name_of_its_folder(game):
    assert description_of(game).name == mode_named(game).description.name == game
    assert (rules := map_rules_of(game)) is None or rules.name == game
