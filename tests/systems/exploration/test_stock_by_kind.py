"""In Dungeon Keep, a room's kind says what it holds, unless its map does."""

import esper
import pytest
from msgspec import structs

from roguelike.components.battle import Boss
from roguelike.components.exploration import Arrived, Fixture, InRoom, Unsearched
from roguelike.components.figures import Identity, Position
from roguelike.components.hazards import Obstacle, Riddle, Trap
from roguelike.components.items import Hidden, Loot, Prize
from roguelike.content.items import RiddleEntry
from roguelike.content.rules import KindStock
from roguelike.ecs.world import add_to_game, each, get, has, the
from roguelike.grid.directions import EAST
from roguelike.grid.layout import Detail
from roguelike.modes.keep.table import keep_rules
from roguelike.systems.exploration.stock_by_kind import StockByKindSystem, bosses_of_the_map

LEGENDARY = {"mjolnir", "elder wand", "cloak of mobility"}
ONLY_IN = (
    {"map": "?", "boss key": "!", "small key": "K", "dragon": "B"}
    | dict.fromkeys(LEGENDARY, "S")
    | dict.fromkeys(["goblin", "skeleton", "dark elf"], "M")
)


@pytest.fixture(autouse=True)
def _prizes_are_dealt_to_rooms(stage):
    """As in games from version 1.1. test_prizes.py has today's rule."""
    stock = the(KindStock)
    choices = structs.replace(stock.choices, prizes_suit_the_hero=False)
    add_to_game(structs.replace(stock, choices=choices))


def stock_row(stage, row, details=None):
    """The kinds of thing in each room of a row, and the riddles among them."""
    stage.map(row, details=details)
    hero = stage.hero(Arrived(EAST, True))
    rooms, riddles = [], []
    for x in range(len(row)):
        esper.add_component(hero, Position((x, 0)))
        StockByKindSystem().process()
        rooms.append([get(e, Identity).kind for e, _ in each(InRoom) if has(e, Identity)])
        riddles += [riddle for _, riddle in each(Riddle)]
        for entity, _ in each(InRoom):
            esper.delete_entity(entity, immediate=True)
    return rooms, riddles


def test_keys_legendary_items_and_monsters_are_found_only_in_their_kinds_of_room(stage):
    row = ".SMT?BOK!L" * 25
    places = {}
    for symbol, room in zip(row, stock_row(stage, row)[0], strict=True):
        for name in room:
            places.setdefault(name, set()).add(symbol)
    assert {name: places[name] for name in ONLY_IN} == {n: {s} for n, s in ONLY_IN.items()}
    assert {"health drink", "strength potion", "rope"} <= set(places)


@pytest.mark.parametrize("details", [None, {(7, 0): Detail(contents=("mjolnir",))}])
def test_no_legendary_item_is_given_twice_and_no_secret_room_is_bare(stage, details):
    rooms, _ = stock_row(stage, "S" * 8, details)
    assert sorted(name for room in rooms for name in room if name in LEGENDARY) == sorted(LEGENDARY)
    assert all(rooms)


def test_thirty_secret_rooms_ask_thirty_riddles_with_shuffled_answers(stage):
    _, riddles = stock_row(stage, "S" * 30)
    right = {riddle.question: riddle.answer for riddle in keep_rules().riddles}
    assert len({riddle.question for riddle in riddles}) == 30
    assert {riddle.right for riddle in riddles} == {0, 1, 2, 3}
    assert all(riddle.answers[riddle.right] == right[riddle.question] for riddle in riddles)


def test_a_room_holds_what_its_map_says_and_a_key_room_always_one_key(stage):
    contents = [("goblin", "goblin", "rope"), ("rope",), ("small key",), ()]
    details = {(x, 0): Detail(contents=names) for x, names in enumerate(contents)}
    rooms, _ = stock_row(stage, "MKK.", details)
    assert rooms == [["goblin", "goblin", "rope"], ["small key", "rope"], ["small key"], []]


