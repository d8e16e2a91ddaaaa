from itertools import combinations

import numpy as np
import pytest
from msgspec.structs import replace

from roguelike import new_game
from roguelike.grid.layout import Kind
from roguelike.modes.bots import make_bot
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.tilesets.art import Art
from roguelike.ui.window.toolkit.tilesets.glyphs import GlyphArt
from roguelike.ui.window.world.house import DECORS
from roguelike.ui.window.world.picture import HERO, Motion
from roguelike.view import Door, FoggedMap, Room, Sight, Thing
from tests.ui.window.pixels import drawn, inside, places_of
from tests.ui.window.world.views import draw_world, game_on

BOX = Box(0, 0, 900, 399)
PIXEL, GLYPHS = Art(), GlyphArt()
both_tilesets = pytest.mark.parametrize("art", [PIXEL, GLYPHS], ids=["pixel", "glyphs"])


def shown(view, mood="cold", art=PIXEL, **more):
    world = draw_world(art, BOX, view, mood, **more)
    return world, drawn(world.layers, BOX[2:])


def three_in_a_row(west=Sight.VISITED):
    """The hero is in the middle room, came from the west, and has not been east."""
    fogged = FoggedMap(3, 1, bytes([west, 2, 1]), bytes([1, 1, 0]), bytes([4, 12, 0]))
    doors = [Door("east", explored=False), Door("west", True, danger=west == Sight.DANGER)]
    room = Room("", Kind.EMPTY, doors, "west")
    return replace(game_on("@-!-B").view(), position=(1, 0), map=fogged, room=room)


def house(**table):
    view = new_game("mansion", players=6, seed=1).view()
    return replace(view, table=replace(view.table, **table))


@both_tilesets
def test_the_room_is_lit_the_one_seen_before_is_dim_and_the_rest_is_dark(art):
    world, picture = shown(three_in_a_row(), art=art)
    west, here, east = (inside(picture, world.rooms.box_of((x, 0))).mean() for x in range(3))
    assert here > 1.3 * west > 1.3 * 1.5 * east


def test_with_no_map_only_the_current_room_shows():
    view = game_on("@-.-!-B", "go east").view()
    world, picture = shown(view)
    assert view.map is None
    assert inside(picture, world.rooms.box_of((0, 0))).mean() < 25
    assert inside(picture, world.rooms.box_of((1, 0))).mean() > 70


def test_a_room_left_with_danger_glows_red_behind_a_sign_on_its_door():
    (_, safe), (world, fled) = shown(three_in_a_row()), shown(three_in_a_row(Sight.DANGER))
    west = world.rooms.box_of((0, 0))
    assert inside(fled, west)[..., 0].mean() > 1.3 * inside(safe, west)[..., 0].mean()
    assert places_of(inside(fled, world.doors["west"]), "room danger", 2)
    assert not places_of(safe, "room danger", 2)


def test_six_monsters_are_all_seen_whole_with_room_for_their_names():
    view = game_on("@-1-!-B\n\n1 = monster: dark elf x6, rope x4", "go east").view()
    world, picture = shown(view)
    assert sorted(places_of(picture, "dark elf", 3)) == sorted(
        box[:2] for box in world.foes.values()
    )
    named = [box.inset(-20, 0)._replace(h=box.h + 28) for box in world.foes.values()]
    assert len(named) == 6
    assert not any(a.overlap(b) for a, b in combinations([*named, world.hero], 2))


def test_the_dead_leave_their_places_empty():
    view = game_on("@-1-!-B\n\n1 = monster: goblin x3", "go east").view()
    before, slots = shown(view)[0].foes, [foe.slot for foe in view.foes]
    after = shown(replace(view, foes=view.foes[1:]), slots=slots)[0].foes
    assert after == {slot: before[slot] for slot in slots[1:]}


def test_a_walk_passes_through_the_door_and_the_camera_keeps_up():
    view, steps, in_doorway = three_in_a_row(), [], False
    for progress in np.linspace(0, 1, 21):
        world = draw_world(PIXEL, BOX, view, "cold", Motion(progress, walking_from=(0, 0)))
        steps.append(world.hero.x - world.rooms.origin[0])
        in_doorway |= world.doors["west"].holds(world.hero.middle)
        assert abs(world.hero.middle[0] - BOX.middle[0]) < 24
    assert steps == sorted(steps)
    assert steps[-1] - steps[0] == world.rooms.pitch[0]
    assert in_doorway


