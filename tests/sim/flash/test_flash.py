import json
import os
import platform
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from sim import ROOT
from sim.cli import main
from sim.errors import BadInput
from sim.flash import command, discovery, mounting
from sim.flash.drive import Drive
from sim.flash.payload import build_payload
from sim.flash.saves import blank_backups
from tests.sim.flash.drives import contents, flash, make_drive, put, refusal

OLD = {"code.py": b"old start", "core/a.py": b"old a", "core/gone/b.py": b"b", "lib/ui/c.py": b"c"}
NEW = {"code.py": b"new start", "core/a.py": b"new a", "hal/d.py": b"d", "lib/ui/c.py": b"c"}


@pytest.fixture
def release(monkeypatch):
    return lambda files: monkeypatch.setattr(command, "build_payload", lambda *_, **__: files)


def test_the_owners_files_are_backed_up_or_left_alone(drive, capsys):
    names = (
        "code.py",
        "CODE.TXT",
        "ui.py",
        "time.py",
        "hal",
        "core/buttons.py",
        "core/handling/x.py",
    )
    names += ("boot.py", "binascii.py", "pocketomino-saves")
    in_the_way = {name: name.encode() for name in (*names, "adafruit_display_text/label.mpy")}
    names = ("boot.txt", "main.py", "settings.toml", "lib/neopixel.mpy", "core/mine.py", "os")
    bystanders = {name: name.encode() for name in names} | contents(drive)
    put(drive, in_the_way | bystanders)
    assert main(["flash", str(drive)]) == 0
    assert str(drive / "pocketomino-backup" / "1") in capsys.readouterr().out
    after = contents(drive)
    del after[".pocketomino.json"]
    backups = {f"pocketomino-backup/1/{name}": text for name, text in in_the_way.items()}
    assert after == build_payload() | blank_backups() | bystanders | backups
    assert not (drive / "core/handling").exists()


def test_a_second_flash_writes_nothing(drive, monkeypatch):
    flash(drive)
    monkeypatch.setattr(os, "replace", None)
    assert flash(drive)["copied"] == []


def test_an_upgrade_copies_changes_removes_stale_files_and_ends_with_code_py(
    drive, release, monkeypatch
):
    release(OLD)
    flash(drive)
    release(NEW)
    writes = []
    replace = os.replace

    def watch(source, target):
        writes.append((Path(target).name, (drive / "code.py").exists()))
        replace(source, target)

    monkeypatch.setattr(os, "replace", watch)
    result = flash(drive)
    assert (result["copied"], result["backed_up"]) == (["core/a.py", "hal/d.py", "code.py"], [])
    assert writes == [(name, False) for name in (".pocketomino.json", "a.py", "d.py", "code.py")]
    assert not (drive / "core/gone").exists()


def test_boot_py_never_meets_a_half_copied_tree(drive, release, monkeypatch):
    release(OLD | {"boot.py": b"same"})
    flash(drive)
    release(NEW | {"boot.py": b"same"})
    writes = []
    replace = os.replace

    def watch(source, target):
        writes.append((Path(target).name, (drive / "boot.py").exists()))
        replace(source, target)

    monkeypatch.setattr(os, "replace", watch)
    flash(drive)
    assert [name for name, has_boot in writes if has_boot] == ["code.py"]
    release(NEW | {"boot.py": b"changed"})
    assert flash(drive)["backed_up"] == []


def test_the_saves_backups_are_made_once_and_then_left_alone(drive, release):
    first, second = blank_backups()
    release(OLD)
    assert flash(drive, dry_run=True)["created"] == [first, second]
    flash(drive)
    content = b"any content, of any size that is enough".ljust(20_000)
    put(drive, {first: content})
    (drive / second).unlink()
    assert flash(drive)["created"] == [second]
    release(NEW)
    result = flash(drive)
    assert result["created"] == result["backed_up"] == []
    assert (drive / first).read_bytes() == content
    assert (drive / second).read_bytes() == blank_backups()[second]
    put(drive, {first: b"cut short"})
    flash(drive)
    assert (drive / first).read_bytes() == b"cut short" + blank_backups()[first][9:]


def test_the_backups_count_towards_the_room_needed(drive, release, monkeypatch):
    release(NEW)
    flash(drive)
    shutil.rmtree(drive / "pocketomino-saves")
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=24_000))
    assert "too full" in refusal(drive)


