"""What a map of the Haunted Mansion must be: a house with room for the events and the hatches."""

from collections.abc import Container, Iterable

from roguelike.content.tables import own_names
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind, Layout
from roguelike.grid.search import connected
from roguelike.maps.draft import Draft
from roguelike.maps.problems import ProblemLog
from roguelike.maps.rules import MapRules, Placeable
from roguelike.modes.mansion.description import DESCRIPTION
from roguelike.modes.mansion.table import (
    SMALLEST_HOUSE,
    STATS,
    MansionAdditions,
    every_event,
    mansion_rules_with,
    rule_sets,
)
from roguelike.text.prose import counted

FAIR_HOUSE = 36
"""The fewest rooms for a fair haunt, as measured by `python -m benchmarks small_houses`."""


class MansionMapRules(MapRules):
    kinds = (Kind.EMPTY,)
    has_floors = False
    bare_start_and_exit = True
    usual_map = "A new house"
    additions = MansionAdditions
    stats = STATS
    effects = ("gift", "change", "shift", "finds", "takes", "health")

    def placeables(self) -> Iterable[Placeable]:
        for event in every_event(self.tables):
            yield Placeable(event, "events", once_a_map=True, alone=True)
        for item in mansion_rules_with(self.tables).items:
            yield Placeable(item, "items", proper_name=item.proper_name)

    def carried(self) -> Iterable[str]:
        gifts = (end.gift for event in every_event(self.tables) for end in event.results)
        kits = (kit for rules in rule_sets() for kit in rules.kits.values())
        return (*super().carried(), *(gift.item for gift in (*gifts, *kits) if gift))

    def dealt_by_seed(self, layout: Layout) -> Container[str]:
        return own_names(self.tables, "events")

    def check_reach(self, draft: Draft, log: ProblemLog) -> set[Cell] | None:
        if (start := draft.layout.start) is None:
            return None
        entered = connected(draft.layout, [start], draft.rooms)
        if len(entered) < SMALLEST_HOUSE:
            log.error(
                draft.place(start),
                f"the house cannot hold eight events and four hatches: that takes {SMALLEST_HOUSE} "
                f"rooms with the start, and only {len(entered)} can be reached",
                f"Add {counted(SMALLEST_HOUSE - len(entered), 'more room')}, joined by doors.",
                start,
            )
        elif len(entered) < FAIR_HOUSE and not log.error_count:
            log.warn(
                draft.place(start),
                f"the house is too small for a fair haunt: it has {len(entered)} rooms, and with "
                f"fewer than {FAIR_HOUSE} the insane player wins one game in three at best",
                f"Add {counted(FAIR_HOUSE - len(entered), 'more room')} or so, in long wings.",
                start,
            )
        return entered


MAP_RULES = MansionMapRules(DESCRIPTION.name, DESCRIPTION.title)
