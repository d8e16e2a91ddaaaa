"""Checks that a restored dungeon is one that its systems can play."""

from collections.abc import Iterable, Sequence

import esper

from roguelike.components.battle import Boss, Fighter, Monster, ShieldBlock, TurnOrder
from roguelike.components.events import Event, EventInProgress, EventOptions, Stays
from roguelike.components.exploration import Fixture, InRoom
from roguelike.components.figures import MOST_DICE, Health, Identity, Player, Position, Stats, Turn
from roguelike.components.game import Ending, ExploredMap
from roguelike.components.hazards import Obstacle, Riddle, Trap
from roguelike.components.items import Carried, Hidden, Loot, Prize
from roguelike.components.tags import by_type, decode_entities
from roguelike.content.fighters import FighterEntry
from roguelike.ecs.world import GAME, entities_with, get, has, the, the_hero
from roguelike.grid.layout import MOST_MONSTERS

_FIGHTER = (Identity, Stats, Health, Fighter)
_COMPANIONS: dict[type, tuple[type, ...]] = {
    Player: (*_FIGHTER, Position, Turn),
    Monster: (*_FIGHTER, InRoom),
    Carried: (Identity,),
    Riddle: (InRoom,),
    Stays: (EventOptions,),
    **dict.fromkeys((Event, EventInProgress, EventOptions), (Identity, InRoom)),
    **dict.fromkeys((Turn, ShieldBlock), (Player,)),
    **dict.fromkeys((TurnOrder, Boss), _FIGHTER),
    **dict.fromkeys((Loot, Hidden, Prize, Fixture, Trap, Obstacle), (Identity, InRoom)),
}
"""The components that systems expect beside each of these."""


def check_dungeon(
    kinds: Iterable[FighterEntry], *stat_names: Sequence[str], most_health: int = MOST_DICE
) -> None:
    """Raises `ValueError` with the first fault found. Monsters have the last of the stats given."""
    explored, names = the(ExploredMap), {kind.name for kind in kinds}
    for detail in explored.layout.details.values():
        require_room_for(sum(name in names for name in detail.contents or ()))
    for entity in esper.get_entities():
        _check_entity(esper.components_for_entity(entity), stat_names, most_health)
    for memory in explored.rooms.values():
        entities = decode_entities(memory.entities)
        require_room_for(sum(Monster in map(type, components) for components in entities))
        for components in entities:
            _check_entity(components, stat_names, most_health)
            if not {type(each) for each in components}.isdisjoint((Player, TurnOrder)):
                raise ValueError("a battle goes on in a room that was left")
    if len(entities_with(Player)) != 1 or has(the_hero(), InRoom):
        raise ValueError("it does not have one hero")
    position = get(the_hero(), Position)
    if not {position.cell, position.previous or position.cell} <= explored.rooms.keys():
        raise ValueError("the hero is in a room that was never entered")
    monsters = set(entities_with(Monster))
    require_room_for(len(monsters))
    fighting = set(entities_with(TurnOrder))
    if fighting != (monsters | {the_hero()} if monsters else set()) and not has(GAME, Ending):
        raise ValueError("its turn order does not match its battle")


def require_room_for(monsters: int) -> None:
    if monsters > MOST_MONSTERS:
        raise ValueError(f"a room holds {monsters} monsters, and the most is {MOST_MONSTERS}")


def _check_entity(
    components: Iterable[object], sheets: Sequence[Sequence[str]], most_health: int
) -> None:
    held = by_type(components)
    stat_names = sheets[-1 if Monster in held else 0]
    # A monster that falls together with the hero is still there when the game has ended.
    least_health = int(Monster in held and not has(GAME, Ending))
    for kind, component in held.items():
        for companion in _COMPANIONS.get(kind, ()):
            if companion not in held:
                raise ValueError(f"a {kind.__name__} has no {companion.__name__}")
        match component:
            case Stats(values) if set(values) != set(stat_names) or 0 in values.values():
                raise ValueError("someone has the wrong stats")
            case Fighter(initiative, defence) if not {initiative, defence} <= set(stat_names):
                raise ValueError("someone fights with a stat that they lack")
            case Health(now, full) if not least_health <= now <= full <= most_health:
                raise ValueError("someone's health is impossible")
