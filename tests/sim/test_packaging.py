import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from sim import ROOT, VERSION
from sim.flash.payload import build_payload

BUILD = "import setuptools.build_meta as backend; backend.build_wheel('dist')"


def test_a_wheel_has_todays_files_whatever_an_earlier_build_left(tmp_path):
    clone = tmp_path / "clone"
    for top in ("core", "hal", "lib", "sim"):
        shutil.copytree(ROOT / top, clone / top, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("boot.py", "code.py", "setup.py", "LICENSE"):
        shutil.copy(ROOT / name, clone)
    files = {path.relative_to(clone).as_posix() for path in clone.rglob("*") if path.is_file()}
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, clone)
    stale = clone / "build/lib/pocketomino/hal/archive.py"
    stale.parent.mkdir(parents=True)
    stale.write_text("import what_is_gone")
    subprocess.run([sys.executable, "-I", "-c", BUILD], cwd=clone, check=True, capture_output=True)
    with zipfile.ZipFile(clone / f"dist/pocketomino-{VERSION}-py3-none-any.whl") as wheel:
        names = {name for name in wheel.namelist() if ".dist-info/" not in name}
        metadata = wheel.read(f"pocketomino-{VERSION}.dist-info/METADATA").decode()
    assert names == {f"pocketomino/{name}" for name in files}
    assert "License-Expression: MIT" in metadata


def git(*arguments):
    return subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, text=True).stdout


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs the history")
def test_the_version_is_above_every_earlier_one():
    history = git("log", "-p", "--format=", "--", "sim/__init__.py", "pyproject.toml")
    history += git("diff", "HEAD", "--", "sim/__init__.py", "pyproject.toml")
    replaced = re.findall(r'^-version = "([\d.]+)"', history, re.MULTILINE | re.IGNORECASE)
    numbers = [tuple(map(int, each.split("."))) for each in (VERSION, "0.1.0", *replaced)]
    assert numbers[0] > max(numbers[1:])


@pytest.mark.parametrize("options", [{}, {"small": True}, {"source": True}])
def test_every_drive_carries_the_notices(options):
    payload = build_payload(**options)
    assert payload["lib/ui/LICENSE.txt"].startswith(
        f"Pocketomino {VERSION}\n\nMIT License".encode()
    )
    if "small" in options:  # it does without the text library
        assert not any("adafruit" in path for path in payload)
        return
    theirs = payload["lib/adafruit_display_text/LICENSE.txt"]
    assert all(words in theirs for words in (b"Scott Shawcroft", b"Jeff Epler", b"Permission is"))
