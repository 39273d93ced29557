"""A board's import system: its own table of modules, and nothing that a board lacks."""

import __future__

import builtins
from functools import cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from .. import ROOT
from ..flash.payload import source_of
from .libraries import library_files

SEARCH_PATH = ("", "/", "/lib")
ABSENT_BUILTINS = ("format", "vars", "ascii")


@cache
def _compile(source: bytes | str, filename: str) -> CodeType:
    flag = __future__.annotations.compiler_flag  # boards never evaluate annotations
    code: CodeType = compile(source, filename, "exec", flags=flag, dont_inherit=True)
    return code


_source_of = cache(source_of)


class BoardImporter:
    """Runs the files of a drive. `firmware` holds the built-in modules that they may import."""

    def __init__(self, root: Path, firmware: dict[str, Any]) -> None:
        self.root = root
        self.firmware = {"__future__": __future__, **firmware}
        self.modules: dict[str, Any] = {}
        self.path = list(SEARCH_PATH)
        self.skipped: set[str] = set()  # folders that are not searched, even if `path` has them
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
        if name in self.modules:  # the package's own code loaded it
            return self.modules[name]
        folders = [folder for folder in self.path if folder not in self.skipped]
        stem, path = self._find(name, [parent.__path__] if parent else folders)
        self.modules[name] = module = self.new_module(name, path)
        vars(module)["__path__"] = stem
        try:
            if path.is_file():  # a folder needs no __init__
                exec(self._code(path), vars(module))
        except BaseException:
            self.modules.pop(name, None)
            raise
        if parent:
            setattr(parent, child, module)
        return module

    def _find(self, name: str, folders: list[str]) -> tuple[str, Path]:
        """As a board looks: a folder first, and source before .mpy. Also gives the stem found."""
        for folder in folders:
            stem = f"{folder}/{name.rpartition('.')[2]}".lstrip("/")
            for ending in ("/__init__.py", "/__init__.mpy", "", ".py", ".mpy"):
                path = self._borrowed.get(stem + ending, self.root / (stem + ending))
                if path.is_file() if ending else path.is_dir():
                    return stem, path
        raise ImportError(f"no module named '{name}'")

    def _code(self, path: Path) -> CodeType:
        """The desktop cannot run a precompiled module, so it runs what that was made from."""
        if path.suffix != ".mpy":
            return self.compile(path)
        name = path.relative_to(self.root).as_posix()
        if origin := _source_of(name, path.read_bytes()):
            return _compile(origin[1], origin[0])
        raise ImportError(
            f"{name} is not from this Pocketomino; flash again, or copy its .py beside it"
        )

    def _import(
        self, name: str, _globals: Any = None, _locals: Any = None, names: Any = (), _level: int = 0
    ) -> Any:
        module = self.load(name)
        for attribute in names or ():
            if not hasattr(module, attribute):
                self.load(f"{name}.{attribute}")
        return module if names else self.load(name.partition(".")[0])
