"""The rules of Dungeon Run, through the public interface."""

from collections import Counter

import pytest
from icepool import d6

import roguelike
from roguelike.game import layout_of
from roguelike.grid.layout import CORNERS, Detail, Kind
from tests.forecasts import FIGHTS, count_wins
from tests.stage import sketch

# initiative, strength, attack, agility
HEROES = {"knight": (5, 9, 6, 4), "wizard": (6, 4, 9, 5), "thief": (7, 5, 5, 7)}
MONSTERS = {
    "giant spider": (7, 1, 2, 3),
    "skeleton": (4, 2, 3, 3),
    "orc": (6, 3, 4, 4),
    "troll": (2, 4, 7, 2),
}
TREASURES = {
    "coins": 2,
    "coin bag": 6,
    "gold jewelry": 10,
    "gemstones": 14,
    "small treasure chest": 20,
}
STATS = ("initiative", "strength", "attack", "agility")


def beside(*contents, hero="knight", seed=1):
    """A game in which the room to the east holds these, and the one beyond it is the exit."""
    layout = sketch("@.X", mode="run", details={(1, 0): Detail(contents=contents)})
    return roguelike.new_game("run", hero=hero, map=layout, seed=seed)


def ids(game):
    return [action.id for action in game.actions()]


def action(game, id):
    return next(action for action in game.actions() if action.id == id)


def fight_on(game):
    messages = []
    while ids(game) and ids(game)[0].startswith("attack"):
        messages += game.act(ids(game)[0])
    return messages


@pytest.mark.parametrize("hero", HEROES)
@pytest.mark.parametrize("monster", MONSTERS)
def test_each_fighter_has_its_stats_and_hits_at_icepools_odds(hero, monster):
    game = beside(monster, hero=hero)
    assert game.view().stats == dict(zip(STATS, HEROES[hero], strict=True), health=HEROES[hero][1])
    game.act("go east")
    (foe,) = game.view().foes
    assert tuple(foe.stats[stat] for stat in STATS) == MONSTERS[monster]
    assert foe.health == MONSTERS[monster][1]
    (*_, attack, agility), (*_, its_attack, its_agility) = HEROES[hero], MONSTERS[monster]
    hit = action(game, f"attack {monster}").chance
    assert hit == float((attack @ d6 > its_agility @ d6).probability(True))
    assert foe.threat == float((its_attack @ d6 > agility @ d6).probability(True))


@pytest.mark.parametrize(("hero", "chance"), [("knight", 0.4), ("wizard", 0.8), ("thief", 0.7)])
def test_a_hero_flees_at_agility_times_ten_and_the_wizard_at_80_percent(hero, chance):
    game = beside("orc", hero=hero)
    game.act("go east")
    assert action(game, "flee").chance == chance


@pytest.mark.parametrize(("treasure", "points"), TREASURES.items())
def test_treasure_is_picked_up_once_and_is_worth_its_points(treasure, points):
    game = beside(treasure)
    for id in ("go east", "go west", "go east", "go east", "leave"):
        game.act(id)
    assert (game.outcome.winners, game.outcome.treasure) == (["Knight"], points)
    assert game.actions() == []


@pytest.mark.parametrize(("size", "side"), [("small", 4), ("medium", 5), ("large", 8)])
def test_the_three_sizes_start_empty_in_the_chosen_corner(size, side):
    last = side - 1
    for corner, cell in zip(CORNERS, [(0, 0), (last, 0), (0, last), (last, last)], strict=True):
        for seed in range(10):
            view = roguelike.new_game("run", size=size, corner=corner, seed=seed).view()
            assert (view.map.width, view.map.height, view.position) == (side, side, cell)
            assert (view.monsters, view.treasure) == ([], 0)


def test_the_one_exit_may_be_anywhere_but_in_a_corner():
    exits = Counter()
    for seed in range(240):
        layout = layout_of(roguelike.new_game("run", size="small", seed=seed))
        exits.update((x, y) for x in range(4) for y in range(4) if layout.kind((x, y)) is Kind.EXIT)
    assert exits.total() == 240
    assert len(exits) == 12
    assert not {(0, 0), (3, 0), (0, 3), (3, 3)} & set(exits)


