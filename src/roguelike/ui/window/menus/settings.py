"""The settings, the key bindings and the choice of a tileset."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import PurePath
from typing import Any

from roguelike.errors import GameError
from roguelike.text.prose import printable, sentence
from roguelike.ui.session.mansion import PACES
from roguelike.ui.window.menus.lists import ListItem, ListPage
from roguelike.ui.window.menus.page import Dialog, Page
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.events import Click, Event, KeyPress
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.keys import DIGITS, ESCAPE, command_labels, label_of
from roguelike.ui.window.toolkit.tilesets.loading import (
    OUR_TILESETS,
    tileset_names,
    tilesets_folder,
)
from roguelike.ui.window.toolkit.transitions import STAY, Close, Next, Press
from roguelike.ui.window.toolkit.widgets import Option, button, button_row

_SWITCH = {False: "Off", True: "On"}
_VOLUMES = {0: "Off", 20: "20%", 40: "40%", 70: "70%", 100: "100%"}
_SETTINGS: dict[str, tuple[str, Mapping[Any, str]]] = {
    "scale": ("Window size", {0: "Fit", 1: "1×", 2: "2×", 3: "3×"}),
    "full_screen": ("Full screen", _SWITCH),
    "volume": ("Volume", _VOLUMES),
    "motion": ("Motion", _SWITCH),
    "high_contrast": ("High contrast", _SWITCH),
    "tileset": ("Tileset", {}),
    "ambience": ("Ambience", _VOLUMES),
    "bot_pace": ("Computer's pace", {name: sentence(name) for name in PACES}),
    "text_size": ("Text size", {-1: "Small", 0: "Usual", 1: "Large", 2: "Largest"}),
    "zoom": ("World zoom", {-2: "Farthest", -1: "Far", 0: "Usual", 1: "Near", 2: "Nearest"}),
}


class SettingsPage(Page):
    heading = "Settings"
    size = (92, 62)

    def fill(self, frame: Frame, box: Box) -> None:
        unit = frame.unit
        footer, rest = box.cut_bottom(4 * unit, 2 * unit)
        rows = rest.grid(1, len(_SETTINGS), unit // 2)
        for (name, (label, values)), row, digit in zip(
            _SETTINGS.items(), rows, DIGITS, strict=False
        ):
            if name == "tileset":
                self._tilesets(frame, row, digit)
                continue
            now, order = getattr(self.context.settings, name), list(values)
            # A file may hold a volume that lies between two of the choices.
            later = order[order.index(now) + 1 :] if now in order else [e for e in order if e > now]
            following = (later or order)[0]
            left, right = row.cut_left(22 * unit, 2 * unit)
            button(frame, left, label, partial(self._set, name, following), (digit,))
            for (value, word), place in zip(values.items(), right.grid(5, 1, 4), strict=False):
                tip = f"{word}\n{PACES[value].about}" if name == "bot_pace" else ""
                choose = partial(self._set, name, value)
                _value_button(frame, place, label, word, choose, value == now, tip)
        hints = len(self.context.settings.hints_seen)
        options = [Option("Change keys", partial(KeysPage, self.context, self.mode), ("C",))]
        if hints:
            options.append(
                Option("Show the tips again", partial(self._set, "hints_seen", []), ("T",))
            )
        button_row(frame, footer, options)

    def _tilesets(self, frame: Frame, row: Box, digit: str) -> None:
        context, (left, right) = self.context, row.cut_left(22 * frame.unit, 2 * frame.unit)
        every = partial(TilesetPicker, context, self.mode)
        button(frame, left, "Tileset", every, (digit,))
        *places, third, _, last = right.grid(5, 1, 4)
        for name, place in zip(OUR_TILESETS, places, strict=True):
            choose = partial(save_tileset, context, name, self.mode)
            _value_button(frame, place, "Tileset", sentence(name), choose, name == context.tileset)
        own = context.tileset not in OUR_TILESETS
        text = f"[{PurePath(context.tileset).stem[:24]}]" if own else "Your own"
        place = third._replace(w=last.right - third.x)
        button(frame, place, text, every, name="Your own", chosen=own, align="centre")

    def _set(self, name: str, value: object) -> None:
        setattr(self.context.settings, name, value)
        self.context.save_settings()


def _value_button(
    frame: Frame, box: Box, setting: str, word: str, choose: Press, chosen: bool, tip: str = ""
) -> None:
    text, name = f"[{word}]" if chosen else word, f"{setting} {word}"
    button(frame, box, text, choose, tip=tip, name=name, chosen=chosen, align="centre")


class KeysPage(Page):
    heading = "Keys"
    size = (116, 58)

    def __init__(self, context: Context, mode: str) -> None:
        super().__init__(context, mode)
        self._labels = command_labels()
        self._waiting: str | None = None
        self._key_label: Callable[[str], str] = label_of
        self.news = "Choose a command, and then press its new key."

    def intercept(self, event: Event) -> Next:
        if self._waiting is None or not isinstance(event, KeyPress | Click):
            return None
        if isinstance(event, Click) or event.pad or event.code in ESCAPE:
            self._waiting, self.news = None, "Nothing was changed."
        elif not event.repeat:
            return self._bind(self._waiting, event.code)
        return STAY

    def _bind(self, command: str, code: str) -> Next:
        keys, label = self.context.keys, self._key_label
        holder, freed = keys.command(code), keys.of(command)[:1]
        try:
            self.context.settings.keys = keys.with_key(command, code)
        except GameError as error:
            self.news = str(error)
            return STAY
        self._waiting, self.news = None, f"{self._labels[command]} is now on {label(code)}."
        if holder in self._labels and holder != command:
            instead = f"has {label(freed[0])} instead" if freed else "has lost it"
            self.news += f" That key belonged to “{self._labels[holder]}”, which {instead}."
        return Close(0, self.context.save_settings)

    def _wait(self, command: str) -> None:
        self._waiting = command
        self.news = f"Press the new key for “{self._labels[command]}”, or go back to leave it."

    def _reset(self) -> None:
        self.context.settings.keys, self.news = {}, "The keys are as they came."
        self.context.save_settings()

    def fill(self, frame: Frame, box: Box) -> None:
        unit, self._key_label = frame.unit, frame.keyboard_label
        footer, rest = box.cut_bottom(4 * unit)
        news, rest = rest.cut_bottom(6 * unit)
        for (name, label), place in zip(self._labels.items(), rest.grid(3, 9, 5), strict=False):
            codes = " ".join(map(frame.keyboard_label, self.context.keys.of(name)))
            waiting = name == self._waiting
            note = "Press a key" if waiting else codes
            button(frame, place, label, partial(self._wait, name), note=note, chosen=waiting)
        frame.text(news, self.news, frame.theme.gold, align="centre")
        button_row(frame, footer, [Option("Restore the usual keys", self._reset, ("F3",))])


def switch_tileset(context: Context, name: str, mode: str = "") -> Next:
    """Uses a tileset from now on. A bad one gets a dialog with its cause."""
    try:
        context.use_tileset(name)
    except GameError as error:
        text = f"{error}\n\nThe game goes on in the {context.tileset} tileset."
        return Dialog(context, mode, "That tileset cannot be used", text)
    return None


def save_tileset(context: Context, name: str, mode: str) -> Next:
    """Like `switch_tileset`, and saves whichever is then in use."""
    refusal = switch_tileset(context, name, mode)
    context.settings.tileset = context.tileset
    context.save_settings()
    return refusal


class TilesetPicker(ListPage):
    heading = "Tilesets"

    def __init__(self, context: Context, mode: str) -> None:
        super().__init__(context, mode)
        self.footnote = f"Keep your own PNG sheets and folders of tiles in\n{tilesets_folder()}"
        self.load()
        self.focus = context.tileset

    def options(self) -> list[Option]:
        again = Option("Look again", self.uncovered, self.context.keys.of("reload"))
        return [again, *super().options()]

    def items(self) -> list[ListItem]:
        return [
            ListItem(
                name,
                printable(name) + (" (in use)" if name == self.context.tileset else ""),
                OUR_TILESETS.get(name, "Your own."),
                press=partial(self._pick, name),
            )
            for name in tileset_names()
        ]

    def _pick(self, name: str) -> Next:
        return save_tileset(self.context, name, self.mode) or Close(0, self.uncovered)
