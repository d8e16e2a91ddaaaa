"""What a map's own entries must be like, for a keep that was proved to be one that can be won."""

from collections.abc import Iterator

from roguelike.components.items import is_usable
from roguelike.content.entries import Fault, Steps, components_of
from roguelike.content.fighters import monster_faults, stalemate_faults
from roguelike.content.items import ItemEntry, RiddleEntry
from roguelike.modes.keep.table import STATS, KeepMonster, keep_rules

LONGEST_QUESTION, LONGEST_ANSWER = 160, 40


def faults_of(entry: object) -> Iterator[Fault]:
    match entry:
        case KeepMonster():
            faults = list(monster_faults(entry, STATS))
            yield from faults or stalemate_faults(entry, keep_rules().heroes)
            yield from _changed_role(entry)
        case ItemEntry():
            yield from _item_faults(entry)
        case RiddleEntry():
            yield from _riddle_faults(entry)


def _changed_role(monster: KeepMonster) -> Iterator[Fault]:
    ours = next((each for each in keep_rules().monsters if each.name == monster.name), monster)
    if ours.boss and not monster.boss:
        yield Fault((), "this replaces the boss, so a boss room has none", "Add boss = {}.")
    elif monster.boss and not ours.boss:
        cause = "this replaces a monster that roams in packs, so it cannot be a boss"
        yield Fault(("boss",), cause, "Give the boss a name of its own.")


def _item_faults(item: ItemEntry) -> Iterator[Fault]:
    ours = next((each for each in keep_rules().items if each.name == item.name), None)
    if item.hotkey:
        yield Fault(("hotkey",), "the game gives a map's items their keys", "Take it out.")
    if ours and item.found_in != ours.found_in:
        advice = f'Write found_in = "{ours.found_in}".' if ours.found_in else "Take it out."
        yield Fault(("found_in",), "it must lie where the item that it replaces does", advice)
    elif not ours and item.found_in not in (None, "secret"):
        cause = f"a {item.found_in} room holds the item of that name"
        advice = f'To change it, write name = "{item.found_in}", and give it a proper_name.'
        yield Fault(("found_in",), cause, advice)
    elif ours and ours.key:
        # A key that is spent must stack, or a second one would be lost when it is picked up.
        is_lost = item.used_up and item.unique
        is_same = (item.key, item.used_up) == (ours.key, ours.used_up)
        if is_lost or not is_same or is_usable(components_of(item)):
            spent = " and used_up = {}" if ours.used_up else ""
            advice = f'Give it key = {{ opens = "{ours.key.opens}" }}{spent}, and no other rule.'
            yield Fault(("key",), "a key must work as ours does, or the proof fails", advice)
    elif item.key:
        yield Fault(("key",), "only the small key and the boss key open doors", "Take it out.")


def _riddle_faults(riddle: RiddleEntry) -> Iterator[Fault]:
    texts: dict[Steps, str] = {("question",): riddle.question, ("answer",): riddle.answer}
    texts |= {("wrong", index): answer for index, answer in enumerate(riddle.wrong)}
    for steps, text in texts.items():
        most = LONGEST_QUESTION if steps == ("question",) else LONGEST_ANSWER
        if not 1 <= len(text) <= most:
            yield Fault(steps, f"must have 1 to {most} characters, not {len(text)}")
