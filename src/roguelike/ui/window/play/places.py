"""Which button goes where, so that none moves under the pointer during a fight."""

from collections.abc import Sequence
from typing import NamedTuple

from roguelike.view import Action, View


class Places(NamedTuple):
    slots: tuple[int, ...] = ()
    """Those of all the monsters that began this battle, in the order of their rows."""
    items: tuple[str, ...] = ()
    """Those with a place among the actions in this room, even once they are used up."""


def slot_of(view: View, action: Action) -> int | None:
    """The slot of the monster that an action is aimed at. Its name changes when a twin dies."""
    return next((foe.slot for foe in view.foes if foe.name == action.target), None)


def places_after(old: Places, before: View | None, view: View, actions: Sequence[Action]) -> Places:
    stayed = before is not None and before.position == view.position
    fighting_on = stayed and before is not None and bool(before.foes)
    slots = old.slots
    if view.foes and not (fighting_on and {foe.slot for foe in view.foes} <= set(slots)):
        aimed = (slot_of(view, action) for action in actions)
        slots = tuple(
            dict.fromkeys([*(e for e in aimed if e is not None), *(f.slot for f in view.foes)])
        )
    usable = [action.target for action in actions if action.verb == "use"]
    # A drink may become of use after any blow.
    carried = [e.name for e in view.inventory if e.name in usable or (e.heals and view.foes)]
    return Places(slots, tuple(dict.fromkeys([*(old.items if stayed else ()), *carried, *usable])))
