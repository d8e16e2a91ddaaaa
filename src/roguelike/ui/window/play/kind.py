"""What the shared screens ask of a kind of play.

A kind of play is a way of showing a game: a lone hero in a dungeon, several players in a house, or
a lone hero on floors with dice battles. Each has a folder with a subclass of `PlayKind`, and only
that folder reads the parts of a view that belong to it.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from roguelike.grid.directions import Cell
from roguelike.ui.session.log import LogLine
from roguelike.ui.window.play.layout import PanelSizes
from roguelike.ui.window.play.playback import Playback
from roguelike.ui.window.play.tips import door_tip
from roguelike.ui.window.world.chart import ChartPainter
from roguelike.ui.window.world.picture import Motion
from roguelike.view import Door, FoggedMap, Sight, View


@dataclass(frozen=True)
class Scene:
    """What one frame shows of a game while an action is played back."""

    view: View
    motion: Motion


class PlayKind(ABC):
    """It has no state, and serves a game that is played as well as one that is watched."""

    chart = ChartPainter()
    panel_sizes = PanelSizes({8: 300, 10: 300, 12: 336}, {8: 72, 10: 72, 12: 84})

    @abstractmethod
    def scene(self, before: View, after: View, playback: Playback) -> Scene:
        """The game as far as the playback has come, so that no result shows before its dice."""

    def mood(self, view: View) -> str:
        """A mood for the game's own screen, or "" for its usual one."""
        return ""

    def place_mood(self, view: View) -> str:
        """The same for the place that the player is in. Menus opened there take it too."""
        return view.mood

    def place_ambience(self, view: View) -> str:
        """What is heard in that place, or "" for the game's usual ambience."""
        return ""

    def slain_boss(self, view: View, ending: str) -> str:
        """The picture of the boss whose death won the game, where the log would not tell it."""
        return ""

    def player_pictures(self, view: View) -> dict[str, str]:
        """The picture of each player, by name."""
        return {view.figure.name: view.figure.picture}

    def log_tone(self, view: View, line: LogLine) -> str:
        """The name of a theme colour for a line of the log, or "" for the usual one."""
        return ""

    def door_tip(self, view: View, door: Door) -> str:
        return door_tip(door)

    def room_tip(self, view: View, cell: Cell) -> str:
        """A heading and a line of facts, or "" for a cell that is not known."""
        if view.map is None or view.map.sight(cell) == Sight.NONE:
            return ""
        heading, facts = self.describe_room(view, view.map, cell)
        return f"{view.map.names.get(cell, heading)}\n{facts}"

    @abstractmethod
    def describe_room(self, view: View, fogged: FoggedMap, cell: Cell) -> tuple[str, str]:
        """A heading for a known room, in case it has no name, and a line of facts."""
