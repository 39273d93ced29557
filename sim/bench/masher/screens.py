"""The classes of screen that the product has."""

from functools import cache

from ... import ROOT
from ...board.machine import Machine
from ...board.models import BOARDS


def _name(screen: type) -> str:
    return f"{screen.__module__}.{screen.__name__}"


@cache
def lineages() -> dict[str, list[str]]:
    """Each screen class, with those that it derives from: showing it shows them too."""
    importer = Machine(next(iter(BOARDS.values())), {}).importer
    for path in sorted(ROOT.glob("lib/ui/**/[!_]*.py")):
        importer.load(".".join(path.relative_to(ROOT / "lib").with_suffix("").parts))
    base = importer.load("ui.kit.app").Screen
    screens = [base]
    for screen in screens:
        screens += screen.__subclasses__()
    return {_name(s): [_name(c) for c in s.__mro__ if issubclass(c, base)] for s in screens}


@cache
def full_name(program: str, name: str) -> str:
    """With its module in the source, which flashed code does not tell."""
    found = [full for full in lineages() if full.endswith("." + name)]
    return next((full for full in found if full.startswith(f"ui.{program}.")), found[0])
