"""Plays the game's sounds through SDL, and keeps silent where there is nothing to play them on."""

import wave
from functools import cached_property

import numpy as np
import tcod.sdl.audio
from numpy.typing import NDArray

from roguelike.shipped import shipped
from roguelike.ui.window.stderr import stderr_silenced


class Speaker:
    """Each sound has a stream of its own, which SDL mixes with the others."""

    def __init__(self) -> None:
        self._sounds: dict[str, tuple[tcod.sdl.audio.AudioStream, NDArray[np.int16]]] = {}

    @cached_property
    def _device(self) -> tcod.sdl.audio.AudioDevice | None:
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
                self._sounds[name] = _loaded(name, self._device)
            stream, samples = self._sounds[name]
            # A sound that is asked for faster than it plays must not pile up and lag behind.
            if stream.queued_samples < len(samples) // 2:
                stream.gain = volume
                stream.queue_audio(samples)
                stream.flush()
        except RuntimeError:
            self._device = None


def _loaded(
    name: str, device: tcod.sdl.audio.AudioDevice
) -> tuple[tcod.sdl.audio.AudioStream, NDArray[np.int16]]:
    with wave.open(str(shipped("assets", "sounds", f"{name}.wav"))) as file:
        channels, rate = file.getnchannels(), file.getframerate()
        samples = np.frombuffer(file.readframes(file.getnframes()), np.int16)
    return device.new_stream(np.int16, channels, rate), samples.reshape(-1, channels)
