"""Decides whether a map that has been read can be played in its game."""

from collections import Counter

from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind
from roguelike.grid.search import connected
from roguelike.maps.draft import Draft
from roguelike.maps.problems import Findings
from roguelike.maps.rules import Games, MapRules
from roguelike.maps.tables.idle import warn_of_idle_entries
from roguelike.maps.text.symbols import SYMBOLS
from roguelike.prose import counted

_MOST_ISLANDS = 50


def check_draft(draft: Draft, games: Games, found: Findings) -> None:
    """Reports all that is wrong with the map as a whole."""
    if not any(room.known for room in draft.rooms.values()):
        return
    game = games[draft.layout.mode].with_tables(draft.layout.tables)
    checks = [
        _kinds_fit(draft, game, games, found),
        _one_start(draft, game, found),
        _nothing_missing(draft, game, found),
    ]
    _nothing_twice(draft, game, found)
    if not (all(checks) and draft.intact and all(room.known for room in draft.rooms.values())):
        return
    if all(problem.severity != "error" for problem in found.problems):
        warn_of_idle_entries(draft, game, found)
    if (entered := game.check_reach(draft, found)) is not None:
        _warn_of_islands(draft, entered, found)


def _kinds_fit(draft: Draft, game: MapRules, games: Games, found: Findings) -> bool:
    allowed = set(game.kinds)
    strays = [(cell, room.kind) for cell, room in draft.rooms.items() if room.kind not in allowed]
    for cell, kind in strays:
        home = next(other for other in games.values() if kind in other.kinds)
        found.error(
            draft.place(cell),
            f"{game.title} has no {kind.word} rooms",
            f'Make it another kind of room, or write "mode: {home.name}" for a {home.title} map.',
            cell,
        )
    return not strays


def _one_start(draft: Draft, game: MapRules, found: Findings) -> bool:
    starts = [cell for cell, room in draft.rooms.items() if room.start]
    for cell in starts[1:]:
        message = f"there is a second start; the first is {draft.name(starts[0])}"
        found.error(draft.place(cell), message, "Keep one, and make the other an empty room.", cell)
    if starts or (game.starts_in_a_corner and Kind.EMPTY in draft.layout.kinds):
        return len(starts) < 2
    found.error(
        draft.place(next(iter(draft.rooms))),
        "the map has no start",
        "Make one room the start: @ in a text map.",
    )
    return False


def _nothing_missing(draft: Draft, game: MapRules, found: Findings) -> bool:
    missing = [kind for kind in game.needed if kind not in draft.layout.kinds]
    for kind in missing:
        found.error(
            draft.place(next(iter(draft.rooms))),
            f"the map has no {kind.word}, so it cannot be won",
            f"Add the {kind.word} room: {SYMBOLS[kind]} in a text map.",
        )
    return not missing


def _nothing_twice(draft: Draft, game: MapRules, found: Findings) -> None:
    once = {each.name: each.called for each in game.by_spelling.values() if each.once_a_map}
    seen: Counter[str] = Counter()
    for cell, detail in draft.layout.details.items():
        for name in sorted(once.keys() & (detail.contents or ())):
            seen[name] += 1
            if seen[name] > 1:
                found.error(
                    draft.place(cell),
                    f"a second room holds {once[name]}, and a map has only one",
                    "Give this room other contents.",
                    cell,
                )


def _warn_of_islands(draft: Draft, entered: set[Cell], found: Findings) -> None:
    """One warning for each group of rooms that nobody can enter."""
    lost = draft.rooms.keys() - entered
    islands = 0
    for cell in [cell for cell in draft.rooms if cell in lost]:
        if cell not in lost:
            continue
        islands += 1
        island = connected(draft.layout, [cell], lost) if islands < _MOST_ISLANDS else set(lost)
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
