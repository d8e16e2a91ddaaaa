"""What a map of the Haunted Mansion must be: a house with room for the events and the hatches."""

from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind
from roguelike.grid.search import connected
from roguelike.maps.draft import Draft
from roguelike.maps.problems import Findings
from roguelike.maps.rules import MapRules
from roguelike.modes.mansion.description import DESCRIPTION
from roguelike.modes.mansion.table import SMALLEST_HOUSE
from roguelike.prose import counted


class MansionMapRules(MapRules):
    kinds = (Kind.EMPTY,)
    why_no_contents = "the seed places the events"
    usual_map = "A new house"

    def check_reach(self, draft: Draft, found: Findings) -> set[Cell] | None:
        if (start := draft.layout.start) is None:
            return None
        entered = connected(draft.layout, [start], draft.rooms)
        if len(entered) < SMALLEST_HOUSE:
            found.error(
                draft.place(start),
                f"the house cannot hold eight events and four hatches: that takes {SMALLEST_HOUSE} "
                f"rooms with the start, and only {len(entered)} can be reached",
                f"Add {counted(SMALLEST_HOUSE - len(entered), 'more room')}, joined by doors.",
                start,
            )
        return entered


MAP_RULES = MansionMapRules(DESCRIPTION.name, DESCRIPTION.title)
