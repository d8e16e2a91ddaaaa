"""The files that this process holds locks on, and that nothing else in it may open.

On POSIX, closing any descriptor of a file drops all of the process's locks on it.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_held: list[Path] = []


@contextmanager
def holding(*paths: Path) -> Iterator[None]:
    _held.extend(paths)
    try:
        yield
    finally:
        for path in paths:
            _held.remove(path)


def is_held(file: os.stat_result) -> bool:
    """Whether this is one of those files, under whatever name or link."""
    for path in _held.copy():
        # Some Windows drives give every file the number 0.
        with suppress(OSError):
            if file.st_ino and os.path.samestat(file, path.stat()):
                return True
    return False
