"""The map, the torch, the bosses that wait, the stair, hazards, and games from version 1.1."""

import shutil

import pytest

from roguelike.grid.directions import WAYS
from roguelike.modes.base.request import Request
from roguelike.modes.descent.table import descent_rules
from roguelike.storage.home import home_folder
from roguelike.ui.window.descent.route import symbols_of
from roguelike.ui.window.setup import resume_game
from roguelike.ui.window.toolkit.events import KeyPress
from tests.descent_stage import Run
from tests.storage.saves import SAMPLES
from tests.ui.window.descent.moves import door_to, take

MONSTERS = {each.name: each for each in descent_rules().monsters}


def beyond(view, way):
    return WAYS[way].beyond(view.position)


@pytest.mark.parametrize(
    ("contents", "words"),
    [
        (("orc", "coins"), ["Fight"]),
        (("orc", "reliquary"), ["Relics", "Hard fight"]),
        (("orc", "reliquary", "golden reliquary"), ["Relics", "Hard fight"]),
        (("spike trap", "forge"), ["Forge", "Hazard"]),
        (("orc", "flask of oil"), ["Fight", "Oil"]),
        (("pedlar",), ["Pedlar"]),
        (("whispering book",), ["Event"]),
        (("troll chieftain", "stair", "reliquary"), ["Boss"]),
    ],
)
def test_a_room_is_marked_by_what_it_holds(sit, contents, words):
    sitting = sit()
    door_to(sitting, *contents)
    view = sitting.session._game.view()
    way = next(action.target for action in sitting.top.actions if action.verb == "go")
    assert [each.word for each in symbols_of(view.floor.signs[beyond(view, way)])] == words


def test_the_bosses_and_every_rooms_rules_can_be_read_from_the_start(sit):
    sitting = sit().open(Request.of("descent", name="Ada", hero="knight", seed=3))
    play, floor = sitting.top, sitting.top.view.floor
    assert floor.guardian.about in sitting.frame.words
    assert len(floor.last_bosses) > 1
    for boss in floor.last_bosses:
        assert boss.about in sitting.spot(f"last boss {boss.name}").tip
    sitting.press("M")
    for cell, sign in floor.signs.items():
        sitting.top._cursor, sitting.app.stale = cell, True
        for monster in sign.monsters:
            assert monster.about in play.kind.room_tip(play.view, cell)
            assert monster.about in sitting.frame.words


def test_a_walk_to_a_far_new_room_stops_at_its_door_and_crosses_no_other(sit):
    sitting = sit()
    step = door_to(sitting)
    play, start = sitting.top, sitting.top.view
    step()
    visited, torch = {start.position, play.view.position}, play.view.floor.torch
    other = next(e for e in start.room.doors if beyond(start, e.direction) not in visited)
    play.walk_to(start.floor.end)
    assert (len(sitting.taken), play.refused) == (1, True)
    play.walk_to(beyond(start, other.direction))
    sitting.wait(3)
    assert (play.view.position, play.view.floor.torch) == (start.position, torch)


def test_a_held_key_walks_into_no_new_room(sit):
    sitting = sit()
    door_to(sitting)()
    sitting.press(sitting.context.keys.of(sitting.top.view.room.came_from)[0])
    new = next(door for door in sitting.top.view.room.doors if not door.explored)
    for way, repeats in ((new.direction, False), (sitting.top.view.room.came_from, True)):
        assert sitting.top.allows_repeat(KeyPress(sitting.context.keys.of(way)[0], True)) == repeats


def test_in_the_dark_the_world_is_dim_and_each_button_that_feeds_the_boss_says_so(sit):
    brightness = []
    for torch in (3, 1):
        sitting = sit()
        door_to(sitting, torch=torch)()
        x, y, w, h = sitting.spot("world").box
        brightness.append(sitting.frame.rgb()[y : y + h, x : x + w].mean())
        assert ("Torch: 2 rooms" in sitting.frame.words) == (torch == 3)
        new = [door for door in sitting.top.view.room.doors if not door.explored]
        gain = f"Boss +{sitting.top.view.floor.dark_health}"
        assert sitting.frame.words.count(gain) == (len(new) if torch == 1 else 0)
    assert new
    assert brightness[1] < 0.7 * brightness[0]


