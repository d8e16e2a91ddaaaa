"""The one place that picks the kind of play for a game."""

from typing import NamedTuple

from roguelike.ui.window.descent.screen import DescentPlay, DescentReplay
from roguelike.ui.window.dungeon.screen import DungeonPlay, DungeonReplay
from roguelike.ui.window.mansion.screen import MansionPlay, MansionReplay
from roguelike.ui.window.play.playing import Play
from roguelike.ui.window.play.replay import ReplayScreen
from roguelike.view import View


class GameScreens(NamedTuple):
    play: type[Play]
    replay: type[ReplayScreen]


def screens_for(view: View) -> GameScreens:
    if view.table:
        return GameScreens(MansionPlay, MansionReplay)
    if view.floor:
        return GameScreens(DescentPlay, DescentReplay)
    return GameScreens(DungeonPlay, DungeonReplay)
