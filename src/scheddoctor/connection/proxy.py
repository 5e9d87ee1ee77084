"""Chooses the proxy for the API server by Go's rules, and opens a socket through it."""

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

_DEFAULT_PORTS = {"http": 80, "https": 443, "socks5": 1080, "socks5h": 1080}


class ProxyFailed(Exception):
    """The proxy is at fault, or could not reach the server."""


def host_and_port(url: SplitResult) -> tuple[str, int]:
    return url.hostname or "", url.port or _DEFAULT_PORTS[url.scheme]


def choose(settings: ConnectionSettings) -> SplitResult | None:
    if "proxy-url" in settings.cluster:
        return parse_url(settings.cluster["proxy-url"], "proxy-url", tuple(_DEFAULT_PORTS))
    variable = f"{settings.url.scheme.upper()}_PROXY"
    if not _env(variable) or _bypasses_proxy(*host_and_port(settings.url)):
        return None
    return parse_url(_env(variable), f"proxy in {variable}", tuple(_DEFAULT_PORTS))


def _env(name: str) -> str:
    return os.environ.get(name) or os.environ.get(name.lower(), "")


def _bypasses_proxy(host: str, port: int) -> bool:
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


def authorization_headers(proxy: SplitResult) -> dict[str, str]:
    if not proxy.username:
        return {}
    return make_headers(proxy_basic_auth=unquote(f"{proxy.username}:{proxy.password or ''}", "latin-1"))


def dial(server: SplitResult, proxy: SplitResult | None, timeout: float) -> socket.socket:
    """Returns a socket that leads to the server. TLS with the server has not started yet."""
    if proxy is None:
        return socket.create_connection(host_and_port(server), timeout)
    try:
        with ExitStack() as on_failure:
            sock = on_failure.enter_context(socket.create_connection(host_and_port(proxy), timeout))
            if proxy.scheme == "https":
                tls = ssl.create_default_context()
                sock = on_failure.enter_context(tls.wrap_socket(sock, server_hostname=proxy.hostname))
            open_tunnel = _socks_connect if proxy.scheme.startswith("socks") else _http_connect
            open_tunnel(sock, proxy, *host_and_port(server))
            on_failure.pop_all()
            return sock
    except OSError as error:
        raise ProxyFailed from error


def start_tls(sock: socket.socket, tls: ssl.SSLContext, name: str) -> socket.socket:
    if isinstance(sock, ssl.SSLSocket):  # The ssl module cannot nest TLS inside an https proxy's.
        return cast(socket.socket, SSLTransport(sock, tls, name))
    return tls.wrap_socket(sock, server_hostname=name)


def _http_connect(sock: socket.socket, proxy: SplitResult, host: str, port: int) -> None:
    authority = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    fields = {"Host": authority, **authorization_headers(proxy)}
    headers = "".join(f"{name}: {value}\r\n" for name, value in fields.items())
    sock.sendall(f"CONNECT {authority} HTTP/1.1\r\n{headers}\r\n".encode())
    reply = b""
    while not reply.endswith(b"\r\n\r\n") and len(reply) < 65536:
        reply += _read_exactly(sock, 1)
    if reply[9:12] != b"200":
        # The message is the same as http.client's, so that `failures` recognises both.
        raise OSError(f"Tunnel connection failed: {reply[9:12].decode('latin-1')}")


def _socks_connect(sock: socket.socket, proxy: SplitResult, host: str, port: int) -> None:
    """Performs the SOCKS5 handshake of RFC 1928 and RFC 1929. The proxy resolves the name, as for kubectl."""

    def length_prefixed(text: str) -> bytes:
        data = text.encode()[:255]
        return bytes([len(data)]) + data

    sock.sendall(b"\x05\x02\x00\x02" if proxy.username else b"\x05\x01\x00")
    method = _read_exactly(sock, 2)
    if method == b"\x05\x02":
        sock.sendall(
            b"\x01"
            + length_prefixed(unquote(proxy.username or ""))
            + length_prefixed(unquote(proxy.password or ""))
        )
        if _read_exactly(sock, 2)[1]:
            raise OSError("it rejected the user name or password")
    elif method != b"\x05\x00":
        raise OSError("it wants a login, or does not speak SOCKS5")
    sock.sendall(b"\x05\x01\x00\x03" + length_prefixed(host) + port.to_bytes(2))
    _, status, _, family = _read_exactly(sock, 4)
    if status:
        raise OSError(f"it could not connect onward (SOCKS reply {status})")
    # The reply ends with an address (IPv4, IPv6, or a name after its length) and a port, which are skipped.
    address_length = {1: 4, 4: 16}.get(family) or _read_exactly(sock, 1)[0]
    _read_exactly(sock, address_length + 2)


def _read_exactly(sock: socket.socket, count: int) -> bytes:
    data = b""
    while len(data) < count:
        if not (piece := sock.recv(count - len(data))):
            raise ConnectionResetError
        data += piece
    return data
