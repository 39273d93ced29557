"""Loads the example games, as files that are in no package."""

from runpy import run_path
from types import SimpleNamespace

from sim import ROOT

EXAMPLES = ROOT / "docs" / "games"


def example(name):
    return SimpleNamespace(**run_path(str(EXAMPLES / f"{name}.py"), run_name=name))
