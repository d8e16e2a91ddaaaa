"""The rules of Dungeon Keep that span several systems, through the public interface."""

import pytest

import roguelike
from roguelike.grid.layout import Detail, Kind
from roguelike.modes.keep.table import keep_rules
from roguelike.ui.text.scene import room_in_words
from roguelike.view import Sight
from tests.bots.dungeons import layout
from tests.modes.run.test_mode import fight_on, ids
from tests.stage import sketch

HEROES = ("ranger", "paladin", "thief", "sorcerer")
SHOWS = ["show health", "show items"]


def keep(row, hero="ranger", seed=1, **contents):
    """A game on one row of rooms. `x2=[...]` says what the room at x = 2 holds."""
    details = {(int(x[1:]), 0): Detail(contents=tuple(names)) for x, names in contents.items()}
    return roguelike.new_game("keep", hero=hero, map=sketch(row, details=details), seed=seed)


def solve_riddle(game):
    game.act("search")
    answer = next(r.answer for r in keep_rules().riddles if r.question == game.view().room.riddle)
    game.act(next(action.id for action in game.actions() if action.label == answer))


def test_every_hero_and_monster_has_its_own_four_stats():
    rules = keep_rules()
    figures = rules.heroes + rules.monsters
    assert [each.name for each in figures] == [*HEROES, "goblin", "skeleton", "dark elf", "dragon"]
    assert all(set(each.stats) == {"attack", "defence", "agility", "health"} for each in figures)
    assert len({tuple(sorted(each.stats.items())) for each in figures}) == 8


@pytest.mark.parametrize(
    ("room", "own"),
    [
        (".", {"search", "go west", "go east"}),
        ("S", {"search", "go west", "go east"}),
        ("K", {"go west", "go east"}),
        ("T", {"go west", "go east"}),
        ("O", {"traverse", "go west"}),
        ("M", {"attack goblin", "attack goblin 2", "flee", "avoid west", "avoid east"}),
    ],
)
def test_each_room_offers_only_its_own_actions_and_rest_while_hurt(room, own):
    for seed in range(8):
        game = keep(f"@{room}.", seed=seed, x1=["goblin", "goblin"] * (room == "M"))
        game.act("go east")
        hero = game.view().figure
        assert set(ids(game)) == {*own, *SHOWS, *["rest"] * (hero.health < hero.full_health)}


def test_there_is_no_map_until_the_map_is_found():
    game = keep("@?.")
    assert game.view().map is None
    game.act("go east")
    seen = game.view().map
    assert [seen.sight((x, 0)) for x in range(3)] == [Sight.VISITED, Sight.VISITED, Sight.UNVISITED]
    assert game.view().items == ["map"]
    assert "show map" in ids(game)


def test_showing_changes_nothing_even_in_a_battle():
    shown, plain = (keep("@M", x1=["dark elf"]) for _ in range(2))
    for game in (shown, plain):
        game.act("go east")
    for id in SHOWS:
        shown.act(id)
    assert fight_on(shown) == fight_on(plain)


def test_a_secret_room_looks_like_an_empty_one_until_searched():
    secret, empty = keep("@S"), keep("@.")
    assert secret.act("go east") == empty.act("go east")
    assert (secret.view(), secret.actions()) == (empty.view(), empty.actions())
    secret.act("search")
    assert secret.view().room.kind is Kind.SECRET


def test_a_room_is_searched_once_however_often_it_is_entered():
    game = keep("@.", x1=["rope"])
    for id in ("go east", "search", "go west", "go east"):
        game.act(id)
    assert game.view().items == ["rope"]
    assert "search" not in ids(game)


def test_a_rope_skips_one_obstacle_for_good_and_is_used_up():
    game = keep("@OO", x0=["rope"])
    for id in ("search", "go east", "use rope", "go west", "go east", "go east"):
        game.act(id)
    assert game.view().items == []
    assert set(ids(game)) == {"traverse", "go west", *SHOWS}


def test_obstacles_test_different_stats():
    assert {each.obstacle.stat for each in keep_rules().obstacles} == {
        "attack",
        "defence",
        "agility",
    }


