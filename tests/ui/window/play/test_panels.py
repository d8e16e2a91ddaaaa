"""The world comes first, the small map is whole, and each thing has one place."""

import re
from itertools import pairwise

import pytest
from msgspec.structs import replace

from roguelike.modes.base.request import Request
from roguelike.modes.bots import make_bot
from roguelike.modes.descent.table import descent_rules
from roguelike.shipped import shipped
from roguelike.storage.settings import Settings, load_settings
from roguelike.ui.window.toolkit.events import Hover, Wheel
from roguelike.ui.window.toolkit.geometry import SMALLEST, Box, zoom_for
from roguelike.ui.window.world.plans import CHAMBER, HOUSE_ROOM
from roguelike.view import Sight, Thing
from tests.ui.window import tour
from tests.ui.window.descent.moves import door_to
from tests.ui.window.proof import ProofFrame

HD, FULL_HD = (1280, 720), (1920, 1080)
LADDER = (HD, (1280, 800), FULL_HD, (2560, 1440), (3840, 2160))
OTHERS = ((1440, 720), (1280, 1024), (1536, 864), (1600, 900), (2880, 1620))
"""Other common windows, and those that are least in one way or another for their lettering."""
RUN = Request.of("run", name="Ada", hero="knight", size="large", corner="top-left", seed=1)
KEEP = Request.of("keep", name="Ada", hero="ranger", seed=1)
MANSION = Request.of("mansion", players=6, rules="tales", seed=1)
DESCENT = Request.of("descent", name="Ada", hero="knight", seed=1)


def by_mode(*requests):
    return pytest.mark.parametrize("game", requests, ids=lambda each: each.mode)


def resized(sitting, size):
    sitting.app.resize(ProofFrame(zoom_for(*size)))
    return sitting.frame


