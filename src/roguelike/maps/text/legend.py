"""Reads legend lines, such as `2 = empty "Pantry": rope, health drink`."""

import re

from roguelike.grid.layout import Detail
from roguelike.maps.contents import home_of, read_contents
from roguelike.maps.draft import KIND_WORDS, UNKNOWN, Meaning, kind_word
from roguelike.maps.problems import Findings, Place
from roguelike.maps.rules import MapRules
from roguelike.maps.shown_text import LONGEST_ROOM_NAME, LONGEST_ROOM_STORY, shown_text, told_text
from roguelike.maps.text.lines import Line, without_comment
from roguelike.maps.text.symbols import STANDARD
from roguelike.text.prose import listed, misspelled, quoted

_EXAMPLE = '1 = monster "Guardroom": goblin x2, rope'
_MEANING = re.compile(
    r"""\s*+(?P<kind>[^:"']*+)(?:"(?P<name>[^"]*+)"|'(?P<single>[^:]*)')?\s*+(?::(?P<list>.*))?"""
)
_DESCRIPTION = re.compile(r'\s*+"(.*)"(?:\s++#.*)?')


def read_legend(
    lines: list[Line], game: MapRules | None, found: Findings
) -> tuple[dict[str, Meaning], dict[str, Place]]:
    """What each symbol of the legend stands for, and where it says so."""
    legend: dict[str, Meaning] = {}
    places, excused = {}, set[str]()
    for whole, description in _with_descriptions(lines, found):
        line = without_comment(whole)
        symbol = line.text.partition("=")[0].strip()
        place = line.at(line.indent)
        if len(symbol) != 1 or not (symbol.isalnum() or symbol in STANDARD):
            found.error(
                place,
                f"a legend symbol is one letter or digit, not {quoted(symbol)}",
                f"Write it like {_EXAMPLE}.",
            )
            excused.update(symbol[:3])
        elif symbol in legend or symbol.swapcase() in legend:
            found.error(
                place,
                f"the symbol {quoted(symbol)} is in the legend twice",
                "Give one of them another letter or digit. Capital and small letters are the same.",
            )
        else:
            legend[symbol] = _meaning(symbol, line, _about(description, found), game, found)
            places[symbol] = place
    # Whichever character of a faulty symbol was meant, it needs no second error where it is drawn.
    stand_ins = {
        each: UNKNOWN for each in excused if each.isalnum() and each.lower() not in STANDARD
    }
    return stand_ins | legend, places


def is_description(line: Line) -> bool:
    return line.text[line.indent] == '"' and "=" not in line.text[: line.indent + 3]


def _with_descriptions(lines: list[Line], found: Findings) -> list[tuple[Line, list[Line]]]:
    """Each legend line, with the quoted lines under it."""
    entries: list[tuple[Line, list[Line]]] = []
    for line in lines:
        if not is_description(line):
            entries.append((line, []))
        elif entries:
            entries[-1][1].append(line)
        else:
            found.error(
                line.at(line.indent),
                "a line in quotes describes a room, but no legend line stands above this one",
                'Put it under a legend line, or begin it with "intro:" to tell it at the start.',
            )
    return entries


def _about(lines: list[Line], found: Findings) -> str:
    parts = []
    for line in lines:
        if closed := _DESCRIPTION.fullmatch(line.text):
            parts.append(line.source[closed.start(1) : closed.end(1)])
        else:
            cause = "the room's description has no closing quote"
            advice = "End it with a quote. A longer one goes on in quotes on the next line."
            found.error(line.at(len(line.text)), cause, advice)
    if not parts:
        return ""
    place = lines[0].at(lines[0].indent)
    return told_text(" ".join(parts), "the room's description", LONGEST_ROOM_STORY, place, found)


def _meaning(
    symbol: str, line: Line, about: str, game: MapRules | None, found: Findings
) -> Meaning:
    parts = _MEANING.match(line.text, line.text.index("=") + 1)
    assert parts, "every part of the pattern is optional"
    word = kind_word(parts["kind"])
    decor = word if game and word in game.decors else ""
    room = _kind(
        symbol, "empty" if decor else parts["kind"], game, line.at(parts.start("kind")), found
    )
    if room.known and parts.end() < len(line.text):
        unclosed = line.text[parts.end()] in "\"'"
        found.error(
            line.at(parts.end()),
            "the room's name has no closing quote" if unclosed else "a colon is missing here",
            f"Write it like {_EXAMPLE}.",
        )
    group = "single" if parts["single"] else "name"
    name = shown_text(
        parts[group] or "", "the room's name", LONGEST_ROOM_NAME, line.at(parts.start(group)), found
    )
    contents = None
    if parts["list"] and game:
        offset = parts.start("list")
        contents = read_contents(parts["list"], room, game, lambda at: line.at(offset + at), found)
    detail = (
        Detail(name, contents, about, decor)
        if name or about or decor or contents is not None
        else None
    )
    return Meaning(room.kind, room.start, detail, room.known)


def _kind(symbol: str, typed: str, game: MapRules | None, place: Place, found: Findings) -> Meaning:
    word = kind_word(typed)
    room = KIND_WORDS.get(word)
    if room is None:
        cause = f"unknown kind of room {quoted(typed.strip())}" if word else "the kind is missing"
        found.error(place, cause, _advice_on_kind(symbol, word, game))
        return UNKNOWN
    if symbol.isalnum():
        return room
    # Punctuation may be given a name and contents, but keeps its meaning: @ is always the start.
    fixed = STANDARD[symbol]
    if room.kind != fixed.kind or room.start > fixed.start:
        found.error(
            place,
            f"{quoted(symbol)} cannot stand for another kind of room",
            "Use a letter or a digit for this room.",
        )
    return fixed


def _advice_on_kind(symbol: str, word: str, game: MapRules | None) -> str:
    if game and (home := home_of(word.partition(",")[0], game)):
        return f"The kind comes before the contents: {symbol} = {home.word}: {word}."
    if any(word.startswith(f"{kind} ") for kind in KIND_WORDS):
        return f"Put a name in quotes, and a colon before the contents: {_EXAMPLE}."
    kinds = [*KIND_WORDS, *(game.decors if game else ())]
    meant = misspelled(word, kinds)
    return f'Did you mean "{meant}"?' if meant else f"The kinds are {listed(kinds)}."
