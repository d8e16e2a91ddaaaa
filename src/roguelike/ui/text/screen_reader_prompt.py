"""What a screen reader says at a prompt, and the fixed numbers of its options.

A prompt is a list of `Fact`s, each with a key. The narrator says only those whose key was not in
the last prompt, so the choice of key decides how often a line is repeated.

A number keeps its meaning for a whole game, so that a listener need not wait for the list.
"""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from roguelike.grid.directions import DIRECTIONS, DOWN, UP, WAYS
from roguelike.modes.registry import guide_of
from roguelike.text.prose import counted, listed, percent, sentence, the_room
from roguelike.ui.session.help import boss_odds_in_words
from roguelike.ui.session.item_slots import item_slots
from roguelike.ui.session.mansion import seeks_a_hatch
from roguelike.ui.session.repeating import opponents_rooms
from roguelike.ui.session.wording import odds_of
from roguelike.ui.text import floors, scene
from roguelike.ui.text.dice_battle import DIE_VERBS, label_of, round_in_words, rules_in_words
from roguelike.ui.text.maps import room_word
from roguelike.view import Action, Attempt, Door, Figure, Table, View

_LIKELY = 0.9
"""From this chance to win upward, a fight's expected cost is said too."""
_WAYS = {way.word: number for number, way in enumerate(DIRECTIONS, 1)}
_STAIRS = {DOWN: 15, UP: 16}
# If a game has two verbs with one number, the later one gets it. Leaving has two digits, so that
# one wrong key cannot end a game.
_VERBS = {
    "attack": 5,
    "roll": 5,
    "flee": 6,
    "end": 6,
    "search": 7,
    "stay": 7,
    "rest": 8,
    "traverse": 9,
    "leave": 10,
    "push": 7,
    "light": 8,
    "snuff": 9,
    "dig": 10,
}
_ANSWERS, _ITEMS, _FOES = 10, 20, 51
"""The number of an answer, or the slot of an item or monster, is added to these."""
_AIMED = {"scout": 30, "slam": 40}
"""A direction's number is added to these."""


class Fact(NamedTuple):
    """A line to say when its key is new."""

    text: str
    key: Hashable
    told_by: tuple[str, ...] = ()
    """The kinds of message after which it would be a repetition."""


def facts(view: View, actions: list[Action]) -> Iterator[Fact]:
    """The room, the stakes and the options, in the order in which they are said."""
    if view.outfit and floors.is_waiting(actions):
        lines = floors.waiting_in_words(view.outfit, actions, numbers=False)
        yield from (Fact(line, line) for line in lines)
        return
    turn = view.table.turns if view.table else 0
    place = view.position, turn
    # With the last step gone, what is left to do is worth hearing again.
    stretch = turn, view.table and view.table.steps == 0
    yield from _room(view, place)
    if view.table:
        yield from _mansion(view, view.table)
    else:
        yield from _hero(view, any(action.verb == "leave" for action in actions))
        yield from _floor(view, place) if view.floor else _fight(view)
        if view.card:
            yield from (Fact(line, (line, place)) for line in scene.ways_in_words(view.card))
    for door in scene.boss_doors(view):
        # Every wound changes these odds, so during a fight they are said only once.
        line = boss_odds_in_words(door)
        yield Fact(line, (door.direction if view.foes else line, place))
    if view.battle:
        # There are too many placements to read out. The player types them in short form.
        actions = [action for action in actions if action.verb not in DIE_VERBS]
    for verb, line in _option_lines(view, actions):
        # What can be done in any room is not news in each one.
        yield Fact(line, (line, stretch if verb in ("use", "rest", "end", "push") else place))
    # While monsters or an obstacle bar every door, a lock can wait.
    if not view.foes and all(action.verb != "traverse" for action in actions):
        for reason, ways in scene.shut_doors(view).items():
            line = f"{sentence(listed(ways))}: {reason}"
            yield Fact(line, (line, place))


def _room(view: View, place: Hashable) -> Iterator[Fact]:
    room = view.room
    # A player hears where they are as each turn begins, whoever else has entered a room since.
    entered = () if view.table and view.table.steps is None else ("enter",)
    if view.floor_name:
        yield Fact(f"Floor: {view.floor_name}.", ("floor", view.floor_name))
    yield Fact(f"{sentence(room.name or room_word(room.kind))}.", ("room", place), entered)
    for thing in room.fixtures:
        told_by: tuple[str, ...] = ("trap", "obstacle", "search", "exit")
        if thing.note:
            # It is spent, such as a sprung trap, so it is said only on `look`.
            told_by += ("enter",)
        yield Fact(f"Here: {scene.things_in_words([thing])}.", (thing.name, place), told_by)
    if view.card and view.card.stays:
        yield Fact(f"Here: {view.card.title}.", (view.card.title, place), ("event",))
    if room.loot:
        yield Fact(f"In sight: {scene.things_in_words(room.loot)}.", ("loot", place))
    if room.riddle:
        yield Fact(f"The riddle: {room.riddle}", (room.riddle, place), ("riddle",))


