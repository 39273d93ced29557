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

ABSENT_BUILTINS = ("format", "vars", "ascii")


@cache
def _compile(source: bytes, filename: str) -> CodeType:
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
        self.modules[name] = module = self.new_module(name, path)
        try:
            if path.is_file():  # a folder needs no __init__
                exec(self.compile(self._source(path)), vars(module))
        except BaseException:
            self.modules.pop(name, None)
            raise
        if parent:
            setattr(parent, child, module)
        return module

    def _find(self, name: str) -> Path:
        """As a board looks: in the root before lib/, a folder first, and source before .mpy."""
        for stem in (name.replace(".", "/"), "lib/" + name.replace(".", "/")):
            for file in (
                f"{stem}/__init__.py",
                f"{stem}/__init__.mpy",
                stem,
                f"{stem}.py",
                f"{stem}.mpy",
            ):
                path = self._borrowed.get(file, self.root / file)
                if path.is_dir() if file == stem else path.is_file():
                    return path
        raise ImportError(f"no module named '{name}'")

    def _source(self, path: Path) -> Path:
        """The desktop cannot run a precompiled module, so it runs what that was made from."""
        if path.suffix != ".mpy":
            return path
        name = path.relative_to(self.root).as_posix()
        if source := _source_of(name, path.read_bytes()):
            return source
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
