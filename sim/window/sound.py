"""Plays the simulated speaker. Without an audio device it stays silent."""

import os
from array import array
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

from ..hardware.audio import SAMPLE_RATE

_LEAD_IN = bytes(2 * SAMPLE_RATE // 30)  # so that the next frame's samples arrive in time
_MOST_BYTES = 2 * SAMPLE_RATE // 4
_VOLUME = 0.4


@contextmanager
def _without_driver_chatter() -> Iterator[None]:
    """With no sound card, ALSA writes a page of complaints straight to standard error."""
    kept = os.dup(2)
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


class SoundOutput:
    def __init__(self) -> None:
        self._waiting = b""
        self._channel: pygame.mixer.Channel | None = None
        with suppress(pygame.error), _without_driver_chatter():
            pygame.mixer.init(SAMPLE_RATE, -16, 1, 256, allowedchanges=0)
            self._channel = pygame.mixer.Channel(0)

    def add(self, samples: "array[int]") -> None:
        if self._channel is None:
            return
        self._waiting = (self._waiting + samples.tobytes())[-_MOST_BYTES:]
        if self._waiting and self._channel.get_queue() is None:
            lead_in = b"" if self._channel.get_busy() else _LEAD_IN
            sound = pygame.mixer.Sound(buffer=lead_in + self._waiting)
            sound.set_volume(_VOLUME)
            self._channel.queue(sound)
            self._waiting = b""
