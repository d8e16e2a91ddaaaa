"""From a request to its game, the daily request, and the form in which a request is saved."""

from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from roguelike.dice.rolls import Dice
from roguelike.game import Game, chosen_map, layout_of, new_game
from roguelike.modes.base.options import checked_seed
from roguelike.modes.base.request import Request
from roguelike.modes.registry import description_of, guide_of, map_rules_of
from roguelike.text.prose import printable


def checked(request: Request) -> Request:
    """The request with its map loaded. Raises the `GameError` that starting it would raise."""
    if request.map is not None and request.layout is None:
        request = replace(request, layout=chosen_map(request.map, request.mode))
    # Only the engine knows which options are valid, so a trial game is set up.
    trial = guide_of(request.mode).completed(replace(request, random_map=False))
    figure = game_of(trial).view().figure
    return request.with_options(hero=figure.kind) if request.hero else request


def game_of(request: Request) -> Game:
    """A new game as requested, with the engine's defaults for whatever is not given."""
    seed, layout = request.seed, request.layout or request.map
    if request.random_map and request.layout is None:
        # Imported here to keep the map parsers out of the game's start.
        from roguelike.modes.maps import generated_map

        seed = checked_seed(seed)
        layout = generated_map(request.mode, seed)
    return new_game(request.mode, seed=seed, map=layout, **request.options)


def with_new_seed(request: Request) -> Request:
    """The request for Play again with a new seed, and a new map if it was a random one."""
    layout = None if request.random_map else request.layout
    return guide_of(request.mode).again(replace(request, seed=None, layout=layout))


def daily_seed(now: datetime | None = None) -> int:
    """The date in UTC as a number, such as 20310214, so that all the world has the same one."""
    return int((now or datetime.now(UTC)).astimezone(UTC).strftime("%Y%m%d"))


def daily_request(mode: str, now: datetime | None = None) -> Request:
    """The day's game: a new dungeon, with the same hero and size for everyone."""
    seed, maps = daily_seed(now), map_rules_of(mode)
    request = Request(mode, seed=seed, random_map=bool(maps and maps.random_map), daily=True)
    return guide_of(mode).daily(request, Dice(seed, "daily"))


def is_outdated(request: Request) -> bool:
    """Whether it asks for the daily game of a day that has ended while a menu was open."""
    return request.daily and request.seed != daily_seed()


def request_for_map(path: Path) -> Request:
    """A request for whichever game a map file is for. Raises `MapError` if it has mistakes."""
    from roguelike.modes.maps import load_map

    layout = load_map(path)
    return Request(layout.mode, map=path, layout=layout)


_Saved = dict[str, str | int | bool | tuple[str | int, ...] | None]


class _MapSource(msgspec.Struct):
    random_map: bool = False
    own_map: bool = False
    """Whether the map was given or generated, and so must be taken from the game."""
    map_file: str = ""
    """Only so that an author can have it read again. The map itself is saved with the game."""


def encode_request(request: Request) -> bytes:
    """The request as it is saved with its game, for Play again."""
    source = _MapSource(
        random_map=request.random_map,
        own_map=request.random_map or request.layout is not None,
        map_file=printable(str(request.map.absolute())) if request.map else "",
    )
    return msgspec.json.encode({**request.options, **msgspec.structs.asdict(source)})


def decode_request(part: bytes, game: Game, seed: int) -> Request:
    """How this game was asked for, with the seed and map that it got."""
    saved = msgspec.json.decode(part, type=_Saved)
    source = msgspec.convert(saved, _MapSource)
    return Request(
        game.mode,
        map=Path(source.map_file) if source.map_file else None,
        layout=layout_of(game) if source.own_map else None,
        random_map=source.random_map,
        seed=seed,
    ).with_options(
        **{each.name: saved.get(each.name) for each in description_of(game.mode).options}
    )
