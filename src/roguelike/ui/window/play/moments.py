"""What stops the mansion's game to be looked at: an event's card, a fight, and the haunt."""

from collections.abc import Sequence
from functools import partial

from roguelike.messages.base import Message
from roguelike.messages.events import GiftReceived
from roguelike.ui.pictures.scenes import card_picture, ending_picture
from roguelike.ui.pictures.sheet import portrait, sprite
from roguelike.ui.window.canvas import Canvas, Press
from roguelike.ui.window.context import Context
from roguelike.ui.window.events import Click, Event, Key
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.keys import ENTER, ESCAPE
from roguelike.ui.window.play.reel import FRAME, Reel
from roguelike.ui.window.play.tips import action_tip
from roguelike.ui.window.play.tray import draw_tray
from roguelike.ui.window.screen import BACK, STAY, Close, Next, Screen, back
from roguelike.ui.window.screens.page import Option, backdrop, button_row, help_option
from roguelike.ui.window.theme import SEAT_COLOURS
from roguelike.ui.window.widgets import button, panel, rule
from roguelike.view import Action, Card, Figure, Table

_LETTERS_A_SECOND = 45
"""A computer player's card stays up for as long as it takes to skim."""


class Moment(Screen):
    """A sheet over the house: a picture at the left, and words, dice and a button at the right."""

    mode, overlay = "mansion", True

    def __init__(
        self,
        context: Context,
        heading: str,
        text: str,
        results: Sequence[Message],
        skip: Press | None,
    ) -> None:
        """`skip` is given on a computer player's turn, and the sheet then closes by itself."""
        super().__init__(context)
        self.heading, self._text, self._results, self._skip = heading, text, results, skip
        self._reel = Reel()
        self._frame_at = self._close_at = 0.0

    def begin(self) -> "Moment":
        now = self.context.now
        self._reel = Reel([each for each in self._results if each.dice], now)
        self._roll_film(to_the_end=not self.context.settings.motion)
        letters = len(self._text) + sum(len(each.text) for each in self._results)
        self._close_at = now + 1 + letters / _LETTERS_A_SECOND
        return self

    def _roll_film(self, to_the_end: bool) -> None:
        self.context.sound(
            self._reel.finish() if to_the_end else self._reel.advance(self.context.now)
        )
        self._frame_at = self.context.now + FRAME

    def illustrate(self, canvas: Canvas, box: Box) -> None:
        raise NotImplementedError

    def buttons(self, canvas: Canvas, box: Box) -> None:
        keys = self.context.keys
        options = [Option("Continue", back, keys.of("roll") + ENTER + ESCAPE)]
        if self._skip:
            options.append(Option("Skip", partial(Close, 1, self._skip), keys.of("end turn")))
        button_row(canvas, box, [*options, help_option(self)])

    def intercept(self, event: Event) -> Next:
        if isinstance(event, Key | Click):
            self._roll_film(to_the_end=True)
        return None

    def wake_at(self) -> float | None:
        return self._frame_at if self._reel.current else self._close_at if self._skip else None

    def wake(self) -> Next:
        self._roll_film(to_the_end=False)
        return BACK if self._skip and self._close_at <= self.context.now else STAY

    def draw(self, canvas: Canvas) -> None:
        unit, theme = canvas.unit, canvas.theme
        canvas.veil()
        inner = panel(canvas, canvas.box.centred(104 * unit, 46 * unit)).inset(unit)
        picture, rest = inner.cut_left(39 * unit, 2 * unit)
        self.illustrate(canvas, picture)
        heading, rest = rest.cut_top(5 * unit)
        canvas.text(heading, self.heading, theme.accent, size=canvas.line + 12)
        buttons, rest = rest.cut_bottom(4.5 * unit, unit)
        text, rest = rest.cut_top(10.5 * unit if self._text else 0)
        if self._text:
            canvas.text(text, self._text)
        line, rest = rest.cut_top(unit)
        rule(canvas, line)
        if self._reel.messages:
            tray, rest = rest.cut_top(max(7 * unit, 68))
            draw_tray(canvas, tray, self._reel)
        if not self._reel.tumble:
            canvas.text(rest, self.outcome(), theme.gold)
        self.buttons(canvas, buttons)

    def outcome(self) -> str:
        return " ".join(each.text for each in self._results)


