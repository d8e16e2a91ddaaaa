"""Prepares Hebrew and Arabic for a font that draws one letter after another from the left.

The window's lines are English with a player's or an author's words in them. So a line always runs
from the left, and only each stretch of right-to-left words is turned round. Unicode's full
algorithm would also move a number that follows a name, such as a score, to the name's other side.
"""

import re
import unicodedata
from functools import cache
from itertools import chain, pairwise

_MIRRORED = str.maketrans("()[]<>«»", ")(][><»«")
_CLASSES = {"R": "R", "AL": "R", "L": "L", "EN": "0", "AN": "0", "CS": ","}
"""From Unicode's direction of a character: right to left, left to right, digit or separator."""
_NUMBER_OR_LETTER = re.compile("0+(?:,0+)*|.")
# Lam and a following alef are always written as one sign.
_SIGN = re.compile("\u0644[\u0622\u0623\u0625\u0627]|.", re.DOTALL)


def joined(text: str) -> str:
    """The text with each Arabic letter in the form that connects it to its neighbours."""
    signs, forms = _SIGN.findall(text), _arabic_forms()
    letters = [at for at, sign in enumerate(signs) if unicodedata.category(sign[0]) != "Mn"]
    joins = {
        left: right
        for left, right in pairwise(letters)
        if (signs[left], "<initial>") in forms and (signs[right], "<final>") in forms
    }
    continued = set(joins.values())
    for at in letters:
        if at in joins:
            form = "<medial>" if at in continued else "<initial>"
        else:
            form = "<final>" if at in continued else "<isolated>"
        signs[at] = forms.get((signs[at], form), signs[at])
    return "".join(signs)


def in_drawing_order(letters: list[str]) -> list[str]:
    """Reverses each stretch of right-to-left letters. A number within it keeps its order."""
    classes = "".join(_CLASSES.get(unicodedata.bidirectional(each[0]), " ") for each in letters)
    ordered = letters.copy()
    for stretch in re.finditer("R[^L]*R", classes):
        start, end = stretch.span()
        inside = letters[start:end]
        if inside.count("(") > inside.count(")") and letters[end : end + 1] == [")"]:
            end += 1
        pieces = _NUMBER_OR_LETTER.finditer(classes, start, end)
        turned = chain(*reversed([letters[piece.start() : piece.end()] for piece in pieces]))
        ordered[start:end] = [letter.translate(_MIRRORED) for letter in turned]
    return ordered


@cache
def _arabic_forms() -> dict[tuple[str, str], str]:
    """Unicode's "presentation forms", by the letters that they stand for and their position."""
    forms = {}
    for glyph in map(chr, chain(range(0xFB50, 0xFC00), range(0xFE80, 0xFEFD))):
        if parts := unicodedata.decomposition(glyph).split():
            forms["".join(chr(int(code, 16)) for code in parts[1:]), parts[0]] = glyph
    return forms
