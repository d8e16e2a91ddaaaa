"""How Dungeon Run is set up, and which systems play it."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from roguelike.components.battle import TurnOrder
from roguelike.components.exploration import AtExit
from roguelike.components.game import Ending, ExploredMap
from roguelike.dice.rolls import Dice
from roguelike.grid.directions import Cell
from roguelike.grid.layout import CORNERS, Kind, Layout, corner_room, doors_between_neighbours
from roguelike.modes.base.dungeon import BATTLE_SYSTEMS, DungeonMode, deeds, hero_name, spawn_hero
from roguelike.modes.base.dungeon_missed import revealed_dungeon
from roguelike.modes.base.dungeon_saves import check_dungeon
from roguelike.modes.base.options import chosen
from roguelike.modes.run.description import DESCRIPTION
from roguelike.modes.run.table import STATS, RunRules, run_rules_with
from roguelike.queries.inventory import treasure_carried
from roguelike.queries.known_map import fogged_map, outlined_map
from roguelike.systems.battle import combat, flee
from roguelike.systems.battle.regroup import RegroupSystem
from roguelike.systems.exploration import exit, movement
from roguelike.systems.exploration.description import DescriptionSystem
from roguelike.systems.exploration.fog import FogSystem
from roguelike.systems.exploration.room_memory import RoomMemorySystem
from roguelike.systems.exploration.stock_by_frequency import (
    StockByFrequencySystem,
    contents_by_frequency,
)
from roguelike.view import FoggedMap, Revealed
from roguelike.world import Offer, add_to_game, create_game_entity, has, the


class Run(DungeonMode):
    description = DESCRIPTION
    goal = "Gather all the treasure that you dare, and leave by the exit alive."
    rules_type = RunRules
    systems = (
        flee.FleeSystem(),
        movement.MovementSystem(),
        FogSystem(),
        RegroupSystem(),
        RoomMemorySystem(),
        DescriptionSystem(),
        StockByFrequencySystem(),
        exit.ExitSystem(),
        *BATTLE_SYSTEMS,
    )

    def set_up(
        self,
        dice: Dice,
        hero: object = None,
        size: object = None,
        corner: object = None,
        name: object = None,
        map: Layout | None = None,
    ) -> None:
        rules = run_rules_with(map.tables if map else {})
        size, corner = chosen(size, "size", rules.sizes), chosen(corner, "corner", CORNERS)
        if map is None:
            map = _square(size, rules.sizes[size])
        layout = _with_exit(map, dice.apart("exit"))
        create_game_entity(dice, layout, rules)
        spawn_hero(rules.heroes, hero, name, layout.start or corner_room(layout, corner))

    def supply(self) -> None:
        add_to_game(the(RunRules).frequency_stock)

    def offers(self, actor: int) -> list[Offer]:
        if has(actor, TurnOrder):
            return combat.offers(actor) + flee.offers(actor)
        return exit.offers() if has(actor, AtExit) else movement.offers(actor)

    def check_restored(self) -> None:
        check_dungeon(STATS)

    def known_map(self, explored: ExploredMap) -> FoggedMap:
        # A map with no rock in it has no shape to discover.
        layout = explored.layout
        is_solid = layout.room_count == layout.kinds.size
        return outlined_map(explored) if is_solid else fogged_map(explored)

    def revealed(self) -> Revealed:
        return revealed_dungeon(lambda cell: contents_by_frequency(cell)[1])

    def summary(self, ending: Ending) -> list[str]:
        name, treasure = hero_name(), treasure_carried()
        if ending.winners:
            return [f"{name} left the dungeon alive with {treasure} treasure.", deeds(ending)]
        return [f"{name} was defeated, holding {treasure} treasure.", deeds(ending)]


def _with_exit(layout: Layout, dice: Dice) -> Layout:
    """Never in a corner, so that a seed is the same dungeon from each of them."""
    if not (sites := _exit_sites(layout)):
        return layout
    while True:
        y, x = divmod(dice.below(layout.kinds.size), layout.width)
        if (x, y) in sites:
            kinds = layout.kinds.copy()
            kinds[y, x] = Kind.EXIT
            return replace(layout, kinds=kinds)


@lru_cache(maxsize=8)
def _exit_sites(layout: Layout) -> frozenset[Cell]:
    """There are none on a map with an exit of its own."""
    if Kind.EXIT in layout.kinds:
        return frozenset()
    rooms = {(x, y) for y, x in np.argwhere(layout.kinds == Kind.EMPTY).tolist()}
    return frozenset(rooms and rooms - {corner_room(layout, corner) for corner in CORNERS})


@lru_cache(maxsize=8)
def _square(size: str, side: int) -> Layout:
    kinds = np.full((side, side), Kind.EMPTY, np.uint8)
    return Layout(DESCRIPTION.name, kinds, doors_between_neighbours(kinds), title=size)


MODE = Run()
