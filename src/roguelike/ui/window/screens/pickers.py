"""Questions that are answered by picking a card: a hero or guest, a size, a corner."""

from collections.abc import Callable
from functools import partial

from roguelike.modes.base.questions import Choice, Question, figure_choices
from roguelike.modes.base.request import Request
from roguelike.modes.registry import guide_of
from roguelike.modes.run.table import run_rules
from roguelike.prose import sentence
from roguelike.ui import choices
from roguelike.ui.pictures.sheet import portrait, sprite
from roguelike.ui.window.canvas import Canvas, Spot
from roguelike.ui.window.context import Context
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.keys import DIGITS
from roguelike.ui.window.play.sidebar import draw_stats
from roguelike.ui.window.screen import Next
from roguelike.ui.window.screens.page import Page
from roguelike.ui.window.widgets import TILE, key_cap, slab


class Asking(Page):
    """A page that puts one of `ui.questions`."""

    def __init__(
        self, context: Context, request: Request, question: Question, answer: Callable[[str], Next]
    ) -> None:
        super().__init__(context)
        self.mode, self.heading = request.mode, question.title.rstrip(".")
        self.request, self.choices, self.answer = request, question.choices, answer

    def _spot(self, box: Box, choice: Choice, digit: str) -> Spot:
        return Spot(choice.id, box, partial(self.answer, choice.id), (digit,))

    def card(self, canvas: Canvas, box: Box, choice: Choice, digit: str) -> Box:
        """A large button, and the room on it."""
        slab(canvas, box, canvas.offer(self._spot(box, choice, digit)))
        key_cap(canvas, Box(box.x + 5, box.y + 5, 22, 22), canvas.key_label(digit))
        return box.inset(canvas.unit)


class FigurePicker(Asking):
    def sheet(self, canvas: Canvas) -> Box:
        self.size = (116, 58) if self.mode == "mansion" else (min(116, 32 * len(self.choices)), 50)
        return super().sheet(canvas)

    def fill(self, canvas: Canvas, box: Box) -> None:
        if self.mode == "mansion":
            self._guests(canvas, box)
            return
        unit = canvas.unit
        places = box.grid(len(self.choices), 1, unit)
        for choice, place, digit in zip(self.choices, places, DIGITS, strict=False):
            face, rest = self.card(canvas, place, choice, digit).cut_top(15 * unit)
            canvas.sprite(portrait(choice.picture), face)
            name, rest = rest.cut_top(4 * unit)
            canvas.text(name, choice.label, canvas.theme.accent, size=3 * unit + 2, align="centre")
            stats, rest = rest.cut_top(10 * unit, unit)
            draw_stats(
                canvas,
                stats.centred(16 * unit, stats.h),
                self.mode,
                choice.stats,
                1,
                self._spot(place, choice, digit),
            )
            canvas.text(rest, choice.about, align="centre", top=True)

    def _guests(self, canvas: Canvas, box: Box) -> None:
        """Everyone keeps their place and key, whoever has been chosen."""
        unit, everyone = canvas.unit, figure_choices(guide_of(self.mode).cast()[-1])
        free = {choice.id for choice in self.choices}
        places = box.grid(3, -(-len(everyone) // 3), unit)
        for choice, place, digit in zip(everyone, places, DIGITS, strict=False):
            taken = choice.id not in free
            inner = place.inset(unit) if taken else self.card(canvas, place, choice, digit)
            about, rest = inner.cut_bottom(6 * unit)
            face, rest = rest.cut_left(15 * unit, unit)
            canvas.sprite(portrait(choice.picture), face.inset(unit))
            name, stats = rest.cut_top(4 * unit)
            canvas.text(name, choice.label, canvas.theme.accent, size=3 * unit + 2)
            if taken:
                canvas.shade(face)
                seat = self.request.options["players"].index(choice.id) + 1
                canvas.text(stats, f"Player {seat}", canvas.theme.faint, top=True)
            else:
                draw_stats(
                    canvas, stats, self.mode, choice.stats, 1, self._spot(place, choice, digit)
                )
                canvas.text(about, choice.about, size=canvas.small, align="centre")


def _rooms(canvas: Canvas, box: Box, side: int, pitch: int) -> list[Box]:
    """Draws a square of rooms, and gives their places."""
    square = box.centred(pitch * side, pitch * side)
    canvas.plate(square.inset(-4), canvas.theme.night)
    places = square.grid(side, side)
    for place in places:
        canvas.sprite(sprite("room empty"), place)
    return places


class SizePicker(Asking):
    size = (90, 38)

    def fill(self, canvas: Canvas, box: Box) -> None:
        unit, places = canvas.unit, box.grid(len(self.choices), 1, canvas.unit)
        for choice, place, digit in zip(self.choices, places, DIGITS, strict=False):
            about, rest = self.card(canvas, place, choice, digit).cut_bottom(3 * unit)
            name, rest = rest.cut_bottom(4 * unit)
            side = min(run_rules().sizes[choice.id], 8)
            _rooms(canvas, rest, side, TILE + 2)
            canvas.text(name, choice.label, canvas.theme.accent, size=3 * unit + 2, align="centre")
            canvas.text(about, choice.about, align="centre")


class CornerPicker(Asking):
    size = (76, 50)

    def fill(self, canvas: Canvas, box: Box) -> None:
        hero = next(each for each in choices.heroes("run") if each.id == self.request.hero)
        for at, (choice, place) in enumerate(
            zip(self.choices, box.grid(2, 2, canvas.unit), strict=True)
        ):
            inner = self.card(canvas, place, choice, DIGITS[at]).cut_left(2 * canvas.unit)[1]
            plan, name = inner.cut_left(15 * canvas.unit, canvas.unit)
            start = _rooms(canvas, plan, 3, 2 * TILE + 2)[(0, 2, 6, 8)[at]]
            canvas.sprite(sprite(hero.picture), start)
            canvas.text(name, sentence(choice.label), align="centre")
