"""What is known so far of a game that a player wants to start."""

import secrets
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from roguelike.game import Game, new_game
from roguelike.maps.layout import Layout

_SEEDS = 1_000_000
"""Seeds that the game picks stay short enough to read out to a friend."""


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


def game_of(request: Request) -> Game:
    """A new game as requested, with the engine's defaults for whatever is not given."""
    seed, layout = request.seed, request.layout or request.map
    if request.random_map and request.layout is None:
        from roguelike.maps.generator import DEFAULT_ROOMS, generate_layout

        seed = secrets.randbelow(_SEEDS) if seed is None else seed
        layout = generate_layout(DEFAULT_ROOMS, seed)
    options: dict[str, Any] = {"map": layout}
    for option in ("name", "hero", "size", "corner", "players", "bots"):
        value = getattr(request, option)
        options[option] = list(value) if isinstance(value, tuple) else value
    given = {option: value for option, value in options.items() if value is not None}
    return new_game(request.mode, seed=seed, **given)


def with_new_seed(request: Request) -> Request:
    """The same players on other dice, and in another keep if it was a random one."""
    return replace(request, seed=None, layout=None if request.random_map else request.layout)


def daily_seed(now: datetime | None = None) -> int:
    """The date in UTC as a number, such as 20310214, so that all the world has the same one."""
    return int((now or datetime.now(UTC)).astimezone(UTC).strftime("%Y%m%d"))
