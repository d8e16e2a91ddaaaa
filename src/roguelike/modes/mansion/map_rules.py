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
    EVENT_EFFECTS,
    HAUNT_AT,
    SMALLEST_HOUSE,
    STATS,
    MansionAdditions,
    every_event,
    mansion_rules_with,
    rule_sets,
)
from roguelike.systems.events import rooms_for_events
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
    effects = EVENT_EFFECTS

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
        layout = draft.layout
        entered = connected(layout, [start], draft.rooms)
        if len(entered) < SMALLEST_HOUSE:
            log.error(
                draft.place(start),
                f"the house cannot hold eight events and four hatches: that takes {SMALLEST_HOUSE} "
                f"rooms with the start, and only {len(entered)} can be reached",
                f"Add {counted(SMALLEST_HOUSE - len(entered), 'more room')}, joined by doors.",
                start,
            )
            return entered
        _check_needs(draft, start, log)
        if len(entered) < FAIR_HOUSE and not log.error_count:
            log.warn(
                draft.place(start),
                f"the house is too small for a fair haunt: it has {len(entered)} rooms, and with "
                f"fewer than {FAIR_HOUSE} the insane player wins one game in three at best",
                f"Add {counted(FAIR_HOUSE - len(entered), 'more room')} or so, in long wings.",
                start,
            )
        return entered


def _check_needs(draft: Draft, start: Cell, log: ProblemLog) -> None:
    """The haunt opens every door, so a house needs only room enough for the events before it."""
    layout, items = draft.layout, own_names(draft.layout.tables, "items")
    if len(rooms := rooms_for_events(layout, start)) < HAUNT_AT:
        log.error(
            draft.place(start),
            f"the haunt would never begin: it takes {HAUNT_AT} events, and only "
            f"{counted(len(rooms), 'room')} can hold one and be reached without an item",
            "Add rooms that need no item, and hold none.",
            start,
        )
    first_needing = {name: cell for cell, name in reversed(layout.needs.items())}
    for name in sorted(items & first_needing.keys() - layout.placed - layout.paid_out):
        cell = first_needing[name]
        cause = f'"{name}" is needed here, but no room holds it and no event finds it'
        place = draft.rooms[cell].needs_place or draft.place(cell)
        log.warn(place, cause, "Put it in a room, or let an event find it.", cell)


MAP_RULES = MansionMapRules(DESCRIPTION.name, DESCRIPTION.title)
