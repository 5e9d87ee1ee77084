"""Converts a network exception into a TransportError with a plain message and a hint."""

import errno
import http.client
import re
import socket
import ssl
from urllib.parse import SplitResult

import websocket
from urllib3 import exceptions

from scheddoctor.connection.interface import FailureKind, TransportError
from scheddoctor.connection.proxy import ProxyFailed

NETWORK_ERRORS = (
    OSError,
    ProxyFailed,
    exceptions.HTTPError,
    http.client.HTTPException,
    websocket.WebSocketException,
)

_TIMEOUTS = (
    TimeoutError,
    exceptions.ReadTimeoutError,
    exceptions.EmptyPoolError,
    websocket.WebSocketTimeoutException,
)
_BROKEN_CONNECTIONS = (
    ConnectionError,
    ssl.SSLEOFError,
    http.client.IncompleteRead,
    exceptions.ProtocolError,
    exceptions.DecodeError,
    websocket.WebSocketConnectionClosedException,
)

_CHECK_ADDRESS = "Check the server's address in the kubeconfig, and your VPN."
_TRY_AGAIN = "Try again. If it repeats, check the API server and any load balancer in front of it."
_CHECK_SCHEME = "Check the scheme and the port in the server's address."
_NAME_MISMATCH_CODES = (62, 64)  # These are OpenSSL's codes for a host name and for an IP address.
_VALIDITY_PERIOD_CODES = (9, 10)  # These are its codes for "not yet valid" and for "expired".


def to_transport_error(error: BaseException, server: str, proxy: SplitResult | None) -> TransportError:
    chain = _exception_chain(error)
    cause, hint = _cause_and_hint(chain)
    if proxy and any(map(_is_proxy_error, chain)):
        return TransportError(
            f"Cannot reach {server} through the proxy {proxy.netloc.rpartition('@')[2]}: {cause}.",
            "Check the proxy and its login (proxy-url or HTTPS_PROXY), or list the server in NO_PROXY.",
            _failure_kind(chain),
        )
    return TransportError(f"Cannot talk to {server}: {cause}.", hint, _failure_kind(chain))


def _is_proxy_error(error: BaseException) -> bool:
    return isinstance(error, ProxyFailed | exceptions.ProxyError) or bool(_tunnel_status(error))


def _failure_kind(chain: list[BaseException]) -> FailureKind:
    if any(isinstance(error, _TIMEOUTS) for error in chain):
        return "stalled"
    for error in chain:
        if isinstance(error, _BROKEN_CONNECTIONS) or _tunnel_status(error) in ("502", "503", "504"):
            return "transient"
        if isinstance(error, socket.gaierror) and error.errno == socket.EAI_AGAIN:
            return "transient"
    return "permanent"


def _exception_chain(error: BaseException) -> list[BaseException]:
    """Returns an error and the errors inside it. urllib3 keeps those in `args` or in `__cause__`."""
    inner = next((arg for arg in error.args if isinstance(arg, BaseException)), error.__cause__)
    return [error, *(_exception_chain(inner) if inner else [])]


def _cause_and_hint(chain: list[BaseException]) -> tuple[str, str]:
    """Describes the outermost error that is recognised, or else the innermost one."""
    for error in chain:
        if (
            description := _describe_connect_error(error)
            or _describe_tls_error(error)
            or _describe_bad_reply(error)
        ):
            return description
    return _describe_unknown_error(chain[-1]), _TRY_AGAIN


def _describe_connect_error(error: BaseException) -> tuple[str, str] | None:
    match error:
        case socket.gaierror():
            return "the name was not found in DNS", _CHECK_ADDRESS
        case ConnectionRefusedError():
            return (
                "connection refused",
                "Check that the cluster is running, and that this is the right context.",
            )
        case OSError(errno=errno.EHOSTUNREACH | errno.ENETUNREACH):
            return "no route to the host", _CHECK_ADDRESS
        case _ if isinstance(error, _TIMEOUTS):
            return "timed out", "Check your VPN and firewall, or raise --timeout."
    return None


def _describe_tls_error(error: BaseException) -> tuple[str, str] | None:
    match error:
        case ssl.SSLCertVerificationError() if error.verify_code in _NAME_MISMATCH_CODES:
            return "its certificate is for another name", "Pass --tls-server-name with a name that it lists."
        case ssl.SSLCertVerificationError() if error.verify_code in _VALIDITY_PERIOD_CODES:
            return (
                f"its {error.verify_message}",
                "Check this machine's clock, or renew the server's certificate.",
            )
        case ssl.SSLCertVerificationError():
            return (
                "its certificate is not trusted",
                "Get a fresh kubeconfig, or pass --certificate-authority.",
            )
        case ssl.SSLError() if "CERTIFICATE_EXPIRED" in str(error):
            return "the client certificate has expired", "Renew it, or get a fresh kubeconfig."
        case ssl.SSLError() if re.search("ALERT_.*(CERTIFICATE|UNKNOWN_CA)", str(error)):
            return "the client certificate is missing or was rejected", "Get a fresh kubeconfig."
        case ssl.SSLError() if re.search("WRONG_VERSION_NUMBER|RECORD_LAYER_FAILURE", str(error)):
            return "it does not speak TLS", _CHECK_SCHEME
    return None


def _describe_bad_reply(error: BaseException) -> tuple[str, str] | None:
    match error:
        case http.client.IncompleteRead():
            return "the reply was cut short", _TRY_AGAIN
        case ConnectionError() | ssl.SSLEOFError() | websocket.WebSocketConnectionClosedException():
            return "the connection was closed before a full reply", _TRY_AGAIN
        case http.client.HTTPException() | exceptions.DecodeError():
            return "the reply is not valid HTTP", _CHECK_SCHEME
    return None


def _tunnel_status(error: BaseException) -> str | None:
    """Returns the HTTP status with which a proxy refused CONNECT, if that is what the error is about."""
    match = re.match(r"Tunnel connection failed: (\d+)", str(error))
    return match and match[1]


def _describe_unknown_error(error: BaseException) -> str:
    if status := _tunnel_status(error):
        return f"it answered HTTP {status}"
    if isinstance(error, ssl.SSLError):
        return f"TLS failed ({tls_reason(error)})"
    if isinstance(error, OSError | websocket.WebSocketException):
        return " ".join(str(getattr(error, "strerror", None) or error).split())
    return "the request failed"


def tls_reason(error: ssl.SSLError) -> str:
    return (getattr(error, "reason", None) or "no reason given").lower().replace("_", " ")
