import pytest
from msgspec.structs import replace

from roguelike import new_game
from roguelike.modes.base.request import Request
from roguelike.modes.maps import load_map
from roguelike.ui.window.play import dice
from roguelike.ui.window.play.options import keys_of
from roguelike.ui.window.toolkit.events import Click, Hover, KeyPress, Wheel
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import DEFAULT
from roguelike.ui.window.toolkit.keys import DIGITS
from tests.ui.window import tour
from tests.ui.window.scripts import script

RUN = {"hero": "knight", "size": "small", "corner": "top-left"}
GAMES = [
    ("run", "escaped", RUN),
    ("keep", "slain", {"hero": "ranger"}),
    ("mansion", "hatch", {"players": 2}),
]
BRAWL = "@-1-!-B\n1 = monster: goblin x6\n"


def keep(sitting, path, seed=1):
    return sitting.open(Request.of("keep", hero="paladin", map=path, seed=seed))


def key_of(sitting, action):
    while sitting.screen not in {"DungeonPlay", "MansionPlay"}:
        sitting.press("ESCAPE")
    # A digit means the row in sight, and a direction just after a fight begins is no Avoid.
    play = sitting.top
    key = keys_of(play.actions, sitting.context.keys, play.view)[action][0]
    if (
        key in DIGITS
        or action.startswith("avoid")
        or (action == "roll" and play.playback.undecided)
    ):
        sitting.wait(2.1)
    return key


@pytest.mark.parametrize(("mode", "ending", "options"), GAMES)
def test_motion_and_sound_change_nothing_and_lose_no_key(sit, mode, ending, options):
    name = {} if mode == "mansion" else {"name": "Ada"}
    seed, actions = script(mode, ending, **options)
    twin = new_game(mode, seed=seed, **options, **name)
    expected = [message.text for action in actions for message in twin.act(action)]
    for lively in (True, False):
        sitting = sit(frame=Frame, motion=lively, volume=100 * lively)
        sitting.open(Request.of(mode, seed=seed, **options, **name))
        for action in actions:
            sitting.press(key_of(sitting, action))
            sitting.wait(0.11)
        assert [line.text for line in sitting.session.log] == expected
        assert bool(sitting.context.take_sounds()) == lively


def test_when_nothing_moves_nothing_is_drawn(sit, drawn):
    sitting = keep(sit(motion=True), drawn(BRAWL))
    sitting.press("RIGHT")
    assert sitting.app.wake_at() is not None
    sitting.wait(2.1)
    assert sitting.frame.faults() == []
    assert sitting.app.wake_at() is None
    sitting.app.tick()
    assert not sitting.app.stale


def test_every_die_of_a_long_round_can_be_seen_in_the_log(sit, drawn, monkeypatch):
    sitting = keep(sit(DEFAULT), drawn(BRAWL))
    sitting.press("RIGHT")
    rolled = [face for line in sitting.session.log for roll in line.dice for face in roll.faces]
    sitting.click("Log")
    sitting.app.draw()
    seen = []
    monkeypatch.setattr(dice, "_draw_die", lambda frame, die, *_: seen.append(die.face))
    monkeypatch.setattr(sitting.top, "size", (112, 200))
    sitting.app.draw()
    assert seen == rolled
    assert len(rolled) > 60


def test_the_log_scrolls_back_to_the_start(sit, drawn):
    sitting = keep(sit(), drawn(BRAWL))
    sitting.press("RIGHT", "N1")
    assert "You go east" not in sitting.frame.words
    sitting.press("PAGEUP")
    sitting.app.handle(Wheel(-100))
    assert "You go east" in sitting.frame.words


def test_a_click_on_a_monster_attacks_that_one(sit, drawn):
    sitting = keep(sit(), drawn(BRAWL))
    sitting.press("RIGHT")
    sitting.click("monster goblin 5")
    assert "goblin 5" in sitting.session.latest[0].text


def test_an_item_keeps_its_key_when_another_is_used_up(sit, drawn):
    sitting = keep(sit(), drawn("@-1-!-B\n1 = empty: strength potion, rope\n"))
    sitting.press("RIGHT", "E", "X", "X", "Z")
    assert sitting.top.view.items == ["rope"]


def click_room(sitting, cell):
    """Finds a room on the map as a player would: by pointing until it lights up."""
    box = sitting.spot("map").box
    for x in range(box.x + 5, box.right, 15):
        sitting.app.handle(Hover((x, box.middle[1])))
        if any(spot.name == f"room {cell}" for spot in sitting.frame.hotspots):
            sitting.app.handle(Click((x, box.middle[1])))
            return sitting.wait(3)
    raise AssertionError(f"{cell} is not on the map")


def corridor(sitting, drawn):
    text = "mode: run\nX-@-1-1-2-1\n1 = empty: nothing\n2 = monster: troll\n"
    return sitting.open(Request.of("run", name="Ada", hero="wizard", map=drawn(text), seed=1))


