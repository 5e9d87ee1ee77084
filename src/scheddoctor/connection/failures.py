"""Converts a network exception into a TransportError with a plain message and a hint."""

import errno
import http.client
import re
import socket
import ssl

import websocket
from kubernetes.client.exceptions import ApiException
from urllib3 import exceptions

from scheddoctor.connection.interface import FailureKind, TransportError

NETWORK_ERRORS = (
    OSError,
    ValueError,  # urllib3 raises this for a redirect to a malformed URL.
    ApiException,
    exceptions.HTTPError,
    http.client.HTTPException,
    websocket.WebSocketException,
)
NOT_TLS = "WRONG_VERSION_NUMBER|RECORD_LAYER_FAILURE"

_CLOSED = (ConnectionError, ssl.SSLEOFError, websocket.WebSocketConnectionClosedException)
_BROKEN = (*_CLOSED, exceptions.ProtocolError, exceptions.DecodeError)
_TIMEOUTS = (TimeoutError, exceptions.ReadTimeoutError)
_NO_ROUTE = rf"^\[\w+ ({errno.EHOSTUNREACH}|{errno.ENETUNREACH})\]"
_TUNNEL_FAILED = r"^Tunnel connection failed: "

_CHECK_ADDRESS = "Check the server's address in the kubeconfig, and your VPN."
_CHECK_CLOCK = "Check this machine's clock, or renew the server's certificate."
_CHECK_CLUSTER = "Check that the cluster is running, and that you are using the right context."
_CHECK_PROXY = (
    "Check the proxy's address and login (proxy-url or HTTPS_PROXY), or add the server to NO_PROXY."
)
_CHECK_SCHEME = "Check the scheme and the port in the server's address."
_NEW_CA = "Get a new kubeconfig, or pass the cluster's CA with --certificate-authority."
_NEW_CERTIFICATE = "Renew the certificate, or get a new kubeconfig."
_SET_NAME = "Pass --tls-server-name with one of the names in the server's certificate."
_WAIT_LONGER = "Check your VPN and firewall, or raise --timeout and --request-timeout."
_TRY_AGAIN = "Try again. If the error repeats, check the API server and any load balancer in front of it."

# Each row has an exception's types, a pattern for its text, the cause and the hint. The first match wins.
_CAUSES: list[tuple[type | tuple[type, ...], str, str, str]] = [
    (socket.gaierror, "", "the host name was not found in DNS", _CHECK_ADDRESS),
    (ConnectionRefusedError, "", "connection refused", _CHECK_CLUSTER),
    (OSError, _NO_ROUTE, "no route to the host", _CHECK_ADDRESS),
    (_TIMEOUTS, "", "the request timed out", _WAIT_LONGER),
    (ssl.SSLCertVerificationError, "mismatch, ", "the server's certificate is for another name", _SET_NAME),
    (ssl.SSLCertVerificationError, "has expired", "the server's certificate has expired", _CHECK_CLOCK),
    (
        ssl.SSLCertVerificationError,
        "not yet valid",
        "the server's certificate is not yet valid",
        _CHECK_CLOCK,
    ),
    (ssl.SSLCertVerificationError, "", "the server's certificate is not trusted", _NEW_CA),
    (ssl.SSLError, "CERTIFICATE_EXPIRED", "the client certificate has expired", _NEW_CERTIFICATE),
    (
        ssl.SSLError,
        "ALERT_.*(CERT|_CA)",
        "the client certificate is missing or was rejected",
        _NEW_CERTIFICATE,
    ),
    (ssl.SSLError, NOT_TLS, "the port does not use TLS", _CHECK_SCHEME),
    (http.client.IncompleteRead, "", "the reply was cut short", _TRY_AGAIN),
    (_CLOSED, "", "the connection was closed before the reply was complete", _TRY_AGAIN),
    ((http.client.HTTPException, exceptions.DecodeError), "", "the reply is not valid HTTP", _CHECK_SCHEME),
]


def to_transport_error(error: BaseException, server: str, proxy: str | None) -> TransportError:
    chain = _exception_chain(error)

    def has(types: type | tuple[type, ...], pattern: str = "") -> bool:
        return any(isinstance(link, types) and re.search(pattern, str(link)) for link in chain)

    cause, hint = next((row[2:] for row in _CAUSES if has(*row[:2])), (_describe(chain[-1]), _TRY_AGAIN))
    # With a proxy, the only connection that this process opens is to the proxy.
    proxy_errors = (exceptions.ProxyError, exceptions.ConnectTimeoutError)
    if proxy and (has(proxy_errors) or has(OSError, _TUNNEL_FAILED)):
        server += f" through the proxy {proxy.partition('://')[2].rpartition('@')[2]}"
        hint = _CHECK_PROXY
    kind: FailureKind = "permanent"
    if has(_TIMEOUTS):
        kind = "stalled"
    elif (
        has(_BROKEN)
        or has(OSError, f"{_TUNNEL_FAILED}50[234]")
        or has(socket.gaierror, f" {socket.EAI_AGAIN}]")
    ):
        kind = "transient"
    return TransportError(f"Cannot reach {server}: {cause}.", hint, kind)


def _exception_chain(error: BaseException) -> list[BaseException]:
    """Returns an error and the errors inside it. The client and urllib3 wrap each in their own."""
    wrapped = (arg for arg in error.args if isinstance(arg, BaseException))
    inner = next(wrapped, error.__cause__ or error.__context__)
    return [error, *(_exception_chain(inner) if inner else [])]


def _describe(error: BaseException) -> str:
    if match := re.match(rf"{_TUNNEL_FAILED}(\d+)", str(error)):
        return f"the proxy returned HTTP {match[1]}"
    if isinstance(error, ssl.SSLError):
        return f"TLS failed ({tls_reason(error)})"
    if isinstance(error, OSError | websocket.WebSocketException):
        return " ".join(str(getattr(error, "strerror", None) or error).split())
    return "the request failed"


def tls_reason(error: ssl.SSLError) -> str:
    return (getattr(error, "reason", None) or "no reason given").lower().replace("_", " ")
