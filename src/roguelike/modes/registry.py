"""The games, by name. Each is a folder beside this file, and the only place that knows its rules.

A part of a game is imported when it is first asked for, so that no game slows another's start.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, cast

from roguelike.modes.base.description import Description

if TYPE_CHECKING:
    from roguelike.bots.bot import Bots
    from roguelike.maps.rules import MapRules
    from roguelike.modes.base.guide import Guide
    from roguelike.modes.base.mode import Mode

GAME_NAMES = ("run", "keep", "mansion", "descent")
"""In the order of the menus."""


def description_of(name: str) -> Description:
    return cast(Description, _part(name, "description"))


def mode_named(name: str) -> "Mode":
    return cast("Mode", _part(name, "mode"))


def guide_of(name: str) -> "Guide":
    return cast("Guide", _part(name, "guide"))


def map_rules_of(name: str) -> "MapRules | None":
    return cast("MapRules", _part(name, "map_rules")) if takes_maps(name) else None


def bots_of(name: str) -> "Bots":
    """The game's own styles of play, which may be none."""
    return cast("Bots", _part(name, "bots")) if _has_part(name, "bots") else {}


def takes_maps(name: str) -> bool:
    return _has_part(name, "map_rules")


@cache
def options_of(name: str) -> tuple[str, ...]:
    """The keywords that `new_game` takes for this game, besides the seed."""
    own = tuple(option.name for option in description_of(name).options)
    return (*own, "map") if takes_maps(name) else own


def characters_game() -> str:
    """The game whose heroes the saved characters are."""
    return next(name for name in GAME_NAMES if description_of(name).saved_characters)


@cache
def _part(name: str, part: str) -> Any:
    """What one file of a game's folder supplies: `MODE` from `mode.py`, and so on."""
    if name not in GAME_NAMES:
        raise ValueError(f"there is no game called {name!r}")
    return getattr(import_module(f"roguelike.modes.{name}.{part}"), part.upper())


@cache
def _has_part(name: str, part: str) -> bool:
    return find_spec(f"roguelike.modes.{name}.{part}") is not None
