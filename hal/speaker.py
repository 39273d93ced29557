"""Sound effects and music on `synthio`, advanced once a frame so that they never block."""

from __future__ import annotations

import os
from array import array

import digitalio
import synthio
from supervisor import ticks_ms

from hal.clock import ticks_between
from hal.pins import pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from hal.music import Music

    # The voice to use, and pairs of a MIDI note (0 rests) and its length in frames.
    Effect = tuple[int, bytes]

BLIPS = 0  # two voices, so that a move does not cut a fanfare short
TUNES = 1

_FADE_MS = 120  # until a released note has died away and left the output's buffers
_SAMPLE_RATE = 22050
_WAVE_BYTES = 128
_GAINS = b"\x00\x10\x19\x28\x3f\x64"  # percent at each volume, 4 dB apart


class _Voice:
    def __init__(self, wave: array[int], level: float, sustain: float) -> None:
        # The envelope takes every note back to rest, so that its end does not click.
        envelope = synthio.Envelope(
            attack_time=0.005,
            decay_time=0.12,
            release_time=0.02,
            attack_level=level,
            sustain_level=sustain,
        )
        self._note = synthio.Note(frequency=440, envelope=envelope, waveform=wave)
        self._steps = b""
        self._next_step = self._frames_left = self._new_pitch = 0


class Speaker:
    """Silent, with the amplifier off, until `start`."""

    def __init__(self, entry: dict[str, Any]) -> None:
        self.is_fitted = "audio" in entry
        if self.is_fitted:
            module, output, *pins = entry["audio"]
            self._output = getattr(__import__(module), output)(*[pin(p) for p in pins])
        if "gain" in entry:
            self._gain = digitalio.DigitalInOut(pin(entry["gain"][0]))
            if entry["gain"][1]:
                self._gain.pull = digitalio.Pull.UP
            else:
                self._gain.switch_to_output(value=False)
        self._amplifier = None
        if "amplifier" in entry:
            self._amplifier = digitalio.DigitalInOut(pin(entry["amplifier"]))
            self._amplifier.switch_to_output(value=False)
        self._music_wave = array("h", bytes(_WAVE_BYTES))
        # An ESP32 queues 3,069 samples whatever their rate: 0.14 s at ours, and 0.035 s at this.
        rate = _SAMPLE_RATE * (4 if os.uname().sysname.lower().startswith("esp") else 1)
        self._synth = synthio.Synthesizer(sample_rate=rate, waveform=self._music_wave)
        self._square = square = array("h", bytes(16))
        # A blip dies away by itself, even while a new screen takes many frames to draw.
        # With the music's, these levels add up to less than synthio's limiter lets through.
        self._voices = (_Voice(square, 0.4, 0), _Voice(square, 0.52, 0.4))
        self._music: Music | None = None
        self.on = self.has_music = self._hurried = False
        self._released_at = ticks_ms() - _FADE_MS
        self.set_volumes(4, 3)

    def start(self) -> None:
        if self.is_fitted and not self.on:
            self._output.play(self._synth)
            self._switch(True)

    def fade(self) -> None:
        """End all effects and pause the music. Wait while `is_fading` before `stop`."""
        self.music(False)
        for voice in self._voices:
            if voice._frames_left:
                voice._frames_left = 0
                self._release(voice)

    def is_fading(self) -> bool:
        return self.on and 0 <= ticks_between(self._released_at, ticks_ms()) < _FADE_MS

    def is_busy(self) -> bool:
        """An effect plays or a sound fades. Music that plays on does not count."""
        blips, tunes = self._voices
        return self.on and blips._frames_left + tunes._frames_left > 0 or self.is_fading()

    def stop(self) -> None:
        """Needed before an import or a flash write: either starves the output, which buzzes."""
        self._switch(False)
        if self.is_fitted:
            self._output.stop()

    def close(self) -> None:
        """Before a reload. Left to close it, the firmware paints its console meanwhile."""
        if self.is_fitted:
            self._output.deinit()

    def set_volumes(self, effects: int, music: int) -> None:
        """Each from 0, which is silent, to 5. The waves are scaled, so held notes follow."""
        for n in (1, 2, 3):  # each half begins at rest, and so does every note
            self._square[n] = peak = _GAINS[effects] * 327
            self._square[n + 4] = -peak
        self._music_gain = _GAINS[music]
        if self._music:
            self._music.scale(self._music_gain)

    def load_tune(self, path: str) -> None:
        """Cue a tune at its beginning, paused and unhurried. The first is best after `stop`."""
        self.music(False)
        would_starve = self.on and not self._music  # the first takes an import
        if would_starve:
            self._output.stop()
        from hal.music import Music

        if would_starve:
            self._output.play(self._synth)
        self._music = Music(self._synth, self._music_wave, path)
        self._music.scale(self._music_gain)
        self._hurried = False

    def music(self, playing: bool) -> None:
        """Pause, or go on from the same place."""
        if self._music and playing != self.has_music:
            self.has_music = playing
            self._music.play(playing)
            if not playing:
                self._released_at = ticks_ms()

    def hurry(self, on: bool) -> None:
        """Play the music a quarter to a third faster."""
        self._hurried = on

    def play(self, effect: Effect) -> None:
        if self.on:
            voice = self._voices[effect[0]]
            voice._steps = effect[1]
            voice._next_step = 0
            self._advance(voice)

    def update(self) -> None:
        for voice in self._voices:
            if voice._frames_left:
                if voice._new_pitch:
                    # Press it twice: synthio drops a note pressed within 12 ms of its dying away.
                    voice._new_pitch = 0
                    self._synth.press(voice._note)
                voice._frames_left -= 1
                if not voice._frames_left:
                    self._advance(voice)
        if self.has_music and self.on and self._music:
            self._music.update(self._hurried)

    def _advance(self, voice: _Voice) -> None:
        self._release(voice)
        steps = voice._steps
        step = voice._next_step
        if step < len(steps):
            voice._next_step = step + 2
            voice._frames_left = steps[step + 1]
            voice._new_pitch = pitch = steps[step]
            if pitch:
                voice._note.frequency = synthio.midi_to_hz(pitch)
                self._synth.press(voice._note)

    def _release(self, voice: _Voice) -> None:
        self._synth.release(voice._note)
        self._released_at = ticks_ms()

    def _switch(self, on: bool) -> None:
        self.on = on
        if self._amplifier:
            self._amplifier.value = on
