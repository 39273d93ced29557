"""From one program to the next, and what a computer's writes to the drive do."""

import pytest

from sim.board.supervisor import RunReason
from sim.commands.play_puzzle import box_launch
from tests.ui.fingers import PAUSE

FAMILIES = {
    "falling": {"game": "marathon"},
    "puzzle": box_launch("10x6"),
    "table": {"game": "domineering"},
    "paper": {"game": "paper"},
}


def written_to(console):
    console.machine.write_to_drive()
    return console.play("wait 5")


@pytest.mark.parametrize("program", FAMILIES)
def test_a_write_to_the_drive_never_ends_a_game_but_restarts_the_shell(boot, program):
    console = boot(**FAMILIES[program]).play("wait 20")
    machine, game = console.machine, console.game
    assert (written_to(console).program, console.game, machine.reloads) == (program, game, 0)
    assert (written_to(console.play(PAUSE)).screen, machine.reloads) == ("Pause", 0)
    assert (console.choose("Quit").screen != "Home", machine.reloads) == (True, 1)
    assert (written_to(console).screen, machine.reloads) == ("Home", 2)
    assert machine.supervisor.run_reason == RunReason.AUTO_RELOAD


def before_each_load(machine, note):
    compile_file = machine.importer.compile

    def compile_noted(path):
        note(path)
        return compile_file(path)

    machine.importer.compile = compile_noted


def test_a_reload_leaves_no_module_loaded(boot):
    console = boot().choose("Marathon")
    modules = console.machine.importer.modules
    earlier = dict(modules)
    loaded = {}
    before_each_load(console.machine, lambda path: loaded.setdefault(path.name, set(modules)))
    console.choose("Play")
    assert "adafruit_display_text" in earlier
    assert loaded["code.py"] == set()
    assert not [name for name, module in modules.items() if earlier.get(name) is module]
    assert not [name for name in modules if name.startswith(("ui.shell", "adafruit"))]


@pytest.mark.parametrize("board", ["pybadge", "picosystem"])
def test_a_reload_repaints_nothing_but_the_notice(boot, board):
    console = boot(board).choose("Marathon").play("wait 60")
    panel = console.machine.panel
    painted = []
    before_each_load(console.machine, lambda path: painted.append((path.name, panel.changed)))
    for item in ("Play", "Quit"):
        console.point_at(item).play("wait 60")
        painted.clear()
        panel.changed = None
        console.play("tap A, wait 14")
        changes = dict(painted)
        left, top, right, bottom = changes["code.py"]
        assert changes["main.py"] == changes["code.py"]
        assert panel.width // 6 < left < right < panel.width * 5 // 6
        assert panel.height // 3 < top < bottom < panel.height * 2 // 3
        console.play(PAUSE if item == "Play" else "wait 1")
