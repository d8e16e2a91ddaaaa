import pytest
from msgspec.structs import replace

from roguelike import new_game
from roguelike.grid.layout import Kind
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.theme import SEAT_COLOURS
from roguelike.ui.window.toolkit.tilesets.art import Art
from roguelike.ui.window.toolkit.tilesets.glyphs import GlyphArt
from roguelike.view import FoggedMap, Sight
from tests.ui.window.pixels import drawn, inside, places_of
from tests.ui.window.world.views import draw_map, game_on, kind_of, room_tip

BOX = Box(0, 0, 400, 200)
ART = Art()


def beside(sight, kind):
    """The hero, and one room to the east."""
    fogged = FoggedMap(2, 1, bytes([2, sight]), bytes([1, kind]), bytes([4, 8]))
    return replace(game_on("@-!-B").view(), map=fogged)


def east_room(view, art=ART):
    chart = draw_map(art, BOX, view, "cold")
    return inside(drawn(chart.layers, BOX[2:]), chart.rooms.box_of((1, 0)))


@pytest.mark.parametrize("art", [ART, GlyphArt()], ids=["pixel", "glyphs"])
def test_every_kind_and_state_of_a_room_has_its_own_tile(art):
    rooms = [(Sight.VISITED, kind) for kind in list(Kind)[1:]]
    rooms += [
        (Sight.NONE, 0),
        (Sight.UNVISITED, 0),
        (Sight.UNVISITED, Kind.LOCKED),
        (Sight.DANGER, 1),
    ]
    assert len({east_room(beside(*room), art).tobytes() for room in rooms}) == len(rooms)


def test_a_secret_that_was_found_has_no_question_mark():
    question = ART.pixels("emblem secret")
    found = east_room(beside(Sight.VISITED, Kind.SECRET))
    assert (
        found == east_room(beside(Sight.VISITED, Kind.SECRET), Art({"emblem secret": question * 0}))
    ).all()


def test_a_room_is_not_called_empty_during_a_fight_there():
    game = new_game("run", name="Ada", hero="knight", size="small", corner="top-left", seed=7)
    game.act("go south")
    assert game.view().foes
    assert room_tip(game.view(), (0, 1)) == "Room with monsters\nYou are here, in a fight."
    assert room_tip(game.view(), (0, 0)) == "Empty room\nVisited."


def test_a_room_that_was_fled_says_so():
    told = room_tip(beside(Sight.DANGER, Kind.EMPTY), (1, 0))
    assert told == "Room with monsters\nVisited, and left with danger in it."


def test_the_map_of_a_house_shows_the_hatch_and_not_the_pawn_on_it():
    view = new_game("mansion", players=2, seed=1).view()
    view = replace(view, table=replace(view.table, hatch=view.position))
    assert places_of(drawn(draw_map(ART, BOX, view, "moonlit").layers, BOX[2:]), "hatch", 2)


def test_six_players_in_one_room_each_have_their_colour_on_the_map():
    view = new_game("mansion", players=6, seed=1).view()
    chart = draw_map(ART, BOX, view, "moonlit")
    room = inside(drawn(chart.layers, BOX[2:]), chart.rooms.box_of(view.position))
    assert set(SEAT_COLOURS) <= set(map(tuple, room.reshape(-1, 3).tolist()))


def test_the_large_map_of_a_house_is_furnished_if_it_fits():
    view = new_game("mansion", players=2, seed=1).view()
    pitches = [
        kind_of(view).chart.draw_large(ART, box, view, "moonlit", view.position).rooms.pitch
        for box in (BOX, Box(0, 0, 60, 60))
    ]
    assert pitches == [(72, 56), (20, 20)]


@pytest.mark.parametrize("centre", [(0, 0), (100, 200), (255, 255)])
def test_the_largest_map_scrolls_to_its_centre_and_draws_only_what_is_in_sight(centre):
    rooms = 256 * 256
    fogged = FoggedMap(256, 256, b"\2" * rooms, b"\1" * rooms, b"\0" * rooms)
    chart = draw_map(ART, BOX, replace(game_on("@-!-B").view(), map=fogged), "cold", centre)
    place = chart.rooms.box_of(centre)
    assert place.overlap(BOX) == place
    assert chart.rooms.cell_at(place.middle) == centre
    assert chart.layers[1].console.ch.size < rooms / 100
