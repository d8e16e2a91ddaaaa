"""Checks who is to sit at the mansion's table, and seats them."""

from collections.abc import Sequence
from numbers import Integral

import esper

from roguelike.components.figures import Player, Position, Stats
from roguelike.components.haunt import Guest
from roguelike.content.entries import identity_of, named
from roguelike.dice.rolls import Dice
from roguelike.errors import OptionError
from roguelike.grid.directions import Cell
from roguelike.modes.base.options import chosen
from roguelike.modes.mansion.table import SEATS, STATS, CharacterEntry
from roguelike.prose import counted, quoted, with_type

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


def seat_guest(entry: CharacterEntry, seat: int, bot: bool, start: Cell) -> int:
    stats: dict[str, int] = {stat: entry.stats[stat] for stat in STATS}
    identity = identity_of(entry, entry.name.title(), seat, player=True)
    return esper.create_entity(
        identity, Player(bot), Guest(dict(stats)), Stats(stats), Position(start)
    )


def _require_seats(count: int) -> None:
    if count not in SEATS:
        alone = " To play alone, take 2 or more seats and give the others to bots." * (count == 1)
        raise OptionError(
            f"The Haunted Mansion is for {SEATS[0]} to {SEATS[-1]} players, not {count}.{alone}"
        )


def _whole(value: object) -> int | None:
    """The value if it is a whole number of a size that can be printed."""
    if isinstance(value, Integral) and not isinstance(value, bool):
        return max(-(10**40), min(int(value), 10**40))
    return None
