"""The part of `synthio` that the board code uses, and the output that plays it.

As in the firmware, sound is made in blocks, and an envelope moves only between two blocks.
"""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from operator import add
from types import SimpleNamespace

from .pins import Pin, Wiring

SAMPLE_RATE = 22050
LIMIT = 28000  # synthio squashes whatever is louder
_BLOCK = 256
_QUEUED_SAMPLES = {"ESP32S3": 3 * 1023}  # by its I2S driver; the others have two blocks
_MOST_LAG_MS = 50
_FULL_LEVEL = 32767
_OUTPUT_CLASSES = {"audioio": "AudioOut", "audiopwmio": "PWMAudioOut", "audiobusio": "I2SOut"}


def midi_to_hz(note: float) -> float:
    return 440 * 2 ** ((note - 69) / 12)


@dataclass(frozen=True, kw_only=True)
class Envelope:
    attack_time: float
    decay_time: float
    release_time: float
    attack_level: float
    sustain_level: float  # a share of the attack level


_NO_ENVELOPE = Envelope(
    attack_time=0, decay_time=0, release_time=0, attack_level=1, sustain_level=1
)


class Note:
    def __init__(self, frequency: float, *, envelope: Envelope, waveform: Sequence[int]) -> None:
        self.frequency = frequency
        self.envelope = envelope
        self.waveform = waveform


def _per_block(distance: int, seconds: float) -> int:
    samples = round(seconds * SAMPLE_RATE)
    return max(1, distance * _BLOCK // samples) if samples else _FULL_LEVEL


class _Voice:
    """A wave whose level heads for the end of its envelope's current stage."""

    def __init__(self, note: Note) -> None:
        self._note = note
        self._phase = self.level = 0
        self.stage = "attack"
        self._move_level()

    def block(self) -> list[int]:
        wave = [sample * self.level >> 16 for sample in self._note.waveform]
        cycle = len(wave) << 16
        rate = round(self._note.frequency * cycle / SAMPLE_RATE)
        phases = range(self._phase + rate, self._phase + rate * (_BLOCK + 1), rate)
        self._phase = phases[-1] % cycle
        self._move_level()
        return [wave[phase % cycle >> 16] for phase in phases]

    def _move_level(self) -> None:
        envelope = self._note.envelope
        peak = int(_FULL_LEVEL * envelope.attack_level)
        sustain = int(peak * envelope.sustain_level)
        if self.stage == "attack":
            self.level = min(peak, self.level + _per_block(peak, envelope.attack_time))
            self.stage = "decay" if self.level == peak else "attack"
        elif self.stage == "decay":
            self.level = max(sustain, self.level - _per_block(peak - sustain, envelope.decay_time))
        else:
            self.level = max(0, self.level - _per_block(sustain or peak, envelope.release_time))


class Synthesizer:
    """A note is a `Note`, or a MIDI number that takes this waveform and envelope."""

    def __init__(self, *, sample_rate: int, waveform: Sequence[int]) -> None:
        self.sample_rate = sample_rate  # it is heard at SAMPLE_RATE all the same
        self._waveform = waveform
        self.envelope = _NO_ENVELOPE
        self._unplayed = array("h")
        self.voices: dict[Note | int, _Voice] = {}

    def press(self, note: Note | int) -> None:
        if note in self.voices:
            self.voices[note].stage = "attack"
        elif isinstance(note, Note):
            self.voices[note] = _Voice(note)
        elif 0 <= note <= 127:
            plain = Note(midi_to_hz(note), envelope=self.envelope, waveform=self._waveform)
            self.voices[note] = _Voice(plain)
        else:
            raise ValueError("note must be 0-127")

    def release(self, note: Note | int) -> None:
        if note in self.voices:
            self.voices[note].stage = "release"

    def render(self, count: int) -> "array[int]":
        """No samples at all while it is silent."""
        if not self.voices:  # the block in which the last one went was silent too
            self._unplayed = array("h")
            return array("h")
        while len(self._unplayed) < count:
            self._unplayed.extend(self._block())
        samples, self._unplayed = self._unplayed[:count], self._unplayed[count:]
        return samples

    def _block(self) -> list[int]:
        # The firmware's flaw too: a voice at level 0 goes, even if it was just pressed again.
        self.voices = {note: voice for note, voice in self.voices.items() if voice.level}
        mix = [0] * _BLOCK
        for voice in self.voices.values():
            mix = list(map(add, mix, voice.block()))
        if max(mix) > LIMIT or min(mix) < -LIMIT:
            return [max(-LIMIT, min(LIMIT, sample)) for sample in mix]
        return mix


class Loudspeaker:
    """Stands as the board's audio output."""

    def __init__(self, wiring: Wiring) -> None:
        self._wiring = wiring
        self._thousandths = 0  # of a sample, left over from the last milliseconds
        self.source: Synthesizer | None = None
        self.is_open = False

    def modules(self) -> dict[str, SimpleNamespace]:
        module = self._wiring.board.audio_module
        synthio = SimpleNamespace(
            Envelope=Envelope, Note=Note, Synthesizer=Synthesizer, midi_to_hz=midi_to_hz
        )
        modules = {"synthio": synthio}
        if module:
            modules[module] = SimpleNamespace(**{_OUTPUT_CLASSES[module]: self._open})
        return modules

    def _open(self, *pins: Pin) -> "Loudspeaker":
        if tuple(pin.claim() for pin in pins) != self._wiring.board.audio_pins:
            raise ValueError("Invalid pin")
        if self._wiring.is_timer_taken:
            raise RuntimeError("All timers in use")
        self.is_open = True
        return self

    def play(self, source: Synthesizer) -> None:
        wiring, board = self._wiring, self._wiring.board
        lag_ms = _QUEUED_SAMPLES.get(board.chip, 2 * _BLOCK) * 1000 // source.sample_rate
        if lag_ms > _MOST_LAG_MS:
            raise RuntimeError(f"sound would come {lag_ms} ms late")
        gain = (board.gain_pin in wiring.pulled_up, wiring.outputs.get(board.gain_pin or ""))
        if board.gain_pin and gain != ((True, None) if board.is_gain_pulled_up else (False, False)):
            raise RuntimeError("the amplifier's gain is not set as its maker's library sets it")
        self.source = source

    def stop(self) -> None:
        self.source = None

    def deinit(self) -> None:
        self.stop()
        self.is_open = False

    def listen(self, ms: int) -> "array[int]":
        """The next milliseconds of sound; no samples at all while it is silent."""
        amplifier = self._wiring.board.amplifier_pin
        if self.source is None:
            return array("h")
        count, self._thousandths = divmod(ms * SAMPLE_RATE + self._thousandths, 1000)
        samples = self.source.render(count)
        return samples if not amplifier or self._wiring.outputs.get(amplifier) else array("h")
