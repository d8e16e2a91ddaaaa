import pytest

import roguelike
from roguelike.content.room_looks import LOOKS
from roguelike.grid.layout import Kind
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.tilesets.art import our_sheet
from roguelike.ui.window.world.chamber import build_chamber, build_doors, gates
from roguelike.ui.window.world.house import DECORS
from roguelike.ui.window.world.plans import LANDSCAPES, RoomLook, mood_in, mood_named
from roguelike.ui.window.world.stage import chamber_look
from roguelike.view import Sight
from tests.ui.window.world.views import game_on

BEFORE_DOORS = {"north": (88, 44), "south": (88, 88), "west": (34, 66), "east": (142, 66)}


def pieces_of(look):
    room = build_chamber(look, mood_named("cold"))
    return room.pieces + room.glowing


def pictures_of(look):
    return {piece.picture for piece in pieces_of(look)}


@pytest.mark.parametrize("decor", sorted(set(LOOKS.values())))
def test_every_look_can_be_drawn_in_a_dungeon_and_in_a_house(decor):
    assert decor in (*DECORS, "corridor")
    assert pictures_of(RoomLook(Sight.VISITED, decor=decor)) <= our_sheet().keys()


def test_a_named_room_looks_the_same_from_inside_and_from_the_next_room():
    text = 'mode: run\n@-1-.-X\n1 = empty "the Smithy"'
    for steps in (1, 2):
        view = game_on(text, *["go east"] * steps, mode="run").view()
        assert "forge" in pictures_of(chamber_look(view, (1, 0)))


def test_a_room_is_furnished_by_its_name_before_the_hero_has_a_map():
    view = game_on('@-1-!-B\n1 = empty "the Crypt"', "go east").view()
    assert view.map is None
    assert "sarcophagus" in pictures_of(chamber_look(view, (1, 0)))


@pytest.mark.parametrize(
    ("decor", "ever_has_a_forge"), [("", True), ("bare", False), ("cloister", False)]
)
def test_only_a_room_with_no_name_is_a_smithy_by_chance(decor, ever_has_a_forge):
    looks = (RoomLook(Sight.VISITED, (x, 0), decor=decor) for x in range(40))
    assert any("forge" in pictures_of(look) for look in looks) == ever_has_a_forge


def test_a_door_behind_an_obstacle_looks_like_any_other():
    view = game_on("@-1-!-B\n1 = obstacle: rockfall", "go east").view()
    assert dict(chamber_look(view, (1, 0)).doors) == {"west": "open", "east": "shut"}


def test_a_name_does_not_displace_what_tells_the_kind_of_room():
    look = RoomLook(Sight.VISITED, kind=Kind.LOCKED, decor="crypt")
    assert {"vault", "sarcophagus"} <= pictures_of(look)


@pytest.mark.parametrize("entrance", BEFORE_DOORS)
@pytest.mark.parametrize(
    ("obstacle", "part"), [("chasm", "chasm"), ("rockfall", "boulder"), ("wall of flame", "flames")]
)
def test_an_obstacle_lies_before_every_door_but_the_entrance(obstacle, part, entrance):
    doors = tuple((way, "open") for way in BEFORE_DOORS)
    look = RoomLook(Sight.VISITED, (0, 0), Kind.OBSTACLE, doors, "", ((obstacle, False),), entrance)
    boxes = [
        Box(piece.x, piece.y, *our_sheet()[piece.picture].shape[1::-1])
        for piece in pieces_of(look)
        if piece.picture.startswith(part)
    ]
    blocked = {way for way, point in BEFORE_DOORS.items() if any(e.holds(point) for e in boxes)}
    assert blocked == BEFORE_DOORS.keys() - {entrance}


@pytest.mark.parametrize("mood", ["mossy", "ghostly", "fiery"])
def test_a_deep_mood_has_its_own_walls_and_furniture_and_keeps_a_lairs_hoard(mood):
    assert {f"{mood} {part}" for part in ("wall north", "floor 3", "rock")} <= our_sheet().keys()
    rooms = [
        build_chamber(RoomLook(Sight.VISITED, (x, 0), kind), mood_named(mood))
        for x in range(9)
        for kind in (Kind.EMPTY, Kind.BOSS)
    ]
    pictures = {piece.picture for room in rooms for piece in room.pieces + room.glowing}
    assert "hoard" in pictures
    assert "barrel" not in pictures
    assert pictures <= our_sheet().keys()


@pytest.mark.parametrize(("used", "picture"), [(False, "hot anvil"), (True, "cold anvil")])
def test_an_anvil_is_hot_until_it_is_used(used, picture):
    assert picture in pictures_of(RoomLook(Sight.VISITED, fixtures=(("anvil", used),)))


@pytest.mark.parametrize("decor", LANDSCAPES)
def test_a_landscape_has_no_stonework_in_any_mood_and_keeps_the_moods_light(decor):
    doors = tuple(zip(BEFORE_DOORS, ("open", "locked", "boss", "barred"), strict=True))
    look, mood = RoomLook(Sight.VISITED, doors=doors, decor=decor), mood_named("moonlit")
    pieces = build_chamber(look, mood).pieces + build_doors(doors).pieces + gates(look)
    parts = {e.picture for e in pieces if e.picture.startswith(("wall", "floor", "door", "gate"))}
    assert len(parts) == 10
    assert {f"{mood_in(mood, decor).name} {part}" for part in parts} <= our_sheet().keys()
    assert mood_in(mood, decor).shade == mood.shade


def test_a_decor_beats_the_name_and_the_moods_furniture_and_both_are_saved():
    game = game_on('mood: fiery\n@-1-!-B\n1 = empty library "the Crypt"', "go east")
    view = roguelike.restore(game.snapshot()).view()
    room = build_chamber(chamber_look(view, (1, 0)), mood_named(view.mood))
    assert view.mood == "fiery"
    assert "bookcase" in {piece.picture for piece in room.pieces}
