"""What the player is told and offered when something goes wrong, or a map has problems."""

from collections.abc import Iterator
from functools import partial
from pathlib import PurePath

from roguelike.errors import GameError
from roguelike.maps.problems import MapError, Report
from roguelike.storage import errors
from roguelike.text.prose import counted, sentence
from roguelike.ui.window.menus.lists import TextPage
from roguelike.ui.window.menus.page import Dialog
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.layers import Colour
from roguelike.ui.window.toolkit.screen import ResetStack
from roguelike.ui.window.toolkit.theme import Theme
from roguelike.ui.window.toolkit.transitions import Close, Next, Press
from roguelike.ui.window.toolkit.widgets import Option, button_row


def error_screen(context: Context, mode: str, error: GameError, retry: Press) -> Next:
    dialog, text = partial(Dialog, context, mode), str(error)
    match error:
        case errors.SaveError():
            return dialog("Not saved", text, [Option("Try again", retry)], "Not now")
        case errors.StaleGameError():
            return dialog("Played in another window", text)
        case errors.GoneError():
            return ResetStack((dialog("No longer there", text),))
        case errors.DamagedGameError():
            return dialog("This game is damaged", f"{text} It has been left as it is.")
        case MapError():
            return MapProblems(context, mode, error.report, retry, None)
    return dialog("That cannot be done", text)


class MapProblems(TextPage):
    def __init__(
        self, context: Context, mode: str, report: Report, reload: Press, play: Press | None
    ) -> None:
        super().__init__(context, mode)
        self.report = report
        verdict = "This map can be played" if play else "This map cannot be played"
        self.heading = f"{verdict}: {counted(len(report.problems), 'problem')}"
        again = Option("Load it again", partial(Close, 1, reload), context.keys.of("reload"))
        self._buttons = [Option("Play it", play, ("N1",)), again] if play else [again]

    def paragraphs(self, theme: Theme) -> Iterator[tuple[str, Colour]]:
        yield f"{PurePath(self.report.file).name}\n", theme.faint
        for each in self.report.problems:
            place = f"{sentence(each.severity)} at line {each.line}, column {each.column}"
            yield f"{place}: {each.message}", theme.bad if each.severity == "error" else theme.gold
            if each.source:
                yield f"  {each.source}", theme.text
                yield f"  {' ' * each.caret}^", theme.accent
            yield f"{each.suggestion}\n", theme.faint

    def fill(self, frame: Frame, box: Box) -> None:
        buttons, rest = box.cut_bottom(4 * frame.unit, frame.unit)
        button_row(frame, buttons, self._buttons)
        super().fill(frame, rest)
