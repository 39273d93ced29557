"""One run of a drive's code.py, from an empty heap to a reload. Runs under MicroPython."""

import sys

sys.modules["__future__"] = type("future", (), {"annotations": None})  # type: ignore[assignment]

import builtins  # noqa: E402
import gc  # noqa: E402
import os  # noqa: E402
import random  # noqa: E402

from standins import Hardware, Namespace  # type: ignore[import-not-found]  # noqa: E402

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_NVM_BYTES = 4096  # the part that the save uses

memory: "Any" = gc


class End(BaseException):
    """Board code does not catch it."""


def _collect_after_imports() -> None:
    """CircuitPython does, so that the next module's code does not land above this one's garbage."""
    plain_import = builtins.__import__

    def tidy_import(
        name: str, _g: "Any" = None, _l: "Any" = None, names: "Any" = (), _n: int = 0
    ) -> "Any":
        loaded = len(sys.modules)
        module = plain_import(name, None, None, names)
        if len(sys.modules) != loaded:
            gc.collect()
        return module

    builtins.__import__ = tidy_import  # type: ignore[assignment]


def _end(*_reason: object) -> None:
    raise End


class Program:
    """`job` comes from `launcher.job_for`. Its `carried` is what the last program left."""

    def __init__(self, job: "dict[str, Any]", sleep: "Callable[[float], None]") -> None:
        self.hardware = Hardware(job["board"])
        self.hardware.install(sleep, job.pop("carried"))
        self.nvm = bytearray(_NVM_BYTES)
        with open(job["nvm"], "rb") as file:
            file.readinto(self.nvm)
        firmware = Namespace(sysname=job["chip"].lower())
        sys.modules["os"].uname = lambda: firmware  # type: ignore[attr-defined]
        sys.modules["supervisor"].reload = _end  # type: ignore[attr-defined]
        sys.modules["microcontroller"].nvm = self.nvm  # type: ignore[attr-defined]
        # As in the simulator: this heap is in one piece already, and no screen shows its size.
        sys.modules["gc"] = Namespace(collect=gc.collect, mem_free=lambda: 0)
        sys.modules["traceback"] = Namespace(print_exception=self.fail)
        _collect_after_imports()
        random.seed(job["seed"])
        os.chdir(job["drive"])
        sys.path[:] = ["", "lib"]  # relative, so that the heap is the same wherever the drive is
        self.main: dict[str, Any] = {"__name__": "__main__"}
        self.has_failed = False
        self._heap = job["heap_kb"] * 1024

    def run(self, name: str) -> None:
        """The file has the job's heap, whatever the stand-ins took."""
        gc.collect()
        self._ballast = bytearray(memory.mem_free() - self._heap)
        self.baseline = memory.mem_alloc()
        try:
            with open(name) as file:
                code = compile(file.read(), name, "exec")
            exec(code, self.main)
        except End:
            pass
        finally:
            self._ballast = bytearray()  # room for the last words

    def fail(self, error: Exception) -> None:
        """In place of the apology."""
        self.has_failed = True
        sys.print_exception(error)  # type: ignore[attr-defined]
        raise End

    def live_bytes(self) -> int:
        gc.collect()
        return int(memory.mem_alloc() - self.baseline)
