"""Questions that are answered by picking a card: a hero or guest, a size, a corner."""

from collections.abc import Callable
from functools import partial

from roguelike.content.palette import TILE
from roguelike.modes.base.request import Choice, Question, Request, figure_choices
from roguelike.modes.registry import guide_of
from roguelike.text.prose import sentence
from roguelike.ui.session import choices
from roguelike.ui.window.context import Context
from roguelike.ui.window.frame import Frame, Spot
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.keys import DIGITS
from roguelike.ui.window.screens.listing import Item, Listing
from roguelike.ui.window.screens.page import Page
from roguelike.ui.window.stats import draw_stats
from roguelike.ui.window.steps import Next
from roguelike.ui.window.theme import SEAT_COLOURS
from roguelike.ui.window.widgets import key_cap, slab, slot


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

    def card(self, frame: Frame, box: Box, choice: Choice, digit: str) -> Box:
        """A large button, and the room on it."""
        slab(frame, box, frame.offer(self._spot(box, choice, digit)))
        key_cap(frame, Box(box.x + 5, box.y + 5, 22, 22), frame.key_label(digit))
        return box.inset(frame.unit)


class ChoicePicker(Listing):
    """Any question, as a list."""

    def __init__(
        self, context: Context, request: Request, question: Question, answer: Callable[[str], Next]
    ) -> None:
        super().__init__(context)
        self.mode, self.heading = request.mode, question.title.rstrip(".")
        self._question, self._answer = question, answer
        self.load()

    def items(self) -> list[Item]:
        return [
            Item(each.id, each.label, each.about, each.picture, partial(self._answer, each.id))
            for each in self._question.choices
        ] + [Item(each.id, each.label, each.about, "lock") for each in self._question.locked]


class HeroPicker(Asking):
    def sheet(self, frame: Frame) -> Box:
        self.size = max(60, min(116, 32 * len(self.choices))), 50
        return super().sheet(frame)

    def fill(self, frame: Frame, box: Box) -> None:
        unit = frame.unit
        places = box.grid(len(self.choices), 1, unit)
        for choice, place, digit in zip(self.choices, places, DIGITS, strict=False):
            face, rest = self.card(frame, place, choice, digit).cut_top(15 * unit)
            frame.portrait(choice.picture, face)
            name, rest = rest.cut_top(4 * unit)
            frame.text(name, choice.label, frame.theme.accent, size=3 * unit + 2, align="centre")
            stats, rest = rest.cut_top(10 * unit, unit)
            draw_stats(
                frame,
                stats.centred(16 * unit, stats.h),
                self.mode,
                choice.stats,
                1,
                self._spot(place, choice, digit),
            )
            frame.text(rest, choice.about, align="centre", top=True)


class CardPicker(Asking):
    """Each choice as a framed picture, with a line on it."""

    def sheet(self, frame: Frame) -> Box:
        self.size = min(118, 37 * len(self.choices)), 47
        return super().sheet(frame)

    def fill(self, frame: Frame, box: Box) -> None:
        unit = frame.unit
        places = box.grid(len(self.choices), 1, unit)
        for choice, place, digit in zip(self.choices, places, DIGITS, strict=False):
            inner = self.card(frame, place, choice, digit).cut_top(2.5 * unit)[1]
            picture, rest = inner.cut_top(min(19 * unit, inner.w * 4 // 5))
            frame.picture(frame.art.variant("card", choice.picture), picture)
            name, rest = rest.cut_top(6 * unit, unit // 2)
            frame.text(name, choice.label, frame.theme.accent, size=3 * unit, align="centre")
            frame.text(rest, choice.about, align="centre", top=True)


class GuestPicker(Asking):
    """Everyone keeps their place and key, whoever has been chosen."""

    size = (116, 58)

    def fill(self, frame: Frame, box: Box) -> None:
        unit, everyone = frame.unit, figure_choices(guide_of(self.mode).cast()[-1])
        free = {choice.id for choice in self.choices}
        places = box.grid(3, -(-len(everyone) // 3), unit)
        for choice, place, digit in zip(everyone, places, DIGITS, strict=False):
            taken = choice.id not in free
            if taken:
                slot(frame, place)
            inner = place.inset(unit) if taken else self.card(frame, place, choice, digit)
            about, rest = inner.cut_bottom(6 * unit)
            face, rest = rest.cut_left(15 * unit, unit)
            frame.portrait(choice.picture, face.inset(unit))
            name, stats = rest.cut_top(4 * unit)
            frame.text(name, choice.label, frame.theme.accent, size=3 * unit + 2)
            if taken:
                seat = self.request.options["players"].index(choice.id) + 1
                frame.text(stats, f"Player {seat}", SEAT_COLOURS[seat - 1], top=True)
            else:
                draw_stats(
                    frame, stats, self.mode, choice.stats, 1, self._spot(place, choice, digit)
                )
                frame.text(about, choice.about, size=frame.small, align="centre")


def _rooms(frame: Frame, box: Box, side: int, pitch: int) -> list[Box]:
    """Draws a square of rooms, and gives their places."""
    square = box.centred(pitch * side, pitch * side)
    frame.plate(square.inset(-4), frame.theme.night)
    places = square.grid(side, side)
    for place in places:
        frame.picture("room empty", place)
    return places


class SizePicker(Asking):
    size = (90, 38)

    def fill(self, frame: Frame, box: Box) -> None:
        unit, places = frame.unit, box.grid(len(self.choices), 1, frame.unit)
        for choice, place, digit in zip(self.choices, places, DIGITS, strict=False):
            about, rest = self.card(frame, place, choice, digit).cut_bottom(3 * unit)
            name, rest = rest.cut_bottom(4 * unit)
            side = min(max(choice.side, 1), 8)
            _rooms(frame, rest, side, TILE + 2)
            frame.text(name, choice.label, frame.theme.accent, size=3 * unit + 2, align="centre")
            frame.text(about, choice.about, align="centre")


class CornerPicker(Asking):
    size = (76, 50)

    def fill(self, frame: Frame, box: Box) -> None:
        hero = next(each for each in choices.heroes(self.mode) if each.id == self.request.hero)
        for at, (choice, place) in enumerate(
            zip(self.choices, box.grid(2, 2, frame.unit), strict=True)
        ):
            inner = self.card(frame, place, choice, DIGITS[at]).cut_left(2 * frame.unit)[1]
            plan, name = inner.cut_left(15 * frame.unit, frame.unit)
            start = _rooms(frame, plan, 3, 2 * TILE + 2)[(0, 2, 6, 8)[at]]
            frame.picture(hero.picture, start)
            frame.text(name, sentence(choice.label), align="centre")
