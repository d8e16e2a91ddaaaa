"""Which key or number uses which item."""

from roguelike.components.haunt import TOOLS
from roguelike.modes.registry import guide_of
from roguelike.view import View

_TOOL_SLOTS: dict[str, int] = {use: slot for slot, use in enumerate(TOOLS, 1)}


def item_slots(view: View) -> dict[str, int]:
    """The slot of each of the game's items, and of those of the map's own that are carried."""
    ours = {item.name: slot for slot, item in guide_of(view.mode).hotkeys().items()}
    for thing in (each for each in view.inventory if each.use):
        # Of two that do the same, the second has the slot after all the others.
        slot = _TOOL_SLOTS[thing.use]
        ours.setdefault(thing.name, len(TOOLS) + 1 if slot in ours.values() else slot)
    return {thing.name: thing.hotkey for thing in view.inventory if thing.hotkey} | ours
