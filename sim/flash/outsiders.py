"""Code that is not flashed, yet reaches into a flashed tree by name."""

from .. import ROOT

_PROBES = ("sim/bench/probe_*.py", "sim/board/micropython/*.py")
# What the simulator and the tests read there besides. A name missing here is an AttributeError.
_INSPECTED = """
app claim_heap flash is_busy load_tune make_puzzle open_lights rules_for slots
"""


def outsiders() -> list[str]:
    """Their sources."""
    probes = [path.read_text("utf-8") for name in _PROBES for path in sorted(ROOT.glob(name))]
    return [*probes, repr(_INSPECTED.split())]
