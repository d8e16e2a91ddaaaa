import wave
import zlib

import numpy as np
import pytest

from roguelike.content.tables import load_table
from roguelike.modes.descent.table import DescentRules
from roguelike.modes.registry import GAME_NAMES, description_of
from tools.build_sounds import COARSE_STEP, FOLDER, build
from tools.synth import RATE, pitch

FULL_SCALE = 32_767
EFFECTS, BEDS = sorted(FOLDER.glob("*.wav")), sorted(FOLDER.glob("ambience/*/bed.wav"))
LAPTOP = 400
"""Small speakers give little below this many hertz."""


def rate(path):
    return RATE // 2 if "ambience" in path.parts else RATE


def loudness(sound, per_second, lowest=0):
    """The loudest fifth of a second in dB, after a fourth-order Butterworth high-pass filter."""
    padded = np.pad(sound / FULL_SCALE, per_second // 2)
    hertz = np.fft.rfftfreq(len(padded), 1 / per_second).clip(1)
    heard = np.fft.irfft(np.fft.rfft(padded) / np.sqrt(1 + (lowest / hertz) ** 8), len(padded))
    energy, span = np.cumsum(heard**2), per_second // 5
    return 10 * np.log10((energy[span:] - energy[:-span]).max() / span)


def on_a_laptop(path):
    return loudness(samples(path), rate(path), LAPTOP)


def samples(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, rate(path))
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(int)


def test_the_committed_sounds_are_what_the_script_makes(tmp_path):
    build(tmp_path)
    made = {each.relative_to(tmp_path) for each in tmp_path.rglob("*.wav")}
    assert made == {each.relative_to(FOLDER) for each in FOLDER.rglob("*.wav")}
    for path in made:
        # Another system's sine may round the last bit the other way.
        step = COARSE_STEP if "ambience" in path.parts else 1
        np.testing.assert_allclose(samples(FOLDER / path), samples(tmp_path / path), atol=step)


@pytest.mark.parametrize("path", EFFECTS, ids=lambda path: path.stem)
def test_a_sound_is_short_and_audible_and_neither_clips_nor_clicks(path):
    sound = samples(path)
    assert len(sound) < 2.5 * RATE
    assert 0.1 < abs(sound).max() / FULL_SCALE < 0.9
    assert sound[0] == sound[-1] == 0


@pytest.mark.parametrize(("note", "hertz"), [("A4", 440), ("C4", 261.63), ("Eb5", 622.25)])
def test_notes_are_at_concert_pitch(note, hertz):
    assert pitch(note) == pytest.approx(hertz, abs=0.01)


@pytest.mark.parametrize(("hertz", "level"), [(2000, -3), (LAPTOP, -6), (LAPTOP / 2, -27.1)])
def test_loudness_is_measured_as_theory_says(hertz, level):
    # A full sine is at -3 dB. The filter takes 3 dB at its corner, and 24 dB an octave below.
    time = np.arange(4 * RATE) / RATE
    tone = FULL_SCALE * np.sin(2 * np.pi * hertz * time) * np.sin(np.pi * time / 4)
    assert loudness(tone, RATE, LAPTOP) == pytest.approx(level, abs=0.1)


@pytest.mark.parametrize("path", sorted(FOLDER.rglob("*.wav")), ids=lambda path: path.stem)
def test_a_sound_keeps_its_loudness_without_bass(path):
    assert loudness(samples(path), rate(path)) - on_a_laptop(path) < 2


def test_on_a_laptop_the_haunt_is_loudest_then_the_rest_then_a_click_then_the_ambience():
    levels = {path.stem: on_a_laptop(path) for path in EFFECTS}
    haunt, click = levels.pop("haunt"), levels.pop("click")
    assert haunt - 3 > max(levels.values()) > min(levels.values()) > click + 3
    assert all(click - 12 < on_a_laptop(bed) < click - 3 for bed in BEDS)


@pytest.mark.parametrize("path", BEDS, ids=lambda path: path.parent.name)
def test_an_ambience_loops_without_a_click_and_its_accents_fit(path):
    bed = samples(path)
    bends = abs(np.diff(np.concatenate([bed[-2:], bed]), 2))
    assert bends[:2].max() <= np.percentile(bends, 99)
    tenth = rate(path) // 10
    assert bed[:tenth].std() == pytest.approx(bed[-tenth:].std(), rel=0.3)
    for accent in (samples(each) for each in path.parent.iterdir() if each != path):
        assert len(accent) < len(bed)
        assert max(abs(accent[0]), abs(accent[-1])) <= COARSE_STEP


def test_every_game_and_floor_has_an_ambience_and_together_they_zip_small():
    places = [*map(description_of, GAME_NAMES), *load_table("descent.toml", DescentRules).floors]
    assert {place.ambience for place in places} == {bed.parent.name for bed in BEDS}
    zipped = sum(len(zlib.compress(each.read_bytes())) for each in FOLDER.glob("ambience/*/*"))
    assert zipped < 87_500 * len(BEDS)
