"""Reads legend lines, such as `2 = empty "Pantry": rope`, and warns of symbols that are misused."""

import re
import unicodedata
from dataclasses import replace

from roguelike.content.room_looks import DECORS, meant_decor
from roguelike.grid.layout import LONGEST_STORY, Detail
from roguelike.maps.contents import home_of, read_contents
from roguelike.maps.draft import ROOM_WORDS, UNKNOWN, RoomSpec, kind_word
from roguelike.maps.needs import read_need
from roguelike.maps.problems import FilePlace, ProblemLog
from roguelike.maps.rules import MapRules
from roguelike.maps.spelling import (
    LONGEST_BARRED,
    LONGEST_ROOM_NAME,
    display_text,
    story_text,
)
from roguelike.maps.text.lines import Line, without_comment
from roguelike.maps.text.symbols import STANDARD, TAKEN, Diagram, is_symbol
from roguelike.text.prose import listed, misspelled, quoted

_EXAMPLE = '1 = monster "Guardroom": goblin x2, rope'
_ROOM_SPEC = re.compile(
    r"""\s*+ (?P<kind> (?: (?!\b(?i:needs)\b) [^:"'「『] )*+ )
        (?P<name> " (?: [^"]++ | (?<=[\s"(]) "[^"\w]*+\w[^"]*+" )* "  # It may hold quoted words.
                | '[^:]*' | [「『][^:]*[」』] )?
        \s*+ (?: (?i:needs)\b \s*+ (?P<needs> [^:：]*+ ) )?
        (?: [:：] (?P<list>.*) )?""",
    re.VERBOSE,
)
_DESCRIPTION = re.compile(r'\s*+["「『](.*)["」』](?:\s++#.*)?')
_BARRED = re.compile(r"\A\s*+barred\s*+[:：]", re.IGNORECASE)

# These include the Cyrillic and Greek letters whose capitals look like Latin ones.
_LOOK_ALIKES = ("0oоο", "1li", "5s", "8bвβ", "mмμ", "tтτ", "kкκ", "xхχ")


def read_legend(
    lines: list[Line], game: MapRules | None, log: ProblemLog
) -> tuple[dict[str, RoomSpec], dict[str, FilePlace]]:
    """The room that each symbol of the legend stands for, and the place of its line."""
    legend: dict[str, RoomSpec] = {}
    places, excused = {}, set[str]()
    for whole, description in _with_descriptions(lines, log):
        line = without_comment(whole)
        symbol = line.text.partition("=")[0].strip()
        place = line.start
        if not is_symbol(symbol):
            log.error(place, *_why_no_symbol(symbol))
            excused.update(symbol[:3])
        elif symbol in legend or symbol.swapcase() in legend:
            log.error(
                place,
                f"the symbol {quoted(symbol)} is in the legend twice",
                "Give one of them another symbol. Capital and small letters are the same.",
            )
        else:
            legend[symbol] = _read_room(symbol, line, description, game, log)
            places[symbol] = place
    # The characters of a faulty symbol get placeholders, to avoid more errors in the diagram.
    stand_ins = {
        each: UNKNOWN for each in excused if is_symbol(each) and each.lower() not in STANDARD
    }
    return stand_ins | legend, places


def _why_no_symbol(typed: str) -> tuple[str, str]:
    for characters, meaning in TAKEN.items():
        if len(typed) == 1 and typed in characters:
            advice = "Choose a letter, a digit or a sign such as $ or *."
            return f"{quoted(typed)} cannot be a legend symbol, as it is {meaning}", advice
    cause = f"a legend symbol is one visible character, not {quoted(typed)}"
    if len(typed) > 1 and unicodedata.category(typed[1])[0] in "MC":
        return cause, "This one is made of several, as some emoji are. Choose another."
    return cause, f"Write it like {_EXAMPLE}."


def is_description(line: Line) -> bool:
    return line.first_character in '"「『' and "=" not in line.text[: line.indent + 3]