def test_one_small_key_opens_one_locked_room():
    game = keep("@KLL", x2=[])
    for id in ("go east", "go east", "go west", "go east"):
        game.act(id)
    assert "go east" not in ids(game)
    assert game.view().items == []


def test_the_elder_wand_serves_the_sorcerer_alone():
    for hero in HEROES:
        game = keep("@S", hero, x1=["elder wand"])
        game.act("go east")
        solve_riddle(game)
        assert ("use elder wand" in ids(game)) == (hero == "sorcerer")


def test_mjolnir_needs_an_attack_that_some_heroes_reach_only_with_potions():
    potions_needed = []
    for hero in HEROES:
        game = keep("@S", hero, x0=["strength potion"] * 5, x1=["mjolnir"])
        game.act("search")
        game.act("go east")
        solve_riddle(game)
        while "use mjolnir" not in ids(game):
            game.act("use strength potion")
        potions_needed.append(5 - game.view().items.count("strength potion"))
    assert max(potions_needed) > 0


def test_the_cloak_of_mobility_raises_agility():
    game = keep("@S", x1=["cloak of mobility"])
    before = game.view().stats["agility"]
    game.act("go east")
    solve_riddle(game)
    game.act("use cloak of mobility")
    assert game.view().stats["agility"] > before


def test_ambushers_strike_first_drop_nothing_and_are_gone_if_fled_from():
    fled = won = 0
    for seed in range(50):
        game = keep("@TTT.", "paladin", seed)
        for _ in range(4):
            game.act("go east")
        while "rest" in ids(game) and not game.view().monsters:
            messages = game.act("rest")
        if game.outcome or not game.view().monsters:
            continue
        attackers = [message.actor.kind for message in messages if message.kind == "attack"]
        assert sorted(attackers) == sorted(game.view().monsters)
        if seed % 2 and game.act("flee")[0].succeeded:
            assert [message.kind for message in game.act("go east")] == ["enter"]
            fled += 1
        else:
            fight_on(game)
            assert game.view().items == []
            won += 1
    assert fled
    assert won


def test_the_boss_room_needs_the_boss_key_and_slaying_the_dragon_wins():
    endings = set()
    for seed in range(10):
        game = keep("!@B", seed=seed, x0=["strength potion"] * 4)
        assert "go east" not in ids(game)
        for id in ("go west", *["use strength potion"] * 4, "go east", "go east"):
            game.act(id)
        assert set(ids(game)) - {"rest"} == {"attack dragon", "flee", *SHOWS}
        deaths = [message.who for message in fight_on(game) if message.kind == "death"]
        endings.add((*deaths, *game.outcome.winners))
    assert ("dragon", "Ranger") in endings
    assert endings <= {("dragon", "Ranger"), ("Ranger",)}


def test_a_trap_in_the_room_keeps_the_capitals_that_its_map_gave_it():
    trap = '[[traps]]\nname = "Iron Maiden"\ntrap = { dice = 1, damage = 1 }'
    game = roguelike.new_game("keep", map=layout(f"@-1-!-B\n1 = trap: Iron Maiden\n{trap}"))
    game.act("go east")
    assert "Here: Iron Maiden (sprung)." in room_in_words(game.view())


def test_messages_name_rooms_and_items_as_english_does(tmp_path):
    path = tmp_path / "pantry.map"
    path.write_text('@-1-S-!-B\n1 = empty "Pantry": rope x2\nS = secret: mjolnir', "utf-8")
    game = roguelike.new_game("keep", hero="sorcerer", map=path, seed=1)
    assert game.act("go east")[0].text == "You go east, into the Pantry."
    assert game.act("search")[1].text.startswith("You pick up 2 ropes.")
    game.act("go east")
    solve_riddle(game)
    assert game.view().items == ["rope", "rope", "mjolnir"]
    assert game.act("use mjolnir")[0].text.startswith("You use Mjolnir:")


def test_an_undisturbed_rest_beside_monsters_does_not_cost_the_turn():
    rests = []
    for seed in range(30):
        game = keep("@M", seed=seed, x1=["dark elf"])
        game.act("go east")
        if "rest" in ids(game):
            rests.append([message.kind for message in game.act("rest")])
    assert {tuple(kinds[:3]) for kinds in rests} == {("rest",), ("rest", "ambush", "attack")}
