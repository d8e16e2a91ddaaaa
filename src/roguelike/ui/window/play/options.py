"""The player's options as buttons: a compass for the ways out, and a list for the rest."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from roguelike.grid.directions import DIRECTIONS
from roguelike.modes.keep.table import keep_rules
from roguelike.prose import percent, sentence
from roguelike.ui.glossary import FORECAST
from roguelike.ui.pictures.sheet import sprite
from roguelike.ui.window.canvas import Canvas, Spot
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.keys import COMMANDS, DIGITS, ITEM_COMMANDS, Bindings
from roguelike.ui.window.play.tips import action_tip, door_tip
from roguelike.ui.window.screen import Next
from roguelike.ui.window.widgets import button, caption, key_name, slab
from roguelike.view import Action, Door, View

Act = Callable[[str], Next]

_ELSEWHERE = ("go ", "avoid ", "use ", "show ")
"""These have their buttons on the compass, in the pack and on the top bar."""
_ICONS = {"attack", "flee", "rest", "search", "traverse", "roll", "end turn", "leave"}
_LOCKS = {"small key": "lock", "boss key": "boss lock"}
_ROWS = 5


@cache
def _item_commands() -> dict[str, str]:
    """Each kind of item keeps one key, so that a second press cannot use up something else."""
    usable = [f"use {item.name}" for item in keep_rules().items if not (item.key or item.chart)]
    return dict(zip(usable, ITEM_COMMANDS, strict=False))


def keys_of(actions: Sequence[Action], keys: Bindings) -> dict[str, tuple[str, ...]]:
    """What has a key of its own keeps it. The rest are numbered in the order given."""
    digits, found = iter(DIGITS), {}
    for action in actions:
        command = action.id.removeprefix("go ").removeprefix("avoid ")
        if command.startswith("use "):
            found[action.id] = keys.of(_item_commands().get(command, ""))
        else:
            found[action.id] = keys.of(command) if command in COMMANDS else (next(digits),)
    return found


def way_out(actions: Sequence[Action], direction: str) -> Action | None:
    return next(
        (each for each in actions if each.id in (f"go {direction}", f"avoid {direction}")), None
    )


def why_not(view: View, direction: str) -> str:
    """What keeps the player from a door that is no way out just now."""
    door = next((each for each in view.room.doors if each.direction == direction), None)
    if door is None:
        return ""
    if door.why_shut:
        return f"{sentence(direction)} door. {sentence(door.why_shut)}"
    if view.table:
        return "Roll first."
    if view.monsters:
        return "You cannot walk away from a fight."
    return "Choose one of the options below first."


def draw_compass(
    canvas: Canvas,
    box: Box,
    doors: Sequence[Door],
    actions: Sequence[Action],
    act: Act,
    keys: Bindings,
) -> None:
    theme, cells = canvas.theme, box.grid(3, 3, 3)
    by_direction = {door.direction: door for door in doors}
    for way in DIRECTIONS:
        place, door = cells[4 + way.dx + 3 * way.dy], by_direction.get(way.word)
        action = way_out(actions, way.word)
        if action is not None and door is not None:
            codes, tip = keys.of(way.word), action_tip(action) or door_tip(door)
            lit = canvas.offer(Spot(action.id, place, partial(act, action.id), codes, tip))
            label = f"{key_name(canvas, codes)} {sentence(way.word)}".lstrip()
            canvas.patch(place, _paint_way, lit, label, door, action.chance)
            continue
        canvas.fill(place, theme.night)
        if door is not None and door.why_shut:
            canvas.sprite(sprite(_LOCKS.get(door.lock, "action traverse")), place)
            canvas.explain(place, door_tip(door), f"{way.word} shut")
        else:
            canvas.sprite(sprite(f"arrow {way.word}"), place, 2, theme.panel)
    avoiding = any(action.id.startswith("avoid ") for action in actions)
    walking = any(action.id.startswith("go ") for action in actions)
    word = "Avoid" if avoiding else "Go" if walking else ""
    canvas.text(cells[4], word, theme.faint, align="centre")


def _paint_way(
    canvas: Canvas, box: Box, lit: bool, label: str, door: Door, chance: float | None
) -> None:
    theme, (top, bottom) = canvas.theme, box.inset(2).grid(1, 2)
    slab(canvas, box, lit)
    canvas.text(top, label, size=canvas.small, align="centre")
    if chance is not None:
        canvas.text(bottom, percent(chance), theme.for_chance(chance), align="centre")
    else:
        note = "unlock" if door.lock else "visited" if door.explored else "new"
        colour = theme.faint if door.explored else theme.gold
        canvas.text(bottom, note, colour, size=16, align="centre")


def listed_actions(actions: Sequence[Action]) -> list[Action]:
    return [action for action in actions if not action.id.startswith(_ELSEWHERE)]


def draw_options(
    canvas: Canvas, box: Box, actions: Sequence[Action], act: Act, keys: Bindings
) -> None:
    columns = 1 if len(actions) <= _ROWS else 2
    rows = max(4, -(-len(actions) // columns))
    codes = keys_of(actions, keys)
    places = box.grid(columns, rows, 3)
    if actions and actions[-1].id == "rest":
        # It keeps the last place, so that a click too many after a fight risks no ambush.
        places[len(actions) - 1] = places[-1]
    for action, place in zip(actions, places, strict=False):
        if columns > 1:
            action = replace(action, label=sentence(action.id.removeprefix("attack ")))
        draw_option(canvas, place, action, act, codes[action.id])


def draw_option(canvas: Canvas, box: Box, action: Action, act: Act, keys: tuple[str, ...]) -> None:
    verb = action.id if action.id in _ICONS else action.id.split()[0]
    button(
        canvas,
        box,
        action.label,
        partial(act, action.id),
        keys,
        name=action.id,
        icon=f"action {verb}" if verb in _ICONS else "",
        chance=action.chance,
        tip=action_tip(action),
    )


def draw_forecast(canvas: Canvas, box: Box, chance: float) -> None:
    """As a line of text in a low box, and as a large figure with a gauge in a tall one."""
    unit, colour, words = canvas.unit, canvas.theme.for_chance(chance), "Chance to win this fight"
    canvas.explain(box, f"The forecast\n{FORECAST}")
    if box.h < 8 * unit:
        number, label = box.inset(unit // 2 + 1, 0).cut_right(4 * unit)
        canvas.text(label, words)
        canvas.text(number, percent(chance), colour, align="right")
        return
    canvas.plate(box, canvas.theme.night)
    label, rest = box.inset(3 * unit, unit).cut_top(4.5 * unit)
    gauge, number = rest.cut_bottom(unit + 2)
    caption(canvas, label, words)
    canvas.text(number, percent(chance), colour, size=48, align="centre")
    canvas.plate(gauge, canvas.theme.button)
    canvas.fill(gauge.inset(2).cut_left((gauge.w - 4) * chance)[0], colour)
