"""The key bindings: which key gives which command, and which command uses which item."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from roguelike.errors import GameError
from roguelike.modes.registry import GAME_NAMES, guide_of

if TYPE_CHECKING:
    from roguelike.content.items import ItemEntry


class Command(NamedTuple):
    label: str
    keys: tuple[str, ...]
    verb: str = ""
    """A game that has no action with this verb has no use for the command."""


_ITEM_KEYS = ("Z", "X", "C", "V", "B", "N", "U", "Y")
ITEM_COMMANDS = {slot: f"item {slot}" for slot in range(1, len(_ITEM_KEYS) + 1)}
"""By the slot of an item's `Hotkey`. An item past these is picked by a digit."""
COMMANDS = {
    "north": Command("Go north", ("UP", "W", "K", "KP_8")),
    "south": Command("Go south", ("DOWN", "S", "J", "KP_2")),
    "west": Command("Go west", ("LEFT", "A", "H", "KP_4")),
    "east": Command("Go east", ("RIGHT", "D", "L", "KP_6")),
    "down": Command("Go down a stair", ("GREATER", "PERIOD"), "ascend"),
    "up": Command("Go up a stair", ("LESS", "COMMA"), "ascend"),
    "flee": Command("Flee", ("F",), "flee"),
    "rest": Command("Rest", ("R",), "rest"),
    "search": Command("Search", ("E",), "search"),
    "traverse": Command("Traverse", ("T",), "traverse"),
    "roll": Command("Roll, fight on", ("SPACE", "KP_5"), "roll"),
    "end turn": Command("End turn", ("P", "KP_0"), "end"),
    "show map": Command("Large map", ("M",)),
    "show health": Command("Show health", ("G",), "show"),
    "show items": Command("Show items", ("I",), "show"),
    "log": Command("Whole log", ("O",)),
    "explain": Command("Explain", ("Q",)),
    "reload": Command("Reload the map", ("F5",)),
    **{
        name: Command(f"Use {name}", (key,))
        for name, key in zip(ITEM_COMMANDS.values(), _ITEM_KEYS, strict=True)
    },
}
SHARED_KEYS = {
    "push": "flee",
    "slam": "traverse",
    **dict.fromkeys(("scout", "light", "snuff", "dig", "power"), "search"),
    "reroll": "rest",
    "take": "traverse",
}
"""No letter is free, so each of these verbs borrows the key of a command that its game lacks."""
STRIKE_COMMANDS, PARRY_COMMAND = ("west", "south", "east"), "north"
"""A dice battle reuses the walking keys, which are arranged like its monsters and their blows."""
ARROWS = {"UP": "north", "DOWN": "south", "LEFT": "west", "RIGHT": "east"}
DIGITS = tuple(f"N{digit}" for digit in "1234567890")
_PAD_DIGITS = {f"KP_{digit[1]}": digit for digit in DIGITS}
ENTER = ("RETURN", "KP_ENTER")
ESCAPE = ("ESCAPE",)
HELP = ("F1", "QUESTION")
START = ("PAD_START",)
"""A gamepad's Start button, which no key of a keyboard stands in for."""
_FIXED = {
    **dict.fromkeys(DIGITS, "picks a numbered option"),
    **dict.fromkeys(ENTER, "presses the button in focus"),
    **dict.fromkeys(HELP, "opens the help"),
    **dict.fromkeys(("PAGEUP", "PAGEDOWN"), "scrolls"),
    "ESCAPE": "goes back",
    "TAB": "moves the focus",
    "F11": "switches full screen",
}
_LABELS = {
    "UP": "↑",
    "DOWN": "↓",
    "LEFT": "←",
    "RIGHT": "→",
    "RETURN": "Enter",
    "ESCAPE": "Esc",
    "PAGEUP": "PgUp",
    "PAGEDOWN": "PgDn",
    "DELETE": "Del",
    "QUESTION": "?",
    "GREATER": ">",
    "LESS": "<",
    "PERIOD": ".",
    "COMMA": ",",
    START[0]: "",
    **{code: code[1] for code in DIGITS},
}


def label_of(code: str) -> str:
    """What is printed on that key of an American keyboard."""
    return _LABELS.get(code, code.replace("KP_", "pad").replace("_", " ").capitalize()[:9])


class Bindings:
    """The default keys, with the player's own laid over them."""

    def __init__(self, chosen: Mapping[str, Sequence[str]]) -> None:
        # A settings file can be edited by hand, so a key may be fixed, or be given twice.
        taken = set(_FIXED)
        self._keys: dict[str, tuple[str, ...]] = {}
        for name in sorted(COMMANDS, key=lambda each: each not in chosen):
            wanted = chosen.get(name, COMMANDS[name].keys)
            self._keys[name] = tuple(code for code in wanted if code not in taken)
            taken.update(self._keys[name])

    def of(self, command: str) -> tuple[str, ...]:
        return self._keys.get(command, ())

    def without_arrows(self, command: str) -> tuple[str, ...]:
        return tuple(code for code in self.of(command) if code not in ARROWS)

    def command(self, code: str) -> str | None:
        return next((name for name, keys in self._keys.items() if code in keys), None)

    def meant(self, code: str) -> str:
        """A key of the number pad is its digit, unless a command has it."""
        return _PAD_DIGITS[code] if code in _PAD_DIGITS and not self.command(code) else code

    def with_key(self, command: str, code: str) -> dict[str, list[str]]:
        """The player's own keys, once `code` has replaced the command's first key.

        A command that held the key gets the replaced one, so that none is left without.
        """
        if code in _FIXED:
            raise GameError(f"{label_of(code)} always {_FIXED[code]}. Choose another key.")
        keys = {name: list(codes) for name, codes in self._keys.items()}
        replaced = keys[command][:1]
        if (holder := self.command(code)) is not None:
            at = keys[holder].index(code)
            keys[holder][at : at + 1] = replaced
        keys[command][:1] = [code]
        return {name: codes for name, codes in keys.items() if tuple(codes) != COMMANDS[name].keys}


@cache
def item_commands(mode: str) -> dict[str, "ItemEntry"]:
    """A game's items that have a key, by their commands."""
    slots = guide_of(mode).hotkeys()
    return {ITEM_COMMANDS[slot]: item for slot, item in slots.items() if slot in ITEM_COMMANDS}


def command_labels() -> dict[str, str]:
    """What to call each command that some game has a use for."""
    spare = ITEM_COMMANDS.values()
    labels = {name: command.label for name, command in COMMANDS.items() if name not in spare}
    for mode in GAME_NAMES:
        for command, item in item_commands(mode).items():
            labels.setdefault(command, f"Use {item.own_name.removeprefix('the ')}")
    first_sharers = {command: verb for verb, command in reversed(SHARED_KEYS.items())}
    for command, verb in first_sharers.items():
        labels[command] += f", {verb}"
    return labels
