from types import SimpleNamespace

import pytest

from sim import ROOT
from sim.board.importer import BoardImporter


@pytest.mark.parametrize(("free", "anchors"), [(0, 0), (18_000, 0), (190_000, 1), (8_000_000, 1)])
def test_claiming_the_heap_keeps_only_a_few_words(free, anchors):
    firmware = dict.fromkeys(("os", "random", "sys", "traceback"))
    firmware["gc"] = SimpleNamespace(mem_free=lambda: free)
    system = BoardImporter(ROOT, firmware).load("hal.system")
    system.claim_heap()
    assert [len(anchor) for anchor in system._anchors] == [12] * anchors
