"""Draws a frame's layers with tcod, in a window or with no display.

Each console is drawn to a texture once, and copied from then on. The textures are kept in caches
of a fixed size, which evict the least recently used.
"""

from collections import OrderedDict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import tcod.sdl.render
from numpy.typing import NDArray
from tcod.cffi import ffi, lib
from tcod.render import SDLConsoleRender, SDLTilesetAtlas
from tcod.sdl.render import BlendMode, ScaleMode, Texture, TextureAccess

from roguelike.ui.window.toolkit.geometry import Box, Point
from roguelike.ui.window.toolkit.layers import (
    WHITE,
    Blend,
    Colour,
    Group,
    Layer,
    Part,
    Tiles,
    square_tiles,
)

_LARGE = 18_000
"""In pixels. Large textures are kept apart from small ones, so neither crowds out the other."""
_SMALL_PIXELS, _LARGE_PIXELS = 2_000_000, 3_500_000
_GROUP_PIXELS, _GROUP_KINDS = 500_000, 8
"""Large groups have a cache for each size: its capacity, and how many such caches there are."""
_BLENDS: dict[Blend, int] = {
    "over": BlendMode.BLEND,
    "opaque": BlendMode.NONE,
    "light": lib.SDL_BLENDMODE_MUL,
    "shade": BlendMode.MOD,
}


@dataclass(slots=True, eq=False)
class CachedTexture:
    texture: Texture
    source: object = None
    """What drew it. Holding a group's layers keeps their `id` from being used again."""
    style: object = None
    """How it was last copied, which SDL remembers."""


class TextureCache:
    """Holds textures up to a total of pixels, and evicts the least recently used."""

    def __init__(self, most_pixels: int) -> None:
        self._cached: OrderedDict[Hashable, CachedTexture] = OrderedDict()
        self._free = most_pixels

    def get(self, key: Hashable) -> CachedTexture | None:
        if (cached := self._cached.get(key)) is not None:
            self._cached.move_to_end(key)
        return cached

    def add(self, key: Hashable, texture: Texture, source: object = None) -> CachedTexture:
        self._cached[key] = cached = CachedTexture(texture, source)
        self._free -= texture.width * texture.height
        while self._free < 0 and len(self._cached) > 1:
            self._evict()
        return cached

    def spare(self, pixels: int) -> Texture | None:
        """The oldest texture, if it would have to make room for so many more pixels."""
        return self._evict() if self._free < pixels and self._cached else None

    def _evict(self) -> Texture:
        texture = self._cached.popitem(last=False)[1].texture
        self._free += texture.width * texture.height
        return texture


class _Copy(NamedTuple):
    """How a part is put on the screen, in SDL's terms."""

    style: tuple[Blend, bool, Colour, int]
    source: Any
    place: Any