def _hero(view: View, at_exit: bool) -> Iterator[Fact]:
    health = f"Health {view.figure.health} of {view.figure.full_health}"
    if at_exit:
        yield Fact(f"{health}, treasure {view.treasure}.", "exit")
    else:
        yield Fact(f"{health}.", health, ("wound", "use", "stay"))


def _floor(view: View, place: Hashable) -> Iterator[Fact]:
    assert view.floor
    if view.battle:
        yield from (Fact(line, (line, place)) for line in rules_in_words(view))
        for line in round_in_words(view, view.battle):
            yield Fact(line, (line, view.battle.round))
    elif view.card is None or view.card.stays:
        yield Fact(f"Treasure {view.treasure}.", ("treasure", view.treasure), ("buy",))
        if torch := floors.torch_in_words(view.floor):
            yield Fact(f"{sentence(torch)}.", torch, ("torch",))
        lines = *floors.signs_in_words(view, view.floor), *floors.offers_in_words(view, view.floor)
        yield from (Fact(line, (line, place)) for line in lines)


def _fight(view: View) -> Iterator[Fact]:
    if view.order:
        yield Fact(f"Turn order: {', '.join(view.order)}.", "order", ("initiative",))
    alike: dict[str, list[Figure]] = {}
    for foe in view.foes:
        threat = "" if foe.threat is None else f", {percent(foe.threat)} to hit you"
        alike.setdefault(f"health {foe.health}{threat}", []).append(foe)
    for about, foes in alike.items():
        # A wound is told as it is dealt, so only a new threat is a reason to say this again.
        key = foes[0].kind, foes[0].threat, view.position
        yield Fact(f"{sentence(listed(foe.name for foe in foes))}: {about}.", key)
    if (odds := odds_of(view)).chance:
        line = f"{odds.chance} to win"
        line += f", or {odds.with_items} with healing" if odds.with_items else ""
        # The cost matters most when a win is nearly sure. The key leaves it out, so that a
        # change in it alone is not said.
        is_likely = (view.forecast or 0) >= _LIKELY and not odds.with_items
        cost = f", expected cost {odds.cost} health" if odds.cost and is_likely else ""
        yield Fact(f"{line}{cost}.", (line, view.position))


def _mansion(view: View, table: Table) -> Iterator[Fact]:
    for seat in table.seats:
        if seat.alive and seat.insane != table.seats[view.figure.slot].insane:
            yield Fact(f"{scene.seat_bearing(view, seat)}.", (seat.figure.name, table.turns))
    if progress := scene.progress_in_words(table):
        yield Fact(progress, progress)
    # Bearings change with every step, and are said once a turn. `where` gives them again.
    for kind, line in scene.marks_in_words(view, table).items():
        yield Fact(line, ("mark", kind, table.turns))
    yield from (Fact(line, (line, view.position)) for line in scene.warnings_here(view, table))
    if table.card:
        yield Fact(f"{sentence(table.card.title)}.", (table.card.title, table.turns), ("event",))
    elif table.steps is not None:
        line = f"{counted(table.steps, 'step')} left."
        yield Fact(line, (line, table.turns), ("steps",))


def _option_lines(view: View, actions: list[Action]) -> Iterator[tuple[str, str]]:
    """The options in few words, as pairs of a verb and its line."""
    by_number = numbered(view, actions)
    doors = {door.direction: door for door in view.room.doors}
    listed_already = set()
    avoiding = []
    aimed: dict[str, list[str]] = {}
    for number, action in by_number.items():
        if action.way and action.verb != "avoid":
            door = doors.get(action.way)
            way = _way(view, door) if door else f"{action.target}, through the wall"
            is_forced = door and door.barred and action.chance is not None
            yield "go", f"{number}. {sentence(way)}{_chance(action) if is_forced else ''}."
        elif action.verb == "avoid":
            avoiding.append((f"{number} {_way(view, doors[action.target])}", action))
        elif action.target in WAYS:
            aimed.setdefault(action.verb, []).append(f"{number} {action.target}")
        elif action.id not in listed_already:
            is_way = view.table and (view.table.card or action.verb == "choose")
            stakes = f" {action.about}" if is_way else ""
            yield action.verb, f"{number}. {_label(view, action)}.{stakes}"
        listed_already.add(action.id)
    yield from ((verb, f"{sentence(verb)}: {', '.join(ways)}.") for verb, ways in aimed.items())
    if avoiding:
        ways = "; ".join(way for way, _ in avoiding)
        yield "avoid", f"Avoid{_chance(avoiding[0][1])}: {ways}."
    for action in actions:
        # The commands status and map tell all that `show` would.
        if action.id not in listed_already and action.verb != "show":
            yield action.verb, f"{_label(view, action)}: type {action.id}."


