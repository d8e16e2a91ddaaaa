"""The ways in which a game can lead to another."""

from collections.abc import Callable
from typing import NamedTuple

from roguelike.modes.base.request import Request
from roguelike.ui.window.steps import Next, Press


class Restarts(NamedTuple):
    begin: Callable[[Request], Next]
    """Starts the game that Play again asks for."""
    reload: Press | None
    """Reads the map's file again, if it has one."""
