"""How a bot plays the roles that the haunt brings: the insane hunter and the ghosts."""

from collections.abc import Iterator, Sequence

from roguelike.dice.rolls import chance_of_lead
from roguelike.grid.directions import DIRECTIONS, WAYS, Cell, way_between
from roguelike.grid.search import Reached, search
from roguelike.modes.mansion.bots.known_house import FAR, KnownHouse
from roguelike.view import Seat, Sight

_UNKNOWN_STEP = 2
"""The steps assumed for each cell of distance where the doors are not known."""
_WORTH_A_DETOUR = 0.25
"""The chance of a kill at which the hunter leaves its ritual to attack."""


# The hunter


def hunter_move(house: KnownHouse) -> str | None:
    """Works on the ritual if there is one, attacks if a victim is in reach, or else closes in."""
    if choice := house.offered("light") or house.offered("roll"):
        return choice
    targets = [seat for seat in house.prey if not seat.safe]
    if dark := house.marked("circle"):
        weak = [seat for seat in targets if _chance_to_kill(house, seat) >= _WORTH_A_DETOUR]
        circle = next((room for room in house.rooms() if room.cell in dark), None)
        if circle and (circle.cost < house.steps or not _attack_step(house, weak)):
            return house.step_to(circle)
        targets = weak or targets
    return (
        _attack_step(house, targets)
        or house.tool("haste")
        or chase_step(house, targets or house.prey)
    )


def _attack_step(house: KnownHouse, targets: Sequence[Seat]) -> str | None:
    """A step toward the best victim that this move's steps can reach."""
    best, choice = 0.0, None
    for room in house.rooms() if targets else ():
        if room.cost >= house.steps:
            break
        worth = sum(_victim_worth(house, seat) for seat in targets if seat.position == room.cell)
        if worth > best:
            best, choice = worth, house.step_to(room)
    return choice


def chase_step(house: KnownHouse, targets: Sequence[Seat]) -> str | None:
    """A step toward the nearest target, through unexplored rooms if those look shorter."""
    rooms = [seat.position for seat in targets]
    best, choice = float("inf"), None
    for room in house.rooms():
        cell, steps, _ = room
        if steps >= best:
            break
        if cell in rooms or house.is_unexplored(cell):
            apart = min(abs(x - cell[0]) + abs(y - cell[1]) for x, y in rooms)
            if steps + _UNKNOWN_STEP * apart < best:
                best, choice = steps + _UNKNOWN_STEP * apart, house.step_to(room)
    return choice


def _victim_worth(house: KnownHouse, seat: Seat) -> float:
    """How good a victim is: more so if weak, carrying a key, or near a way to win."""
    carries = any(item.name == "key" for item in seat.inventory)
    goals = house.marked("hatch", "way out", "lit circle")
    near = min((house.apart(goal, seat.position) for goal in goals), default=FAR) <= 2
    return (1 + carries + near) / seat.figure.health


def _chance_to_kill(house: KnownHouse, seat: Seat) -> float:
    own, theirs = house.me.figure.stats, seat.figure.stats
    return chance_of_lead(own["strength"], theirs["strength"], theirs["stamina"])


# Ghosts


def ghost_move(house: KnownHouse, minds_the_hunter: bool) -> str | None:
    """Slams a door in the hunter's way if it can get to one, or else scouts."""
    doors = _doors_to_slam(house) if minds_the_hunter else []
    reach = {room.cell: room for room in _drift(house, house.steps)} if doors else {}
    for door in doors:
        for cell, beyond in (door, door[::-1]):
            if cell == house.here and (way := way_between(cell, beyond)):
                return house.offered("slam", way.word)
        if near := [reach[cell] for cell in door if cell in reach]:
            return _step(house, min(near, key=lambda room: room.cost))
    if doors and not house.table.searched:
        return _toward(house, doors[0][0])
    scouts = [action for action in house.actions if action.verb == "scout"]
    for action in scouts:
        if _is_worth_scouting(house, WAYS[action.target].beyond(house.here)):
            return action.id
    for room in _drift(house, 3 * house.steps):
        if room.cost and any(
            _is_worth_scouting(house, way.beyond(room.cell)) for way in DIRECTIONS
        ):
            return _step(house, room)
    return scouts[0].id if scouts else None


def _doors_to_slam(house: KnownHouse) -> list[tuple[Cell, Cell]]:
    """The open doors on the hunter's way to its nearest goal, from the hunter outward."""
    if house.hunter is None:
        return []
    cell = house.hunter.position
    goals = house.marked("circle") or [seat.position for seat in house.prey]
    goal = house.nearest(goals, cell) or cell
    steps, barred = house.steps_from(goal), [set(bar) for bar in house.table.bars]
    doors = []
    while steps.get(cell):
        nearer = [way.beyond(cell) for way in house.chart.ways(cell)]
        nearer = [room for room in nearer if steps.get(room) == steps[cell] - 1]
        if not nearer:
            break
        if {cell, nearer[0]} not in barred:
            doors.append((cell, nearer[0]))
        cell = nearer[0]
    if steps.get(house.hunter.position) == 0:
        # It must step out to attack, and the prey will be gone by then: shut it in.
        around = [(cell, way.beyond(cell)) for way in house.chart.ways(cell)]
        gone = house.marked("fallen")
        return [door for door in around if set(door) not in barred and door[1] not in gone]
    return doors


def _is_worth_scouting(house: KnownHouse, cell: Cell) -> bool:
    if house.table.searched:
        is_open = cell not in house.table.searched and cell not in house.marked("hatch")
        return is_open and house.chart.sight(cell) != Sight.NONE
    return house.is_unexplored(cell) and cell not in house.marked("fallen")


def _drift(house: KnownHouse, most: int) -> Iterator[Reached]:
    """The explored rooms within that many steps for a ghost, nearest first. It ignores walls."""
    gone = house.marked("fallen")

    def enters(cell: Cell) -> bool:
        return house.chart.sight(cell) == Sight.VISITED and cell not in gone

    for room in search([house.here], lambda _: DIRECTIONS, enters):
        if room.cost > most:
            return
        yield room


def _toward(house: KnownHouse, cell: Cell) -> str | None:
    room = next((room for room in _drift(house, 4 * house.steps) if room.cell == cell), None)
    return _step(house, room) if room and room.cost else None


def _step(house: KnownHouse, room: Reached) -> str | None:
    return house.doors.get(room.path[1])
