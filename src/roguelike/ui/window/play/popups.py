"""Popups that stop a game: an event's card before and after its roll, and a fight."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil

from roguelike.content.palette import TILE
from roguelike.ecs.messages import Message
from roguelike.modes.registry import description_of
from roguelike.systems.events.gifts import GiftReceived
from roguelike.systems.events.trials import TrialRolled
from roguelike.systems.haunt.stats import StatChanged
from roguelike.text.prose import percent, sentence
from roguelike.ui.session.mansion import PACES
from roguelike.ui.window.menus.page import HELP_OPTION
from roguelike.ui.window.menus.stats import draw_stats
from roguelike.ui.window.play.dice import draw_tray
from roguelike.ui.window.play.playback import Playback
from roguelike.ui.window.play.story import what_fits
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.events import Click, Event, KeyPress
from roguelike.ui.window.toolkit.frame import Frame, Hotspot
from roguelike.ui.window.toolkit.geometry import Box, Point
from roguelike.ui.window.toolkit.keys import DIGITS, ENTER, ESCAPE
from roguelike.ui.window.toolkit.layers import Colour
from roguelike.ui.window.toolkit.screen import Screen, earliest
from roguelike.ui.window.toolkit.theme import SEAT_COLOURS, Theme, theme_for
from roguelike.ui.window.toolkit.tilesets.fonts import wrapped
from roguelike.ui.window.toolkit.transitions import BACK, STAY, Close, Next, Press, back
from roguelike.ui.window.toolkit.widgets import (
    Line,
    Option,
    button_row,
    draw_lines,
    key_name,
    lead_with_key,
    panel,
    rule,
    slab,
    slot,
)
from roguelike.ui.window.world.plans import mood_named
from roguelike.view import UNTOLD, Approach, Card, Figure, Stakes

_HOLD = ("H",)
_TONES = {"gift": "gold", "death": "bad", "choice": "accent", "stun": "good", "ghost": "accent"}
_ABREAST = 2
"""How many ways stand side by side."""
_GLANCE = 1.0
"""Seconds to take in a card's picture, or to notice that it is no longer held."""


def _result_line(message: Message, theme: Theme) -> Line:
    """A result in words that do not repeat its dice, and in the colour of good news or bad."""
    match message:
        case TrialRolled():
            return message.sequel, theme.text
        case StatChanged() if message.after != message.before:
            return message.text, theme.good if message.after > message.before else theme.bad
    return message.text, getattr(theme, _TONES.get(message.kind, "text"))


class Popup(Screen):
    """A sheet over the game: a picture at the left, and words, dice and a button at the right."""

    overlay = True
    _repeats_text = False
    """Whether an earlier popup has shown its text."""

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
        super().__init__(context, mode)
        self.heading, self._text, self._results, self._skip = heading, text, results, skip
        self.focus = "Skip" if skip else "Continue"
        self._playback = Playback(self.context)
        self._timer = CardTimer(context, "")

    def begin(self) -> "Popup":
        self._playback = Playback(self.context, [each for each in self._results if each.dice])
        if not self._playback.messages:
            self.context.sound("event")
        self._timer = CardTimer(self.context, self.words())
        return self

    def words(self) -> str:
        """What there is to read, which sets how long a computer player's card stays up."""
        return self._words_with(self._text)

    def _words_with(self, text: str) -> str:
        told = (line for line, _ in self.outcome(theme_for("", high_contrast=False)))
        return " ".join([self.heading, text, *told])

    def illustrate(self, frame: Frame, box: Box) -> None:
        raise NotImplementedError

    def draw_card(self, frame: Frame, box: Box, card: Card) -> None:
        """Draws an event's picture, in front of a wall like those of the rooms."""
        in_a_house = description_of(self.mode).hot_seat or mood_named(self.mood).papered
        frame.picture(frame.art.card(card.picture, in_a_house), box)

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
            # Any key that does not close the card stops its timer.
            self._timer.held = True
        return None

    def wake_at(self) -> float | None:
        return earliest(self._playback.next_frame, self._timer.ends_at if self._skip else None)

    def wake(self) -> Next:
        self._playback.advance()
        ends_at = self._timer.ends_at if self._skip else None
        return BACK if ends_at is not None and ends_at <= self.context.now else STAY

    def sheet(self, frame: Frame) -> Box:
        return frame.box.centred(108 * frame.unit, 48 * frame.unit)

    def draw(self, frame: Frame) -> None:
        unit, theme = frame.unit, frame.theme
        sheet = self.sheet(frame)
        inner = sheet.inset(2 * unit + 2, 2 * unit)
        # A sheet that closes by itself grows by a footer that says so.
        sheet = sheet._replace(h=sheet.h + (frame.small if self._skip else 0))
        footer = panel(frame, sheet).cut_bottom(frame.small)[0]
        if self._skip:
            self._timer.point(frame.pointer, sheet)
            frame.offer(Hotspot("card", sheet, tab_stop=False, tracks=not self._timer.pointed))
            frame.text(footer, self._timer.advice(frame), theme.faint, align="centre")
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
            self.tell(frame, text, [(self._text, theme.text)], is_new=not self._repeats_text)
        line, rest = rest.cut_top(unit)
        rule(frame, line)
        if self._playback.messages:
            tray, rest = rest.cut_top((6 if self._text else 14) * unit)
            draw_tray(frame, tray, self._playback, theme.panel, large=True)
        if not self._playback.undecided:
            self.tell(frame, rest, self.outcome(theme))
        self.buttons(frame, buttons)

    def tell(self, frame: Frame, box: Box, lines: Sequence[Line], is_new: bool = True) -> None:
        """Writes paragraphs, or if they are too long their beginning and a button for the rest."""
        whole = "\n".join(text for text, _ in lines)
        box, shown = what_fits(self, frame, box, self.heading, whole, has_key=is_new)
        beginning = zip(shown.split("\n"), (colour for _, colour in lines), strict=False)
        draw_lines(frame, box, lines if shown == whole else list(beginning), frame.line + 4)

    def outcome(self, theme: Theme) -> list[Line]:
        return [_result_line(each, theme) for each in self._results]