def _with_descriptions(lines: list[Line], log: ProblemLog) -> list[tuple[Line, list[Line]]]:
    """Each legend line, with the quoted lines under it."""
    entries: list[tuple[Line, list[Line]]] = []
    for line in lines:
        if not is_description(line):
            entries.append((line, []))
        elif entries:
            entries[-1][1].append(line)
        else:
            log.error(
                line.start,
                "a line in quotes describes a room, but no legend line stands above this one",
                'Put it under a legend line, or begin it with "intro:" to tell it at the start.',
            )
    return entries


def _description(lines: list[Line], has_need: bool, log: ProblemLog) -> tuple[str, str]:
    """Joins the quoted lines under a legend line into its description and its `barred` text."""
    if not lines:
        return "", ""
    about, barred = [], []
    for line in lines:
        if closed := _DESCRIPTION.fullmatch(line.text):
            text = line.source[closed.start(1) : closed.end(1)]
            if has_need and _BARRED.match(text):
                barred.append(_BARRED.sub("", text))
                continue
            if _BARRED.match(text):
                cause = 'the room needs no item, so "barred:" is told as part of its description'
                log.warn(line.start, cause, 'Add "needs" and an item to the legend line.')
            about.append(text)
        else:
            cause = "the room's description has no closing quote"
            advice = "End it with a quote. A longer one goes on in quotes on the next line."
            log.error(line.at(len(line.text)), cause, advice)
    first, last = lines[0].start, lines[-1].start
    return (
        story_text(" ".join(about), "the room's description", LONGEST_STORY, first, log.error),
        story_text(" ".join(barred), 'the "barred:" line', LONGEST_BARRED, last, log.error),
    )


def _read_room(
    symbol: str, line: Line, description: list[Line], game: MapRules | None, log: ProblemLog
) -> RoomSpec:
    parts = _ROOM_SPEC.match(line.text, line.text.index("=") + 1)
    assert parts, "every part of the pattern is optional"
    kind, decor = _without_decor(parts["kind"])
    room = _kind(symbol, kind, game, line.at(parts.start(1)), log)
    if room.known and parts.end() < len(line.text):
        unclosed = line.text[parts.end()] in "\"'「『"
        log.error(
            line.at(parts.end()),
            "the room's name has no closing quote" if unclosed else "a colon is missing here",
            f"Write it like {_EXAMPLE}.",
        )
    start, end = parts.span("name")
    typed = line.source[start:end][1:-1]
    name = display_text(typed, "the room's name", LONGEST_ROOM_NAME, line.at(start + 1), log.error)
    contents = None
    if parts["list"] and game:
        offset = parts.start("list")
        contents = read_contents(parts["list"], room, game, lambda at: line.at(offset + at), log)
    has_need = parts["needs"] is not None
    place = line.at(parts.start("needs")) if has_need else None
    needs = read_need(parts["needs"], room, game, place, log) if place and game else ""
    about, barred = _description(description, has_need, log)
    detail = Detail(name, contents, about, decor, needs, barred)
    return replace(room, detail=None if detail == Detail() else detail, needs_place=place)


def _without_decor(typed: str) -> tuple[str, str]:
    """Splits "monster library" into the kind and the decor. A decor alone is an empty room."""
    word = kind_word(typed)
    kind, _, last = word.rpartition(" ")
    if last in DECORS and word not in ROOM_WORDS and kind_word(kind or "empty") in ROOM_WORDS:
        return kind or "empty", last
    return typed, ""


