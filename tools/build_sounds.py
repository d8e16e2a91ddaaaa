"""Builds every sound in `assets/sounds/`: `python -m tools.build_sounds`."""

import wave
from pathlib import Path

import numpy as np

from tools.ambiences import AMBIENCES
from tools.synth import (
    RATE,
    Wave,
    band,
    chime,
    clock,
    echoed,
    glide,
    mix,
    noise,
    pitch,
    struck,
    tune,
)

FOLDER = Path(__file__).resolve().parents[1] / "assets" / "sounds"
_METAL = (1, 2.76, 5.4)
_BED_POWER, _ACCENT_PEAK = 0.008, 0.06
COARSE_STEP = 16


def _knock(frequency: float, seconds: float = 0.04) -> Wave:
    return chime(frequency, seconds, (1, 2.3)) + struck(noise(seconds, 4), decay=9) * 0.6


def dice() -> Wave:
    bounces = ((0, 900), (0.05, 1250), (0.12, 1020), (0.17, 1400), (0.21, 1100), (0.24, 1300))
    return mix(*((at, _knock(frequency) * (1 - 2.5 * at)) for at, frequency in bounces))


def hit() -> Wave:
    return mix((0, struck(noise(0.09, 5)) * 0.8), (0.01, struck(glide(820, 260, 0.16, 4))))


def miss() -> Wave:
    return mix((0, struck(noise(0.16, 9), 0.07, 3)), (0.04, struck(noise(0.16, 22), 0.06, 3)))


def block() -> Wave:
    return mix((0, _knock(300)), (0, chime(620, 0.35, _METAL)), (0, chime(931, 0.25, _METAL) / 2))


def hurt() -> Wave:
    return mix((0, struck(noise(0.1, 10))), (0, struck(glide(700, 290, 0.26, 6), decay=3)))


def treasure() -> Wave:
    return tune("G5 C6 E6 G6", 0.055, 0.3)


def door() -> Wave:
    hinge = glide(430, 620, 0.22, 6) * (1 + np.sin(2 * np.pi * 38 * clock(0.22)))
    return mix((0, _knock(760) / 2), (0.03, struck(hinge, 0.06, 1) / 7), (0.2, _knock(440, 0.12)))


def event() -> Wave:
    return echoed(tune("E5 G5 Eb5+B5", 0.14, 0.55))


def haunt() -> Wave:
    # Two voices a tritone apart sink under three strokes of a bell. The drone is for good speakers.
    drone, low, high = (
        glide(pitch(note), pitch(note) * 0.94, 1.8, 5) for note in ("D3", "Ab4", "D5")
    )
    strokes = [(at, chime(pitch("D5"), 1.0, (1, 1.19, 2, 3.01))) for at in (0, 0.45, 0.9)]
    return echoed(mix((0, struck(drone * 0.7 + low + high, 0.5, 1) / 2), *strokes))


def ghost() -> Wave:
    quaver = 1 + 0.3 * np.sin(2 * np.pi * 6 * clock(0.9))
    rise, fall = glide(520, 880, 0.9, 2), glide(780, 610, 0.9, 2)
    return echoed(struck((rise + fall / 2) * quaver, 0.3, 2))


def rumble() -> Wave:
    beams = ((0.02, 480), (0.16, 610), (0.33, 440), (0.41, 720), (0.6, 520))
    knocks = ((at, _knock(frequency, 0.12) * (2 - 2 * at)) for at, frequency in beams)
    return mix((0, struck(band(1.0, 560, 0.6), 0.04, 3) / 2), *knocks)


def victory() -> Wave:
    return echoed(mix((0, tune("G4 C5 E5 G5 E5", 0.11, 0.3)), (0.58, tune("C4+E5+G5+C6", 0, 0.9))))


def defeat() -> Wave:
    return echoed(tune("A5 F5 E5 D4+A4+D5+F5", 0.24, 0.8))


