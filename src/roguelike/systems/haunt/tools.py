"""Using the items that events give. Each sort of tool has a system here."""

from itertools import takewhile

import esper

from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.components.haunt import (
    MOST_TOOLS,
    TOOLS,
    BarsDoor,
    Dazzles,
    Dead,
    FeelsWay,
    Guest,
    Hastens,
    Hatch,
    Insane,
    Lures,
    Revives,
    Steps,
)
from roguelike.components.items import Use
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, report
from roguelike.ecs.world import each, entities_with, get, has, maybe, room_of, the
from roguelike.grid.directions import Cell
from roguelike.grid.search import search
from roguelike.systems.exploration.room_names import room_name
from roguelike.systems.haunt.bars import bar_between, bar_door
from roguelike.systems.haunt.guests import hunter, name_of, sane_guests, stat_of
from roguelike.systems.haunt.hatches import sight_hatch
from roguelike.systems.haunt.house import is_standing, uncover
from roguelike.systems.haunt.stats import change_stat
from roguelike.systems.haunt.stuns import can_be_stunned, stun
from roguelike.systems.items.inventory import carried_by
from roguelike.text.prose import counted, the_room
from roguelike.view import Action, Attempt


class ToolUsed(Message, frozen=True):
    kind = "use"
    thing: Identity
    steps: int = 0

    @property
    def text(self) -> str:
        gain = f", for {counted(self.steps, 'more step')}" if self.steps else ""
        return f"{self.who} uses the {self.thing.name}{gain}."


class Lured(Message, frozen=True):
    kind = "lure"
    room: str

    @property
    def text(self) -> str:
        return f"{self.who} follows the false trail to {the_room(self.room)}."


class UseToolSystem(System):
    """Tells that a tool is used, and adds the steps of one that gives any."""

    wakes_on = (Use,)

    def process(self) -> None:
        for item, (name, use) in each(Identity, Use):
            quick = maybe(item, Hastens) or maybe(item, FeelsWay)
            steps = quick.steps if quick else 0
            get(use.user, Steps).left += steps
            report(ToolUsed(get(use.user, Identity), name, steps))

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if attempt.verb != "use":
            return ""
        for item in tools_of(actor):
            if name_of(item) == attempt.target:
                return f"The {attempt.target} cannot be used: {why_tool_unusable(item, actor)}."
        return "You carry no such thing to use."


class BarToolSystem(System):
    wakes_on = (Use,)

    def process(self) -> None:
        for _, (_bars, use) in each(BarsDoor, Use):
            if way := get(use.user, Position).way_back:
                bar_door(use.user, way, slammed=False)


class LureSystem(System):
    wakes_on = (Use,)

    def process(self) -> None:
        for _, (_lures, use) in each(Lures, Use):
            for insane, (who, position, _insane) in each(Identity, Position, Insane):
                position.cell, position.previous = _end_of_false_trail(insane, use.user), None
                report(Lured(who, room_name(position.cell)))


class DazzleSystem(System):
    wakes_on = (Use,)

    def process(self) -> None:
        for _, (_dazzles, use) in each(Dazzles, Use):
            for insane in entities_with(Insane):
                stun(insane, get(use.user, Identity))


class FeelWaySystem(System):
    """Uncovers the way to the nearest hidden hatch."""

    wakes_on = (Use,)

    def process(self) -> None:
        hatches = [place.cell for _, (place, _hatch) in each(Position, Hatch)]
        for _, (_feels, use) in each(FeelsWay, Use) if hatches else ():
            rooms = search([room_of(use.user)], the(ExploredMap).layout.ways)
            nearest = next(room for room in rooms if room.cell in hatches)
            uncover(nearest.path)
            sight_hatch(use.user, nearest.cell)


class ReviveSystem(System):
    wakes_on = (Use,)

    def process(self) -> None:
        for _, (revives, use) in each(Revives, Use):
            lost = get(use.user, Guest).first["stamina"] - stat_of(use.user, "stamina")
            change_stat(use.user, "stamina", min(lost, revives.stamina))


class SpendToolSystem(System):
    """A tool is gone after one use."""

    wakes_on = (Use,)

    def process(self) -> None:
        for item, _ in each(Use):
            esper.delete_entity(item, immediate=True)


TOOL_SYSTEMS = (
    UseToolSystem(),
    BarToolSystem(),
    LureSystem(),
    DazzleSystem(),
    FeelWaySystem(),
    ReviveSystem(),
    SpendToolSystem(),
)


def tool_offers(guest: int) -> list[Offer]:
    found: dict[str, Offer] = {}
    for item in tools_of(guest):
        name = get(item, Identity)
        if not why_tool_unusable(item, guest):
            action = Action("use", name.name, f"Use the {name.name}", about=name.about)
            found.setdefault(name.name, Offer(action, Use(guest), item))
    return list(found.values())


def use_of(item: int) -> str:
    """The word for what using an item does, or "" if it is no tool."""
    return next((word for word, tool in TOOLS.items() if has(item, type(tool))), "")


def tools_of(player: int) -> list[int]:
    return [item for item in carried_by(player) if use_of(item)]


def tool_to_give_up(player: int) -> int | None:
    """The tool that another would take the place of: the oldest, once both hands are full."""
    tools = tools_of(player)
    return tools[0] if len(tools) >= MOST_TOOLS else None


def why_tool_unusable(item: int, guest: int) -> str:
    """What keeps a player from using a tool now, if anything."""
    return _why_useless(item, guest) or ("" if has(guest, Steps) else "roll for your steps first")


def _why_useless(item: int, guest: int) -> str:
    """Why a tool would do nothing for this player, or "" if it would do something."""
    if has(guest, Dead):
        return "only for the living"
    if has(item, Hastens):
        return ""
    if has(guest, Insane):
        return "only for the sane"
    if has(item, Revives):
        return "unhurt" if stat_of(guest, "stamina") >= get(guest, Guest).first["stamina"] else ""
    if (insane := hunter()) is None:
        return "not before the haunt"
    position = get(guest, Position)
    if has(item, BarsDoor):
        back = position.previous
        is_open = back and is_standing(back) and bar_between(position.cell, back) is None
        return "" if is_open else "no open door behind"
    if has(item, Lures) and _end_of_false_trail(insane, guest) == room_of(insane):
        return "no trail leads farther off"
    if has(item, Dazzles):
        if not can_be_stunned(insane):
            return "no second stun in a row"
        return "" if room_of(insane) in _steps_from(position.cell, Dazzles.reach) else "too far"
    return ""


def _end_of_false_trail(insane: int, guest: int) -> Cell:
    """Of the explored rooms near the insane player, the empty one that is farthest from a guest."""
    taken, start = set(map(room_of, sane_guests())), room_of(insane)
    ends = [cell for cell in _steps_from(start, Lures.steps) if cell not in taken or cell == start]
    left, farthest = set(ends), (0.0, start)
    for cell, steps, _ in search([room_of(guest)], the(ExploredMap).layout.ways, _is_known):
        if cell in left:
            left.remove(cell)
            if steps > farthest[0] or (cell == start and steps == farthest[0]):
                farthest = steps, cell
        if not left:
            break
    return farthest[1]


def _steps_from(cell: Cell, most: int) -> list[Cell]:
    rooms = search([cell], the(ExploredMap).layout.ways, _is_known)
    return [room.cell for room in takewhile(lambda room: room.cost <= most, rooms)]


def _is_known(cell: Cell) -> bool:
    return cell in the(ExploredMap).rooms and is_standing(cell)
