"""What Dungeon Run and Dungeon Keep share: one hero, in one room at a time."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from roguelike.changes.spawning import spawn_fighter
from roguelike.components.battle import Monster, TurnOrder
from roguelike.components.exploration import Arrived, Fixture
from roguelike.components.figures import Health, Identity, Player, Position, Stats, Turn
from roguelike.components.game import Ending, ExploredMap, Tally
from roguelike.components.items import Loot
from roguelike.content.entries import identity_of, named
from roguelike.content.fighters import FighterEntry
from roguelike.dice.forecast import forecast
from roguelike.dice.rolls import Dice
from roguelike.errors import OptionError
from roguelike.frozen import later, maker_of
from roguelike.grid.directions import Cell
from roguelike.grid.layout import KINDS
from roguelike.modes.base.mode import Mode
from roguelike.modes.base.options import chosen
from roguelike.names import checked_name
from roguelike.prose import some, with_type
from roguelike.queries.doors import doors_around, way_back
from roguelike.queries.fight_forecast import fight_of, threats
from roguelike.queries.inventory import names_of, pack_of, thing
from roguelike.queries.riddles import open_riddle
from roguelike.queries.turn_order import turn_order
from roguelike.systems.battle.abilities import AFTER_THE_ROLL, BEFORE_THE_ROLL
from roguelike.systems.battle.combat import CombatSystem
from roguelike.systems.battle.critical import CriticalSystem
from roguelike.systems.battle.death import DeathSystem
from roguelike.systems.battle.initiative import InitiativeSystem
from roguelike.systems.battle.turn_order import TurnOrderSystem
from roguelike.systems.battle.wounds import WoundSystem
from roguelike.systems.items.loot import LootSystem
from roguelike.view import Figure, FoggedMap, Room, View
from roguelike.world import GAME, each, entities_with, exists, get, has, signal_next, the, the_hero

BATTLE_SYSTEMS = (
    InitiativeSystem(),
    *BEFORE_THE_ROLL,
    CombatSystem(),
    CriticalSystem(),
    *AFTER_THE_ROLL,
    WoundSystem(),
    TurnOrderSystem(),
    DeathSystem(),
    LootSystem(),
)
"""From the first roll of a battle to its spoils."""

_view, _figure, _room = maker_of(View), maker_of(Figure), maker_of(Room)


class DungeonMode(Mode):
    goal: ClassVar[str]

    def goal_now(self) -> str:
        """For a game whose goal depends on its map."""
        return self.goal

    @abstractmethod
    def known_map(self, explored: ExploredMap) -> FoggedMap | None:
        """As much of the map as the hero may see."""

    def view(self, actor: int) -> View:
        explored, hero, pack = the(ExploredMap), figure_of(actor), pack_of(actor)
        foes, monsters, order, fight = [], [], [], None
        if exists(Monster):
            for monster, threat in threats(actor).items():
                foes.append(foe := figure_of(monster, threat.chance))
                monsters.append(foe.kind)
        if has(actor, TurnOrder) and not has(GAME, Ending):
            order = [get(fighter, Identity).name for fighter in turn_order()]
            fight = fight_of(actor)
        return _view(
            self.description.name,
            explored.layout.title,
            the(Dice).seed,
            self.goal_now(),
            hero.name,
            get(actor, Position).cell,
            hero.stats.copy(),
            later(names_of, pack.things),
            monsters,
            forecast(fight.hero, fight.foes).chance if fight else None,
            self.known_map(explored),
            hero,
            room_view(actor, explored),
            list(pack.things),
            pack.treasure,
            foes,
            order,
            fight=fight,
            author=explored.layout.author,
            intro=explored.layout.intro,
        )


def spawn_hero(heroes: Sequence[FighterEntry], hero: object, name: object, start: Cell) -> int:
    """Puts the chosen hero in the first room."""
    entry = named(heroes, chosen(hero, "hero", [entry.name for entry in heroes]))
    if not isinstance(name, str | None):
        raise OptionError(f"The name must be text, not {with_type(name)}.")
    called = entry.name.title() if name is None else checked_name(name)
    identity = identity_of(entry, called, player=True)
    entity = spawn_fighter(entry, identity, Player(), Turn(), Position(start))
    signal_next(entity, Arrived(None, first=True))
    return entity


def hero_name() -> str:
    return get(the_hero(), Identity).name


def deeds(ending: Ending) -> str:
    """How far the hero came, in a sentence."""
    explored, happened = the(ExploredMap), the(Tally).messages
    slain = happened.get("death", 0) - (ending.kind == "defeated")
    return (
        f"Visited {len(explored.rooms)} of {explored.layout.room_count} rooms, fought "
        f"{some(happened.get('battle', 0), 'battle')} and slew {some(slain, 'monster')}."
    )


def figure_of(entity: int, threat: float | None = None) -> Figure:
    who, health = get(entity, Identity), get(entity, Health)
    stats = get(entity, Stats).values | {"health": health.now}
    return _figure(
        who.name, who.kind, who.picture, who.about, stats, health.now, health.full, who.slot, threat
    )


def room_view(hero: int, explored: ExploredMap) -> Room:
    position, riddle = get(hero, Position), open_riddle()
    (x, y), back, detail = position.cell, way_back(position), explored.layout.detail(position.cell)
    kind, came_from = KINDS[explored.looks.item(y, x)], back.word if back else ""
    loot, question = list(map(thing, entities_with(Loot))), riddle.question if riddle else ""
    fixtures = []
    for entity, fixture in each(Fixture):
        fixtures.append(thing(entity, note=fixture.note))
    doors = doors_around(hero)
    return _room(detail.name, kind, doors, came_from, loot, fixtures, question, detail.about)
