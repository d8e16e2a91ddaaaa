"""Sorts an action's messages into popups and news, and shows the start of the haunt."""

from collections.abc import Iterable, Iterator, Sequence

from roguelike.ecs.messages import Message
from roguelike.systems.events.triggering import EventTriggered
from roguelike.systems.haunt.turns import TurnBegan
from roguelike.ui.session.mansion import ROUTINE, is_in_play
from roguelike.ui.window.mansion.kind import picture_of, seat_label, table_of
from roguelike.ui.window.menus.page import HELP_OPTION, backdrop
from roguelike.ui.window.play.playback import FRAME
from roguelike.ui.window.play.popups import CardPopup, FightPopup, Popup
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.keys import ENTER, ESCAPE
from roguelike.ui.window.toolkit.screen import Screen
from roguelike.ui.window.toolkit.theme import SEAT_COLOURS
from roguelike.ui.window.toolkit.transitions import STAY, Next, Press, back
from roguelike.ui.window.toolkit.widgets import Option, button_row, caption, panel
from roguelike.view import Table, View

_OPENERS = {"event", "choice", "trial", "fight", "haunt", "turn", "escape", "crack", "fall", "dawn"}
"""Each of these kinds of message starts a new episode, which may become one popup."""


class HauntScreen(Screen):
    """It waits for a person even on the computer's turn, since everybody's goal has changed."""

    _SHAKING = 0.7

    def __init__(self, context: Context, mode: str, table: Table, news: Sequence[Message]) -> None:
        super().__init__(context, mode)
        assert table.haunt is not None
        self._table, self._haunt = table, table.haunt
        # The first message is the card itself, in words.
        self._news = " ".join([table.haunt.text, *(each.text for each in news[1:])])
        self._still_at = self._frame_at = 0.0
        self.focus = "Continue"

    @property
    def mood(self) -> str:
        return "haunt"

    def begin(self) -> "HauntScreen":
        self.context.sound("haunt")
        self._frame_at = self.context.now
        self._still_at = self.context.now + (self._SHAKING if self.context.settings.motion else 0)
        return self

    def wake_at(self) -> float | None:
        return self._frame_at + FRAME if self._frame_at < self._still_at else None

    def wake(self) -> Next:
        self._frame_at = self.context.now
        return STAY

    def draw(self, frame: Frame) -> None:
        unit, theme = frame.unit, frame.theme
        backdrop(frame, "ending haunt", "", frame.box)
        left = max(0.0, self._still_at - self._frame_at)
        sheet = frame.box.centred(116 * unit, 64 * unit)
        banner, rest = sheet.cut_top(11 * unit)
        banner = banner.centred(60 * unit, banner.h).moved(
            (-1) ** int(left * 25) * left * 2 * unit, 0
        )
        opening, title = panel(frame, banner).cut_top(frame.line)
        frame.text(opening, "The haunt begins", theme.faint, align="centre")
        frame.text(title, self._haunt.title, theme.accent, size=48, align="centre")
        buttons, rest = rest.cut_bottom(4.5 * unit, unit)
        news, rest = rest.cut_bottom(9 * unit)
        frame.text(panel(frame, news), self._news, align="centre")
        living = [seat for seat in self._table.seats if is_in_play(seat)]
        sides = ("Insane", self._haunt.insane_goal, True), ("Sane", self._haunt.sane_goal, False)
        places = rest.cut_left(40 * unit)[0], rest.cut_right(40 * unit)[0]
        card = frame.art.card(self._haunt.picture, in_a_house=True)
        frame.picture(card, rest.inset(42 * unit, 0))
        for (side, goal, insane), place in zip(sides, places, strict=True):
            seats = [seat for seat in living if seat.insane == insane]
            name, inner = panel(frame, place.inset(0, unit // 2)).cut_top(4 * unit)
            frame.text(name, side, theme.accent, size=frame.line + 8, align="centre")
            words, faces = inner.cut_bottom(7 * unit)
            caption(frame, words, goal)
            columns = 2 if len(seats) == 4 else min(max(len(seats), 1), 3)
            cells = faces.grid(columns, 2 if len(seats) > 3 else 1)
            for seat, cell in zip(seats, cells, strict=False):
                figure, (label, face) = seat.figure, cell.cut_bottom(max(frame.line, 24))
                frame.portrait(picture_of(seat), face)
                if insane:
                    frame.picture("insane", face.cut_right(7 * unit)[0])
                # The label has room for two lines.
                player = seat_label(seat, 2 * (label.w - 12))
                frame.text(label, player, SEAT_COLOURS[figure.slot], align="centre")
        keys = self.context.keys.of("roll") + ENTER + ESCAPE
        button_row(frame, buttons, [Option("Continue", back, keys), HELP_OPTION])


def _episodes(messages: Sequence[Message]) -> Iterator[list[Message]]:
    episode: list[Message] = []
    for message in messages:
        is_its_roll = message.kind == "trial" and [each.kind for each in episode] == ["choice"]
        if episode and message.kind in _OPENERS and not is_its_roll:
            yield episode
            episode = []
        episode.append(message)
    if episode:
        yield episode


def popups_and_news(
    context: Context, before: View, after: View, messages: Sequence[Message], skip: Press | None
) -> tuple[list[Popup | HauntScreen], list[Message]]:
    table = table_of(after)
    figures, mode = {seat.figure.name: seat.figure for seat in table.seats}, after.mode
    popups: list[Popup | HauntScreen] = []
    news: list[Message] = []
    for episode in _episodes(messages):
        first, *results = episode
        whose = figures.get(first.who, after.figure)
        if isinstance(first, EventTriggered):
            # One that waits for a roll or a choice is in the view, and has a card of its own.
            if results or not first.card.ways or (first.card.stays and not after.card):
                popups.append(CardPopup(context, mode, first.card, whose, results, skip))
        elif first.kind in ("choice", "trial") and before.card:
            popups.append(CardPopup(context, mode, before.card, whose, episode, skip))
        elif first.kind == "fight":
            fighters = [figures[roll.who] for roll in first.dice]
            popups.append(FightPopup(context, mode, fighters, episode, skip))
        elif first.kind == "haunt":
            popups.append(HauntScreen(context, mode, table, episode))
        else:
            news += _news_in(episode)
    return popups, news


def _news_in(messages: Iterable[Message]) -> list[Message]:
    return [each for each in messages if each.kind not in ROUTINE or _is_lost(each)]


def _is_lost(message: Message) -> bool:
    return isinstance(message, TurnBegan) and message.stunned
