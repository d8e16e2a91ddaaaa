"""Random keys, clicks, gamepad input and resizes, starting from every screen."""

from random import Random

import pytest

from roguelike.ui.window.toolkit.events import (
    Click,
    Composing,
    Dropped,
    Hover,
    Interrupted,
    KeyPress,
    KeyRelease,
    PadButton,
    PadChanged,
    PadStick,
    Release,
    Typed,
    Wheel,
)
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import zoom_for
from roguelike.ui.window.toolkit.keys import COMMANDS, DIGITS
from roguelike.ui.window.toolkit.pad import GLYPHS
from tests.ui.window import tour
from tests.ui.window.proof import rendered

CODES = [
    *(code for command in COMMANDS.values() for code in command.keys),
    *DIGITS,
    *["ESCAPE", "RETURN", "TAB", "F1", "F2", "F3", "F11", "Y", "U", "DELETE", "BACKSPACE"],
    *["PAGEUP", "PAGEDOWN", "HOME", "END", "KP_ENTER", "KP_7", "QUESTION", "VOLUMEUP"],
]
TEXTS = ["a", "7", "-", " ", "Женя", "龍", "\u0301", "\x1b[2J", "\u202e", "x" * 99]


def meddle_with_a_pad(sitting, chance):
    """Several inputs in a row, since any key would put the pad out of use again."""
    pad, maker = chance.randrange(2), chance.choice(list(GLYPHS))
    for _ in range(6):
        stick = chance.choice(("left", "right", "left trigger", "right trigger"))
        events = [
            PadButton(pad, maker, chance.choice(list(GLYPHS[maker])), chance.random() < 0.8),
            PadButton(pad, maker, chance.choice(("press", "next")), True),
            PadStick(pad, maker, stick, chance.randrange(2), chance.uniform(-1, 1)),
            PadChanged(chance.choice((maker, None))),
            Interrupted(),
        ]
        if sitting.app.stack:
            sitting.app.handle(chance.choices(events, (6, 4, 3, 1, 1))[0])
        if sitting.app.stack:
            sitting.wait(chance.choice((0, 0.35, 0.5)))


def meddle(sitting, chance, files):
    frame, roll = sitting.frame, chance.random()
    spot = chance.choice(frame.hotspots)
    anywhere = chance.randint(-9, frame.box.w + 9), chance.randint(-9, frame.box.h + 9)
    if roll < 0.02:
        sitting.app.resize(
            Frame(zoom_for(chance.randint(1, 3840), chance.randint(1, 2160), chance.randint(-1, 2)))
        )
    elif roll < 0.12:
        sitting.wait(chance.choice((0.03, 0.2, 0.6)))
    elif roll < 0.125:
        sitting.app.handle(Dropped(chance.choice(files)))
    elif roll < 0.175:
        meddle_with_a_pad(sitting, chance)
    else:
        events = [
            KeyPress(chance.choice(CODES), chance.random() < 0.2, chance.random() < 0.2),
            KeyPress(chance.choice(spot.keys or CODES)),
            Click(spot.box.middle, chance.random() < 0.2),
            Click(anywhere),
            Hover(chance.choice((anywhere, spot.box.middle, None))),
            chance.choice((Typed, Composing))(chance.choice(TEXTS)),
            KeyRelease(chance.choice(CODES)),
            Wheel(chance.randint(-4, 4)),
            Release(chance.choice((anywhere, spot.box.middle))),
        ]
        sitting.app.handle(chance.choices(events, (5, 4, 3, 1, 2, 1, 1, 1, 2))[0])


def rampage(sit, drawn, walk, seed, fresh_home, events=150, skip=()):
    """Follows a tour to each new screen in turn, and runs wild from there."""
    files = [drawn(tour.DEN, "a"), drawn(tour.RUN_DEN, "b"), drawn("@-Q", "c")]
    files += [files[0].parent, files[0].with_name("missing")]
    chance, visited = Random(seed), set(skip)
    while True:
        fresh_home(len(visited))
        sitting = sit(frame=Frame)
        if not any(
            sitting.screen not in visited
            for _ in tour.WALKS[walk](sitting, "Wilhelmina Wimbledon", drawn)
        ):
            return visited - set(skip)
        visited.add(sitting.screen)
        sitting.context.settings.motion = chance.random() < 0.5
        for _ in range(events):
            if sitting.app.stack:
                meddle(sitting, chance, files)
            if sitting.app.stack and chance.random() < 0.03:
                rendered(sitting.frame)
                for guess in sitting.frame.ahead:
                    guess()
        sitting.close()


@pytest.mark.parametrize("walk", ["menus", "run", "keep", "mansion", "descent"])
def test_no_input_crashes_any_screen(sit, drawn, monkeypatch, tmp_path, walk):
    def fresh_home(number):
        monkeypatch.setenv("ROGUELIKE_HOME", str(tmp_path / str(number)))

    # The other walks have these.
    skip = ("Dialog", "Help", "WaysPopup", "CardPopup", "EndingScreen") * (walk == "descent")
    assert len(rampage(sit, drawn, walk, 1, fresh_home, 100, skip)) >= 5
