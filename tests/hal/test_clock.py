from sim.bench.busy_game import SEED, busy_game
from sim.board.machine import TICKS_PERIOD
from tests.console import state


def test_sixty_frames_take_a_second(boot):
    console = boot().play("wait 600")
    assert (sum(console.sleeps), set(console.sleeps)) == (10_000, {16, 17})


def test_work_shortens_the_sleep(boot):
    console = boot()
    for _ in range(60):
        console.machine.advance(5)
        console.wait()
    assert abs(sum(console.sleeps) + 60 * 5 - 1000) <= 5


def test_a_wrap_of_the_counter_changes_nothing(boot):
    runs = []
    for start in (0, TICKS_PERIOD - 100):
        console = boot(
            game="marathon", seed=SEED, prepare=lambda m, t=start: setattr(m, "ticks", t)
        )
        console.play(busy_game(5)[0])
        runs.append((state(console.game), console.sleeps))
    assert runs[0] == runs[1]


def test_a_stall_is_not_caught_up(boot):
    console = boot(game="marathon").play("wait 5")
    row = console.game.y
    console.machine.advance(2000)
    console.wait(30)
    assert console.game.y == row
    assert min(console.sleeps) >= 16
