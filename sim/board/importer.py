"""A board's import system: its own table of modules, and nothing that a board lacks."""

import __future__

import builtins
from functools import cache
from importlib import import_module
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from .. import ROOT
from .libraries import library_files

ABSENT_BUILTINS = ("format", "vars", "ascii")


@cache
def _compile(source: bytes, filename: str) -> CodeType:
    flag = __future__.annotations.compiler_flag  # boards never evaluate annotations
    code: CodeType = compile(source, filename, "exec", flags=flag, dont_inherit=True)
    return code


class BoardImporter:
    """Runs the files of a drive. `firmware` holds the built-in modules that they may import."""

    def __init__(self, root: Path, firmware: dict[str, Any]) -> None:
        self.root = root
        self.firmware = {"__future__": __future__, **firmware}
        self.modules: dict[str, Any] = {}
        self.firmware["builtins"] = ModuleType("builtins")
        self.builtins: dict[str, Any] = vars(self.firmware["builtins"])
        self.builtins |= {k: v for k, v in vars(builtins).items() if k not in ABSENT_BUILTINS}
        self.builtins["__import__"] = self._import
        # A flashed drive has its own copies; the source tree borrows the installed ones.
        self._borrowed = library_files() if root == ROOT else {}

    def compile(self, path: Path) -> CodeType:
        return _compile(path.read_bytes(), str(path))

    def new_module(self, name: str, path: Path) -> ModuleType:
        module = ModuleType(name)
        vars(module).update(__builtins__=self.builtins, __file__=path.as_posix())
        return module

    def load(self, name: str) -> Any:
        if name in self.firmware:
            return self.firmware[name]
        if name in self.modules:
            return self.modules[name]
        package, _, child = name.rpartition(".")
        parent = self.load(package) if package else None
        path = self._find(name)
        if path is None:
            raise ImportError(f"no module named '{name}'")
        self.modules[name] = module = self.new_module(name, path)
        try:
            exec(self.compile(path), vars(module))
        except BaseException:
            del self.modules[name]
            raise
        if parent:
            setattr(parent, child, module)
        return module

    def _find(self, name: str) -> Path | None:
        stem = name.replace(".", "/")
        for file in (f"{stem}/__init__.py", f"{stem}.py"):
            for place in (file, f"lib/{file}"):
                path = self._borrowed.get(place, self.root / place)
                if path.is_file():
                    return path
        return None

    def _import(
        self, name: str, _globals: Any = None, _locals: Any = None, names: Any = (), _level: int = 0
    ) -> Any:
        module = self.load(name)
        for attribute in names or ():
            if not hasattr(module, attribute):
                self.builtins["__import__"](f"{name}.{attribute}")  # board code may replace it
        return module if names else self.load(name.partition(".")[0])


def board_module(name: str) -> Any:
    """A module of ours that needs no hardware, such as the rules or the catalogue."""
    return import_module(name.replace("sim.", __name__.partition("sim.")[0] + "sim.", 1))
