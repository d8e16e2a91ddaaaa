"""Using the items that events give. Each sort of tool has a system here."""

import esper

from roguelike.changes.house import bar_door, sight_hatch, uncover
from roguelike.changes.stats import adjust
from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.components.haunt import Guest, Hatch, Insane, Steps
from roguelike.components.items import Use
from roguelike.components.tools import BarsDoor, Dazzles, FeelsWay, Hastens, Lures, Revives
from roguelike.grid.search import search
from roguelike.messages.haunt import Lured, ToolUsed
from roguelike.queries.doors import way_back
from roguelike.queries.guests import name_of, stat_of
from roguelike.queries.house import room_name
from roguelike.queries.rooms import room_of
from roguelike.queries.tool_limits import end_of_false_trail, why_unusable
from roguelike.queries.tools import tools_of
from roguelike.systems.haunt.stuns import stun
from roguelike.view import Action
from roguelike.world import Offer, System, each, entities_with, get, maybe, report, the


class UseToolSystem(System):
    """Tells that a tool is used, and adds the steps of one that gives any."""

    wakes_on = (Use,)

    def process(self) -> None:
        for item, (name, use) in each(Identity, Use):
            quick = maybe(item, Hastens) or maybe(item, FeelsWay)
            steps = quick.steps if quick else 0
            get(use.user, Steps).left += steps
            report(ToolUsed(get(use.user, Identity), name, steps))

    def refusal(self, actor: int, verb: str, target: str) -> str:
        if verb != "use":
            return ""
        for item in tools_of(actor):
            if name_of(item) == target:
                return f"The {target} cannot be used: {why_unusable(item, actor)}."
        return "You carry no such thing to use."


class BarToolSystem(System):
    wakes_on = (Use,)

    def process(self) -> None:
        for _, (_bars, use) in each(BarsDoor, Use):
            if way := way_back(get(use.user, Position)):
                bar_door(use.user, way, slammed=False)


class LureSystem(System):
    wakes_on = (Use,)

    def process(self) -> None:
        for _, (_lures, use) in each(Lures, Use):
            for insane, (who, position, _insane) in each(Identity, Position, Insane):
                position.cell, position.previous = end_of_false_trail(insane, use.user), None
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
            adjust(use.user, "stamina", min(lost, revives.stamina))


class SpendToolSystem(System):
    """A tool is gone after one use."""

    wakes_on = (Use,)

    def process(self) -> None:
        for item, _ in each(Use):
            esper.delete_entity(item, immediate=True)


def offers(guest: int) -> list[Offer]:
    found: dict[str, Offer] = {}
    for item in tools_of(guest):
        name = get(item, Identity)
        if not why_unusable(item, guest):
            action = Action.of("use", name.name, f"Use the {name.name}", about=name.about)
            found.setdefault(name.name, Offer(action, Use(guest), item))
    return list(found.values())
