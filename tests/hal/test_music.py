import cmath
import math
from itertools import pairwise

import pytest

from sim import ROOT
from sim.board.audio import LIMIT, SAMPLE_RATE, midi_to_hz
from sim.board.importer import BoardImporter
from sim.generate.tunes import HOLD, NAMES, REST, read_score
from tests.hal.bare import Bare

BLIP = (0, bytes((81, 6)))
FANFARE = (1, bytes((74, 12, 0, 2, 81, 12)))


def chords(score):
    """The notes that sound in each step."""
    notes = (REST, REST)
    for step in zip(score.bass, score.melody, strict=True):
        notes = [old if new == HOLD else new for old, new in zip(notes, step, strict=True)]
        yield set(notes) - {REST}


def strength(samples, hertz):
    turn = -1j * math.tau * hertz / SAMPLE_RATE
    return abs(sum(sample * cmath.exp(turn * n) for n, sample in enumerate(samples)))


def loudness(samples):
    """In decibels."""
    return 10 * math.log10(sum(sample * sample for sample in samples) / len(samples))


@pytest.mark.parametrize("hurried", [False, True])
@pytest.mark.parametrize("name", NAMES)
def test_a_tune_follows_its_score_and_loops_with_no_note_lost(name, hurried):
    score = read_score(name)
    board = Bare().play_tune(name)
    board.speaker.hurry(hurried)
    frames = score.step_frames * 4 // 5 if hurried else score.step_frames
    expected = list(chords(score))
    for chord in expected + expected[:8]:
        for _ in range(frames):
            board.record(1)
            assert board.held_notes == chord
            assert len(board.machine.loudspeaker.source.voices) <= 4


def test_the_samples_have_the_pitches_of_the_score():
    score = read_score("calm")
    board = Bare().play_tune("calm")
    for chord in list(chords(score))[:12]:
        samples = board.record(score.step_frames)[-4000:]
        for note in chord:
            flat, true, sharp = (strength(samples, midi_to_hz(note + n)) for n in (-0.5, 0, 0.5))
            assert true > 3 * max(flat, sharp)


def test_a_pause_fades_to_rest_and_the_tune_goes_on_from_there():
    steady, paused = Bare().play_tune("drive"), Bare().play_tune("drive")
    steady.record(30)
    samples = paused.record(30)
    assert not paused.speaker.is_busy()
    paused.speaker.fade()
    while paused.speaker.is_busy():
        samples += paused.record(1)
    assert abs(samples[0]) < max(samples) / 5  # one sample's way along the waves
    assert (samples[-1], paused.record(100)) == (0, [])
    paused.speaker.music(True)
    for _ in range(100):
        assert paused.held_notes == steady.held_notes
        assert paused.record(1) and steady.record(1)


def test_a_new_tune_starts_from_its_beginning_unhurried_and_alone():
    used = Bare().play_tune("rush")
    used.speaker.hurry(True)
    used.record(51)
    used.speaker.load_tune(str(ROOT / "lib/ui/data/drive.tune"))
    assert used.record(10)[-1] == 0
    used.speaker.music(True)
    fresh = Bare().play_tune("drive")
    for _ in range(60):
        used.record(1)
        fresh.record(1)
        assert used.held_notes == fresh.held_notes


def test_music_waits_for_a_tune_and_for_the_output():
    board = Bare()
    board.speaker.start()
    board.speaker.music(True)
    assert board.record(5) == []
    board.speaker.stop()
    board.speaker.load_tune(str(ROOT / "lib/ui/data/calm.tune"))
    board.speaker.music(True)
    board.record(100)
    board.speaker.start()
    board.record(1)
    assert board.held_notes == next(chords(read_score("calm")))


def test_the_player_is_imported_with_the_first_tune_and_the_output_stopped():
    board = Bare()
    importer, loudspeaker = board.machine.importer, board.machine.loudspeaker
    loads = []

    def compile_file(path):
        loads.append((path.name, loudspeaker.source))
        return BoardImporter.compile(importer, path)

    importer.compile = compile_file
    board.speaker.start()
    assert max(board.play_tune("drive").record(5)) > 0
    assert loads == [("music.py", None)]


def test_a_file_that_never_waits_cannot_hang_a_frame(tmp_path):
    (tmp_path / "zeros.tune").write_bytes(bytes(200))
    board = Bare()
    board.speaker.load_tune(str(tmp_path / "zeros.tune"))
    board.speaker.start()
    board.speaker.music(True)
    assert board.record(200) == []


def effect_at(volume):
    board = Bare()
    board.speaker.start()
    board.speaker.set_volumes(volume, 0)
    board.speaker.play(BLIP)
    return board.record(5)


def music_at(volume, name="drive"):
    return Bare().play_tune(name, volume).record(100)


@pytest.mark.parametrize("sound_at", [effect_at, music_at])
def test_volumes_are_four_decibels_apart_and_zero_is_silent(sound_at):
    levels = [loudness(sound_at(volume)) for volume in range(1, 6)]
    assert [round(high - low) for low, high in pairwise(levels)] == [4] * 4
    assert not any(sound_at(0))


@pytest.mark.parametrize("name", NAMES)
def test_effects_stand_out_at_the_default_volumes(name):
    assert 5 < loudness(effect_at(4)) - loudness(music_at(3, name)) < 12


@pytest.mark.parametrize("name", NAMES)
def test_nothing_clips_with_everything_at_its_loudest(name):
    board = Bare().play_tune(name)
    board.speaker.set_volumes(5, 5)
    board.speaker.hurry(True)
    score = read_score(name)
    music = board.record(len(score.melody) * (score.step_frames * 4 // 5))
    board.speaker.music(False)
    board.record(10)
    board.speaker.play(BLIP)
    board.speaker.play(FANFARE)
    assert 20_000 < max(map(abs, music)) + max(map(abs, board.record(5))) < LIMIT


def test_it_is_busy_until_an_effect_has_died_away():
    board = Bare()
    board.speaker.start()
    board.speaker.play(FANFARE)
    while board.speaker.is_busy():
        board.record(1)
    assert 26 < board.frames < 36
    assert board.record(1) == []


@pytest.mark.parametrize("gap", [1, 2, 3, 4])
def test_no_blip_of_a_quick_series_is_lost(gap):
    board = Bare()
    board.speaker.start()
    for _ in range(30):
        board.speaker.play((0, bytes((81, 1))))
        first = board.machine.loudspeaker.listen(17)
        assert max([*first, *board.record(gap)]) > 3500
