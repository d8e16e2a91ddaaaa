"""The collapse: the house falls in toward its way out, which the sane must reach and dig clear."""

from itertools import takewhile

from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.components.haunt import (
    Collapse,
    CollapseRules,
    Dig,
    EndTurn,
    Ghost,
    Guest,
    Haunt,
    HauntBegan,
    Insane,
    RoundEnds,
    WayOut,
)
from roguelike.dice.rolls import Dice, ThresholdRoll
from roguelike.ecs.messages import Message, StatTest
from roguelike.ecs.systems import Offer, System, end_game, report, signal
from roguelike.ecs.world import add_to_game, each, entities_with, get, has, room_of, the
from roguelike.grid.directions import WAYS, Cell
from roguelike.grid.search import search
from roguelike.systems.exploration.movement import destination
from roguelike.systems.exploration.room_names import room_name
from roguelike.systems.haunt.guests import (
    GotOut,
    companions_of,
    current_guest,
    for_this_table,
    is_sane,
    name_of,
    sane_guests,
    stat_of,
    win_for_the_sane,
)
from roguelike.systems.haunt.house import is_standing, place_in_sight, things_at, uncover
from roguelike.systems.haunt.stats import change_stat
from roguelike.text.prose import listed, the_room
from roguelike.view import Action, Attempt


class Dug(StatTest, frozen=True):
    """It succeeds by clearing all that is left."""

    kind = "dig"
    left: int

    @property
    def text(self) -> str:
        result = f"That leaves {self.left}." if self.left else "Night air pours in."
        return f"{self.who} tears at the rubble, and rolls {self.roll.total} for strength. {result}"


class RoomsCracked(Message, frozen=True):
    kind = "crack"
    under: tuple[str, ...]
    """The sane players who stand in them."""
    last: bool

    @property
    def text(self) -> str:
        if self.last:
            return "Cracks run through all that is left of the house. It falls as this round ends."
        cracks = "The farthest rooms crack, and will fall as this round ends."
        if len(self.under) == 1:
            return f"{cracks} One is under the feet of {self.under[0]}."
        return f"{cracks} {listed(self.under)} stand in them." if self.under else cracks


class RoomsFell(Message, frozen=True):
    kind = "fall"

    @property
    def text(self) -> str:
        return "With a long sigh of plaster, the cracked rooms fall."


class Thrown(Message, frozen=True):
    kind = "moved"
    room: str
    ghost: bool

    @property
    def text(self) -> str:
        if self.ghost:
            return f"{self.who} drifts with the dust into {the_room(self.room)}."
        return f"The floor goes from under {self.who}, who lands in {the_room(self.room)}."


class HouseFell(Message, frozen=True):
    kind = "victory"

    @property
    def text(self) -> str:
        return f"The roof comes down. When the dust has settled, {self.who} is still laughing."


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
                report(HouseFell(_hunter()))
                end_game("collapse", [_hunter().name])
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
            change_stat(guest, "stamina", -damage, _CRUSHED)

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if attempt.verb == "go" and attempt.target in WAYS:
            here, way = room_of(actor), WAYS[attempt.target]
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
            report(Dug(who, roll, cleared, way_out.rubble))
            signal(guest, EndTurn())
            if cleared:
                report(GotOut(who, "the gap", companions_of(guest)))
                win_for_the_sane("way out")

    def refusal(self, actor: int, attempt: Attempt) -> str:
        return "Only a sane player digs, standing at the way out." if attempt.verb == "dig" else ""


def dig_offers(guest: int) -> list[Offer]:
    for thing in things_at(room_of(guest), WayOut) if is_sane(guest) else ():
        terms = _digging(guest, get(thing, WayOut))
        about = f"Clears 0 to {terms.value} of the {terms.threshold} rubble left. Your turn ends."
        # Until one roll could clear it all, there is nothing to succeed or to fail at.
        return [Offer(Action("dig", "", "Dig", terms.chance or None, about), Dig(), thing)]
    return []


def without_fallen(guest: int, steps: list[Offer]) -> list[Offer]:
    return [step for step in steps if is_standing(destination(guest, step))]


def _crack(collapse: Collapse, rounds_left: int) -> None:
    """Cracks the outermost rooms, evenly by round, so that only the core is left for the last."""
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
    return get(entities_with(Insane)[0], Identity)
