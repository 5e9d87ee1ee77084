"""Puts a network exception into plain words."""

import errno
import http.client
import re
import socket
import ssl
from urllib.parse import SplitResult

import websocket
from urllib3 import exceptions

from scheddoctor.connection.interface import TransportError, Trouble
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
_BREAKS = (
    ConnectionError,
    ssl.SSLEOFError,
    http.client.IncompleteRead,
    exceptions.ProtocolError,
    exceptions.DecodeError,
    websocket.WebSocketConnectionClosedException,
)

_ADDRESS = "Check the server's address in the kubeconfig, and your VPN."
_AGAIN = "Try again. If it repeats, check the API server and any load balancer in front of it."
_NAME_MISMATCH = (62, 64)  # OpenSSL's codes for a host name and for an IP address.
_OUT_OF_DATE = (9, 10)


def explain(error: BaseException, server: str, proxy: SplitResult | None) -> TransportError:
    chain = _causes(error)
    cause, hint = next(filter(None, map(_recognise, chain)), None) or (_last_words(chain[-1]), _AGAIN)
    if proxy and any(isinstance(e, ProxyFailed | exceptions.ProxyError) or _tunnel_status(e) for e in chain):
        return TransportError(
            f"Cannot reach {server} through the proxy {proxy.netloc.rpartition('@')[2]}: {cause}.",
            "Check the proxy and its login (proxy-url or HTTPS_PROXY), or list the server in NO_PROXY.",
            _trouble(chain),
        )
    return TransportError(f"Cannot talk to {server}: {cause}.", hint, _trouble(chain))


def _trouble(chain: list[BaseException]) -> Trouble:
    if any(isinstance(error, _TIMEOUTS) for error in chain):
        return "stalled"
    for error in chain:
        if isinstance(error, _BREAKS) or _tunnel_status(error) in ("502", "503", "504"):
            return "passing"
        if isinstance(error, socket.gaierror) and error.errno == socket.EAI_AGAIN:
            return "passing"
    return "lasting"


def _causes(error: BaseException) -> list[BaseException]:
    """urllib3 keeps the real error sometimes in `args`, sometimes as the cause."""
    inner = next((arg for arg in error.args if isinstance(arg, BaseException)), error.__cause__)
    return [error, *(_causes(inner) if inner else [])]


def _recognise(error: BaseException) -> tuple[str, str] | None:
    match error:
        case socket.gaierror():
            return "the name was not found in DNS", _ADDRESS
        case ConnectionRefusedError():
            return (
                "connection refused",
                "Check that the cluster is running, and that this is the right context.",
            )
        case OSError(errno=errno.EHOSTUNREACH | errno.ENETUNREACH):
            return "no route to the host", _ADDRESS
        case _ if isinstance(error, _TIMEOUTS):
            return "timed out", "Check your VPN and firewall, or raise --timeout."
        case ssl.SSLCertVerificationError() if error.verify_code in _NAME_MISMATCH:
            return "its certificate is for another name", "Pass --tls-server-name with a name that it lists."
        case ssl.SSLCertVerificationError() if error.verify_code in _OUT_OF_DATE:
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
            return "it does not speak TLS", "Check the scheme and the port in the server's address."
        case http.client.IncompleteRead():
            return "the reply was cut short", _AGAIN
        case ConnectionError() | ssl.SSLEOFError() | websocket.WebSocketConnectionClosedException():
            return "the connection was closed before a full reply", _AGAIN
        case http.client.HTTPException() | exceptions.DecodeError():
            return "the reply is not valid HTTP", "Check the scheme and the port in the server's address."
    return None


def _tunnel_status(error: BaseException) -> str | None:
    match = re.match(r"Tunnel connection failed: (\d+)", str(error))
    return match and match[1]


def _last_words(error: BaseException) -> str:
    if status := _tunnel_status(error):
        return f"it answered HTTP {status}"
    if isinstance(error, ssl.SSLError):
        return f"TLS failed ({tls_reason(error)})"
    if isinstance(error, OSError | websocket.WebSocketException):
        return " ".join(str(getattr(error, "strerror", None) or error).split())
    return "the request failed"


def tls_reason(error: ssl.SSLError) -> str:
    return (getattr(error, "reason", None) or "no reason given").lower().replace("_", " ")
