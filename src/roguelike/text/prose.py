"""Small pieces of English that messages, menus and errors share."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

# Characters that reorder the text around them, which could disguise a message.
_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_PLURALS = (
    (r"(?<=l)f$|(?<=ie|ea|oa)f$", "ves"),
    (r"(?<=[^aeiou])y$", "ies"),
    (r"(s|x|ch|sh)$", r"\1es"),
)
_NEEDS_NO_ARTICLE = re.compile(
    r"^(?:the|an?|my|your|our|saint|st\.?|mount|fort) "
    r"|^(?:(?!of )\S+ )*\S+(?:['\u2019]s|s['\u2019])(?: |$)"  # A possessive, unless after "of".
    r"| (?:[0-9]+|lane|street|road|avenue|square)$",
    re.IGNORECASE,
)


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
    try:
        text = str(value)
    except ValueError:  # Python will not write out a number of thousands of digits.
        text = "..."
    return f'"{printable(text[:limit])}{"..." if len(text) > limit else ""}"'


def with_type(value: object) -> str:
    """Describes a value of the wrong type for an error: 'the str "7"'."""
    return f"the {type(value).__name__} {quoted(value)}"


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


def misspelled(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one is a likely typo of, if any. It is stricter than `nearest`."""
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


def percent(chance: float) -> str:
    """A chance in whole percent, rounded so that only certainty reads 0% or 100%."""
    if 0 < chance < 1:
        return f"{min(99, max(1, round(chance * 100)))}%"
    return "100%" if chance >= 1 else "0%"


def some(count: int, noun: str) -> str:
    """A number of things in a sentence: "no rooms", "an orc", "2 dark elves"."""
    if count == 1:
        return f"{'an' if noun[:1] in 'aeiou' else 'a'} {noun}"
    return f"{count or 'no'} {plural(noun)}"


def plural(noun: str) -> str:
    """The plural of a name from the rules: "orcs", "dark elves", "cloaks of mobility"."""
    head, of, rest = noun.partition(" of ")
    for ending, becomes in _PLURALS:
        if re.search(ending, head):
            return re.sub(ending, becomes, head) + of + rest
    return f"{head}s{of}{rest}"


def times(count: int) -> str:
    """How often: "once", "twice", "3 times"."""
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def the_floor(name: str) -> str:
    """A floor's name within a sentence: "the Ledges" for "The Ledges", and any other as it is."""
    return re.sub(r"^The ", "the ", name)


def the_room(name: str) -> str:
    """A room's name within a sentence: "the Pantry", but "Cook's Room" and "Cell 9"."""
    name = re.sub("^The ", "the ", name)
    return name if _NEEDS_NO_ARTICLE.search(name) else f"the {name}"
