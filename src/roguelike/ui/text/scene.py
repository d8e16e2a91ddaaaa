"""The view, the dice and the options as sentences."""

from collections.abc import Container, Iterator

from roguelike.dice.rolls import Roll
from roguelike.grid.directions import WAYS
from roguelike.modes.registry import description_of
from roguelike.text.prose import counted, listed, percent, sentence
from roguelike.ui.session.help import stats_in_words
from roguelike.ui.session.mansion import signs_of, states_of
from roguelike.ui.session.wording import odds_of
from roguelike.ui.text import floor, placing
from roguelike.ui.text.chart import bearing, room_word
from roguelike.ui.text.house import marks_in_words, progress_in_words, warnings_here
from roguelike.ui.text.menu import normal
from roguelike.view import Action, Door, Figure, Seat, Table, Thing, View


def roll_in_words(roll: Roll) -> str:
    """Every face of a roll, as in "Ada, attack: 5 + 3 + 6 = 14"."""
    fell = " + ".join(map(str, roll.faces)) or "no dice"
    fell += f" = {roll.total}" if len(roll.faces) != 1 else ""
    fell += "" if (roll.low, roll.high) == (1, 6) else f" on a die of {roll.low} to {roll.high}"
    needs = f", needing {roll.needs}" if roll.needs else ""
    return f"{roll.who}, {roll.stat}: {fell}{needs}."


def option_in_words(number: int, action: Action) -> str:
    chance = "" if action.chance is None else f", {percent(action.chance)} chance"
    typed = "" if action.id in normal(action.label).replace(" the ", " ") else f" ({action.id})"
    return f"{number}. {action.label.rstrip('.')}{chance}{typed}"


def terms_of(view: View, action: Action) -> str:
    """What an action at a table may bring or cost, unless it is one that every turn has."""
    if view.table is None or (action.verb in ("roll", "end") and not view.table.card):
        return ""
    return action.about


def status_in_words(view: View) -> str:
    """The one line on the player that heads every turn."""
    if view.table:
        if view.table.seats[view.figure.slot].ghost:
            return f"{view.player}, a ghost."
        return f"{view.player}. {stats_in_words(view.figure.stats)}"
    banks = description_of(view.mode).saved_characters
    treasure = f", treasure {view.treasure}" if banks else ""
    where = f"Round {view.battle.round}. " if view.battle else ""
    return f"{where}{view.player}: {_health(view.figure)}{treasure}."


def sheet_in_words(view: View) -> Iterator[str]:
    """All that there is to know of the player, and in the mansion of everyone."""
    if view.table:
        yield from (_seat(view, seat) for seat in view.table.seats)
        return
    stats = {stat: value for stat, value in view.figure.stats.items() if stat != "health"}
    is_unnamed = view.player.casefold() == view.figure.kind
    yield f"{view.player}{'' if is_unnamed else f' the {view.figure.kind}'}. {view.figure.about}"
    yield f"{sentence(_health(view.figure))}. {stats_in_words(stats)}"
    yield from floor.outfit_in_words(view)
    relics = [relic.name for relic in view.outfit.relics] if view.outfit else []
    items = [thing for thing in view.inventory if thing.name not in relics]
    yield f"Your items: {things(items) if items else 'none'}."


def players_in_words(table: Table) -> str:
    """Who sits at the table, without their stats."""
    people = [seat.figure.name for seat in table.seats if seat.alive and not seat.bot]
    bots = [seat.figure.name for seat in table.seats if seat.alive and seat.bot]
    sides = {"You play": people, "The computer plays": bots}
    return " ".join(f"{side} {listed(names)}." for side, names in sides.items() if names)


def seat_bearing(view: View, seat: Seat) -> str:
    """Where another player is, as in "Felix (insane) is 2 north"."""
    return f"{_name(seat)} is {bearing(view.position, seat.position)}"


def doors_in_words(view: View) -> str:
    doors = listed(_door(view, door) for door in view.room.doors) if view.room.doors else "none"
    return f"Doors: {doors}."


