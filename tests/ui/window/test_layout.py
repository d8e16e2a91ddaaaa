"""Nothing is cut off, covered, crowded or faint, on any screen."""

from dataclasses import astuple
from itertools import islice

import pytest
from msgspec import structs

from roguelike.modes.base.request import Request
from roguelike.modes.descent.table import descent_rules
from roguelike.modes.keep.table import keep_rules
from roguelike.modes.mansion.table import mansion_rules
from roguelike.ui.window.play.popups import CardPopup
from roguelike.ui.window.play.screen import GameScreen
from roguelike.ui.window.toolkit.events import PadChanged
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import DEFAULT, SMALLEST, Box, zoom_for
from roguelike.ui.window.toolkit.theme import SEAT_COLOURS, theme_for
from roguelike.ui.window.toolkit.tilesets.loading import load_tileset
from roguelike.view import Action, Card, Figure
from tests.ui.window import tour
from tests.ui.window.descent.moves import door_to
from tests.ui.window.proof import ProofFrame, contrast, rendered

LATIN, WIDE = "Wilhelmina Wimbledon", "龍" * 20
KEY_WORDS = {"Esc", "Enter", "Tab", "F1", "F2", "PgDn", "Click", "click"}


def seen_in(sitting, frame, art=None, high_contrast=False):
    """Draws the top screen into another frame, and leaves the window as it was."""
    app, context = sitting.app, sitting.context
    own, usual_art, focus = app.frame, context.art, app.top.focus
    context.art, context.settings.high_contrast = art or usual_art, high_contrast
    app.resize(frame)
    app.draw()
    context.art, context.settings.high_contrast, app.top.focus = usual_art, False, focus
    app.resize(own)
    return frame


def faults_with_a_pad(sitting, frame):
    focus = sitting.top.focus
    sitting.app.handle(PadChanged("xbox"))
    faults = seen_in(sitting, frame).faults()
    sitting.app.handle(PadChanged(None))
    sitting.top.focus = focus
    named = KEY_WORDS.intersection(frame.words.replace(",", " ").split())
    return faults + [f"names {key}" for key in named if sitting.screen != "KeysPage"]


@pytest.mark.parametrize("walk", tour.WALKS)
def test_every_screen_can_be_read_at_every_size_in_glyphs_and_with_a_pad(sit, drawn, walk):
    """Each size is the least window for its lettering. One walk serves all, to save time."""
    small, medium, large, wide = (
        ProofFrame(zoom_for(*window))
        for window in (SMALLEST, (1200, 660), (1440, 792, 1), (3840, 2160))
    )
    sitting, glyphs, sights = sit(frame=Frame), load_tileset("glyphs"), set()
    for _ in tour.WALKS[walk](sitting, WIDE, drawn):
        found = {
            "small": seen_in(sitting, small).faults(),
            "medium": seen_in(sitting, medium, high_contrast=True).faults(),
            "large": seen_in(sitting, large).faults(),
        }
        top = sitting.top
        sight = sitting.screen, bool(top.game_view and top.game_view.battle)
        # A wide window moves the strip of a game, and only gives other screens more space.
        if sight not in sights or isinstance(top, GameScreen):
            found["wide"] = seen_in(sitting, wide).faults()
        if sight not in sights:
            found["glyphs"] = seen_in(sitting, small, glyphs).faults()
            found["pad"] = faults_with_a_pad(sitting, small)
        sights.add(sight)
        assert not any(found.values()), (sitting.screen, found)


@pytest.mark.parametrize("walk", [tour.keep_rooms, tour.mansion])
def test_groups_kept_from_earlier_frames_change_no_pixel(sit, drawn, walk):
    sitting = sit(frame=Frame)
    grouped, fresh = sitting.frame, ProofFrame(sitting.frame.zoom)
    for _ in islice(walk(sitting, LATIN, drawn), 16):
        for frame in (fresh, grouped):
            sitting.app.resize(frame)
            sitting.app.draw()
        assert (rendered(grouped) == fresh.rgb()).all(), sitting.screen


