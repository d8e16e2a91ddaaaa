"""Evens out the ways in which people and word processors write the same thing."""

import re
import unicodedata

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