def test_one_seed_is_one_dungeon_from_any_corner_and_with_any_hero():
    found = {}
    for corner, hero in zip(CORNERS, ["knight", "thief", "wizard", "thief"], strict=True):
        game = roguelike.new_game("run", size="medium", corner=corner, hero=hero, seed=5)
        for _ in range(150):
            messages = game.act("stay" if "stay" in ids(game) else ids(game)[0])
            if game.outcome:
                break
            if messages[0].kind == "enter" and messages[0].first:
                view = game.view()
                picked = [message.thing for message in messages if message.kind == "loot"]
                held = (*view.monsters, *(thing.name for thing in view.room.loot + picked))
                found.setdefault(view.position, []).append((view.room.kind, held))
    assert sum(len(visits) > 1 for visits in found.values()) > 10
    assert all(len(set(visits)) == 1 for visits in found.values())


def test_the_exit_offers_leave_and_stay_on_every_visit():
    game = beside()
    game.act("go east")
    for _ in range(2):
        game.act("go east")
        assert ids(game) == ["leave", "stay"]
        game.act("stay")
        game.act("go west")


def test_a_battle_offers_each_target_and_flight_and_its_order_holds_to_the_end():
    for seed in range(20):
        game = beside("giant spider", "orc", "skeleton", hero="thief", seed=seed)
        game.act("go east")
        assert set(ids(game)) == {"attack giant spider", "attack orc", "attack skeleton", "flee"}
        order = game.view().order
        own = order.index("Thief")
        while "flee" in ids(game):
            attackers = [m.who for m in game.act(ids(game)[0]) if m.kind == "attack"]
            living = game.view().monsters
            assert attackers == ["Thief", *(n for n in order[own:] + order[:own] if n in living)]


def test_a_fled_room_keeps_its_treasure_and_its_survivors_healed_and_is_a_new_battle():
    game = beside("giant spider", "orc", "gemstones", seed=2)
    game.act("go east")
    while "giant spider" in game.view().monsters:
        game.act("attack giant spider")
    while game.view().foes[0].health == 3:
        game.act("attack orc")
    while game.view().position != (0, 0):
        game.act("flee")
    health = game.view().stats["health"]
    assert game.view().treasure == 0

    messages = game.act("go east")
    assert [(foe.name, foe.health) for foe in game.view().foes] == [("orc", 3)]
    assert game.view().stats["health"] == health
    messages += fight_on(game)
    kinds = [message.kind for message in messages]
    assert (kinds.count("initiative"), kinds.count("block")) == (1, 1)
    assert (game.view().treasure, game.view().forecast) == (14, None)

    game.act("go west")
    assert [message.kind for message in game.act("go east")] == ["enter"]


def test_a_failed_escape_gives_the_monster_its_turn():
    results = set()
    for seed in range(20):
        game = beside("giant spider", hero="thief", seed=seed)
        game.act("go east")
        results.add((*(message.kind for message in game.act("flee")[:2]), game.view().position))
    assert results == {("flee", "attack", (1, 0)), ("flee", "enter", (0, 0))}


def test_nothing_heals_and_a_defeat_keeps_only_the_treasure_already_picked_up():
    defeats = 0
    for seed in range(8):
        game = roguelike.new_game("run", hero="wizard", size="large", seed=seed)
        while not game.outcome:
            before = game.view()
            game.act(ids(game)[0])
            assert game.view().stats["health"] <= before.stats["health"]
        if not game.outcome.winners:
            defeats += 1
            assert game.view().stats["health"] == 0
            assert game.outcome.treasure == before.treasure
    assert defeats


@pytest.mark.parametrize("fight", FIGHTS)
def test_forecasts_match_how_often_fights_are_won_here_and_in_a_keep(fight):
    wins, expected, deviation = count_wins(fight, 100)
    assert deviation > 4, "a fight that is nearly certain proves little"
    assert abs(wins - expected) < 3.5 * deviation
