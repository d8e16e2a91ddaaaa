"""Map files, read by the rules of whichever game they are for."""

import os
from collections.abc import Iterable
from functools import cache

from roguelike.grid.directions import Cell
from roguelike.grid.layout import Layout
from roguelike.maps.loading import report_on_file, report_on_text
from roguelike.maps.problems import Report
from roguelike.maps.rules import DEFAULT_ROOMS, Games, Holdable
from roguelike.modes.registry import GAME_NAMES, map_rules_of


@cache
def map_games() -> Games:
    """The games that take maps, the default one first."""
    games = [rules for name in GAME_NAMES if (rules := map_rules_of(name))]
    return {rules.name: rules for rules in sorted(games, key=lambda rules: not rules.is_default)}


def check_map(path: str | os.PathLike[str], mode: str | None = None) -> Report:
    """All that there is to say about a map file. `mode` is the game to play, if that is settled."""
    return report_on_file(path, map_games(), mode)


def check_text(text: str, file: str = "map") -> Report:
    return report_on_text(text, map_games(), file)


def load_map(path: str | os.PathLike[str], mode: str | None = None) -> Layout:
    """The map in a file, or a `MapError` with all its problems."""
    return check_map(path, mode).playable()


def generated_map(mode: str, seed: int, rooms: int = DEFAULT_ROOMS) -> Layout:
    """A random map for that game, loaded and checked as its file would be."""
    return check_text(map_games()[mode].generate(rooms, seed), "generated map").playable()


def winning_route(layout: Layout) -> list[Cell]:
    return map_games()[layout.mode].winning_route(layout)


def holdables_of(layout: Layout) -> Iterable[Holdable]:
    """All that this map's rooms could hold."""
    return map_games()[layout.mode].with_tables(layout.tables).holdables()
