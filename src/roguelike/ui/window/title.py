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
from roguelike.ui.window.toolkit.tilesets.art import TITLE_DOORS, TITLE_STAIR
from roguelike.ui.window.toolkit.transitions import QUIT, STAY, Next
from roguelike.ui.window.toolkit.widgets import Option, button, button_row, tag

_ON_THE_STAIR = Box(TITLE_STAIR.x + 10, TITLE_STAIR.y + 6, 72, 22)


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
        ways = [scene.on_screen(box) for box in (*TITLE_DOORS, TITLE_STAIR)]
        blurb, logo = frame.box.cut_top(ways[0].y)[0].cut_bottom(frame.line + 4)
        frame.picture("logo", logo.inset(frame.box.w // 12, 4))
        if words := self._about_focus():
            tag(frame, blurb.middle[0], blurb.y, words, frame.theme.text, frame.box, frame.line)
        frame.picture("title stair", scene.on_screen(_ON_THE_STAIR), scene.scale)
        games = [
            Option(description_of(mode).title, partial(self._enter, mode), (digit,))
            for mode, digit in zip(GAME_NAMES, DIGITS, strict=False)
        ]
        height, margins = int(3.6 * unit), frame.box.inset(2 * unit, unit // 2)
        width = min(ways[1].x - ways[0].x - unit, 26 * unit)
        sills = [Box(way.x, way.bottom - 2 * scene.scale, way.w, height) for way in ways]
        names = [sill.centred(width, height).within(margins) for sill in sills]
        for game, way, name in zip(games, ways, names, strict=False):
            frame.offer(Hotspot(game.label, way, game.press, tab_stop=False))
            button(frame, name, *game, align="centre")
        # The hall has four ways out. Any further game stands beside Continue.
        more = games[len(ways) :]
        if self._latest is not None:
            more.append(Option("Continue", partial(self._resume, self._latest), ("C",)))
        footer = margins._replace(y=names[-1].y, h=height)
        side = (footer.w - width) // 2 - 2 * unit
        if more:
            button_row(frame, footer.cut_left(side)[0].moved(0, -height - unit), more)
        left = [
            Option("Play a map", self._maps, ("M",)),
            Option("History", self._history, ("I",)),
            Option("Book", self._book, ("B",)),
        ]
        right = [
            Option("Settings", self._settings, ("F2",)),
            HELP_OPTION,
            Option("Quit", lambda: QUIT, ("X",)),
        ]
        button_row(frame, footer.cut_left(side)[0], left)
        button_row(frame, footer.cut_right(side)[0], right)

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

    def _book(self) -> Next:
        from roguelike.ui.window.menus.book import Book

        return Book(self.context)

    def _settings(self) -> Next:
        from roguelike.ui.window.menus.settings import SettingsPage

        return SettingsPage(self.context, "")