class Renderer:
    """Drawing a cell costs a hundred times as much as copying it, so consoles are drawn once."""

    def __init__(self, sdl: tcod.sdl.render.Renderer) -> None:
        self._sdl = sdl
        self.forget()

    def forget(self) -> None:
        """Frees all textures: before SDL's renderer goes, or when it has lost them."""
        self._atlases: dict[Tiles, SDLTilesetAtlas] = {}
        self._small, self._large = TextureCache(_SMALL_PIXELS), TextureCache(_LARGE_PIXELS)
        self._groups: OrderedDict[tuple[Point, Blend], TextureCache] = OrderedDict()

    def draw(self, frame: Sequence[Part], size: Point, place: Box | None = None) -> None:
        """Draws a frame of that size, stretched over `place` if that is another size."""
        if place is None or place == (0, 0, *size):
            self._compose(frame)
            return
        key = "frame", size
        whole = self._large.get(key) or self._large.add(key, self._blank(size))
        with self._sdl.set_render_target(whole.texture):
            self._compose(frame)
        self._compose(())
        self._sdl.copy(whole.texture, dest=place)

    def prepare(self, parts: Iterable[Part]) -> None:
        """Draws the parts into the caches alone, so that a later frame has only to copy them."""
        for part in parts:
            if isinstance(part, Group):
                self._blended(part)
            elif isinstance(part, Layer):
                self._layer(part)
        # SDL would put off the work until the next frame.
        lib.SDL_FlushRenderer(self._sdl.p)

    def picture(self, frame: Sequence[Part]) -> NDArray[np.uint8]:
        """Draws a frame, and reads it back as `[y, x, RGB]`."""
        self.draw(frame, self._sdl.output_size)
        return self._sdl.read_pixels(format="RGB")

    def _compose(self, parts: Sequence[Part]) -> None:
        # This runs hundreds of times a frame, so it calls SDL without tcod's wrappers.
        sdl = self._sdl.p
        lib.SDL_SetRenderDrawColor(sdl, 0, 0, 0, 255)
        lib.SDL_RenderClear(sdl)
        for part in parts:
            if isinstance(part, Layer):
                self._put(*self._layer(part))
            elif isinstance(part, Group):
                self._put(self._blended(part), _copy_of(part.size, *part[2:], 255, False))
            else:
                blend: Blend = "over" if part.alpha < 255 else "opaque"
                lib.SDL_SetRenderDrawBlendMode(sdl, _BLENDS[blend])
                lib.SDL_SetRenderDrawColor(sdl, *part.colour, part.alpha)
                lib.SDL_RenderFillRect(sdl, (part.box,))

    def _put(self, cached: CachedTexture, copy: _Copy) -> None:
        if copy.style != cached.style:
            _set_style(cached.texture, *copy.style)
            cached.style = copy.style
        lib.SDL_RenderTexture(self._sdl.p, cached.texture.p, copy.source, copy.place)

    def _layer(self, layer: Layer) -> tuple[CachedTexture, _Copy]:
        key, large, copy = _planned(layer)
        store = self._large if large else self._small
        if (cached := store.get(key)) is None:
            cached = store.add(key, *self._rendered(layer))
        elif isinstance(cached.source, SDLConsoleRender):
            cached.source.render(layer.console)
        return cached, copy

    def _rendered(self, layer: Layer) -> tuple[Texture, SDLConsoleRender | None]:
        if layer.tint != WHITE and not layer.name:
            return self._tinted(layer), None
        if layer.tiles is square_tiles(1):
            # Cells of one pixel, as for light, are a picture already.
            return self._sdl.upload_texture(np.ascontiguousarray(layer.console.rgba["bg"])), None
        if layer.tiles not in self._atlases:
            self._atlases[layer.tiles] = SDLTilesetAtlas(self._sdl, layer.tiles.tileset)
        render = SDLConsoleRender(self._atlases[layer.tiles])
        return render.render(layer.console), render if layer.name else None

    def _tinted(self, layer: Layer) -> Texture:
        """SDL's software renderer is slow to tint as it blends, so the two are done apart."""
        plain = Layer(layer.console, layer.tiles, blend="opaque")
        cached, copy = self._layer(plain)
        texture = self._blank(plain.box[2:], lib.SDL_PIXELFORMAT_RGBA32)
        with self._sdl.set_render_target(texture):
            self._put(cached, copy._replace(style=("opaque", False, layer.tint, 255)))
        return texture

    def _blended(self, group: Group) -> CachedTexture:
        size, pixels = group.size, group.size[0] * group.size[1]
        store = self._small if pixels < _LARGE else self._store_for((size, group.blend))
        if (cached := store.get(key := (id(group.layers), size))) is None:
            # Drawing on an old texture is much faster than touching new memory.
            spare = None if store is self._small else store.spare(pixels)
            texture = spare or self._blank(size)
            with self._sdl.set_render_target(texture):
                self._compose(group.layers)
            cached = store.add(key, texture, group.layers)
        return cached

    def _store_for(self, kind: tuple[Point, Blend]) -> TextureCache:
        if kind not in self._groups:
            # The same few shades come back all through a game, so more of them are cached.
            self._groups[kind] = TextureCache(_GROUP_PIXELS * (3 if kind[1] == "shade" else 1))
            if len(self._groups) > _GROUP_KINDS:
                self._groups.popitem(last=False)
        self._groups.move_to_end(kind)
        return self._groups[kind]

    def _blank(self, size: Point, pixel_format: int = lib.SDL_PIXELFORMAT_XRGB8888) -> Texture:
        texture = self._sdl.new_texture(*size, format=pixel_format, access=TextureAccess.TARGET)
        texture.scale_mode = ScaleMode.NEAREST
        return texture


@lru_cache(maxsize=1536)
def _planned(layer: Layer) -> tuple[Hashable, bool, _Copy]:
    """The cache key of a layer's texture, whether it is large, and how it is copied."""
    console, tiles, x, y, scale, clip, tint, alpha, blend, smooth, name = layer
    size = console.width * tiles.width, console.height * tiles.height
    copy = _copy_of(size, x, y, scale, clip, tint if name else WHITE, blend, alpha, smooth)
    return (tiles, size, name or (tint, console.rgba.tobytes())), size[0] * size[1] >= _LARGE, copy


@lru_cache(maxsize=1536)
def _copy_of(
    size: Point,
    x: int,
    y: int,
    scale: int,
    clip: Box | None,
    tint: Colour,
    blend: Blend,
    alpha: int,
    smooth: bool,
) -> _Copy:
    left, top, (right, bottom) = 0, 0, size
    if clip is not None:
        # Only whole pixels of the source are taken, as SDL would stretch the rest unevenly.
        clip_x, clip_y, width, height = clip
        left, top = max(0, -((x - clip_x) // scale)), max(0, -((y - clip_y) // scale))
        right = max(left, min(right, (clip_x + width - x) // scale))
        bottom = max(top, min(bottom, (clip_y + height - y) // scale))
    width, height = right - left, bottom - top
    place = _rectangle(x + left * scale, y + top * scale, width * scale, height * scale)
    return _Copy((blend, smooth, tint, alpha), _rectangle(left, top, width, height), place)


def _rectangle(*sides: int) -> Any:
    return ffi.new("SDL_FRect*", sides)


def _set_style(texture: Texture, blend: Blend, smooth: bool, tint: Colour, alpha: int) -> None:
    texture.blend_mode, texture.color_mod, texture.alpha_mod = _BLENDS[blend], tint, alpha
    texture.scale_mode = ScaleMode.LINEAR if smooth else ScaleMode.NEAREST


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
