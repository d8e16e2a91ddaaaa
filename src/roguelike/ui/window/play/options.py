"""The player's options as buttons: a compass for the ways out, and a list for the rest."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from roguelike.grid.directions import DIRECTIONS
from roguelike.prose import percent, sentence
from roguelike.ui.glossary import FORECAST
from roguelike.ui.pictures.sheet import sprite
from roguelike.ui.session import Session
from roguelike.ui.window.canvas import Canvas, Spot
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.item_keys import item_commands
from roguelike.ui.window.keys import COMMANDS, DIGITS, Bindings
from roguelike.ui.window.play.tips import action_tip, door_tip
from roguelike.ui.window.screen import Next
from roguelike.ui.window.widgets import button, caption, key_name, slab
from roguelike.view import Action, Door

Act = Callable[[str], Next]

_ELSEWHERE = ("go", "avoid", "use", "show")
"""These have their buttons on the compass, in the pack and on the top bar."""
_ICONS = {"attack", "flee", "rest", "search", "traverse", "roll", "end turn", "leave"}
_LOCKS = {"small key": "lock", "boss key": "boss lock"}
_ROWS = 5


def keys_of(actions: Sequence[Action], keys: Bindings, mode: str) -> dict[str, tuple[str, ...]]:
    """What has a key of its own keeps it. The rest are numbered in the order given."""
    own = {f"use {item.name}": command for command, item in item_commands(mode).items()}
    digits, found = iter(DIGITS), {}
    for action in actions:
        command = action.target if action.verb in ("go", "avoid") else own.get(action.id, action.id)
        found[action.id] = keys.of(command) if command in COMMANDS else tuple(islice(digits, 1))
    return found


def way_out(actions: Sequence[Action], direction: str) -> Action | None:
    ways = (each for each in actions if each.verb in ("go", "avoid"))
    return next((each for each in ways if each.target == direction), None)


def why_not(session: Session, direction: str) -> str:
    """What keeps the player from a door that is no way out just now."""
    doors = [door for door in session.view().room.doors if door.direction == direction]
    if not doors:
        return ""
    verb = "avoid" if any(each.verb == "avoid" for each in session.actions()) else "go"
    reason = session.refusal(verb, direction)
    return f"{sentence(direction)} door. {reason}" if reason == doors[0].why_shut != "" else reason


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
    avoiding = any(action.verb == "avoid" for action in actions)
    walking = any(action.verb == "go" for action in actions)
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
    return [action for action in actions if action.verb not in _ELSEWHERE]


def draw_options(
    canvas: Canvas, box: Box, actions: Sequence[Action], act: Act, keys: Bindings, mode: str
) -> None:
    columns = 1 if len(actions) <= _ROWS else 2
    rows = max(4, -(-len(actions) // columns))
    codes = keys_of(actions, keys, mode)
    places = box.grid(columns, rows, 3)
    if actions and actions[-1].id == "rest":
        # It keeps the last place, so that a click too many after a fight risks no ambush.
        places[len(actions) - 1] = places[-1]
    for action, place in zip(actions, places, strict=False):
        if columns > 1:
            action = replace(
                action, label=sentence(action.target if action.verb == "attack" else action.id)
            )
        draw_option(canvas, place, action, act, codes[action.id])


def draw_option(canvas: Canvas, box: Box, action: Action, act: Act, keys: tuple[str, ...]) -> None:
    verb = action.id if action.id in _ICONS else action.verb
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
