"""The rules of the current game, and its keys."""

from collections.abc import Callable, Iterator

from roguelike.components.haunt import TOOLS
from roguelike.modes.registry import guide_of
from roguelike.text.prose import sentence
from roguelike.ui.session.help import rules_of
from roguelike.ui.session.wording import GAME_BLURBS, GAME_TITLES
from roguelike.ui.window.menus.lists import TextPage
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.keys import (
    COMMANDS,
    ESCAPE,
    HELP,
    ITEM_COMMANDS,
    PARRY_COMMAND,
    SHARED_KEYS,
    STRIKE_COMMANDS,
    Bindings,
    item_commands,
)
from roguelike.ui.window.toolkit.layers import Colour
from roguelike.ui.window.toolkit.theme import Theme
from roguelike.ui.window.toolkit.transitions import back
from roguelike.ui.window.toolkit.widgets import Option, slot
from roguelike.view import View

_EVERYWHERE = ("north", "south", "west", "east", "show map", "log", "explain")
_FIXED = (
    ("Numbered options", "1 to 9"),
    ("Focus, press", "Tab, Enter"),
    ("Scroll", "PgUp PgDn"),
    ("Zoom", "+ -"),
    ("Full screen", "F11"),
    ("Help", "F1 ?"),
    ("Back, menu", "Esc"),
)
_NAMES = {"take": "Take back"}
_POINTER = (
    "With the mouse",
    "Click a button, a door or a monster. Rest the pointer on anything to have it explained. "
    "Click a room on the map to walk there: the walk stops as soon as anything happens.",
)
_PAD = (
    "With a gamepad",
    "The button with the white ring has the focus, and {press} presses it. {previous} and {next} "
    "move the focus, and so does the D-pad wherever it does not walk. Rest the focus on a button "
    "to have it explained. A button that shows a glyph needs no focus. Any pad plays any seat.",
)
_PAD_ROWS = (
    ("Walk, aim, focus", "D-pad, left stick"),
    ("Press the focus", "{press}"),
    ("Back, put down", "{back}"),
    ("Main action", "{main}"),
    ("Second action", "{other}"),
    ("Move the focus", "{previous} {next}"),
    ("Zoom", "{out} {in}"),
    ("Scroll", "Right stick"),
    ("Explain", "Press left stick"),
    ("Whole log", "Press right stick"),
    ("Large map", "{map}"),
    ("Menu", "{menu}"),
)


def _battle_keys(keys: Bindings, labels: Callable[..., str]) -> list[tuple[str, str]]:
    strikes = (code for command in STRIKE_COMMANDS for code in keys.without_arrows(command)[:1])
    return [
        ("Pick a die", "1 to 9"),
        ("Aim it, place it", "Arrows, Enter"),
        ("Strike", labels(*strikes)),
        ("Parry", labels(*keys.without_arrows(PARRY_COMMAND)[:1])),
        ("End round", labels(*keys.of("roll")[:1])),
    ]


class Help(TextPage):
    heading = "How to play"
    size = (118, 61)

    def __init__(self, context: Context, mode: str, view: View | None) -> None:
        super().__init__(context, mode)
        self._view = view
        self._device = _POINTER

    def options(self) -> list[Option]:
        return [Option("Back", back, ESCAPE + HELP)]

    def paragraphs(self, theme: Theme) -> Iterator[tuple[str, Colour]]:
        games = [(GAME_TITLES[mode], blurb) for mode, blurb in GAME_BLURBS.items()]
        for heading, paragraph in (
            *(rules_of(self.mode, self._view) if self.mode else games),
            self._device,
        ):
            yield heading, theme.accent
            yield paragraph + "\n", theme.text

    def fill(self, frame: Frame, box: Box) -> None:
        keys, rules = box.cut_right(38 * frame.unit, 2 * frame.unit)
        self._device = (_PAD[0], _PAD[1].format_map(frame.pad)) if frame.pad else _POINTER
        super().fill(frame, rules)
        if frame.pad:
            rows = [(label, controls.format_map(frame.pad)) for label, controls in _PAD_ROWS]
        else:
            rows = [*self._key_rows(frame), *_FIXED]
        slot(frame, keys)
        places = keys.inset(frame.unit).grid(1, max(14 if frame.pad else 22, len(rows)))
        for (label, codes), place in zip(rows, places, strict=False):
            left, right = place.cut_left(17 * frame.unit)
            frame.text(left, label)
            frame.text(right, codes, frame.theme.accent, align="right")

    def _key_rows(self, frame: Frame) -> list[tuple[str, str]]:
        def labels(*codes: str) -> str:
            return " ".join(map(frame.key_label, codes))

        bound = self.context.keys.of
        verbs = guide_of(self.mode).verbs_in(self._view) if self.mode else ()
        own = (name for name, command in COMMANDS.items() if command.verb in verbs)
        own = (name for name in own if name != "end turn" or "strike" not in verbs)
        fight_on = ["roll"] if "attack" in verbs else []
        names = dict.fromkeys((*_EVERYWHERE, *own, *fight_on, "reload"))
        words = {name: COMMANDS[name].label for name in names}
        if "roll" in words:
            words["roll"] = "Fight on" if fight_on else "Roll"
        rows = [(word, labels(*bound(name))) for name, word in words.items()]
        if "strike" in verbs:
            rows += _battle_keys(self.context.keys, labels)
        shared = (verb for verb in verbs if verb in SHARED_KEYS)
        rows += [(_NAMES.get(v, sentence(v)), labels(*bound(SHARED_KEYS[v]))) for v in shared]
        if "use" in verbs:
            slots = item_commands(self.mode) or list(ITEM_COMMANDS.values())[: len(TOOLS) + 1]
            items = (code for name in slots for code in bound(name)[:1])
            rows.append(("Use an item", labels(*items)))
        return rows
