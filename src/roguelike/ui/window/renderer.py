"""Draws a frame's layers with tcod, in a window or with no display."""

from collections import OrderedDict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
import tcod.sdl.render
from numpy.typing import NDArray
from tcod.cffi import ffi, lib
from tcod.render import SDLConsoleRender, SDLTilesetAtlas
from tcod.sdl.render import BlendMode, ScaleMode, Texture, TextureAccess

from roguelike.ui.window.geometry import Box, Point
from roguelike.ui.window.layers import Blend, Fill, Group, Layer, Part
from roguelike.ui.window.tilesets.tiles import Tiles

_MOST_PIXELS = 8_000_000
"""Of textures kept from earlier frames, at four bytes each."""
_BLENDS: dict[Blend, int] = {
    "over": BlendMode.BLEND,
    "opaque": BlendMode.NONE,
    "light": lib.SDL_BLENDMODE_MUL,
    "shade": BlendMode.MOD,
}


@dataclass(slots=True)
class _Kept:
    texture: Texture
    source: object
    """What drew it. Holding a group's layers keeps their `id` from being used again."""
    style: object = None
    """How it was last copied, which SDL remembers."""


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
                self._copy(self._blended(part), part, 255, False)
            else:
                self._copy(self._rendered(part), part, part.alpha, part.smooth)

    def _rendered(self, layer: Layer) -> _Kept:
        console, tiles = layer.console, layer.tiles
        key = tiles, console.width, console.height, layer.name or console.rgba.tobytes()
        if (kept := self._recall(key)) is None:
            if tiles not in self._atlases:
                self._atlases[tiles] = SDLTilesetAtlas(self._sdl, tiles.tileset)
            render = SDLConsoleRender(self._atlases[tiles])
            kept = self._keep(key, render.render(console), render if layer.name else None)
        elif isinstance(kept.source, SDLConsoleRender):
            kept.source.render(console)
        return kept

    def _blended(self, group: Group) -> _Kept:
        key = id(group.layers), group.size
        if (kept := self._recall(key)) is None:
            kept = self._keep(key, self._blank(group.size), group.layers)
            with self._sdl.set_render_target(kept.texture):
                self._compose(group.layers)
        return kept

    def _copy(self, kept: _Kept, part: Layer | Group, alpha: int, smooth: bool) -> None:
        texture, x, y, scale = kept.texture, part.x, part.y, part.scale
        left, top, right, bottom = 0, 0, texture.width, texture.height
        if part.clip is not None:
            # Only whole pixels of the source are taken, as SDL would stretch the rest unevenly.
            clip_x, clip_y, width, height = part.clip
            left, top = max(0, -((x - clip_x) // scale)), max(0, -((y - clip_y) // scale))
            right = min(right, (clip_x + width - x) // scale)
            bottom = min(bottom, (clip_y + height - y) // scale)
            if right <= left or bottom <= top:
                return
        source = left, top, right - left, bottom - top
        place = x + left * scale, y + top * scale, source[2] * scale, source[3] * scale
        if (style := (part.blend, smooth, part.tint, alpha)) != kept.style:
            texture.blend_mode = _BLENDS[part.blend]
            texture.scale_mode = ScaleMode.LINEAR if smooth else ScaleMode.NEAREST
            texture.color_mod, texture.alpha_mod, kept.style = part.tint, alpha, style
        self._sdl.copy(texture, source, place)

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
