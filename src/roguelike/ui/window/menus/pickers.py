"""The screens that ask a new game's questions, such as the hero, the size and the seats."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import ceil

from roguelike.content.palette import TILE
from roguelike.modes.base.request import Choice, Question, Request, figure_choices
from roguelike.modes.registry import guide_of
from roguelike.storage.errors import SaveError
from roguelike.storage.ledger import Character
from roguelike.text.prose import sentence
from roguelike.ui.session import choices
from roguelike.ui.session.questions import rules_chosen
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
from roguelike.ui.window.toolkit.widgets import (
    Option,
    button,
    button_row,
    key_cap,
    rule,
    slab,
    slot,
)

Answer = Callable[..., Next]
"""Takes the id of a choice, or several to be applied in turn."""


def draw_card(frame: Frame, hotspot: Hotspot) -> Box:
    """Draws a large button, and returns the room on it."""
    box = hotspot.box
    slab(frame, box, frame.offer(hotspot))
    key_cap(frame, Box(box.x + 5, box.y + 5, 22, 22), frame.key_label(hotspot.keys[0]))
    return box.inset(frame.unit)


class QuestionPage(Page):
    """A page that asks one of the questions of `ui.session.questions`."""

    def __init__(
        self, context: Context, request: Request, question: Question, answer: Answer
    ) -> None:
        super().__init__(context, request.mode)
        self.heading = question.title.rstrip(".")
        self.request, self.choices, self.answer = request, question.choices, answer

    def _hotspot(self, box: Box, choice: Choice, digit: str) -> Hotspot:
        return Hotspot(choice.id, box, partial(self.answer, choice.id), (digit,))

    def card(self, frame: Frame, box: Box, choice: Choice, digit: str) -> Box:
        return draw_card(frame, self._hotspot(box, choice, digit))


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
            hotspot = self._hotspot(place, choice, digit)
            draw_stats(
                frame, stats.centred(16 * unit, stats.h), self.mode, choice.stats, 1, hotspot
            )
            frame.text(rest, choice.about, align="centre", top=True)


class GuestPicker(QuestionPage):
    """Every guest keeps the same place and key, even after others have been chosen."""

    size = (116, 58)

    def fill(self, frame: Frame, box: Box) -> None:
        unit, everyone = frame.unit, figure_choices(guide_of(self.mode).cast()[-1])
        free = {choice.id for choice in self.choices}
        places = box.grid(3, ceil(len(everyone) / 3), unit)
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
                    frame, stats, self.mode, choice.stats, 1, self._hotspot(place, choice, digit)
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
    """A spinner and Confirm, with a switch for the rules if they may be changed."""

    steers = True

    def __init__(
        self, context: Context, request: Request, question: Question, answer: Answer
    ) -> None:
        super().__init__(context, request, question, answer)
        self._count, self._sets = 4, question.rules
        self._rules = rules_chosen(request, question) if question.rules else None
        self.size = 66, 51 if question.rules else 40

    def _switch_rules(self, chosen: Choice) -> None:
        self._rules = self._sets[(self._sets.index(chosen) + 1) % len(self._sets)]
        self.context.settings.mansion_rules = self._rules.id
        # If this fails, the choice still holds until the window closes.
        with suppress(SaveError):
            self.context.save_settings()

    def _confirm(self) -> Next:
        count = str(self._count)
        return self.answer(self._rules.id, count) if self._rules else self.answer(count)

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
        rules, rest = rest.cut_bottom(11 * unit if self._rules else 0)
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
        button_row(frame, confirm, [Option("Confirm", self._confirm, ENTER)])
        if self._rules:
            self._draw_rules(frame, rules, self._rules)

    def _draw_rules(self, frame: Frame, box: Box, chosen: Choice) -> None:
        line, rest = box.cut_top(4 * frame.unit)
        rule(frame, line)
        place, about = rest.cut_left(26 * frame.unit, frame.unit)
        label, switch = f"Rules: ‹ {chosen.label} ›", partial(self._switch_rules, chosen)
        button(frame, place.inset(0, frame.unit), label, switch, ("R",), name="Rules")
        frame.text(about, chosen.about, frame.theme.faint, size=frame.small)


def seats_width(count: int) -> int:
    """The width of a sheet that shows so many seats, in units."""
    return max(66, 19 * count + 2)


def seat_places(frame: Frame, box: Box, count: int) -> list[Box]:
    return box.centred(18.4 * frame.unit * count, box.h).grid(count, 1, frame.unit)


def draw_seat(frame: Frame, box: Box, seat: int, picture: str, name: str, bot: bool) -> None:
    """Draws who plays a seat, on its card."""
    unit, theme = frame.unit, frame.theme
    player, rest = box.cut_bottom(4 * unit)
    label, face = rest.cut_bottom(4 * unit)
    frame.portrait(picture, face.cut_top(2 * unit)[1])
    frame.text(label, name, SEAT_COLOURS[seat], size=frame.line + 4, align="centre")
    frame.plate(player, theme.night)
    words, colour = ("Computer", theme.accent) if bot else ("Person", theme.text)
    frame.text(player, f"‹ {words} ›", colour, align="centre")


class SeatPicker(QuestionPage):
    """Its choices are Begin, then a switch for each seat, and then a way to rename each."""

    def sheet(self, frame: Frame) -> Box:
        self.size = seats_width(self.request.seats), 47
        return super().sheet(frame)

    def fill(self, frame: Frame, box: Box) -> None:
        unit, count = frame.unit, self.request.seats
        begin, *others = self.choices
        footer, rest = box.cut_bottom(4.5 * unit, 2 * unit)
        button_row(frame, footer, [Option(begin.label, partial(self.answer, begin.id), ENTER)])
        pictures = {guest.name: guest.tile for guest in guide_of(self.mode).cast()[-1]}
        bots = self.request.options.get("bots", ())
        for at, place in enumerate(seat_places(frame, rest, count)):
            seat, naming = others[at], others[count + at]
            below, card = place.cut_bottom(4 * unit, unit // 2)
            inner = self.card(frame, card, seat, DIGITS[at])
            draw_seat(frame, inner, at, pictures[seat.id], seat.name, at in bots)
            rename = partial(self.answer, naming.id)
            button(frame, below, "Name", rename, (f"F{at + 2}",), name=naming.id, align="centre")


class CharacterList(ListPage):
    def __init__(
        self, context: Context, request: Request, question: Question, answer: Callable[[str], Next]
    ) -> None:
        super().__init__(context, request.mode)
        self.heading, self._answer = question.title, answer
        self._offered = {each.name for each in question.choices}
        self.load()
        # The first item makes a new character, but a saved one is the likelier choice here.
        self.focus = self._items[:2][-1].id

    def items(self) -> list[ListItem]:
        saved = [each for each in self.context.store.characters() if each.name in self._offered]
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