def _label(view: View, action: Action) -> str:
    return label_of(view, action).rstrip(".") + _chance(action)


def _chance(action: Action) -> str:
    return "" if action.chance is None else f", {percent(action.chance)}"


def _way(view: View, door: Door) -> str:
    """A direction, and the most useful thing to know of the room that way."""
    beyond = door.beyond
    seats = view.table.seats if view.table else []
    notes = []
    if door.danger:
        notes.append("danger")
    elif door.direction == view.room.came_from:
        notes.append("back")
    signs = scene.door_notes(view, door)
    if beyond in opponents_rooms(view):
        there = listed(s.figure.name for s in seats if s.alive and s.position == beyond)
        notes.append(f"into a fight with {there}")
    elif door.lock:
        notes.append(f"takes the {door.lock}")
    elif seeks_a_hatch(view, beyond):
        notes.append("unsearched")
    elif not door.explored:
        notes.append("unexplored")
    elif not (notes or signs) and view.map:
        name = view.map.names.get(beyond)
        if name and name != view.room.name:
            notes.append(the_room(name))
    return ", ".join([door.name if door.is_stair else door.direction, *notes, *signs])


def numbered(view: View, actions: list[Action]) -> dict[int, Action]:
    """The actions by their numbers, in order. The best target has two, and `show` has none."""
    items = {name: _ITEMS + slot for name, slot in item_slots(view).items()}
    foes = {foe.name: _FOES + foe.slot for foe in view.foes}
    verbs = _verbs_of(view.mode).values()
    found: dict[int, Action] = {}
    for action in actions:
        verb, target = action.verb, action.target
        if action.way:
            found[(_WAYS | _STAIRS)[action.way]] = action
        elif verb in _AIMED:
            found[_AIMED[verb] + _WAYS[target]] = action
        elif verb in ("answer", "choose"):
            found[_ANSWERS + int(target)] = action
        elif verb == "use" and target in items:
            found[items[target]] = action
        elif verb == "attack" and target in foes:
            found[foes[target]] = action
        if verb in verbs:
            found.setdefault(_VERBS[verb], action)
    return dict(sorted(found.items()))


def meaning_of(mode: str, typed: str) -> Attempt | None:
    """What a typed number asks for in this game, whether or not that is possible now."""
    meanings = {number: Attempt("go", word) for word, number in (_WAYS | _STAIRS).items()}
    meanings |= {number: Attempt(verb) for number, verb in _verbs_of(mode).items()}
    for slot, item in guide_of(mode).hotkeys().items():
        meanings[_ITEMS + slot] = Attempt("use", item.name)
    return next((meant for number, meant in meanings.items() if str(number) == typed), None)


def numbers_in_words(view: View) -> str:
    """The line of help that lists a game's numbers."""
    verbs = guide_of(view.mode).verbs_in(view)
    words = [f"{number} {word}" for word, number in _WAYS.items()]
    words += [f"{number} {verb}" for verb, number in _VERBS.items() if verb in verbs]
    if "answer" in verbs:
        words.append(f"{_ANSWERS + 1} to {_ANSWERS + 4} a riddle's answers")
    if "choose" in verbs:
        words.append(f"{_ANSWERS + 1} to {_ANSWERS + 4} an event's ways")
    if "ascend" in verbs:
        words += [f"{number} a stair {word}" for word, number in _STAIRS.items()]
    if "use" in verbs:
        words.append(f"from {_ITEMS + 1} the items")
    words += [f"{n + 1} to {n + 4} {verb}" for verb, n in _AIMED.items() if verb in verbs]
    if "attack" in verbs:
        words.append(f"from {_FOES} each monster in the room")
    return f"The numbers never change: {listed(words)}."


def _verbs_of(mode: str) -> dict[int, str]:
    return {number: verb for verb, number in _VERBS.items() if verb in guide_of(mode).verbs}
