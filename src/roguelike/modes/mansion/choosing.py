"""Checks the set of rules and the haunt that a new game is asked for, against its house."""

from collections.abc import Sequence

from roguelike.content.entries import named
from roguelike.content.haunts import HauntEntry
from roguelike.errors import GameError, OptionError
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Layout
from roguelike.grid.search import nearest_rooms
from roguelike.modes.base.options import chosen
from roguelike.modes.mansion.table import HATCHES, HAUNT_AT, SMALLEST_HOUSE, rule_sets
from roguelike.prose import listed


def chosen_rules(given: object) -> str:
    return chosen(given, "set of rules", (entry.name for entry in rule_sets()))


def chosen_haunts(given: object, rules: str, layout: Layout) -> tuple[HauntEntry, ...]:
    """The haunt that is asked for, or else all that the house is large enough for."""
    haunts = named(rule_sets(), rules).haunts
    if given is None:
        return fitting(haunts, layout)
    if len(haunts) == 1:
        others = listed((f'"{each.name}"' for each in rule_sets() if len(each.haunts) > 1), "or")
        raise OptionError(
            f"The {rules} rules have only one haunt, so there is none to choose. "
            f"Leave the haunt out, or set the rules to {others}."
        )
    haunt = named(haunts, chosen(given, "haunt", (each.name for each in haunts)))
    if haunt not in (fit := fitting(haunts, layout)):
        raise GameError(
            f'This house is too small for the haunt "{haunt.name}": that takes {haunt.rooms} '
            f"rooms with the start, and only {_size(layout, haunt.rooms)} can be reached. "
            f"Add rooms, or choose {listed((each.name for each in fit), 'or')}."
        )
    return (haunt,)


def fitting(haunts: Sequence[HauntEntry], layout: Layout) -> tuple[HauntEntry, ...]:
    size = _size(layout, max(haunt.rooms for haunt in haunts))
    return tuple(haunt for haunt in haunts if haunt.rooms <= size)


def start_of(layout: Layout) -> Cell:
    """The front door of a house that is big enough. Map files are checked on loading as well."""
    if layout.start is None or _size(layout, SMALLEST_HOUSE) < SMALLEST_HOUSE:
        raise GameError(
            f"This house cannot hold {HAUNT_AT} events and {HATCHES} hatches: "
            f"it needs a start, and {SMALLEST_HOUSE - 1} more rooms that can be reached from it."
        )
    return layout.start


def _size(layout: Layout, most: int) -> int:
    """How many rooms can be reached, the start included, counted no further than needed."""
    return 1 + len(nearest_rooms(layout, layout.start, most - 1)) if layout.start else 0
