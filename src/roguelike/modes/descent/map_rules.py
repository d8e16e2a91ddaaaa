"""What a map of The Descent must be, and what its own entries may be.

The engine keeps every round and every battle finite whatever the entries are. The checks here
refuse what would do nothing, or would keep the boss room from ending the game.
"""

from collections.abc import Container, Iterable, Iterator
from typing import Any, get_args

from msgspec import structs

from roguelike.components.battle import Ability
from roguelike.components.dice_battle import FACES, LONGEST_ROW, Colour
from roguelike.components.relics import FaceRule, OddDie, Passive, RelicPart, When
from roguelike.components.tags import TAGS
from roguelike.components.traits import Strike, Trait
from roguelike.content.dice_battle import DiceMonsterEntry, LootEntry, MarkEntry, RelicEntry
from roguelike.content.entries import Entry, Fault, Steps, components_of
from roguelike.content.fighters import stat_faults
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind, Layout, Tables, floor_of
from roguelike.maps.draft import Draft
from roguelike.maps.needs import named_in, tables_within
from roguelike.maps.problems import ProblemLog
from roguelike.maps.proof import prove
from roguelike.maps.route import route_to_win
from roguelike.maps.rules import MapRules, Placeable
from roguelike.maps.spelling import spelling
from roguelike.modes.descent.description import DESCRIPTION
from roguelike.modes.descent.own_map import bosses_for, lair_of, models_for
from roguelike.modes.descent.table import (
    EVENT_EFFECTS,
    HERO_STATS,
    MONSTER_STATS,
    DescentAdditions,
    descent_rules,
    descent_rules_with,
)
from roguelike.text.prose import listed, misspelled, quoted

_KEY_ROOMS = {"small key": Kind.SMALL_KEY, "boss key": Kind.BOSS_KEY}


def _key_of(kind: type) -> str:
    return TAGS[kind].replace(" ", "_")


class DescentMapRules(MapRules):
    kinds = (Kind.EMPTY, Kind.MONSTER, Kind.TRAP, Kind.BOSS, Kind.LOCKED, *_KEY_ROOMS.values())
    needed = (Kind.BOSS,)
    usual_map = "A new descent"
    additions = DescentAdditions
    stairs_lead_back = False
    fights_in_turns = False
    stats = HERO_STATS
    effects = EVENT_EFFECTS
    refused_keys = (
        *(_key_of(kind) for kind in TAGS if issubclass(kind, Ability)),
        *("weapon", "boost", "bypass", "chart", "key", "needs_stat", "needs_talent"),
        *("found_in", "hotkey", "opens_at"),
    )

    def placeables(self) -> Iterable[Placeable]:
        rules = descent_rules_with(self.tables)
        for fixture in (each for each in rules.fixtures if not each.stair):
            yield Placeable(fixture, "fixtures", single=True)
        for item in rules.loot:
            home = _KEY_ROOMS.get(item.name)
            single = bool(home or item.reliquary or item.unique)
            yield Placeable(item, "items", home, single, item.proper_name)
        for monster in rules.monsters:
            yield Placeable(monster, "monsters", proper_name=monster.proper_name)
        for relic in rules.relics:
            yield Placeable(relic, "relics", single=True, once_a_map=True)
        for event in rules.events:
            yield Placeable(event, "events", alone=True)

    def carried(self) -> Iterable[str]:
        """Treasure, oil and reliquaries are gone as soon as they are picked up."""
        items = descent_rules_with(self.tables).loot
        return (each.name for each in items if not (each.treasure or each.oil or each.reliquary))

    def faults_of(self, entry: object) -> Iterator[Fault]:
        assert isinstance(entry, Entry)
        for key in self.refused_keys:
            if getattr(entry, key, None):
                yield Fault((key,), f"this does nothing in a map of {self.title}", "Take it out.")
        if entry.name == "stair":
            yield Fault(("name",), "the game uses this word for its stairs", "Choose another name.")
        match entry:
            case DiceMonsterEntry():
                yield from _monster_faults(entry)
            case RelicEntry() | MarkEntry():
                yield from _part_faults(entry)
            case LootEntry() if entry.name in _KEY_ROOMS:
                cause = "a key must work as ours does, or the proof fails"
                yield Fault(("name",), cause, 'Choose another name, and open a room by "needs".')

    def faults_among(self, tables: Tables) -> Iterator[Fault]:
        own = tables.get("monsters", [])
        names = (*(each.name for each in descent_rules().monsters), *(e["name"] for e in own))
        known = {spelling(name): name for name in names}
        for steps, part in tables_within(dict(tables), ()):
            if steps[-1] == "second_form":
                calls = part.get("calls", [])
                yield from _respelled(part, "entry", steps, known)
                for index in range(len(calls)):
                    yield from _respelled(calls, index, (*steps, "calls"), known)
            elif steps[-1] == "payout" and "pedlar" in map(spelling, part.get("finds", ())):
                cause = "a pedlar lays out wares only in a room whose list names one"
                yield Fault((*steps, "finds"), cause, "Put the pedlar in a room.")

    def dealt_by_seed(self, layout: Layout) -> Container[str]:
        rules = descent_rules_with(self.tables)
        forms = [each.second_form for each in rules.monsters if each.second_form]
        return {
            *(each.name for each in MAP_RULES.by_spelling.values()),
            *(each.name for each in (*rules.relics, *rules.marks)),
            *(name for form in forms for name in (form.entry, *form.calls)),
            *bosses_for(rules, layout, []),
        }

    def check_reach(self, draft: Draft, log: ProblemLog) -> set[Cell] | None:
        if not (draft.layout.start and _has_one_lair(draft, log)):
            return None
        _check_boss(draft, log)
        return prove(draft, self, draft.layout.start, log)

    def winning_route(self, layout: Layout) -> list[Cell]:
        return route_to_win(layout, self)


