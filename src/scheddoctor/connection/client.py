"""Sends requests and opens port-forwards through the client's ApiClient. Replies stay raw bytes."""

import socket
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from typing import Any
from urllib.parse import quote

import urllib3
from kubernetes.client import ApiClient

from scheddoctor.connection import credentials, forward, kubeconfig, probe, proxy
from scheddoctor.connection.failures import NETWORK_ERRORS, to_transport_error
from scheddoctor.connection.interface import ConnectOptions, Forwarded, Reply, TransportError
from scheddoctor.connection.read_timeout import DeadlineResponse, MinimumRateResponse, UpgradeResponse
from scheddoctor.errors import BadInput
from scheddoctor.text.escaping import printable_text
from scheddoctor.text.scrub import scrub

_POOL_SIZE = 8
_CLOCK_SKEW = timedelta(days=1)


class Client:
    """The `Connection` to a live cluster."""

    def __init__(self, options: ConnectOptions, timeout: float) -> None:
        self._options = options
        self._settings = settings = kubeconfig.resolve(options)
        self.server = settings.url.geturl()
        self.context = settings.context_name
        self.cluster_name = settings.cluster_name
        self.namespace = settings.namespace
        self.in_cluster = settings.in_cluster
        self.forwards = not options.no_port_forward
        self._headers = _impersonation_headers(settings.user)
        self._headers["Accept"] = "application/json, */*"  # A log may refuse a request for only JSON.
        self._headers["Accept-Encoding"] = (
            "identity" if settings.cluster.get("disable-compression") else "gzip"
        )
        self._load_credentials(timeout)
        if settings.cluster.get("insecure-skip-tls-verify"):  # The user chose this, so no warning is needed.
            urllib3.disable_warnings(urllib3.exceptions.InsecureRequestWarning)

    def renew(self, timeout: float) -> bool:
        old, new = self._credentials, self._load_credentials(timeout)
        has_new_token = new.configuration.api_key != old.configuration.api_key
        return has_new_token or new.certificate_expiry != old.certificate_expiry

    def _load_credentials(self, timeout: float) -> credentials.Credentials:
        loaded = credentials.load(self._settings, timeout)
        proxy.configure(loaded.configuration, self._settings)
        loaded.configuration.retries = (
            False  # This also stops redirects, which the client follows by default.
        )
        loaded.configuration.connection_pool_maxsize = _POOL_SIZE
        self._credentials = loaded
        self._api = self._new_api(DeadlineResponse if self._options.request_timeout else MinimumRateResponse)
        return loaded

    def _new_api(self, response_class: type[DeadlineResponse]) -> ApiClient:
        api = ApiClient(self._credentials.configuration)
        api.user_agent = probe.USER_AGENT
        pools = api.rest_client.pool_manager
        pools.connection_pool_kw["ssl_context"] = self._credentials.tls
        pool: Any = pools.connection_from_url(self.server)
        pool.ConnectionCls = type("Connection", (pool.ConnectionCls,), {"response_class": response_class})
        return api

    def request(
        self,
        method: str,
        path: str,
        *,
        query: Mapping[str, str] | None = None,
        body: object = None,
        timeout: float,
    ) -> Reply:
        headers = {} if body is None else {"Content-Type": "application/json"}
        with self._transport_errors():
            return self._reply(self._send(self._api, method, path, query, headers, body, timeout))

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
        resource = f"/api/v1/namespaces/{quote(namespace, safe='')}/pods/{quote(pod, safe='')}/portforward"
        pod_tls = (self._credentials.tls_for_pods if identify else None) or probe.unverified_tls()
        # The connection stops being HTTP, so it must not come from the shared pool.
        with self._transport_errors(), closing(self._new_api(UpgradeResponse)) as api:
            headers = forward.upgrade_headers()
            response = self._send(api, "GET", resource, {"ports": str(port)}, headers, None, timeout)
            if response.status != 101:
                return self._reply(response)
            return forward.get(response, port, pod_tls if tls else None, path, timeout)

    def direct_get(self, address: str, port: int, *, tls: bool, timeout: float) -> Forwarded:
        started, host = time.monotonic(), f"[{address}]:{port}" if ":" in address else f"{address}:{port}"
        try:
            sock = socket.create_connection((address, port), timeout)
            result = probe.get(sock, host, probe.unverified_tls() if tls else None, "/", timeout)
        except ConnectionRefusedError:
            result = probe.REFUSED
        except OSError:  # There is no route, or packets are dropped. Neither says anything about the port.
            result = Forwarded("timeout", detail="no connection")
        self._show(f"GET {'https' if tls else 'http'}://{host}/", result.status, started)
        return result

    def _send(
        self,
        api: ApiClient,
        method: str,
        path: str,
        query: Mapping[str, str] | None,
        headers: dict[str, str],
        body: object,
        timeout: float,
    ) -> urllib3.HTTPResponse:
        _, url, headers, body, _ = api.param_serialize(
            method, path, None, list((query or {}).items()), headers, body, auth_settings=["BearerToken"]
        )
        started, status = time.monotonic(), None
        try:
            if timeout <= 0:
                raise TimeoutError
            timeout = self._options.request_timeout or timeout
            reply = api.call_api(method, url, self._headers | headers, body, _request_timeout=timeout)
            if reply.status != 101:
                reply.read()
            response: urllib3.HTTPResponse = reply.response
            status = response.status
            return response
        finally:
            self._show(f"{method} {url}", status, started)

    def _show(self, request: str, status: int | None, started: float) -> None:
        if self._options.show_requests:
            milliseconds = (time.monotonic() - started) * 1000
            # One write, so that the lines of several threads do not mix.
            sys.stderr.write(f"{printable_text(scrub(request))} {status or 'failed'} {milliseconds:.0f} ms\n")

    @contextmanager
    def _transport_errors(self) -> Iterator[None]:
        try:
            yield
        except NETWORK_ERRORS as error:
            raise to_transport_error(error, self.server, self._credentials.configuration.proxy) from error

    def _reply(self, response: urllib3.HTTPResponse) -> Reply:
        headers = {name.lower(): value for name, value in response.headers.items()}
        reply = Reply(response.status, headers, response.data or b"")
        # kube-apiserver completes the handshake with an expired certificate, then says only "Unauthorized".
        expiry = self._credentials.certificate_expiry
        if reply.status == 401 and expiry and expiry < (reply.time() or datetime.now(UTC) - _CLOCK_SKEW):
            raise TransportError(
                f"The client certificate for {self.server} expired on {expiry:%Y-%m-%d}.",
                "Get a new kubeconfig. With kubeadm, run `kubeadm certs renew admin.conf`.",
                "rejected",
            )
        return reply


def _impersonation_headers(user: kubeconfig.Entry) -> urllib3.HTTPHeaderDict:
    """Returns the headers for `as` and the keys that go with it, all of which the client ignores."""
    pairs = [(name, user[key]) for name, key in (("User", "as"), ("Uid", "as-uid")) if key in user]
    pairs += [("Group", group) for group in user.get("as-groups", ())]
    for key, values in user.get("as-user-extra", {}).items():
        name = f"Extra-{quote(str(key), safe='')}"
        pairs += [(name, value) for value in (values if isinstance(values, list) else [values])]
    if pairs and "as" not in user:
        raise BadInput("A group or a UID cannot be impersonated without a user.", "Add --as USER.")
    if not all(str(value).isprintable() for _, value in pairs):
        raise BadInput("A name to impersonate contains a control character.", "Check --as and --as-group.")
    # Go reads a header as UTF-8, and http.client writes it as Latin-1.
    return urllib3.HTTPHeaderDict(
        [(f"Impersonate-{name}", str(value).encode().decode("latin-1")) for name, value in pairs]
    )
