import os

import pytest

from tests.sim.flash.drives import make_drive


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    monkeypatch.setattr(os, "sync", lambda: None, raising=False)


@pytest.fixture
def drive(tmp_path):
    return make_drive(tmp_path / "CIRCUITPY")
