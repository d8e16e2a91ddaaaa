"""What a map of Dungeon Keep must be: a boss that the keys in it are enough to reach."""

from collections.abc import Container, Iterable, Iterator
from pathlib import Path

from roguelike.content.entries import Fault
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind, Layout
from roguelike.maps.draft import KIND_WORDS, Draft
from roguelike.maps.problems import Findings
from roguelike.maps.proof.verdict import prove_keep
from roguelike.maps.route import route_to_boss
from roguelike.maps.rules import Holdable, MapRules
from roguelike.modes.keep.additions import faults_of
from roguelike.modes.keep.description import DESCRIPTION
from roguelike.modes.keep.table import KeepAdditions, keep_rules, keep_rules_with
from roguelike.shipped import shipped


class KeepMapRules(MapRules):
    kinds = tuple(kind for kind in Kind if kind not in (Kind.ROCK, Kind.EXIT))
    needed = (Kind.BOSS, Kind.BOSS_KEY)
    is_default = True
    random_map = "A new random keep"
    additions = KeepAdditions

    def holdables(self) -> Iterable[Holdable]:
        rules = keep_rules_with(self.tables)
        for monster in rules.monsters:
            lair = Kind.BOSS if monster.boss else Kind.MONSTER
            yield Holdable(monster, "monsters", lair, single=bool(monster.boss))
        for item in rules.items:
            home = KIND_WORDS[item.found_in].kind if item.found_in else None
            legendary = home is Kind.SECRET and bool(item.unique)
            single = bool(home or item.unique)
            yield Holdable(item, "items", home, single, item.proper_name, once_a_map=legendary)
        for trap in rules.traps:
            yield Holdable(trap, "traps", Kind.TRAP, alone=True)
        for obstacle in rules.obstacles:
            yield Holdable(obstacle, "obstacles", Kind.OBSTACLE, alone=True)
        for riddle in (each for each in rules.riddles if each.name):
            yield Holdable(riddle, "riddles", Kind.SECRET, alone=True)

    def faults_of(self, entry: object) -> Iterator[Fault]:
        return faults_of(entry)

    def dealt_by_seed(self, layout: Layout) -> Container[str]:
        kinds, things = layout.room_counts(), self.by_spelling.values()
        ours = {each.name for each in MAP_RULES.by_spelling.values()}
        return ours | {e.name for e in things if e.home in kinds and e.home is not Kind.MONSTER}

    def check_reach(self, draft: Draft, found: Findings) -> set[Cell] | None:
        return prove_keep(draft, draft.layout.start, found) if draft.layout.start else None

    def winning_route(self, layout: Layout) -> list[Cell]:
        return route_to_boss(layout)

    def default_map(self) -> Path:
        return shipped("data", "maps", keep_rules().default_map)

    def generate(self, rooms: int, seed: int) -> str:
        # Imported here to keep the generator out of the game's start.
        from roguelike.maps.generator import generate_text

        return generate_text(keep_rules().kind_stock, rooms, seed)


MAP_RULES = KeepMapRules(DESCRIPTION.name, DESCRIPTION.title)
