"""Games on maps that bring their own story and tables."""

import pytest

import roguelike
from roguelike.game import layout_of
from roguelike.modes.base.request import Request
from roguelike.modes.bots import make_bot
from roguelike.storage.store import Store
from roguelike.ui.session.boards import board_of_map
from roguelike.ui.session.item_slots import item_slots
from roguelike.ui.session.playing import Session
from roguelike.ui.session.watching import Watching
from tests.maps.reports import SAMPLES, checked, loaded

LIGHTHOUSE = (SAMPLES / "maps" / "lighthouse.map").read_text(encoding="utf-8")
BOSS = """
[[monsters]]
name = "{}"
stats = {{ attack = 1, defence = 1, agility = 1, health = 1 }}
boss = {{}}
"""
RIDDLE = """
[[riddles]]
name = "{0}"
question = "{0}?"
answer = "Yes"
wrong = ["No", "Nay", "Never"]
"""
EVENT = """
[[events]]
name = "{}"
about = "It happens."
gift = {{ item = "The Moth", bonus = {{ speed = 1 }}, about = "Dusty." }}
"""


def fight(game):
    while game.view().foes and not game.outcome:
        game.act(game.actions()[0].id)


def to_the_keeper(game):
    """Leaves the game at its first choice before the keeper, unless the hero dies on the way."""
    for step in ("go east", "go east", "go south", "go east"):
        fight(game)
        if not game.outcome:
            game.act(step)


def test_the_lighthouse_tells_its_story_and_speaks_of_its_own_boss():
    game = roguelike.new_game("keep", map=loaded(LIGHTHOUSE), hero="paladin", seed=1)
    view = game.view()
    assert view.intro.startswith("The lamp has been dark")
    assert view.goal == "Find the boss key, open the keeper's door, and slay the keeper."
    told = [(each.kind, each.text) for each in game.act("go east")]
    assert told[1] == ("story", "Weed makes the planks slick.")
    assert [each.name for each in game.view().room.fixtures] == ["spike trap"]
    game.act("go west")
    assert [each.kind for each in game.act("go east")] == ["enter"]
    assert game.view().room.about == "Weed makes the planks slick."
    game.act("go west")
    to_the_keeper(game)
    assert (game.view().monsters, game.view().items[0]) == (["keeper"], "ship's biscuit")
    assert item_slots(game.view())["ship's biscuit"] == 7
    fight(game)
    assert game.outcome.summary[0] == "Paladin slew the keeper."
    assert game.outcome.epilogue == "The lamp burns again."


def test_the_forecast_for_the_keeper_matches_how_often_he_is_beaten():
    layout, surplus, variance = loaded(LIGHTHOUSE), 0, 0
    for seed in range(400):
        game = roguelike.new_game("keep", map=layout, hero="thief", seed=seed)
        to_the_keeper(game)
        if not game.outcome:
            chance = game.view().forecast
            fight(game)
            surplus += bool(game.outcome.winners) - chance
            variance += chance * (1 - chance)
            assert bool(game.outcome.epilogue) == bool(game.outcome.winners)
    assert variance > 30
    assert abs(surplus) < 3.5 * variance**0.5


def test_a_game_resumes_replays_and_starts_again_after_its_file_is_deleted(tmp_path):
    path = tmp_path / "lighthouse.map"
    path.write_text(LIGHTHOUSE, encoding="utf-8")
    with Store.open() as store:
        session = Session.start(store, Request.of("keep", map=path, hero="paladin", seed=1))
        first = session.view()
        session.act("go east")
        session.act("go west")
    path.unlink()
    with Store.open() as store:
        session = Session.resume(store, session.id)
        to_the_keeper(session)
        assert session.view().foes[0].picture.startswith("lamp wraith|..iiii../")
        fight(session)
        replay = Watching(store.replay(store.finished_games(session.id)[0].id))
        replay.seek(replay.length)
        assert replay.log == session.log
        assert replay.log[0].text == first.intro
        assert replay.outcome.epilogue == "The lamp burns again."
        assert Session.start(store, session.again(same_seed=True)).view() == first


def test_a_maps_boss_takes_the_dragons_place_unless_the_dragon_is_named():
    for seed in range(8):
        layout = loaded("!-@-B" + BOSS.format("imp"))
        game = roguelike.new_game("keep", map=layout, seed=seed)
        for step in ("go west", "go east", "go east"):
            game.act(step)
        assert game.view().monsters == ["imp"]
    two = loaded("B-@-!-1\n1 = boss: dragon" + BOSS.format("imp"))
    goal = roguelike.new_game("keep", map=two).view().goal
    assert goal == "Find the boss key, and slay the imp or the dragon."


