import wave

import numpy as np
import pytest

from tools.build_sounds import FOLDER, build
from tools.synth import RATE, pitch

FULL_SCALE = 32_767


def samples(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(int)


def test_the_committed_sounds_are_what_the_script_makes(tmp_path):
    build(tmp_path)
    assert {each.name for each in tmp_path.iterdir()} == {each.name for each in FOLDER.iterdir()}
    for fresh in tmp_path.iterdir():
        # Another system's sine may round the last bit the other way.
        np.testing.assert_allclose(samples(FOLDER / fresh.name), samples(fresh), atol=1)


@pytest.mark.parametrize("path", sorted(FOLDER.iterdir()), ids=lambda path: path.stem)
def test_a_sound_is_short_and_audible_and_neither_clips_nor_clicks(path):
    sound = samples(path)
    assert len(sound) < 2.5 * RATE
    assert 0.1 < abs(sound).max() / FULL_SCALE < 0.9
    assert sound[0] == sound[-1] == 0


@pytest.mark.parametrize(("note", "hertz"), [("A4", 440), ("C4", 261.63), ("Eb5", 622.25)])
def test_notes_are_at_concert_pitch(note, hertz):
    assert pitch(note) == pytest.approx(hertz, abs=0.01)
