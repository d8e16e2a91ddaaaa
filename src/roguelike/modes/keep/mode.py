"""How Dungeon Keep is set up, and which systems play it."""

from functools import cache

import esper
from msgspec import structs

from roguelike.components.battle import TurnOrder
from roguelike.components.exploration import RestChance
from roguelike.components.game import Ending, ExploredMap, Tally
from roguelike.content.items import ItemEntry
from roguelike.content.rules import EventStock
from roguelike.content.tables import own_names
from roguelike.dice.rolls import Dice
from roguelike.ecs.fog import charted_map
from roguelike.ecs.messages import definite
from roguelike.ecs.systems import Offer
from roguelike.ecs.world import (
    add_to_game,
    create_game_entity,
    has,
    room_dice,
    room_of,
    the,
    the_hero,
)
from roguelike.grid.directions import Cell
from roguelike.grid.layout import CORNERS, Kind, Layout, corner_room
from roguelike.maps.loading import report_on_file
from roguelike.modes.base.dungeon import (
    DungeonMode,
    defeat_in_words,
    hero_name,
    journey_summary,
    revealed_dungeon,
    spawn_hero,
)
from roguelike.modes.base.dungeon_saves import check_dungeon
from roguelike.modes.keep.description import DESCRIPTION
from roguelike.modes.keep.map_rules import MAP_RULES
from roguelike.modes.keep.table import STATS, KeepRules, keep_rules_with
from roguelike.systems import battle, events, exploration, hazards, items
from roguelike.text.prose import listed, some, times
from roguelike.view import FoggedMap, Revealed, View


class Keep(DungeonMode):
    description = DESCRIPTION
    rules_type = KeepRules
    systems = (
        exploration.ShowSystem(),
        exploration.SearchSystem(),
        hazards.RiddleSystem(),
        exploration.PrizeSystem(),
        exploration.RestSystem(),
        battle.FleeSystem(),
        exploration.AvoidSystem(),
        exploration.LockSystem(),
        exploration.MovementSystem(),
        exploration.FogSystem(),
        battle.RegroupSystem(),
        exploration.RoomMemorySystem(),
        exploration.DescriptionSystem(),
        exploration.StockByKindSystem(),
        hazards.TrapSystem(),
        hazards.ObstacleSystem(),
        *events.IN_A_DUNGEON,
        items.HealingSystem(),
        items.BoostSystem(),
        items.WeaponSystem(),
        items.ItemSystem(),
        *battle.TURN_BY_TURN,
        items.LootSystem(),
        events.RoomEventSystem(),
        exploration.DeadEndSystem(),
    )

    def set_up(
        self, dice: Dice, hero: object = None, name: object = None, map: Layout | None = None
    ) -> None:
        layout = map or _default_map()
        rules = keep_rules_with(layout.tables)
        create_game_entity(dice, layout, rules)
        start = layout.start or corner_room(layout, CORNERS[0])
        entity = spawn_hero(rules.heroes, hero, name, start)
        esper.add_component(entity, RestChance(rules.rest.first))

    def add_rules(self) -> None:
        rules, layout = the(KeepRules), the(ExploredMap).layout
        stock = rules.kind_stock
        # A map's own boss stands wherever the map does not name another.
        own = [boss for boss in stock.bosses if boss.name in own_names(layout.tables, "monsters")]
        add_to_game(structs.replace(stock, usual_bosses=own), rules.rest_rules, rules.avoid)
        add_to_game(EventStock.of(rules.events, rules.items, rules.monsters))

    def goal_now(self) -> str:
        bosses = [definite(boss.own_name, boss.name) for boss in exploration.bosses_of_the_map()]
        slay = f"slay {listed(bosses, 'or')}."
        if exploration.key_for(Kind.BOSS):
            return f"You have the boss key. Now {slay}"
        door = f"open {bosses[0]}'s door, " if len(bosses) == 1 else ""
        return f"Find the boss key, {door}and {slay}"

    def offers(self, actor: int) -> list[Offer]:
        return events.with_event(actor, self._usual_offers) + exploration.show_offers()

    def _usual_offers(self, actor: int) -> list[Offer]:
        if has(actor, TurnOrder):
            here = (
                battle.attack_offers(actor)
                + battle.flee_offers(actor)
                + exploration.avoid_offers(actor)
            )
        else:
            here = exploration.with_giving_up(
                hazards.riddle_offers()
                + exploration.search_offers()
                + hazards.obstacle_offers(actor)
                + exploration.door_offers(actor)
            )
        return here + items.item_offers(actor) + exploration.rest_offers(actor)

    def view(self, actor: int) -> View:
        view = super().view(actor)
        doors = [exploration.with_boss_odds(door) for door in view.room.doors]
        return structs.replace(view, room=structs.replace(view.room, doors=doors))

    def check_restored(self) -> None:
        check_dungeon(the(KeepRules).monsters, STATS)
        if not (has(the_hero(), RestChance) and the(KeepRules).riddles):
            raise ValueError("it lacks the hero's weariness, or its riddles")

    def known_map(self, explored: ExploredMap) -> FoggedMap | None:
        return charted_map(explored) if items.has_chart() else None

    def revealed(self) -> Revealed:
        prizes = exploration.prizes_to_come(the_hero())

        def unseen(cell: Cell) -> list[ItemEntry]:
            if exploration.draws_its_prize(cell):
                return next(prizes)
            return exploration.items_by_kind(cell, room_dice(cell))

        return revealed_dungeon(unseen)

    def summary(self, ending: Ending) -> list[str]:
        happened, layout = the(Tally).messages, the(ExploredMap).layout
        # A map with a story of its own may be anything but a keep.
        is_keep = not (layout.intro or layout.ending or layout.tables)
        if ending.winners:
            lair = room_of(the_hero())
            boss = exploration.boss_of(lair, room_dice(lair))
            slew = f"slew {definite(boss.own_name, boss.name)}"
            fate = f"{slew} and won the keep" if is_keep else slew
        else:
            fate = f"{defeat_in_words(ending)} in the keep" if is_keep else defeat_in_words(ending)
        return [
            f"{hero_name()} {fate}.",
            journey_summary(ending),
            f"Found {some(happened.get('riddle', 0), 'secret room')}. "
            + _rests(happened.get("rest", 0), happened.get("ambush", 0)),
        ]


def _rests(rests: int, ambushes: int) -> str:
    if not rests:
        return "Never rested."
    caught = f"ambushed {times(ambushes)}" if ambushes else "never ambushed"
    return f"Rested {times(rests)}, and was {caught}."


@cache
def _default_map() -> Layout:
    return report_on_file(MAP_RULES.default_map(), {MAP_RULES.name: MAP_RULES}).playable()


MODE = Keep()