def test_every_event_card_fits(sit):
    sitting, guest = sit(), Figure("Agatha", "agatha", "agatha", "", {}, 1, 1)
    for event in mansion_rules().events:
        card = Card(event.name, event.about, event.tile)
        sitting.app.attempt(CardPopup(sitting.context, "mansion", card, guest, (), None).begin)
        assert sitting.frame.faults() == []
        sitting.press("ESCAPE")


@pytest.mark.parametrize(("room", "count"), [("reliquary", 3), ("pedlar", 4)])
def test_every_relic_fits_its_card_in_full_size(sit, room, count):
    sitting, relics = sit(), descent_rules().relics
    door_to(sitting, room)()
    sheet = sitting.top
    for at in range(0, len(relics), count):
        cards = zip(sheet._offers, relics[at:] + relics[:at], strict=False)
        sheet._offers = [e._replace(name=relic.name, about=relic.about) for e, relic in cards]
        sitting.app.draw()
        assert sitting.frame.faults() == []
        assert min(each.box.h for each in sitting.frame.written) == sitting.frame.line


def test_every_haunt_fits_the_least_window(sit, drawn):
    sitting = sit()
    walk = tour.tales(sitting, LATIN, drawn)
    assert {f"{sitting.screen}: {fault}" for _ in walk for fault in sitting.frame.faults()} == set()


def test_every_riddle_fits(sit):
    sitting = sit().open(Request.of("keep", hero="ranger"))
    play = sitting.top
    for riddle in keep_rules().riddles:
        room = structs.replace(play.view.room, riddle=riddle.question)
        play.view = structs.replace(play.view, room=room)
        answers = enumerate((riddle.answer, *riddle.wrong), 1)
        play.actions = [Action("answer", str(number), answer) for number, answer in answers]
        sitting.app.draw()
        assert sitting.frame.faults() == []


def test_the_proofreader_finds_each_kind_of_fault():
    frame = ProofFrame(zoom_for(*SMALLEST))
    frame.begin(theme_for("", False), load_tileset("pixel"))
    frame.text(Box(0, 0, 40, 16), "far too long for its box")
    frame.write(0, 40, "under", (255, 255, 255), 16)
    frame.fill(Box(0, 40, 20, 16), (0, 0, 0))
    frame.write(8, 44, "dim", (60, 60, 60), 16)
    kinds = {fault.split(":")[0] for fault in frame.faults()}
    assert kinds == {"cut off", "covered", "overlap", "faint"}


@pytest.mark.parametrize(
    "mood", ["", "torchlit", "cold", "moonlit", "mossy", "ghostly", "fiery", "haunt"]
)
@pytest.mark.parametrize(("high_contrast", "least"), [(False, 4.5), (True, 7)])
def test_every_text_colour_reads_on_every_ground(mood, high_contrast, least):
    theme = theme_for(mood, high_contrast)
    inks = (theme.text, theme.faint, theme.accent, theme.good, theme.bad, theme.gold, *SEAT_COLOURS)
    for ground in astuple(theme)[:4]:
        assert contrast(inks, ground).min() >= least


def test_contrast_is_measured_as_the_standard_does():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((118, 118, 118), (255, 255, 255)) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize(
    ("window", "text_size", "unit", "scale"),
    [
        (DEFAULT, 0, 10, 1),
        ((1280, 800), 0, 10, 1),
        ((1920, 1080), 0, 12, 1),
        ((3840, 2160), 0, 12, 2),
        ((1920, 1080), -1, 10, 1),
        ((1920, 1080), 1, 8, 2),
        ((1920, 1080), 2, 8, 2),
        (SMALLEST, -1, 8, 1),
    ],
)
def test_a_window_is_filled_by_whole_pixels(window, text_size, unit, scale):
    assert zoom_for(*window, text_size) == (window[0] // scale, window[1] // scale, unit, scale)
