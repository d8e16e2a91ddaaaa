"""A view as sentences: the player, the room, what is at stake, and the options."""

from collections.abc import Container, Iterator

from roguelike.dice.rolls import Roll
from roguelike.modes.registry import description_of
from roguelike.text.prose import counted, listed, percent, sentence
from roguelike.ui.session.help import boss_odds_in_words, stats_in_words
from roguelike.ui.session.mansion import signs_of, states_of
from roguelike.ui.session.wording import odds_of
from roguelike.ui.text.dice_battle import round_in_words, rules_in_words
from roguelike.ui.text.floors import (
    floor_in_words,
    loadout_in_words,
    offers_in_words,
    signs_in_words,
    torch_in_words,
)
from roguelike.ui.text.maps import bearing, room_word
from roguelike.ui.text.menu import normal
from roguelike.view import Action, Card, Door, Figure, Mark, Seat, Table, Thing, View


def status_in_words(view: View) -> str:
    """The one line on the player that heads every turn."""
    if view.seat:
        if view.seat.ghost:
            return f"{view.player}, a ghost."
        return f"{view.player}. {stats_in_words(view.figure.stats)}"
    banks = description_of(view.mode).saved_characters
    treasure = f", treasure {view.wealth}" if banks else ""
    where = f"Round {view.battle.round}. " if view.battle else ""
    torch = torch_in_words(view.floor) if view.floor and not view.battle else ""
    return f"{where}{view.player}: {_health(view.figure)}{treasure}{torch and f', {torch}'}."


def sheet_in_words(view: View) -> Iterator[str]:
    """All that there is to know of the player, and in the mansion of everyone."""
    if view.table:
        yield from (_seat(view, seat) for seat in view.table.seats)
        return
    stats = {stat: value for stat, value in view.figure.stats.items() if stat != "health"}
    is_unnamed = view.player.casefold() == view.figure.kind
    yield f"{view.player}{'' if is_unnamed else f' the {view.figure.kind}'}. {view.figure.about}"
    yield f"{sentence(_health(view.figure))}. {stats_in_words(stats)}"
    if view.floor and view.outfit:
        yield from (*loadout_in_words(view.outfit), *floor_in_words(view.floor))
    relics = [relic.name for relic in view.outfit.relics] if view.outfit else []
    items = [thing for thing in view.inventory if thing.name not in relics]
    yield f"Your items: {things_in_words(items) if items else 'none'}."


def _health(figure: Figure) -> str:
    return f"health {figure.health} of {figure.full_health}"


def things_in_words(stacks: list[Thing]) -> str:
    return listed(
        thing.name
        + (f" ({thing.count} of them)" if thing.count > 1 else "")
        + (f" ({thing.note.rstrip('.')})" if thing.note else "")
        for thing in stacks
    )


def room_in_words(view: View, told: Container[str] = ()) -> Iterator[str]:
    """The room, its doors and its contents, except what the kinds of message in `told` said."""
    room = view.room
    if view.battle:
        yield from rules_in_words(view)
        return
    # In the mansion, a card is told with the stakes and the options.
    if view.card and not (view.table or view.card.stays):
        yield from _event_in_words(view.card, told)
        return
    floor = f"{view.floor_name}: " if view.floor_name else ""
    yield f"{floor}{sentence(room.name or room_word(room.kind))}. {doors_in_words(view)}"
    for reason, ways in shut_doors(view).items():
        yield f"You cannot go {listed(ways, 'or')}. {reason}"
    if room.fixtures:
        yield f"Here: {things_in_words(room.fixtures)}."
    if room.loot:
        yield f"In sight: {things_in_words(room.loot)}."
    if view.floor:
        yield from signs_in_words(view, view.floor)
        yield from offers_in_words(view, view.floor)
    if view.order and "initiative" not in told:
        yield f"Turn order: {', then '.join(view.order)}."
    if view.card and view.card.stays:
        yield from _event_in_words(view.card, told, has_stakes=not view.table)


def _event_in_words(card: Card, told: Container[str], has_stakes: bool = True) -> Iterator[str]:
    if not any(kind in told for kind in ("event", "choice")):
        yield f"{card.title}. {card.text}"
    yield from ways_in_words(card) if has_stakes else ()


def shut_doors(view: View) -> dict[str, list[str]]:
    """The directions that cannot be taken, by the reason."""
    shut: dict[str, list[str]] = {}
    for door in view.room.doors:
        if door.why_shut:
            shut.setdefault(door.why_shut, []).append(door.direction)
    return shut


def doors_in_words(view: View) -> str:
    doors = [_door(view, door) for door in view.room.doors if not door.is_stair]
    stair = "".join(f" Stair: {_door(view, door)}." for door in view.room.doors if door.is_stair)
    return f"Doors: {listed(doors) if doors else 'none'}.{stair}"


def _door(view: View, door: Door) -> str:
    notes = []
    if door.direction == view.room.came_from:
        notes.append("the way back")
    elif door.explored:
        notes.append("visited")
    notes += door_notes(view, door)
    if view.table and door.beyond in view.table.searched:
        notes.append("no hatch")
    if door.danger:
        notes.append("danger left there")
    if door.lock:
        notes.append(f"takes the {door.lock}")
    return f"{door.direction} ({', '.join(notes)})" if notes else door.direction


def door_notes(view: View, door: Door) -> list[str]:
    """What the mansion shows of the room behind a door."""
    marks, sign = signs_of(view, door, door.beyond)
    kinds = (mark.kind for mark in marks)
    return [*dict.fromkeys(filter(None, ["barred" if door.barred else "", *kinds, sign]))]


