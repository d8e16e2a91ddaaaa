"""What is known so far of a game that a player wants to start."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from roguelike.game import Game, new_game
from roguelike.grid.layout import Layout
from roguelike.modes.base.options import checked_seed, chosen_map
from roguelike.modes.mansion.table import SEATS

GAME_OPTIONS = ("name", "hero", "size", "corner", "players", "bots")
"""The fields of a request that `new_game` takes as they are."""


@dataclass(frozen=True, slots=True)
class Request:
    """A game to start. `ui.questions` asks for whatever it lacks."""

    mode: str
    name: str | None = None
    """A saved character in Dungeon Run, and only what the hero is called in Dungeon Keep."""
    hero: str | None = None
    size: str | None = None
    corner: str | None = None
    players: int | tuple[str, ...] | None = None
    """The mansion's characters by seat, or their number, for the seed to choose them."""
    bots: int | tuple[int, ...] | None = None
    """The computer's seats, counted from 0, or their number, for the last ones."""
    map: Path | None = None
    layout: Layout | None = None
    """The map once it is loaded. Set it to `None` to have the file read again."""
    random_map: bool = False
    """Whether to play a keep that is generated from the seed."""
    seed: int | None = None
    resume: bool = False

    # The rest holds a menu's progress, and is no part of the game.
    pick_map: bool = False
    new_character: bool = False
    seats: int = 0
    """How many seats are being filled, until the players say that they are ready."""


def checked(request: Request) -> Request:
    """The request with its map loaded, or the `GameError` that starting it would raise."""
    if request.map is not None and request.layout is None:
        request = replace(request, layout=chosen_map(request.map, request.mode))
    # The engine is the one judge of options, so a game is set up on trial.
    trial = replace(request, random_map=False)
    if request.mode == "mansion" and (request.players is None or request.seats):
        trial = replace(trial, players=request.seats or SEATS[-1])
    figure = game_of(trial).view().figure
    return replace(request, hero=figure.kind if request.hero else None)


def game_of(request: Request) -> Game:
    """A new game as requested, with the engine's defaults for whatever is not given."""
    seed, layout = request.seed, request.layout or request.map
    if request.random_map and request.layout is None:
        from roguelike.maps.generator import DEFAULT_ROOMS, generate_layout

        seed = checked_seed(seed)
        layout = generate_layout(DEFAULT_ROOMS, seed)
    options: dict[str, Any] = {"map": layout}
    for option in GAME_OPTIONS:
        value = getattr(request, option)
        options[option] = list(value) if isinstance(value, tuple) else value
    return new_game(request.mode, seed=seed, **options)


def with_new_seed(request: Request) -> Request:
    """The same players on other dice, and in another keep if it was a random one."""
    return replace(request, seed=None, layout=None if request.random_map else request.layout)


def daily_seed(now: datetime | None = None) -> int:
    """The date in UTC as a number, such as 20310214, so that all the world has the same one."""
    return int((now or datetime.now(UTC)).astimezone(UTC).strftime("%Y%m%d"))


def request_for_map(path: Path) -> Request:
    """A request for whichever game a map file is for. Raises `MapError` if it has mistakes."""
    from roguelike.maps.loading import load_map

    layout = load_map(path)
    return Request(layout.mode, map=path, layout=layout)
