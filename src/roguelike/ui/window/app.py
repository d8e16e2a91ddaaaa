"""The stack of screens. It takes events and fills frames, and knows nothing of SDL.

It imports most screens only when they are needed, so that the title screen opens at once.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from roguelike.errors import GameError
from roguelike.grid.directions import WAYS
from roguelike.ui.window.menus.page import Dialog
from roguelike.ui.window.title import Title
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.events import (
    REACTION,
    Click,
    Dropped,
    Event,
    Exposed,
    FullScreen,
    Gestures,
    Hover,
    Interrupted,
    KeyPress,
    KeyRelease,
    Maker,
    PadButton,
    PadChanged,
    PadStick,
    Quit,
    Release,
    Typed,
    Wheel,
)
from roguelike.ui.window.toolkit.frame import Frame, Hotspot, focus_toward, next_focus, veil_layers
from roguelike.ui.window.toolkit.geometry import Point
from roguelike.ui.window.toolkit.keys import ARROWS, ENTER, ESCAPE
from roguelike.ui.window.toolkit.layers import WHITE, Part
from roguelike.ui.window.toolkit.pad import GLYPHS, PadPress, PadReader, keys_for
from roguelike.ui.window.toolkit.screen import ResetStack, Screen, earliest
from roguelike.ui.window.toolkit.theme import theme_for
from roguelike.ui.window.toolkit.transitions import Close, OpenHelp, Press
from roguelike.ui.window.toolkit.widgets import tooltip

_TOOLTIP_DELAY = 0.35
"""How long the pointer rests on something before it is explained."""
_PAD_TOOLTIP_DELAY = 0.8
"""The same for a gamepad's focus. It is longer, since that focus moves through every button."""
_VEIL = 170
_NOTICES_AT_ONCE = 2


