from sim.board.models import BUTTONS
from tests.ui.text_watch import watch_text


def checked(console):
    seen = watch_text(console.choose("Options"))
    console.choose("Hardware test")
    return seen


def test_it_reads_the_battery_and_writes_the_storage(boot, board):
    console = boot(board)
    battery = "85%, 4.05 V" if console.machine.board.battery_pin else "not measured"
    console.machine.wiring.battery_volts = 4.055
    assert {battery, "good, 3% full", "Red", "a note a button"} <= checked(console)
    assert console.machine.nvm.writes == 1


def test_storage_that_fails_is_named(boot):
    def refuse(_content):
        raise RuntimeError("Unable to write to nvm.")

    console = boot()
    console.machine.nvm.commit = refuse
    assert "cannot write" in checked(console)


def test_each_button_shows_and_sounds_and_only_a_long_b_leaves(boot, board):
    console = boot(board).choose("Options", "Hardware test").play("wait 20")
    pictures = {console.pixels}
    for button in BUTTONS:
        pictures.add(console.play(f"down {button}, wait 14").pixels)
        assert any(console.machine.loudspeaker.listen(50))
        pictures.add(console.play(f"up {button}, wait 20").pixels)
    assert (len(pictures), console.screen) == (17, "Checkup")
    assert console.play("down B, wait 80").screen == "Options"
