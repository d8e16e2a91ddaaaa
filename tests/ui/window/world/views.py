"""Views of small games whose every room is known to the test."""

from roguelike import new_game
from roguelike.modes.maps import check_text
from roguelike.ui.window.dungeon.kind import draw_dungeon
from roguelike.ui.window.kinds import screens_for
from roguelike.ui.window.mansion.kind import draw_house
from roguelike.ui.window.world.plans import CHAMBER, HOUSE_ROOM
from roguelike.ui.window.world.stage import usual_scale


def game_on(text, *actions, mode="keep", seed=1, **options):
    options = {"hero": "paladin"} | options if mode == "keep" else options
    game = new_game(mode, map=check_text(text).playable(), seed=seed, **options)
    for action in actions:
        game.act(action)
    return game


def kind_of(view):
    return screens_for(view).play.kind


def draw_world(art, box, view, *arguments, **options):
    draw, plan = (draw_house, HOUSE_ROOM) if view.table else (draw_dungeon, CHAMBER)
    scale = usual_scale(plan, box, view.map is not None)
    return draw(art, box, scale, view, *arguments, **options)


def draw_map(art, box, view, *arguments, **options):
    return kind_of(view).chart.draw(art, box, view, *arguments, **options)


def room_tip(view, cell):
    return kind_of(view).room_tip(view, cell)
