"""Deflates modules into one archive a package, for a drive that is too small for plain files.

An archive is the length of its index, the index, and the records. The index has ` NAME:`, a start
(from the index's end) and a length for each record; all numbers have six digits. A record is a line
that names the modules to import first, and then the source, deflated. `hal/archive.py` reads them.
"""

import ast
import zlib
from collections.abc import Iterable, Iterator
from itertools import takewhile
from pathlib import PurePosixPath

LOADER = "hal/archive.py"
_ARCHIVE = "modules.pack"
_PACKED = ("core/", "hal/", "lib/ui/")
_WINDOW_BITS = 12


def module_name(path: str) -> str:
    return path.removeprefix("lib/").removesuffix(".py").replace("/", ".")


def _imported(statements: Iterable[ast.AST], modules: set[str]) -> Iterator[str]:
    for statement in statements:
        match statement:
            case ast.ImportFrom(module=str(module), names=aliases):
                yield from modules.intersection([module])
                names = (f"{module}.{alias.name}" for alias in aliases)
                yield from (name for name in names if name in modules)
            case ast.Import(names=aliases):
                yield from (alias.name for alias in aliases if alias.name in modules)


def _needs(source: bytes, modules: set[str]) -> Iterator[str]:
    """What it imports before it does anything else."""
    statements = ast.parse(source).body
    imports = takewhile(lambda node: isinstance(node, ast.Import | ast.ImportFrom), statements)
    return _imported(imports, modules)


def _archive(sources: dict[str, bytes], modules: set[str]) -> bytes:
    index, records = "", b""
    for name, source in sources.items():
        needs = " ".join(dict.fromkeys(_needs(source, modules)))
        record = f"{needs}\n".encode() + zlib.compress(source, 9, _WINDOW_BITS)
        index += f" {name}:{len(records):06}{len(record):06}"
        records += record
    return f"{len(index):06}{index}".encode() + records


def pack(files: dict[str, bytes]) -> dict[str, bytes]:
    """`files` are by their paths on the drive, the loader among them."""
    modules = {module_name(name) for name in files if name.endswith(".py")}
    # The import that brings the loader in cannot itself use it.
    first = [LOADER, *(name for name in files if "/" not in name)]
    nodes = (node for name in first for node in ast.walk(ast.parse(files[name])))
    plain = {module_name(LOADER), *(n for n in _imported(nodes, modules) if n.startswith("hal."))}
    packed = {}
    packages: dict[PurePosixPath, dict[str, bytes]] = {}
    for name, content in files.items():
        path = PurePosixPath(name)
        if name.startswith(_PACKED) and path.suffix == ".py":
            sources = packages.setdefault(path.parent, {})
            if path.stem != "__init__" and module_name(name) not in plain:
                sources[path.stem] = content
                continue
        packed[name] = content
    for folder, sources in packages.items():
        packed[str(folder / _ARCHIVE)] = _archive(sources, modules)
    packed["hal/__init__.py"] += f"\nimport {module_name(LOADER)}".encode()
    return packed | {"hal/blank.py": b""}
