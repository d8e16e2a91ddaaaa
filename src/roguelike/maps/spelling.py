"""Evens out the ways in which people and word processors write the same thing."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

# One character for one, so that columns stay where the author sees them.
_PLAIN = str.maketrans(
    dict.fromkeys("‐‑‒–—―−─━═", "-")
    | dict.fromkeys("│┃║¦", "|")
    | dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000\f", " ")
    | dict.fromkeys("“”„‟«»", '"')
    | dict.fromkeys("‘’‚", "'")
)
NOTHING = ("nothing", "none")
"""What a room's contents may say in place of a list."""
_SPELLINGS = {"defense": "defence", "jewellery": "jewelry", "armor": "armour"}


def plain_punctuation(text: str) -> str:
    """The text with the dashes, bars, spaces and quotes of a typewriter."""
    return text if text.isascii() else text.translate(_PLAIN)


def spelling(typed: str) -> str:
    """A name without what people write differently: case, accents, underscores, US spelling."""
    letters = unicodedata.normalize("NFKD", plain_punctuation(typed[:200]).casefold())
    words = re.split(r"[\s_-]+", "".join(c for c in letters if not unicodedata.combining(c)))
    return " ".join(_SPELLINGS.get(word, word) for word in words if word)


def misspelled(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one is a slip of the fingers away from, if there is one."""
    alike = difflib.get_close_matches(word[:100], list(known), cutoff=0.6)
    return next((each for each in alike if _is_near(word[:100], each)), None)


def _is_near(word: str, known: str) -> bool:
    if difflib.SequenceMatcher(None, word, known).ratio() >= 0.8:
        return True
    # One wrong letter, or two swapped, weigh too much in a short word's ratio.
    wrong = sum(one != other for one, other in zip(word, known, strict=False))
    swapped = wrong == 2 and sorted(word) == sorted(known)
    return (
        len(word) == len(known)
        and word[1:2] != ""
        and (swapped or (wrong == 1 and word[0] == known[0]))
    )
