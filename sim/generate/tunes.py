"""Turns the scores in `art/` into the board's tune files: `python -m sim.generate.tables`.

docs/sound.md describes the notation and the format.
"""

import math
import re
from dataclasses import dataclass

from .. import ROOT

NAMES = ("drive", "rush", "calm")
REST, HOLD = 0, -1  # in a part, beside MIDI notes

_WAVE_LENGTH = 64
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_BASS_RANGE, _MELODY_RANGE = range(48, 78), range(68, 98)
_HOLD_CODE = 31
_MELODY_BIT = 32
_LONGEST_WAIT = 3
# Hurried, a step must outlast a note's release: synthio drops a note pressed just as it ends.
_STEP_FRAMES = range(8, 256)


@dataclass(frozen=True)
class Score:
    """`melody` and `bass` have an entry a step."""

    step_frames: int
    harmonics: list[float]
    melody: list[int]
    bass: list[int]


def _note(word: str, playable: range) -> int:
    if word in ("-", "."):
        return REST if word == "-" else HOLD
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", word)
    if not match:
        raise ValueError(f"'{word}' is not a note")
    note = _SEMITONES[match[1]] + {"#": 1, "b": -1, "": 0}[match[2]] + 12 * (int(match[3]) + 1)
    if note not in playable:
        raise ValueError(f"{word} is out of its part's range")
    return note


def parse_score(text: str) -> Score:
    settings: dict[str, list[str]] = {}
    phrases: dict[str, list[tuple[int, int]]] = {}
    steps: list[tuple[int, int]] = []
    for number, line in enumerate(text.splitlines(), 1):
        words = line.partition(";")[0].split()
        try:
            if "|" in words:
                melody, bass = words[: words.index("|")], words[words.index("|") + 1 :]
                if not len(melody) == len(bass) == int(settings["bar"][0]):
                    raise ValueError(f"each part needs {settings['bar'][0]} steps")
                for high, low in zip(melody, bass, strict=True):
                    steps.append((_note(high, _MELODY_RANGE), _note(low, _BASS_RANGE)))
            elif len(words) == 1 and words[0].endswith(":"):
                steps = phrases[words[0][:-1]] = []
            elif len(words) > 1 and words[0] in ("step", "bar", "harmonics", "play"):
                settings[words[0]] = words[1:]
            elif words:
                raise ValueError("this is no setting, phrase name or bar")
        except ValueError as error:
            raise ValueError(f"line {number}: {error}") from None
        except KeyError:
            raise ValueError(f"line {number}: 'bar' must be set first") from None
    try:
        played = [step for name in settings["play"] for step in phrases[name]]
        return Score(
            step_frames=int(settings["step"][0]),
            harmonics=[float(word) for word in settings["harmonics"]],
            melody=[high for high, _ in played],
            bass=[low for _, low in played],
        )
    except KeyError as error:
        raise ValueError(f"{error} is missing") from None


def read_score(name: str) -> Score:
    return parse_score(
        (ROOT / "sim" / "generate" / "art" / f"{name}.score").read_text(encoding="ascii")
    )


def _wave(harmonics: list[float]) -> bytes:
    """Sines only, so that it starts at rest level."""
    angles = [math.tau * index / _WAVE_LENGTH for index in range(_WAVE_LENGTH)]
    wave = [sum(h * math.sin(n * angle) for n, h in enumerate(harmonics, 1)) for angle in angles]
    return bytes(128 + round(127 * sample / max(wave)) for sample in wave)


def _events(score: Score) -> bytes:
    events = bytearray()
    for low, high in zip(score.bass, score.melody, strict=True):
        for note, playable, bit in ((low, _BASS_RANGE, 0), (high, _MELODY_RANGE, _MELODY_BIT)):
            if note != HOLD:
                events.append(bit | (0 if note == REST else playable.index(note) + 1))
        if not events or events[-1] >> 6 == _LONGEST_WAIT:
            events.append(_HOLD_CODE)
        events[-1] += 1 << 6
    return bytes(events)


def tune_file(score: Score) -> bytes:
    if score.step_frames not in _STEP_FRAMES:
        raise ValueError(f"a step takes {_STEP_FRAMES[0]} to {_STEP_FRAMES[-1]} frames")
    if shared := set(score.melody) & set(score.bass) - {REST, HOLD}:
        # synthio knows a note by its number, so one part would release the other's.
        raise ValueError(f"both parts use MIDI note {min(shared)}")
    return _wave(score.harmonics) + bytes([score.step_frames]) + _events(score)


def tune_files() -> dict[str, bytes]:
    """The content of each tune's file, by its path in the project."""
    return {f"lib/ui/data/{name}.tune": tune_file(read_score(name)) for name in NAMES}
