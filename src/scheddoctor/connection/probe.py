"""Sends one GET with no credentials to a pod's port, and classifies the outcome."""

import http.client
import re
import socket
import ssl
import time
from contextlib import ExitStack, suppress
from urllib.parse import quote

from scheddoctor import __version__
from scheddoctor.connection.failures import NOT_TLS, tls_reason
from scheddoctor.connection.interface import Forwarded
from scheddoctor.connection.read_timeout import DeadlineResponse

USER_AGENT = f"scheddoctor/{__version__}"
REFUSED = Forwarded("refused", detail="connection refused")
TIMED_OUT = Forwarded("timeout", detail="no reply in time")
NO_REPLY = Forwarded("closed", detail="closed with no reply")
_SPEAKS_TLS = Forwarded("tls-mismatch", detail="the port uses TLS, not plain HTTP")
_MAX_BODY_BYTES = 256 * 1024
_TLS_RECORD_STARTS = (b"\x15\x03", b"\x16\x03")
# Go, nginx and Apache give these answers to plain HTTP on a TLS port.
_TLS_REQUIRED = re.compile(
    rb"HTTP request to an HTTPS server|sent to HTTPS port|plain HTTP to an SSL-enabled"
)


def unverified_tls() -> ssl.SSLContext:
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.check_hostname = False
    tls.verify_mode = ssl.CERT_NONE
    return tls


def get(sock: socket.socket, host: str, tls: ssl.SSLContext | None, path: str, timeout: float) -> Forwarded:
    """Sends the GET on a connected socket, and closes the socket."""
    deadline = time.monotonic() + timeout
    target = quote(path if path.startswith("/") else f"/{path}", safe="/?&=%:@+,;")
    request = (
        f"GET {target} HTTP/1.1\r\nHost: {host}\r\nUser-Agent: {USER_AGENT}\r\nConnection: close\r\n\r\n"
    )
    with ExitStack() as stack:
        try:
            stack.enter_context(sock).settimeout(timeout)
            if tls:
                sock = stack.enter_context(tls.wrap_socket(sock))
            with suppress(OSError):  # If the port has closed the connection, its last bytes may say why.
                sock.sendall(request.encode())
            if not tls and sock.recv(2, socket.MSG_PEEK) in _TLS_RECORD_STARTS:
                return _SPEAKS_TLS
            sock.settimeout(max(deadline - time.monotonic(), 0))
            reply = stack.enter_context(DeadlineResponse(sock))
            reply.begin()
        except (OSError, http.client.HTTPException) as error:
            return _classify_missing_reply(error)
        body = b""
        # The status is the answer, even if the body then stalls or breaks off.
        with suppress(OSError, ValueError, http.client.HTTPException):
            while len(body) < _MAX_BODY_BYTES and (piece := reply.read1(_MAX_BODY_BYTES - len(body))):
                body += piece
    if not tls and reply.status == 400 and _TLS_REQUIRED.search(body):
        return _SPEAKS_TLS
    return Forwarded("answered", reply.status, f"HTTP {reply.status}", body)


def _classify_missing_reply(error: Exception) -> Forwarded:
    if isinstance(error, ssl.SSLError) and re.search(NOT_TLS, str(error)):
        return Forwarded("tls-mismatch", detail="the port does not use TLS")
    if isinstance(error, ssl.SSLError) and not isinstance(error, ssl.SSLEOFError):
        return Forwarded("closed", detail=f"TLS failed ({tls_reason(error)})")
    if isinstance(error, OSError):
        return TIMED_OUT if isinstance(error, TimeoutError) else NO_REPLY
    return Forwarded("closed", detail="the reply is not HTTP")
