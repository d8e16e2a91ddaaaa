"""The chance to win that a boss room's door shows.

The fight is set up in a copy of the world, so its terms are those that the real one will have.
"""

import esper
from msgspec import structs

from roguelike.components.battle import BattleBegan, Monster, TurnOrder
from roguelike.components.game import Ending, ExploredMap
from roguelike.content.fighters import FighterEntry
from roguelike.ecs.copies import Sandbox
from roguelike.ecs.systems import run_systems, signal_next
from roguelike.ecs.world import GAME, entities_with, has, room_dice, the, the_hero
from roguelike.grid.layout import Kind
from roguelike.systems.battle.forecast import fight_of
from roguelike.systems.battle.initiative import chance_to_be_first
from roguelike.systems.battle.shield import ShieldSystem
from roguelike.systems.exploration.stock_by_kind import boss_of, bosses_of_the_map
from roguelike.systems.spawning import spawn_monsters
from roguelike.view import BossOdds, Door


def with_boss_odds(door: Door) -> Door:
    """The door with the odds against its boss, if it leads to one that can be forecast."""
    lair = door.beyond
    if the(ExploredMap).layout.kind(lair) is not Kind.BOSS or has(GAME, Ending):
        return door
    # The goal names the map's bosses, but only a visit tells which of them is here.
    entries = [boss_of(lair, room_dice(lair))] if door.explored else bosses_of_the_map()
    sandbox, bosses = Sandbox(), []
    for entry in entries:
        with sandbox.world():
            odds = _odds_against(entry)
        if odds is None:
            return door
        bosses.append(odds)
    return structs.replace(door, bosses=tuple(bosses))


def _odds_against(entry: FighterEntry) -> BossOdds | None:
    """Begins a battle with this boss alone, in the active world."""
    for monster in entities_with(Monster):
        esper.delete_entity(monster, immediate=True)
    spawn_monsters([entry])
    hero, (boss,) = the_hero(), entities_with(Monster)
    esper.add_component(hero, TurnOrder(0))
    esper.add_component(boss, TurnOrder(1))
    signal_next(hero, BattleBegan())
    run_systems([ShieldSystem()])
    fight = fight_of(hero)
    lead = chance_to_be_first(hero, [boss])
    return BossOdds(entry.name, lead, fight, entry.proper_name) if fight else None
