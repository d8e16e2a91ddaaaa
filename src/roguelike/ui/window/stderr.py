"""Keeps the system's libraries from chattering on the terminal."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

_STANDARD_ERROR = 2


@contextmanager
def stderr_silenced() -> Iterator[None]:
    """SDL tries one driver after another, and ALSA and Wayland print a complaint for each miss."""
    with ExitStack() as undo:
        # A program that was started without a console has no standard error to hush.
        with suppress(OSError):
            kept = os.dup(_STANDARD_ERROR)
            undo.callback(os.close, kept)
            nowhere = os.open(os.devnull, os.O_WRONLY)
            undo.callback(os.close, nowhere)
            os.dup2(nowhere, _STANDARD_ERROR)
            undo.callback(os.dup2, kept, _STANDARD_ERROR)
        yield
