"""The view, the dice and the options as sentences."""

from collections.abc import Container, Iterator

from roguelike.dice.rolls import Roll
from roguelike.modes.registry import description_of
from roguelike.prose import counted, listed, percent, sentence
from roguelike.ui.glossary import stats_in_words
from roguelike.ui.odds import odds_of
from roguelike.ui.text import floor, placing
from roguelike.ui.text.chart import bearing, room_word
from roguelike.ui.text.menu import normal
from roguelike.view import Action, Door, Figure, Room, Seat, Table, Thing, View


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


def status_in_words(view: View) -> str:
    """The one line on the player that heads every turn."""
    if view.table:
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


def doors_in_words(room: Room) -> str:
    doors = listed(_door(door, room.came_from) for door in room.doors) if room.doors else "none"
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
    yield f"{sentence(room.name or room_word(room.kind))}. {doors_in_words(room)}"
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
    others = [s for s in table.seats if s.alive and s.figure.slot != view.figure.slot]
    if any(seat.insane for seat in table.seats):
        yield " ".join(f"{seat_bearing(view, seat)}." for seat in others)
    elif table.steps is None:
        yield f"Events so far: {table.events}. The haunt begins at {table.haunt_at}."
    if card := table.card:
        yield f"{sentence(card.title)}: roll {card.threshold} or more on {card.stat}."
    elif table.steps is not None:
        yield f"{counted(table.steps, 'step')} left."


def _seat(view: View, seat: Seat) -> str:
    if not seat.alive:
        return f"{seat.figure.name} is dead."
    player = ", played by the computer," if seat.bot else ""
    return (
        f"{_name(seat)}{player} is {bearing(view.position, seat.position)}. "
        f"{stats_in_words(seat.figure.stats)} Carries {things(seat.inventory)}."
    )


def _name(seat: Seat) -> str:
    return f"{seat.figure.name} (insane)" if seat.insane else seat.figure.name


def _health(figure: Figure) -> str:
    return f"health {figure.health} of {figure.full_health}"


def _door(door: Door, came_from: str) -> str:
    notes = ["the way back"] if door.direction == came_from else ["visited"] * door.explored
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
