"""The collapse: the house falls in toward its way out, which the sane must reach and dig clear."""

from itertools import takewhile

from roguelike.changes.house import place_in_sight, uncover
from roguelike.changes.stats import adjust
from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.components.haunt import EndTurn, Ghost, Guest, Haunt, HauntBegan, Insane, RoundEnds
from roguelike.components.haunt_goals import Collapse, CollapseRules, Dig, WayOut
from roguelike.dice.rolls import Dice
from roguelike.dice.stat_rolls import ThresholdRoll
from roguelike.grid.directions import WAYS, Cell
from roguelike.grid.search import search
from roguelike.messages.haunt_goals import Dug, GotOut, HouseFell, RoomsCracked, RoomsFell, Thrown
from roguelike.queries.guests import (
    current_guest,
    for_this_table,
    is_sane,
    name_of,
    sane_guests,
    sane_side,
    stat_of,
)
from roguelike.queries.house import is_standing, room_name, things_at
from roguelike.queries.rooms import room_of
from roguelike.view import Action
from roguelike.world import (
    Offer,
    System,
    add_to_game,
    each,
    end_game,
    entities_with,
    get,
    has,
    report,
    signal,
    the,
)

FALLEN = "That room has fallen."
_CORE = 2
"""The rooms within so many steps of the way out stand until the end."""
_CRUSHED = "went down with the floor"


class WayOutSystem(System):
    """Shows the way out when the haunt begins, and cracks the rooms that are farthest from it."""

    wakes_on = (HauntBegan,)

    def process(self) -> None:
        for _, rules in each(CollapseRules):
            sane, rubble = list(map(room_of, sane_guests())), WayOut(for_this_table(rules.rubble))
            way_out = place_in_sight(sane, for_this_table(rules.distance), rubble)
            reach = max(_steps_to(way_out, cell) for cell in sane)
            add_to_game(collapse := Collapse(reach, []))
            _crack(collapse, for_this_table(rules.rounds))


class CollapseSystem(System):
    """As a round ends the cracked rooms fall, and the next ones crack."""

    wakes_on = (RoundEnds,)

    def process(self) -> None:
        for _, (haunt, collapse, rules) in each(Haunt, Collapse, CollapseRules):
            if not collapse.sound:
                self._bury()
                return
            if collapse.standing != collapse.sound:
                report(RoomsFell(_hunter()))
            collapse.standing = collapse.sound
            for guest, (position, _guest) in each(Position, Guest):
                if not is_standing(position.cell):
                    self._throw(guest, position, rules.damage)
            _crack(collapse, for_this_table(rules.rounds) - haunt.rounds)

    def _throw(self, guest: int, position: Position, damage: int) -> None:
        rooms = search([position.cell], the(ExploredMap).layout.ways)
        position.cell = next(room.cell for room in rooms if is_standing(room.cell))
        position.previous = None
        uncover([position.cell])
        report(Thrown(get(guest, Identity), room_name(position.cell), has(guest, Ghost)))
        if is_sane(guest):
            adjust(guest, "stamina", -damage, _CRUSHED)

    def _bury(self) -> None:
        report(HouseFell(_hunter()))
        end_game("collapse", [_hunter().name])

    def refusal(self, actor: int, verb: str, target: str) -> str:
        if verb == "go" and target in WAYS:
            here, way = room_of(actor), WAYS[target]
            if way in the(ExploredMap).layout.ways(here) and not is_standing(way.beyond(here)):
                return FALLEN
        return ""


class DigSystem(System):
    """A roll on strength clears that much of the rubble, and ends the turn."""

    wakes_on = (Dig,)

    def process(self) -> None:
        guest = current_guest()
        who = get(guest, Identity)
        for _, (way_out, _dig) in each(WayOut, Dig):
            terms = _digging(guest, way_out)
            roll, cleared = terms.roll(the(Dice), who.name)
            way_out.rubble = max(0, way_out.rubble - roll.total)
            report(Dug(who, roll, cleared, terms.chance, way_out.rubble))
            signal(guest, EndTurn())
            if cleared:
                others = tuple(name_of(other) for other in sane_guests() if other != guest)
                report(GotOut(who, "the gap", others))
                end_game("way out", list(map(name_of, sane_side())))

    def refusal(self, actor: int, verb: str, target: str) -> str:
        return "Only a sane player digs, standing at the way out." if verb == "dig" else ""


def offers(guest: int) -> list[Offer]:
    for thing in things_at(room_of(guest), WayOut) if is_sane(guest) else ():
        terms = _digging(guest, get(thing, WayOut))
        about = f"Clears 0 to {terms.value} of the {terms.threshold} rubble left. Your turn ends."
        # Until one roll could clear it all, there is nothing to succeed or to fail at.
        return [Offer(Action.of("dig", "", "Dig", terms.chance or None, about), Dig(), thing)]
    return []


def without_fallen(guest: int, steps: list[Offer]) -> list[Offer]:
    here = room_of(guest)
    return [step for step in steps if is_standing(WAYS[step.action.target].beyond(here))]


def _crack(collapse: Collapse, rounds_left: int) -> None:
    """Draws the edge in by an even share, so that the last round begins with only the core."""
    shares = max(1, for_this_table(the(CollapseRules).rounds) - 1)
    edge = _CORE + max(0, collapse.reach - _CORE) * (rounds_left - 2) // shares
    rooms = search([room_of(entities_with(WayOut)[0])], the(ExploredMap).layout.ways)
    near = takewhile(lambda room: room.cost <= edge, rooms) if rounds_left > 1 else ()
    collapse.sound = [room.cell for room in near]
    if collapse.sound != collapse.standing:
        under = (guest for guest in sane_guests() if room_of(guest) not in collapse.sound)
        living = tuple(name_of(guest) for guest in under if stat_of(guest, "stamina"))
        report(RoomsCracked(_hunter(), living, last=not collapse.sound))


def _steps_to(start: Cell, cell: Cell) -> int:
    rooms = search([start], the(ExploredMap).layout.ways)
    return int(next(room.cost for room in rooms if room.cell == cell))


def _digging(guest: int, way_out: WayOut) -> ThresholdRoll:
    return ThresholdRoll("strength", stat_of(guest, "strength"), way_out.rubble)


def _hunter() -> Identity:
    return each(Identity, Insane)[0][1][0]
