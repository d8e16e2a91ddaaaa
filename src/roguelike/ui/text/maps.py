"""The known map in words or as a small drawing, and what an ending reveals of the rest."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import structs

from roguelike.grid.directions import EAST, NORTH, SOUTH, STAIR_SYMBOLS, WEST, Cell, Direction
from roguelike.grid.layout import SYMBOLS, Kind, column_and_row
from roguelike.text.prose import counted, listed, sentence
from roguelike.ui.session.mansion import marks_at
from roguelike.ui.text.terminal import Terminal
from roguelike.view import FoggedMap, Revealed, Sight, View

_NEAREST = 12
LANDMARKS = (Kind.EXIT, Kind.BOSS, Kind.BOSS_KEY)
_PRIZES = {"relic": "R", "side": "F", "wares": "P"}
_FLOOR_LEGEND = ("R relics", "F forge", "P pedlar", "E event", "T hazard", "M monsters")


def map_in_words(view: View, chart: FoggedMap, whole: bool) -> Iterator[str]:
    """The known rooms, nearest first. Unless `whole`, far ones are named only if they matter."""
    own = chart.floor_at(view.position)
    column, row = own_column_and_row(view)
    top, bottom = view.floor.rows if view.floor else (own.top, own.bottom)
    cells = nearest_first(chart.only(own), view.position)
    if view.floor_name:
        yield f"This floor: {view.floor_name}."
    visited = sum(chart.sight(cell) >= Sight.VISITED for cell in cells)
    yield (
        f"The map is {chart.width} rooms wide and {bottom - top + 1} high. You are in column "
        f"{column} from the west and row {row} from the north. {counted(visited, 'room')} visited."
    )
    marks = view.table.marks if view.table else ()
    marked, goals = {mark.cell for mark in marks}, {mark.cell for mark in marks if mark.goal}
    known = [cell for cell in cells if chart.kind(cell) or chart.ways(cell) or cell in marked]
    signs = view.floor.signs if view.floor else {}
    told = [
        cell
        for rank, cell in enumerate(known)
        if whole or cell in signs or rank < _NEAREST or cell in goals or _is_landmark(chart, cell)
    ]
    yield from (f"{sentence(bearing(view.position, c))}: {_room(view, chart, c)}." for c in told)
    if len(told) < len(known):
        yield f"For {counted(len(known) - len(told), 'more room')}, type map all."
    others = [floor for floor in chart.known_floors() if floor != own]
    if others and not whole:
        yield f"For {listed(floor.name for floor in others)}, type map all."
    for floor in others if whole else ():
        yield f"Another floor: {floor.name}."
        for cell in nearest_first(chart.only(floor), (0, floor.top)):
            column, row = column_and_row(chart.floors, cell)
            yield f"Column {column}, row {row}: {_room(view, chart, cell)}."


def _is_landmark(chart: FoggedMap, cell: Cell) -> bool:
    return chart.kind(cell) in LANDMARKS or cell in chart.stairs


def _room(view: View, chart: FoggedMap, cell: Cell) -> str:
    kind, sight = chart.kind(cell), chart.sight(cell)
    sign = view.floor.signs.get(cell) if view.floor else None
    name = (sign and sign.words) or chart.names.get(cell) or room_word(kind)
    state = {Sight.UNVISITED: "not visited", Sight.DANGER: "left with danger in it"}
    notes = ", no hatch" if view.table and cell in view.table.searched else ""
    notes += "".join(f", {mark.kind}" for mark in marks_at(view, cell))
    stair = chart.stair(cell)
    ways = [way.word for way in chart.ways(cell) if way.word != stair]
    doors = f", {'doors' if len(ways) > 1 else 'door'} {listed(ways)}" if ways else ""
    doors += f", stair {stair}" if stair else ""
    return f"{name}, {state.get(sight, 'visited')}{notes}{doors}"


def map_drawn(
    view: View, chart: FoggedMap, columns: int, rows: int, marks: Mapping[Cell, str] | None = None
) -> list[str]:
    """The part of one floor nearest the player, without its empty edges. `marks` replace kinds."""
    is_here = chart.sight(view.position)
    x, y = view.position if is_here else nearest_first(chart, view.position)[0]
    xs, ys = _around(x, columns, chart.width), _around(y, rows, chart.height)
    seats = view.table.seats if view.table else []
    tokens = {s.position: str(s.figure.slot + 1) for s in seats if s.alive}
    tokens |= {seat.position: "&" for seat in seats if seat.insane}
    tokens |= {view.position: "@"} if is_here else {}
    stairs = {cell: STAIR_SYMBOLS[chart.stair(cell)] for cell in chart.stairs}
    marks = {**_house_marks(view), **_floor_marks(view), **(marks or {}), **stairs}
    if view.floor:
        # A room that has been cleared is drawn as any other.
        chart = structs.replace(chart, kinds=bytes(len(chart.kinds)))
    bars = {tuple(sorted(rooms)) for rooms in view.table.bars} if view.table else set()

    def door(cell: Cell, way: Direction, back: Direction, mark: str) -> str:
        return "#" if (cell, way.beyond(cell)) in bars else _door(chart, cell, way, back, mark)

    lines = []
    for y in ys:
        rooms = (_mark(chart, (x, y), tokens, marks) + door((x, y), EAST, WEST, "-") for x in xs)
        doors = (f" {door((x, y), SOUTH, NORTH, '|')}  " for x in xs)
        lines += ["  " + "".join(rooms).rstrip(), "  " + "".join(doors).rstrip()]
    drawn = [number for number, line in enumerate(lines) if line.strip()]
    return lines[drawn[0] : drawn[-1] + 1]


def _house_marks(view: View) -> dict[Cell, str]:
    if view.table is None:
        return {}
    symbols = {mark.cell: mark.symbol for mark in reversed(view.table.marks)}
    return dict.fromkeys(view.table.searched, "x") | symbols


def _floor_marks(view: View) -> dict[Cell, str]:
    """A letter for the most telling thing in each room of The Descent."""
    marks = {}
    for cell, sign in view.floor.signs.items() if view.floor else ():
        things = (*sign.monsters, *sign.features, *sign.rewards)
        found = {thing.gives for thing in things}
        holds = {
            "B": view.floor and cell == view.floor.lair,
            **{letter: gives in found for gives, letter in _PRIZES.items()},
            "E": any(thing.is_event for thing in things),
            "T": any(thing.is_hazard for thing in things),
            "M": sign.monsters,
        }
        if letters := [letter for letter, is_so in holds.items() if is_so]:
            marks[cell] = letters[0]
    return marks


def _around(middle: int, span: int, size: int) -> range:
    first = max(0, min(middle - span // 2, size - span))
    return range(first, min(size, first + span))


def _mark(chart: FoggedMap, cell: Cell, tokens: dict[Cell, str], marks: Mapping[Cell, str]) -> str:
    sight, kind = chart.sight(cell), chart.kind(cell)
    symbol = SYMBOLS[kind] if kind and kind != Kind.EMPTY else ""
    if cell in marks and kind not in LANDMARKS:
        symbol = marks[cell]
    if cell in tokens:
        return f" {tokens[cell]} "
    if sight == Sight.UNVISITED:
        return f"[{symbol or ' '}]"
    if sight == Sight.DANGER and cell not in marks:
        return " * "
    return f" {symbol or '.'} " if sight else "   "


def _door(chart: FoggedMap, cell: Cell, way: Direction, back: Direction, mark: str) -> str:
    beyond = way.beyond(cell)
    known = way in chart.ways(cell) or (chart.sight(beyond) and back in chart.ways(beyond))
    return mark if known else " "


def legend(view: View, chart: FoggedMap, extra: Sequence[str] = ()) -> str:
    """What the marks of the drawn map mean, as far as this game has shown them."""
    marks = ["@ you", ". visited", "[ ] not visited"]
    if Sight.DANGER in chart.sights:
        marks.append("* danger")
    special = [kind for kind in sorted(SYMBOLS) if kind != Kind.EMPTY and kind in chart.kinds]
    marks += [f"{SYMBOLS[kind]} {kind.word}" for kind in special]
    stairs = sorted(set(map(chart.stair, chart.stairs)))
    marks += [f"{STAIR_SYMBOLS[way]} stair {way}" for way in stairs]
    if view.floor:
        marks = [*marks[:3], "> stair" if view.floor.stairs else "B boss", *_FLOOR_LEGEND]
    if table := view.table:
        marks += ["a digit another player", "& the insane player"]
        marks += dict.fromkeys(f"{mark.symbol} {mark.kind}" for mark in table.marks)
        if table.searched:
            marks.append("x no hatch")
        if table.bars:
            marks.append("# barred door")
    return f"{', '.join([*marks, *extra])}."


def show_floors(
    terminal: Terminal,
    view: View,
    chart: FoggedMap,
    rows: int,
    marks: Mapping[Cell, str] | None = None,
) -> None:
    """Draws each floor of which anything is known, under its name."""
    for floor in chart.known_floors() or [chart.floor_at(view.position)]:
        if floor.name:
            terminal.say(floor.name)
        terminal.say_all(map_drawn(view, chart.only(floor), 19, rows, marks))


def show_revealed(terminal: Terminal, view: View, revealed: Revealed) -> None:
    """Says what was missed and where the goal lay, and draws the map where that is welcome."""
    if revealed.summary:
        terminal.say(revealed.summary)
    rooms = nearest_first(revealed.map, view.position)
    for kind in LANDMARKS:
        if line := _unfound(view, revealed, rooms, kind):
            terminal.say(line)
    if terminal.drawn:
        mark, meaning = ("H", "hatch") if view.table else ("$", "left behind")
        marks = dict.fromkeys(revealed.missed, mark)
        show_floors(terminal, view, revealed.map, rows=25, marks=marks)
        extra = [f"{mark} {meaning}"] if marks else []
        terminal.say(legend(view, revealed.map, extra), "faint")


def _unfound(view: View, revealed: Revealed, rooms: list[Cell], kind: Kind) -> str:
    """Where the rooms of a kind lay, if none of them was entered."""
    whole = revealed.map
    cells = [cell for cell in rooms if whole.kind(cell) == kind]
    if not cells or any(whole.sight(cell) >= Sight.VISITED for cell in cells):
        return ""
    nearest = "nearest " if len(cells) > 1 else ""
    if floor := other_floor(view, whole, cells[0]):
        return f"The {nearest}{kind.word} was on another floor: {floor}."
    return f"The {nearest}{kind.word} was {bearing(view.position, cells[0])} of you."


def other_floor(view: View, chart: FoggedMap, cell: Cell) -> str:
    """The name of a room's floor, or "" if the player is on it."""
    floor = chart.floor_at(cell)
    return "" if floor == chart.floor_at(view.position) else floor.name