def room_in_words(view: View, told: Container[str] = ()) -> Iterator[str]:
    """What seldom changes in a room, less what the kinds of message just `told` have said."""
    room = view.room
    if view.battle:
        yield from placing.rules_in_words(view)
        return
    if view.card:
        yield from [f"{view.card.title}. {view.card.text}"] * ("event" not in told)
        yield from floor.ways_in_words(view.card)
        return
    yield f"{sentence(room.name or room_word(room.kind))}. {doors_in_words(view)}"
    for reason in dict.fromkeys(door.why_shut for door in room.doors if door.why_shut):
        ways = listed((door.direction for door in room.doors if door.why_shut == reason), "or")
        yield f"You cannot go {ways}. {reason}"
    if room.fixtures:
        yield f"Here: {things(room.fixtures)}."
    if room.loot:
        yield f"In sight: {things(room.loot)}."
    if view.floor:
        yield from floor.signs_in_words(view, view.floor)
        yield from floor.wares_in_words(view.floor)
    if view.order and "initiative" not in told:
        yield f"Turn order: {', then '.join(view.order)}."


def stakes_in_words(view: View, told: Container[str] = ()) -> Iterator[str]:
    """What bears on the next choice."""
    if view.battle:
        yield from placing.round_in_words(view, view.battle)
        return
    if view.room.riddle and "riddle" not in told:
        yield f"The riddle: {view.room.riddle}"
    for foe in view.foes:
        threat = "" if foe.threat is None else f", {percent(foe.threat)} chance to hit you"
        yield f"{sentence(foe.name)}: {_health(foe)}{threat}."
    if (odds := odds_of(view)).chance:
        healed = f", or {odds.with_items} with the best use of healing" if odds.with_items else ""
        cost = f" Expected cost: {odds.cost} health." if odds.cost else ""
        yield f"Chance to win this fight: {odds.chance}{healed}.{cost}"
    if view.table:
        yield from _table(view, view.table)


def _table(view: View, table: Table) -> Iterator[str]:
    if card := table.card:
        asked = f"roll {card.threshold} or more on {card.stat}" if card.stat else "choose a way"
        yield f"{sentence(card.title)}: {asked}."
        return
    others = [s for s in table.seats if s.alive and s.figure.slot != view.figure.slot]
    if table.haunt:
        yield " ".join(f"{seat_bearing(view, seat)}." for seat in others)
        yield from filter(
            None, [" ".join([progress_in_words(table), *marks_in_words(view, table)]).strip()]
        )
        yield from warnings_here(view, table)
    elif table.steps is None:
        yield f"Events so far: {table.events}. The haunt begins at {table.haunt_at}."
    if table.steps is not None:
        yield f"{counted(table.steps, 'step')} left."


def _seat(view: View, seat: Seat) -> str:
    if not seat.alive:
        where = f", and a ghost {bearing(view.position, seat.position)}" * seat.ghost
        return f"{seat.figure.name} is dead{where}."
    player = ", played by the computer," if seat.bot else ""
    return (
        f"{_name(seat)}{player} is {bearing(view.position, seat.position)}. "
        f"{stats_in_words(seat.figure.stats)} Carries {things(seat.inventory)}."
    )


def _name(seat: Seat) -> str:
    states = ", ".join(word for word, _ in states_of(seat))
    return f"{seat.figure.name} ({states})" if states else seat.figure.name


def _health(figure: Figure) -> str:
    return f"health {figure.health} of {figure.full_health}"


def door_notes(view: View, door: Door) -> list[str]:
    """What a house shows of the room behind a door."""
    beyond = WAYS[door.direction].beyond(view.position)
    marks, sign = signs_of(view, door, beyond)
    kinds = (mark.kind for mark in marks)
    return [*dict.fromkeys(filter(None, ["barred" * door.barred, *kinds, sign]))]


def _door(view: View, door: Door) -> str:
    is_back = door.direction == view.room.came_from
    notes = (["the way back"] if is_back else ["visited"] * door.explored) + door_notes(view, door)
    is_crossed = view.table and WAYS[door.direction].beyond(view.position) in view.table.searched
    notes += ["no hatch"] if is_crossed else []
    notes += ["danger left there"] * door.danger
    notes += [f"takes the {door.lock}"] if door.lock else []
    return f"{door.direction} ({', '.join(notes)})" if notes else door.direction


def things(stacks: list[Thing]) -> str:
    return listed(
        thing.name
        + (f" ({thing.count} of them)" if thing.count > 1 else "")
        + (f" ({thing.note.rstrip('.')})" if thing.note else "")
        for thing in stacks
    )