def test_an_upgrade_needs_room_only_for_its_growth(drive, release, monkeypatch):
    monkeypatch.setattr(Drive, "cluster", lambda drive: 512)
    names = [f"core/m{number}.py" for number in range(4)]
    release(dict.fromkeys(names, bytes(5000)))
    flash(drive)
    release(dict.fromkeys(names, bytes(5100)) | {names[0]: bytes(5200)})
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=511))
    assert "too full" in refusal(drive)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=512))
    assert flash(drive)["copied"] == names


def test_edited_files_of_ours_are_the_owners_and_old_backups_stay(drive, release):
    put(drive, {"code.py": b"first"})
    release(OLD)
    flash(drive)
    put(drive, {"code.py": b"second", "core/gone/b.py": b"edited"})
    release(NEW)
    flash(drive)
    after = contents(drive)
    assert [after[f"pocketomino-backup/{n}/code.py"] for n in (1, 2)] == [b"first", b"second"]
    assert after["pocketomino-backup/2/core/gone/b.py"] == b"edited"
    assert not (drive / "core/gone").exists()


def test_an_interruption_at_any_point_is_repaired(tmp_path, release, monkeypatch):
    steps_left = [-1]

    def interruptible(real):
        def step(*arguments, **options):
            steps_left[0] -= 1
            if steps_left[0] == 0:
                raise KeyboardInterrupt
            return real(*arguments, **options)

        return step

    for name in ("replace", "unlink", "mkdir", "rmdir", "fsync"):
        monkeypatch.setattr(os, name, interruptible(getattr(os, name)))
    for cut in range(1, 200):
        drive = make_drive(tmp_path / str(cut))
        release(OLD)
        flash(drive)
        put(drive, {"code.txt": b"mine", "hal/d.py": b"mine too"})
        release(NEW)
        steps_left[0] = cut
        try:
            flash(drive)
            break
        except KeyboardInterrupt:
            flash(drive)
        files = contents(drive)
        saved = {files.pop(name) for name in list(files) if "backup" in name}
        del files["boot_out.txt"], files[".pocketomino.json"]
        assert (files, saved) == (NEW | blank_backups(), {b"mine", b"mine too"}), cut
        assert not (drive / "core/gone").exists(), cut
    assert 20 < cut < 199


@pytest.mark.parametrize("record", [b"{", b"[]", b'{"version": 1, "files": 3}'])
def test_a_damaged_record_loses_nothing(drive, release, record):
    put(drive, {**OLD, ".pocketomino.json": record})
    release(NEW)
    assert flash(drive)["backed_up"] == ["code.py", "core/a.py"]


def test_a_version_1_record_is_read_and_cannot_reach_outside_our_folders(drive, release):
    names = ("core/old.py", "notes.txt", "../outside.py", "core/../../outside.py")
    record = {"version": 1, "files": dict.fromkeys(names, ["2d711642b726b044"])}
    put(drive, dict.fromkeys(names, b"x") | {".pocketomino.json": json.dumps(record).encode()})
    release(NEW)
    assert flash(drive)["removed"] == ["core/old.py"]


def test_a_dry_run_writes_nothing(drive):
    put(drive, {"code.py": b"mine"})
    before = contents(drive)
    assert flash(drive, dry_run=True)["backed_up"] == ["code.py"]
    assert contents(drive) == before


@pytest.mark.parametrize(
    ("version", "board", "cause"),
    [
        ("8.2.10", "pybadge", "CircuitPython 8.2.10, but 9 or 10"),
        ("9.2.9", "meowbit_v121", "unsupported board 'meowbit_v121'"),
    ],
)
def test_the_wrong_firmware_is_refused(tmp_path, version, board, cause):
    assert cause in refusal(make_drive(tmp_path, version, board))


def test_a_folder_needs_a_named_board(tmp_path, drive):
    assert "no CircuitPython drive" in refusal(tmp_path)
    assert "no such folder" in refusal(tmp_path / "new")
    assert "is a pybadge" in refusal(drive, board="pygamer")
    assert flash(tmp_path / "new", board="picosystem")["board"] == "pimoroni_picosystem"
    with pytest.raises(BadInput, match="own source"):
        flash(ROOT, board="pybadge", dry_run=True)


def test_a_full_or_read_only_drive_is_refused(drive, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=50_000))
    assert "too full" in refusal(drive)
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    assert "read-only" in refusal(drive)