MAP_RULES = DescentMapRules(DESCRIPTION.name, DESCRIPTION.title)


# Checks of the boss room


def _has_one_lair(draft: Draft, log: ProblemLog) -> bool:
    layout = draft.layout
    *others, last = (cell for cell, room in draft.rooms.items() if room.kind is Kind.BOSS)
    if others:
        cause = f"a descent has one boss room, and there is another {draft.name(last)}"
        advice = "Make this a monster room. Any monster can stand in one, even a boss."
        log.error(draft.place(others[0]), cause, advice, others[0])
    elif floor_of(layout.floors, last) < layout.floor_count - 1:
        cause = "the boss room ends the game, so it must be on the last floor"
        log.error(draft.place(last), cause, "Move it, or make this a monster room.", last)
    else:
        return True
    return False


def _check_boss(draft: Draft, log: ProblemLog) -> None:
    """The game ends when the boss is slain, so in each of its forms it must stay, and be mortal."""
    layout, rules = draft.layout, descent_rules_with(draft.layout.tables)
    lair, known = lair_of(layout), rules.catalogue.monsters
    forms = list(
        dict.fromkeys(bosses_for(rules, layout, models_for(rules, layout.floor_count - 1)))
    )
    for name in forms:
        boss = known[name]
        if boss.second_form and boss.second_form.entry not in forms:
            forms.append(boss.second_form.entry)
        if boss.hazard or boss.fleeting:
            fault = "is a hazard" if boss.hazard else "is fleeting"
            cause = f'the boss "{name}" {fault}, so the battle could end without its being slain'
            log.error(draft.place(lair), cause, "Choose another boss, or take that rule out.", lair)
        elif not any(_damage(boss, face) for face in FACES[1:7]):
            cause = f'no strike with a 1 to 6 would hurt the boss "{name}"'
            advice = "Soften its rules, or put a relic that pierces them in a room."
            log.warn(draft.place(lair), cause, advice, lair)


def _damage(monster: DiceMonsterEntry, face: int) -> int:
    damage = face
    for trait in components_of(monster):
        if isinstance(trait, Trait):
            damage = trait.softened(damage, Strike(face, is_first=False, previous=0))
    return damage


# Checks of a map's own entries


def _monster_faults(monster: DiceMonsterEntry) -> Iterator[Fault]:
    yield from stat_faults(monster, MONSTER_STATS)
    blows = monster.blow_dice.dice + (monster.gathering.most if monster.gathering else 0)
    blows += len(monster.set_blows.faces) if monster.set_blows else 0
    blows += len(monster.wind_up.blows) if monster.wind_up else 0
    if blows > LONGEST_ROW:
        cause = f"it could have {blows} blows in a round, and the most is {LONGEST_ROW}"
        yield Fault(("blow_dice",), cause, "Give it fewer dice, with higher faces.")


def _respelled(holder: Any, key: str | int, steps: Steps, known: dict[str, str]) -> Iterator[Fault]:
    """Spells the name of a monster as its entry does, or says that it has none."""
    if name := named_in(holder[key], known):
        holder[key] = name
    else:
        meant = misspelled(spelling(holder[key]), known)
        advice = f'Did you mean "{meant}"?' if meant else "Give it an entry under [[monsters]]."
        yield Fault((*steps, key), f"there is no monster called {quoted(holder[key])}", advice)


def _part_faults(entry: RelicEntry | MarkEntry) -> Iterator[Fault]:
    rules, is_mark = descent_rules(), isinstance(entry, MarkEntry)
    others = {each.name for each in (*rules.kits, *(() if is_mark else rules.marks))}
    if entry.name in others or entry.name == "back":
        cause = "the game uses this word for a power, a mark or an action"
        yield Fault(("name",), cause, "Choose another name.")
    for key, part in structs.asdict(entry).items():
        if isinstance(part, OddDie) and not is_mark:
            yield from _colour_faults(key, part)
        if not isinstance(part, RelicPart) or isinstance(part, When | FaceRule):
            continue
        if isinstance(part, Passive) and is_mark:
            yield Fault((key,), "only a relic can have this", "Take it out.")
        elif not isinstance(part, Passive) and entry.when is None:
            advice = 'Give the entry a moment, as in when = { moment = "strike" }.'
            yield Fault((key,), "nothing sets this effect off", advice)


def _colour_faults(key: str, die: OddDie) -> Iterator[Fault]:
    """A player names a die by its colour, so an extra die needs one that no hero's die has."""
    heroes = {colour for hero in descent_rules().heroes for colour in hero.dice}
    fitting = [colour for colour in get_args(Colour) if colour and (colour in heroes) != die.extra]
    if die.colour not in fitting:
        which = "an extra die" if die.extra else "a die that replaces one of the hero's"
        cause = f"{which} must be {listed(fitting, 'or')}"
        yield Fault((key,), cause, f'Give it such a colour, as in colour = "{fitting[0]}".')
