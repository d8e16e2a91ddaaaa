"""What the checker found in a map file, line by line."""

from collections.abc import Iterator
from functools import partial
from pathlib import PurePath

from roguelike.maps.problems import Report
from roguelike.text.prose import counted, sentence
from roguelike.ui.window.context import Context
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.layers import Colour
from roguelike.ui.window.screens.page import Option, button_row
from roguelike.ui.window.screens.reader import Reader
from roguelike.ui.window.steps import Close, Press
from roguelike.ui.window.theme import Theme


class Problems(Reader):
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