class CardPopup(Popup):
    """An event's card, with its dice and its results."""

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
        self._card, self._whose, self._repeats_text = card, whose, bool(card.ways)

    def words(self) -> str:
        """The text of a card with ways does not count, as `WaysPopup` has already shown it."""
        return self._words_with("" if self._card.ways else self._text)

    def illustrate(self, frame: Frame, box: Box) -> None:
        who, picture = box.cut_bottom(9 * frame.unit)
        self.draw_card(frame, picture, self._card)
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


class CardTimer:
    """How long a computer player's card stays up: its reading time, or while it is held."""

    def __init__(self, context: Context, text: str) -> None:
        self._context, pace = context, PACES[context.settings.bot_pace]
        self._until = context.now + _GLANCE + pace.reading_time(text)
        self.held = pace.waits
        """Whether a key, a click or the pace setting has stopped the timer."""
        self.pointed = False
        self._places: set[Point | None] = set()

    @property
    def ends_at(self) -> float | None:
        return None if self.held or self.pointed else self._until

    def point(self, pointer: Point | None, card: Box) -> None:
        """A pointer that has lain still since the card came up is not pointing at it."""
        self._places.add(pointer)
        pointed = len(self._places) > 1 and pointer is not None and card.holds(pointer)
        if self.pointed and not pointed:
            self._until = max(self._until, self._context.now + _GLANCE)
        self.pointed = pointed

    def advice(self, frame: Frame) -> str:
        if self.held:
            return "This card waits for you."
        if self.pointed:
            return "This card waits while you point at it."
        how = frame.hint("Point at it to keep it.", "The D-pad keeps it.")
        return f"This card closes by itself. {how}"


class WaysPopup(Popup):
    """An event that waits for a roll or a choice: each way with its chance and its stakes."""

    def __init__(
        self,
        context: Context,
        mode: str,
        card: Card,
        whose: Figure,
        take: Callable[[str], Next],
        skip: Press | None,
    ) -> None:
        super().__init__(context, mode, card.title, card.text, (), skip)
        self._card, self._whose, self._take = card, whose, take
        if not skip:
            # No way of a choice starts in focus, so that no key meant for the walk takes one.
            self.steers = len(card.ways) > 1 or card.stays
            self.focus = None if self.steers else card.ways[0].action

    def words(self) -> str:
        theme, ways = theme_for("", high_contrast=False), self._card.ways
        stakes = (text for way in ways for text, _ in stakes_of(way, theme))
        return " ".join([super().words(), *(f"{way.label} {way.stat}" for way in ways), *stakes])

    def intercept(self, event: Event) -> Next:
        command = self.context.keys.command(event.code) if isinstance(event, KeyPress) else None
        ways = [way.action for way in self._card.ways]
        if self.steers and ways and command in ("west", "east"):
            step = 1 if command == "east" else -1
            at = ways.index(self.focus) + step if self.focus in ways else int(step > 0)
            self.focus = ways[max(0, min(at, len(ways) - 1))]
            return STAY
        return super().intercept(event)

    def sheet(self, frame: Frame) -> Box:
        """As tall as the longest stakes need."""
        unit, size = frame.unit, frame.line + 4
        stakes = ("\n".join(e for e, _ in stakes_of(way, frame.theme)) for way in self._card.ways)
        lines = max((len(wrapped(each, 47 * unit, size)) for each in stakes), default=0)
        rows = ceil(len(self._card.ways) / _ABREAST)
        height = 34 * unit + rows * min(22 * unit, 9 * unit + max(lines * size, 4 * TILE + 4))
        if _tools_in_words(self._card):
            height += 6 * unit
        return frame.box.centred(116 * unit, min(height, frame.box.h))

    def fill(self, frame: Frame, inner: Box) -> None:
        unit, card, whose = frame.unit, self._card, self._whose
        top, rest = inner.cut_top(max(24 * unit, 188), unit)
        picture, top = top.cut_left(31 * unit, 2 * unit)
        self.draw_card(frame, picture, card)
        heading, top = top.cut_top(4.5 * unit)
        frame.text(heading, self.heading, frame.theme.accent, size=frame.line + 12)
        who, text = top.cut_bottom(max(64, 8 * unit), 2)
        self.tell(frame, text, [(card.text, frame.theme.text)])
        face, who = who.cut_left(who.h, unit)
        frame.portrait(whose.picture, face)
        name, stats = who.cut_left(12 * unit * max(5 - len(whose.stats), 1), unit)
        frame.text(name, whose.name, SEAT_COLOURS[whose.slot], size=frame.line + 4)
        draw_stats(
            frame, stats.centred(stats.w, frame.line + 2), self.mode, whose.stats, len(whose.stats)
        )
        buttons, rest = rest.cut_bottom(4.5 * unit, unit)
        if tools := _tools_in_words(card):
            note, rest = rest.cut_bottom(frame.line * len(wrapped(tools, rest.w, frame.line)), unit)
            frame.text(note, tools, frame.theme.gold, align="centre")
        rest = rest if len(card.ways) > 1 else rest.centred(72 * unit, rest.h)
        count = max(len(card.ways), 1)
        places = rest.grid(min(count, _ABREAST), ceil(count / _ABREAST), unit)
        for way, place in zip(card.ways, places, strict=False):
            keys = (DIGITS[way.number - 1],) if way.number else self.context.keys.of("roll")
            press = partial(Close, 1, partial(self._take, way.action))
            # A label that is longer than its button is cut short there, and whole on pointing.
            tip = way.label if len(wrapped(way.label, place.w, frame.line + 4)) > 1 else ""
            hotspot = None if self._skip else Hotspot(way.action, place, press, keys, tip)
            _draw_way(frame, place, way, whose, hotspot)
        if self._skip:
            self.buttons(frame, buttons)
        else:
            leave = Option("Walk away" if card.stays else "Look around", back, ESCAPE)
            button_row(frame, buttons, [leave, HELP_OPTION])


