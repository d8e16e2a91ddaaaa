"""Items, pushing on and what a ghost can do, as a row of buttons under the house."""

from collections.abc import Callable, Sequence
from functools import partial

from roguelike.grid.directions import WAYS
from roguelike.text.prose import sentence
from roguelike.ui.session.item_slots import item_slots
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.keys import COMMANDS, DIGITS, ITEM_COMMANDS, SHARED_KEYS, Bindings
from roguelike.ui.window.play.options import Choose, draw_vacant
from roguelike.ui.window.steps import Next
from roguelike.ui.window.tips import action_tip, thing_tip
from roguelike.ui.window.widgets import button
from roguelike.view import Action, View

_ELSEWHERE = ("go", "roll", "end")
_ICONS = {"slam": "barred"}
_PLACES = 4


def is_aimed(action: Action) -> bool:
    """Whether it takes two presses: one for what to do, and one for the direction."""
    return action.target in WAYS and action.verb != "go"


def is_a_deed(action: Action) -> bool:
    """Whether it works on the room for the haunt, and so has its place beside the roll."""
    return not action.target and action.verb not in (*_ELSEWHERE, "push")


def keys_for(view: View, action: Action, keys: Bindings) -> tuple[str, ...]:
    """No key ever passes from one action to another, so a second press spends nothing else."""
    if action.verb == "choose":
        return DIGITS[int(action.target) - 1 :][:1]
    if action.verb == "use":
        return keys.of(ITEM_COMMANDS.get(item_slots(view)[action.target], ""))
    if action.verb == "go" or action.id in COMMANDS:
        return keys.of(action.target if action.verb == "go" else action.id)
    return keys.of(SHARED_KEYS.get(action.verb, "search"))


def draw_hand(
    frame: Frame,
    stage: Box,
    view: View,
    actions: Sequence[Action],
    keys: Bindings,
    choose: Choose,
    aim: tuple[str, Callable[[str], Next]],
) -> Box:
    """Items from the left, and the rest from the right. Gives the stage that is left in sight.

    `aim` is the verb that the directions stand for just now, and how to change it.
    """
    seat = view.table.seats[view.figure.slot] if view.table else None
    is_sane = seat is not None and seat.alive and not seat.insane
    tools = [each for each in view.inventory if each.use and is_sane]
    uses = {each.target: each for each in actions if each.verb == "use"}
    others = {each.verb: each for each in actions if is_aimed(each) or each.verb == "push"}
    if not (others or (tools and actions)):
        return stage
    row, rest = stage.cut_bottom(max(36, 4 * frame.unit) + 4)
    places = row.inset(3, 2).grid(max(_PLACES, len(tools) + len(others)), 1, 3)
    for thing, place in zip(tools, places, strict=False):
        label = sentence(thing.name)
        if action := uses.get(thing.name):
            press, codes = partial(choose, action), keys_for(view, action, keys)
            tip = action_tip(action)
            button(frame, place, label, press, codes, name=action.id, icon=thing.picture, tip=tip)
        else:
            draw_vacant(frame, place, label, thing.picture)
            frame.explain(place, thing_tip(thing), f"idle {thing.name}")
    for verb, place in zip(reversed(others), reversed(places), strict=False):
        action, icon = others[verb], _ICONS.get(verb, f"action {verb}")
        aimed = is_aimed(action)
        button(
            frame,
            place,
            sentence(verb) if aimed else action.label,
            partial(aim[1], verb) if aimed else partial(choose, action),
            keys_for(view, action, keys),
            name=verb,
            icon=icon if frame.art.has(icon) else "",
            tip=f"{sentence(verb)}\n{action.about}" if aimed else action_tip(action),
            chosen=verb == aim[0],
        )
    return rest
