"""Draws a frame's layers with tcod, in a window or with no display."""

from collections import OrderedDict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
import tcod.sdl.render
from numpy.typing import NDArray
from tcod.cffi import ffi, lib
from tcod.render import SDLConsoleRender, SDLTilesetAtlas
from tcod.sdl.render import BlendMode, ScaleMode, Texture, TextureAccess

from roguelike.ui.window.geometry import Box, Point
from roguelike.ui.window.layers import WHITE, Blend, Fill, Group, Layer, Part
from roguelike.ui.window.tilesets.tiles import Tiles

_MOST_PIXELS = 8_000_000
"""Of textures kept from earlier frames, at four bytes each."""
_BLENDS: dict[Blend, int] = {
    "over": BlendMode.BLEND,
    "opaque": BlendMode.NONE,
    "light": lib.SDL_BLENDMODE_MUL,
    "soft light": lib.SDL_BLENDMODE_MUL,
}


class _Kept(NamedTuple):
    texture: Texture
    source: object
    """What drew it. Holding a group's layers keeps their `id` from being used again."""


class Renderer:
    """Drawing a cell costs a hundred times as much as copying it, so consoles are drawn once."""

    def __init__(self, sdl: tcod.sdl.render.Renderer) -> None:
        self._sdl = sdl
        self._atlases: dict[Tiles, SDLTilesetAtlas] = {}
        self._kept: OrderedDict[Hashable, _Kept] = OrderedDict()
        self._pixels = 0

    def draw(self, frame: Sequence[Part], size: Point, place: Box | None = None) -> None:
        """Draws a frame of that size, stretched over `place` if that is another size."""
        if place is None or place == (0, 0, *size):
            self._compose(frame)
        else:
            if (kept := self._recall(size)) is None:
                kept = self._keep(size, self._blank(size), None)
            with self._sdl.set_render_target(kept.texture):
                self._compose(frame)
            self._compose(())
            self._sdl.copy(kept.texture, dest=place)
        while self._pixels > _MOST_PIXELS:
            texture = self._kept.popitem(last=False)[1].texture
            self._pixels -= texture.width * texture.height

    def picture(self, frame: Sequence[Part]) -> NDArray[np.uint8]:
        """Draws a frame, and reads it back as `[y, x, RGB]`."""
        self.draw(frame, self._sdl.output_size)
        return self._sdl.read_pixels(format="RGB")

    def forget(self) -> None:
        """Frees all textures: before SDL's renderer goes, or when it has lost them."""
        self._kept.clear()
        self._atlases.clear()
        self._pixels = 0

    def _compose(self, parts: Sequence[Part]) -> None:
        sdl = self._sdl
        sdl.draw_color = 0, 0, 0, 255
        sdl.clear()
        for part in parts:
            if isinstance(part, Fill):
                sdl.draw_blend_mode = BlendMode.NONE if part.alpha == 255 else BlendMode.BLEND
                sdl.draw_color = *part.colour, part.alpha
                sdl.fill_rect(part.box)
            elif isinstance(part, Group):
                self._copy(self._blended(part), part, "opaque", 255)
            else:
                self._copy(self._rendered(part), part, part.blend, part.alpha)

    def _rendered(self, layer: Layer) -> Texture:
        console, tiles = layer.console, layer.tiles
        key = tiles, console.width, console.height, layer.name or console.rgba.tobytes()
        if (kept := self._recall(key)) is None:
            if tiles not in self._atlases:
                self._atlases[tiles] = SDLTilesetAtlas(self._sdl, tiles.tileset)
            render = SDLConsoleRender(self._atlases[tiles])
            kept = self._keep(key, render.render(console), render if layer.name else None)
        elif isinstance(kept.source, SDLConsoleRender):
            kept.source.render(console)
        return kept.texture

    def _blended(self, group: Group) -> Texture:
        key = id(group.layers), group.size
        if (kept := self._recall(key)) is None:
            kept = self._keep(key, self._blank(group.size), group.layers)
            with self._sdl.set_render_target(kept.texture):
                self._compose(group.layers)
        return kept.texture

    def _copy(self, texture: Texture, part: Layer | Group, blend: Blend, alpha: int) -> None:
        scale, place = part.scale, part.box
        source = Box(0, 0, place.w // scale, place.h // scale)
        if part.clip is not None:
            # Only whole pixels of the source are taken, as SDL would stretch the rest unevenly.
            x, y, w, h = part.clip.moved(-part.x, -part.y)
            left, top = -(-x // scale), -(-y // scale)
            seen = source.overlap(Box(left, top, (x + w) // scale - left, (y + h) // scale - top))
            if seen is None:
                return
            source, place = seen, Box(*(side * scale for side in seen)).moved(part.x, part.y)
        texture.blend_mode = _BLENDS[blend]
        texture.scale_mode = ScaleMode.LINEAR if blend == "soft light" else ScaleMode.NEAREST
        if part.tint == WHITE and alpha == 255:
            self._sdl.copy(texture, source, place)
        else:
            texture.color_mod, texture.alpha_mod = part.tint, alpha
            self._sdl.copy(texture, source, place)
            texture.color_mod, texture.alpha_mod = WHITE, 255

    def _blank(self, size: Point) -> Texture:
        texture = self._sdl.new_texture(
            *size, format=lib.SDL_PIXELFORMAT_XRGB8888, access=TextureAccess.TARGET
        )
        texture.scale_mode = ScaleMode.NEAREST
        return texture

    def _recall(self, key: Hashable) -> _Kept | None:
        if (kept := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
        return kept

    def _keep(self, key: Hashable, texture: Texture, source: object) -> _Kept:
        self._kept[key] = kept = _Kept(texture, source)
        self._pixels += texture.width * texture.height
        return kept


@contextmanager
def offscreen(size: Point) -> Iterator[Renderer]:
    """A renderer that draws into memory with SDL's software renderer, and needs no display."""
    lib.SDL_SetLogPriorities(lib.SDL_LOG_PRIORITY_CRITICAL)
    surface = lib.SDL_CreateSurface(*size, lib.SDL_PIXELFORMAT_XRGB8888)
    if surface == ffi.NULL:
        raise MemoryError
    sdl = tcod.sdl.render.Renderer(lib.SDL_CreateSoftwareRenderer(surface))
    renderer = Renderer(sdl)
    try:
        yield renderer
    finally:
        renderer.forget()
        lib.SDL_DestroyRenderer(sdl.p)
        lib.SDL_DestroySurface(surface)
