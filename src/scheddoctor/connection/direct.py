"""Sends one GET from this process to an address, with no proxy and no credentials."""

import socket
import time

from scheddoctor.connection import forward
from scheddoctor.connection.credentials import unverified_tls
from scheddoctor.connection.interface import Forwarded


class _SocketPipe(forward.Pipe):
    def __init__(self, sock: socket.socket, deadline: float) -> None:
        self._sock, self._deadline = sock, deadline

    def sendall(self, data: bytes) -> None:
        self._sock.sendall(data)

    def recv(self, size: int) -> bytes:
        self._sock.settimeout(forward.seconds_until(self._deadline))
        data = self._sock.recv(size)
        self.first_bytes += data[: 2 - len(self.first_bytes)]
        return data


def get(address: str, port: int, *, tls: bool, user_agent: str, timeout: float) -> Forwarded:
    deadline = time.monotonic() + timeout
    host = f"[{address}]" if ":" in address else address
    try:
        sock = socket.create_connection((address, port), timeout)
    except ConnectionRefusedError:
        return Forwarded("refused", detail="connection refused")
    except OSError:  # There is no route, or packets are dropped. Neither says anything about the port.
        return Forwarded("timeout", detail="no connection")
    with sock:
        try:
            context = unverified_tls() if tls else None
            return forward.get(_SocketPipe(sock, deadline), f"{host}:{port}", context, "/", user_agent)
        except OSError:
            return Forwarded("closed", detail="closed with no reply")
