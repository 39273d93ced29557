"""Plays the simulated speaker. Without an audio device it stays silent."""

from array import array
from contextlib import suppress

import pygame

from ...board.audio import SAMPLE_RATE
from .chatter import without_driver_chatter

_LEAD_IN = bytes(2 * (SAMPLE_RATE // 20))  # so that the next frames' samples arrive in time
# A channel queues only one sound, so each must last until a later frame queues the next.
_LEAST_BYTES = 2 * (SAMPLE_RATE // 35)
_MOST_BYTES = 2 * (SAMPLE_RATE // 4)
_VOLUME = 0.4


class SoundOutput:
    def __init__(self, channel: int = 0) -> None:
        self._waiting = b""
        self._channel: pygame.mixer.Channel | None = None
        with suppress(pygame.error), without_driver_chatter():
            pygame.mixer.init(SAMPLE_RATE, -16, 1, 256, allowedchanges=0)
            self._channel = pygame.mixer.Channel(channel)

    def add(self, samples: "array[int]") -> None:
        if self._channel is None:
            return
        self._waiting = (self._waiting + samples.tobytes())[-_MOST_BYTES:]
        is_busy = self._channel.get_busy()
        if is_busy and samples and len(self._waiting) < _LEAST_BYTES:
            return
        if self._waiting and self._channel.get_queue() is None:
            lead_in = b"" if is_busy else _LEAD_IN
            sound = pygame.mixer.Sound(buffer=lead_in + self._waiting)
            sound.set_volume(_VOLUME)
            self._channel.queue(sound)
            self._waiting = b""
