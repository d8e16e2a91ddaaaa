"""How a game ended, how lucky its dice were, and the offer of another."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from roguelike.content.palette import TILE
from roguelike.errors import GameError
from roguelike.modes.base.request import Request
from roguelike.modes.registry import guide_of
from roguelike.ui.session.playing import Session
from roguelike.ui.session.replay import stored_replay
from roguelike.ui.session.standing import standing_lines
from roguelike.ui.session.wording import is_won, luck_in_words
from roguelike.ui.window.menus.page import (
    HELP_OPTION,
    backdrop,
    below_bar,
    game_titles,
    stand,
    top_bar,
)
from roguelike.ui.window.play.kind import PlayKind
from roguelike.ui.window.play.maps import RevealedMap
from roguelike.ui.window.play.sidebar import belongings, draw_things
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.keys import ESCAPE
from roguelike.ui.window.toolkit.screen import Screen
from roguelike.ui.window.toolkit.tilesets.art import ScenePlace, fallen
from roguelike.ui.window.toolkit.tilesets.fonts import wrapped
from roguelike.ui.window.toolkit.transitions import Close, Next, Press
from roguelike.ui.window.toolkit.widgets import Option, button_row, draw_lines, panel
from roguelike.view import Luck, Outcome, Thing

_MOST_LINES = 8
"""A longer story is set smaller, to leave room for the picture."""
_GAUGE_REACH = 3
"""Standard deviations from the middle of the luck gauge to either end."""


class Restarts(NamedTuple):
    """The ways in which one game can lead to another."""

    begin: Callable[[Request], Next]
    """Starts the game that Play again asks for."""
    reload: Press | None
    """Reads the map's file again, if it has one."""
    watch: Callable[[bytes], Next]
    """Opens a replay."""


