"""The words of a map that players will see: titles, names and story."""

import re
import unicodedata

from roguelike.maps.problems import Findings, Place
from roguelike.maps.spelling import plain_punctuation
from roguelike.text.prose import is_control, quoted

LONGEST_TITLE = 60
LONGEST_STORY = 600
LONGEST_ROOM_NAME = 30
LONGEST_ROOM_STORY = 240


def shown_text(typed: str, what: str, longest: int, place: Place, found: Findings) -> str:
    """Words that players will see, tidied. Those that no screen should get are reported."""
    return _fit_to_show(plain_punctuation(typed), what, longest, place, found)


def told_text(typed: str, what: str, longest: int, place: Place, found: Findings) -> str:
    """The same for a piece of story, which keeps its dashes and loses quotes around it all."""
    text = typed.replace("\n", " ").strip()
    is_quoted = re.fullmatch('"[^"]*"', plain_punctuation(text))
    return _fit_to_show(text[1:-1] if is_quoted else text, what, longest, place, found)


def _fit_to_show(typed: str, what: str, longest: int, place: Place, found: Findings) -> str:
    text = " ".join(filter(None, re.split(r"[ \t\xa0]", typed)))
    if len(text) <= 4 * longest:
        text = unicodedata.normalize("NFC", text)
    if len(text) > longest:
        found.error(
            place,
            f"{what} has {len(text)} characters, and the most is {longest}",
            "Shorten it, so that it fits the window.",
        )
    elif control := next(filter(is_control, text), None):
        found.error(
            place, f"{what} holds the control character {quoted(control)}", "Type it again."
        )
    else:
        return text
    return ""
