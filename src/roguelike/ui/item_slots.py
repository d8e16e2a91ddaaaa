"""Which key or number uses which item."""

from roguelike.modes.registry import guide_of
from roguelike.view import View


def item_slots(view: View) -> dict[str, int]:
    """The slot of each of the game's items, and of those of the map's own that are carried."""
    ours = {item.name: slot for slot, item in guide_of(view.mode).hotkeys().items()}
    return {thing.name: thing.hotkey for thing in view.inventory if thing.hotkey} | ours