@pytest.mark.parametrize(
    ("symbol", "held"), [("T", Trap), ("O", Obstacle), (".", Unsearched), ("S", Riddle)]
)
def test_what_makes_a_room_its_kind_stays_in_that_room(stage, symbol, held):
    stage.map(symbol)
    stage.hero(Arrived(None, first=True), at=(0, 0))
    StockByKindSystem().process()
    ((entity, _),) = each(held, InRoom)
    assert has(entity, Fixture) == (held in (Trap, Obstacle))


@pytest.mark.parametrize("name", ["dragon", "wyrm"])
def test_of_several_bosses_a_room_holds_the_one_that_its_map_names(stage, name):
    (dragon,) = the(KindStock).bosses
    add_to_game(
        structs.replace(the(KindStock), bosses=[dragon, structs.replace(dragon, name="wyrm")])
    )
    stage.map("B", details={(0, 0): Detail(contents=(name,))})
    stage.hero(Arrived(None, first=True), at=(0, 0))
    StockByKindSystem().process()
    assert [boss.name for _, (boss, _is_boss) in each(Identity, Boss)] == [name]


@pytest.mark.parametrize(("symbol", "lying"), [(".", Hidden), ("S", Prize), ("L", Loot)])
def test_an_item_is_hidden_in_an_empty_room_and_is_the_prize_of_a_secret_one(stage, symbol, lying):
    stage.map(symbol, details={(0, 0): Detail(contents=("rope",))})
    stage.hero(Arrived(None, first=True), at=(0, 0))
    StockByKindSystem().process()
    assert [thing.name for _, (thing, _) in each(Identity, lying)] == ["rope"]


def test_a_room_is_stocked_only_on_the_first_visit(stage):
    stage.hero(Arrived(EAST, first=False))
    StockByKindSystem().process()
    assert each(InRoom) == []


def test_a_room_holds_the_trap_or_obstacle_that_its_map_names(stage):
    names = [each.name for each in (*keep_rules().traps, *keep_rules().obstacles)]
    row = "T" * len(keep_rules().traps) + "O" * len(keep_rules().obstacles)
    details = {(x, 0): Detail(contents=(name,)) for x, name in enumerate(names)}
    assert stock_row(stage, row, details)[0] == [[name] for name in names]


def test_a_maps_own_riddles_come_first_and_one_that_it_places_is_asked_only_there(stage):
    own = [RiddleEntry(f"{name}?", "a", ("b", "c", "d"), name) for name in ("one", "two", "three")]
    add_to_game(structs.replace(the(KindStock), riddles=[*keep_rules().riddles, *own]))
    _, riddles = stock_row(stage, "SSSS", {(1, 0): Detail(contents=("one",))})
    *questions, last = (riddle.question for riddle in riddles)
    assert questions == ["two?", "one?", "three?"]
    assert last in [riddle.question for riddle in keep_rules().riddles]


def test_the_maps_bosses_are_those_that_its_boss_rooms_may_hold(stage):
    (dragon,) = the(KindStock).bosses
    wyrm, lich = (structs.replace(dragon, name=name) for name in ("wyrm", "lich"))
    add_to_game(structs.replace(the(KindStock), bosses=[dragon, wyrm, lich], usual_bosses=[lich]))
    stage.map("BBB", details={(0, 0): Detail(contents=("wyrm",))})
    assert bosses_of_the_map() == [wyrm, lich]


def test_the_seed_gives_each_kind_of_room_items_from_its_own_list(stage):
    stock = the(KindStock)
    lists = {
        "finds": (("rope",),),
        "drops": (("health drink",),),
        "vaults": (("strength potion",),),
    }
    add_to_game(structs.replace(stock, choices=structs.replace(stock.choices, **lists)))
    rooms, _ = stock_row(stage, ".ML")
    assert [room[-1] for room in rooms] == ["rope", "health drink", "strength potion"]
