"""The options that describe a game, which `play` and `simulate` share."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from roguelike.errors import OptionError
from roguelike.prose import listed, quoted

MODES = ("run", "keep", "mansion")
_APPLIES_TO = {
    "seed": MODES,
    "map": MODES,
    "name": ("run", "keep"),
    "hero": ("run", "keep"),
    "size": ("run",),
    "corner": ("run",),
    "players": ("mansion",),
    "bots": ("mansion",),
}


def add_game_options(parser: ArgumentParser) -> None:
    """Adds the game, as `mode`, and its options. `game_options` reads them."""
    add = parser.add_argument
    add("mode", choices=MODES, type=str.lower, help="the game")
    add("--seed", metavar="N", help="any whole number; the same seed gives the same game")
    add("--map", metavar="FILE", type=Path, help="play on this map")
    add("--name", help="run: the saved character, created if --hero is given; keep: any name")
    add("--hero", help="run: knight, wizard or thief; keep: ranger, paladin, thief or sorcerer")
    add("--size", help="run: small, medium or large")
    add("--corner", help="run: top-left, top-right, bottom-left or bottom-right")
    add("--players", metavar="N", help="mansion: 2 to 6, or characters, as in agatha,felix")
    add("--bots", metavar="N", help="mansion: give the last N seats to the computer")


def game_options(arguments: Namespace) -> dict[str, Any]:
    """The options that were given, as keywords for `new_game`, which checks their values."""
    from roguelike.modes.base.options import parse_seed

    given = {key: value for key in _APPLIES_TO if (value := getattr(arguments, key)) is not None}
    for option in given:
        if arguments.mode not in _APPLIES_TO[option]:
            raise OptionError(
                f"--{option} does not apply to {arguments.mode}, "
                f"only to {listed(_APPLIES_TO[option])}."
            )
    for option, parse in (("seed", parse_seed), ("players", _players), ("bots", _bots)):
        if option in given:
            given[option] = parse(given[option])
    return given


def _players(text: str) -> int | tuple[str, ...]:
    try:
        return int(text)
    except ValueError:
        if "," not in text:
            raise OptionError(
                f"--players takes a number, or names with commas between them, not {quoted(text)}."
            ) from None
        return tuple(name.strip() for name in text.split(","))


def _bots(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise OptionError(f"--bots takes a number of seats, not {quoted(text)}.") from None
