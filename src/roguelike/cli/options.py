"""The options that describe a game, which `play` and `simulate` share."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from roguelike.errors import OptionError
from roguelike.modes.base.description import GameOption
from roguelike.modes.registry import GAME_NAMES, description_of, options_of
from roguelike.text.prose import listed


def add_game_options(parser: ArgumentParser) -> None:
    """Adds the game, as `mode`, and every game's options. `game_options` reads them."""
    add = parser.add_argument
    add("mode", choices=GAME_NAMES, type=str.lower, help="the game")
    add("--seed", metavar="N", help="any whole number; the same seed gives the same game")
    add("--map", metavar="FILE", type=Path, help="play on this map")
    for name, by_game in _flags().items():
        about = "; ".join(f"{game}: {option.about}" for game, option in by_game.items())
        add(f"--{name}", metavar=next(iter(by_game.values())).metavar, help=about)


def game_options(arguments: Namespace) -> dict[str, Any]:
    """The options that were given, as keywords for `new_game`, which checks their values."""
    # Imported here so that --help does not wait for numpy.
    from roguelike.modes.base.options import parse_seed

    names = ("map", *_flags())
    given = {name: value for name in names if (value := getattr(arguments, name)) is not None}
    for name in given:
        if name not in options_of(arguments.mode):
            takers = listed(game for game in GAME_NAMES if name in options_of(game))
            raise OptionError(f"--{name} does not apply to {arguments.mode}, only to {takers}.")
    if arguments.seed is not None:
        given["seed"] = parse_seed(arguments.seed)
    for option in description_of(arguments.mode).options:
        if option.name in given:
            given[option.name] = option.parse(given[option.name])
    return given


def _flags() -> dict[str, dict[str, GameOption]]:
    """Each option by its name, and then by the games that have it."""
    flags: dict[str, dict[str, GameOption]] = {}
    for game in GAME_NAMES:
        for option in description_of(game).options:
            if option.is_flag:
                flags.setdefault(option.name, {})[game] = option
    return flags