def bearing(origin: Cell, cell: Cell) -> str:
    """Where a room lies from another, as in "2 north and 1 east"."""
    dx, dy = cell[0] - origin[0], cell[1] - origin[1]
    legs = [(dy, "south" if dy > 0 else "north"), (dx, "east" if dx > 0 else "west")]
    return " and ".join(f"{abs(far)} {way}" for far, way in legs if far) or "here"


def own_column_and_row(view: View) -> Cell:
    """Where the player is, counted from 1. Each floor has rows of its own."""
    x, y = view.position
    if view.floor:
        return x + 1, y + 1 - view.floor.rows[0]
    return column_and_row(view.map.floors if view.map else (), view.position)


def room_word(kind: Kind | None) -> str:
    """What to call a room that has no name."""
    if kind is None:
        return "unknown room"
    return "plain room" if kind == Kind.EMPTY else f"{kind.word} room"


def nearest_first(chart: FoggedMap, origin: Cell) -> list[Cell]:
    """The cells of which anything is known, the nearest to `origin` on its floor first."""
    (x, y), (_, top, bottom) = origin, chart.floor_at(origin)
    cells = [(i % chart.width, i // chart.width) for i, seen in enumerate(chart.sights) if seen]
    return sorted(cells, key=lambda c: (not top <= c[1] <= bottom, abs(c[0] - x) + abs(c[1] - y)))
