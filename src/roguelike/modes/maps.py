"""Loads, checks and generates maps with the rules of the registered games."""

import os
from collections.abc import Iterable
from functools import cache

from roguelike.grid.directions import Cell
from roguelike.grid.layout import Layout
from roguelike.maps.loading import report_on_file, report_on_text
from roguelike.maps.problems import Report
from roguelike.maps.route import needs_in_words
from roguelike.maps.rules import DEFAULT_ROOMS, Games, Placeable
from roguelike.modes.registry import GAME_NAMES, map_rules_of


@cache
def map_games() -> Games:
    """The games that take maps, the default one first."""
    games = [rules for name in GAME_NAMES if (rules := map_rules_of(name))]
    return {rules.name: rules for rules in sorted(games, key=lambda rules: not rules.is_default)}


def check_map(path: str | os.PathLike[str], mode: str | None = None) -> Report:
    """Reads and checks a map file. If `mode` names a game, a map for another is an error."""
    return report_on_file(path, map_games(), mode)


def check_text(text: str, file: str = "map") -> Report:
    """Reads and checks a text map that is not in a file."""
    return report_on_text(text, map_games(), file)


def load_map(path: str | os.PathLike[str], mode: str | None = None) -> Layout:
    """Returns the map in a file. Raises a `MapError` with all its problems if it has errors."""
    return check_map(path, mode).playable()


def generated_map(mode: str, seed: int, rooms: int = DEFAULT_ROOMS) -> Layout:
    """A random map for that game, loaded and checked as its file would be."""
    return check_text(map_games()[mode].generate(rooms, seed), "generated map").playable()


def winning_route(layout: Layout) -> list[Cell]:
    return map_games()[layout.mode].winning_route(layout)


def needs_of(layout: Layout) -> list[str]:
    """For a preview of a playable map: a sentence on each item that its rooms need."""
    return needs_in_words(layout, map_games()[layout.mode])


def placeables_of(layout: Layout) -> Iterable[Placeable]:
    """Everything that this map's rooms could hold."""
    return map_games()[layout.mode].with_tables(layout.tables).placeables()