def _asked_by(way: Approach, whose: Figure) -> str:
    if not way.stat:
        return "No roll"
    most = whose.stats[way.stat]
    return f"{sentence(way.stat)}: rolls 0 to {most}, needs {way.threshold} or more"


def stakes_of(way: Approach, theme: Theme) -> Iterator[Line]:
    if way.passed.is_unknown:
        yield UNTOLD, theme.faint
    elif way.failed is None and way.passed.is_idle:
        yield "Nothing is at stake.", theme.faint
    elif way.failed is None:
        yield f"Certain: {way.passed.text}.", _colour(way.passed, theme, theme.text)
    else:
        yield f"Pass: {way.passed.text}.", _colour(way.passed, theme, theme.good)
        yield f"Fail: {way.failed.text}.", theme.bad


def _tools_in_words(card: Card) -> str:
    """What the items at stake can be used for."""
    ends = (end for way in card.ways for end in (way.passed, way.failed))
    tools = {end.item.name: end.item for end in ends if end and end.item and end.item.use}
    return "\n".join(f"{sentence(name)}: {tool.about}" for name, tool in tools.items())


def _colour(stakes: Stakes, theme: Theme, otherwise: Colour) -> Colour:
    return theme.bad if stakes.fatal else otherwise


def _draw_way(
    frame: Frame, box: Box, way: Approach, whose: Figure, hotspot: Hotspot | None
) -> None:
    """With a `hotspot` it is a button."""
    theme, unit = frame.theme, frame.unit
    if hotspot:
        slab(frame, box, frame.offer(hotspot))
    else:
        slot(frame, box)
    heading, rest = box.inset(unit + 2, unit - 2).cut_top(frame.line + 8, 2)
    heading = lead_with_key(frame, heading, key_name(frame, hotspot.keys if hotspot else ()), unit)
    if way.chance is not None:
        place, heading = heading.cut_right(2 * frame.line + 18, unit // 2)
        colour = theme.for_chance(way.chance)
        frame.text(place, percent(way.chance), colour, size=frame.line + 8, align="right")
    frame.text(heading, way.label or "Roll", theme.accent, size=frame.line + 4)
    asked, rest = rest.cut_top(frame.line, unit // 2)
    if way.stat:
        icon, asked = asked.cut_left(TILE, 4)
        frame.picture(f"stat {way.stat}", icon)
    frame.text(asked, _asked_by(way, whose))
    ends = filter(None, (way.passed, way.failed))
    shown = ("skull" if end.fatal else end.item.picture if end.item else "" for end in ends)
    pictures = list(filter(None, shown))
    if pictures:
        column, rest = rest.cut_right(2 * TILE, 4)
        for at, picture in enumerate(pictures):
            frame.picture(picture, column.cut_top(2 * TILE)[0].moved(0, at * (2 * TILE + 2)))
    draw_lines(frame, rest, list(stakes_of(way, theme)), frame.line + 4, top=True)
