"""Warns of a map's entries that no player would ever meet."""

from roguelike.maps.draft import Draft
from roguelike.maps.problems import Findings
from roguelike.maps.rules import MapRules


def warn_of_idle_entries(draft: Draft, game: MapRules, found: Findings) -> None:
    layout, dealt = draft.layout, game.dealt_by_seed(draft.layout)
    for key, entries in layout.tables.items():
        for index, name in enumerate(entry["name"] for entry in entries):
            if name not in layout.placed and name not in dealt:
                found.warn(
                    draft.table_place((key, index)),
                    f'{key} "{name}": no room holds this, so nobody will meet it',
                    "Name it among a room's contents, or take it out.",
                )
