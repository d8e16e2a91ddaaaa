"""Random keys, clicks, gamepad input and resizes, starting from every screen.

The suite runs one short seed. `python -m tests.ui.window.monkey 10` runs ten long ones.
"""

import sys
from random import Random
from unittest.mock import patch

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
from tests.ui.window.sitting import fresh_sitting

STARTS = {
    "menus": "Title Help SettingsPage TilesetPicker KeysPage MapPicker Home SeedEntry HeroPicker "
    "NameEntry SizePicker CornerPicker CharacterList",
    "adventure": "StoryCard",
    "run": "DungeonPlay LargeMap WholeLog Dialog SavedGames EndingScreen RevealedMap "
    "DungeonReplay HighScores History ChoicePicker",
    "keep": "DungeonPlay MapProblems",
    "mansion": "PlayerCountPicker GuestPicker SeatPicker MansionPlay SeatsPage CardPopup "
    "WaysPopup HauntScreen FightPopup LargeMap MansionReplay",
    "descent": "DescentPlay ForgeSheet FloorMap RelicChoice DropChoice StairChoice Book Shop "
    "DescentReplay",
}
"""The screens to start from, by the walk of the tour that leads to them."""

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


def rampage(walk, screen, seed, inputs):
    """Follows a walk of the tour to that screen, and gives random inputs from there."""
    chance = Random(f"{seed} {screen}")
    # A game that the inputs start takes its seed from `os.urandom`.
    with fresh_sitting(frame=Frame) as (sitting, drawn), patch("os.urandom", chance.randbytes):
        files = [drawn(tour.DEN, "a"), drawn(tour.RUN_DEN, "b"), drawn("@-Q", "c")]
        files += [files[0].parent, files[0].with_name("missing")]
        stops = tour.WALKS[walk](sitting, "Wilhelmina Wimbledon", drawn)
        assert any(sitting.screen == screen for _ in stops)
        sitting.context.settings.motion = chance.random() < 0.5
        for _ in range(inputs):
            if sitting.app.stack:
                meddle(sitting, chance, files)
            if sitting.app.stack and chance.random() < 0.03:
                rendered(sitting.frame)
                for guess in sitting.frame.ahead:
                    guess()


if __name__ == "__main__":
    for seed in range(int(sys.argv[1])):
        for walk, screens in STARTS.items():
            for screen in screens.split():
                print(f"Seed {seed}, from {screen} in {walk}", flush=True)
                rampage(walk, screen, seed, inputs=200)
