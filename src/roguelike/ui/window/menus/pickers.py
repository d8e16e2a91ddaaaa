"""The screens that ask a new game's questions, such as the hero, the size and the seats."""

from collections.abc import Callable
from functools import partial

from roguelike.content.palette import TILE
from roguelike.modes.base.request import Choice, Question, Request, figure_choices
from roguelike.modes.registry import guide_of
from roguelike.storage.ledger import Character
from roguelike.text.prose import sentence
from roguelike.ui.session import choices
from roguelike.ui.session.wording import delete_character_warning
from roguelike.ui.window.menus.lists import ListItem, ListPage
from roguelike.ui.window.menus.page import Page
from roguelike.ui.window.menus.stats import draw_stats
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.events import Event, KeyPress, Wheel
from roguelike.ui.window.toolkit.frame import Frame, Hotspot
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.keys import DIGITS, ENTER
from roguelike.ui.window.toolkit.theme import SEAT_COLOURS
from roguelike.ui.window.toolkit.transitions import STAY, Next
from roguelike.ui.window.toolkit.widgets import Option, button, button_row, key_cap, slab, slot


class QuestionPage(Page):
    """A page that asks one of the questions of `ui.session.questions`."""

    def __init__(
        self, context: Context, request: Request, question: Question, answer: Callable[[str], Next]
    ) -> None:
        super().__init__(context, request.mode)
        self.heading = question.title.rstrip(".")
        self.request, self.choices, self.answer = request, question.choices, answer

    def _spot(self, box: Box, choice: Choice, digit: str) -> Hotspot:
        return Hotspot(choice.id, box, partial(self.answer, choice.id), (digit,))

    def card(self, frame: Frame, box: Box, choice: Choice, digit: str) -> Box:
        """A large button, and the room on it."""
        slab(frame, box, frame.offer(self._spot(box, choice, digit)))
        key_cap(frame, Box(box.x + 5, box.y + 5, 22, 22), frame.key_label(digit))
        return box.inset(frame.unit)


class ChoicePicker(ListPage):
    """Any question, as a list."""

    def __init__(
        self, context: Context, request: Request, question: Question, answer: Callable[[str], Next]
    ) -> None:
        super().__init__(context, request.mode)
        self.heading = question.title.rstrip(".")
        self._question, self._answer = question, answer
        self.load()

    def items(self) -> list[ListItem]:
        return [
            ListItem(each.id, each.label, each.about, each.picture, partial(self._answer, each.id))
            for each in self._question.choices
        ] + [ListItem(each.id, each.label, each.about, "lock") for each in self._question.locked]


class HeroPicker(QuestionPage):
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


class CardPicker(QuestionPage):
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


class GuestPicker(QuestionPage):
    """Every guest keeps the same place and key, even after others have been chosen."""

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
    """Draws a square of rooms, and returns their places."""
    square = box.centred(pitch * side, pitch * side)
    frame.plate(square.inset(-4), frame.theme.night)
    places = square.grid(side, side)
    for place in places:
        frame.picture("room empty", place)
    return places


class SizePicker(QuestionPage):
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


class CornerPicker(QuestionPage):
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


class PlayerCountPicker(QuestionPage):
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


class SeatPicker(QuestionPage):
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


class CharacterList(ListPage):
    def __init__(
        self, context: Context, request: Request, question: Question, answer: Callable[[str], Next]
    ) -> None:
        super().__init__(context, request.mode)
        self.heading, self._answer = question.title, answer
        self.load()
        # The first item makes a new character, but a saved one is the likelier choice here.
        self.focus = self._items[:2][-1].id

    def items(self) -> list[ListItem]:
        saved = self.context.store.characters()
        deletions = [
            None,
            *(Option("Delete", partial(self._ask, each), ("DELETE",)) for each in saved),
        ]
        return [
            ListItem(
                each.id, each.label, each.about, each.picture, partial(self._answer, each.id), ask
            )
            for each, ask in zip(choices.characters(saved), deletions, strict=True)
        ]

    def _ask(self, character: Character) -> Next:
        delete = partial(self.context.store.delete_character, character.name)
        return self.ask_to_delete(delete_character_warning(character), delete, "Delete", "Keep")
