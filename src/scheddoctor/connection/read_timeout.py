"""Limits the time to read a whole reply. The client's own timeout restarts with every byte."""

import http.client
import io
import socket
import time
from typing import Any


class _DeadlineReader(io.RawIOBase):
    def __init__(self, sock: socket.socket, raw: io.RawIOBase, seconds_per_byte: float) -> None:
        self._sock, self._raw, self._seconds_per_byte = sock, raw, seconds_per_byte
        self._timeout = sock.gettimeout() or 0
        self._deadline = time.monotonic() + self._timeout

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if (seconds_left := self._deadline - time.monotonic()) <= 0:
            raise TimeoutError
        self._sock.settimeout(seconds_left)
        size = self._raw.readinto(buffer) or 0
        self._deadline = min(self._deadline + size * self._seconds_per_byte, time.monotonic() + self._timeout)
        return size

    def close(self) -> None:
        self._raw.close()
        super().close()


class DeadlineResponse(http.client.HTTPResponse):
    """A reply that must arrive in full within the socket's timeout."""

    seconds_per_byte = 0.0
    buffer_size = io.DEFAULT_BUFFER_SIZE

    def __init__(self, sock: socket.socket, *args: Any, **options: Any) -> None:
        super().__init__(sock, *args, **options)
        reader = _DeadlineReader(sock, self.fp.detach(), self.seconds_per_byte)
        self.fp = io.BufferedReader(reader, self.buffer_size)


class MinimumRateResponse(DeadlineResponse):
    """A reply that may take any time, as long as it arrives at 4 KiB/s."""

    seconds_per_byte = 1 / 4096


class UpgradeResponse(DeadlineResponse):
    """A reply that is read byte by byte, so that the WebSocket frames after it stay in the socket."""

    buffer_size = 1
