"""All that bears on the next choice, as facts that can each be said once."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from roguelike.text.prose import counted, listed, percent, sentence
from roguelike.ui.session.wording import odds_of
from roguelike.ui.text import floor, house, placing, scene
from roguelike.ui.text.chart import room_word
from roguelike.ui.text.reader.options import option_lines, shut_doors
from roguelike.view import Action, Figure, Table, View

_LIKELY = 0.9


class Fact(NamedTuple):
    """A line to say when its key is new."""

    text: str
    key: Hashable
    told_by: tuple[str, ...] = ()
    """The kinds of message after which it would be a repetition."""


def facts(view: View, actions: list[Action]) -> Iterator[Fact]:
    """The room, the stakes and the options, in the order in which they are said."""
    turn = view.table.turns if view.table else 0
    place = view.position, turn
    # With the last step gone, what is left to do is worth hearing again.
    stretch = turn, view.table and view.table.steps == 0
    yield from _room(view, place)
    if view.table:
        yield from _table(view, view.table)
    else:
        yield from _hero(view, any(action.verb == "leave" for action in actions))
        yield from _floor(view, place) if view.floor else _fight(view)
    if view.battle:
        # They are too many to hear, and are typed from the dice and the blows instead.
        actions = [action for action in actions if action.verb not in placing.VERBS]
    for verb, line in option_lines(view, actions):
        # What can be done in any room is not news in each one.
        yield Fact(line, (line, stretch if verb in ("use", "rest", "end", "push") else place))
    # While monsters or an obstacle bar every door, a lock can wait.
    if not view.foes and all(action.verb != "traverse" for action in actions):
        yield from (Fact(line, (line, place)) for line in shut_doors(view))


def _room(view: View, place: Hashable) -> Iterator[Fact]:
    room = view.room
    # A player hears where they are as each turn begins, whoever else has entered a room since.
    entered = () if view.table and view.table.steps is None else ("enter",)
    yield Fact(f"{sentence(room.name or room_word(room.kind))}.", ("room", place), entered)
    for thing in room.fixtures:
        # One with a note is spent, such as a sprung trap, and is left for those who look.
        told_by = ("trap", "obstacle", "search", "exit", *["enter"] * bool(thing.note))
        yield Fact(f"Here: {scene.things([thing])}.", (thing.name, place), told_by)
    if room.loot:
        yield Fact(f"In sight: {scene.things(room.loot)}.", ("loot", place))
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
        yield from (Fact(line, (line, place)) for line in placing.rules_in_words(view))
        for line in placing.round_in_words(view, view.battle):
            yield Fact(line, (line, view.battle.round))
    elif view.card:
        yield from (Fact(line, line) for line in floor.ways_in_words(view.card))
    else:
        yield Fact(f"Treasure {view.treasure}.", ("treasure", view.treasure), ("buy",))
        lines = *floor.signs_in_words(view, view.floor), *floor.wares_in_words(view.floor)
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
        # The cost tells most where the chance tells least, and is not news in every round.
        is_likely = (view.forecast or 0) >= _LIKELY and not odds.with_items
        cost = f", expected cost {odds.cost} health" if odds.cost and is_likely else ""
        yield Fact(f"{line}{cost}.", (line, view.position))


def _table(view: View, table: Table) -> Iterator[Fact]:
    for seat in table.seats:
        if seat.alive and seat.insane != table.seats[view.figure.slot].insane:
            yield Fact(f"{scene.seat_bearing(view, seat)}.", (seat.figure.name, table.turns))
    if progress := house.progress_in_words(table):
        yield Fact(progress, progress)
    # Bearings change with every step, and are said once a turn. `where` gives them again.
    for line in house.marks_in_words(view, table):
        yield Fact(line, (line.partition(":")[0], table.turns))
    yield from (Fact(line, (line, view.position)) for line in house.warnings_here(view, table))
    if table.card:
        yield Fact(f"{sentence(table.card.title)}.", (table.card, table.turns), ("event",))
    elif table.steps is not None:
        line = f"{counted(table.steps, 'step')} left."
        yield Fact(line, (line, table.turns), ("steps",))
