import pytest

from sim import ROOT
from sim.board.audio import midi_to_hz
from sim.generate.tunes import NAMES, parse_score, read_score, tune_file, tune_files

SCORE = """step 12
bar 4
harmonics 1
play a a
a:
A4 . . . | C3 . . . ; a comment
Bb4 - . . | C#3 . . .
"""


def test_the_committed_tunes_match_their_scores():
    files = tune_files()
    assert {path: (ROOT / path).read_bytes() for path in files} == files


@pytest.mark.parametrize("name", NAMES)
def test_a_tune_is_long_small_and_within_a_tiny_speakers_range(name):
    score = read_score(name)
    assert len(score.melody) * score.step_frames >= 40 * 60
    assert len(tune_file(score)) <= 700
    assert midi_to_hz(min(note for note in score.bass if note > 0)) > 195


def test_the_format():
    data = tune_file(parse_score(SCORE))
    assert (data[0], data[16], data[32], data[48], data[64]) == (128, 255, 128, 1, 12)
    phrase = [0b00_0_00001, 0b11_1_00010, 0b01_0_11111, 0b00_0_00010, 0b01_1_00011, 0b11_1_00000]
    assert list(data[65:]) == phrase * 2


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ("A4", "H4", "line 6: 'H4' is not a note"),
        ("A4", "A2", "line 6: A2 is out of its part's range"),
        ("A4 .", "A4", "line 6: each part needs 4 steps"),
        ("C3", "A4", "both parts use MIDI note 69"),
        ("bar 4", "", "'bar' must be set first"),
        ("bar 4", "bars 4", "line 2: this is no setting"),
        ("play a a", "play a b", "'b' is missing"),
        ("step 12", "step 7", "a step takes 8 to 255 frames"),
    ],
)
def test_a_faulty_score_is_refused(right, wrong, complaint):
    with pytest.raises(ValueError, match=complaint):
        tune_file(parse_score(SCORE.replace(right, wrong)))
