"""Turns actions into buttons: the key of each, a plain button, and the compass."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

from roguelike.components.events import MOST_WAYS
from roguelike.content.palette import TILE
from roguelike.grid.directions import DIRECTIONS, Direction, stair_between
from roguelike.text.prose import percent, sentence
from roguelike.ui.session.help import boss_odds_in_words
from roguelike.ui.session.item_slots import item_slots
from roguelike.ui.window.play.tips import action_tip, door_tip
from roguelike.ui.window.toolkit.frame import Frame, Hotspot
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.keys import COMMANDS, DIGITS, ITEM_COMMANDS, Bindings
from roguelike.ui.window.toolkit.layers import Colour
from roguelike.ui.window.toolkit.transitions import Next
from roguelike.ui.window.toolkit.widgets import button, key_name, slab, slot
from roguelike.view import Action, Door, View

Choose = Callable[[Action], Next]

COMPASS_WIDTH = 23
"""In units."""
_CLUSTER = {"north": 1, "west": 3, "south": 4, "east": 5}
"""The cells of a grid of three by two."""
_LOCKS = {"small key": "lock", "boss key": "boss lock"}


def keys_of(actions: Sequence[Action], keys: Bindings, view: View) -> dict[str, tuple[str, ...]]:
    """The keys of each action, by id.

    An event's ways have the digits of their numbers. Others with no command get those left over.
    """
    items = {name: ITEM_COMMANDS.get(slot, "") for name, slot in item_slots(view).items()}
    found: dict[str, tuple[str, ...]] = {
        e.id: (DIGITS[int(e.target) - 1],) for e in actions if e.verb == "choose"
    }
    digits = iter(DIGITS[MOST_WAYS:] if view.card and view.card.stays else DIGITS)
    for action in (each for each in actions if each.verb != "choose"):
        command = action.way or action.id
        command = items.get(action.target, "") if action.verb == "use" else command
        found[action.id] = keys.of(command) if command in COMMANDS else tuple(islice(digits, 1))
    return found


def way_out(actions: Sequence[Action], direction: str) -> Action | None:
    return next((e for e in actions if e.way == direction), None)


def short_item_name(name: str) -> str:
    """The main word of an item's name, for a narrow button: "Drink" for a health drink."""
    return sentence(name.split(" of ")[0].split()[-1])


def draw_vacant(frame: Frame, box: Box, label: str, icon: str = "") -> None:
    """The place of a button that cannot be pressed just now."""
    slot(frame, box, frame.theme.button)
    rest = box.inset(frame.unit, 2)
    if icon:
        place, rest = rest.cut_left(2 * TILE, 4)
        frame.picture(icon, place.inset(0, -2), silhouette=frame.theme.rim)
    if label:
        frame.text(rest, label, frame.theme.faint)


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


@dataclass
class Compass:
    """The ways out of a room, as buttons. A kind of play may change what they say."""

    frame: Frame
    view: View
    actions: Sequence[Action]
    """Those that take a direction. All but a stair's have the same verb."""
    choose: Choose
    keys: Bindings

    def draw(self, box: Box) -> None:
        """Draws the buttons, with their verb in one corner and any stair in the other."""
        left, right = self.draw_cluster(box)
        verb = next((each.verb for each in self.actions if each.target), "go")
        self.frame.text(
            left, sentence(verb) if self.actions else "", self.frame.theme.faint, align="centre"
        )
        for door in self.view.room.doors:
            if door.is_stair:
                self.draw_way(right, stair_between(self.view.position, door.beyond))

    def draw_cluster(self, box: Box) -> tuple[Box, Box]:
        """Lays the buttons out like the arrow keys, and returns the two corners that are left."""
        cells = box.grid(3, 2, 3)
        for way in DIRECTIONS:
            self.draw_way(cells[_CLUSTER[way.word]], way)
        return cells[0], cells[2]

    def draw_way(self, box: Box, way: Direction) -> None:
        frame = self.frame
        door = next((each for each in self.view.room.doors if each.direction == way.word), None)
        action = next((each for each in self.actions if way.word in (each.way, each.target)), None)
        if action:
            press, codes = partial(self.choose, action), self.keys.of(way.word)
            lit = frame.offer(Hotspot(action.id, box, press, codes, self.tip(door, action)))
            self.draw_button(box, way, door, action, lit)
        elif door and self.draw_shut(box, way, door):
            frame.explain(box, self.tip(door, None), f"{way.word} shut")
        elif way in DIRECTIONS:
            frame.picture(f"arrow {way.word}", box, 2, frame.theme.button)

    def tip(self, door: Door | None, action: Action | None) -> str:
        if action and (tip := action_tip(action)):
            return f"{tip} {boss_odds_in_words(door)}".rstrip() if door else tip
        return door_tip(door) if door else ""

    def draw_button(
        self, box: Box, way: Direction, door: Door | None, action: Action, lit: bool
    ) -> None:
        frame = self.frame
        label = f"{key_name(frame, self.keys.of(way.word))} {sentence(way.word)}".lstrip()
        if action.chance is None:
            note = self.note(way, door)
        else:
            note = percent(action.chance), frame.theme.for_chance(action.chance)
        frame.group(box, frame.theme.night, _way, lit, label, *note)

    def note(self, way: Direction, door: Door | None) -> tuple[str, Colour]:
        """A word for what lies that way."""
        theme = self.frame.theme
        if door is None:
            return "wall", theme.faint
        if door.bosses:
            return "boss", theme.bad
        if door.danger:
            return "danger", theme.bad
        if door.lock:
            return "unlock", theme.gold
        return ("visited", theme.faint) if door.explored else ("new", theme.gold)

    def draw_shut(self, box: Box, way: Direction, door: Door) -> bool:
        """Draws a door that cannot be taken now. Returns whether there was anything to show."""
        if door.why_shut:
            slot(self.frame, box)
            self.frame.picture(self.obstacle(way, door), box)
        return bool(door.why_shut)

    def obstacle(self, way: Direction, door: Door) -> str:
        """The picture of what keeps a door shut."""
        return "barred" if door.lacks_item else _LOCKS.get(door.lock, "action traverse")


def _way(frame: Frame, box: Box, lit: bool, label: str, note: str, colour: Colour) -> None:
    slab(frame, box, lit)
    top, bottom = box.centred(box.w - 4, 2 * frame.small + 4).grid(1, 2)
    frame.text(top, label, size=frame.small, align="centre")
    frame.text(bottom, note, colour, size=frame.small, align="centre")
