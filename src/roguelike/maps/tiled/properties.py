"""The custom properties that say something about a room, and those that only nearly do."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from roguelike.grid.layout import Detail
from roguelike.maps.contents import read_contents
from roguelike.maps.draft import Meaning
from roguelike.maps.problems import Findings, Place
from roguelike.maps.rules import MapRules
from roguelike.maps.shown_text import LONGEST_ROOM_NAME, LONGEST_ROOM_STORY, shown_text, told_text
from roguelike.maps.tiled.schema import Properties, listed_properties
from roguelike.text.prose import misspelled, quoted

ROOM_KEYS = ("name", "contents", "about")
RENAME = "Rename the property in Tiled."
_MOST_COMPARED = 20


def room_properties(properties: Properties) -> dict[str, str]:
    """Those of `ROOM_KEYS` that are there, and not blank."""
    said = {each.name.lower(): str(each.value) for each in listed_properties(properties)}
    return {key: said[key] for key in ROOM_KEYS if said.get(key, "").strip()}


def read_detail(
    said: dict[str, str], room: Meaning, game: MapRules | None, may_quote: bool, found: Findings
) -> Detail | None:
    """The room's detail, with what those properties say in place of what it had."""
    detail, at = room.detail or Detail(), Place()
    if "name" in said:
        name = shown_text(said["name"], "its name", LONGEST_ROOM_NAME, at, found)
        detail = replace(detail, name=name)
    if "contents" in said and game:
        contents = read_contents(said["contents"], room, game, lambda _: at, found, may_quote)
        detail = replace(detail, contents=contents)
    if "about" in said:
        faults = Findings()
        about = told_text(said["about"], "its about", LONGEST_ROOM_STORY, at, faults)
        # Tiles with this property loaded before it meant anything.
        for fault in faults.problems:
            found.warn(at, fault.message, fault.suggestion)
        detail = replace(detail, about=about)
    return None if detail == Detail() else detail


def near_misses(properties: Properties, may_quote: bool) -> Iterator[str]:
    """What to say of each property whose name is nearly one of `ROOM_KEYS`."""
    for each in listed_properties(properties)[:_MOST_COMPARED]:
        if each.name.lower() not in ROOM_KEYS and (meant := _meant(each.name[:40].lower())):
            which = f"the property {quoted(each.name)}" if may_quote else "a property"
            yield f'{which} is ignored, and should be "{meant}"'


@lru_cache(maxsize=256)
def _meant(name: str) -> str | None:
    return "about" if name == "description" else misspelled(name, ROOM_KEYS)
