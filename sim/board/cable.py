"""Two simulated handhelds, a serial cable between them, and the second one's own thread."""

import threading
from collections import deque
from queue import SimpleQueue
from types import SimpleNamespace

from .machine import Machine, PowerOff
from .pins import Pin


def _plug(machine: Machine, inbox: deque[int], outbox: deque[int]) -> None:
    def read_into(buffer: bytearray) -> int | None:
        count = min(len(buffer), len(inbox))
        buffer[:count] = bytes(inbox.popleft() for _ in range(count))
        return count or None

    def uart(tx: Pin, rx: Pin, *, baudrate: int, timeout: int) -> SimpleNamespace:
        if (tx.claim(), rx.claim(), timeout) != ("TX", "RX", 0):
            raise ValueError("the cable is on TX and RX, and a read must not wait")
        return SimpleNamespace(write=outbox.extend, readinto=read_into)

    firmware = machine.importer.firmware
    firmware["busio"].UART = uart
    for name in ("TX", "RX"):
        setattr(firmware["board"], name, machine.wiring.pins.setdefault(name, Pin(name)))


def connect(first: Machine, second: Machine) -> None:
    there: deque[int] = deque()
    back: deque[int] = deque()
    _plug(first, back, there)
    _plug(second, there, back)


class Follower:
    """Runs a machine a frame at each `step`, on a virtual clock. The caller waits meanwhile."""

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self._orders: SimpleQueue[bool] = SimpleQueue()
        self._replies: SimpleQueue[BaseException | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()
        self._await_sleep()

    def step(self) -> None:
        self._orders.put(True)
        self._await_sleep()

    def switch_off(self) -> None:
        self._orders.put(False)
        self._thread.join()

    def _run(self) -> None:
        try:
            self.machine.run(self._sleep)
            self._replies.put(PowerOff())
        except BaseException as error:
            self._replies.put(error)

    def _sleep(self, ms: int) -> None:
        self._replies.put(None)
        if not self._orders.get():
            if self.machine.app:
                self.machine.app.saves.write()
            raise PowerOff
        self.machine.advance(ms)

    def _await_sleep(self) -> None:
        if error := self._replies.get():
            raise error
