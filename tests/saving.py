"""A board with nothing but what its save needs, which can be switched on thousands of times."""

import binascii
from types import SimpleNamespace

from sim import ROOT
from sim.board.filesystem import Filesystem
from sim.board.importer import SEARCH_PATH, BoardImporter
from sim.board.nvm import Nvm
from sim.flash.saves import blank_backups

CHIPS = ("RP2040", "SAMD51")
READY, RESTORED, DAMAGED, NEWER, UNAVAILABLE = range(5)
BACKUPS = tuple(blank_backups())
NEWER_IMAGE = b"PKTO\x02\xfd and whatever follows"
FIXTURE = ROOT / "tests/fixtures/save-v1.sav"


def sections(store):
    keys = {*store.places, *store.dirty} - {0}
    return {key: data for key in keys if (data := store.get(key))}


def save(store, changes):
    for key, data in changes.items():
        store.put(key, data)
    return store.save()


class BareBoard:
    """Its modules stay loaded through a power cycle, which is safe as they hold no state."""

    def __init__(self, chip, content=b""):
        self.nvm = Nvm(chip, content)
        self.drive = Filesystem(ROOT, self.nvm)
        self.scratch = bytearray(4096)
        firmware = {
            "binascii": binascii,
            "board": SimpleNamespace(DISPLAY=SimpleNamespace()),
            "microcontroller": SimpleNamespace(nvm=self.nvm),
            "os": SimpleNamespace(
                uname=lambda: SimpleNamespace(sysname=chip.lower()), listdir=self.drive.listdir
            ),
            **dict.fromkeys(("supervisor", "time", "traceback")),  # for a damaged drive only
            "storage": self.drive,
        }
        self.importer = BoardImporter(ROOT, firmware)
        self.importer.firmware["sys"] = SimpleNamespace(path=self.importer.path)
        self.importer.builtins["open"] = self.drive.open
        self._boot_py = self.importer.compile(ROOT / "boot.py")

    def boot(self):
        self.importer.path[:] = SEARCH_PATH
        exec(self._boot_py, {"__name__": "__main__", "__builtins__": self.importer.builtins})
        assert self.drive.readonly

    def open(self):
        return self.importer.load("hal.storage").Store(self.scratch)

    def switch_on(self):
        self.boot()
        return self.open()

    def wipe(self, byte=0xFF):
        self.nvm.cells[:] = bytes([byte]) * len(self.nvm)

    def state(self):
        return bytes(self.nvm.cells), *(bytes(self.nvm.files[name]) for name in BACKUPS)

    def return_to(self, state):
        self.nvm.cells[:] = state[0]
        for name, content in zip(BACKUPS, state[1:], strict=True):
            self.nvm.files[name][:] = content
