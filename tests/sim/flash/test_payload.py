"""What goes on a drive: precompiled modules, or the source."""

import ast
import json
import shutil
import sys
from types import SimpleNamespace

import pytest

from core.rng import Generator
from sim import ROOT
from sim.board.lookup import find_board
from sim.board.micropython.launcher import run_micropython
from sim.cli import main
from sim.flash import command
from sim.flash.compiler import for_circuitpython, for_micropython
from sim.flash.payload import build_payload, footprint, shrunk, source_of, sources
from sim.flash.room import capacity
from tests.sim.flash.drives import contents, empty_folders, flash, make_drive, put, refusal

MODULE = "core/buttons"


def ending(suffix, files):
    return {name for name in files if name.endswith(suffix)}


def test_all_but_the_start_files_and_the_check_is_precompiled_for_circuitpython(drive):
    assert flash(drive)["precompiled"] is True
    files = contents(drive)
    assert ending(".py", files) == {"boot.py", "code.py", "lib/linked/hal/drive_check.py"}
    assert all(files[name] == (ROOT / name).read_bytes() for name in ("boot.py", "code.py"))
    # The magic letter, the format's version, no native code, and the bits of a small integer.
    assert {files[name][:4] for name in ending(".mpy", files)} == {b"C\x06\x00\x1f"}
    assert "lib/adafruit_display_text/label.mpy" in files
    assert f"{MODULE}.py".encode() in files[f"{MODULE}.mpy"]


def test_only_an_init_with_code_is_shipped():
    payload = build_payload()
    assert "core/__init__.py" in sources()
    assert "core/__init__.mpy" not in payload
    assert "lib/adafruit_display_text/__init__.mpy" in payload


def test_every_data_file_is_shipped():
    data = {name: text for name, text in build_payload().items() if "/data/" in name}
    found = contents(ROOT / "lib/ui/data")
    assert data == {f"lib/ui/data/{n}": text for n, text in found.items() if "/." not in f"/{n}"}


