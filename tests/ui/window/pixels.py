"""Draws layers with no display, and looks for things in the result."""

import numpy as np

from roguelike.ui.window.toolkit.renderer import offscreen
from roguelike.ui.window.toolkit.tilesets.art import our_sheet


def drawn(frame, size):
    with offscreen(size) as renderer:
        return renderer.picture(frame)


def inside(picture, box):
    x, y, width, height = box
    return picture[max(y, 0) : y + height, max(x, 0) : x + width]


def places_of(picture, name, scale=1, flipped=False):
    """The top left corners at which all the solid pixels of one of our pictures are seen."""
    art = our_sheet()[name][:, :: -1 if flipped else 1].repeat(scale, 0).repeat(scale, 1)
    rows, columns = len(picture) - len(art) + 1, picture.shape[1] - art.shape[1] + 1
    solid = np.argwhere(art[..., 3] == 255)
    ys, xs = np.indices((rows, columns)).reshape(2, -1)
    for y, x in np.random.default_rng(0).permutation(solid):
        same = (picture[ys + y, xs + x] == art[y, x, :3]).all(axis=1)
        ys, xs = ys[same], xs[same]
    return list(zip(xs.tolist(), ys.tolist(), strict=True))


def has_colour(picture, colour):
    return bool((picture == colour).all(axis=-1).any())
