"""A room of The Descent holds exactly what its map names."""

from msgspec import structs

from roguelike.components.battle import Boss, Monster
from roguelike.components.dice_battle import Relentless
from roguelike.components.exploration import Arrived, Fixture, InRoom, Unsearched
from roguelike.components.figures import Identity
from roguelike.components.hazards import Riddle
from roguelike.components.items import Loot, Prize
from roguelike.components.relics import DealtRelics, OnOffer
from roguelike.content.rules import NamedStock
from roguelike.ecs.world import add_to_game, each
from roguelike.grid.directions import EAST
from roguelike.grid.layout import Detail
from roguelike.modes.descent.table import descent_rules
from roguelike.modes.keep.table import keep_rules
from roguelike.systems.exploration.stock_by_name import StockByNameSystem


def enter(stage, symbol, *names, first=True):
    """Walks into a room of that kind, for which the map names these."""
    explored = stage.map(symbol, details={(0, 0): Detail(contents=names)})
    # Only games from version 1.1 have riddles.
    catalogue = structs.replace(descent_rules().catalogue, riddles=keep_rules().riddles)
    add_to_game(catalogue, NamedStock(explored.layout), DealtRelics())
    stage.hero(Arrived(EAST, first), at=(0, 0))
    StockByNameSystem().process()


def names_with(component):
    return [who.name for _, (who, _) in each(Identity, component)]


def test_each_name_becomes_a_monster_a_relic_a_fixture_or_loot(stage):
    enter(stage, "M", "orc", "orc", "mace", "pedlar", "coins")
    held = [names_with(kind) for kind in (Monster, OnOffer, Fixture, Loot)]
    assert held == [["orc", "orc 2"], ["mace"], ["pedlar"], ["coins"]]
    assert each(Boss) == each(Riddle) == []


def test_a_room_is_stocked_only_on_the_first_visit(stage):
    enter(stage, "M", "orc", first=False)
    assert each(InRoom) == []


def test_the_first_monster_of_a_boss_room_is_the_boss_and_cannot_be_fled_from(stage):
    enter(stage, "B", "troll", "orc")
    assert names_with(Boss) == names_with(Relentless) == ["troll"]


def test_in_a_secret_room_the_loot_is_the_prize_of_a_riddle(stage):
    enter(stage, "S", "coins")
    assert (names_with(Prize), names_with(Loot)) == (["coins"], [])
    assert len(each(Riddle, Unsearched, InRoom)) == 1
