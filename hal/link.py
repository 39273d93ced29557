"""A cable to a second handheld, from each one's TX to the other's RX. A message is one byte."""

from __future__ import annotations

import board
import busio


class Link:
    def __init__(self) -> None:
        self._uart = busio.UART(board.TX, board.RX, baudrate=115200, timeout=0)  # type: ignore[attr-defined]
        self._byte = bytearray(1)

    def send(self, message: int) -> None:
        self._byte[0] = message
        self._uart.write(self._byte)

    def receive(self) -> int:
        """0 if there is none."""
        return self._byte[0] if self._uart.readinto(self._byte) else 0
