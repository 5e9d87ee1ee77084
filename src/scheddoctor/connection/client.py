"""Sends requests and opens port-forwards to one API server."""

import json
import socket
import time
from collections.abc import Mapping
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote, urlencode

import urllib3
import websocket

from scheddoctor import __version__
from scheddoctor.connection import direct, forward, proxy
from scheddoctor.connection.credentials import CLOCK_SKEW, Credentials, load, unverified_tls
from scheddoctor.connection.failures import NETWORK_ERRORS, to_transport_error
from scheddoctor.connection.interface import Forwarded, Reply, TransportError
from scheddoctor.connection.kubeconfig import ConnectionSettings
from scheddoctor.connection.read_timeout import MinimumRateResponse

POOL_SIZE = 8
USER_AGENT = f"scheddoctor/{__version__}"


class Client:
    """The `Connection` to a live cluster."""

    def __init__(self, settings: ConnectionSettings, credentials: Credentials, *, forwards: bool) -> None:
        self._url = settings.url._replace(netloc=settings.url.netloc.rpartition("@")[2])
        self.server = self._url.geturl()
        self.context = settings.context_name
        self.cluster_name = settings.cluster_name
        self.namespace = settings.namespace
        self.in_cluster = settings.in_cluster
        self.forwards = forwards
        self._settings = settings
        self._encoding = "identity" if settings.cluster.get("disable-compression") else "gzip"
        self._tls_name: str = settings.cluster.get("tls-server-name") or proxy.host_and_port(self._url)[0]
        self._proxy = proxy.choose(settings)
        self._use_credentials(credentials)
        if settings.cluster.get("insecure-skip-tls-verify"):  # The user chose this, so no warning is needed.
            urllib3.disable_warnings(urllib3.exceptions.InsecureRequestWarning)

    def renew(self, timeout: float) -> bool:
        fresh = load(self._settings, timeout)
        if changed := fresh != self._credentials:
            self._use_credentials(fresh)
        return changed

    def _use_credentials(self, credentials: Credentials) -> None:
        self._credentials = credentials
        self._headers = [("User-Agent", USER_AGENT), *credentials.headers]
        self._pool = self._open_pool()  # An open connection would keep the old certificate.

    def request(
        self,
        method: str,
        path: str,
        *,
        query: Mapping[str, str] | None = None,
        body: object = None,
        timeout: float,
    ) -> Reply:
        # A log or /healthz may refuse a request that accepts only application/json.
        headers = urllib3.HTTPHeaderDict(
            {"Accept": "application/json, */*", "Accept-Encoding": self._encoding}
        )
        for name, value in self._headers:
            headers.add(name, value.encode().decode("latin-1"))  # Go reads UTF-8; http.client writes Latin-1.
        if body is not None:
            headers["Content-Type"] = "application/json"
        # An HTTP proxy relays plain HTTP, and needs the whole URL to do so.
        base = self.server if self._pool.proxy and not self._credentials.tls else self._url.path
        try:
            if timeout <= 0:
                raise TimeoutError
            response = self._pool.urlopen(
                method,
                base + path + (f"?{urlencode(query)}" if query else ""),
                body=None if body is None else json.dumps(body).encode(),
                headers=headers,
                retries=False,
                redirect=False,
                assert_same_host=False,
                timeout=urllib3.Timeout(total=timeout),
                pool_timeout=timeout,  # type: ignore[arg-type]
            )
        except NETWORK_ERRORS as error:
            raise to_transport_error(error, self.server, self._proxy) from error
        return self._reply(response.status, response.headers, response.data)

    def forward_get(
        self,
        namespace: str,
        pod: str,
        port: int,
        *,
        tls: bool,
        path: str,
        timeout: float,
        identify: bool = False,
    ) -> Forwarded | Reply:
        deadline = time.monotonic() + timeout
        resource = f"namespaces/{quote(namespace, safe='')}/pods/{quote(pod, safe='')}/portforward"
        stream = websocket.WebSocket()
        try:
            with ExitStack() as stack:
                # The socket is opened here, as websocket-client has its own rules for proxies and TLS names.
                sock = stack.enter_context(
                    proxy.dial(self._url, self._proxy, forward.seconds_until(deadline))
                )
                if self._credentials.tls:
                    sock.settimeout(forward.seconds_until(deadline))
                    sock = proxy.start_tls(sock, self._credentials.tls, self._tls_name)
                    stack.enter_context(closing(sock))
                sock.settimeout(forward.seconds_until(deadline))
                stream.connect(  # type: ignore[no-untyped-call]
                    f"ws{self.server.removeprefix('http')}/api/v1/{resource}?ports={port}",
                    socket=sock,
                    header=[f"{name}: {value}" for name, value in self._headers],
                    subprotocols=[forward.SUBPROTOCOL],
                    redirect_limit=0,  # A redirect would send the token to another host.
                )
                pod_tls = (self._credentials.tls_for_pods if identify else None) or unverified_tls()
                tunnel = forward.Tunnel(stream, deadline)
                return forward.get(tunnel, f"localhost:{port}", pod_tls if tls else None, path, USER_AGENT)
        except websocket.WebSocketBadStatusException as error:
            return self._reply(error.status_code, error.resp_headers or {}, error.resp_body or b"")
        except NETWORK_ERRORS as error:
            if (redirect := stream.handshake_response) and redirect.status != 101:
                return self._reply(redirect.status, redirect.headers, b"")
            raise to_transport_error(error, self.server, self._proxy) from error

    def direct_get(self, address: str, port: int, *, tls: bool, timeout: float) -> Forwarded:
        return direct.get(address, port, tls=tls, user_agent=USER_AGENT, timeout=timeout)

    def _reply(self, status: int, headers: Mapping[str, str], body: bytes) -> Reply:
        reply = Reply(status, {name.lower(): value for name, value in headers.items()}, body)
        # kube-apiserver completes the handshake with an expired certificate, then says only "Unauthorized".
        expiry = self._credentials.certificate_expiry
        if status == 401 and expiry and expiry < (reply.time() or datetime.now(UTC) - CLOCK_SKEW):
            raise TransportError(
                f"The client certificate for {self.server} expired on {expiry:%Y-%m-%d}.",
                "Get a fresh kubeconfig (with kubeadm: `kubeadm certs renew admin.conf`).",
                "rejected",
            )
        return reply

    def _open_pool(self) -> urllib3.HTTPConnectionPool:
        options: dict[str, Any] = {"maxsize": POOL_SIZE, "block": True}
        if tls := self._credentials.tls:
            options |= {"ssl_context": tls, "cert_reqs": tls.verify_mode, "server_hostname": self._tls_name}
        url, proxy_url = self._url, self._proxy
        if proxy_url and proxy_url.scheme in ("http", "https"):
            manager = urllib3.ProxyManager(
                proxy_url.geturl(), proxy_headers=proxy.authorization_headers(proxy_url), **options
            )
            pool = manager.connection_from_url(self.server)
        else:
            pool = urllib3.PoolManager(**options).connection_from_url(self.server)

        class MinimumRateConnection(pool.ConnectionCls):  # type: ignore[misc, name-defined]
            response_class = MinimumRateResponse

        class SocksConnection(MinimumRateConnection):
            def _new_conn(self) -> socket.socket:  # urllib3's own SOCKS support overrides this too.
                return proxy.dial(url, proxy_url, self.timeout)

        pool.ConnectionCls = SocksConnection if proxy_url and not pool.proxy else MinimumRateConnection
        return pool