def test_a_click_on_a_visited_room_walks_there(sit, drawn):
    sitting = corridor(sit(motion=True), drawn)
    sitting.press("RIGHT", "RIGHT")
    click_room(sitting, (1, 0))
    assert sitting.top.view.position == (1, 0)


def test_the_large_map_walks_by_keyboard(sit, drawn):
    sitting = corridor(sit(), drawn)
    sitting.press("RIGHT", "RIGHT", "M", "LEFT", "LEFT", "RETURN")
    sitting.wait(1)
    assert sitting.top.view.position == (1, 0)


def test_a_walk_never_leads_through_danger(sit, drawn):
    sitting = keep(sit(), drawn("?-@-1-.-!-B\n1 = monster: goblin\n"))
    sitting.press("LEFT", "E", "RIGHT", "RIGHT")
    while sitting.top.view.position != (3, 0):
        sitting.wait(1)
        sitting.press("RIGHT")
    click_room(sitting, (0, 0))
    assert sitting.top.view.position == (3, 0)
    assert "No safe way" in sitting.frame.words


def test_a_keep_that_can_no_longer_be_won_offers_a_fresh_start(sit, drawn):
    sitting = keep(sit(), drawn("L-@-L-!-B\n  |\n  K\n"), seed=9)
    sitting.click("Play it", "go south", "go north", "go west")
    assert "A dead end" in sitting.frame.words
    sitting.press("Y")
    assert (sitting.top.view.seed, sitting.session.revision) == (9, 0)


def test_a_keep_that_can_no_longer_be_won_can_be_given_up(sit, drawn):
    sitting = keep(sit(), drawn("L-@-L-!-B\n  |\n  K\n"), seed=9)
    sitting.click("Play it", "go south", "go north", "go west", "Play on", "give up")
    assert sitting.session.outcome.ending == "defeated"


def test_a_held_key_never_attacks_twice(sit, drawn):
    sitting = keep(sit(), drawn(BRAWL))
    sitting.press("RIGHT", "N1")
    for code in ("N1", "RIGHT", "F"):
        sitting.app.handle(KeyPress(code, repeat=True))
    assert sitting.session.revision == 2


def test_guidance_comes_the_first_time_only(sit, drawn):
    sitting = keep(sit(), drawn(BRAWL))
    first = sitting.top.advice
    assert first in sitting.frame.words
    assert keep(sitting, drawn(BRAWL)).top.advice != first != ""


def test_a_monster_is_explained_by_hover_and_by_key(sit, drawn):
    sitting = keep(sit(), drawn(BRAWL))
    sitting.press("RIGHT")
    assert "flimsy" not in sitting.frame.words
    sitting.app.handle(Hover(sitting.spot("monster goblin").box.middle))
    sitting.wait(1)
    assert "flimsy" in sitting.frame.words
    sitting.press("Q")
    explained = set()
    for _ in range(50):
        assert sitting.frame and sitting.top.explaining
        explained.add(sitting.spot(sitting.top.focus).tip.split("\n")[0].split(":")[0])
        sitting.press("TAB")
    assert {"Goblin", "Agility", "Health", "Flee", "The forecast"} <= explained
    sitting.press("ESCAPE")
    assert (sitting.screen, sitting.session.revision) == ("DungeonPlay", 1)


@pytest.mark.parametrize(("button", "same"), [("Same seed", True), ("Play again", False)])
def test_the_ending_shows_the_seed_and_offers_another_game(sit, drawn, button, same):
    seed = 2**64 + 1
    sitting = keep(sit(), drawn("@-!-B\n"), seed)
    sitting.press("RIGHT", "E", "RIGHT")
    while sitting.session.outcome is None:
        sitting.press("N1")
    sitting.press("N1", "RETURN", "RETURN", "SPACE")
    assert str(seed) in sitting.frame.words
    sitting.click(button)
    assert (sitting.top.view.seed == seed, sitting.session.revision) == (same, 0)


def test_the_computer_plays_at_a_pace_and_can_be_skipped(sit):
    sitting = sit().open(Request.of("mansion", players=4, bots=(0, 1, 2), seed=3))
    sitting.wait(0.3)
    assert sitting.session.revision == 0
    sitting.wait(0.3)
    assert sitting.session.revision == 1
    sitting.press("RETURN")
    sitting.wait(0)
    assert (sitting.screen, sitting.top.view.figure.slot) == ("MansionPlay", 3)
    assert f"{sitting.top.view.player}'s turn" in sitting.frame.words


def test_skipping_stops_for_the_haunt_and_then_runs_to_the_end(sit):
    sitting = sit().open(Request.of("mansion", players=3, bots=3, seed=3))
    sitting.press("RETURN")
    sitting.wait(600)
    assert sitting.screen == "HauntScreen"
    sitting.press("SPACE", "RETURN")
    sitting.wait(0)
    assert sitting.session.outcome is not None


