"""Rooms that hold exactly what their map names, so that a door can tell it beforehand."""

import esper

from roguelike.components.battle import Boss, Monster
from roguelike.components.dice_battle import Relentless
from roguelike.components.exploration import Arrived, Fixture, InRoom, Unsearched
from roguelike.components.figures import Position
from roguelike.components.game import ExploredMap
from roguelike.components.items import Loot, Prize
from roguelike.content.dice_battle import Catalogue
from roguelike.content.rules import NamedStock
from roguelike.ecs.systems import System
from roguelike.ecs.world import each, entities_with, room_dice, the
from roguelike.grid.layout import Kind
from roguelike.systems.hazards.riddles import riddle_of
from roguelike.systems.spawning import spawn_monsters, spawn_relics, spawn_things


class StockByNameSystem(System):
    """Stocks a room on its first visit. In a secret room, the loot is the prize of a riddle."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        known, layout = the(Catalogue), the(ExploredMap).layout
        for _, (position, arrived) in each(Position, Arrived):
            if arrived.first:
                names = the(NamedStock).at(position.cell)
                is_secret = layout.kind(position.cell) is Kind.SECRET
                spawn_monsters(known.monsters[name] for name in names if name in known.monsters)
                if layout.kind(position.cell) is Kind.BOSS:
                    boss = entities_with(Monster)[0]
                    esper.add_component(boss, Boss())
                    esper.add_component(boss, Relentless())
                spawn_relics(known.relics[name] for name in names if name in known.relics)
                fixtures = (known.fixtures[name] for name in names if name in known.fixtures)
                spawn_things(fixtures, Fixture())
                loot = (known.loot[name] for name in names if name in known.loot)
                spawn_things(loot, Prize() if is_secret else Loot())
                if is_secret:
                    dice = room_dice(position.cell)
                    riddle = riddle_of(dice.pick(known.riddles), dice)
                    esper.create_entity(InRoom(), Unsearched(), riddle)
