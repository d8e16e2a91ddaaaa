"""Checks the options that a new game is asked for."""

import os
import re
from collections.abc import Iterable

from roguelike.content.entries import unknown
from roguelike.errors import OptionError
from roguelike.text.prose import listed, quoted, with_type

SEED_BITS = 128


def parse_seed(text: str) -> int:
    """A seed as it was typed."""
    if not re.fullmatch(r"\s*[-+]?[0-9]{1,1000}\s*", text):
        raise OptionError(f"The seed {quoted(text)} is not a whole number, such as 7 or -12.")
    return checked_seed(int(text))


def checked_seed(seed: object) -> int:
    """The seed to play with: a fresh one, short enough to pass on, if none was given."""
    if seed is None:
        return int.from_bytes(os.urandom(8)) % 1_000_000_000
    if isinstance(seed, bool) or not hasattr(seed, "__index__"):
        raise OptionError(f"The seed is {with_type(seed)}, not a whole number such as 7 or -12.")
    number: int = seed.__index__()
    if number.bit_length() > SEED_BITS:
        raise OptionError(f"That seed is too long. The most is {SEED_BITS} bits, about 38 digits.")
    return number


def chosen(given: object, what: str, known: Iterable[str]) -> str:
    """One of the known words, however it was capitalised or joined. The first if none is given."""
    words = list(known)
    if given is None:
        return words[0]
    if not isinstance(given, str):
        raise OptionError(f"The {what} must be {listed(words, 'or')}, not {with_type(given)}.")
    if given in words:
        return given
    for word in words:
        if _spelling(word) == _spelling(given):
            return word
    raise OptionError(unknown(given, what, words))


def _spelling(word: str) -> str:
    return " ".join(re.split(r"[\s_-]+", word.strip().casefold()))
