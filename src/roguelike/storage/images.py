"""Reads a PNG that a user brings."""

import warnings
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from roguelike.errors import GameError
from roguelike.text.prose import printable

LONGEST_SIDE = 2048
"""In pixels."""
MOST_PICTURE_BYTES = 16_000_000
MAGENTA = (255, 0, 255)
"""The usual colour for a ground that is meant to be clear."""


class BadFileError(GameError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{printable(str(path))}: {cause}.")


def read_png(path: Path) -> NDArray[np.uint8]:
    """Its pixels as `[y, x, RGBA]`, however it was saved."""
    check_file(path, MOST_PICTURE_BYTES)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=["PNG"]) as image:
            if max(image.size) <= LONGEST_SIDE:
                return _rgba(image)
    except Image.DecompressionBombError:
        pass
    # Pillow has no one error for a damaged file: a bad colour profile gives an IndexError.
    except Exception as error:
        cause = getattr(error, "strerror", None) or "it is no PNG, or a damaged one"
        raise BadFileError(path, cause) from None
    raise BadFileError(path, f"it is more than {LONGEST_SIDE} pixels wide or high")


def _rgba(image: Image.Image) -> NDArray[np.uint8]:
    if image.mode.startswith("I"):
        # Pillow would clip 16-bit grey to 8 bits, instead of scaling it.
        grey = np.asarray(image)
        alpha = (grey != image.info.get("transparency")) * 255
        image = Image.fromarray(np.dstack([grey >> 8, alpha]).astype(np.uint8))
    return np.array(image.convert("RGBA"))


def check_file(path: Path, most_bytes: int) -> None:
    try:
        size = path.stat().st_size
    except OSError as error:
        raise BadFileError(path, error.strerror or "it cannot be read") from None
    if not path.is_file():
        raise BadFileError(path, "it is not a file")
    if size > most_bytes:
        raise BadFileError(path, f"it is larger than {most_bytes // 1_000_000} MB")
