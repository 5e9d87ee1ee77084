"""One GET through a port-forward's websocket or another pipe, and what its fate says about the port."""

import http.client
import io
import re
import socket
import ssl
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast
from urllib.parse import quote

import websocket
from urllib3.util.ssltransport import SSLTransport

from scheddoctor.connection.failures import tls_reason
from scheddoctor.connection.interface import Forwarded, TransportError

SUBPROTOCOL = "v4.channel.k8s.io"
MAX_BODY = 256 * 1024

_DATA, _ERROR = b"\x00", b"\x01"
_TLS_RECORDS = (b"\x15\x03", b"\x16\x03")
# How Go, nginx and Apache answer plain HTTP on a TLS port.
_WANTS_TLS = re.compile(rb"HTTP request to an HTTPS server|sent to HTTPS port|plain HTTP to an SSL-enabled")
_SPEAKS_TLS = Forwarded("tls-mismatch", detail="the port speaks TLS, not plain HTTP")
_HINT = "Check that the pod is running, and that `kubectl port-forward` reaches it."


def remaining(deadline: float) -> float:
    if (left := deadline - time.monotonic()) <= 0:
        raise TimeoutError
    return left


class Pipe(ABC):
    first_bytes = b""
    """The first two that came back, which tell TLS from anything else."""

    @abstractmethod
    def sendall(self, data: bytes) -> None: ...

    @abstractmethod
    def recv(self, size: int) -> bytes: ...

    def timed_out(self) -> Forwarded:
        return Forwarded("timeout", detail="no reply in time")

    def ended_silently(self) -> Forwarded:
        return Forwarded("closed", detail="closed with no reply")


class Tunnel(Pipe):
    """Each frame starts with its channel: data or error."""

    def __init__(self, stream: websocket.WebSocket, deadline: float) -> None:
        self._stream, self._deadline = stream, deadline
        self._unread = b""
        self.opened: set[bytes] = set()
        self.error = ""

    def sendall(self, data: bytes) -> None:
        if data:
            # If the node has hung up, the reason is waiting to be read.
            with suppress(ConnectionError, ssl.SSLError, websocket.WebSocketConnectionClosedException):
                self._stream.send_binary(_DATA + data)

    def recv(self, size: int) -> bytes:
        while not self._unread:
            if self.error or not (frame := self._frame()):
                return b""
            channel, data = frame[:1], frame[1:]
            if channel not in self.opened:  # A channel begins with the port's number.
                self.opened.add(channel)
                data = data[2:]
            if channel == _ERROR:
                self.error = data.decode(errors="replace")
            else:
                self._unread = data
                self.first_bytes += data[: 2 - len(self.first_bytes)]
        data, self._unread = self._unread[:size], self._unread[size:]
        return data

    def timed_out(self) -> Forwarded:
        if not self.opened:
            raise TransportError("The node did not open the port-forward in time.", _HINT) from None
        return super().timed_out()

    def ended_silently(self) -> Forwarded:
        reported = self.error.lower()
        # A runtime dials localhost; a refusal by anything else, such as its own socket, is not the port's.
        if "connection refused" in reported and re.search(r"127\.0\.0\.1|\[::1\]|localhost", reported):
            return Forwarded("refused", detail="connection refused")
        if reported and not re.search("connection reset|broken pipe", reported):
            reason = re.sub(r"\b[0-9a-f-]{32,}\b", "...", " ".join(self.error.rpartition(": ")[2].split()))
            raise TransportError(f"The node could not forward the port: {reason[:200]}.", _HINT)
        if not self.opened:
            raise TransportError("The port-forward closed before it reached the pod.", _HINT)
        return super().ended_silently()

    def _frame(self) -> bytes:
        while True:
            self._stream.settimeout(remaining(self._deadline))
            opcode, data = self._stream.recv_data(control_frame=True)
            if opcode == websocket.ABNF.OPCODE_CLOSE:
                return b""
            if opcode == websocket.ABNF.OPCODE_BINARY and data:
                return bytes(data)


class _Reader(io.RawIOBase):
    """As much of a socket as http.client needs to parse a reply."""

    def __init__(self, recv: Callable[[int], bytes | int]) -> None:
        self._recv = recv

    def makefile(self, _mode: str) -> io.BufferedReader:
        return io.BufferedReader(self)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = cast(bytes, self._recv(len(buffer)) or b"")  # SSLTransport ends a stream with 0.
        buffer[: len(data)] = data
        return len(data)


def get(pipe: Pipe, host: str, context: ssl.SSLContext | None, path: str, agent: str) -> Forwarded:
    tls = context is not None
    target = quote(path if path.startswith("/") else f"/{path}", safe="/?&=%:@+,;")
    request = f"GET {target} HTTP/1.1\r\nHost: {host}\r\nUser-Agent: {agent}\r\nConnection: close\r\n\r\n"
    try:
        peer = SSLTransport(cast(socket.socket, pipe), context) if context else pipe
        peer.sendall(request.encode())
        reply = http.client.HTTPResponse(cast(socket.socket, _Reader(peer.recv)))
        reply.begin()
    except (TimeoutError, websocket.WebSocketTimeoutException):
        return pipe.timed_out()
    except (ssl.SSLError, http.client.HTTPException) as error:
        return _no_reply(pipe, tls, error)
    body = b""
    # The status is the answer, even if the body then stalls or breaks off.
    with suppress(OSError, ValueError, http.client.HTTPException, websocket.WebSocketException):
        while len(body) < MAX_BODY and (piece := reply.read1(MAX_BODY - len(body))):
            body += piece
    if not tls and reply.status == 400 and _WANTS_TLS.search(body):
        return _SPEAKS_TLS
    return Forwarded("answered", reply.status, f"HTTP {reply.status}", body)


def _no_reply(pipe: Pipe, tls: bool, error: Exception) -> Forwarded:
    if pipe.first_bytes:
        speaks_tls = pipe.first_bytes in _TLS_RECORDS
        if speaks_tls and not tls:
            return _SPEAKS_TLS
        if tls and not speaks_tls:
            return Forwarded("tls-mismatch", detail="the port does not speak TLS")
        if isinstance(error, ssl.SSLError) and not isinstance(error, ssl.SSLEOFError):
            return Forwarded("closed", detail=f"TLS failed ({tls_reason(error)})")
        if not isinstance(error, ConnectionError | ssl.SSLError):
            return Forwarded("closed", detail="the reply is not HTTP")
    return pipe.ended_silently()
