"""Times out a reply that arrives very slowly. A socket's timeout alone restarts with every byte."""

import http.client
import io
import socket
import time
from typing import Any

from scheddoctor.connection.forward import seconds_until

_MIN_BYTES_PER_SECOND = 4096


class _MinimumRateReader(io.RawIOBase):
    """Reads with a deadline that each byte extends, up to the timeout, so that a large reply can finish."""

    def __init__(self, sock: socket.socket, raw: io.RawIOBase, timeout: float) -> None:
        self._sock, self._raw, self._timeout = sock, raw, timeout
        self._deadline = time.monotonic() + timeout

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._sock.settimeout(seconds_until(self._deadline))
        size = self._raw.readinto(buffer) or 0
        self._deadline = min(self._deadline + size / _MIN_BYTES_PER_SECOND, time.monotonic() + self._timeout)
        return size

    def close(self) -> None:
        self._raw.close()
        super().close()


class MinimumRateResponse(http.client.HTTPResponse):
    def __init__(self, sock: socket.socket, *args: Any, **options: Any) -> None:
        super().__init__(sock, *args, **options)
        if timeout := sock.gettimeout():
            self.fp = io.BufferedReader(_MinimumRateReader(sock, self.fp.detach(), timeout))
