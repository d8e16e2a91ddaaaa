"""A floor's doors and wares in words."""

from collections.abc import Iterator

from roguelike.grid.directions import WAYS
from roguelike.text.prose import sentence
from roguelike.ui.text.chart import bearing
from roguelike.view import Card, Floor, View


def signs_in_words(view: View, floor: Floor) -> Iterator[str]:
    """What each door tells, and where the floor ends."""
    for door in view.room.doors:
        words = floor.signs[WAYS[door.direction].beyond(view.position)].words
        if words or not door.explored:
            yield f"{sentence(door.direction)}: {words or 'an empty room'}."
    yield from end_in_words(view, floor)


def end_word(floor: Floor) -> str:
    return "stair" if floor.next_multiplier else "lair"


def end_in_words(view: View, floor: Floor) -> Iterator[str]:
    if view.position != floor.end:
        yield f"The {end_word(floor)} is {bearing(view.position, floor.end)}."


def ways_in_words(card: Card) -> Iterator[str]:
    """What each way to meet an event may bring."""
    for way in card.ways:
        failed = f"; if it fails, {way.failed.text}" if way.failed else ""
        yield f"{way.label}: {way.passed.text}{failed}."


def wares_in_words(floor: Floor) -> Iterator[str]:
    for ware in floor.wares:
        yield f"{sentence(ware.name)}{f', for {ware.price}' * bool(ware.price)}: {ware.about}"


def outfit_in_words(view: View) -> Iterator[str]:
    for boon in (view.outfit.power, *view.outfit.relics) if view.outfit else ():
        yield f"{sentence(boon.name)}: {boon.about}"
