"""The part of `synthio` that the board code uses, and the output that plays it."""

from array import array
from dataclasses import dataclass
from types import SimpleNamespace

from .pins import Pin, Wiring

SAMPLE_RATE = 22050
_OUTPUT_CLASSES = {"audioio": "AudioOut", "audiopwmio": "PWMAudioOut"}
_PEAK = 16383  # of one voice, as in synthio


@dataclass(frozen=True, kw_only=True)
class Envelope:
    attack_time: float
    decay_time: float
    release_time: float
    attack_level: float
    sustain_level: float  # a share of the attack level


class Note:
    def __init__(self, frequency: float, *, envelope: Envelope) -> None:
        self.frequency = frequency
        self.envelope = envelope


class _Voice:
    """A square wave that heads for the end of its envelope's current stage."""

    def __init__(self, note: Note) -> None:
        self._note = note
        self._phase = self.level = 0.0
        self.stage = "attack"

    def add_to(self, samples: "array[int]") -> None:
        envelope = self._note.envelope
        peak = envelope.attack_level
        sustain = peak * envelope.sustain_level
        stages = {
            "attack": (peak, peak / envelope.attack_time),
            "decay": (sustain, (peak - sustain) / envelope.decay_time),
            "release": (0.0, (sustain or peak) / envelope.release_time),
        }
        cycles = self._note.frequency / SAMPLE_RATE
        for index in range(len(samples)):
            goal, speed = stages[self.stage]
            step = speed / SAMPLE_RATE
            if abs(goal - self.level) > step:
                self.level += step if goal > self.level else -step
            else:
                self.level = goal
                self.stage = "decay" if self.stage == "attack" else self.stage
            self._phase = (self._phase + cycles) % 1
            samples[index] += int(self.level * (_PEAK if self._phase < 0.5 else -_PEAK))


class Synthesizer:
    def __init__(self, *, sample_rate: int) -> None:
        if sample_rate != SAMPLE_RATE:
            raise ValueError(f"only {SAMPLE_RATE} Hz is simulated")
        self.voices: dict[Note, _Voice] = {}

    def press(self, note: Note) -> None:
        self.voices.setdefault(note, _Voice(note)).stage = "attack"

    def release(self, note: Note) -> None:
        if note in self.voices:
            self.voices[note].stage = "release"

    def render(self, count: int) -> "array[int]":
        samples = array("h", bytes(2 * count))
        for note, voice in list(self.voices.items()):
            voice.add_to(samples)
            if voice.stage == "release" and not voice.level:
                del self.voices[note]
        return samples


class Loudspeaker:
    """Stands as the board's audio output."""

    def __init__(self, wiring: Wiring) -> None:
        self._wiring = wiring
        self.source: Synthesizer | None = None

    def modules(self) -> dict[str, SimpleNamespace]:
        module = self._wiring.board.audio_module
        synthio = SimpleNamespace(
            Envelope=Envelope,
            Note=Note,
            Synthesizer=Synthesizer,
            midi_to_hz=lambda note: 440 * 2 ** ((note - 69) / 12),
        )
        return {
            "synthio": synthio,
            module: SimpleNamespace(**{_OUTPUT_CLASSES[module]: self._open}),
        }

    def _open(self, pin: Pin) -> "Loudspeaker":
        if pin.claim() != self._wiring.board.audio_pin:
            raise ValueError("Invalid pin")
        return self

    def play(self, source: Synthesizer) -> None:
        self.source = source

    def stop(self) -> None:
        self.source = None

    def listen(self, ms: int) -> "array[int]":
        """The next milliseconds of sound; no samples at all while it is silent."""
        amplifier = self._wiring.board.amplifier_pin
        if self.source is None or not self.source.voices:
            return array("h")
        samples = self.source.render(ms * SAMPLE_RATE // 1000)
        return samples if not amplifier or self._wiring.outputs.get(amplifier) else array("h")