def test_so_do_flee_and_rest(sit, monkeypatch):
    sitting = sit()
    step = door_to(sitting, "spike trap", torch=0, plain=4)
    Run(monkeypatch).pools(6, 1).roll(1, 1, 1, 1)
    step()
    gain = f"boss +{sitting.top.view.floor.dark_health}"
    assert f"Torch out, {gain}" in sitting.frame.words
    assert f"Flee {gain}" in sitting.frame.words
    sitting.press("SPACE", "Y", "SPACE")
    assert f"Rest: {gain}" in sitting.frame.words


def test_a_hazard_that_goes_off_is_passed_and_not_slain(sit):
    sitting = sit(motion=True)
    door_to(sitting, "spike trap", plain=4)()
    full = sitting.top.view.figure.health
    sitting.press("SPACE", "Y")
    for _ in range(30):
        sitting.wait(0.1)
        assert not {"Slain", "Victory"} & {each.text for each in sitting.frame.written}
    assert "You are through" in sitting.frame.words
    assert sitting.top.view.figure.health == full - sum(MONSTERS["spike trap"].set_blows.faces)


def test_the_edge_is_one_line_and_only_the_log_has_its_dice(sit, monkeypatch):
    sitting = sit((1920, 1080), motion=True)
    step = door_to(sitting, "orc")
    Run(monkeypatch).pools(6, 1)
    step()
    total = str(6 * sitting.top.view.stats["initiative"])
    for _ in range(30):
        sitting.wait(0.1)
        assert total not in [each.text for each in sitting.frame.written]
    assert sitting.frame.words.count("You have the edge") == 1
    sitting.press("O")
    assert total in [each.text for each in sitting.frame.written]


def test_the_stair_shows_both_floors_with_their_bosses_and_takes_the_one_chosen(sit):
    sitting = sit()
    door_to(sitting, "stair")()
    first, second = sitting.session.view().floor.below
    assert all(way.boss.about in sitting.frame.words for way in (first, second))
    assert "3 reliquaries, 2 forges" in sitting.frame.words and sitting.frame.faults() == []
    sitting.click(second.action)
    assert sitting.top.view.floor.name == second.name


def test_four_monsters_with_the_longest_rules_and_eight_dice_fit(sit):
    common = [each for each in MONSTERS.values() if not (each.relentless or each.hazard)]
    names = [each.name for each in sorted(common, key=lambda each: -len(each.about))[:4]]
    relics = [e.name for e in descent_rules().relics if e.odd_die and e.odd_die.extra]
    for size in ((960, 540), (1200, 660), (1536, 864)):
        sitting = sit(size)
        step = door_to(sitting, *names, relics=relics, plain=8 - len(relics))
        step()
        assert len(sitting.top.view.battle.dice) == 8
        assert sitting.frame.faults() == []
        assert sitting.spot("die 7").box.w >= 32


def test_a_game_saved_by_version_1_1_is_played_on_with_its_own_keys_and_no_torch(sit):
    home_folder().mkdir(parents=True, exist_ok=True)
    shutil.copy(SAMPLES / "format-3-1-1" / "saves.db", home_folder())
    sitting = sit()
    (saved,) = sitting.context.store.saved_games("descent")
    sitting.app.attempt(lambda: resume_game(sitting.context, saved))
    while sitting.screen == "Dialog":
        sitting.press("ESCAPE")
    session = sitting.session
    sitting.press("F1")
    assert "Search" in sitting.frame.words
    sitting.press("ESCAPE")
    assert (sitting.frame.faults(), "Torch" in sitting.frame.words) == ([], False)
    start, before = session.view().position, session.revision
    while session.view().position == start:
        take(sitting, session.actions()[0].id, "click")
    assert session.revision > before + 1


def test_a_new_games_help_has_no_key_for_searching(sit):
    sitting = sit().open(Request.of("descent", name="Ada", hero="knight", seed=3))
    sitting.press("F1")
    assert not {"Search", "Traverse"} & {each.text for each in sitting.frame.written}


def test_a_power_that_a_monster_blocks_is_not_said_to_have_fired(sit):
    sitting = sit()
    door_to(sitting, "mummy")()
    sitting.wait(5)
    assert "Silenced" in sitting.frame.words and "Has fired" not in sitting.frame.words


def test_a_webbed_die_tells_how_to_free_it(sit):
    sitting = sit()
    door_to(sitting, "giant spider")()
    sitting.wait(5)
    states = [die.state for die in sitting.top.view.battle.dice]
    sitting.click(f"die {states.index('webbed')}")
    assert "This die is webbed" in sitting.frame.words
