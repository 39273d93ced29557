"""Desktop only: the simulated board, its front ends, flashing and the command line."""

import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent  # holds code.py, core/, hal/ and lib/

# With ROOT ahead of the standard library, our code.py would hide Python's `code` module.
sys.path[:] = sorted(sys.path, key=lambda entry: Path(entry).resolve() == ROOT)

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # it would spoil --json
