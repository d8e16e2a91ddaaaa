"""Keeps the textures of earlier frames, within a fixed amount of memory."""

from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass

from tcod.sdl.render import Texture


@dataclass(slots=True, eq=False)
class Kept:
    texture: Texture
    source: object = None
    """What drew it. Holding a group's layers keeps their `id` from being used again."""
    style: object = None
    """How it was last copied, which SDL remembers."""


class Textures:
    """Past so many pixels, it gives up those that have gone unused the longest."""

    def __init__(self, most_pixels: int) -> None:
        self._kept: OrderedDict[Hashable, Kept] = OrderedDict()
        self._free = most_pixels

    def get(self, key: Hashable) -> Kept | None:
        if (kept := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
        return kept

    def keep(self, key: Hashable, texture: Texture, source: object = None) -> Kept:
        self._kept[key] = kept = Kept(texture, source)
        self._free -= texture.width * texture.height
        while self._free < 0 and len(self._kept) > 1:
            self._give_up()
        return kept

    def spare(self, pixels: int) -> Texture | None:
        """The oldest texture, if it would have to make room for so many more pixels."""
        return self._give_up() if self._free < pixels and self._kept else None

    def _give_up(self) -> Texture:
        texture = self._kept.popitem(last=False)[1].texture
        self._free += texture.width * texture.height
        return texture
