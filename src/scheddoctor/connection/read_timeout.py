"""Gives up on a reply that only trickles, which a socket's timeout alone would wait on for ever."""

import http.client
import io
import socket
import time
from typing import Any

from scheddoctor.connection.forward import remaining

_SLOWEST = 4096  # Bytes a second.


class _Paced(io.RawIOBase):
    """Each byte buys a little time, up to the socket's timeout. So a large reply may take long."""

    def __init__(self, sock: socket.socket, raw: io.RawIOBase, patience: float) -> None:
        self._sock, self._raw, self._patience = sock, raw, patience
        self._due = time.monotonic() + patience

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._sock.settimeout(remaining(self._due))
        size = self._raw.readinto(buffer) or 0
        self._due = min(self._due + size / _SLOWEST, time.monotonic() + self._patience)
        return size

    def close(self) -> None:
        self._raw.close()
        super().close()


class PacedResponse(http.client.HTTPResponse):
    def __init__(self, sock: socket.socket, *args: Any, **options: Any) -> None:
        super().__init__(sock, *args, **options)
        if patience := sock.gettimeout():
            self.fp = io.BufferedReader(_Paced(sock, self.fp.detach(), patience))
