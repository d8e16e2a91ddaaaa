"""Small pieces of English that messages, menus and errors share."""

import difflib
import unicodedata
from collections.abc import Iterable

# Characters that reorder the text around them, which could disguise a message.
_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def is_control(character: str) -> bool:
    """Whether a character would act on a terminal instead of showing on it."""
    return unicodedata.category(character) in {"Cc", "Cs", "Zl", "Zp"} or (
        character in _BIDI_CONTROLS
    )


def printable(text: str) -> str:
    """One line of outside text, with its control characters spelled out as escapes."""
    if text.isprintable():
        return text
    return "".join(ascii(each)[1:-1] if is_control(each) else each for each in text)


def quoted(value: object, limit: int = 40) -> str:
    """Something a user gave, made safe and short enough to quote in an error."""
    text = str(value)
    return f'"{printable(text[:limit])}{"..." if len(text) > limit else ""}"'


def listed(words: Iterable[str], joint: str = "and") -> str:
    """Words as a list in a sentence: "a, b and c"."""
    *first, last = list(words) or ["nothing"]
    return f"{', '.join(first)} {joint} {last}" if first else last


def counted(count: int, noun: str) -> str:
    """A number with its regular noun: "1 step", "2 steps"."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def sentence(text: str) -> str:
    """The text with a capital first letter, and the rest as it was."""
    return text[:1].upper() + text[1:]


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that a misspelled one most likely means."""
    return next(iter(difflib.get_close_matches(word[:100], list(known), n=1)), None)


def percent(chance: float) -> str:
    """A chance in whole percent, rounded so that only certainty reads 0% or 100%."""
    if 0 < chance < 1:
        return f"{min(99, max(1, round(chance * 100)))}%"
    return "100%" if chance >= 1 else "0%"


def some(count: int, noun: str) -> str:
    """One or several of a thing: "an orc", "2 goblins", "2 dark elves"."""
    if count == 1:
        return f"{'an' if noun[:1] in 'aeiou' else 'a'} {noun}"
    return f"{count} {noun[:-1]}ves" if noun.endswith("lf") else counted(count, noun)