@pytest.mark.parametrize("what", ["lunging", "struck", "dying"])
def test_playback_changes_only_the_figure_that_it_names(what):
    view = game_on("@-1-!-B\n\n1 = monster: goblin", "go east").view()
    (world, still), (_, moving) = shown(view), shown(view, motion=Motion(0.7, **{what: HERO}))
    (goblin,) = world.foes.values()
    assert (inside(still, world.hero) != inside(moving, world.hero)).any()
    assert (inside(still, goblin) == inside(moving, goblin)).all()


def test_a_weapon_shows_only_while_it_is_in_use():
    view = three_in_a_row()
    pictures = [
        shown(replace(view, inventory=[Thing("mjolnir", "mjolnir", "", note=note)] * held))[1]
        for note, held in (("", 0), ("", 1), ("in use", 1))
    ]
    assert (pictures[0] == pictures[1]).all()
    assert (pictures[0] != pictures[2]).any(axis=2).sum() > 200


@both_tilesets
def test_equipment_without_a_picture_hides_nothing_of_the_hero(art):
    view = three_in_a_row()
    armed = replace(view, inventory=[Thing("harpoon", "harpoon", "", note="in use")])
    assert (shown(armed, art=art)[1] == shown(view, art=art)[1]).all()


@both_tilesets
def test_every_state_of_a_door_and_every_fixture_looks_different(art):
    view = three_in_a_row()
    doors = [Door("east", True), Door("east", False)]
    doors += [Door("east", False, lock) for lock in ("small key", "boss key")]
    obstacles, traps = ("chasm", "rockfall", "wall of flame"), ("spike", "dart", "blade")
    fixtures = [Thing("", name, "", note=note) for name in obstacles for note in ("", "passed")]
    fixtures += [Thing("", f"{name} trap", "") for name in traps]
    rooms = [replace(view.room, doors=[door]) for door in doors]
    rooms += [replace(view.room, fixtures=[fixture]) for fixture in fixtures]
    rooms += [replace(view.room, kind=kind) for kind in list(Kind)[1:]]
    assert len({shown(replace(view, room=room), art=art)[1].tobytes() for room in rooms}) == len(
        rooms
    )


def test_every_decor_of_the_house_looks_different():
    view = house()
    maps = [replace(view.map, decors={view.position: name}) for name in (*DECORS, "corridor")]
    pictures = {shown(replace(view, map=each), "moonlit")[1].tobytes() for each in maps}
    assert len(pictures) == len(maps)


def test_a_hatch_is_not_hidden_by_the_six_who_stand_in_its_room():
    assert places_of(shown(house(hatch=house().position), "moonlit")[1], "open hatch", 2)


def test_a_cross_is_seen_whole_even_in_a_crowded_room():
    view = house(searched=frozenset([house().position]))
    assert len(places_of(shown(view, "moonlit")[1], "no hatch", 2)) == 1


def test_a_plain_game_with_an_unknown_mood_and_hero_gets_a_lit_room():
    view = game_on("@-!-B").view()
    figure = replace(view.figure, picture="villager")
    view = replace(view, mode="well", figure=figure, room=Room("", Kind.EMPTY, []))
    world, picture = shown(view, "sunny")
    assert places_of(picture, "stranger", 3) == [world.hero[:2]]
    assert inside(picture, world.rooms.box_of(view.position)).mean() > 70


def test_the_largest_map_takes_no_more_layers_than_a_small_one():
    def layers(side):
        rooms = side * side
        fogged = FoggedMap(side, side, b"\2" * rooms, b"\1" * rooms, b"\x0f" * rooms)
        view = replace(three_in_a_row(), position=(3, 3), map=fogged)
        return len(draw_world(PIXEL, BOX, view, "cold").layers[0].layers)

    assert layers(256) == layers(7)


@both_tilesets
@pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("run", {"hero": "thief", "size": "small", "corner": "top-left"}),
        ("keep", {"hero": "ranger"}),
        ("mansion", {"players": 3}),
    ],
)
def test_nothing_is_drawn_outside_the_box_and_every_door_is_in_it(art, mode, options):
    game, bot = new_game(mode, seed=2, **options), make_bot(mode, seed=2)
    for box in (Box(20, 20, 620, 312), Box(21, 23, 701, 250), Box(20, 20, 1100, 470)):
        for _ in range(12):
            before = game.view()
            if game.outcome is None:
                game.act(bot.choose(before, game.actions()))
        world = draw_world(art, box, game.view(), "cold", Motion(0.3, before.position))
        picture = drawn(world.layers, (box.right + 20, box.bottom + 20))
        assert picture.sum() == inside(picture, box).sum() > 0
        assert all(door.overlap(box) == door for door in world.doors.values())
