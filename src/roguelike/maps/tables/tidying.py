"""Evens out the ways in which people write the same table."""

import re
import unicodedata
from typing import Any

from roguelike.content.entries import Fault, Steps
from roguelike.maps.spelling import plain_punctuation
from roguelike.maps.tables.document import key_of
from roguelike.text.prose import is_control, quoted

LONGEST_TEXT = 300
_DEEPEST = 12
_TITLED = ("riddles", "events", "pictures")
"""The other tables' names get an article from the game's sentences, so they drop their own."""


def tidied(value: Any, steps: Steps, faults: list[Fault]) -> Any:
    """With keys and names in one spelling, and each text on one line."""
    if len(steps) > _DEEPEST:
        return value
    if isinstance(value, list):
        return [tidied(each, (*steps, index), faults) for index, each in enumerate(value)]
    if isinstance(value, str):
        return _text(value, steps, faults)
    if not isinstance(value, dict):
        return value
    table = {}
    for typed, each in value.items():
        key = key_of(typed)
        if key in table:
            cause = f"this is given twice, once as {quoted(typed)}"
            faults.append(Fault((*steps, key), cause, "Spell both alike, or delete one."))
        table[key] = tidied(each, (*steps, key), faults)
    return table


def _text(typed: str, steps: Steps, faults: list[Fault]) -> str:
    if "rows" in steps:
        return typed
    text = re.sub(r"[ \t\n]+", " ", typed).strip()
    if len(text) > LONGEST_TEXT:
        cause = f"this has {len(text)} characters, and the most is {LONGEST_TEXT}"
        faults.append(Fault(steps, cause, "Shorten it, so that it fits the window."))
        return text
    if control := next(filter(is_control, text), None):
        cause = f"this holds the control character {quoted(control)}"
        faults.append(Fault(steps, cause, "Type it again."))
    text = unicodedata.normalize("NFC", text)
    if steps[-1] in ("item", "picture") or steps[2:] == ("name",):
        text = plain_punctuation(text).lower().replace("_", " ")
    if steps[-1] == "item" or (steps[2:] == ("name",) and steps[0] not in _TITLED):
        text = re.sub(r"^(?:the|an?) ", "", text)
    return text.lower() if steps[-1] in ("stat", "found_in", "to") else text