class CardMoment(Moment):
    def __init__(
        self,
        context: Context,
        card: Card,
        whose: Figure,
        results: Sequence[Message],
        skip: Press | None,
        roll: tuple[Action, Press] | None = None,
    ) -> None:
        super().__init__(context, card.title, card.text, results, skip)
        self._card, self._whose, self._roll = card, whose, roll

    def illustrate(self, canvas: Canvas, box: Box) -> None:
        who, picture = box.cut_bottom(9 * canvas.unit)
        canvas.sprite(card_picture(self._card.picture), picture)
        face, name = who.centred(26 * canvas.unit, who.h).cut_left(9 * canvas.unit, canvas.unit)
        canvas.sprite(portrait(self._whose.picture), face)
        colour = SEAT_COLOURS[self._whose.slot]
        canvas.text(name, self._whose.name, colour, size=canvas.line + 4)
        for gift in (each for each in self._results if isinstance(each, GiftReceived)):
            place = who.cut_right(7 * canvas.unit)[0]
            canvas.sprite(sprite(gift.thing.picture), place)

    def outcome(self) -> str:
        if self._roll is None:
            return super().outcome()
        card, name = self._card, self._whose.name
        return (
            f"{name} must roll on {card.stat}, from 0 to {self._whose.stats[card.stat]}, "
            f"and needs {card.threshold} or more."
        )

    def buttons(self, canvas: Canvas, box: Box) -> None:
        if self._roll is None or self._skip:
            super().buttons(canvas, box)
            return
        action, roll = self._roll
        others, place = box.cut_right(24 * canvas.unit, canvas.unit)
        press, keys = partial(Close, 1, roll), self.context.keys.of("roll")
        tip = action_tip(action)
        button(
            canvas, place, "Roll", press, keys, icon="action roll", chance=action.chance, tip=tip
        )
        button_row(canvas, others, [help_option(self), Option("Back", back, ESCAPE)])


class FightMoment(Moment):
    def __init__(
        self,
        context: Context,
        fighters: Sequence[Figure],
        results: Sequence[Message],
        skip: Press | None,
    ) -> None:
        heading = " against ".join(each.name for each in fighters)
        super().__init__(context, heading, "", results, skip)
        self._fighters = fighters

    @property
    def mood(self) -> str:
        return "haunt"

    def illustrate(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, canvas.theme.night)
        corners = box.inset(canvas.unit).grid(2, 2)
        for fighter, place in zip(self._fighters, (corners[0], corners[3]), strict=False):
            canvas.sprite(portrait(fighter.picture), place)
        canvas.sprite(sprite("slash"), box, 5)


class Haunt(Screen):
    """It waits for a person even on the computer's turn, since everybody's goal has changed."""

    mode = "mansion"
    _SHAKING = 0.7

    def __init__(self, context: Context, table: Table, news: str) -> None:
        super().__init__(context)
        self._table, self._news = table, news
        self._still_at = self._frame_at = 0.0

    @property
    def mood(self) -> str:
        return "haunt"

    def begin(self) -> "Haunt":
        self.context.sound("haunt")
        self._frame_at = self.context.now
        self._still_at = self.context.now + self._SHAKING * self.context.settings.motion
        return self

    def wake_at(self) -> float | None:
        return self._frame_at + FRAME if self._frame_at < self._still_at else None

    def wake(self) -> Next:
        self._frame_at = self.context.now
        return STAY

    def draw(self, canvas: Canvas) -> None:
        unit, theme = canvas.unit, canvas.theme
        backdrop(canvas, partial(ending_picture, "mansion", "haunt"), canvas.box)
        left = max(0.0, self._still_at - self._frame_at)
        sheet = canvas.box.centred(112 * unit, 60 * unit)
        banner, rest = sheet.cut_top(9 * unit)
        banner = banner.centred(60 * unit, banner.h).moved(
            (-1) ** int(left * 25) * left * 2 * unit, 0
        )
        canvas.text(
            panel(canvas, banner), "The haunt begins", theme.accent, size=48, align="centre"
        )
        buttons, rest = rest.cut_bottom(4.5 * unit, unit)
        news, rest = rest.cut_bottom(9 * unit, unit)
        canvas.text(panel(canvas, news), self._news, align="centre")
        living = [seat for seat in self._table.seats if seat.alive]
        sides = (
            ("Insane", "Hunt the others down. You win as the only one left alive.", True),
            ("Sane", "Find one of four hidden hatches. The first one found saves you all.", False),
        )
        places = rest.cut_left(36 * unit)[0], rest.cut_right(36 * unit)[0]
        for (side, goal, insane), place in zip(sides, places, strict=True):
            figures = [seat.figure for seat in living if seat.insane == insane]
            name, inner = panel(canvas, place.inset(0, unit)).cut_top(4 * unit)
            canvas.text(name, side, theme.accent, size=canvas.line + 8, align="centre")
            words, faces = inner.cut_bottom(8 * unit)
            canvas.text(words, goal, align="centre")
            columns = min(max(len(figures), 1), 3)
            cells = faces.grid(columns, 1 + (len(figures) > 3))
            for figure, cell in zip(figures, cells, strict=False):
                label, face = cell.cut_bottom(canvas.line)
                canvas.sprite(portrait(figure.picture), face)
                canvas.text(label, figure.name, SEAT_COLOURS[figure.slot], align="centre")
        keys = self.context.keys.of("roll") + ENTER + ESCAPE
        button_row(canvas, buttons, [Option("Continue", back, keys), help_option(self)])
