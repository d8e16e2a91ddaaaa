"""Which key or number uses which item."""

from roguelike.components.tools import TOOLS
from roguelike.modes.registry import guide_of
from roguelike.view import View

_TOOL_SLOTS: dict[str, int] = {use: slot for slot, use in enumerate(TOOLS, 1)}


def item_slots(view: View) -> dict[str, int]:
    """The slot of each of the game's items, and of those of the map's own that are carried."""
    ours = {item.name: slot for slot, item in guide_of(view.mode).hotkeys().items()}
    ours |= {thing.name: _TOOL_SLOTS[thing.use] for thing in view.inventory if thing.use}
    return {thing.name: thing.hotkey for thing in view.inventory if thing.hotkey} | ours
