"""What stops a game to be looked at: an event's card, or a fight."""

from collections.abc import Sequence
from functools import partial

from roguelike.ecs.messages import Message
from roguelike.systems.events.gifts import GiftReceived
from roguelike.systems.events.trials import TrialRolled
from roguelike.systems.haunt.stats import StatChanged
from roguelike.ui.window.context import Context
from roguelike.ui.window.events import Click, Event, KeyPress
from roguelike.ui.window.frame import Frame, Spot
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.keys import ENTER, ESCAPE
from roguelike.ui.window.play.playback import Playback
from roguelike.ui.window.play.reading import Reading
from roguelike.ui.window.play.tray import draw_tray
from roguelike.ui.window.screen import Screen, earliest
from roguelike.ui.window.screens.page import HELP_OPTION, Option, button_row
from roguelike.ui.window.steps import BACK, STAY, Close, Next, Press, back
from roguelike.ui.window.theme import SEAT_COLOURS, Theme, theme_for
from roguelike.ui.window.widgets import Line, draw_lines, panel, rule, slot, tag
from roguelike.view import Card, Figure

_HOLD = ("H",)
_TONES = {"gift": "gold", "death": "bad", "choice": "accent", "stun": "good", "ghost": "accent"}


def _told(message: Message, theme: Theme) -> Line:
    """A result in words that do not repeat its dice, and in the colour of good news or bad."""
    match message:
        case TrialRolled():
            return message.sequel, theme.text
        case StatChanged() if message.after != message.before:
            return message.text, theme.good if message.after > message.before else theme.bad
    return message.text, getattr(theme, _TONES.get(message.kind, "text"))


class Popup(Screen):
    """A sheet over the house: a picture at the left, and words, dice and a button at the right."""

    overlay = True

    def __init__(
        self,
        context: Context,
        mode: str,
        heading: str,
        text: str,
        results: Sequence[Message],
        skip: Press | None,
    ) -> None:
        """`skip` is given on a computer player's turn, and the sheet then closes by itself."""
        super().__init__(context)
        self.mode = mode
        self.heading, self._text, self._results, self._skip = heading, text, results, skip
        self.focus = "Skip" if skip else "Continue"
        self._playback = Playback(self.context)
        self._reading = Reading(context, "")

    def begin(self) -> "Popup":
        self._playback = Playback(self.context, [each for each in self._results if each.dice])
        if not self._playback.messages:
            self.context.sound("event")
        self._reading = Reading(self.context, self.words())
        return self

    def words(self) -> str:
        """What there is to read."""
        told = (text for text, _ in self.outcome(theme_for("", high_contrast=False)))
        return " ".join([self.heading, self._text, *told])

    def illustrate(self, frame: Frame, box: Box) -> None:
        raise NotImplementedError

    def buttons(self, frame: Frame, box: Box) -> None:
        keys = self.context.keys
        options = [Option("Continue", back, keys.of("roll") + ESCAPE)]
        if self._skip:
            options.append(Option("Hold", lambda: STAY, _HOLD))
            options.append(Option("Skip", partial(Close, 1, self._skip), ENTER))
        button_row(frame, box, [*options, HELP_OPTION])

    def intercept(self, event: Event) -> Next:
        if isinstance(event, KeyPress | Click):
            self._playback.finish()
            # Whatever key the hand finds first keeps the card, unless it is one that closes it.
            self._reading.held = True
        return None

    def wake_at(self) -> float | None:
        return earliest(self._playback.next_frame, self._reading.ends_at if self._skip else None)

    def wake(self) -> Next:
        self._playback.advance()
        ends_at = self._reading.ends_at if self._skip else None
        return BACK if ends_at is not None and ends_at <= self.context.now else STAY

    def sheet(self, frame: Frame) -> Box:
        return frame.box.centred(108 * frame.unit, 48 * frame.unit)

    def draw(self, frame: Frame) -> None:
        unit, theme = frame.unit, frame.theme
        sheet = self.sheet(frame)
        inner = panel(frame, sheet).inset(unit)
        if self._skip:
            self._reading.point(frame.pointer, sheet)
            frame.offer(Spot("card", sheet, tab_stop=False, tracks=not self._reading.pointed))
            tag(
                frame,
                sheet.middle[0],
                sheet.bottom + 4,
                self._reading.advice,
                theme.faint,
                frame.box,
            )
        self.fill(frame, inner)

    def fill(self, frame: Frame, inner: Box) -> None:
        unit, theme = frame.unit, frame.theme
        picture, rest = inner.cut_left(39 * unit, 2 * unit)
        self.illustrate(frame, picture)
        heading, rest = rest.cut_top(5 * unit)
        frame.text(heading, self.heading, theme.accent, size=frame.line + 12)
        buttons, rest = rest.cut_bottom(4.5 * unit, unit)
        text, rest = rest.cut_top(11 * unit if self._text else 0)
        if self._text:
            frame.text(text, self._text, size=frame.line + 4)
        line, rest = rest.cut_top(unit)
        rule(frame, line)
        if self._playback.messages:
            tray, rest = rest.cut_top((6 if self._text else 14) * unit)
            draw_tray(frame, tray, self._playback, theme.panel, large=True)
        if not self._playback.undecided:
            draw_lines(frame, rest, self.outcome(theme), frame.line + 4)
        self.buttons(frame, buttons)

    def outcome(self, theme: Theme) -> list[Line]:
        return [_told(each, theme) for each in self._results]


class CardPopup(Popup):
    def __init__(
        self,
        context: Context,
        mode: str,
        card: Card,
        whose: Figure,
        results: Sequence[Message],
        skip: Press | None,
    ) -> None:
        super().__init__(context, mode, card.title, card.text, results, skip)
        self._card, self._whose = card, whose

    def words(self) -> str:
        """A card that had ways was read while it waited."""
        return super().words().replace(self._text if self._card.ways else "", "")

    def illustrate(self, frame: Frame, box: Box) -> None:
        who, picture = box.cut_bottom(9 * frame.unit)
        frame.picture(frame.art.variant("card", self._card.picture), picture)
        face, name = who.centred(26 * frame.unit, who.h).cut_left(9 * frame.unit, frame.unit)
        frame.portrait(self._whose.picture, face)
        colour = SEAT_COLOURS[self._whose.slot]
        frame.text(name, self._whose.name, colour, size=frame.line + 4)
        told = () if self._playback.undecided else self._results
        for gift in (each for each in told if isinstance(each, GiftReceived)):
            place = who.cut_right(7 * frame.unit)[0]
            frame.picture(gift.thing.picture, place)


class FightPopup(Popup):
    def __init__(
        self,
        context: Context,
        mode: str,
        fighters: Sequence[Figure],
        results: Sequence[Message],
        skip: Press | None,
    ) -> None:
        heading = " against ".join(each.name for each in fighters)
        super().__init__(context, mode, heading, "", results, skip)
        self._fighters = fighters

    @property
    def mood(self) -> str:
        return "haunt"

    def illustrate(self, frame: Frame, box: Box) -> None:
        slot(frame, box)
        corners = box.inset(frame.unit).grid(2, 2)
        for fighter, place in zip(self._fighters, (corners[0], corners[3]), strict=False):
            frame.portrait(fighter.picture, place)
        frame.picture("slash", box, 5)
