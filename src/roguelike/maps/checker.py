"""Decides whether a map that has been read can be played in its game."""

from collections import Counter

from roguelike.grid.directions import Cell
from roguelike.grid.layout import SYMBOLS, Kind
from roguelike.grid.search import connected
from roguelike.maps.draft import Draft
from roguelike.maps.problems import Findings
from roguelike.maps.rules import Games, MapRules
from roguelike.maps.tables.idle import warn_of_idle_entries
from roguelike.text.prose import counted, listed

_MOST_ISLANDS = 50


def check_draft(draft: Draft, games: Games, found: Findings) -> None:
    """Reports all that is wrong with the map as a whole."""
    if not any(room.known for room in draft.rooms.values()):
        return
    game = games[draft.layout.mode].with_tables(draft.layout.tables)
    if not _is_for_its_game(draft, game, games, found):
        return
    # What seems to be missing may be in a room or a line that could not be read.
    whole = draft.complete and all(room.known for room in draft.rooms.values())
    fits = _kinds_fit(draft, game, games, found)
    checks = [fits, _no_second_start(draft, found), whole and _nothing_missing(draft, game, found)]
    _nothing_twice(draft, game, found)
    if not (all(checks) and draft.intact):
        return
    if not found.error_count:
        warn_of_idle_entries(draft, game, found)
    if (entered := game.check_reach(draft, found)) is not None:
        _warn_of_islands(draft, entered, found)


def _is_for_its_game(draft: Draft, game: MapRules, games: Games, found: Findings) -> bool:
    """One error for a map that is a whole map of another game."""
    if draft.unmarked and not game.fills_unmarked:
        cause = f"a grid of nothing but {SYMBOLS[Kind.EXIT]} is no map of {game.title}"
        found.error(draft.mode_place, cause, "Take this line out, or draw each kind of room.")
        return False
    kinds = draft.layout.room_counts().keys()
    if kinds <= set(game.kinds) or not kinds.isdisjoint(game.needed):
        return True
    home = next(
        (each for each in games.values() if set(each.needed) <= kinds <= set(each.kinds)), None
    )
    if home:
        _report_stray(
            draft, next(kind for kind in kinds if kind not in game.kinds), game, home, found
        )
    return not home


def _kinds_fit(draft: Draft, game: MapRules, games: Games, found: Findings) -> bool:
    strays = [kind for kind in draft.layout.room_counts() if kind not in game.kinds]
    for kind in strays:
        home = next(other for other in games.values() if kind in other.kinds)
        _report_stray(draft, kind, game, home, found)
    return not strays


def _report_stray(
    draft: Draft, kind: Kind, game: MapRules, home: MapRules, found: Findings
) -> None:
    cell, *others = (cell for cell, room in draft.rooms.items() if room.kind == kind)
    found.error(
        draft.place(cell),
        f"{game.title} has no {kind.word} rooms"
        + f", and this map has {len(others) + 1}" * bool(others),
        f'Make it another kind of room, or write "mode: {home.name}" for a {home.title} map.',
        cell,
    )


def _no_second_start(draft: Draft, found: Findings) -> bool:
    starts = [cell for cell, room in draft.rooms.items() if room.start]
    for cell in starts[1:]:
        message = f"there is a second start; the first is {draft.name(starts[0])}"
        found.error(draft.place(cell), message, "Keep one, and make the other an empty room.", cell)
    return len(starts) < 2


def _nothing_missing(draft: Draft, game: MapRules, found: Findings) -> bool:
    layout, place = draft.layout, draft.place(next(iter(draft.rooms)))
    startless = not (layout.start or (game.starts_in_a_corner and Kind.EMPTY in layout.kinds))
    if startless:
        found.error(place, "the map has no start", "Make one room the start: @ in a text map.")
    missing = [kind for kind in game.needed if kind not in layout.kinds and not draft.unmarked]
    if missing:
        rooms = listed(f"the {kind.word} room ({SYMBOLS[kind]} in a text map)" for kind in missing)
        lacks = listed(f"no {kind.word}" for kind in missing)
        only_rooms = len(layout.room_counts()) == 1
        advice = f"Add {rooms}" + (", or name another game in a mode line." if only_rooms else ".")
        found.error(place, f"the map has {lacks}, so it cannot be won", advice)
    return not (startless or missing)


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