def test_a_bad_write_is_caught(drive, monkeypatch):
    put(drive, {"code.py": b"mine"})
    monkeypatch.setattr(os, "replace", lambda source, target: Path(target).write_bytes(b"junk"))
    with pytest.raises(BadInput, match="reads back differently"):
        flash(drive)
    assert (drive / "code.py").read_bytes() == b"mine"


def test_drives_are_found_where_each_system_mounts_them(tmp_path):
    places = ("Volumes/CIRCUITPY", "media/ada/CIRCUITPY", "run/media/ada/CIRCUITPY", "my board")
    drives = {make_drive(tmp_path / place) for place in places}
    table = tmp_path / "mounts"
    table.write_text(f"/dev/sdb1 {tmp_path.as_posix()}/my\\040board vfat rw 0 0\n")
    assert drives <= set(mounting.mount_points(tmp_path, table))


def test_one_drive_is_taken_and_none_or_two_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(discovery, "candidates", lambda: list(tmp_path.iterdir()))
    (tmp_path / "photos").mkdir()
    with pytest.raises(BadInput, match="no CIRCUITPY drive"):
        flash(None)
    first = make_drive(tmp_path / "E")
    assert flash(None, dry_run=True)["drive"] == str(first.resolve())
    make_drive(tmp_path / "F")
    with pytest.raises(BadInput, match="2 drives"):
        flash(None)


@pytest.mark.parametrize(
    ("system", "release", "file", "advice"),
    [
        ("Windows", "11", "x", "Disk Management"),
        ("Darwin", "24", "x", "diskutil mount CIRCUITPY"),
        ("Linux", "5.15-microsoft-standard-WSL2", "x", "mount -t drvfs E: /mnt/e"),
        ("Linux", "6.6", "dev/.cros_milestone", "Share with Linux"),
        ("Linux", "6.6", "x", "mount it: udisksctl mount"),
        ("Linux", "6.6", "dev/disk/by-label/CIRCUITPY", "(Linux sees one): udisksctl mount"),
    ],
)
def test_a_drive_that_is_not_mounted_gets_this_systems_advice(
    tmp_path, monkeypatch, system, release, file, advice
):
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "release", lambda: release)
    monkeypatch.setattr(discovery, "candidates", list)
    monkeypatch.setattr(discovery, "mounting_advice", lambda: mounting.mounting_advice(tmp_path))
    put(tmp_path, {file: b""})
    with pytest.raises(BadInput, match="no CIRCUITPY drive") as caught:
        flash(None)
    assert advice in str(caught.value)


def test_a_boot_out_that_is_cut_anywhere_or_names_no_version_says_to_reset(drive):
    whole = (drive / "boot_out.txt").read_bytes()
    cuts = [whole[:end] for end in range(whole.index(b"pybadge") + len("pybadge"))]
    for text in (
        *cuts,
        bytes(99),
        whole.replace(b"10.2.1", b"0.0.0"),
        whole.replace(b".2.1", b"f3"),
    ):
        put(drive, {"boot_out.txt": text})
        assert "cannot be read" in refusal(drive) and "Reset the board" in refusal(drive), text


@pytest.mark.parametrize(("is_fat", "claim"), [(True, "from the drive"), (False, "from a cache")])
def test_it_claims_only_what_it_could_check(drive, release, monkeypatch, is_fat, claim):
    monkeypatch.setattr("sim.flash.drive.fat_mounts", lambda: [drive.resolve()] * is_fat)
    release(NEW)
    *_, checked, last = command.flash(drive, None)[1]
    assert claim in checked and last.startswith("Eject")


def test_the_files_that_macos_adds_are_removed_at_once_and_the_owners_stay(
    drive, release, monkeypatch
):
    def with_companion(real, at):
        def make(*arguments, **options):
            real(*arguments, **options)
            made = Path(arguments[at])
            if made != drive:
                assert len(list(drive.rglob("._*"))) == 1, "they pile up"
                made.with_name("._" + made.name).write_bytes(bytes(4096))

        return make

    release(OLD)
    flash(drive)
    put(drive, dict.fromkeys(("._notes.txt", "._core", "core/gone/._b.py", "lib/ui/._c.py"), b"x"))
    monkeypatch.setattr(os, "replace", with_companion(os.replace, 1))
    monkeypatch.setattr(os, "mkdir", with_companion(os.mkdir, 0))
    release(NEW)
    assert flash(drive)["backed_up"] == []
    assert [path.name for path in drive.rglob("._*")] == ["._notes.txt"]
    assert not (drive / "core/gone").exists()
