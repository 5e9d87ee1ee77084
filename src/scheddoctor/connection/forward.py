"""Sends one GET through a port-forward's websocket or a plain socket, and classifies the outcome."""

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
_MAX_BODY_BYTES = 256 * 1024

_DATA_CHANNEL, _ERROR_CHANNEL = b"\x00", b"\x01"
_TLS_RECORD_STARTS = (b"\x15\x03", b"\x16\x03")
# Go, nginx and Apache give these answers to plain HTTP on a TLS port.
_TLS_REQUIRED_TEXT = re.compile(
    rb"HTTP request to an HTTPS server|sent to HTTPS port|plain HTTP to an SSL-enabled"
)
_SPEAKS_TLS = Forwarded("tls-mismatch", detail="the port speaks TLS, not plain HTTP")
_HINT = "Check that the pod is running, and that `kubectl port-forward` reaches it."


def seconds_until(deadline: float) -> float:
    """Returns the seconds left before a monotonic deadline. Raises TimeoutError if it has passed."""
    if (seconds := deadline - time.monotonic()) <= 0:
        raise TimeoutError
    return seconds


class Pipe(ABC):
    """A byte stream to a port."""

    first_bytes = b""
    """The first two bytes that the port sent, which show whether it speaks TLS."""

    @abstractmethod
    def sendall(self, data: bytes) -> None: ...

    @abstractmethod
    def recv(self, size: int) -> bytes: ...

    def timed_out(self) -> Forwarded:
        return Forwarded("timeout", detail="no reply in time")

    def ended_silently(self) -> Forwarded:
        return Forwarded("closed", detail="closed with no reply")


class Tunnel(Pipe):
    """A port-forward's websocket. The first byte of each frame names its channel: data or error."""

    def __init__(self, stream: websocket.WebSocket, deadline: float) -> None:
        self._stream, self._deadline = stream, deadline
        self._unread = b""
        self._opened_channels: set[bytes] = set()
        self._node_error = ""

    def sendall(self, data: bytes) -> None:
        if data:
            # If the node has closed the stream, the next read gets its reason.
            with suppress(ConnectionError, ssl.SSLError, websocket.WebSocketConnectionClosedException):
                self._stream.send_binary(_DATA_CHANNEL + data)

    def recv(self, size: int) -> bytes:
        while not self._unread:
            if self._node_error or not (frame := self._read_frame()):
                return b""
            channel, data = frame[:1], frame[1:]
            if channel not in self._opened_channels:  # A channel begins with the port's number.
                self._opened_channels.add(channel)
                data = data[2:]
            if channel == _ERROR_CHANNEL:
                self._node_error = data.decode(errors="replace")
            else:
                self._unread = data
                self.first_bytes += data[: 2 - len(self.first_bytes)]
        data, self._unread = self._unread[:size], self._unread[size:]
        return data

    def timed_out(self) -> Forwarded:
        if not self._opened_channels:
            raise TransportError("The node did not open the port-forward in time.", _HINT) from None
        return super().timed_out()

    def ended_silently(self) -> Forwarded:
        node_error = self._node_error.lower()
        # The runtime dials localhost. A refusal by another address, such as its socket, is not the port's.
        if "connection refused" in node_error and re.search(r"127\.0\.0\.1|\[::1\]|localhost", node_error):
            return Forwarded("refused", detail="connection refused")
        if node_error and not re.search("connection reset|broken pipe", node_error):
            reason = re.sub(
                r"\b[0-9a-f-]{32,}\b", "...", " ".join(self._node_error.rpartition(": ")[2].split())
            )
            raise TransportError(f"The node could not forward the port: {reason[:200]}.", _HINT)
        if not self._opened_channels:
            raise TransportError("The port-forward closed before it reached the pod.", _HINT)
        return super().ended_silently()

    def _read_frame(self) -> bytes:
        while True:
            self._stream.settimeout(seconds_until(self._deadline))
            opcode, data = self._stream.recv_data(control_frame=True)
            if opcode == websocket.ABNF.OPCODE_CLOSE:
                return b""
            if opcode == websocket.ABNF.OPCODE_BINARY and data:
                return bytes(data)


class _SocketAdapter(io.RawIOBase):
    """Gives a `recv` function the socket methods that http.client needs to parse a reply."""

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


def get(pipe: Pipe, host: str, context: ssl.SSLContext | None, path: str, user_agent: str) -> Forwarded:
    """Sends a GET through a pipe, over TLS if there is a `context`."""
    tls = context is not None
    target = quote(path if path.startswith("/") else f"/{path}", safe="/?&=%:@+,;")
    headers = f"Host: {host}\r\nUser-Agent: {user_agent}\r\nConnection: close\r\n"
    request = f"GET {target} HTTP/1.1\r\n{headers}\r\n"
    try:
        peer = SSLTransport(cast(socket.socket, pipe), context) if context else pipe
        peer.sendall(request.encode())
        reply = http.client.HTTPResponse(cast(socket.socket, _SocketAdapter(peer.recv)))
        reply.begin()
    except (TimeoutError, websocket.WebSocketTimeoutException):
        return pipe.timed_out()
    except (ssl.SSLError, http.client.HTTPException) as error:
        return _classify_missing_reply(pipe, tls, error)
    body = b""
    # The status is the answer, even if the body then stalls or breaks off.
    with suppress(OSError, ValueError, http.client.HTTPException, websocket.WebSocketException):
        while len(body) < _MAX_BODY_BYTES and (piece := reply.read1(_MAX_BODY_BYTES - len(body))):
            body += piece
    if not tls and reply.status == 400 and _TLS_REQUIRED_TEXT.search(body):
        return _SPEAKS_TLS
    return Forwarded("answered", reply.status, f"HTTP {reply.status}", body)


def _classify_missing_reply(pipe: Pipe, tls: bool, error: Exception) -> Forwarded:
    if pipe.first_bytes:
        speaks_tls = pipe.first_bytes in _TLS_RECORD_STARTS
        if speaks_tls and not tls:
            return _SPEAKS_TLS
        if tls and not speaks_tls:
            return Forwarded("tls-mismatch", detail="the port does not speak TLS")
        if isinstance(error, ssl.SSLError) and not isinstance(error, ssl.SSLEOFError):
            return Forwarded("closed", detail=f"TLS failed ({tls_reason(error)})")
        if not isinstance(error, ConnectionError | ssl.SSLError):
            return Forwarded("closed", detail="the reply is not HTTP")
    return pipe.ended_silently()