class App:
    def __init__(self, context: Context, frame: Frame) -> None:
        self.context = context
        self.frame, self._painter = frame, Painter(frame)
        self.stack: list[Screen] = [Title(context)]
        self.stale = True
        """Whether the frame must be drawn again."""
        self._pointer: Point | None = None
        self._tip_at: float | None = None
        self._tip_up = False
        self._notices: Dialog | None = None
        self.gestures = Gestures()
        self._pads = PadReader()
        self._pad: Maker | None = None
        """The kind of gamepad that was used last, unless a key or the mouse was used since."""
        self._pad_walked_at = -REACTION

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    def resize(self, frame: Frame) -> None:
        self.frame, self._painter, self.stale = frame, Painter(frame), True

    def draw(self) -> None:
        frame, top = self.frame, self.top
        frame.pad = GLYPHS[self._pad] if self._pad else {}
        self._painter.paint(self.stack, self._pointer)
        # The focus and a pad's glyphs depend on the buttons, which are known only once drawn.
        drawn_with = top.focus, frame.pad_labels
        self._settle_focus()
        frame.pad_labels = self._pad_labels()
        if drawn_with != (top.focus, frame.pad_labels):
            self.draw()
            return
        self.stale = False
        if top.explaining and (focused := self._focused()) is not None:
            frame.outline(focused.box, frame.theme.text)
            footer = frame.hint("Arrows or Tab: next · Esc: done", "D-pad: next · {back} done")
            tooltip(frame, focused.box, focused.tip, footer)
            return
        if self._pad and (focused := self._focused()) is not None:
            # A thick ring shows across a room, and the dark gap sets it off from a white die.
            for out, colour in ((0, frame.theme.night), (2, WHITE), (4, WHITE)):
                frame.outline(focused.box.inset(-out), colour)
        if self._tip_up and (rested_on := self._rested_on()) is not None and rested_on.tip:
            tooltip(frame, rested_on.box, rested_on.tip)

    def _settle_focus(self) -> None:
        """A menu always has a button in focus. A game need not."""
        top, names = self.top, [stop.name for stop in self._stops()]
        top.explaining &= bool(names)
        if names and top.focus not in names and (top.explaining or not top.steers):
            top.focus = names[0]
        elif self._pad and top.focus not in names:
            top.focus = None

    def _pad_keys(self) -> dict[str, str]:
        in_sight = [hotspot.keys for hotspot in self.frame.hotspots]
        return keys_for(in_sight, self.context.keys, self.top.steers)

    def _pad_labels(self) -> dict[str, str]:
        if not self._pad:
            return {}
        # A control that works the focus just now does not press the button that has its key.
        busy = {"press"} if self._focused() else set()
        if not self._walks():
            busy.update(WAYS)
        glyphs = self.frame.pad
        return {code: glyphs[each] for each, code in self._pad_keys().items() if each not in busy}

    def _use_device(self, pad: Maker | None) -> None:
        if pad != self._pad:
            self._pad, self._pointer, self.stale = pad, None, True
            self.top.cancel_drag()

    def _pad_press(self, press: PadPress, maker: Maker) -> None:
        """Presses the key that the control stands for."""
        was_in_use = self._pad is not None
        self._use_device(maker)
        if self.stale:
            self.draw()
        if not was_in_use and self.top.steers and press.control in ("press", "other"):
            # Nothing has shown yet what these two would do.
            self.stale = True
            return
        code = self._pad_keys().get(press.control, "")
        self.handle(KeyPress(code, press.repeat, press.control == "previous", press.control))
        self.stale = True

    def handle(self, event: Event) -> None:
        if _is_keyboard_or_mouse(event):
            self._use_device(None)
        if self.gestures.is_spent(event, self.context.now):
            return
        match event:
            case PadButton() | PadStick():
                if press := self._pads.read(event, self.context.now):
                    self._pad_press(press, event.maker)
            case PadChanged(maker):
                self._pads.stop_repeating()
                self._use_device(maker)
            case Interrupted():
                self._pads.stop_repeating()
                self.top.cancel_drag()
                self.stale = True
            case Quit():
                self.close(len(self.stack))
            case Exposed():
                self.stale = True
            case Hover(point):
                self._hover(point)
            case FullScreen(on):
                self._set_full_screen(on)
            case Release(point) if self.top.is_dragging:
                self._pointer, self._tip_at, self._tip_up = point, None, False
                self.attempt(partial(self.top.release, point))
            case KeyRelease() | Release():
                pass
            case KeyPress("QUESTION") if self.top.typing:
                pass
            case _:
                self._input(event)

    def _input(self, event: Event) -> None:
        # The previous event may have changed the buttons, and this one is meant for the new ones.
        if self.stale:
            self.draw()
        self._pointer = self.frame.pointer = event.point if isinstance(event, Click) else None
        self._tip_at, self._tip_up, self.stale = None, False, True
        if isinstance(event, KeyPress) and event.code == "F11":
            if not event.repeat:
                self._set_full_screen(not self.context.settings.full_screen)
        elif isinstance(event, Dropped):
            from roguelike.ui.window.setup import open_dropped_file

            self.attempt(partial(open_dropped_file, self.context, event.path))
        elif isinstance(event, KeyPress) and self._is_a_stray_step(event):
            return
        elif (taken := self.top.intercept(event)) is not None:
            self.attempt(lambda: taken)
        elif isinstance(event, KeyPress):
            self._key(replace(event, code=self.context.keys.meant(event.code)))
        elif isinstance(event, Click) and (hotspot := self._hovered()) is not None:
            self.top.explaining, self._tip_up = False, hotspot.press is None
            self._press(hotspot)

    def _is_a_stray_step(self, key: KeyPress) -> bool:
        """Whether it is a step too many, which would now take a risk or move a pad's focus."""
        now = self.context.now
        if self.context.keys.command(key.code) not in WAYS:
            return False
        if key.pad and self._walks():
            self._pad_walked_at = now
            return False
        has_just_stopped = now - self._pad_walked_at < REACTION
        is_risky = self.top.directions_are_risky or has_just_stopped
        return is_risky and self.gestures.is_too_soon(now)

    def _set_full_screen(self, on: bool) -> None:
        if on != self.context.settings.full_screen:
            self.context.settings.full_screen = on
            self.attempt(self.context.save_settings)

    def wake_at(self) -> float | None:
        """When something next changes without an event, if ever."""
        return earliest(self._tip_at, self._pads.repeat_at, self.top.wake_at())

    def tick(self) -> None:
        now = self.context.now
        if self._tip_at is not None and self._tip_at <= now:
            self._tip_at, self._tip_up = None, True
            self.stale |= (hotspot := self._rested_on()) is not None and bool(hotspot.tip)
        if (due := self.top.wake_at()) is not None and due <= now:
            self.attempt(self.top.wake)
        if (press := self._pads.repeat(now)) and self._pad and self.stack:
            self._pad_press(press, self._pad)

    def attempt(self, press: Press) -> None:
        """Calls `press` and follows the transition that it returns. An error becomes a dialog."""
        self.stale, covered = True, self.top
        try:
            step = press()
        except GameError as error:
            from roguelike.ui.window.menus.errors import error_screen

            step = error_screen(self.context, self.top.mode, error, press)
        match step:
            case Screen():
                step.place_mood = step.place_mood or self.top.place_mood
                step.place_ambience = step.place_ambience or self.top.place_ambience
                self.stack.append(step)
            case OpenHelp():
                from roguelike.ui.window.menus.help import Help

                view = next(filter(None, (each.game_view for each in reversed(self.stack))), None)
                self.stack.append(Help(self.context, self.top.mode, view))
            case ResetStack():
                self.close(len(self.stack) - 1)
                self.top.uncovered()
                self.stack.extend(step.screens)
            case Close() if step.count:
                if self.top is self._notices:
                    self.context.store.mark_notices_seen()
                    self._notices = None
                self.close(step.count)
                if self.stack:
                    self.attempt(self.top.uncovered)
        if isinstance(step, ResetStack | Close) and step.then is not None:
            self.attempt(step.then)
        if self.stack:
            self._show_notices()
            self.gestures.ask(self.top, self.top.question, self.context.now)
            if self.top is not covered:
                covered.cancel_drag()

    def _show_notices(self) -> None:
        """Keeps a dialog with any notices about the saves open, until the player closes it."""
        if self._notices is None and (texts := self.context.take_notices(_NOTICES_AT_ONCE)):
            self._notices = Dialog(self.context, self.top.mode, "Your saves", "\n\n".join(texts))
        if self._notices is not None and self._notices not in self.stack:
            self.stack.append(self._notices)

    def close(self, count: int) -> None:
        for _ in range(min(count, len(self.stack))):
            self.stack.pop().closed()

    def _key(self, key: KeyPress) -> None:
        top = self.top
        command = None if top.typing else self.context.keys.command(key.code)
        way = WAYS.get(ARROWS.get(key.code, command or ""))
        hotspot = next((each for each in self.frame.hotspots if key.code in each.keys), None)
        is_spare_space = key.code == "SPACE" and not (hotspot or top.typing or key.pad)
        focused = self._focused()
        if (key.code in ENTER or is_spare_space) and focused and focused.press:
            hotspot = focused
        if top.explaining and (key.code in ESCAPE or command == "explain"):
            if not key.repeat:
                top.explaining, top.focus = False, None
        elif key.code == "TAB":
            self._move_focus(next_focus(self._stops(), self.frame.focus, -1 if key.shift else 1))
        elif way and (top.explaining or not (self._walks() or (hotspot and not key.pad))):
            self._move_focus(focus_toward(self._stops(), self.frame.focus, way))
        elif key.pad == "press" and hotspot is None:
            self._move_focus(next_focus(self._stops(), None, 1))
        elif key.repeat and not top.allows_repeat(key):
            return
        elif hotspot is None and command == "explain":
            top.explain()
        elif hotspot is not None:
            top.explaining = False
            self._press(hotspot)
        elif not top.explaining and (press := top.press_for(key.code)) is not None:
            self.attempt(press)

    def _walks(self) -> bool:
        """Whether the directions go to the screen, as for walking, and do not move the focus.

        With a gamepad, they walk only while there is a way that can be taken at no risk.
        """
        top = self.top
        if not (self._pad and top.steers):
            return top.steers
        return not top.directions_are_risky and any(map(self._has_a_direction, self.frame.hotspots))

    def _has_a_direction(self, hotspot: Hotspot) -> bool:
        return bool(hotspot.keys) and self.context.keys.command(hotspot.keys[0]) in WAYS

    def _move_focus(self, name: str | None) -> None:
        self.top.focus = name
        if self._pad:
            self._tip_at = self.context.now + _PAD_TOOLTIP_DELAY

    def _press(self, hotspot: Hotspot) -> None:
        if hotspot.press is not None:
            if not self.top.steers:
                self.top.focus = hotspot.name
                self.context.sound("click")
            self.attempt(hotspot.press)

    def _hover(self, point: Point | None) -> None:
        before = self._hovered()
        self._pointer = point
        now = self._hovered()
        self.stale |= self.top.is_dragging
        if (now is not None and now.tracks) or (now and now.name) != (before and before.name):
            self._tip_at = None if now is None else self.context.now + _TOOLTIP_DELAY
            self._tip_up, self.stale = False, True
            if point and (self.top.explaining or not (self.top.steers or self.top.typing)):
                stops = {hotspot.name for hotspot in self._stops()}
                under = [each.name for each in self._under_pointer() if each.name in stops]
                self.top.focus = under[0] if under else self.top.focus

    def _stops(self) -> list[Hotspot]:
        if self.top.explaining:
            return [hotspot for hotspot in self.frame.hotspots if hotspot.tip]
        buttons = [hotspot for hotspot in self.frame.hotspots if hotspot.press and hotspot.tab_stop]
        if self._pad and self._walks():
            # The D-pad presses these, so the focus need not pass through them.
            buttons = [button for button in buttons if not self._has_a_direction(button)]
        return self.top.focus_stops(buttons)

    def _focused(self) -> Hotspot | None:
        named = (hotspot for hotspot in self.frame.hotspots if hotspot.name == self.frame.focus)
        return max(named, key=lambda hotspot: hotspot.tab_stop, default=None)

    def _rested_on(self) -> Hotspot | None:
        return self._focused() if self._pad else self._hovered()

    def _hovered(self) -> Hotspot | None:
        return next(self._under_pointer(), None)

    def _under_pointer(self) -> Iterator[Hotspot]:
        """The topmost comes first."""
        point = self._pointer
        return (each for each in reversed(self.frame.hotspots) if point and each.box.holds(point))


