"""Normalises what map authors type, and checks the text that players will see."""

import re
import unicodedata
from collections.abc import Callable

from roguelike.maps.problems import FilePlace
from roguelike.text.prose import is_control, quoted

# One character for one, so that columns stay where the author sees them.
_PLAIN = str.maketrans(
    dict.fromkeys("‐‑‒–—―−─━═", "-")
    | dict.fromkeys("│┃║¦", "|")
    | dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000\f", " ")
    | dict.fromkeys("“”„‟«»", '"')
    | dict.fromkeys("‘’‚", "'")
)
_PLAIN_IN_NAMES = {code: plain for code, plain in _PLAIN.items() if chr(code) not in "«»"}
NOTHING = ("nothing", "none")
"""What a room's contents may say in place of a list."""
_SPELLINGS = {"defense": "defence", "jewellery": "jewelry", "armor": "armour"}

LONGEST_ROOM_NAME = 30
LONGEST_BARRED = 240

Complain = Callable[[FilePlace, str, str], None]
"""`ProblemLog.error`, or `ProblemLog.leave_out` for a text that the map can do without."""


def plain_punctuation(text: str) -> str:
    """Replaces a word processor's dashes, bars, spaces and quotes with ASCII ones."""
    return text if text.isascii() else text.translate(_PLAIN)


def spelling(typed: str) -> str:
    """Normalises a name for comparison: its case, accents, underscores and US spellings."""
    letters = unicodedata.normalize("NFKD", plain_punctuation(typed[:200]).casefold())
    words = re.split(r"[\s_-]+", "".join(c for c in letters if not unicodedata.combining(c)))
    return " ".join(_SPELLINGS.get(word, word) for word in words if word)


def display_text(typed: str, what: str, longest: int, place: FilePlace, complain: Complain) -> str:
    """Tidies a title or a name. If it is too long or unprintable, complains and returns ""."""
    return _fit_to_show(typed.translate(_PLAIN_IN_NAMES), what, longest, place, complain)


def story_text(typed: str, what: str, longest: int, place: FilePlace, complain: Complain) -> str:
    """Like `display_text`, but keeps typographic dashes and drops quotes around the whole."""
    text = typed.replace("\n", " ").strip()
    is_quoted = re.fullmatch('"[^"]*"', plain_punctuation(text))
    return _fit_to_show(text[1:-1] if is_quoted else text, what, longest, place, complain)


def _fit_to_show(typed: str, what: str, longest: int, place: FilePlace, complain: Complain) -> str:
    text = " ".join(filter(None, re.split(r"[ \t\xa0]", typed)))
    if len(text) <= 4 * longest:
        text = unicodedata.normalize("NFC", text)
    if len(text) > longest:
        cause = f"{what} has {len(text)} characters, and the most is {longest}"
        complain(place, cause, "Shorten it, so that it fits the window.")
    elif control := next(filter(is_control, text), None):
        complain(place, f"{what} holds the control character {quoted(control)}", "Type it again.")
    else:
        return text
    return ""
