"""Reads a room's contents, such as `goblin x2, rope`, and checks them against the game's rules."""

import re
from collections.abc import Callable
from functools import partial

from roguelike.content.fighters import LARGEST_FIGHT, FighterEntry, fight_size
from roguelike.grid.layout import MOST_ITEMS, MOST_MONSTERS, Kind
from roguelike.maps.draft import RoomSpec
from roguelike.maps.problems import FilePlace, ProblemLog
from roguelike.maps.rules import MapRules, Placeable
from roguelike.maps.spelling import NOTHING, spelling
from roguelike.text.prose import listed, misspelled, quoted, some

_LONGEST_LIST = 1000
_MOST_LISTED = 25
_MOST = {"monsters": (MOST_MONSTERS, "monsters"), "relics": (3, "relics, of which one is taken")}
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
    """A kind of room that can hold the monster or item with this name, or `None` if unknown."""
    thing = _looked_up(typed, game)[0]
    return (thing.home or Kind.EMPTY) if thing else None


def read_contents(
    text: str,
    room: RoomSpec,
    game: MapRules,
    at: Callable[[int], FilePlace],
    log: ProblemLog,
    may_quote: bool = True,
) -> tuple[str, ...] | None:
    """The names in a list of contents, each repeated by its count, or `None` for a blank list.

    `at` gives the place in the file of an index in `text`. If `may_quote` is false, messages do not
    repeat unknown words, because the text comes from another file than the map.
    """
    if len(text) > _LONGEST_LIST:
        log.error(at(0), "the list is longer than any room's contents", "Shorten it.")
        return None
    if '"' in text:
        advice = "Put a room's name before the colon, and its description on the next line."
        log.error(at(text.index('"')), "words in quotes stand among the contents", advice)
        text = text.partition('"')[0]
    entries = _ENTRY.finditer(_ENTRY.sub(partial(_and_to_commas, game), text))
    held: list[Placeable] = []
    said = False
    for entry in entries:
        said, place = True, at(entry.start())
        if spelling(entry[0]).rstrip(".") in NOTHING:
            continue
        if not game.by_spelling:
            message = f"rooms in {game.title} have no contents: the seed fills them"
            log.error(place, message, "Give the room only a name.")
            return None
        if counted := _counted_thing(entry[0], game, place, log, may_quote):
            thing, count = counted
            fault = _misplaced(thing, room, game) or too_many(thing, count, held, game)
            if fault:
                log.error(place, *fault)
            else:
                held += [thing] * count
    return tuple(thing.name for thing in held) if said else None


def _and_to_commas(game: MapRules, entry: re.Match[str]) -> str:
    """Replaces "and" with commas, unless it is part of a name, as in "cat and mouse"."""
    if _looked_up(entry[0], game)[0]:
        return entry[0]
    return re.sub(r"(?i)(?<=\s)(?:and|&|\+)(?=\s)", lambda joint: "," * len(joint[0]), entry[0])


def _counted_thing(
    typed: str, game: MapRules, place: FilePlace, log: ProblemLog, may_quote: bool
) -> tuple[Placeable, int] | None:
    """What one entry names and how many, or `None` after reporting why that is unclear."""
    thing, word, count = _looked_up(typed, game)
    if thing is None:
        _report_unknown(word, game, place, log, may_quote)
    elif count is None and word not in game.by_spelling:
        example = f'"{thing.name} x2"'
        log.error(place, f"{quoted(word)} does not say how many", f"Write it like {example}.")
    elif count == 0:
        log.error(place, "a count must be 1 or more", f"Leave {thing.called} out instead.")
    else:
        return thing, count or 1
    return None


def _looked_up(typed: str, game: MapRules) -> tuple[Placeable | None, str, int | None]:
    """The thing that an entry names, the word that it uses, and its count if it has one."""
    things = game.by_spelling
    whole = spelling(typed).rstrip(".")
    # A name may begin like a count, as "one eyed cat" does, and a title may lose its article.
    for name in (whole, f"the {whole}", f"a {whole}"):
        if name in things:
            return things[name], name, None
    # A name may begin with a digit or an article, and have its count after it.
    if (last := _COUNT_LAST.fullmatch(whole.removeprefix("the "))) and last[1] in things:
        return things[last[1]], last[1], int(last[2])
    word, count = _split_count(whole)
    return things.get(word) or game.by_plural.get(word), word, count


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
    word: str, game: MapRules, place: FilePlace, log: ProblemLog, may_quote: bool
) -> None:
    things = game.by_spelling
    cause = f"{game.title} has nothing called {quoted(word)}"
    if not may_quote:
        cause = f"its contents name something that {game.title} does not have"
    longer = (name for name in things if f" {word} " in f" {name} ")
    if "needs" in word.split():
        log.error(
            place, cause, 'Put "needs" before the colon: 1 = monster needs brass key: goblin.'
        )
        return
    if sum(f" {name}" in f" {word}" for name in things) > 1:
        cause += "; is a comma missing?"
    elif meant := misspelled(word, things) or next(longer, None):
        cause += f"; did you mean {things[meant].name}?"
    names = [*things][:_MOST_LISTED]
    if len(things) > _MOST_LISTED:
        names.append("another from the rules")
    log.error(place, cause, f"Put commas between names from this list: {listed(names, 'or')}.")


def _misplaced(thing: Placeable, room: RoomSpec, game: MapRules) -> tuple[str, str] | None:
    """A message and a suggestion, if that kind of room cannot hold the thing."""
    if not room.known:
        return None
    if game.bare_start_and_exit and (room.start or room.kind == Kind.EXIT):
        where = "the start and the exit hold" if Kind.EXIT in game.kinds else "the start holds"
        return f"{where} nothing", "Put it in another room."
    if room.kind == Kind.BOSS and thing.home == Kind.MONSTER:
        return (
            f"a boss room needs a boss, and {thing.called} lives only in a monster room",
            "Make this a monster room, or name a monster whose entry says boss = {}.",
        )
    if thing.home and room.kind != thing.home:
        verb, home = "lives" if thing.monster else "lies", some(1, f"{thing.home.word} room")
        return (
            f"{thing.called} {verb} only in {home}",
            f"Take it out, or make this {home}.",
        )
    if room.kind == Kind.BOSS and not thing.monster:
        return (
            f"a boss room holds no {thing.table}: slaying the boss ends the game",
            "Put it in another room.",
        )
    return None


def too_many(
    thing: Placeable, count: int, held: list[Placeable], game: MapRules
) -> tuple[str, str] | None:
    """A message and a suggestion, if adding these to what is `held` would overfill the room."""
    if thing.single and count + held.count(thing) > 1:
        return f"a room can hold {thing.called} only once", "List it once, without a count."
    if thing.home == Kind.BOSS and held:
        return "the boss is alone in its room", "List one boss."
    alike = [other for other in held if other.table == thing.table] + [thing] * min(count, 99)
    if thing.alone and len(alike) > 1:
        return f"a room holds only one of the {thing.table}", "Spread them over more rooms."
    most, what = _MOST.get(thing.table, (MOST_ITEMS, "items"))
    if len(alike) > most:
        return f"a room holds at most {most} {what}", "Spread them over more rooms."
    size = fight_size([each.entry for each in alike if isinstance(each.entry, FighterEntry)])
    if game.fights_in_turns and size > LARGEST_FIGHT:
        return (
            "these monsters make too large a fight for its chance to be worked out at once: "
            f"the product of each kind's health + 1 is {size}, and the most is {LARGEST_FIGHT}",
            "Put fewer kinds of monster in this room, or give them less health.",
        )
    return None
