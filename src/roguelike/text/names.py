"""What a character may be called, and when two names are the same."""

import unicodedata

from roguelike.errors import OptionError
from roguelike.text.prose import is_control, quoted

LONGEST_NAME = 20
# Unicode classes these as letters or symbols, yet they draw nothing.
_BLANKS = frozenset("\u115f\u1160\u3164\uffa0\u2800")


def checked_name(typed: str) -> str:
    """The name as it is stored and shown, or an `OptionError` that says what is wrong with it."""
    name = unicodedata.normalize("NFC", typed).strip()
    if any(map(is_control, name)):
        raise OptionError(f"The name {quoted(name)} holds a control character. Leave it out.")
    if not any(unicodedata.category(each)[0] in "LNPS" and each not in _BLANKS for each in name):
        raise OptionError("That name looks empty. Give it at least one visible character.")
    if len(name) > LONGEST_NAME:
        raise OptionError(
            f"The name {quoted(name)} is too long: "
            f"it has {len(name)} characters, and the most is {LONGEST_NAME}."
        )
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case, Unicode form, spacing or invisible characters."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", name).casefold())
    seen = (each for each in folded if unicodedata.category(each) != "Cf" and each not in _BLANKS)
    return " ".join("".join(seen).casefold().split())
