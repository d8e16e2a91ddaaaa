"""How a bot plays a living, sane player."""

from collections.abc import Callable

from roguelike.grid.directions import Cell
from roguelike.grid.search import Reached
from roguelike.modes.mansion.bots.board import FAR, Board
from roguelike.modes.mansion.bots.danger import Danger

_DETOUR = 2
"""The steps that it is worth going round an event in the haunt, as one would end the turn."""
_SANITY_KEPT = 2
"""A bot pushes on only with more than this, and in the ritual one more still."""


def move(board: Board, minds_the_hunter: bool) -> str | None:
    if board.hunter is None:
        return board.offered("roll") or _explore(board)
    danger = Danger(board, board.hunter, minds_the_hunter)
    if choice := board.offered("roll") or board.tool("heal") or board.tool("feel"):
        return choice
    if task := board.offered("snuff") or board.offered("dig"):
        return danger.ward() or task
    goals = _goals(board)
    if board.steps and (step := _walk(board, goals, danger)):
        return step
    if not board.steps and (board.here not in goals or danger.at(board.here) > 1):
        kept = _SANITY_KEPT + bool(board.marked("circle"))
        can_push = board.me.figure.stats["sanity"] > kept
        if more := board.tool("haste") or (can_push and board.offered("push")):
            return more
    return danger.ward()


def _explore(board: Board) -> str | None:
    """A step toward the nearest event, where doors give signs, or else unexplored room."""
    signs = board.marked("glint", "chill")
    found = None
    for room in board.rooms():
        if found and room.cost > found.cost + _DETOUR * bool(signs):
            break
        if room.cell in signs:
            return board.step_to(room)
        if not found and board.is_unexplored(room.cell):
            found = room
    return board.step_to(found) if found else None


def _goals(board: Board) -> list[Cell]:
    """The rooms that this player should make for. With none, it is to search for a hatch."""
    if keys := board.marked("key") or board.marked("locked hatch"):
        return _key_goals(board, keys)
    if circles := board.marked("lit circle"):
        return _own_share(board, circles) or circles
    return board.marked("hatch", "way out", "circle")


def _key_goals(board: Board, keys: list[Cell]) -> list[Cell]:
    own, hatch = _own_share(board, board.marked("key")), board.marked("locked hatch")
    carries = any(item.name == "key" for item in board.me.inventory)
    return own or (hatch if carries else keys)


def _own_share(board: Board, places: list[Cell]) -> list[Cell]:
    """Those to which no other sane player is nearer."""
    return [
        place
        for place in places
        if board.apart(place, board.here) <= min(board.apart(place, s.position) for s in board.prey)
    ]


def _walk(board: Board, goals: list[Cell], danger: Danger) -> str | None:
    """The first step to the room that is best to end the turn in, unless that is this one."""
    target = _target(board, goals, danger)
    if target is None:
        return None
    if board.here not in goals and len(target.path) <= board.steps:
        return danger.before_step(target.path[0]) or board.step_to(target)
    to_go = _steps_left(board, target, goals)
    best, choice = to_go(board.here) + danger.at(board.here), None
    for room in board.rooms(danger.avoided - set(target.path)):
        if room.cost >= board.steps:
            break
        if (score := to_go(room.cell) + danger.at(room.cell)) < best:
            best, choice = score, room
    return choice and (danger.before_step(choice.path[0]) or board.step_to(choice))


def _steps_left(board: Board, target: Reached, goals: list[Cell]) -> Callable[[Cell], float]:
    """How far each room is from the target: along the way that was chosen, or by way of here."""
    if board.here in goals:
        return lambda cell: board.apart(board.here, cell)
    path = [board.here, *target.path]
    along = {cell: len(path) - 1.0 - at for at, cell in enumerate(path)}
    return lambda cell: along.get(cell, len(path) - 1 + min(FAR, board.apart(board.here, cell)))


def _target(board: Board, goals: list[Cell], danger: Danger) -> Reached | None:
    """The nearest goal, or room that may hold a hatch, with the way to it."""
    signs, searched = board.marked("glint", "chill"), board.table.searched

    def penalty(_: Cell, cell: Cell) -> float:
        return _DETOUR * (cell in signs) + danger.of_entering(cell)

    best, found = FAR, None
    for room in board.rooms(penalty=penalty):
        cost = room.cost + penalty(board.here, room.path[0])
        if room.cost >= best:
            break
        if not (room.cell in goals if goals else room.cell not in searched):
            # Whatever is sought may lie behind a room that nobody has entered.
            cost += (FAR / 2 if goals else _DETOUR) if board.is_unexplored(room.cell) else FAR
        if cost < best:
            best, found = cost, room
    return found
