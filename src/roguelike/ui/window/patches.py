"""Keeps small finished parts of past frames, since most of a frame looks as it did before."""

from collections import OrderedDict
from collections.abc import Hashable

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint32]

_MOST_BYTES = 12_000_000


class Patches:
    """Forgets the least recently used, to stay within a fixed amount of memory."""

    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, Pixels] = OrderedDict()
        self._bytes = 0

    def get(self, key: Hashable) -> Pixels | None:
        if (pixels := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
        return pixels

    def keep(self, key: Hashable, pixels: Pixels) -> None:
        self._kept[key] = pixels.copy()
        self._bytes += pixels.nbytes
        while self._bytes > _MOST_BYTES:
            self._bytes -= self._kept.popitem(last=False)[1].nbytes
