"""Which proxy leads to the API server, by Go's rules, and how to get a socket through it."""

import ipaddress
import os
import socket
import ssl
from contextlib import ExitStack, suppress
from typing import cast
from urllib.parse import SplitResult, unquote

from urllib3.util import make_headers
from urllib3.util.ssltransport import SSLTransport

from scheddoctor.connection.kubeconfig import ConnectionSettings, parse_url

_PORTS = {"http": 80, "https": 443, "socks5": 1080, "socks5h": 1080}


class ProxyFailed(Exception):
    """The proxy is at fault, or could not reach the server."""


def address(url: SplitResult) -> tuple[str, int]:
    return url.hostname or "", url.port or _PORTS[url.scheme]


def choose(target: ConnectionSettings) -> SplitResult | None:
    if "proxy-url" in target.cluster:
        return parse_url(target.cluster["proxy-url"], "proxy-url", tuple(_PORTS))
    variable = f"{target.url.scheme.upper()}_PROXY"
    if not _env(variable) or _exempt(*address(target.url)):
        return None
    return parse_url(_env(variable), f"proxy in {variable}", tuple(_PORTS))


def _env(name: str) -> str:
    return os.environ.get(name) or os.environ.get(name.lower(), "")


def _exempt(host: str, port: int) -> bool:
    try:
        ip = ipaddress.ip_address(host)
    except ValueError:
        ip = None
    if host == "localhost" or (ip and ip.is_loopback):
        return True
    for item in _env("NO_PROXY").lower().split(","):
        rule = item.strip().removesuffix(f":{port}").strip("[]")
        if rule == "*":
            return True
        if ip:
            with suppress(ValueError):
                if ip in ipaddress.ip_network(rule, strict=False):
                    return True
        elif rule and (host == rule or host.endswith("." + rule.removeprefix("*").removeprefix("."))):
            return True
    return False


def login(proxy: SplitResult) -> dict[str, str]:
    if not proxy.username:
        return {}
    return make_headers(proxy_basic_auth=unquote(f"{proxy.username}:{proxy.password or ''}", "latin-1"))


def dial(server: SplitResult, proxy: SplitResult | None, timeout: float) -> socket.socket:
    """A stream to the server, before its TLS."""
    if proxy is None:
        return socket.create_connection(address(server), timeout)
    try:
        with ExitStack() as on_failure:
            sock = on_failure.enter_context(socket.create_connection(address(proxy), timeout))
            if proxy.scheme == "https":
                tls = ssl.create_default_context()
                sock = on_failure.enter_context(tls.wrap_socket(sock, server_hostname=proxy.hostname))
            (_socks if proxy.scheme.startswith("socks") else _connect)(sock, proxy, *address(server))
            on_failure.pop_all()
            return sock
    except OSError as error:
        raise ProxyFailed from error


def start_tls(sock: socket.socket, tls: ssl.SSLContext, name: str) -> socket.socket:
    if isinstance(sock, ssl.SSLSocket):  # The ssl module cannot nest TLS inside an https proxy's.
        return cast(socket.socket, SSLTransport(sock, tls, name))
    return tls.wrap_socket(sock, server_hostname=name)


def _connect(sock: socket.socket, proxy: SplitResult, host: str, port: int) -> None:
    where = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    headers = "".join(f"{name}: {value}\r\n" for name, value in {"Host": where, **login(proxy)}.items())
    sock.sendall(f"CONNECT {where} HTTP/1.1\r\n{headers}\r\n".encode())
    reply = b""
    while not reply.endswith(b"\r\n\r\n") and len(reply) < 65536:
        reply += _take(sock, 1)
    if reply[9:12] != b"200":
        raise OSError(f"Tunnel connection failed: {reply[9:12].decode('latin-1')}")  # As http.client has it.


def _socks(sock: socket.socket, proxy: SplitResult, host: str, port: int) -> None:
    """RFC 1928 and RFC 1929. The proxy resolves the name, as it does for kubectl."""

    def counted(text: str) -> bytes:
        data = text.encode()[:255]
        return bytes([len(data)]) + data

    sock.sendall(b"\x05\x02\x00\x02" if proxy.username else b"\x05\x01\x00")
    method = _take(sock, 2)
    if method == b"\x05\x02":
        sock.sendall(
            b"\x01" + counted(unquote(proxy.username or "")) + counted(unquote(proxy.password or ""))
        )
        if _take(sock, 2)[1]:
            raise OSError("it rejected the user name or password")
    elif method != b"\x05\x00":
        raise OSError("it wants a login, or does not speak SOCKS5")
    sock.sendall(b"\x05\x01\x00\x03" + counted(host) + port.to_bytes(2))
    _, status, _, family = _take(sock, 4)
    if status:
        raise OSError(f"it could not connect onward (SOCKS reply {status})")
    _take(sock, ({1: 4, 4: 16}.get(family) or _take(sock, 1)[0]) + 2)


def _take(sock: socket.socket, count: int) -> bytes:
    data = b""
    while len(data) < count:
        if not (piece := sock.recv(count - len(data))):
            raise ConnectionResetError
        data += piece
    return data
