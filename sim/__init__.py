"""Desktop only: the simulated board, its front ends, flashing and the command line."""

import os
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from pathlib import Path

VERSION = "0.2.0"  # its only place; see "Releasing" in docs/architecture.md
ROOT = Path(__file__).resolve().parent.parent  # holds code.py, core/, hal/ and lib/

# With ROOT ahead of the standard library, our code.py would hide Python's `code` module.
sys.path[:] = sorted(sys.path, key=lambda entry: Path(entry).resolve() == ROOT)

# Board code names its packages as a board does, so the desktop knows them by those names too.
for _name in ("core", "hal", "ui"):
    if _spec := PathFinder.find_spec(_name, [str(ROOT), str(ROOT / "lib")]):
        sys.modules.setdefault(_name, module_from_spec(_spec))

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # it would spoil --json
