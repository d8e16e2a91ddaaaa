"""What the games with one hero in a dungeon share: the hero, the view and the ending."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from msgspec import structs

from roguelike.components.battle import Monster, TurnOrder
from roguelike.components.exploration import Arrived, Fixture, MayGiveUp
from roguelike.components.figures import Health, Identity, Player, Position, Stats, Turn
from roguelike.components.game import Ending, ExploredMap, Tally
from roguelike.components.hazards import Riddle
from roguelike.components.items import Fact, Hidden, Loot, Prize, Treasure
from roguelike.components.tags import by_type
from roguelike.content.entries import Entry, components_of, identity_of, named
from roguelike.content.fighters import FighterEntry
from roguelike.content.room_looks import dungeon_look
from roguelike.dice.forecast import forecast
from roguelike.dice.rolls import Dice
from roguelike.ecs.fog import whole_map
from roguelike.ecs.systems import signal_next
from roguelike.ecs.world import GAME, each, entities_with, get, has, room_of, the, the_hero
from roguelike.errors import OptionError
from roguelike.grid.directions import Cell
from roguelike.grid.layout import KINDS
from roguelike.grid.search import nearest_rooms
from roguelike.modes.base.mode import Mode
from roguelike.modes.base.options import chosen
from roguelike.systems import battle, events, exploration, hazards, items
from roguelike.systems.spawning import spawn_fighter
from roguelike.text.names import checked_name
from roguelike.text.prose import listed, some, with_type
from roguelike.view import Figure, FoggedMap, Revealed, Room, Thing, View

MOST_ROOMS = 1000
"""An ending lists what was left in at most this many rooms, the nearest to the hero."""


class DungeonMode(Mode):
    """A game with one hero. It supplies the view, given the map that the hero may see."""

    goal: ClassVar[str]

    def goal_now(self) -> str:
        """For a game whose goal depends on its map."""
        return self.goal

    @abstractmethod
    def known_map(self, explored: ExploredMap) -> FoggedMap | None:
        """As much of the map as the hero may see."""

    def map_of_all_floors(self, actor: int) -> FoggedMap | None:
        explored = the(ExploredMap)
        return with_decors(self.known_map(explored), explored)

    def view(self, actor: int) -> View:
        explored, hero = the(ExploredMap), figure_of(actor)
        foes = [
            figure_of(foe, battle.attack_terms(foe, actor).chance) for foe in entities_with(Monster)
        ]
        here, chart = room_of(actor), self.map_of_all_floors(actor)
        order, fight = [], None
        if has(actor, TurnOrder) and not has(GAME, Ending):
            order = [get(fighter, Identity).name for fighter in battle.fighters_in_order()]
            fight = battle.fight_of(actor)
        return View(
            mode=self.description.name,
            title=explored.layout.title,
            seed=the(Dice).seed,
            goal=self.goal_now(),
            player=hero.name,
            position=here,
            stats=hero.stats.copy(),
            monsters=[foe.kind for foe in foes],
            forecast=forecast(fight.hero, fight.foes).chance if fight else None,
            map=chart and chart.only(chart.floor_at(here)),
            figure=hero,
            room=room_view(actor, explored),
            inventory=items.things_carried(actor),
            treasure=items.treasure_carried(),
            foes=foes,
            order=order,
            fight=fight,
            author=explored.layout.author,
            intro=explored.layout.intro,
            card=events.waiting_card(actor),
            floor_name=explored.layout.floor_name(here),
            mood=explored.layout.mood,
        )


def with_decors(known: FoggedMap | None, explored: ExploredMap) -> FoggedMap | None:
    """The map with the decors of the visited rooms that its author has named or furnished."""
    return known and structs.replace(known, decors=explored.decors.copy())


def spawn_hero(heroes: Sequence[FighterEntry], hero: object, name: object, start: Cell) -> int:
    """Puts the chosen hero in the first room."""
    entry = named(heroes, chosen(hero, "hero", [entry.name for entry in heroes]))
    if not isinstance(name, str | None):
        raise OptionError(f"The name must be text, not {with_type(name)}.")
    called = entry.name.title() if name is None else checked_name(name)
    identity = identity_of(entry, called, player=True)
    entity = spawn_fighter(entry, identity, Player(), Turn(), Position(start), MayGiveUp())
    signal_next(entity, Arrived(None, first=True))
    return entity


def hero_name() -> str:
    return get(the_hero(), Identity).name


def defeat_in_words(ending: Ending) -> str:
    return f"was defeated by {ending.killer}" if ending.killer else "was defeated"


def journey_summary(ending: Ending) -> str:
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
    position, riddle = get(hero, Position), hazards.open_riddle()
    (x, y), back, detail = position.cell, position.way_back, explored.layout.detail(position.cell)
    return Room(
        name=detail.name,
        kind=KINDS[explored.looks.item(y, x)],
        doors=exploration.doors_around(hero),
        came_from=back.word if back else "",
        loot=[_in_sight(item) for item in entities_with(Loot) if not has(item, Fact)],
        fixtures=[_in_sight(entity, fixture.note) for entity, fixture in each(Fixture)],
        riddle=riddle.question if riddle else "",
        about=detail.about,
        decor=dungeon_look(detail),
    )


def _in_sight(entity: int, note: str = "") -> Thing:
    """Something in the room. No action names it, so it goes by its own name: "Iron Maiden"."""
    name = get(entity, Identity).name.removeprefix("the ")
    return structs.replace(items.thing_of(entity, note=note), name=name)


def revealed_dungeon(unseen: Callable[[Cell], Iterable[Entry]]) -> Revealed:
    """The whole map, and what was left in it.

    `unseen` gives the treasures and items of a room that was never entered, and the prize of a
    riddle that has none yet.
    """
    explored, here = the(ExploredMap), room_of(the_hero())
    missed: dict[Cell, list[Thing]] = {}
    treasure, things = 0, Counter[Identity]()
    for cell in (here, *nearest_rooms(explored.layout, here, MOST_ROOMS - 1)):
        entities = exploration.entities_in(cell) if cell in explored.rooms else []
        held = set[type]().union(*entities)
        if cell not in explored.rooms or (Riddle in held and Prize not in held):
            entities = [by_type((identity_of(e), Loot(), *components_of(e))) for e in unseen(cell)]
        for entity in entities:
            if Fact not in entity and entity.keys() & {Loot, Hidden, Prize}:
                what = entity[Identity]
                missed.setdefault(cell, []).append(Thing(what.kind, what.picture, what.about))
                if Treasure in entity:
                    treasure += entity[Treasure].points
                else:
                    things[what] += 1
    is_all = explored.layout.room_count <= MOST_ROOMS
    return Revealed(whole_map(explored), missed, _in_words(treasure, things, is_all))


def _in_words(treasure: int, things: Counter[Identity], is_all: bool) -> str:
    # What has a name of its own is what a player most wants to hear of.
    proper = [item.name for item in things if item.name != item.kind]
    common = [some(count, item.kind) for item, count in things.items() if item.name == item.kind]
    left = [f"{treasure} treasure", *proper, *common] if treasure else proper + common
    where = "" if is_all else f" in the nearest {MOST_ROOMS} rooms"
    return f"Left behind{where}: {listed(left)}."
