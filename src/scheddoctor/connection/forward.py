"""Probes a pod's port through the client's PortForward.

The client's `stream.portforward` is not used to open the WebSocket. It follows redirects with the token,
drops the impersonation headers, has no timeout, and replaces a method of an ApiClient that threads share.
"""

import base64
import os
import re
import socket
import ssl
import threading
from contextlib import closing
from typing import Any

import urllib3
import websocket
from kubernetes.stream.ws_client import V4_CHANNEL_PROTOCOL, PortForward
from websocket import ABNF

from scheddoctor.connection import probe
from scheddoctor.connection.interface import Forwarded, TransportError

_POLL_SECONDS = 0.005
_HINT = "Check that the pod is running, and that `kubectl port-forward` can reach the pod."
_always_ready, _peer = socket.socketpair()
_peer.send(b".")
_default_excepthook = threading.excepthook


def _excepthook(failure: threading.ExceptHookArgs) -> None:
    """Hides the traceback that PortForward's thread prints when either end disconnects during a write."""
    if not (failure.thread and failure.thread.name.startswith("Kubernetes port forward")):
        _default_excepthook(failure)


threading.excepthook = _excepthook


class _Stream(websocket.WebSocket):
    """Turns every ending into a normal close. After any other, PortForward drops the bytes that it holds."""

    node_error = ""
    failure: Exception | None = None
    reader: threading.Thread | None = None
    """PortForward's thread, once the node has sent something."""

    def __init__(self, sock: Any) -> None:
        super().__init__()
        self.sock, self.connected = sock, True
        sock.settimeout(_POLL_SECONDS)

    def fileno(self) -> int:
        """Makes PortForward poll. Its select() misses frames that are buffered behind an https proxy."""
        return _always_ready.fileno()

    def recv_data_frame(self, control_frame: bool = False) -> tuple[int, Any]:
        was_connected = self.connected
        try:
            opcode, frame = super().recv_data_frame(control_frame)
            if opcode == ABNF.OPCODE_BINARY:
                self.reader = threading.current_thread()
            # Channel 1 has the port's number in two bytes, and then only errors.
            if not (opcode == ABNF.OPCODE_BINARY and frame.data[:1] == b"\x01" and len(frame.data) > 3):
                return opcode, frame
            self.node_error = frame.data[1:].decode(errors="replace")
        except websocket.WebSocketTimeoutException:
            return ABNF.OPCODE_PONG, None
        except (OSError, websocket.WebSocketException) as error:
            self.failure = error if was_connected else self.failure
        self.connected = False
        return ABNF.OPCODE_CLOSE, None


def upgrade_headers() -> dict[str, str]:
    return {
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": base64.b64encode(os.urandom(16)).decode(),
        "Sec-WebSocket-Protocol": V4_CHANNEL_PROTOCOL,
    }


def get(
    upgraded: urllib3.HTTPResponse, port: int, tls: ssl.SSLContext | None, path: str, timeout: float
) -> Forwarded:
    """Sends a GET through the connection on which the API server has accepted a port-forward."""
    if not (upgraded.connection and upgraded.connection.sock):
        raise ConnectionResetError
    stream = _Stream(upgraded.connection.sock)
    upgraded.connection.sock = None  # From here on, PortForward's thread closes the socket.
    with closing(PortForward(stream, [port])) as forward:
        result = probe.get(forward.socket(port).dup(), f"localhost:{port}", tls, path, timeout)
        return _explain_silence(stream, result) if result in (probe.TIMED_OUT, probe.NO_REPLY) else result


def _explain_silence(stream: _Stream, result: Forwarded) -> Forwarded:
    """Returns the outcome if the silence is the port's. Raises an error if it is the port-forward's."""
    node_error = stream.node_error.lower()
    # The runtime dials localhost. A refusal by another address, such as its socket, is not the port's.
    if "connection refused" in node_error and re.search(r"127\.0\.0\.1|\[::1\]|localhost", node_error):
        return probe.REFUSED
    if re.search("connection reset|broken pipe", node_error):
        return probe.NO_REPLY
    if node_error:
        reason = re.sub(r"\b[0-9a-f-]{32,}\b", "...", " ".join(stream.node_error.rpartition(": ")[2].split()))
        raise TransportError(f"The node could not forward the port: {reason[:200]}.", _HINT)
    if stream.failure:
        raise stream.failure
    if not stream.reader or (result == probe.TIMED_OUT and not stream.reader.is_alive()):
        raise TransportError("The port-forward did not reach the pod.", _HINT)
    return result
