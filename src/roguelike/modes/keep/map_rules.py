"""Dungeon Keep's rules for maps.

The keys in a map must be enough to reach its boss, which `maps.proof` checks. That proof assumes
that keys work as the game's own do, and that the dice can get a hero past everything else. So this
file also checks a map's own entries against both assumptions.
"""

from collections.abc import Container, Iterable, Iterator
from pathlib import Path

from roguelike.components.items import is_usable
from roguelike.content.entries import Fault, Steps, components_of
from roguelike.content.fighters import (
    HERO_KEYS,
    NEGLIGIBLE_CHANCE,
    monster_faults,
    stalemate_faults,
)
from roguelike.content.items import ItemEntry, ObstacleEntry, RiddleEntry, TrapEntry
from roguelike.dice.odds import chance_to_beat
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind, Layout
from roguelike.maps.draft import KIND_WORDS, Draft
from roguelike.maps.problems import ProblemLog
from roguelike.maps.proof import prove
from roguelike.maps.route import route_to_win
from roguelike.maps.rules import MapRules, Placeable
from roguelike.modes.keep.description import DESCRIPTION
from roguelike.modes.keep.table import (
    EVENT_EFFECTS,
    STATS,
    KeepAdditions,
    KeepMonster,
    KeepRules,
    keep_rules,
    keep_rules_with,
)
from roguelike.shipped import shipped

_LONGEST_QUESTION, _LONGEST_ANSWER = 160, 40


class KeepMapRules(MapRules):
    kinds = tuple(kind for kind in Kind if kind not in (Kind.ROCK, Kind.EXIT))
    needed = (Kind.BOSS, Kind.BOSS_KEY)
    is_default = True
    random_map = "A new random keep"
    additions = KeepAdditions
    stats = STATS
    effects = EVENT_EFFECTS
    searched = (Kind.EMPTY,)
    refused_keys = (*HERO_KEYS, "hotkey", "key")

    def placeables(self) -> Iterable[Placeable]:
        rules = keep_rules_with(self.tables)
        for monster in rules.monsters:
            lair = Kind.BOSS if monster.boss else Kind.MONSTER
            yield Placeable(monster, "monsters", lair, single=bool(monster.boss))
        for item in rules.items:
            home = KIND_WORDS[item.found_in].kind if item.found_in else None
            legendary = home is Kind.SECRET and bool(item.unique)
            single = bool(home or item.unique)
            yield Placeable(item, "items", home, single, item.proper_name, once_a_map=legendary)
        for trap in rules.traps:
            yield Placeable(trap, "traps", Kind.TRAP, alone=True)
        for obstacle in rules.obstacles:
            yield Placeable(obstacle, "obstacles", Kind.OBSTACLE, alone=True)
        for event in rules.events:
            yield Placeable(event, "events", alone=True)
        for riddle in (each for each in rules.riddles if each.name):
            yield Placeable(riddle, "riddles", Kind.SECRET, alone=True)

    def faults_of(self, entry: object) -> Iterator[Fault]:
        match entry:
            case KeepMonster():
                faults = list(monster_faults(entry, STATS))
                yield from faults or stalemate_faults(entry, keep_rules().heroes)
                yield from _changed_role(entry)
            case ItemEntry():
                yield from _item_faults(entry)
            case RiddleEntry():
                yield from _riddle_faults(entry)

    def dealt_by_seed(self, layout: Layout) -> Container[str]:
        kinds, things = layout.room_counts(), self.by_spelling.values()
        ours = {each.name for each in MAP_RULES.by_spelling.values()}
        return ours | {e.name for e in things if e.home in kinds and e.home is not Kind.MONSTER}

    def check_reach(self, draft: Draft, log: ProblemLog) -> set[Cell] | None:
        _warn_of_hopeless_entries(draft, log)
        return prove(draft, self, draft.layout.start, log) if draft.layout.start else None

    def winning_route(self, layout: Layout) -> list[Cell]:
        return route_to_win(layout, self)

    def default_map(self) -> Path:
        return shipped("data", "maps", keep_rules().default_map)

    def generate(self, rooms: int, seed: int) -> str:
        # Imported here to keep the generator out of the game's start.
        from roguelike.maps.generator import generate_text

        return generate_text(keep_rules().kind_stock, rooms, seed)


MAP_RULES = KeepMapRules(DESCRIPTION.name, DESCRIPTION.title)


# Checks of a map's own entries


def _changed_role(monster: KeepMonster) -> Iterator[Fault]:
    """A monster that replaces one of the game's must be a boss exactly if that one is."""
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
        most = _LONGEST_QUESTION if steps == ("question",) else _LONGEST_ANSWER
        if not 1 <= len(text) <= most:
            yield Fault(steps, f"must have 1 to {most} characters, not {len(text)}")


def _warn_of_hopeless_entries(draft: Draft, log: ProblemLog) -> None:
    """Warns of a map's own monsters, traps and obstacles that stop every hero."""
    layout, rules = draft.layout, keep_rules_with(draft.layout.tables)
    entries = {each.name: each for each in (*rules.monsters, *rules.traps, *rules.obstacles)}
    for key, table in layout.tables.items():
        for index, name in enumerate(entry["name"] for entry in table):
            if task := _hopeless_task(entries.get(name), rules, layout.placed):
                log.warn(
                    draft.table_place((key, index)),
                    f'{key} "{name}": no hero would {task} once in 100 tries',
                    "Give it fewer dice, or put an item that helps in a room.",
                )


def _hopeless_task(entry: object, rules: KeepRules, placed: frozenset[str]) -> str:
    """What no hero is likely to manage, such as "hit it". It is "" if an item may help."""
    items = [item for item in rules.items if item.name in placed]
    best = {stat: max(hero.stats[stat] for hero in rules.heroes) for stat in rules.heroes[0].stats}
    match entry:
        case KeepMonster():
            task, stat, dice = "hit it", "attack", entry.stats["defence"]
        case TrapEntry() if entry.trap.damage >= best["health"]:
            task, stat, dice = "survive it", "agility", entry.trap.dice
        case ObstacleEntry() if not any(item.bypass for item in items):
            task, stat, dice = "pass it", entry.obstacle.stat, entry.obstacle.dice
        case _:
            return ""
    is_helped = any(item.boost and item.boost.stat == stat for item in items)
    return "" if is_helped or chance_to_beat(best[stat], dice) >= NEGLIGIBLE_CHANCE else task
