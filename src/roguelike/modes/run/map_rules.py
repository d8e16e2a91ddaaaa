"""What a map of Dungeon Run must be: an exit within reach of wherever the hero may start."""

from collections.abc import Collection, Container, Iterable, Iterator

from roguelike.content.entries import Fault, named
from roguelike.content.fighters import HERO_KEYS, is_untouchable, monster_faults, stalemate_faults
from roguelike.grid.directions import Cell
from roguelike.grid.layout import CORNERS, Kind, Layout, corner_room
from roguelike.grid.search import connected
from roguelike.maps.draft import Draft
from roguelike.maps.problems import ProblemLog
from roguelike.maps.proof import prove
from roguelike.maps.route import route_to_win
from roguelike.maps.rules import MapRules, Placeable
from roguelike.modes.run.description import DESCRIPTION
from roguelike.modes.run.table import (
    EVENT_EFFECTS,
    STATS,
    RunAdditions,
    RunMonster,
    run_rules,
    run_rules_with,
)
from roguelike.text.prose import listed


class RunMapRules(MapRules):
    kinds = (Kind.EMPTY, Kind.MONSTER, Kind.EXIT)
    needed = (Kind.EXIT,)
    starts_in_a_corner = True
    fills_unmarked = True
    bare_start_and_exit = True
    usual_map = "A new dungeon"
    additions = RunAdditions
    stats = STATS
    effects = EVENT_EFFECTS
    refused_keys = HERO_KEYS

    def placeables(self) -> Iterable[Placeable]:
        rules = run_rules_with(self.tables)
        yield from (
            Placeable(each, "monsters", Kind.MONSTER, single=True) for each in rules.monsters
        )
        yield from (Placeable(each, "treasures", single=True) for each in rules.treasures)
        yield from (Placeable(each, "items", proper_name=each.proper_name) for each in rules.items)
        yield from (Placeable(each, "events", alone=True) for each in rules.events)

    def faults_of(self, entry: object) -> Iterator[Fault]:
        if isinstance(entry, RunMonster):
            faults = list(monster_faults(entry, STATS))
            yield from faults or stalemate_faults(entry, run_rules().heroes)

    def dealt_by_seed(self, layout: Layout) -> Container[str]:
        ours = {each.name for each in MAP_RULES.by_spelling.values()}
        stock = run_rules_with(self.tables).frequency_stock
        return ours | {e.name for e, frequency in (*stock.monsters, *stock.treasures) if frequency}

    def check_reach(self, draft: Draft, log: ProblemLog) -> set[Cell] | None:
        _warn_of_hopeless_monsters(draft, log)
        layout = draft.layout
        starts: dict[Cell, list[str]] = {layout.start: []} if layout.start else {}
        for corner in () if layout.start else CORNERS:
            starts.setdefault(corner_room(layout, corner), []).append(corner)
        exits = [cell for cell, room in draft.rooms.items() if room.kind == Kind.EXIT]
        if draft.unmarked:
            return _check_unmarked(draft, starts, log)
        leads_out = connected(layout, exits, draft.rooms)
        for start, corners in starts.items():
            if start not in leads_out:
                where = f"the {listed(corners, 'or')} corner" if corners else "the start"
                log.error(
                    draft.place(start),
                    f"the exit cannot be reached from {where}",
                    "Join this room to the exit with doors.",
                    start,
                )
        if not leads_out.issuperset(starts):
            return None
        for start in starts if layout.needs else ():
            # One start's problems are enough, as most would be the same from the others.
            known = len(log.problems)
            if prove(draft, self, start, log) is None:
                return None
            if len(log.problems) > known:
                break
        return connected(layout, starts, draft.rooms)

    def winning_route(self, layout: Layout) -> list[Cell]:
        return route_to_win(layout, self)


def _warn_of_hopeless_monsters(draft: Draft, log: ProblemLog) -> None:
    rules = run_rules_with(draft.layout.tables)
    for index, entry in enumerate(draft.layout.tables.get("monsters", ())):
        if is_untouchable(named(rules.monsters, entry["name"]), rules.heroes):
            log.warn(
                draft.table_place(("monsters", index)),
                f'monsters "{entry["name"]}": no hero would hit it once in 100 tries',
                "Give it less agility.",
            )


def _check_unmarked(draft: Draft, corners: Collection[Cell], log: ProblemLog) -> set[Cell] | None:
    """The seed may put the exit in any room but a corner, so all must be connected."""
    first = next(iter(draft.rooms))
    joined = connected(draft.layout, [first], draft.rooms)
    if apart := next((cell for cell in draft.rooms if cell not in joined), None):
        cause = "this room is cut off from the first, and the seed may put the exit in either"
        log.error(draft.place(apart), cause, "Fill the gap, or delete the room.", apart)
    elif len(joined) <= len(corners):
        cause = "the grid has only corners, and the seed puts the exit in none of them"
        log.error(draft.place(first), cause, "Make it at least 3 rooms wide.")
    return None


MAP_RULES = RunMapRules(DESCRIPTION.name, DESCRIPTION.title)
