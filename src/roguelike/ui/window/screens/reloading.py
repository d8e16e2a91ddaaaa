"""What becomes of a game when its map is read again: an author's trials go, and the rest stay."""

from collections.abc import Callable
from functools import partial

import numpy as np

from roguelike.grid.layout import Layout
from roguelike.modes.base.request import Request
from roguelike.ui.session.playing import Session
from roguelike.ui.window.context import Context
from roguelike.ui.window.screens.dialog import Dialog
from roguelike.ui.window.screens.page import Option
from roguelike.ui.window.steps import Next

_UNCHANGED = "The map is the same as the one that you are playing. Have you saved its file?"


def after_reload(
    context: Context, old: Session, trial: bool, begin: Callable[[Request], Next], request: Request
) -> Next:
    """Starts the request. The old game was a `trial` if it too began with a reload."""
    beside = partial(begin, request)

    def instead() -> Next:
        saved = context.store.saved_games(old.mode)
        # If another copy has played it further, it is no longer ours to discard.
        if any((each.id, each.revision) == (old.id, old.revision) for each in saved):
            context.store.delete_game(old.id)
        return beside()

    if old.revision == 0 or old.outcome is not None:
        return instead()
    if not _same(old.request.layout, request.layout):
        return instead() if trial else beside()
    options = [
        Option("Start over, and keep this game saved", beside),
        Option("Start over, and give this game up", instead),
    ]
    return Dialog(context, old.mode, "Nothing new", _UNCHANGED, options, "Play on", cautious=True)


def _same(first: Layout | None, second: Layout | None) -> bool:
    if first is None or second is None:
        return False
    pairs = zip(vars(first).values(), vars(second).values(), strict=True)
    return all(np.array_equal(a, b) if isinstance(a, np.ndarray) else a == b for a, b in pairs)