def _is_keyboard_or_mouse(event: Event) -> bool:
    match event:
        case KeyPress():
            return not event.pad
        case Hover():
            return event.point is not None
    return isinstance(event, Click | Wheel | Typed)


class Painter:
    """Fills a frame with the top screen. An overlay goes over a dimmed copy of what is below."""

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self._ground: Screen | None = None
        """The last full screen that was drawn."""
        self._below: list[Part] = []

    def paint(self, stack: Sequence[Screen], pointer: Point | None) -> None:
        frame, top = self.frame, stack[-1]
        if top.overlay:
            ground = next(screen for screen in reversed(stack) if not screen.overlay)
            if ground is not self._ground or ground.is_outdated or frame.art is not top.context.art:
                self._draw(ground, None)
        self._draw(top, pointer)
        coming = top.coming_screens()
        if len(stack) > 1 and (below := stack[-2]).game_view is not None:
            coming = [below, *below.coming_screens()]
        for screen in coming:
            frame.draw_ahead(partial(self._draw_alone, screen))

    @staticmethod
    def _draw_alone(screen: Screen, frame: Frame) -> None:
        Painter(frame)._draw(screen, None)

    def _draw(self, screen: Screen, pointer: Point | None) -> None:
        frame, context = self.frame, screen.context
        frame.begin(theme_for(screen.mood, context.settings.high_contrast), context.art)
        frame.focus = screen.focus or (screen.pad_focus if frame.pad else None)
        frame.pointer = pointer
        if screen.overlay:
            # The frame as the player last saw it stays behind, so it gives away nothing to come.
            frame.parts += *self._below, *veil_layers(frame.box, _VEIL)
        screen.draw(frame)
        if not screen.overlay:
            self._ground, self._below = screen, frame.parts.copy()
