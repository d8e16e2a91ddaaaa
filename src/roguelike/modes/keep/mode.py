"""How Dungeon Keep is set up, and which systems play it."""

from functools import cache

import esper

from roguelike.components.battle import TurnOrder
from roguelike.components.exploration import RestChance
from roguelike.components.game import Ending, ExploredMap, Tally
from roguelike.dice.rolls import Dice
from roguelike.grid.layout import CORNERS, Layout, corner_room
from roguelike.maps.loading import report_on_file
from roguelike.modes.base.dungeon import BATTLE_SYSTEMS, DungeonMode, deeds, hero_name, spawn_hero
from roguelike.modes.base.dungeon_missed import revealed_dungeon
from roguelike.modes.base.dungeon_saves import check_dungeon
from roguelike.modes.keep.description import DESCRIPTION
from roguelike.modes.keep.map_rules import MAP_RULES
from roguelike.modes.keep.table import STATS, KeepRules, keep_rules
from roguelike.prose import some, times
from roguelike.queries.inventory import has_chart
from roguelike.queries.known_map import charted_map
from roguelike.queries.rooms import room_dice
from roguelike.systems.battle import avoid, combat, flee
from roguelike.systems.battle.regroup import RegroupSystem
from roguelike.systems.exploration import movement, rest, search, show
from roguelike.systems.exploration.dead_end import DeadEndSystem
from roguelike.systems.exploration.fog import FogSystem
from roguelike.systems.exploration.locks import LockSystem
from roguelike.systems.exploration.room_memory import RoomMemorySystem
from roguelike.systems.exploration.stock_by_kind import StockByKindSystem, items_by_kind
from roguelike.systems.hazards import obstacles, riddles
from roguelike.systems.hazards.traps import TrapSystem
from roguelike.systems.items import using
from roguelike.systems.items.effects import BoostSystem, HealingSystem, WeaponSystem
from roguelike.view import FoggedMap, Revealed
from roguelike.world import Offer, add_to_game, create_game_entity, has, the, the_hero


class Keep(DungeonMode):
    description = DESCRIPTION
    goal = "Find the boss key, open the dragon's door, and slay the dragon."
    rules_type = KeepRules
    systems = (
        show.ShowSystem(),
        search.SearchSystem(),
        riddles.RiddleSystem(),
        rest.RestSystem(),
        flee.FleeSystem(),
        avoid.AvoidSystem(),
        LockSystem(),
        movement.MovementSystem(),
        FogSystem(),
        RegroupSystem(),
        RoomMemorySystem(),
        StockByKindSystem(),
        TrapSystem(),
        obstacles.ObstacleSystem(),
        HealingSystem(),
        BoostSystem(),
        WeaponSystem(),
        using.ItemSystem(),
        *BATTLE_SYSTEMS,
        DeadEndSystem(),
    )

    def set_up(
        self, dice: Dice, hero: object = None, name: object = None, map: Layout | None = None
    ) -> None:
        rules = keep_rules()
        layout = map or _default_map()
        create_game_entity(dice, layout, rules)
        start = layout.start or corner_room(layout, CORNERS[0])
        entity = spawn_hero(rules.heroes, hero, name, start)
        esper.add_component(entity, RestChance(rules.rest.first))

    def supply(self) -> None:
        rules = the(KeepRules)
        add_to_game(rules.kind_stock, rules.rest_rules, rules.avoid)

    def offers(self, actor: int) -> list[Offer]:
        if has(actor, TurnOrder):
            here = combat.offers(actor) + flee.offers(actor) + avoid.offers(actor)
        else:
            here = riddles.offers() + search.offers() + obstacles.offers(actor)
            here += movement.offers(actor)
        return here + using.offers(actor) + rest.offers(actor) + show.offers()

    def check_restored(self) -> None:
        check_dungeon(STATS)
        if not (has(the_hero(), RestChance) and the(KeepRules).riddles):
            raise ValueError("it lacks the hero's weariness, or its riddles")

    def known_map(self, explored: ExploredMap) -> FoggedMap | None:
        return charted_map(explored) if has_chart() else None

    def revealed(self) -> Revealed:
        return revealed_dungeon(lambda cell: items_by_kind(cell, room_dice(cell)))

    def summary(self, ending: Ending) -> list[str]:
        happened = the(Tally).messages
        fate = "slew the dragon and won the keep" if ending.winners else "was defeated in the keep"
        return [
            f"{hero_name()} {fate}.",
            deeds(ending),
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
