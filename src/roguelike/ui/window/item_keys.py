"""Which command uses which item. An item keeps its key, so a second press spends nothing else."""

from functools import cache

from roguelike.content.items import ItemEntry
from roguelike.modes.registry import GAME_NAMES, guide_of
from roguelike.ui.window.keys import COMMANDS, ITEM_COMMANDS, SHARED_KEYS


@cache
def item_commands(mode: str) -> dict[str, ItemEntry]:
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
    for verb, command in SHARED_KEYS.items():
        labels[command] += f", {verb}" * (", " not in labels[command])
    return labels
