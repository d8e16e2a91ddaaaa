"""A map's story, as a card before the first move and after a win."""

from functools import partial

from roguelike.ui.session.wording import GAME_TITLES
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.keys import ENTER, ESCAPE
from roguelike.ui.window.toolkit.screen import Screen
from roguelike.ui.window.toolkit.tilesets.fonts import wrapped
from roguelike.ui.window.toolkit.transitions import Close, Press, back
from roguelike.ui.window.toolkit.widgets import Option, button_row, panel, rule
from roguelike.view import View


class StoryCard(Screen):
    overlay = True

    def __init__(self, context: Context, view: View, text: str, note: str, button: Option) -> None:
        super().__init__(context, view.mode)
        self.heading, self.text = view.title or GAME_TITLES[view.mode], text
        self._author, self._note, self._button = view.author, note, button
        self.focus = button.label

    def draw(self, frame: Frame) -> None:
        unit, theme, size = frame.unit, frame.theme, frame.line + 4
        width = 104 * unit
        told = size * len(wrapped(self.text, width - 8 * unit, size))
        noted = frame.line * len(wrapped(self._note, width - 8 * unit, frame.line)) + 2 * unit
        byline, noted = 3 * unit if self._author else 0, noted if self._note else 0
        height = min(frame.box.h, told + noted + byline + 20 * unit)
        inner = panel(frame, frame.box.centred(width, height)).inset(2 * unit, unit)
        heading, rest = inner.cut_top(5 * unit)
        frame.text(heading, self.heading, theme.accent, size=frame.line + 12, align="centre")
        author, rest = rest.cut_top(byline)
        if self._author:
            frame.text(author, f"by {self._author}", theme.faint, align="centre")
        line, rest = rest.cut_top(2 * unit)
        rule(frame, line)
        buttons, rest = rest.cut_bottom(4.5 * unit, unit)
        note, rest = rest.cut_bottom(noted)
        frame.text(rest, self.text, size=size)
        if self._note:
            frame.text(note, self._note, theme.gold)
        button_row(frame, buttons, [self._button])


def intro_card(context: Context, view: View) -> StoryCard:
    button = Option("Play", back, ENTER + ESCAPE + context.keys.of("roll"))
    return StoryCard(context, view, view.intro, view.goal, button)


def epilogue_card(context: Context, view: View, epilogue: str, then: Press) -> StoryCard:
    # Not the key that was pressed all through the last fight, which would skip it unread.
    return StoryCard(
        context, view, epilogue, "", Option("The end", partial(Close, 1, then), ENTER + ESCAPE)
    )