def ways_in_words(card: Card) -> Iterator[str]:
    """What each way to meet an event may bring."""
    for way in card.ways:
        failed = f"; if it fails, {way.failed.text}" if way.failed else ""
        # At an event that stays, a way with no effect is just talk.
        is_talk = not way.failed and way.passed.is_idle and card.stays
        if not (is_talk or way.passed.is_unknown):
            yield f"{way.label.rstrip('.') or 'Roll'}: {way.passed.text}{failed}."


def stakes_in_words(view: View, told: Container[str] = ()) -> Iterator[str]:
    """What bears on the next choice: the riddle, the monsters, the odds or the haunt."""
    if view.battle:
        yield from round_in_words(view, view.battle)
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
    yield from map(boss_odds_in_words, boss_doors(view))
    if view.table:
        yield from _mansion_stakes(view, view.table)


def boss_doors(view: View) -> list[Door]:
    """The doors whose odds are worth telling. In a fight, one that is shut can wait."""
    return [door for door in view.room.doors if door.bosses and not (view.foes and door.why_shut)]


def _mansion_stakes(view: View, table: Table) -> Iterator[str]:
    if card := table.card:
        asked = f"roll {card.threshold} or more on {card.stat}" if card.stat else "choose a way"
        yield f"{sentence(card.title)}: {asked}."
        return
    others = [s for s in table.seats if s.alive and s.figure.slot != view.figure.slot]
    if table.haunt:
        yield " ".join(f"{seat_bearing(view, seat)}." for seat in others)
        if goals := " ".join([progress_in_words(table), *marks_in_words(view, table).values()]):
            yield goals.strip()
        yield from warnings_here(view, table)
    elif table.steps is None:
        yield f"Events so far: {table.events}. The haunt begins at {table.haunt_at}."
    if table.steps is not None:
        yield f"{counted(table.steps, 'step')} left."


def progress_in_words(table: Table) -> str:
    """The haunt's counts, such as how many circles are lit."""
    return " ".join(f"{count.label}: {count.value} of {count.of}." for count in table.progress)


def marks_in_words(view: View, table: Table) -> dict[str, str]:
    """Where the haunt's goals lie: a line for each kind of mark, the nearest first."""

    def distance(mark: Mark) -> int:
        return abs(mark.cell[0] - view.position[0]) + abs(mark.cell[1] - view.position[1])

    places: dict[str, list[str]] = {}
    for mark in sorted(table.marks, key=distance):
        if mark.goal and mark.cell != view.position:
            places.setdefault(mark.kind, []).append(bearing(view.position, mark.cell))
    return {kind: f"{sentence(kind)}: {'; '.join(ways)}." for kind, ways in places.items()}


def warnings_here(view: View, table: Table) -> Iterator[str]:
    """The haunt's marks on the player's own room."""
    for mark in table.marks:
        if mark.cell == view.position and (mark.goal or mark.tone):
            yield f"{sentence(mark.kind)}, here. {mark.about}"


def players_in_words(table: Table) -> str:
    """Who sits at the table, without their stats."""
    people = [seat.figure.name for seat in table.seats if seat.alive and not seat.bot]
    bots = [seat.figure.name for seat in table.seats if seat.alive and seat.bot]
    sides = {"You play": people, "The computer plays": bots}
    return " ".join(f"{side} {listed(names)}." for side, names in sides.items() if names)


def seat_bearing(view: View, seat: Seat) -> str:
    """Where another player is, as in "Felix (insane) is 2 north"."""
    return f"{_name(seat)} is {bearing(view.position, seat.position)}"


def _seat(view: View, seat: Seat) -> str:
    if not seat.alive:
        where = f", and a ghost {bearing(view.position, seat.position)}" if seat.ghost else ""
        return f"{seat.figure.name} is dead{where}."
    player = ", played by the computer," if seat.bot else ""
    return (
        f"{_name(seat)}{player} is {bearing(view.position, seat.position)}. "
        f"{stats_in_words(seat.figure.stats)} Carries {things_in_words(seat.inventory)}."
    )


def _name(seat: Seat) -> str:
    states = ", ".join(word for word, _ in states_of(seat))
    return f"{seat.figure.name} ({states})" if states else seat.figure.name


def option_in_words(number: int, action: Action) -> str:
    chance = "" if action.chance is None else f", {percent(action.chance)} chance"
    typed = "" if action.id in normal(action.label).replace(" the ", " ") else f" ({action.id})"
    return f"{number}. {action.label.rstrip('.')}{chance}{typed}"


def cost_in_words(view: View, action: Action) -> str:
    """What an action may bring or cost, where its label does not say: in the mansion, or a rest."""
    if view.floor and action.verb == "rest":
        return action.about
    if view.table is None or (action.verb in ("roll", "end") and not view.table.card):
        return ""
    return action.about


def roll_in_words(roll: Roll) -> str:
    """Every face of a roll, as in "Ada, attack: 5 + 3 + 6 = 14"."""
    fell = " + ".join(map(str, roll.faces)) or "no dice"
    fell += f" = {roll.total}" if len(roll.faces) != 1 else ""
    fell += "" if (roll.low, roll.high) == (1, 6) else f" on a die of {roll.low} to {roll.high}"
    needs = f", needing {roll.needs}" if roll.needs else ""
    return f"{roll.who}, {roll.stat}: {fell}{needs}."