def _kind(
    symbol: str, typed: str, game: MapRules | None, place: FilePlace, log: ProblemLog
) -> RoomSpec:
    word = kind_word(typed)
    room = ROOM_WORDS.get(word)
    if room is None:
        cause = f"unknown kind of room {quoted(typed.strip())}" if word else "the kind is missing"
        log.error(place, cause, _advice_on_kind(symbol, word, game))
        return UNKNOWN
    if symbol.isalnum() or symbol not in STANDARD:
        return room
    # A built-in sign may get a name and contents, but keeps its meaning: @ is always the start.
    fixed = STANDARD[symbol]
    if fixed.stair and room.stair in ("", fixed.stair):
        return replace(room, stair=fixed.stair)
    if room.kind != fixed.kind or (room.start and not fixed.start) or room.stair:
        log.error(
            place,
            f"{quoted(symbol)} cannot stand for another kind of room",
            "Use a letter or a digit for this room.",
        )
    return fixed


def _advice_on_kind(symbol: str, word: str, game: MapRules | None) -> str:
    if game and (home := home_of(word.partition(",")[0], game)):
        return f"The kind comes before the contents: {symbol} = {home.word}: {word}."
    first, _, rest = word.partition(" ")
    if first in DECORS and rest in ROOM_WORDS:
        return f"The decor follows the kind: {symbol} = {rest} {first}."
    if kind := max((each for each in ROOM_WORDS if word.startswith(f"{each} ")), default=""):
        rest = word.removeprefix(f"{kind} ")
        if decor := meant_decor(rest):
            return f'Did you mean "{kind} {decor}"? A name goes in quotes.'
        advice = f"Put a name in quotes, and a colon before the contents: {_EXAMPLE}."
        is_other = " " in rest or (game and home_of(rest, game))
        return advice if is_other else f"{advice} The decors are {listed(DECORS)}."
    meant = misspelled(word, ROOM_WORDS) or meant_decor(word)
    return f'Did you mean "{meant}"?' if meant else f"The kinds are {listed(ROOM_WORDS)}."


# Comparing the legend with the diagram


def warn_of_undrawn(
    diagram: Diagram, legend: dict[str, RoomSpec], places: dict[str, FilePlace], log: ProblemLog
) -> None:
    """Warns of legend symbols that the diagram lacks, and names look-alikes that it has."""
    drawn = {symbol.lower(): symbol for symbol in diagram.first}
    spare = drawn.keys() - {symbol.lower() for symbol in legend}
    for symbol, meaning in legend.items():
        if not meaning.known or symbol in diagram.first or symbol.swapcase() in diagram.first:
            continue
        alike = next((group for group in _LOOK_ALIKES if symbol.lower() in group), "")
        twin = next((drawn[each] for each in alike if each in spare), None)
        log.warn(
            places[symbol],
            f"{_called(symbol)} is never drawn" + (f", though {_called(twin)} is" if twin else ""),
            "Write both alike." if twin else "Draw it in the map, or take this line out.",
        )


def _called(symbol: str) -> str:
    if not symbol.isalpha():
        return f"the {'digit' if symbol.isdigit() else 'symbol'} {symbol}"
    script = unicodedata.name(symbol, "").partition(" ")[0].title()
    noun = f"{script} letter" if script in ("Greek", "Cyrillic") else "letter"
    return f"the {noun} {symbol}"


def warn_of_shadows(diagram: Diagram, legend: dict[str, RoomSpec], log: ProblemLog) -> None:
    """Warns where the legend hides a built-in symbol: "b = trap" makes B a trap too."""
    shadowed = {
        symbol.swapcase(): built_in
        for symbol, meaning in legend.items()
        if (built_in := STANDARD.get(symbol.lower())) and symbol.isalpha()
        if meaning.known and meaning.kind != built_in.kind
    }
    for symbol, built_in in shadowed.items():
        own, cell = symbol.swapcase(), diagram.first.get(symbol)
        if cell and own in diagram.first and diagram.rooms[cell] == legend[own]:
            log.warn(
                diagram.place(cell),
                f'"{symbol}" is no {built_in.kind.word} room here: it is the legend\'s "{own}"',
                f'Case does not count. Draw both alike, or give "{own}" another letter or a digit.',
                cell,
            )