def place() -> Wave:
    return mix((0, _knock(720, 0.07)), (0.035, _knock(1080) / 3))


def parry() -> Wave:
    # Steel slides along steel, and rings higher and shorter than a shield does.
    ring = chime(1480, 0.22, _METAL) + chime(1975, 0.22, _METAL[:2]) / 2
    return mix((0, struck(noise(0.06, 2), 0.03, 2) / 2), (0.04, ring))


def relic() -> Wave:
    return mix((0, tune("D5 A5 D6", 0.06, 0.25)), (0.18, tune("Gb5+A5+E6", 0, 0.3) * 0.7))


def power() -> Wave:
    return mix((0, struck(glide(500, 1500, 0.14, 2), 0.08, 1)), (0.1, tune("G6+D6", 0, 0.16) / 2))


def roar() -> Wave:
    # A throat's rattle, put on pitches that a small speaker can give.
    rattle = 1 + 0.8 * np.sin(2 * np.pi * 43 * clock(0.42))
    voice = glide(620, 430, 0.42, 6) + glide(850, 520, 0.42, 3) / 2 + band(0.42, 750, 0.6) / 2
    return struck(voice * rattle, 0.09, 1.5)


def forge() -> Wave:
    # The hammer falls twice, and the new side is quenched.
    blow = mix((0, _knock(800)), (0, chime(1245, 0.3, _METAL)))
    return mix((0, blow * 0.7), (0.17, blow), (0.3, struck(band(0.25, 3200, 0.6), 0.05, 3) / 9))


def snuff() -> Wave:
    # A flame flutters, and a note sinks with it.
    flutter = 1 + 0.7 * np.sin(2 * np.pi * 19 * clock(0.4))
    flame = struck(band(0.4, 900, 0.8) * flutter, 0.03, 4)
    return mix((0, flame / 2), (0.08, struck(glide(740, 440, 0.4, 2), 0.05, 3)))


def click() -> Wave:
    return chime(880, 0.04, (1, 2))


# Those that are heard on every move peak far lower than those that are heard once a game.
PEAKS = {
    click: 0.2,
    dice: 0.35,
    place: 0.4,
    door: 0.3,
    miss: 0.3,
    hit: 0.55,
    block: 0.5,
    parry: 0.4,
    hurt: 0.5,
    treasure: 0.4,
    relic: 0.45,
    power: 0.35,
    roar: 0.6,
    forge: 0.5,
    snuff: 0.4,
    event: 0.45,
    ghost: 0.3,
    rumble: 0.6,
    haunt: 0.8,
    victory: 0.6,
    defeat: 0.55,
}


def build(folder: Path) -> None:
    """Writes each sound as a 16-bit mono WAV named after its function, and the ambiences."""
    for sound, peak in PEAKS.items():
        samples = sound()
        samples *= peak * 32_767 / abs(samples).max()
        _write(folder / f"{sound.__name__}.wav", samples, RATE)
    for bed, accents in AMBIENCES.items():
        place = folder / "ambience" / bed.__name__
        _write_faintly(place / "bed.wav", bed(), _BED_POWER / bed().std())
        for accent in accents:
            gain = _ACCENT_PEAK / abs(accent()).max()
            _write_faintly(place / f"{accent.__name__}.wav", accent(), gain)


def _write_faintly(path: Path, samples: Wave, gain: float) -> None:
    """At half the rate and in coarse steps, which hiss far below the bed and zip to a quarter."""
    count = len(samples) // 2
    halved = np.fft.irfft(np.fft.rfft(samples)[: count // 2 + 1], count) / 2
    _write(path, (halved * gain * 32_767 / COARSE_STEP).round() * COARSE_STEP, RATE // 2)


def _write(path: Path, samples: Wave, rate: int) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(rate)
        file.writeframes(samples.round().astype("<i2").tobytes())


if __name__ == "__main__":
    build(FOLDER)
