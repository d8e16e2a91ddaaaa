"""What Dungeon Run and Dungeon Keep share: one hero, in one room at a time."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from roguelike.components.battle import Monster, Rank
from roguelike.components.figures import Health, Identity, Player, Position, Stats, Turn
from roguelike.components.items import Loot
from roguelike.components.rooms import Fixture
from roguelike.components.shared import Atlas, Ending, Tally
from roguelike.components.signals import Arrived
from roguelike.content.entries import identity_of, named
from roguelike.content.fighters import HeroEntry
from roguelike.dice.rolls import Dice
from roguelike.errors import OptionError
from roguelike.maps.layout import Cell, Kind
from roguelike.modes.base import Mode
from roguelike.modes.options import chosen
from roguelike.names import checked_name
from roguelike.prose import some, with_type
from roguelike.systems.belongings import inventory, thing, treasure_carried
from roguelike.systems.bright_light import BrightLightSystem
from roguelike.systems.combat import CombatSystem
from roguelike.systems.critical import CriticalSystem
from roguelike.systems.death import DeathSystem
from roguelike.systems.doors import doors_around, way_back
from roguelike.systems.initiative import InitiativeSystem
from roguelike.systems.loot import LootSystem
from roguelike.systems.outlook import outlook
from roguelike.systems.riddles import open_riddle
from roguelike.systems.shield import ShieldSystem
from roguelike.systems.spawning import spawn_fighter
from roguelike.systems.terms import attack_terms
from roguelike.systems.turns import TurnSystem
from roguelike.systems.wounds import WoundSystem
from roguelike.view import Figure, FoggedMap, Room, View
from roguelike.world import GAME, each, get, has, signal_next, the, the_hero

BATTLE_SYSTEMS = (
    InitiativeSystem(),
    BrightLightSystem(),
    ShieldSystem(),
    CombatSystem(),
    CriticalSystem(),
    WoundSystem(),
    DeathSystem(),
    TurnSystem(),
    LootSystem(),
)
"""From the first roll of a battle to its spoils."""


class DungeonMode(Mode):
    goal: ClassVar[str]

    @abstractmethod
    def known_map(self, atlas: Atlas) -> FoggedMap | None:
        """As much of the map as the hero may see."""

    def view(self, actor: int) -> View:
        atlas, hero, things = the(Atlas), _figure(actor), inventory(actor)
        foes = [_figure(foe, attack_terms(foe, actor).chance) for foe, _ in each(Monster)]
        fighting = has(actor, Rank) and not has(GAME, Ending)
        order = sorted((rank.place, get(fighter, Identity).name) for fighter, rank in each(Rank))
        return View(
            mode=self.name,
            title=atlas.layout.title,
            seed=the(Dice).seed,
            goal=self.goal,
            player=hero.name,
            position=get(actor, Position).cell,
            stats=dict(hero.stats),
            items=[name for stack in things for name in [stack.name] * stack.count],
            monsters=[foe.kind for foe in foes],
            forecast=outlook(actor)[0] if fighting else None,
            map=self.known_map(atlas),
            figure=hero,
            room=_room(actor, atlas),
            inventory=things,
            treasure=treasure_carried(),
            foes=foes,
            order=[name for _, name in order] if fighting else [],
        )


def spawn_hero(heroes: Sequence[HeroEntry], hero: object, name: object, start: Cell) -> int:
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
    atlas, happened = the(Atlas), the(Tally).messages
    slain = happened.get("death", 0) - (ending.kind == "defeated")
    return (
        f"Visited {len(atlas.rooms)} of {atlas.layout.room_count} rooms, fought "
        f"{some(happened.get('battle', 0), 'battle')} and slew {some(slain, 'monster')}."
    )


def _figure(entity: int, threat: float | None = None) -> Figure:
    who, health = get(entity, Identity), get(entity, Health)
    stats = get(entity, Stats).values | {"health": health.now}
    return Figure(
        who.name, who.kind, who.picture, who.about, stats, health.now, health.full, who.slot, threat
    )


def _room(hero: int, atlas: Atlas) -> Room:
    position, riddle = get(hero, Position), open_riddle()
    x, y = position.cell
    kind, back = Kind(atlas.looks.item(y, x)), way_back(position)
    return Room(
        name=atlas.layout.detail(position.cell).name,
        kind=kind,
        doors=doors_around(hero),
        came_from=back.word if back else "",
        loot=[thing(item) for item, _ in each(Loot)],
        fixtures=[thing(entity, note=fixture.note) for entity, fixture in each(Fixture)],
        riddle=riddle.question if riddle else "",
    )
