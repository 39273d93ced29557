"""Runs one of our modules as a whole process, and measures it."""

import os
import subprocess
import sys
import time
from typing import NamedTuple

from .. import ROOT


class Usage(NamedTuple):
    out: str
    seconds: float  # on the clock
    megabytes: float  # at the most; 0 on Windows, which does not tell


def run_module(*arguments: str) -> Usage:
    start = time.monotonic()
    command = [sys.executable, "-m", *arguments]
    child = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)
    assert child.stdout
    with child.stdout:
        out = child.stdout.read()
    megabytes = 0.0
    if hasattr(os, "wait4"):
        _, child.returncode, usage = os.wait4(child.pid, 0)
        megabytes = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    if child.wait():
        raise RuntimeError(f"{' '.join(arguments)} failed")
    return Usage(out, time.monotonic() - start, megabytes)
