"""Plays the game's sounds through SDL, and keeps silent where there is nothing to play them on."""

import random
import wave
from functools import cached_property
from pathlib import Path

import numpy as np
import tcod.sdl.audio
from numpy.typing import NDArray
from tcod.sdl.audio import AudioDevice, AudioStream

from roguelike.shipped import shipped
from roguelike.ui.window.toolkit.sdl import stderr_silenced

Samples = NDArray[np.int16]
_SECONDS_AHEAD = 3


class Speaker:
    """Each sound has a stream of its own, which SDL mixes with the others."""

    def __init__(self) -> None:
        self._sounds: dict[str, tuple[AudioStream, Samples]] = {}
        self._ambience: Ambience | None = None

    @cached_property
    def _device(self) -> AudioDevice | None:
        try:
            with stderr_silenced():
                return tcod.sdl.audio.get_default_playback().open()
        except RuntimeError:
            return None

    def play(self, name: str, volume: float) -> None:
        if self._device is None:
            return
        try:
            if name not in self._sounds:
                samples, rate = _read(shipped("assets", "sounds", f"{name}.wav"))
                stream = self._device.new_stream(np.int16, samples.shape[1], rate)
                self._sounds[name] = stream, samples
            stream, samples = self._sounds[name]
            # A sound that is asked for faster than it plays must not pile up and lag behind.
            if stream.queued_samples < len(samples) // 2:
                stream.gain = volume
                stream.queue_audio(samples)
                stream.flush()
        except RuntimeError:
            self._device = None

    def play_ambience(self, ambience: str, volume: float) -> None:
        """Keeps that ambience playing for a few seconds more. With none, or no volume, it stops."""
        wanted = ambience if volume else ""
        try:
            if self._ambience is not None and self._ambience.name != wanted:
                # Not `close`: tcod would hand out the closed stream again in place of a new one at
                # the same address, which hangs or crashes SDL. It is freed when it is dropped.
                self._ambience.stream.unbind()
                self._ambience = None
            if wanted and self._device is not None:
                self._ambience = self._ambience or Ambience(wanted, self._device)
                self._ambience.top_up(volume)
        except RuntimeError:
            self._device = None


class Ambience:
    """A looping background, with a short sound mixed in at random so that it never repeats."""

    def __init__(self, name: str, device: AudioDevice) -> None:
        folder = shipped("assets", "sounds", "ambience", name)
        self.name = name
        self._bed, self._rate = _read(folder / "bed.wav")
        self._accents = [_read(path)[0] for path in folder.glob("*.wav") if path.stem != "bed"]
        self.stream = device.new_stream(np.int16, 1, self._rate)
        self._fade = (np.arange(len(self._bed)) / self._rate).clip(0, 1)[:, None]

    def top_up(self, volume: float) -> None:
        self.stream.gain = volume
        queued = self.stream.queued_samples
        if queued < _SECONDS_AHEAD * self._rate:
            lap = self._lap()
            self.stream.queue_audio(lap if queued else (lap * self._fade).astype(np.int16))

    def _lap(self) -> Samples:
        lap = self._bed.copy()
        if (accent := random.choice([*self._accents, None])) is not None:
            start = random.randrange(len(lap) - len(accent))
            lap[start : start + len(accent)] += accent // random.randint(1, 3)
        return lap


def _read(path: Path) -> tuple[Samples, int]:
    """A WAV's samples, a column to a channel, and their rate."""
    with wave.open(str(path)) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), np.int16)
        return samples.reshape(-1, file.getnchannels()), file.getframerate()