def test_a_card_shows_threshold_and_chance_before_the_roll_even_after_a_resume(sit):
    first = sit().open(Request.of("mansion", players=2, seed=1))
    while first.session.view().table.card is None:
        first.session.act(first.session.actions()[0].id)
    card, chance = first.session.view().table.card, first.session.actions()[0].chance
    second = sit().open(Request.of("mansion", resume=True))
    second.wait(0)
    assert f"needs {card.threshold} or more" in second.frame.words
    assert f"Pass: {card.ways[0].passed.text}." in second.frame.words
    assert f"Fail: {card.ways[0].failed.text}." in second.frame.words
    assert f"{round(chance * 100)}%" in second.frame.words


@pytest.mark.parametrize(
    ("text", "keys", "reason"),
    [
        ("K-@-L-!-B\n", ["RIGHT"], "East door. Locked"),
        ("mode: run\n@-1-X\n1 = monster: orc\n", ["RIGHT", "RIGHT"], "walk out of a fight"),
        ("mode: run\n@-X\n", ["RIGHT", "LEFT"], "leave or stay"),
        ("mode: mansion\n@" + "-." * 40, ["RIGHT"], "Roll for your steps first"),
    ],
)
def test_a_direction_that_is_refused_says_why(sit, drawn, text, keys, reason):
    who = {"keep": {"hero": "thief"}, "run": {"hero": "knight", "name": "Ada"}}
    mode = load_map(drawn(text)).mode
    sitting = sit().open(Request.of(mode, map=drawn(text), seed=1, **who.get(mode, {"players": 2})))
    sitting.press(*keys)
    assert reason in sitting.top.advice
    assert sitting.top.advice in sitting.frame.words


def test_a_monsters_death_is_not_coloured_as_bad_news(sit, drawn):
    sitting = keep(sit(), drawn("@-1-!-B\n1 = monster: goblin\n"))
    sitting.press("RIGHT")
    while sitting.top.view.foes:
        sitting.press("N1")
    colours = {each.text: each.colour for each in sitting.frame.written}
    assert colours["The goblin dies."] == sitting.frame.theme.good


def fled_from_a_goblin(sitting, drawn):
    keep(sitting, drawn("@-1-!-B\n1 = monster: goblin\n")).press("RIGHT")
    while sitting.top.view.foes:
        sitting.press("F")
    return sitting


def test_the_door_to_a_room_that_was_fled_says_so(sit, drawn):
    sitting = fled_from_a_goblin(sit(), drawn)
    assert "East danger" in sitting.frame.words
    assert "danger" in sitting.spot("east door").tip


def test_the_large_map_does_not_call_a_room_empty_during_a_fight(sit):
    sitting = sit().open(Request.of("run", name="Ada", seed=7, **RUN))
    sitting.press("DOWN", "M")
    assert "in a fight" in sitting.frame.words
    assert "Empty" not in sitting.frame.words


def test_usable_items_are_among_the_actions_and_a_weapon_in_use_shows(sit, drawn):
    sitting = sit()
    for _ in tour.keep_rooms(sitting, "Ada", drawn):
        if sitting.top.view.foes:
            break
    flee, potion = sitting.spot("flee").box, sitting.spot("use strength potion").box
    assert sitting.spot("attack goblin").box.y < potion.y < flee.y
    assert "in use" in sitting.frame.words


@pytest.mark.parametrize("size", [(960, 540), DEFAULT])
@pytest.mark.parametrize(
    ("mode", "options", "keys"),
    [("keep", {"hero": "thief"}, ""), ("run", RUN, "DOWN"), ("mansion", {"players": 2}, "SPACE")],
)
def test_guidance_covers_none_of_the_world(sit, size, mode, options, keys):
    name = {} if mode == "mansion" else {"name": "Ada"}
    sitting = sit(size).open(Request.of(mode, seed=7, **options, **name))
    sitting.press(*keys.split())
    lines = [each.box for each in sitting.frame.written if each.text in sitting.top.advice]
    assert lines
    assert not any(sitting.spot("world").box.overlap(line) for line in lines if line.w > 100)


def test_a_run_keeps_the_heros_ability_in_sight_once_treasure_is_found(sit, drawn):
    path = drawn("mode: run\n@-1-X\n1 = empty: coins\n")
    sitting = sit().open(Request.of("run", name="Ada", hero="knight", map=path))
    sitting.press("RIGHT")
    assert "Shield Block" in sitting.frame.words


def test_a_fight_with_no_forecast_shows_none(sit, drawn):
    sitting = keep(sit(), drawn(BRAWL))
    sitting.press("RIGHT")
    sitting.top.view = replace(sitting.top.view, forecast=None)
    assert "to win" not in sitting.frame.words
    assert sitting.frame.faults() == []
