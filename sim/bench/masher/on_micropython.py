"""The masher's board under MicroPython: a new process for boot.py, and for each run of code.py."""

import json
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from subprocess import PIPE, STDOUT, Popen
from typing import IO

from ... import ROOT
from ...board.machine import PowerOff
from ...board.micropython.launcher import STANDINS_KB, Carried, find_micropython, job_for
from ...board.micropython.sight import ORDER_BYTES
from ...board.models import Board
from ...board.nvm import Nvm
from ...flash.saves import blank_backups
from ..own_files import write_files
from .rig import HANG_SECONDS, Order, Sight, Trouble

_PUPPET = ROOT / "sim/board/micropython"
_NVM_FILE = "nvm"


class MicroPythonRig:
    """It writes to `drive`."""

    most_growth = 4096

    def __init__(
        self, board: Board, drive: Path, heap_kb: int, patience: float = HANG_SECONDS
    ) -> None:
        self._board, self._drive, self._patience = board, drive.absolute(), patience
        self.heap_kb: int | None = heap_kb
        self._heap_kb = heap_kb

    def switch_on(self, nvm: Nvm, seed: int, answer: Callable[[Sight], Order]) -> None:
        write_files(self._drive, {name: bytes(content) for name, content in nvm.files.items()})
        self._carried: Carried = {}
        self._frames = 0  # of the last order, before a reload
        with suppress(PowerOff):
            self._run("boot.py", nvm, seed, answer)
            for name in blank_backups():  # again on the model, where the power can fail
                nvm.change(nvm.files[name], 0, (self._drive / name).read_bytes())
            self._carried = {}
            for reloads in count():
                self._run("code.py", nvm, seed + reloads, answer)

    def _run(self, name: str, nvm: Nvm, seed: int, answer: Callable[[Sight], Order]) -> None:
        memory = self._drive / _NVM_FILE
        memory.write_bytes(nvm.cells)
        job = job_for(self._drive, self._board, memory, self._heap_kb, seed, self._carried)
        heap = f"heapsize={self._heap_kb + STANDINS_KB}K"
        command = [str(find_micropython()), "-X", heap, "puppet.py", name]
        self._console = ""
        with Popen(command, cwd=_PUPPET, stdin=PIPE, stdout=PIPE, stderr=STDOUT) as board:
            assert board.stdin and board.stdout
            is_over = threading.Event()
            self._has_hung = False
            self._ordered_at = time.monotonic()
            threading.Thread(target=self._end_a_hang, args=(board, is_over), daemon=True).start()
            try:
                board.stdin.write(json.dumps(job).encode() + b"\n")
                board.stdin.flush()
                frames = self._converse(board.stdin, board.stdout, nvm, answer)
                status = board.wait()
            finally:
                is_over.set()
                board.kill()
        self._frames = frames
        if self._has_hung:
            raise Trouble("dead end", "A frame never ends", frames)
        if status:
            raise Trouble("exception", self._console or f"MicroPython ended with {status}", frames)

    def _end_a_hang(self, board: Popen[bytes], is_over: threading.Event) -> None:
        while not is_over.wait(self._patience / 4):
            if time.monotonic() - self._ordered_at > self._patience:
                self._has_hung = True
                board.kill()

    def _converse(
        self, orders: IO[bytes], replies: IO[bytes], nvm: Nvm, answer: Callable[[Sight], Order]
    ) -> int:
        """Until the process ends. Returns the frames that it did of the last order."""
        sight = Sight(self._frames, is_after_reload=True)
        for line in replies:
            word, _, value = line.decode(errors="replace").rstrip("\r\n").partition("\t")
            if word == "ready":
                masks, weighs = answer(sight)
                orders.write((bytes([len(masks), weighs]) + masks).ljust(ORDER_BYTES))
                orders.flush()
                self._ordered_at = time.monotonic()
                sight = Sight()
            elif word == "write":
                start, length = map(int, value.split())
                nvm[start : start + length] = replies.read(length)
            elif word == "frames":
                sight.frames += int(value)
            elif word == "carried":
                self._carried = json.loads(value)
            elif word == "live":
                sight.live_bytes = int(value)
            elif word == "loaded":
                sight.loaded.add(value)
            elif word.startswith("qstr pool"):
                # Names are kept for good, so the first import of each module would pass for a leak.
                sight.live_bytes -= int(word.rpartition("n_total_bytes=")[2])
            elif value:
                sight.hear(word, value)
            else:
                self._console += word + "\n"
        return sight.frames
