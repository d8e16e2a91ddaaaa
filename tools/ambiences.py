"""What is heard behind each game: a bed that loops, and accents that the game scatters over it."""

from random import Random

import numpy as np

from tools.synth import (
    Wave,
    band,
    chime,
    clock,
    echoed,
    glide,
    looped,
    mix,
    noise,
    pitch,
    struck,
    swell,
)

_LAP = 8
"""A bed's length in seconds."""


def _scattered(sound: Wave, count: int) -> Wave:
    """So many of one small sound in a lap, most of them faint."""
    chance = Random(count)
    times = [(chance.random() * _LAP, sound * chance.random() ** 3) for _ in range(count)]
    return looped(mix(*times), _LAP)


def torches() -> Wave:
    flutter = swell(_LAP, 3, 0.3) * swell(_LAP, 13, 0.25) * swell(_LAP, 37, 0.2)
    embers = _scattered(struck(noise(0.012, 3), 0.0005), 70)
    return band(_LAP, 520, 0.8) * flutter + embers * 14


def wind() -> Wave:
    # Narrow bands whistle, and as they rise and fall in turn the pitch seems to wander.
    whistles = [
        band(_LAP, pitch(note), 0.03) * swell(_LAP, 1, 0.95, number / 3)
        for number, note in enumerate(("A4", "C5", "E5"))
    ]
    return band(_LAP, 640, 0.7) * swell(_LAP, 2, 0.45) + sum(whistles) * 0.6


def rain() -> Wave:
    ticks = [(0.5 + at, chime((1150, 870)[at % 2], 0.05, (1, 2.3))) for at in range(_LAP)]
    drops = _scattered(chime(1900, 0.015, (1, 1.4)), 160)
    return band(_LAP, 1100, 1.2) * swell(_LAP, 1, 0.25) + drops * 3 + looped(mix(*ticks), _LAP) * 5


def depths() -> Wave:
    # A stairwell hums in a hollow fifth, and something far below it breathes.
    hum = [
        band(_LAP, pitch(note), 0.006) * swell(_LAP, 1, 0.6, number / 2)
        for number, note in enumerate(("A4", "E5"))
    ]
    return band(_LAP, 560, 0.4) * swell(_LAP, 2, 0.6, 0.25) + sum(hum) * 0.7


def drips() -> Wave:
    # Water falls into pools of two depths, over a stream that is out of sight.
    near, far = (echoed(struck(glide(hertz, 1.8 * hertz, 0.05)), 0.17) for hertz in (820, 610))
    stream = band(_LAP, 700, 0.5) * swell(_LAP, 29, 0.2, 0.25)
    return stream + _scattered(near, 21) * 3 + _scattered(far, 26) * 3


def bells() -> Wave:
    # Monks hum a minor chord behind a wall, and a bell tolls once in a lap.
    hum = [
        band(_LAP, pitch(note), 0.004) * swell(_LAP, 1, 0.5, number / 3)
        for number, note in enumerate(("A4", "C5", "E5"))
    ]
    return band(_LAP, 600, 0.3) * 0.5 + sum(hum) * 0.5 + looped(mix((2, knell())), _LAP) * 1.5


def furnace() -> Wave:
    # Bellows breathe into a fire, and hammers keep time far away.
    hammers = [(0.4 + at, chime((980, 735)[at % 2], 0.12, (1, 2.76))) for at in range(_LAP)]
    fire = band(_LAP, 560, 0.45) * swell(_LAP, 2, 0.55) * swell(_LAP, 61, 0.25)
    return fire + looped(mix(*hammers), _LAP) * 2.5


def knell() -> Wave:
    return chime(pitch("A4"), 2.0, (1, 1.19, 2, 3.01))


def steam() -> Wave:
    return struck(band(0.6, 2600, 0.5), 0.08, 3)


def drip() -> Wave:
    return echoed(struck(glide(900, 1700, 0.07)), 0.17)


def pebbles() -> Wave:
    falls = ((0, 700), (0.19, 940), (0.31, 820), (0.39, 1010))
    return echoed(mix(*((at, chime(hertz, 0.04, (1, 2.3)) * (1 - 2 * at)) for at, hertz in falls)))


def chain() -> Wave:
    links = ((0, 1320), (0.13, 1490), (0.21, 1250), (0.45, 1400))
    return echoed(mix(*((at, chime(hertz, 0.2, (1, 2.76)) * (1 - at)) for at, hertz in links)))


def creak() -> Wave:
    grain = 1 + np.sin(2 * np.pi * 27 * clock(0.7))
    return struck(glide(520, 410, 0.7, 6) * grain, 0.25, 1)


def owl() -> Wave:
    short, long = (struck(glide(540, 480, seconds), 0.08, 1) for seconds in (0.22, 0.55))
    return mix((0, short), (0.4, long))


def tumble() -> Wave:
    """A die that falls down the stair, a step at a time."""
    steps = [(0.21 * n, chime(1150 - 70 * n, 0.04, (1, 2.3)) * 0.72**n) for n in range(6)]
    return echoed(mix(*steps), 0.08)


AMBIENCES = {
    torches: (drip, pebbles),
    wind: (drip, chain),
    rain: (creak, owl),
    depths: (drip, tumble),
    drips: (drip, pebbles),
    bells: (knell, chain),
    furnace: (steam, chain),
}