def compiles_differently(source):
    """Whether it has something for which MicroPython's and CircuitPython's compilers differ."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.AsyncFunctionDef):
            return True
        if any("micropython" in ast.unparse(d) for d in getattr(node, "decorator_list", ())):
            return True
    return False


def test_board_code_has_no_async_or_native_code():
    assert compiles_differently("async def f(): pass")
    assert compiles_differently("@micropython.viper\ndef f(): pass")
    code = ending(".py", sources())
    assert [name for name in code if compiles_differently(sources()[name].read_bytes())] == []


def test_the_picopads_drive_holds_the_precompiled_game():
    for_the_firmware = 8 * 512  # boot_out.txt, settings.toml, sd/ and the like
    room = capacity(find_board("picopad").drive_kb) - for_the_firmware
    assert footprint(build_payload(small=True)) <= room


def test_source_is_written_as_it_is_in_the_repository(drive, capsys):
    assert main(["flash", str(drive), "--source", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["precompiled"] is False
    files = contents(drive)
    ours = [name for name in sources() if "adafruit" not in name]
    assert [name for name in ours if files[name] != (ROOT / name).read_bytes()] == []
    assert {name.split("/")[1] for name in ending(".mpy", files)} == {"adafruit_display_text"}


def test_switching_between_source_and_precompiled_leaves_no_twin(drive):
    flash(drive)
    precompiled = contents(drive)
    assert flash(drive, source=True)["backed_up"] == []
    assert f"{MODULE}.mpy" not in contents(drive)
    assert flash(drive)["backed_up"] == []
    assert contents(drive) == precompiled
    assert empty_folders(drive) == []


@pytest.mark.parametrize("source", [False, True])
def test_edited_and_copied_in_modules_are_backed_up(drive, source):
    flash(drive, source=source)
    mine = {f"{MODULE}.py": b"A = 2", "core/__init__.py": b"print()"}
    put(drive, mine)
    assert flash(drive)["backed_up"] == sorted(mine)
    assert contents(drive / "pocketomino-backup/1") == mine
    assert ending(".py", contents(drive / "core")) == set()


def test_firmware_of_an_unknown_format_gets_only_source(tmp_path):
    drive = make_drive(tmp_path, "11.0.0-alpha.1")
    data, lines = command.flash(drive, None)
    assert data["precompiled"] is False
    assert len([line for line in lines if "gets the source" in line]) == 1
    files = contents(drive)
    assert ending(".mpy", files) == set()
    assert all(files[name] == path.read_bytes() for name, path in sources().items())


@pytest.mark.parametrize(
    ("board", "source", "is_warned"),
    [
        ("pybadge", True, True),
        ("pygamer", True, True),
        ("pybadge", False, False),
        ("ugame_s3", True, False),
    ],
)
def test_a_small_heap_is_warned_against_the_source(tmp_path, board, source, is_warned):
    _, lines = command.flash(tmp_path, board, dry_run=True, source=source)
    assert any("run out of memory" in line for line in lines) == is_warned


def test_version_9_and_a_plain_folder_get_precompiled_modules(tmp_path):
    assert flash(make_drive(tmp_path / "nine", "9.2.9"), dry_run=True)["precompiled"]
    assert flash(tmp_path / "folder", "pybadge", dry_run=True)["precompiled"]


def test_source_is_refused_where_it_does_not_fit(drive, tmp_path, monkeypatch):
    assert "508 KB drive is too small" in refusal(
        make_drive(tmp_path / "small", board="pajenicko_picopad"), source=True
    )
    room = SimpleNamespace(free=footprint(build_payload(small=True)) + 20_000)
    monkeypatch.setattr(command.Drive, "cluster", lambda drive: 512)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: room)
    assert "The precompiled game fits" in refusal(drive, source=True)
    room.free = 50_000
    assert "fits" not in refusal(drive, source=True)


def compiler_writing(folder, header):
    if sys.platform == "win32":
        pytest.skip("needs a shell script")
    path = folder / "mpy-cross"
    path.write_text(f"#!/bin/sh\nprintf '{header}' > \"$4\"\n")
    path.chmod(0o755)
    return str(path)


def test_a_named_compiler_is_used(drive, tmp_path):
    flash(drive, mpy_cross=compiler_writing(tmp_path, r"C\006"))
    files = contents(drive)
    assert {files[name] for name in ending(".mpy", files)} == {b"C\x06"}


def test_other_compilers_are_refused(drive, tmp_path):
    assert "MicroPython's" in refusal(drive, mpy_cross=compiler_writing(tmp_path, r"M\006"))
    assert "format" in refusal(drive, mpy_cross=compiler_writing(tmp_path, r"C\005"))
    assert "cannot run" in refusal(drive, mpy_cross=str(tmp_path / "missing"))
    assert "--source" in refusal(drive, mpy_cross="mpy-cross", source=True)


def test_a_precompiled_file_is_traced_to_its_source_only_if_it_is_ours():
    payload = build_payload()
    for name in ending(".mpy", payload):
        assert source_of(name, payload[name]), name
    name = f"{MODULE}.mpy"
    assert source_of(name, payload[name]) == (f"{MODULE}.py", shrunk(f"{MODULE}.py"))
    assert source_of(name, for_circuitpython(f"{MODULE}.py", "A = 2")) is None
    assert source_of(name, build_payload(for_micropython)[name]) is None
    assert source_of("games/mine.mpy", payload[name]) is None


def test_a_traceback_names_the_file_line_and_function(micropython, flashed, tmp_path):
    program = tmp_path / "probe.py"
    program.write_text(
        "import io, json, sys\n"
        "sys.path.insert(0, sys.argv[1])\n"
        "from core.rng import Generator\n"
        "try:\n"
        "    Generator(1).below(None)\n"
        "except TypeError as error:\n"
        "    text = io.StringIO()\n"
        "    sys.print_exception(error, text)\n"
        "    print(json.dumps(['place', text.getvalue().splitlines()[-2]]))\n"
    )
    [[place]] = run_micropython(program, [flashed.as_posix()], 256)["place"]
    with pytest.raises(TypeError) as caught:
        Generator(1).below(None)
    assert place.strip() == f'File "core/rng.py", line {caught.traceback[-1].lineno + 1}, in below'
