from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from core.buttons import START
from core.falling.playback import Playback
from core.tape import Tape

WAITS = st.sampled_from([1, 1, 2, 30, 31, 32, 33, 64, 991, 992, 993, 2500])
RUNS = st.tuples(st.integers(0, 255), WAITS, st.none() | st.binary(min_size=9, max_size=9))


@given(st.lists(RUNS, max_size=12), st.sampled_from([12, 40, 4096]))
def test_it_plays_back_each_frames_buttons_and_handling_until_it_is_full(runs, size):
    tape, frames, handling = Tape(bytearray(size), {}, b""), [], bytes(9)
    for buttons, length, change in runs:
        if change:
            tape.note_handling(handling := change)
        for _ in range(length):
            tape.add(buttons & ~START)
            frames.append((buttons & ~START, handling))
    game = SimpleNamespace(handling=bytearray(9))
    playback = Playback(tape, game)
    played = [(playback.buttons(), bytes(game.handling)) for _ in range(tape.frames)]
    assert (played, playback.left) == (frames[: tape.frames], 0)
    assert tape.full or tape.frames == len(frames)
    assert not (tape.full and size == 4096)


def test_a_tap_takes_two_bytes():
    tape = Tape(bytearray(4096), {}, b"")
    for frame in range(100_000):
        tape.add(frame // 5 % 2)
    assert (tape.full, tape.frames // 10) == (True, 2043)  # less the room for a handling
