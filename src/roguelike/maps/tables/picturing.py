"""Gives each entry of a map the picture that it names: the map's own, or else one of ours."""

from collections.abc import Iterator
from typing import Any

import msgspec

from roguelike.content.entries import Fault, Steps
from roguelike.content.pictures import PictureEntry, borrowed, our_picture_sizes
from roguelike.text.prose import misspelled, quoted


def put_pictures_in(tables: dict[str, Any], faults: list[Fault], idle: list[Fault]) -> None:
    """Adds a picture that does not exist to `faults`, and one that nothing shows to `idle`."""
    entries = msgspec.convert(tables.get("pictures", ()), list[PictureEntry])
    own, ours = {each.name: each.spelled_out() for each in entries}, our_picture_sizes()
    shown: set[str | None] = set()
    for steps, thing in _shown_things(tables):
        name = thing.get("picture") or thing.get("item") or thing["name"]
        shown.add(name)
        if name in own or name in ours:
            thing["picture"] = own.get(name) or borrowed(name)
        elif thing.get("picture"):
            shown.add(meant := misspelled(name, own) or misspelled(name, ours))
            advice = f'Did you mean "{meant}"?' if meant else "Draw it under [[pictures]]."
            faults.append(Fault((*steps, "picture"), f"none is called {quoted(name)}", advice))
    for index, entry in enumerate(entries):
        if entry.name not in shown:
            advice = f'Give an entry picture = "{entry.name}", or take it out.'
            idle.append(Fault(("pictures", index), "no entry shows this picture", advice))


def _shown_things(tables: dict[str, Any]) -> Iterator[tuple[Steps, dict[str, Any]]]:
    for key, entries in tables.items():
        for index, entry in enumerate(entries if key not in ("pictures", "riddles") else ()):
            yield (key, index), entry
            yield from _gifts(entry, (key, index))


def _gifts(value: Any, steps: Steps) -> Iterator[tuple[Steps, dict[str, Any]]]:
    """The items that an event gives, wherever in it they stand."""
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    for step, part in parts:
        if step == "gift":
            yield (*steps, step), part
        elif isinstance(part, dict | list):
            yield from _gifts(part, (*steps, step))
