"""How a bot plays a ghost."""

from collections.abc import Iterator

from roguelike.grid.directions import DIRECTIONS, WAYS, Cell, way_between
from roguelike.grid.search import Reached, search
from roguelike.modes.mansion.bots.board import Board
from roguelike.view import Sight


def move(board: Board, minds_the_hunter: bool) -> str | None:
    """Slams a door in the hunter's way if it can get to one, or else scouts."""
    doors = _doors_to_slam(board) if minds_the_hunter else []
    reach = {room.cell: room for room in _drift(board, board.steps)} if doors else {}
    for door in doors:
        for cell, beyond in (door, door[::-1]):
            if cell == board.here and (way := way_between(cell, beyond)):
                return _if_offered(board, f"slam {way.word}")
        if near := [reach[cell] for cell in door if cell in reach]:
            return _step(board, min(near, key=lambda room: room.cost))
    if doors and not board.table.searched:
        return _toward(board, doors[0][0])
    scouts = [action for action in board.actions if action.verb == "scout"]
    for action in scouts:
        if _is_worth_scouting(board, WAYS[action.target].beyond(board.here)):
            return action.id
    for room in _drift(board, 3 * board.steps):
        if room.cost and any(
            _is_worth_scouting(board, way.beyond(room.cell)) for way in DIRECTIONS
        ):
            return _step(board, room)
    return scouts[0].id if scouts else None


def _doors_to_slam(board: Board) -> list[tuple[Cell, Cell]]:
    """The open doors on the hunter's way to its nearest goal, from the hunter outward."""
    if board.hunter is None:
        return []
    cell = board.hunter.position
    goals = board.marked("circle") or [seat.position for seat in board.prey]
    goal = board.nearest(goals, cell) or cell
    steps, barred = board.steps_from(goal), [set(bar) for bar in board.table.bars]
    doors = []
    while steps.get(cell):
        nearer = [way.beyond(cell) for way in board.chart.ways(cell)]
        nearer = [room for room in nearer if steps.get(room) == steps[cell] - 1]
        if not nearer:
            break
        if {cell, nearer[0]} not in barred:
            doors.append((cell, nearer[0]))
        cell = nearer[0]
    if steps.get(board.hunter.position) == 0:
        # It must step out to attack, and the prey will be gone by then: shut it in.
        around = [(cell, way.beyond(cell)) for way in board.chart.ways(cell)]
        gone = board.marked("fallen")
        return [door for door in around if set(door) not in barred and door[1] not in gone]
    return doors


def _is_worth_scouting(board: Board, cell: Cell) -> bool:
    if board.table.searched:
        is_open = cell not in board.table.searched and cell not in board.marked("hatch")
        return is_open and board.chart.sight(cell) != Sight.NONE
    return board.is_unexplored(cell) and cell not in board.marked("fallen")


def _drift(board: Board, most: int) -> Iterator[Reached]:
    gone = board.marked("fallen")

    def enters(cell: Cell) -> bool:
        return board.chart.sight(cell) == Sight.VISITED and cell not in gone

    for room in search([board.here], lambda _: DIRECTIONS, enters):
        if room.cost > most:
            return
        yield room


def _toward(board: Board, cell: Cell) -> str | None:
    room = next((room for room in _drift(board, 4 * board.steps) if room.cell == cell), None)
    return _step(board, room) if room and room.cost else None


def _step(board: Board, room: Reached) -> str | None:
    return board.doors.get(room.path[1])


def _if_offered(board: Board, id: str) -> str | None:
    return id if any(action.id == id for action in board.actions) else None
