"""How Dungeon Run is set up, and which systems play it."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from roguelike.components.battle import TurnOrder
from roguelike.components.exploration import AtExit
from roguelike.components.game import Ending, ExploredMap
from roguelike.content.rules import EventStock
from roguelike.dice.rolls import Dice
from roguelike.ecs.fog import fogged_map, outlined_map
from roguelike.ecs.systems import Offer
from roguelike.ecs.world import add_to_game, create_game_entity, has, the
from roguelike.grid.directions import Cell
from roguelike.grid.layout import (
    CORNERS,
    Kind,
    Layout,
    cells_where,
    corner_room,
    doors_between_neighbours,
)
from roguelike.modes.base.dungeon import (
    DungeonMode,
    defeat_in_words,
    hero_name,
    journey_summary,
    revealed_dungeon,
    spawn_hero,
)
from roguelike.modes.base.dungeon_saves import check_dungeon
from roguelike.modes.base.options import chosen
from roguelike.modes.run.description import DESCRIPTION
from roguelike.modes.run.table import STATS, RunRules, run_rules_with
from roguelike.systems import battle, events, exploration, items
from roguelike.view import FoggedMap, Revealed


class Run(DungeonMode):
    description = DESCRIPTION
    goal = "Gather all the treasure that you dare, and leave by the exit alive."
    rules_type = RunRules
    systems = (
        battle.FleeSystem(),
        exploration.MovementSystem(),
        exploration.FogSystem(),
        battle.RegroupSystem(),
        exploration.RoomMemorySystem(),
        exploration.DescriptionSystem(),
        exploration.StockByFrequencySystem(),
        exploration.ExitSystem(),
        *events.IN_A_DUNGEON,
        *battle.TURN_BY_TURN,
        items.LootSystem(),
        events.RoomEventSystem(),
        exploration.DeadEndSystem(),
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

    def add_rules(self) -> None:
        rules = the(RunRules)
        things = (*rules.treasures, *rules.items)
        add_to_game(rules.frequency_stock, EventStock.of(rules.events, things, rules.monsters))

    def offers(self, actor: int) -> list[Offer]:
        return events.with_event(actor, self._usual_offers)

    def _usual_offers(self, actor: int) -> list[Offer]:
        if has(actor, TurnOrder):
            return battle.attack_offers(actor) + battle.flee_offers(actor)
        if has(actor, AtExit):
            return exploration.exit_offers()
        return exploration.with_giving_up(exploration.door_offers(actor))

    def check_restored(self) -> None:
        check_dungeon(the(RunRules).monsters, STATS)

    def known_map(self, explored: ExploredMap) -> FoggedMap:
        # A map with no rock in it has no shape to discover.
        layout = explored.layout
        is_solid = layout.room_count == layout.kinds.size
        return outlined_map(explored) if is_solid else fogged_map(explored)

    def revealed(self) -> Revealed:
        return revealed_dungeon(lambda cell: exploration.contents_by_frequency(cell)[1])

    def summary(self, ending: Ending) -> list[str]:
        name, treasure = hero_name(), items.treasure_carried()
        if ending.winners:
            fate = f"left the dungeon alive with {treasure} treasure"
        else:
            fate = f"{defeat_in_words(ending)}, holding {treasure} treasure"
        return [f"{name} {fate}.", journey_summary(ending)]


def _with_exit(layout: Layout, dice: Dice) -> Layout:
    """Adds an exit if there is none. It is in no corner, so every start gets the same dungeon."""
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
    """The rooms that may become the exit. There are none on a map with an exit of its own."""
    if Kind.EXIT in layout.kinds:
        return frozenset()
    rooms = set(cells_where(layout.kinds == Kind.EMPTY))
    return frozenset(rooms and rooms - {corner_room(layout, corner) for corner in CORNERS})


@lru_cache(maxsize=8)
def _square(size: str, side: int) -> Layout:
    kinds = np.full((side, side), Kind.EMPTY, np.uint8)
    return Layout(DESCRIPTION.name, kinds, doors_between_neighbours(kinds), title=size)


MODE = Run()
