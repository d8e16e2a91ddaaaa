"""Reads what a room holds, as in `goblin x2, rope`, and holds it to the game's rules."""

import re
from collections.abc import Callable

from roguelike.grid.layout import MOST_MONSTERS, Kind
from roguelike.maps.draft import Meaning
from roguelike.maps.problems import Findings, Place
from roguelike.maps.rules import Holdable, MapRules
from roguelike.maps.spelling import spelling
from roguelike.prose import listed, nearest, plural, quoted

MOST_ITEMS = 9

_LONGEST_LIST = 1000
_ENTRY = re.compile(r"[^,;\s][^,;\n]*")
_COUNT_FIRST = re.compile(r"([0-9]+) ?(?:[x×*] |[×*])? ?(.+)")
_COUNT_LAST = re.compile(r"(.+?) ?[x×*]? ?\(?[x×]?([0-9]+)[x×]?\)?")
_NUMBERS = {
    "a": 1,
    "an": 1,
    "the": 1,
    "one": 1,
    "two": 2,
    "three": 3,
    "four": 4,
    "five": 5,
    "six": 6,
}


def home_of(typed: str, game: MapRules) -> Kind | None:
    """A kind of room that can hold what this text names, if it names a monster or an item."""
    thing = _looked_up(typed, game)[0]
    return (thing.home or Kind.EMPTY) if thing else None


def read_contents(
    text: str,
    room: Meaning,
    game: MapRules,
    at: Callable[[int], Place],
    found: Findings,
    may_quote: bool = True,
) -> tuple[str, ...] | None:
    """The names in a list, repeated for several. `at` gives the place of an index in `text`.

    Without `may_quote`, no message repeats a word of the text that is not in the rules.
    """
    if len(text) > _LONGEST_LIST:
        found.error(at(0), "the list is longer than any room's contents", "Shorten it.")
        return None
    entries = _ENTRY.finditer(re.sub(r"(?i)(?<=\s)(?:and|&|\+)(?=\s)", _commas, text))
    held: list[Holdable] = []
    said = False
    for entry in entries:
        said, place = True, at(entry.start())
        if spelling(entry[0]).rstrip(".") in ("nothing", "none"):
            continue
        if not game.by_spelling:
            message = f"rooms in {game.title} have no contents: {game.why_no_contents}"
            found.error(place, message, "Give the room only a name.")
            return None
        if counted := _counted_thing(entry[0], game, place, found, may_quote):
            thing, count = counted
            fault = _misplaced(thing, room, game) or _too_many(thing, count, held)
            if fault:
                found.error(place, *fault)
            else:
                held += [thing] * count
    return tuple(thing.name for thing in held) if said else None


def _commas(joint: re.Match[str]) -> str:
    return "," * len(joint[0])


def _counted_thing(
    typed: str, game: MapRules, place: Place, found: Findings, may_quote: bool
) -> tuple[Holdable, int] | None:
    thing, word, count = _looked_up(typed, game)
    if thing is None:
        _report_unknown(word, game, place, found, may_quote)
    elif count is None and word not in game.by_spelling:
        example = f'"{thing.name} x2"'
        found.error(place, f"{quoted(word)} does not say how many", f"Write it like {example}.")
    elif count == 0:
        found.error(place, "a count must be 1 or more", f"Leave {thing.called} out instead.")
    else:
        return thing, count or 1
    return None


def _looked_up(typed: str, game: MapRules) -> tuple[Holdable | None, str, int | None]:
    """The thing that an entry names, the word that it uses, and its count if it has one."""
    things = game.by_spelling
    word, count = _split_count(spelling(typed).rstrip("."))
    plurals = {form: name for name in things for form in (f"{name}s", plural(name))}
    return things.get(word) or things.get(plurals.get(word, "")), word, count


def _split_count(entry: str) -> tuple[str, int | None]:
    first, _, rest = entry.partition(" ")
    if rest and first in _NUMBERS:
        return rest, _NUMBERS[first]
    if match := _COUNT_FIRST.fullmatch(entry):
        return match[2], int(match[1])
    if match := _COUNT_LAST.fullmatch(entry):
        return match[1], int(match[2])
    return entry, None


def _report_unknown(
    word: str, game: MapRules, place: Place, found: Findings, may_quote: bool
) -> None:
    things = game.by_spelling
    if word.startswith('"'):
        advice = 'Put it before the colon, as in 1 = empty "Pantry": nothing.'
        found.error(place, "a name in quotes stands among the contents", advice)
        return
    cause = f"{game.title} has nothing called {quoted(word)}"
    if not may_quote:
        cause = f"its contents name something that {game.title} does not have"
    longer = (name for name in things if f" {word} " in f" {name} ")
    if sum(f" {name}" in f" {word}" for name in things) > 1:
        cause += "; is a comma missing?"
    elif meant := nearest(word, things) or next(longer, None):
        cause += f"; did you mean {things[meant].name}?"
    found.error(place, cause, f"Put commas between names from this list: {listed(things, 'or')}.")


def _misplaced(thing: Holdable, room: Meaning, game: MapRules) -> tuple[str, str] | None:
    """The cause and the cure, if that kind of room cannot hold the thing."""
    if not room.known:
        return None
    if game.bare_start_and_exit and (room.start or room.kind == Kind.EXIT):
        return "the start and the exit hold nothing", "Put it in another room."
    if thing.home and room.kind != thing.home:
        verb = "lives" if thing.monster else "lies"
        return (
            f"{thing.called} {verb} only in a {thing.home.word} room",
            f"Take it out, or make this a {thing.home.word} room.",
        )
    if room.kind == Kind.BOSS and not thing.monster:
        return (
            "a boss room holds no items: slaying the boss ends the game",
            "Put it in another room.",
        )
    return None


def _too_many(thing: Holdable, count: int, held: list[Holdable]) -> tuple[str, str] | None:
    if thing.single and count + held.count(thing) > 1:
        return f"a room can hold {thing.called} only once", "List it once, without a count."
    if thing.home == Kind.BOSS and held:
        return "the boss is alone in its room", "List one boss."
    most, what = (MOST_MONSTERS, "monsters") if thing.monster else (MOST_ITEMS, "items")
    if count + sum(other.monster == thing.monster for other in held) > most:
        return f"a room holds at most {most} {what}", "Spread them over more rooms."
    return None
