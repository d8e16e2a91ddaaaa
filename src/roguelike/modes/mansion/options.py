"""Checks what a new game is asked for: its rules, its haunt and its players."""

from collections.abc import Sequence
from numbers import Integral

from roguelike.content.entries import named
from roguelike.content.events import HauntEntry
from roguelike.dice.rolls import Dice
from roguelike.errors import GameError, OptionError
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Layout
from roguelike.grid.search import nearest_rooms
from roguelike.modes.base.options import chosen
from roguelike.modes.mansion.table import (
    HATCHES,
    HAUNT_AT,
    SEATS,
    SMALLEST_HOUSE,
    CharacterEntry,
    rule_sets,
)
from roguelike.text.names import checked_name, name_key
from roguelike.text.prose import counted, listed, quoted, with_type


def chosen_rules(given: object) -> str:
    return chosen(given, "set of rules", (entry.name for entry in rule_sets()))


def chosen_haunts(given: object, rules: str, layout: Layout) -> tuple[HauntEntry, ...]:
    """The haunt that is asked for, or else all that the house is large enough for."""
    haunts = named(rule_sets(), rules).haunts
    if given is None:
        return _fitting(haunts, layout)
    if len(haunts) == 1:
        others = listed((f'"{each.name}"' for each in rule_sets() if len(each.haunts) > 1), "or")
        raise OptionError(
            f"The {rules} rules have only one haunt, so there is none to choose. "
            f"Leave the haunt out, or set the rules to {others}."
        )
    haunt = named(haunts, chosen(given, "haunt", (each.name for each in haunts)))
    if haunt not in (fit := _fitting(haunts, layout)):
        raise GameError(
            f'This house is too small for the haunt "{haunt.name}": that takes {haunt.rooms} '
            f"rooms with the start, and only {_size(layout, haunt.rooms)} can be reached. "
            f"Add rooms, or choose {listed((each.name for each in fit), 'or')}."
        )
    return (haunt,)


def _fitting(haunts: Sequence[HauntEntry], layout: Layout) -> tuple[HauntEntry, ...]:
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


USUAL_SEATS = 4


def chosen_cast(
    players: object, characters: Sequence[CharacterEntry], dice: Dice
) -> list[CharacterEntry]:
    """The characters by seat. Given only their number, the seed chooses them."""
    if (count := _whole(players)) is not None:
        _require_seats(count)
        return dice.shuffled(characters)[:count]
    if not isinstance(players, list | tuple):
        raise OptionError(
            f"The players must be a number or a list of characters, not {with_type(players)}."
        )
    _require_seats(len(players))
    known = [entry.name for entry in characters]
    names = [chosen(str(player), "character", known) for player in players]
    for name in names:
        if names.count(name) > 1:
            raise OptionError(f"{name.title()} is chosen twice. Each character takes one seat.")
    return [named(characters, name) for name in names]


def chosen_bots(bots: object, seats: int) -> set[int]:
    """The seats that the computer takes: those listed, or that many from the last one back."""
    if (count := _whole(bots)) is not None:
        if not 0 <= count <= seats:
            raise OptionError(
                f"With {counted(seats, 'player')} there can be 0 to {seats} bots, not {count}."
            )
        return set(range(seats - count, seats))
    if not isinstance(bots, list | tuple | set | frozenset | range):
        raise OptionError(f"The bots must be a number or a list of seats, not {with_type(bots)}.")
    for seat in bots:
        if _whole(seat) not in range(seats):
            raise OptionError(f"There is no seat {quoted(seat)}: they go from 0 to {seats - 1}.")
    return set(map(int, bots))


def chosen_names(names: object, cast: Sequence[CharacterEntry]) -> list[str]:
    """What each seat is called. One whose name is left out or empty has its character's."""
    if not isinstance(names, list | tuple) or not all(isinstance(name, str) for name in names):
        raise OptionError(f"The names must be a list of strings, not {with_type(names)}.")
    if len(names) > len(cast):
        raise OptionError(f"There are {len(names)} names, and only {len(cast)} players.")
    called = [entry.name.title() for entry in cast]
    for seat, name in enumerate(names):
        if name:
            called[seat] = checked_name(name)
    keys = [name_key(name) for name in called]
    for seat, key in enumerate(keys):
        if (first := keys.index(key)) != seat:
            raise OptionError(
                f"Players {first + 1} and {seat + 1} would both be called {quoted(called[seat])}. "
                "Choose another name."
            )
    return called


def _require_seats(count: int) -> None:
    if count not in SEATS:
        tip = " To play alone, take 2 or more seats and give the others to bots."
        alone = tip if count == 1 else ""
        raise OptionError(
            f"The Haunted Mansion is for {SEATS[0]} to {SEATS[-1]} players, not {count}.{alone}"
        )


def _whole(value: object) -> int | None:
    """The value if it is a whole number of a size that can be printed."""
    if isinstance(value, Integral) and not isinstance(value, bool):
        return max(-(10**40), min(int(value), 10**40))
    return None