class EndingScreen(Screen):
    # No button starts in focus, so the keys that were pressed in the last fight skip nothing.
    steers = True

    def __init__(
        self,
        context: Context,
        kind: PlayKind,
        session: Session,
        outcome: Outcome,
        restarts: Restarts,
        open_log: Press,
    ) -> None:
        super().__init__(context, session.mode)
        self._view, self.outcome = session.view(), outcome
        session.ending_was_shown()
        self._session, self._revealed = session, session.revealed()
        missed = [self._revealed.summary] if self._revealed and self._revealed.summary else []
        self._summary, self._standing = [*outcome.summary, *missed], standing_lines(session)
        self._boss = _slain_boss(session)
        begin, reload, self._open_replay = restarts
        self._kind = kind
        self._options = [
            Option("Play again", partial(begin, session.again(same_seed=False)), ("Y",)),
            Option("Same seed", partial(begin, session.again(same_seed=True)), ("U",)),
            Option("Reveal the map", self._reveal, context.keys.of("show map")),
            Option("Replay", self._watch, ("R",)),
            Option("Leave", partial(Close, 2), ESCAPE),
        ]
        self._bar = [
            Option("Log", open_log, context.keys.of("log")),
            *([Option("Reload", reload, context.keys.of("reload"))] if reload else []),
            HELP_OPTION,
        ]
        self._won = is_won(self._view, outcome)
        context.sound("victory" if self._won else "defeat")

    def _reveal(self) -> Next:
        return (
            RevealedMap(self.context, self._kind, self._view, self._revealed)
            if self._revealed
            else None
        )

    def _watch(self) -> Next:
        store = self.context.store
        for game in store.finished_games(self._session.id):
            return self._open_replay(stored_replay(store, game.id))
        raise GameError("This game has no replay.")

    def draw(self, frame: Frame) -> None:
        unit, theme, outcome, view = frame.unit, frame.theme, self.outcome, self._view
        footer, rest = below_bar(frame).cut_bottom(6.5 * unit)
        button_row(frame, panel(frame, footer), self._options)
        headline, *story = *self._summary, *self._standing
        # A table's story and luck are longer, and must leave room for the picture.
        size, share = (frame.small, 0.48) if len(outcome.luck) > 2 else (frame.line, 0.6)
        if len(wrapped("\n".join(story), int(rest.w * share) - 3 * unit, size)) > _MOST_LINES:
            size, share = frame.small, share if len(outcome.luck) > 1 else 0.7
        lines = len(wrapped("\n".join(story), int(rest.w * share) - 3 * unit, size))
        height = max(len(outcome.luck) * (2 * size + 4), lines * size, 10 * unit) + 2 * unit
        sheet, picture = rest.cut_bottom(min(height, 30 * unit))
        # The usual scene has our own boss painted into it.
        is_other = self._boss and not frame.art.has(f"slain {self._boss}")
        name = "ending lair" if is_other else f"ending {outcome.ending}"
        scene = backdrop(frame, name, self.mood, picture)
        if is_other:
            stand(frame, scene, fallen(self._boss), scene.ground[0] + 4 * scene.scale, 22)
        self._winners(frame, scene)
        width = min(110 * unit, (len(headline) + 4) * (frame.line + 8) // 2)
        banner = picture.cut_top(9 * unit)[0].centred(width, 6.5 * unit)
        colour = theme.gold if self._won else theme.bad
        frame.text(panel(frame, banner), headline, colour, size=frame.line + 8, align="centre")
        left, right = sheet.cut_left(sheet.w * share)
        told = [(line, theme.gold if line in self._standing else theme.text) for line in story]
        draw_lines(frame, panel(frame, left), told, size)
        inner = panel(frame, right)
        if view.outfit:
            inner = _draw_relics(frame, inner, belongings(view))
        for luck, place in zip(outcome.luck, inner.grid(1, len(outcome.luck) or 1), strict=False):
            _draw_luck(frame, place, luck, size)
        top_bar(frame, self._bar, *game_titles(view))

    def _winners(self, frame: Frame, scene: ScenePlace) -> None:
        pictures, tile = self._kind.player_pictures(self._view), TILE * scene.scale
        for at, name in enumerate(each for each in self.outcome.winners if each in pictures):
            stand(
                frame, scene, pictures[name], scene.ground[0] - round((2.6 + 1.1 * at) * tile), 14
            )


def _slain_boss(session: Session) -> str:
    """The picture of the boss whose death won the game, or ""."""
    kinds = {line.kind: line.who for line in session.latest}
    entries = guide_of(session.mode).entries(session.layout.tables) if "victory" in kinds else ()
    return next((entry.tile for entry in entries if entry.name == kinds.get("death")), "")


def _draw_relics(frame: Frame, box: Box, things: list[Thing]) -> Box:
    """Draws the relics as large as the luck gauge allows. Returns the space left for that."""
    for side in (2 * TILE + 4, TILE + 6):
        columns = min(len(things), box.w // side)
        rows = -(-len(things) // columns)
        if rows * side <= box.h - 3 * frame.small:
            break
    pack, rest = box.cut_top(rows * side, 2)
    draw_things(frame, pack.centred(columns * side, pack.h), columns, rows, things)
    return rest


def _draw_luck(frame: Frame, box: Box, luck: Luck, size: int) -> None:
    theme = frame.theme
    gauge, words = box.cut_right(11 * frame.unit, frame.unit)
    frame.text(words, luck_in_words(luck), size=size)
    gauge = gauge.centred(gauge.w, min(gauge.h, 34))
    label, track = gauge.cut_top(16)
    frame.text(label, "Luck", theme.faint, size=16, align="centre")
    track = track.centred(gauge.w - 8, 6)
    for part, colour in zip(track.grid(3, 1, 1), (theme.bad, theme.rim, theme.good), strict=True):
        frame.fill(part, colour)
    share = max(-1, min(1, luck.deviations / _GAUGE_REACH))
    needle = track.centred(8, 16).moved(share * track.w / 2, 0)
    frame.plate(needle, theme.night)
    frame.fill(needle.inset(2), theme.text)
