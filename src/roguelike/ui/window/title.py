"""The first screen: a way into each game."""

from functools import partial

from roguelike.modes.registry import GAME_NAMES, description_of
from roguelike.storage.ledger import SavedGame
from roguelike.ui.session.wording import saved_game_label
from roguelike.ui.window.menus.page import HELP_OPTION, backdrop
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.frame import Frame, Hotspot
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.keys import DIGITS
from roguelike.ui.window.toolkit.screen import Screen
from roguelike.ui.window.toolkit.transitions import QUIT, STAY, Next
from roguelike.ui.window.toolkit.widgets import Option, button, button_row, tag


class Title(Screen):
    """It imports the other screens only when they are asked for, so that it is up at once."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._latest: SavedGame | None = None
        self._has_looked = False

    def wake_at(self) -> float | None:
        """The saves are read only after the first frame."""
        return None if self._has_looked else self.context.now

    def wake(self) -> Next:
        self.uncovered()
        return STAY

    def uncovered(self) -> None:
        self._latest, self._has_looked = self.context.latest_game(), True

    def draw(self, frame: Frame) -> None:
        unit, scene = frame.unit, backdrop(frame, "title", "", frame.box)
        doors = scene.title_doors
        frame.picture("logo", frame.box.cut_top(doors[0].y)[0].inset(10 * unit, 3 * unit))
        games = [
            Option(description_of(mode).title, partial(self._enter, mode), (digit,))
            for mode, digit in zip(GAME_NAMES, DIGITS, strict=False)
        ]
        floor = frame.box.cut_top(doors[0].bottom)[1].inset(2 * unit, 0.6 * unit)
        names, floor = floor.cut_top(3.8 * unit)
        for game, door in zip(games, doors, strict=False):
            width = min(doors[1].x - doors[0].x - unit, 28 * unit)
            place = door._replace(y=names.y, h=names.h).centred(width, names.h)
            frame.offer(Hotspot(game.label, door, game.press, tab_stop=False))
            button(frame, place, *game[:3], align="centre")
        # The wall has three doors and the floor one stair. Any further game stands beside that.
        below, more = games[len(doors) : len(doors) + 1], games[len(doors) + 1 :]
        stair = floor.centred(frame.art.size("title stair")[0] * scene.scale, floor.h)
        for game in below:
            self._draw_stair(frame, stair, game, scene.scale)
        if self._latest is not None:
            more.append(Option("Continue", partial(self._resume, self._latest), ("C",)))
        if words := self._about_focus():
            y, size = doors[0].y - frame.line - unit, frame.line
            tag(frame, frame.box.middle[0], y, words, frame.theme.text, frame.box, size)
        footer, floor = floor.cut_bottom(3.4 * unit, unit)
        side = stair.x - floor.x - unit
        if more:
            button_row(frame, floor.cut_bottom(3.4 * unit)[0].cut_left(side)[0], more)
        left = [Option("Play a map", self._maps, ("M",)), Option("History", self._history, ("I",))]
        right = [
            Option("Settings", self._settings, ("F2",)),
            HELP_OPTION,
            Option("Quit", lambda: QUIT, ("X",)),
        ]
        button_row(frame, footer.cut_left(side)[0], left)
        button_row(frame, footer.cut_right(side)[0], right)

    def _draw_stair(self, frame: Frame, box: Box, game: Option, scale: int) -> None:
        height = frame.art.size("title stair")[1] * scale
        steps, _ = box.cut_top(min(box.h, height + frame.unit))
        name = Box(box.x, steps.bottom - frame.unit, box.w, int(3.8 * frame.unit)).within(box)
        frame.picture("title stair", steps.cut_top(height + 4)[0], scale)
        frame.offer(Hotspot(game.label, steps, game.press, tab_stop=False))
        button(frame, name.centred(min(box.w, 22 * frame.unit), name.h), *game[:3], align="centre")

    def _about_focus(self) -> str:
        if self.focus == "Continue" and self._latest is not None:
            return f"{saved_game_label(self._latest)}, {self._latest.status}."
        games = map(description_of, GAME_NAMES)
        return next((game.blurb for game in games if game.title == self.focus), "")

    def _enter(self, mode: str) -> Next:
        from roguelike.ui.window.setup import home

        return home(self.context, mode)

    def _resume(self, saved: SavedGame) -> Next:
        from roguelike.ui.window.setup import resume_game

        return resume_game(self.context, saved)

    def _maps(self) -> Next:
        from roguelike.ui.window.setup import map_picker

        return map_picker(self.context, None)

    def _history(self) -> Next:
        from roguelike.ui.window.setup import history

        return history(self.context)

    def _settings(self) -> Next:
        from roguelike.ui.window.menus.settings import SettingsPage

        return SettingsPage(self.context, "")
