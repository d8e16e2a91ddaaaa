"""The Descent between battles, in words: the floor, the torch, the dice and what a room offers."""

from collections.abc import Iterator, Sequence

from roguelike.text.prose import listed, sentence
from roguelike.ui.text.maps import bearing
from roguelike.view import Action, Floor, Loadout, View


def torch_in_words(floor: Floor) -> str:
    """A phrase for the player's line, or "" in a game with no torch."""
    if floor.torch is None:
        return ""
    grown = f", boss +{floor.boss_health_gained} health" if floor.boss_health_gained else ""
    return f"torch {floor.torch or 'out'}{grown}"


def floor_in_words(floor: Floor) -> Iterator[str]:
    """Where the hero is, and which bosses wait."""
    boss = f" Its boss is {floor.guardian.called}." if floor.lair else ""
    yield f"Floor {floor.number} of {floor.count}: {floor.name}.{boss}"
    if floor.below:
        bosses = listed((each.called for each in floor.last_bosses), "or")
        yield f"At the bottom waits {bosses}."


def loadout_in_words(loadout: Loadout) -> Iterator[str]:
    yield f"{sentence(loadout.power.name)}: {loadout.power.about}"
    yield from _dice_in_words(loadout)
    yield from (f"{sentence(relic.name)}: {relic.about}" for relic in loadout.relics)


def _dice_in_words(loadout: Loadout) -> Iterator[str]:
    """The six sides of each die, and what their marks do."""
    for die in loadout.dice:
        yield f"{sentence(die.colour or 'plain')} die: {', '.join(map(str, die.sides))}."
    marks = dict.fromkeys(side.mark for die in loadout.dice for side in die.sides if side.mark)
    yield from (f"{sentence(mark)}: {loadout.marks[mark].about}" for mark in marks)


def signs_in_words(view: View, floor: Floor) -> Iterator[str]:
    """What each door tells, and where the floor ends."""
    for door in (each for each in view.room.doors if not each.is_stair):
        words = floor.signs[door.beyond].words
        if words or not door.explored:
            yield f"{sentence(door.direction)}: {words or 'an empty room'}."
    yield from end_in_words(view, floor)


def end_in_words(view: View, floor: Floor) -> Iterator[str]:
    ends = floor.stairs or (floor.end,)
    for end in (cell for cell in ends if cell != view.position):
        yield f"{'A' if ends[1:] else 'The'} {end_word(floor)} is {bearing(view.position, end)}."


def end_word(floor: Floor) -> str:
    return "stair" if floor.below else "lair"


def offers_in_words(view: View, floor: Floor) -> Iterator[str]:
    """The wares, the forge's sides or the floors below."""
    for ware in floor.wares:
        rarity = f" ({ware.relic.rarity})" if ware.relic and ware.relic.rarity else ""
        price = f", for {ware.price}" if ware.price else ""
        yield f"{sentence(ware.name)}{rarity}{price}: {ware.about}"
    yield from (f"{new.side}: {new.mark.about}" for new in floor.new_sides)
    for way in floor.below if view.position == floor.lair else ():
        prizes = f" ({way.prizes})" if way.prizes else ""
        boss = f"Its boss is the {way.boss.name}. {way.boss.about}"
        yield f"{sentence(way.name)}{prizes}: {way.about} {boss}"


def is_waiting(actions: Sequence[Action]) -> bool:
    """Whether a relic must be dropped, or a side replaced, before anything else."""
    return any(action.verb in ("drop", "replace") for action in actions)


def waiting_in_words(loadout: Loadout, actions: Sequence[Action], numbers: bool) -> Iterator[str]:
    """Those options: a line for each relic, or for each die."""
    dice: dict[int, list[str]] = {}
    for number, action in enumerate(actions, 1):
        start = f"{number}. " if numbers else ""
        if action.die is not None and action.side is not None:
            side = loadout.dice[action.die].sides[action.side]
            count = loadout.dice[action.die].sides.count(side)
            several = f" (one of {count})" if count > 1 else ""
            dice.setdefault(action.die, []).append(f"{start}the {side}{several}")
        elif action.verb == "drop":
            yield f"{start}{action.label}: {action.about}"
    for index, sides in dice.items():
        yield f"On the {loadout.dice[index].colour} die: {'; '.join(sides)}."
    if dice:
        yield f"Type {actions[0].id}, or the like. Or take back."