def test_an_entry_with_a_built_in_name_replaces_it_in_that_map_alone():
    drawing = "@-1-!-B\n1 = monster: goblin"
    goblin = BOSS.format("goblin").replace("boss = {}", "").replace("health = 1", "health = 7")
    healths = []
    for layout in (loaded(drawing + goblin), loaded(drawing)):
        game = roguelike.new_game("keep", map=layout, hero="paladin", seed=1)
        game.act("go east")
        healths.append(game.view().foes[0].health)
    assert healths == [7, 2]
    assert board_of_map(loaded(drawing + goblin)) != board_of_map(loaded(drawing))


@pytest.mark.parametrize("seed", range(4))
def test_a_named_riddle_lies_in_its_room_and_the_maps_others_come_before_ours(seed):
    tables = RIDDLE.format("spare") + RIDDLE.format("chosen")
    game = roguelike.new_game(
        "keep", map=loaded("@-1-S-S-!-B\n1 = secret: chosen" + tables), seed=seed
    )
    asked = []
    for _ in range(3):
        game.act("go east")
        game.act("search")
        asked.append(game.view().room.riddle)
    assert asked[:2] == ["chosen?", "spare?"]
    assert asked[2] not in asked[:2]


@pytest.mark.parametrize("seed", range(4))
def test_a_named_trap_or_obstacle_is_the_one_in_its_room(seed):
    layout = loaded("@-1-2-!-B\n1 = trap: dart trap\n2 = obstacle: rockfall, rope")
    game = roguelike.new_game("keep", map=layout, seed=seed)
    for name in ("dart trap", "rockfall"):
        game.act("go east")
        assert [each.name for each in game.view().room.fixtures] == [name]


def test_a_run_has_its_maps_treasure_and_never_too_many_monsters_in_a_room():
    monster = """
[[monsters]]
name = "{}"
stats = {{ initiative = 1, strength = {}, attack = 1, agility = 1 }}
frequency = 100
"""
    treasure = '[[treasures]]\nname = "crown"\ntreasure = { points = 150 }\n'
    for strength, most in ((1, 6), (30, 2)):
        tables = treasure + "".join(monster.format(name * 3, strength) for name in "abcdefgh")
        layout = loaded(f"mode: run\nX-@-1-.\n1 = empty: crown\n{tables}")
        game = roguelike.new_game("run", map=layout, hero="knight", seed=2)
        game.act("go east")
        assert game.view().treasure == 150
        game.act("go east")
        own = [name for name in game.view().monsters if len(name) == 3 and name != "orc"]
        assert 1 <= len(own) <= len(game.view().monsters) <= most
        assert game.view().forecast > 0


def house(legend, tables=""):
    rooms = "-".join("@1" + "." * 40)
    report = checked(f"mode: mansion\nending: Out.\n{rooms}\n{legend}\n{tables}")
    return report.playable()


def events_of(game):
    """Plays a house to its end, and gives the titles of its events in order."""
    titles = []
    while not game.outcome:
        ids = [action.id for action in game.actions()]
        messages = game.act("go east" if "go east" in ids else ids[0])
        titles += [each.card.title for each in messages if each.kind == "event"]
        if len(titles) >= 3:
            break
    return [title.lower() for title in titles]


@pytest.mark.parametrize("seed", range(4))
def test_a_named_event_lies_in_its_room_and_the_maps_others_come_before_ours(seed):
    tables = EVENT.format("cat and mouse") + EVENT.format("spare")
    moth = '[[pictures]]\nname = "moth"\nrows = ["hw"]\nmirror = true'
    layout = house('1 = ballroom "the Stage": cat and mouse\n"Boards creak."', tables + moth)
    game = roguelike.new_game("mansion", map=layout, players=2, seed=seed)
    first, second, third = events_of(game)
    assert (first, second) == ("cat and mouse", "spare")
    assert third not in (first, second)
    view = game.view()
    assert (view.map.names[1, 0], view.map.decors[1, 0]) == ("the Stage", "ballroom")
    assert layout_of(game).detail((1, 0)).about == "Boards creak."
    assert "moth|hwwh" in [each.picture for seat in view.table.seats for each in seat.inventory]


def test_one_of_our_events_can_be_put_in_a_room():
    game = roguelike.new_game("mansion", map=house("1 = empty: cold hearth"), players=2, seed=1)
    assert events_of(game)[0] == "cold hearth"


def test_a_houses_ending_is_told_only_when_the_sane_side_wins():
    told = set()
    for seed in range(12):
        game = roguelike.new_game("mansion", map=house("1 = empty"), players=2, seed=seed)
        bot = make_bot("mansion", seed=seed)
        while not game.outcome:
            game.act(bot.choose(game.view(), game.actions()))
        told.add((game.outcome.ending == "hatch", game.outcome.epilogue))
    assert told == {(True, "Out."), (False, "")}


def test_the_goal_moves_on_once_the_boss_key_is_held():
    game = roguelike.new_game("keep", map=loaded("@-!-.-B"), seed=1)
    assert game.view().goal.startswith("Find the boss key")
    game.act("go east")
    assert game.view().goal == "You have the boss key. Now slay the dragon."