def with_every_room_known(sitting):
    """The player stands in the middle of a map that has a visited room in every cell."""
    play, fogged = sitting.top, sitting.top.view.map
    fogged = replace(fogged, sights=bytes([Sight.VISITED]) * len(fogged.sights))
    play.view = replace(play.view, map=fogged, position=(fogged.width // 2, fogged.height // 2))
    sitting.app.stale = True
    return sitting


def room_under(sitting, point):
    """The cell of the room that the pointer finds there, and as much of it as is in sight."""
    sitting.app.handle(Hover(point))
    sitting.app.draw()
    for spot in sitting.frame.hotspots:
        if found := re.fullmatch(r"room \((\d+), (\d+)\)", spot.name):
            return (int(found[1]), int(found[2])), spot.box
    return None, None


def world_scale(sitting):
    """From the side of a door that lies along its wall."""
    plan = HOUSE_ROOM if sitting.top.view.table else CHAMBER
    way = min((e.direction for e in sitting.top.view.room.doors), key=lambda e: e.endswith("st"))
    side = 2 if way.endswith("th") else 3
    return sitting.spot(f"{way} door").box[side] // plan.doors[way][side]


@by_mode(RUN, KEEP, MANSION, DESCENT)
def test_the_world_has_55_percent_of_the_window_to_itself(sit, game):
    sitting = sit().open(game)
    for size in LADDER + OTHERS:
        frame, world = resized(sitting, size), sitting.spot("world").box
        assert world.w * world.h * frame.zoom.scale**2 >= 0.55 * size[0] * size[1], size
        assert not any(e.box.overlap(world) for e in frame.hotspots if e.press and e.tab_stop)


def test_so_has_the_room_of_a_dice_battle(sit):
    sitting = sit()
    door_to(sitting, "orc", "goblin")()
    for size in LADDER + OTHERS:
        frame, room = resized(sitting, size), sitting.top._board.regions.room
        assert room.w * room.h * frame.zoom.scale**2 >= 0.55 * size[0] * size[1], size


@by_mode(RUN, MANSION, DESCENT)
def test_a_larger_window_shows_more_of_the_world(sit, game):
    sitting, seen = sit().open(game), []
    for size in LADDER:
        resized(sitting, size)
        world = sitting.spot("world").box
        seen.append(world.w * world.h / world_scale(sitting) ** 2)
    assert all(less < more for less, more in pairwise(seen)), seen


@pytest.mark.parametrize(("game", "room"), [(RUN, (176, 104)), (MANSION, (72, 56))])
def test_at_1080p_the_neighbouring_rooms_are_whole_at_three_times_their_size(sit, game, room):
    sitting = with_every_room_known(sit(FULL_HD).open(game))
    (x, y), world = sitting.top.view.position, sitting.spot("world").box
    here = world.centred(3 * room[0], 3 * room[1])
    for dx, dy in ((0, -1), (0, 1), (-1, 0), (1, 0)):
        cell, box = room_under(sitting, here.moved(dx * here.w, dy * here.h).middle)
        assert (cell, box[2:]) == ((x + dx, y + dy), here[2:])


def shipped_game(name, mode):
    who = {"players": 6} if mode == "mansion" else {"name": "Ada", "hero": "knight"}
    return Request.of(mode, map=shipped("data", "maps", f"{name}.map"), seed=1, **who)


@by_mode(
    RUN,
    MANSION,
    DESCENT,
    shipped_game("lost-property", "run"),
    shipped_game("smugglers-caves", "run"),
    shipped_game("greywater-priory", "mansion"),
    shipped_game("the-orpheum", "mansion"),
)
def test_the_small_map_is_whole_with_every_player_at_every_size(sit, game):
    sitting = sit().open(game)
    if sitting.screen == "StoryCard":
        sitting.press("RETURN")
    play, view = sitting.top, sitting.top.view
    width, (top, bottom) = (
        view.map.width,
        view.floor.rows if view.floor else (0, view.map.height - 1),
    )
    sights = bytes(
        Sight.VISITED * (top <= at // width <= bottom) for at in range(len(view.map.sights))
    )
    corners = [(x, y) for x in (0, width - 1) for y in (top, bottom)]
    play.view = view = replace(view, map=replace(view.map, sights=sights))
    if view.table:
        first, *others = view.table.seats
        others = [replace(seat, position=corners[at % 4]) for at, seat in enumerate(others)]
        play.view = replace(view, table=replace(view.table, seats=[first, *others]))
    for size in (SMALLEST, (1200, 660), *LADDER, *OTHERS):
        frame, box = resized(sitting, size), sitting.spot("map").box
        chart = play.kind.chart.draw(frame.art, box, play.view, "")
        assert box.overlap(frame.box) == box
        for cell in corners:
            room = chart.rooms.box_of(cell)
            assert room.overlap(box) == room, (size, cell)
        assert room_under(sitting, room.middle) == (cell, room)


def test_plus_minus_and_the_wheel_with_control_zoom_the_world_and_not_the_text(sit):
    sitting = sit(FULL_HD).open(RUN)
    written, scales = [(each.text, each.box) for each in sitting.frame.written], []
    for step in ("EQUALS", "KP_PLUS", "EQUALS", "MINUS", Wheel(1), Wheel(1, True), Wheel(-1, True)):
        (sitting.press if isinstance(step, str) else sitting.app.handle)(step)
        scales.append(world_scale(sitting))
    assert scales == [4, 5, 5, 4, 4, 3, 4]
    assert [(each.text, each.box) for each in sitting.frame.written] == written
    assert (load_settings()[0].zoom, load_settings()[0].text_size) == (1, 0)


def test_a_zoom_that_the_window_has_no_room_for_costs_no_extra_press(sit):
    sitting = sit(zoom=2).open(RUN)
    assert world_scale(sitting) == 3
    sitting.press("MINUS")
    assert world_scale(sitting) == 2


def test_a_key_that_the_player_gave_to_a_command_does_not_zoom(sit):
    sitting = sit(keys={"log": ["MINUS"]}).open(RUN)
    sitting.press("MINUS")
    assert (sitting.screen, sitting.context.settings.zoom) == ("WholeLog", Settings().zoom)


@by_mode(RUN, KEEP, MANSION, DESCENT)
def test_no_sentence_of_the_log_a_tip_or_the_goal_is_on_the_screen_twice(sit, game):
    sitting, bot = sit(FULL_HD).open(game), make_bot(game.mode, seed=1)
    play, session = sitting.top, sitting.session
    for _ in range(40):
        if session.outcome:
            break
        sitting.app.draw()
        happened = [line.text for line in session.log]
        for text in filter(None, {play.view.goal, play.advice, *happened[-5:]}):
            assert sitting.frame.words.count(text) <= max(1, happened.count(text)), text
        play.act(bot.choose(play.view, play.actions))


def test_a_riddle_is_asked_once(sit, drawn):
    sitting = sit(FULL_HD).open(Request.of("keep", hero="ranger", map=drawn("@-S-!-B"), seed=1))
    sitting.press("RIGHT", "E")
    assert sitting.frame.words.count(sitting.top.view.room.riddle) == 1


def test_an_obstacle_is_described_once(sit, drawn):
    path = drawn("@-1-!-B\n1 = obstacle: rockfall")
    sitting = sit(FULL_HD).open(Request.of("keep", hero="ranger", map=path, seed=1))
    sitting.press("RIGHT")
    assert sitting.frame.words.count(sitting.top.view.room.fixtures[0].about) == 1


def test_the_log_leaves_a_roll_for_steps_to_the_dock(sit):
    sitting = sit(FULL_HD).open(MANSION)
    sitting.press("SPACE")
    (roll,) = sitting.session.latest
    assert f"{sitting.top.view.table.steps} step" in sitting.frame.words
    assert roll.text not in sitting.frame.words


def test_past_turns_do_not_crowd_the_log(sit):
    sitting = sit(FULL_HD).open(MANSION)
    sitting.press("SPACE", "P", "SPACE", "P")
    turns = [line.text for line in sitting.session.log if line.kind == "turn"]
    assert len(turns) > 1
    assert [text for text in turns if text in sitting.frame.words] == turns[-1:]


def test_the_forecast_keeps_its_place_when_the_ways_out_of_a_fight_close(sit, drawn):
    sitting = sit().open(Request.of("keep", hero="paladin", map=drawn(tour.DEN), seed=1))
    sitting.press("RIGHT")
    play, places = sitting.top, set()
    for actions in (play.actions, [each for each in play.actions if each.verb != "avoid"]):
        play.actions = actions
        sitting.app.draw()
        places |= {e.box for e in sitting.frame.hotspots if e.tip.startswith("The forecast")}
    (place,) = places
    assert not place.overlap(sitting.spot("world").box)


def test_the_mansion_has_the_current_players_name_and_stats_at_the_top_right(sit):
    sitting = sit(FULL_HD).open(MANSION)
    corner, view = Box(1920 * 3 // 4, 0, 1920 // 4, 1080 // 10), sitting.top.view
    words = [each.text for each in sitting.frame.written if each.box.overlap(corner) == each.box]
    assert words[0] == view.player
    for stat, value in view.stats.items():
        assert words[words.index(stat.capitalize()) - 1] == str(value)


def test_the_seed_is_in_the_menu_and_not_on_the_play_screen(sit):
    sitting = sit().open(Request.of("keep", hero="ranger", seed=987654))
    assert "987654" not in sitting.frame.words
    sitting.press("ESCAPE")
    assert "Seed 987654" in sitting.frame.words


@pytest.mark.parametrize("size", [SMALLEST, HD, FULL_HD])
def test_a_crowded_pack_still_counts_its_drinks(sit, size):
    sitting = sit(size).open(DESCENT)
    relics = [Thing(each.name, each.tile, each.about) for each in descent_rules().relics[:24]]
    drinks = Thing("health drink", "health drink", "", 7, heals=4)
    sitting.top.view = replace(sitting.top.view, inventory=[*relics, drinks])
    slot = sitting.spot("item health drink").box
    assert [e.text for e in sitting.frame.written if e.box.overlap(slot) == e.box] == ["7"]
    assert sitting.frame.faults() == []


def test_the_caption_of_a_computers_card_is_on_the_card(sit):
    sitting = sit().open(Request.of("mansion", players=2, bots=2, seed=1))
    while all(spot.name != "card" for spot in sitting.frame.hotspots):
        sitting.wait(0.5)
    card = sitting.spot("card").box
    assert all(each.box.overlap(card) == each.box for each in sitting.frame.written)
