"""The mansion's start: how many play, and which seats the computer takes."""

from functools import partial

from roguelike.modes.base.request import Choice, figure_choices
from roguelike.modes.registry import guide_of
from roguelike.ui.window.events import Event, KeyPress, Wheel
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.keys import DIGITS, ENTER
from roguelike.ui.window.screens.page import Option, button_row
from roguelike.ui.window.screens.pickers import Asking
from roguelike.ui.window.steps import STAY, Next
from roguelike.ui.window.theme import SEAT_COLOURS
from roguelike.ui.window.widgets import button, slot


class Spinner(Asking):
    size = (66, 40)
    steers = True
    _count = 4

    def intercept(self, event: Event) -> Next:
        if isinstance(event, Wheel):
            self._set(self._count - event.down)
        elif isinstance(event, KeyPress) and event.code in DIGITS:
            self._set(int(event.code[1]))
        else:
            return None
        return STAY

    def _set(self, count: int) -> None:
        self._count = max(int(self.choices[0].id), min(count, int(self.choices[-1].id)))

    def fill(self, frame: Frame, box: Box) -> None:
        unit, keys = frame.unit, self.context.keys
        self._set(self._count)
        faces, rest = box.cut_top(10 * unit, unit)
        guests = figure_choices(guide_of(self.mode).cast()[-1])
        for at, (guest, place) in enumerate(zip(guests, faces.grid(len(guests), 1), strict=True)):
            hidden = None if at < self._count else frame.theme.button
            frame.portrait(guest.picture, place, silhouette=hidden)
        confirm, rest = rest.cut_bottom(4.5 * unit)
        note, rest = rest.cut_bottom(6 * unit)
        fewer, number, more = rest.centred(42 * unit, 7 * unit).grid(3, 1, unit)
        slot(frame, number)
        frame.text(number, str(self._count), size=48, align="centre")
        for place, label, step, codes in (
            (fewer, "Fewer", -1, keys.of("west") + keys.of("south")),
            (more, "More", 1, keys.of("east") + keys.of("north")),
        ):
            button(frame, place, label, partial(self._set, self._count + step), codes)
        advice = "Count the computer's seats too. You choose them next."
        frame.text(note, advice, frame.theme.faint, align="centre")
        button_row(
            frame, confirm, [Option("Confirm", partial(self.answer, str(self._count)), ENTER)]
        )


class Seating(Asking):
    def _switches(self) -> list[Choice]:
        """Begin, and each seat. The rules are asked for on a screen of their own."""
        return self.choices[: 1 + len(self.request.options["players"])]

    def sheet(self, frame: Frame) -> Box:
        self.size = max(66, 19 * len(self._switches()) - 17), 42
        return super().sheet(frame)

    def fill(self, frame: Frame, box: Box) -> None:
        unit, theme = frame.unit, frame.theme
        begin, *seats = self._switches()
        footer, rest = box.cut_bottom(4.5 * unit, 2 * unit)
        button_row(frame, footer, [Option(begin.label, partial(self.answer, begin.id), ENTER)])
        guests = {guest.id: guest for guest in figure_choices(guide_of(self.mode).cast()[-1])}
        bots = self.request.options.get("bots", ())
        places = rest.centred(18.4 * unit * len(seats), rest.h).grid(len(seats), 1, unit)
        for at, (seat, place) in enumerate(zip(seats, places, strict=True)):
            guest = guests[seat.id]
            inner = self.card(frame, place, seat, DIGITS[at])
            player, inner = inner.cut_bottom(4 * unit)
            name, face = inner.cut_bottom(4 * unit)
            frame.portrait(guest.picture, face.cut_top(2 * unit)[1])
            frame.text(name, guest.label, SEAT_COLOURS[at], size=frame.line + 4, align="centre")
            frame.plate(player, theme.night)
            words, colour = ("Computer", theme.accent) if at in bots else ("Person", theme.text)
            frame.text(player, f"‹ {words} ›", colour, align="centre")
