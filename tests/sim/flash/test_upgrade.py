"""Flashing over the drives that version 0.1.0 wrote."""

import hashlib
import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from sim.flash import command
from sim.flash.drive import Drive
from sim.flash.payload import build_payload
from sim.flash.room import capacity, in_clusters, room_for
from tests.sim.flash.drives import contents, empty_folders, flash, put, refusal

KINDS = ("plain", "precompiled", "packed")
PLAYERS = {
    "pocketomino-saves/a.sav": b"a" * 12288,
    "pocketomino-saves/b.sav": b"b" * 12288,
    "games/mine.py": b"a game",
    "puzzles/mine.txt": b"a puzzle",
    "pieces.txt": b"a piece",
}


def flash_as_released(drive, kind):
    """The real paths and sizes, with filler for content."""
    files = {}
    for row in Path(__file__).with_name("released_drives.txt").read_text().splitlines()[1:]:
        name, *sizes = row.split()
        for each, size in zip(KINDS, sizes, strict=True):
            if each == kind and size != "-":
                compiled = kind == "precompiled" and "/" in name and name.endswith(".py")
                files[name[:-2] + "mpy" if compiled else name] = b"#" * int(size)
    claims = {name: [hashlib.sha256(text).hexdigest()[:16]] for name, text in files.items()}
    record = json.dumps({"version": 1, "files": claims}).encode()
    put(drive, files | PLAYERS | {".pocketomino.json": record})


def game_files(drive):
    files = contents(drive)
    del files["boot_out.txt"], files[".pocketomino.json"]
    return files


@pytest.mark.parametrize("source", [False, True])
@pytest.mark.parametrize("kind", KINDS)
def test_nothing_stale_is_left_and_the_players_files_stay(drive, kind, source):
    flash_as_released(drive, kind)
    flash(drive, source=source)
    assert game_files(drive) == build_payload(source=source) | PLAYERS
    assert empty_folders(drive) == []


def test_a_home_made_handhelds_description_stays(drive):
    description = (command.ROOT / "docs/handhelds/st7789.txt").read_bytes()
    flash_as_released(drive, "plain")
    put(drive, {"handheld.txt": description})
    flash(drive)
    assert game_files(drive)["handheld.txt"] == description


def test_edited_files_are_backed_up_even_where_nothing_replaces_them(drive):
    flash_as_released(drive, "packed")
    edited = dict.fromkeys(("hal/archive.py", "hal/__init__.py", "code.py"), b"edited")
    put(drive, edited)
    flash(drive)
    backups = {f"pocketomino-backup/1/{name}": text for name, text in edited.items()}
    assert game_files(drive) == build_payload() | PLAYERS | backups


def test_an_old_folder_cannot_hide_a_new_module(drive, monkeypatch):
    flash_as_released(drive, "plain")
    put(drive, {"lib/ui/tiling/notes.txt": b"mine"})
    payload = {"code.py": b"new", "lib/ui/tiling.mpy": b"new"}
    monkeypatch.setattr(command, "build_payload", lambda *options, **more: payload)
    flash(drive)
    backup = {"pocketomino-backup/1/lib/ui/tiling/notes.txt": b"mine"}
    assert game_files(drive) == payload | PLAYERS | backup
    assert empty_folders(drive) == []


def limit_room(drive, room, monkeypatch):
    """Makes the folder as small as a drive: a write that would overfill it fails."""

    def free():
        files = (path for path in drive.rglob("*") if path.is_file())
        sizes = {path.relative_to(drive).as_posix(): path.stat().st_size for path in files}
        return room - room_for(sizes, 512)

    def write(self, name, content, real=Drive.write):
        assert in_clusters(len(content), 512) <= free(), name
        real(self, name, content)

    monkeypatch.setattr(Drive, "write", write)
    monkeypatch.setattr(Drive, "cluster", lambda drive: 512)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=free()))
    return free


def test_the_room_that_removals_free_is_counted(drive, monkeypatch):
    flash_as_released(drive, "packed")
    free = limit_room(drive, capacity(508), monkeypatch)
    put(drive, {"photo.jpg": bytes(free() - 512), "code.py": b"edited"})
    payload = {f"core/m{number}.mpy": bytes(20_000) for number in range(30)}
    monkeypatch.setattr(command, "build_payload", lambda *options, **more: payload)
    assert "too full" in refusal(drive)
    payload = dict(list(payload.items())[:18])
    assert flash(drive)["backed_up"] == ["code.py"]


def test_a_picopad_can_be_upgraded(drive, monkeypatch):
    flash_as_released(drive, "packed")
    limit_room(drive, capacity(508), monkeypatch)
    flash(drive)
    assert game_files(drive) == build_payload(small=True, board="pybadge") | PLAYERS
