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
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind
from roguelike.modes.base.mode import Mode
from roguelike.modes.base.options import chosen
from roguelike.names import checked_name
from roguelike.prose import some, with_type
from roguelike.queries.doors import doors_around, way_back
from roguelike.queries.fight_forecast import fight_of
from roguelike.queries.inventory import inventory, thing, treasure_carried
from roguelike.queries.riddles import open_riddle
from roguelike.queries.roll_terms import attack_terms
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
from roguelike.world import GAME, each, get, has, signal_next, the, the_hero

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


class DungeonMode(Mode):
    goal: ClassVar[str]

    def goal_now(self) -> str:
        """For a game whose goal depends on its map."""
        return self.goal

    @abstractmethod
    def known_map(self, explored: ExploredMap) -> FoggedMap | None:
        """As much of the map as the hero may see."""

    def view(self, actor: int) -> View:
        explored, hero, things = the(ExploredMap), figure_of(actor), inventory(actor)
        foes = [figure_of(foe, attack_terms(foe, actor).chance) for foe, _ in each(Monster)]
        fighting = has(actor, TurnOrder) and not has(GAME, Ending)
        fight = fight_of(actor) if fighting else None
        return View(
            mode=self.description.name,
            title=explored.layout.title,
            seed=the(Dice).seed,
            goal=self.goal_now(),
            player=hero.name,
            position=get(actor, Position).cell,
            stats=dict(hero.stats),
            items=[name for stack in things for name in [stack.name] * stack.count],
            monsters=[foe.kind for foe in foes],
            forecast=forecast(fight.hero, fight.foes).chance if fight else None,
            map=self.known_map(explored),
            figure=hero,
            room=room_view(actor, explored),
            inventory=things,
            treasure=treasure_carried(),
            foes=foes,
            order=[get(fighter, Identity).name for fighter in turn_order()] if fighting else [],
            fight=fight,
            author=explored.layout.author,
            intro=explored.layout.intro,
        )


def spawn_hero(heroes: Sequence[FighterEntry], hero: object, name: object, start: Cell) -> int:
    """Puts the chosen hero in the first room."""
    entry = named(heroes, chosen(hero, "hero", (entry.name for entry in heroes)))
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
    return Figure(
        who.name, who.kind, who.picture, who.about, stats, health.now, health.full, who.slot, threat
    )


def room_view(hero: int, explored: ExploredMap) -> Room:
    position, riddle = get(hero, Position), open_riddle()
    x, y = position.cell
    kind, back = Kind(explored.looks.item(y, x)), way_back(position)
    return Room(
        name=explored.layout.detail(position.cell).name,
        kind=kind,
        doors=doors_around(hero),
        came_from=back.word if back else "",
        loot=[thing(item) for item, _ in each(Loot)],
        fixtures=[thing(entity, note=fixture.note) for entity, fixture in each(Fixture)],
        riddle=riddle.question if riddle else "",
        about=explored.layout.detail(position.cell).about,
    )
