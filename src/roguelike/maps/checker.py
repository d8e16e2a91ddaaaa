"""Decides whether a map that has been read can be played in its game."""

from collections import Counter
from collections.abc import Container

from roguelike.grid.directions import Cell
from roguelike.grid.layout import CORNERS, Kind, Layout, corner_room
from roguelike.grid.search import outward
from roguelike.maps.contents import found_once
from roguelike.maps.draft import Draft
from roguelike.maps.header import GAMES
from roguelike.maps.problems import Findings
from roguelike.maps.proof.verdict import prove_keep
from roguelike.modes.mansion.table import HATCHES, HAUNT_AT
from roguelike.prose import counted, listed

SMALLEST_HOUSE = 1 + HAUNT_AT + HATCHES
"""The start, and a room for each event and each hatch."""
_MOST_ISLANDS = 50
_KINDS: dict[str, list[Kind]] = {
    "keep": [kind for kind in Kind if kind not in (Kind.ROCK, Kind.EXIT)],
    "run": [Kind.EMPTY, Kind.MONSTER, Kind.EXIT],
    "mansion": [Kind.EMPTY],
}
_NEEDED = {
    "keep": {Kind.BOSS: "B", Kind.BOSS_KEY: "!"},
    "run": {Kind.EXIT: "X"},
    "mansion": {},
}


def check_draft(draft: Draft, found: Findings) -> None:
    """Reports all that is wrong with the map as a whole."""
    layout = draft.layout
    if layout.mode not in GAMES or not any(room.known for room in draft.rooms.values()):
        return
    checks = [_kinds_fit(draft, found), _one_start(draft, found), _nothing_missing(draft, found)]
    if layout.mode == "keep":
        _check_legendary_items(draft, found)
    if not (all(checks) and draft.intact and all(room.known for room in draft.rooms.values())):
        return
    if layout.mode == "run":
        entered = _check_exits(draft, found)
    elif layout.start and layout.mode == "keep":
        entered = prove_keep(draft, layout.start, found)
    elif layout.start:
        entered = _check_house(draft, layout.start, found)
    if entered is not None:
        _warn_of_islands(draft, entered, found)


def _kinds_fit(draft: Draft, found: Findings) -> bool:
    mode = draft.layout.mode
    allowed = set(_KINDS[mode])
    strays = [(cell, room.kind) for cell, room in draft.rooms.items() if room.kind not in allowed]
    for cell, kind in strays:
        home = next(other for other, kinds in _KINDS.items() if kind in kinds)
        found.error(
            draft.place(cell),
            f"{GAMES[mode]} has no {kind.word} rooms",
            f'Make it another kind of room, or write "mode: {home}" for a {GAMES[home]} map.',
            cell,
        )
    return not strays


def _one_start(draft: Draft, found: Findings) -> bool:
    starts = [cell for cell, room in draft.rooms.items() if room.start]
    for cell in starts[1:]:
        message = f"there is a second start; the first is {draft.name(starts[0])}"
        found.error(draft.place(cell), message, "Keep one, and make the other an empty room.", cell)
    if starts or (draft.layout.mode == "run" and Kind.EMPTY in draft.layout.kinds):
        return len(starts) < 2
    found.error(
        draft.place(next(iter(draft.rooms))),
        "the map has no start",
        "Make one room the start: @ in a text map.",
    )
    return False


def _nothing_missing(draft: Draft, found: Findings) -> bool:
    needed = _NEEDED[draft.layout.mode]
    missing = [kind for kind in needed if kind not in draft.layout.kinds]
    for kind in missing:
        found.error(
            draft.place(next(iter(draft.rooms))),
            f"the map has no {kind.word}, so it cannot be won",
            f"Add the {kind.word} room: {needed[kind]} in a text map.",
        )
    return not missing


def _check_legendary_items(draft: Draft, found: Findings) -> None:
    once = found_once()
    seen: Counter[str] = Counter()
    for cell, detail in draft.layout.details.items():
        for name in sorted(once.keys() & (detail.contents or ())):
            seen[name] += 1
            if seen[name] > 1:
                found.error(
                    draft.place(cell),
                    f"a second room holds {once[name]}, and a keep has only one",
                    "Give this room other contents.",
                    cell,
                )


def _check_exits(draft: Draft, found: Findings) -> set[Cell] | None:
    layout = draft.layout
    starts: dict[Cell, list[str]] = {layout.start: []} if layout.start else {}
    for corner in () if layout.start else CORNERS:
        starts.setdefault(corner_room(layout, corner), []).append(corner)
    leads_out: set[Cell] = set()
    for cell, room in draft.rooms.items():
        if room.kind == Kind.EXIT and cell not in leads_out:
            leads_out |= _connected(layout, cell, draft.rooms)
    for start, corners in starts.items():
        if start not in leads_out:
            where = f"the {listed(corners, 'or')} corner" if corners else "the start"
            found.error(
                draft.place(start),
                f"the exit cannot be reached from {where}",
                "Join this room to the exit with doors.",
                start,
            )
    if not leads_out.issuperset(starts):
        return None
    entered: set[Cell] = set()
    for start in starts:
        if start not in entered:
            entered |= _connected(layout, start, draft.rooms)
    return entered


def _check_house(draft: Draft, start: Cell, found: Findings) -> set[Cell]:
    entered = _connected(draft.layout, start, draft.rooms)
    if len(entered) < SMALLEST_HOUSE:
        found.error(
            draft.place(start),
            f"the house cannot hold eight events and four hatches: that takes {SMALLEST_HOUSE} "
            f"rooms with the start, and only {len(entered)} can be reached",
            f"Add {counted(SMALLEST_HOUSE - len(entered), 'more room')}, joined by doors.",
            start,
        )
    return entered


def _warn_of_islands(draft: Draft, entered: set[Cell], found: Findings) -> None:
    """One warning for each group of rooms that nobody can enter."""
    lost = draft.rooms.keys() - entered
    islands = 0
    for cell in [cell for cell in draft.rooms if cell in lost]:
        if cell not in lost:
            continue
        islands += 1
        island = _connected(draft.layout, cell, lost) if islands < _MOST_ISLANDS else set(lost)
        lost -= island
        others = f" or {counted(len(island) - 1, 'other')} like it" if len(island) > 1 else ""
        beside = {way.beyond(room) for room in island for way in draft.layout.ways(room)} - island
        if not beside:
            advice = "Join it to the rest with a door, or delete it."
        elif any(draft.layout.kind(room) == Kind.BOSS for room in beside):
            advice = "Nobody passes through a boss room. Give it another way in, or delete it."
        else:
            advice = "There are too few small keys to open the way. Add one, or take a lock away."
        found.warn(draft.place(cell), f"nobody can enter this room{others}", advice, cell)


def _connected(layout: Layout, start: Cell, among: Container[Cell]) -> set[Cell]:
    return {cell for cell, _ in outward(layout, [start], only=among)}
