"""The few voices that every sound is mixed from."""

from random import Random

import numpy as np
from numpy.typing import NDArray

RATE = 22_050
Wave = NDArray[np.float64]


def pitch(note: str) -> float:
    """The frequency of a note such as "A4" or "Eb5"."""
    semitone = "C.D.EF.G.A.B".index(note[0]) - note.count("b")
    return float(440 * 2 ** (int(note[-1]) - 4 + (semitone - 9) / 12))


def clock(seconds: float) -> Wave:
    """The time of each sample."""
    return np.arange(round(seconds * RATE)) / RATE


def struck(wave: Wave, attack: float = 0.002, decay: float = 5) -> Wave:
    """Shapes a wave to rise and die away. It starts and ends at zero, so that it never clicks."""
    along = np.linspace(0, 1, len(wave))
    rise = (np.arange(len(wave)) / RATE / attack).clip(0, 1)
    shaped: Wave = wave * rise * np.exp(-decay * along) * (1 - along**4)
    return shaped


def glide(start: float, end: float, seconds: float, overtones: int = 1) -> Wave:
    """A tone that slides between two frequencies. More overtones make it reedier."""
    phase = 2 * np.pi * np.geomspace(start, end, round(seconds * RATE)).cumsum() / RATE
    tone: Wave = np.sum([np.sin(phase * n) / n**1.5 for n in range(1, overtones + 1)], axis=0)
    return tone


def chime(frequency: float, seconds: float, partials: tuple[float, ...] = (1, 2, 3)) -> Wave:
    """Something struck, whose higher partials fade first. Uneven partials sound like metal."""
    voices = [
        struck(np.sin(2 * np.pi * frequency * partial * clock(seconds)), decay=4 + 3 * n) / 2**n
        for n, partial in enumerate(partials)
    ]
    mixed: Wave = np.sum(voices, axis=0)
    return mixed


def noise(seconds: float, smooth: int) -> Wave:
    """A hiss, the duller the more samples it is smoothed over."""
    chance = Random(smooth)
    white = np.array([chance.random() - 0.5 for _ in clock(seconds)])
    dull: Wave = np.convolve(white, np.hanning(smooth + 2), mode="same")
    return dull / float(abs(dull).max())


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Waves laid over each other, each from its own time in seconds."""
    placed = [(round(start * RATE), wave) for start, wave in parts]
    whole = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        whole[start : start + len(wave)] += wave
    return whole


def tune(notes: str, beat: float, ring: float) -> Wave:
    """Notes chimed a beat apart. Those joined by "+" sound together."""
    return mix(
        *(
            (number * beat, chime(pitch(note), ring))
            for number, chord in enumerate(notes.split())
            for note in chord.split("+")
        )
    )


def echoed(wave: Wave, delay: float = 0.11) -> Wave:
    """A wave as it sounds in a large room."""
    return mix((0, wave), (delay, wave * 0.3), (delay * 2.1, wave * 0.1))


def band(seconds: float, middle: float, octaves: float) -> Wave:
    """Noise around a pitch, of unit power. Made of whole cycles, its end meets its start."""
    count, chance = round(seconds * RATE), Random(middle)
    hertz = np.fft.rfftfreq(count, 1 / RATE).clip(1)
    phases = np.exp(2j * np.pi * np.array([chance.random() for _ in hertz]))
    wave: Wave = np.fft.irfft(np.exp(-((np.log2(hertz / middle) / octaves) ** 2)) * phases, count)
    return wave / float(wave.std())


def swell(seconds: float, times: int, depth: float, shift: float = 0) -> Wave:
    """A level that dips by `depth` so many times, and ends where it began."""
    dip: Wave = (1 + np.sin(2 * np.pi * (times * clock(seconds) / seconds + shift))) / 2
    return 1 - depth * dip


def looped(wave: Wave, seconds: float) -> Wave:
    """A wave of just that length: what rings on past its end is heard at its start."""
    count = round(seconds * RATE)
    laps: Wave = np.pad(wave, (0, -len(wave) % count)).reshape(-1, count).sum(axis=0)
    return laps
