"""A request as a part of its saved game, so that Play again works after Continue."""

from dataclasses import replace
from pathlib import Path

import msgspec

from roguelike.game import Game, layout_of
from roguelike.prose import printable
from roguelike.ui.request import GAME_OPTIONS, Request

_AS_THEY_ARE = (*GAME_OPTIONS, "random_map")


class _MapSource(msgspec.Struct):
    own_map: bool = False
    """Whether the map was given or generated, and so must be taken from the game."""
    map_file: str = ""
    """Only so that an author can have it read again. The map itself is saved with the game."""


def encode_request(request: Request) -> bytes:
    source = _MapSource(
        own_map=request.random_map or request.layout is not None,
        map_file=printable(str(request.map.absolute())) if request.map else "",
    )
    options = {name: getattr(request, name) for name in _AS_THEY_ARE}
    return msgspec.json.encode(options | msgspec.structs.asdict(source))


def decode_request(part: bytes, game: Game, seed: int) -> Request:
    """How this game was asked for, with the seed and map that it got."""
    saved = msgspec.json.decode(part, type=dict[str, object])
    source = msgspec.convert(saved, _MapSource)
    return replace(
        msgspec.convert(saved | {"mode": game.mode}, Request),
        seed=seed,
        map=Path(source.map_file) if source.map_file else None,
        layout=layout_of(game) if source.own_map else None,
    )
