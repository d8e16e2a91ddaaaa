"""The player's options as buttons: a list, the items that can be used, and flee and rest."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import islice

from msgspec import structs

from roguelike.content.palette import TILE
from roguelike.modes.registry import guide_of
from roguelike.text.prose import sentence
from roguelike.ui.session.item_slots import item_slots
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.keys import COMMANDS, DIGITS, ITEM_COMMANDS, Bindings
from roguelike.ui.window.play.places import Places, slot_of
from roguelike.ui.window.screens.page import Option
from roguelike.ui.window.steps import Next
from roguelike.ui.window.tips import action_tip
from roguelike.ui.window.widgets import button, slot
from roguelike.ui.window.wrapping import width_of
from roguelike.view import Action, View

Choose = Callable[[Action], Next]

WALKS = ("go", "avoid")
_BREAKS = ("flee", "rest")
"""These keep the last row, so that a click too many on the list takes no risk."""
_ELSEWHERE = (*WALKS, *_BREAKS, "use", "show")
_LEAST_ROWS, _MOST_ROWS, _GAP = 4, 5, 3


def keys_of(actions: Sequence[Action], keys: Bindings, view: View) -> dict[str, tuple[str, ...]]:
    """What has a key of its own keeps it. The rest are numbered in the order given."""
    items = {name: ITEM_COMMANDS.get(slot, "") for name, slot in item_slots(view).items()}
    digits, found = iter(DIGITS), {}
    for action in actions:
        command = action.target if action.verb in WALKS else action.id
        command = items.get(action.target, "") if action.verb == "use" else command
        found[action.id] = keys.of(command) if command in COMMANDS else tuple(islice(digits, 1))
    return found


def way_out(actions: Sequence[Action], direction: str) -> Action | None:
    return next((e for e in actions if e.verb in WALKS and e.target == direction), None)


def draw_options(
    frame: Frame,
    box: Box,
    view: View,
    actions: Sequence[Action],
    places: Places,
    choose: Choose,
    keys: Bindings,
    fight_on: Option,
) -> Box | None:
    """Gives the list's room if there is nothing to list."""
    codes, listed = keys_of(actions, keys, view), _rows(view, actions, places)
    fixed = 1 + bool(places.items)
    columns = 1 if len(listed) + fixed <= _MOST_ROWS else 2 if len(listed) <= 8 else 3
    needed = -(-len(listed) // columns)
    rows = box.grid(1, max(3 if view.foes else _LEAST_ROWS, needed + fixed), _GAP)
    area = box.cut_top(rows[-fixed].y - _GAP - box.y)[0]
    cells = area.grid(columns, needed if view.foes and needed else len(rows) - fixed, _GAP)
    for action, cell in zip(listed, cells, strict=False):
        if action is None:
            draw_vacant(frame, cell, "Slain", "skull")
        else:
            short = columns > 1 and slot_of(view, action) is not None
            shown = (
                structs.replace(action, title=sentence(action.target), notes=())
                if short
                else action
            )
            draw_option(frame, cell, shown, choose, codes[action.id])
    if places.items:
        _draw_items(frame, rows[-2], view, actions, places.items, choose, codes)
    breaks = [verb for verb in _BREAKS if verb in guide_of(view.mode).verbs] or _BREAKS
    first, others = rows[-1].cut_left(box.w * (0.5 if len(breaks) == 1 else 0.37), _GAP)
    if any(action.verb == "attack" for action in actions):
        button(frame, first, *fight_on[:3], name="fight on", tip=fight_on.tip)
    for verb, cell in zip(breaks, others.grid(len(breaks), 1, _GAP), strict=True):
        if action := next((each for each in actions if each.verb == verb), None):
            draw_option(frame, cell, action, choose, codes[action.id])
        elif view.foes:
            draw_vacant(frame, cell, sentence(verb))
    if listed:
        return None
    return area if places.items or any(each.verb in _BREAKS for each in actions) else box


def draw_vacant(frame: Frame, box: Box, label: str, icon: str = "") -> None:
    """The place of a button that cannot be pressed just now."""
    slot(frame, box, frame.theme.button)
    rest = box.inset(frame.unit, 2)
    if icon:
        place, rest = rest.cut_left(2 * TILE, 4)
        frame.picture(icon, place.inset(0, -2), silhouette=frame.theme.rim)
    if label:
        frame.text(rest, label, frame.theme.faint)


def _rows(view: View, actions: Sequence[Action], places: Places) -> list[Action | None]:
    """Each monster keeps its row, and the dead leave theirs empty."""
    listed = [action for action in actions if action.verb not in _ELSEWHERE]
    aimed = {slot: each for each in listed if (slot := slot_of(view, each)) is not None}
    attacks = [aimed.get(slot) for slot in places.slots] if aimed else []
    return [*attacks, *(each for each in listed if each not in attacks)]


def _draw_items(
    frame: Frame,
    box: Box,
    view: View,
    actions: Sequence[Action],
    names: Sequence[str],
    choose: Choose,
    codes: Mapping[str, tuple[str, ...]],
) -> None:
    uses = {action.target: action for action in actions if action.verb == "use"}
    things = {thing.name: thing for thing in view.inventory}
    for name, cell in zip(names, box.grid(len(names), 1, _GAP), strict=True):
        action, thing = uses.get(name), things.get(name)
        room = cell.w - 5 * frame.unit - (TILE if cell.h < 2 * TILE else 2 * TILE)
        labels = [sentence(name), sentence(name.split(" of ")[0].split()[-1])]
        labels.insert(0, action.label if action else f"{labels[0]}: {thing and thing.note}")
        label = next((each for each in labels if width_of(each, frame.line) <= room), "")
        icon = thing.picture if thing else ""
        if action is None:
            draw_vacant(frame, cell, label if thing else "", icon)
            continue
        press = partial(choose, action)
        tip = action_tip(action)
        button(frame, cell, label, press, codes[action.id], name=action.id, icon=icon, tip=tip)


def draw_option(
    frame: Frame, box: Box, action: Action, choose: Choose, keys: tuple[str, ...], label: str = ""
) -> None:
    icons = (f"action {action.id}", f"action {action.verb}") if box.w >= 17 * frame.unit else ()
    button(
        frame,
        box,
        label or action.label,
        partial(choose, action),
        keys,
        name=action.id,
        icon=next(filter(frame.art.has, icons), ""),
        chance=action.chance,
        tip=action_tip(action),
    )
