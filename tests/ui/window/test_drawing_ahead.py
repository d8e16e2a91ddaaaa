"""What will be needed next is drawn while the player is thinking."""

import pytest
from tcod.render import SDLConsoleRender

from roguelike.modes.base.request import Request
from roguelike.ui.window.descent.kind import doors_to_battles
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import SMALLEST
from roguelike.ui.window.toolkit.renderer import offscreen
from tests.ui.window.descent.moves import door_to

SMALL = {"size": "small", "corner": "top-left"}


def a_new_room(sitting):
    sitting.open(Request.of("run", name="Ada", hero="knight", seed=0, **SMALL))
    return lambda: sitting.press("DOWN")


def the_arena(sitting):
    sitting.open(Request.of("descent", name="Ada", hero="knight", seed=7))
    door = doors_to_battles(sitting.top.view)[0]
    return lambda: sitting.press(sitting.context.keys.of(door.direction)[0])


def the_game_under_a_card(sitting):
    door_to(sitting, "whispering book")()
    sitting.app.draw()
    sitting.press("N2")
    return lambda: sitting.press("ESCAPE")


@pytest.mark.parametrize("coming", [a_new_room, the_arena, the_game_under_a_card])
def test_the_next_frame_is_the_same_and_has_less_to_draw(sit, monkeypatch, tmp_path, coming):
    # A mock would hold on to the textures, which must not outlive their renderer.
    def counted(self, console, render=SDLConsoleRender.render):
        drawn.append(console)
        return render(self, console)

    monkeypatch.setattr(SDLConsoleRender, "render", counted)
    pictures, counts, drawn = [], [], []
    for has_time in (False, True):
        monkeypatch.setenv("ROGUELIKE_HOME", str(tmp_path / str(has_time)))
        sitting = sit(frame=Frame)
        go_on = coming(sitting)
        with offscreen(SMALLEST) as renderer:
            renderer.picture(sitting.frame.parts)
            for guess in sitting.frame.ahead if has_time else ():
                renderer.prepare(guess())
            go_on()
            drawn.clear()
            pictures.append(renderer.picture(sitting.frame.parts))
            counts.append(len(drawn))
    assert (pictures[0] == pictures[1]).all()
    assert counts[1] < counts[0]
