from core.buttons import DOWN, LEFT, RIGHT, UP, A


def test_a_tap_inside_one_slow_frame_counts_once(boot):
    console = boot(game="marathon", queue="O").play("down LEFT, up LEFT, wait 20")
    assert console.game.x == 3


def test_two_taps_inside_one_frame_count_twice(boot):
    console = boot(game="marathon", queue="O")
    assert console.play("down LEFT, up LEFT, down LEFT, up LEFT, wait 20").game.x == 2


def test_no_key_sticks_when_the_queue_overflows(boot):
    console = boot().play("down DOWN, down A," + "down LEFT, up LEFT," * 40 + "up DOWN")
    buttons = console.app.handheld.buttons
    assert console.machine.keypad.scanners[0].events.overflowed
    buttons.poll()
    console.machine.advance(16)
    assert buttons.poll() == A


def test_a_glitch_is_ignored_and_a_press_is_seen_within_four_milliseconds(boot):
    console = boot("picosystem")
    machine, buttons = console.machine, console.app.handheld.buttons
    for closed in ({"A"}, set(), {"A"}, set(), set()):
        machine.wiring.closed = closed
        machine.advance(2)
        assert buttons.poll() == 0
    machine.wiring.closed = {"A"}
    machine.advance(4)
    assert buttons.poll() == A


def test_firmware_that_cannot_debounce_still_reads_buttons(boot):
    def version_9_0(machine):
        keys = machine.keypad.Keys
        machine.keypad.Keys = lambda pins, *, value_when_pressed, pull, interval: keys(
            pins, value_when_pressed=value_when_pressed, interval=interval
        )

    assert boot("picosystem", prepare=version_9_0).play("tap A").screen == "Setup"


def stick_readings(console, *positions):
    readings = []
    for x, y in positions:
        console.machine.wiring.analog = {"JOYSTICK_X": 32768 + x, "JOYSTICK_Y": 32768 + y}
        readings.append(console.app.handheld.buttons.poll())
    return readings


def test_the_stick_has_a_dead_zone_and_hysteresis(boot):
    path = [(x, 0) for x in (14000, 16000, 11000, 9000, 11000, 16000, -12000, -16000)]
    assert stick_readings(boot("pygamer"), *path) == [0, RIGHT, RIGHT, 0, 0, RIGHT, 0, LEFT]


def test_a_slanted_push_is_not_up(boot):
    path = [(14000, -20000), (0, 0), (4000, -30000), (-20000, 20000)]
    assert stick_readings(boot("pygamer"), *path) == [0, 0, UP, LEFT | DOWN]
