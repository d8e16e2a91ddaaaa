"""Takes stray words out of a picture, where each of their letters would be an unknown symbol."""

import re

from roguelike.maps.draft import KIND_WORDS, Meaning
from roguelike.maps.problems import Findings
from roguelike.maps.text.lines import Line

_LONGEST_ROW = 2000
# A row, a gap, and a word that is not joined on by a door.
_SIDE_NOTE = re.compile(
    r"""\s*+ (?: [\#-]\S*[\#-] | (?:[-|\ \t]*+[\w@.!?](?![^\s|-])|[ \t]*+\|)++(?<![\ ][aAI]) )
        \s++ (?=(?:<-*+|//|[(;])?+\s*+(?:[aAI]\ )?[^\W\d_]{2}[^|-]*+$)""",
    re.VERBOSE,
)


def without_words(
    lines: list[Line], legend: dict[str, Meaning], found: Findings
) -> tuple[list[Line], set[int]]:
    """The rows, and the numbers of the lines that are left out. Each note is reported once."""
    rows, lost = [], set()
    own = str.maketrans(dict.fromkeys("".join(legend) + "".join(legend).swapcase(), "."))
    for line in lines:
        walled = line.text[line.indent] in "#-" and not re.search(r"\S\s", line.text)
        is_prose = line._replace(text=line.text.translate(own)).is_prose
        noted = _SIDE_NOTE.match(line.text[:_LONGEST_ROW])
        if noted and _is_side_note(noted, is_prose):
            cause, advice = (
                "these words stand beside the map",
                "Put # before them to make a comment.",
            )
            found.error(line.at(noted.end()), cause, advice)
            rows.append(line._replace(text=noted[0].rstrip()))
        elif walled or not is_prose:
            rows.append(line)
        else:
            # A paragraph is one mistake.
            if line.number - 1 not in lost:
                report_words(line, found)
            lost.add(line.number)
    return rows, lost


def _is_side_note(noted: re.Match[str], is_prose: bool) -> bool:
    """The word "boss" is no prose, as it is spelled with the letters of rooms."""
    words = noted.string[noted.end() :].strip("<-/(); ").lower()
    return bool(re.search("[-|#]", noted[0])) and (is_prose or words in KIND_WORDS)


def report_words(line: Line, found: Findings) -> None:
    word = re.search(r"[^\W\d_]{3,}", line.text)
    if word and re.search(r"[@.!?]-|-[@.!?]", line.text):
        advice = 'Draw one symbol, and name it in the legend: 1 = empty "Kitchen".'
        found.error(line.at(word.start()), "a room is one character, not a word", advice)
        return
    found.error(
        line.at(line.indent),
        "these words are not a header, a legend line or part of the drawing",
        "Start the line with # to make it a comment. "
        "A room's description goes in quotes, and an intro or an ending on one line.",
    )
