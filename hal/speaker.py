"""Sound effects on `synthio`, advanced once a frame so that they never block."""

from __future__ import annotations

import board
import digitalio
import synthio
from supervisor import ticks_ms

from hal.clock import ticks_between

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # The voice to use, and pairs of a MIDI note (0 rests) and its length in frames.
    Effect = tuple[int, bytes]

BLIPS = 0  # two voices, so that a move does not cut a fanfare short
TUNES = 1

_FADE_MS = 60  # until a released note has died away and left the output's buffers
_SAMPLE_RATE = 22050
_LOWEST_NOTE = 48
_HIGHEST_NOTE = 108


class _Voice:
    def __init__(self, level: float, sustain: float) -> None:
        # The envelope takes every note up from rest and back to it, so nothing clicks.
        envelope = synthio.Envelope(
            attack_time=0.005,
            decay_time=0.12,
            release_time=0.02,
            attack_level=level,
            sustain_level=sustain,
        )
        self.note = synthio.Note(frequency=440, envelope=envelope)
        self.steps = b""
        self.next_step = 0
        self.frames_left = 0


class Speaker:
    """Silent, with the amplifier off, until `start`."""

    def __init__(self, entry: dict[str, Any]) -> None:
        module, output, pin = entry["audio"]
        self._output = getattr(__import__(module), output)(getattr(board, pin))
        self._amplifier = None
        if "amplifier" in entry:
            self._amplifier = digitalio.DigitalInOut(getattr(board, entry["amplifier"]))
            self._amplifier.switch_to_output(value=False)
        self._synth = synthio.Synthesizer(sample_rate=_SAMPLE_RATE)
        # A blip dies away by itself, even while a new screen takes many frames to draw.
        self._voices = (_Voice(0.35, 0), _Voice(0.5, 0.4))
        self._hertz = [int(synthio.midi_to_hz(n)) for n in range(_LOWEST_NOTE, _HIGHEST_NOTE + 1)]
        self._released_at = 0
        self.on = False

    def start(self) -> None:
        if not self.on:
            self._output.play(self._synth)
            self._switch(True)

    def fade(self) -> None:
        """End all effects. Wait while `is_fading` before `stop`."""
        for voice in self._voices:
            if voice.frames_left:
                voice.frames_left = 0
                self._release(voice)

    def is_fading(self) -> bool:
        return self.on and 0 <= ticks_between(self._released_at, ticks_ms()) < _FADE_MS

    def stop(self) -> None:
        """Needed before an import or a flash write: either starves the output, which buzzes."""
        self._switch(False)
        self._output.stop()

    def play(self, effect: Effect) -> None:
        if self.on:
            voice = self._voices[effect[0]]
            voice.steps = effect[1]
            voice.next_step = 0
            self._advance(voice)

    def update(self) -> None:
        for voice in self._voices:
            if voice.frames_left:
                voice.frames_left -= 1
                if not voice.frames_left:
                    self._advance(voice)

    def _advance(self, voice: _Voice) -> None:
        self._release(voice)
        step = voice.next_step
        if step < len(voice.steps):
            voice.next_step = step + 2
            voice.frames_left = voice.steps[step + 1]
            if voice.steps[step]:
                voice.note.frequency = self._hertz[voice.steps[step] - _LOWEST_NOTE]
                self._synth.press(voice.note)

    def _release(self, voice: _Voice) -> None:
        self._synth.release(voice.note)
        self._released_at = ticks_ms()

    def _switch(self, on: bool) -> None:
        self.on = on
        if self._amplifier is not None:
            self._amplifier.value = on
