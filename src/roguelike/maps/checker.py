"""Decides whether a map that has been read can be played in its game."""

from collections import Counter

from roguelike.grid.directions import Cell
from roguelike.grid.layout import SYMBOLS, Kind
from roguelike.grid.search import connected
from roguelike.maps.draft import Draft
from roguelike.maps.problems import ProblemLog
from roguelike.maps.rules import Games, MapRules
from roguelike.text.prose import counted, listed

_MOST_ISLANDS = 50
_MOST_PUZZLE_ROOMS = 1000


def check_draft(draft: Draft, games: Games, log: ProblemLog) -> None:
    """Reports what is wrong with the map as a whole, such as a missing start or boss."""
    if not any(room.known for room in draft.rooms.values()):
        return
    game = games[draft.layout.mode].with_tables(draft.layout.tables)
    if not _is_for_its_game(draft, game, games, log):
        return
    # What seems to be missing may be in a room or a line that could not be read.
    whole = draft.complete and all(room.known for room in draft.rooms.values())
    # A list, so that every check reports even if an earlier one has failed.
    checks = [
        _kinds_fit(draft, game, games, log),
        _no_second_start(draft, log),
        whole and _nothing_missing(draft, game, log),
        _within_limits(draft, game, log),
    ]
    _report_duplicates(draft, game, log)
    if not (all(checks) and draft.intact):
        return
    if not log.error_count:
        _warn_of_unused_entries(draft, game, log)
    if (entered := game.check_reach(draft, log)) is not None:
        _warn_of_islands(draft, entered, log)


def _is_for_its_game(draft: Draft, game: MapRules, games: Games, log: ProblemLog) -> bool:
    """Whether the map suits its game. One that suits another game gets a single error."""
    if draft.unmarked and not game.fills_unmarked:
        cause = f"a grid of nothing but {SYMBOLS[Kind.EXIT]} is no map of {game.title}"
        log.error(draft.mode_place, cause, "Take this line out, or draw each kind of room.")
        return False
    kinds = draft.layout.room_counts().keys()
    if kinds <= set(game.kinds) or not kinds.isdisjoint(game.needed):
        return True
    for home in games.values():
        if set(home.needed) <= kinds <= set(home.kinds):
            foreign = next(kind for kind in kinds if kind not in game.kinds)
            _report_foreign_kind(draft, foreign, game, home, log)
            return False
    return True


def _kinds_fit(draft: Draft, game: MapRules, games: Games, log: ProblemLog) -> bool:
    """Reports each kind of room that the game lacks. Returns whether there is none."""
    strays = [kind for kind in draft.layout.room_counts() if kind not in game.kinds]
    for kind in strays:
        home = next(other for other in games.values() if kind in other.kinds)
        _report_foreign_kind(draft, kind, game, home, log)
    return not strays


def _report_foreign_kind(
    draft: Draft, kind: Kind, game: MapRules, home: MapRules, log: ProblemLog
) -> None:
    """Reports a kind of room that belongs to the game `home`."""
    cell, *others = (cell for cell, room in draft.rooms.items() if room.kind == kind)
    cause = f"{game.title} has no {kind.word} rooms"
    if others:
        cause += f", and this map has {len(others) + 1}"
    log.error(
        draft.place(cell),
        cause,
        f'Make it another kind of room, or write "mode: {home.name}" for a {home.title} map.',
        cell,
    )


def _no_second_start(draft: Draft, log: ProblemLog) -> bool:
    starts = [cell for cell, room in draft.rooms.items() if room.start]
    for cell in starts[1:]:
        message = f"there is a second start; the first is {draft.name(starts[0])}"
        log.error(draft.place(cell), message, "Keep one, and make the other an empty room.", cell)
    return len(starts) < 2


def _nothing_missing(draft: Draft, game: MapRules, log: ProblemLog) -> bool:
    layout, place = draft.layout, draft.place(next(iter(draft.rooms)))
    startless = not (layout.start or (game.starts_in_a_corner and Kind.EMPTY in layout.kinds))
    if startless:
        log.error(place, "the map has no start", "Make one room the start: @ in a text map.")
    # An event may find the boss key, in place of a room.
    absent = (kind for kind in game.needed if kind not in layout.kinds and not draft.unmarked)
    missing = [k for k in absent if k is not Kind.BOSS_KEY or not layout.has_boss_key]
    if missing:
        rooms = listed(f"the {kind.word} room ({SYMBOLS[kind]} in a text map)" for kind in missing)
        lacks = listed(f"no {kind.word}" for kind in missing)
        only_rooms = len(layout.room_counts()) == 1
        advice = f"Add {rooms}" + (", or name another game in a mode line." if only_rooms else ".")
        log.error(place, f"the map has {lacks}, so it cannot be won", advice)
    return not (startless or missing)


def _within_limits(draft: Draft, game: MapRules, log: ProblemLog) -> bool:
    events = {each.name for each in game.by_spelling.values() if each.table == "events"}
    details = draft.layout.details.items()
    limited = {
        "need an item": list(draft.layout.needs),
        "hold an event": [
            cell for cell, each in details if events.intersection(each.contents or ())
        ],
    }
    for what, cells in limited.items():
        if len(cells) > _MOST_PUZZLE_ROOMS:
            cause = f"{len(cells):,} rooms {what}, and the most is {_MOST_PUZZLE_ROOMS:,}"
            cell = cells[_MOST_PUZZLE_ROOMS]
            log.error(draft.place(cell), cause, "Make some of them plain rooms.", cell)
            return False
    return True


def _report_duplicates(draft: Draft, game: MapRules, log: ProblemLog) -> None:
    """Reports each further room that holds something of which a map may have only one."""
    once = {each.name: each.called for each in game.by_spelling.values() if each.once_a_map}
    seen: Counter[str] = Counter()
    for cell, detail in draft.layout.details.items():
        for name in sorted(once.keys() & (detail.contents or ())):
            seen[name] += 1
            if seen[name] > 1:
                log.error(
                    draft.place(cell),
                    f"a second room holds {once[name]}, and a map has only one",
                    "Give this room other contents.",
                    cell,
                )


def _warn_of_islands(draft: Draft, entered: set[Cell], log: ProblemLog) -> None:
    """Gives one warning for each group of rooms that nobody can enter."""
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
            ways = "a door or a stair" if draft.layout.floors else "a door"
            advice = f"Join it to the rest with {ways}, or delete it."
        elif any(draft.layout.kind(room) == Kind.BOSS for room in beside):
            advice = "Nobody passes through a boss room. Give it another way in, or delete it."
        else:
            advice = "There are too few small keys to open the way. Add one, or take a lock away."
        log.warn(draft.place(cell), f"nobody can enter this room{others}", advice, cell)


def _warn_of_unused_entries(draft: Draft, game: MapRules, log: ProblemLog) -> None:
    """Warns of entries in the map's own tables that no player would ever meet."""
    layout, dealt = draft.layout, game.dealt_by_seed(draft.layout)
    # What is needed and lies nowhere is the proof's to report.
    used = {*layout.placed, *layout.needs.values(), *layout.paid_out}
    for key, entries in layout.tables.items():
        for index, name in enumerate(entry["name"] for entry in entries):
            if name not in used and name not in dealt:
                log.warn(
                    draft.table_place((key, index)),
                    f'{key} "{name}": no room holds this, so nobody will meet it',
                    "Name it among a room's contents, or take it out.",
                )
