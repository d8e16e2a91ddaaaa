"""A request as a part of its saved game, so that Play again works after Continue."""

from pathlib import Path

import msgspec

from roguelike.game import Game, layout_of
from roguelike.modes.base.request import Request
from roguelike.modes.registry import description_of
from roguelike.prose import printable

_Saved = dict[str, str | int | bool | tuple[str | int, ...] | None]


class _MapSource(msgspec.Struct):
    random_map: bool = False
    own_map: bool = False
    """Whether the map was given or generated, and so must be taken from the game."""
    map_file: str = ""
    """Only so that an author can have it read again. The map itself is saved with the game."""


def encode_request(request: Request) -> bytes:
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
