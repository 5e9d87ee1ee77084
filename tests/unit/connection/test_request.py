"""Requests and port-forwards: TLS, proxies, timeouts and the messages for network failures."""

import gzip
import itertools
import re
import socket
import ssl
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
import vcr
from kubernetes.client import Configuration

from scheddoctor import __version__
from scheddoctor.connection import ConnectOptions, TransportError, connect, proxy, read_timeout
from scheddoctor.connection.kubeconfig import resolve
from tests.support.servers import Api, Server, proxy_server


def get(connection, timeout=5):
    return connection.request("GET", "/api", timeout=timeout)


def forward(connection, timeout=5):
    return connection.forward_get("shop", "web", 80, tls=False, path="/", timeout=timeout)


for_get_and_forward = pytest.mark.parametrize("call", [get, forward])


def test_a_request_under_a_path_prefix(connect_to, api):
    api.respond = lambda request: request.reply(403, gzip.compress(b"no"), Content_Encoding="gzip")
    connection = connect_to({"server": f"https://127.0.0.1:{api.port}/k8s/c-1/"})
    assert not api.seen
    reply = connection.request("POST", "/api", query={"labelSelector": "a=b c"}, body={"x": 1}, timeout=5)
    assert (reply.status, reply.body, reply.headers["content-encoding"]) == (403, b"no", "gzip")
    [seen] = api.seen
    assert (seen.path, seen.body) == ("/k8s/c-1/api?labelSelector=a%3Db%20c", b'{"x": 1}')
    assert seen.headers["User-Agent"] == f"scheddoctor/{__version__}"


@for_get_and_forward
@pytest.mark.parametrize("status", [302, 429])
def test_no_redirect_and_no_retry(connect_to, api, call, status):
    api.respond = lambda request: request.reply(status, Location="/elsewhere", Retry_After=0)
    assert (call(connect_to()).status, len(api.seen)) == (status, 1)


@for_get_and_forward
def test_a_malformed_redirect_is_an_error(connect_to, api, call):
    api.respond = lambda request: request.reply(302, Location="http://[")
    with pytest.raises(TransportError, match="the request failed"):
        call(connect_to())


def test_threads_share_eight_connections(connect_to, api):
    api.respond = lambda request: request.reply(200, request.path.encode())
    connection, paths = connect_to(), [f"/{n}" for n in range(32)]
    with ThreadPoolExecutor(8) as threads:
        replies = threads.map(lambda path: connection.request("GET", path, timeout=5), paths)
    assert [reply.body.decode() for reply in replies] == paths
    assert len({request.client_address for request in api.seen}) <= 8


def test_vcr_records_and_replays(connect_to, api, tmp_path):
    api.respond = lambda request: request.reply(200, gzip.compress(b"{}"), Content_Encoding="gzip")
    for mode in ("all", "none"):
        with vcr.use_cassette(str(tmp_path / "cassette.yaml"), record_mode=mode):
            assert get(connect_to()).body == b"{}"
    assert len(api.seen) == 1


@for_get_and_forward
@pytest.mark.filterwarnings("error::urllib3.exceptions.InsecureRequestWarning")
def test_server_verification(connect_to, api, pki, call):
    assert call(connect_to(tls_server_name="api.test")).status == 200
    assert call(connect_to(tls_server_name="other.test", insecure_skip_tls_verify=True)).status == 200
    with pytest.raises(TransportError, match="for another name"):
        call(connect_to(tls_server_name="other.test"))
    with pytest.raises(TransportError, match="not trusted"):
        call(connect_to(certificate_authority=str(pki / "stranger.crt")))
    assert len(api.seen) == 2


@for_get_and_forward
@pytest.mark.parametrize(("name", "message"), [("expired", "has expired"), ("stranger", "was rejected")])
def test_a_client_certificate_refused_in_the_handshake(connect_to, pki, call, name, message):
    with pytest.raises(TransportError, match=message):
        call(connect_to(client_certificate=str(pki / f"{name}.crt"), client_key=str(pki / f"{name}.key")))


def test_a_401_is_explained_only_when_the_certificate_has_expired(connect_to, api, pki):
    api.tls.verify_mode = ssl.CERT_NONE
    api.respond = lambda request: request.reply(401)

    def connect_with_certificate(name):
        return connect_to(client_certificate=str(pki / f"{name}.crt"), client_key=str(pki / f"{name}.key"))

    assert get(connect_with_certificate("client")).status == 401
    with pytest.raises(TransportError, match="expired on 2021-02-03"):
        get(connect_with_certificate("expired"))
    api.respond = lambda request: request.reply(401, Date="Wed, 01 Jul 2020 00:00:00 GMT")
    assert get(connect_with_certificate("expired")).status == 401  # The server's clock decides.


def test_a_steady_reply_may_outlast_the_timeout(connect_to, api, monkeypatch):
    clock = SimpleNamespace(monotonic=itertools.count().__next__)  # Each call advances by a second.
    monkeypatch.setattr(read_timeout, "time", clock)
    api.respond = lambda request: request.reply(200, bytes(1 << 20))
    assert len(get(connect_to(), timeout=10).body) == 1 << 20
    assert clock.monotonic() > 10
    with pytest.raises(TransportError, match="timed out"):
        get(connect_to(request_timeout=10))


@for_get_and_forward
def test_the_request_timeout_replaces_the_usual_one(connect_to, api, call):
    api.respond = lambda request: (time.sleep(0.1), request.reply(403))
    assert call(connect_to(request_timeout=60), timeout=0.001).status == 403
    api.respond = lambda request: request.rfile.read()
    with pytest.raises(TransportError, match="timed out") as caught:
        call(connect_to(request_timeout=0.1), timeout=3600)
    assert caught.value.kind == "stalled"


def test_requests_are_shown_without_credentials(connect_to, api, closed_port, capsys):
    get(connect_to())
    assert capsys.readouterr().err == ""
    server = f"https://127.0.0.1:{api.port}"
    connection = connect_to(server=server.replace("//", "//ann:s3cret@"), token="s3cret", show_requests=True)
    connection.request("POST", "/a\x1b", query={"b": "\n"}, body={}, timeout=5)
    forward(connection)
    connection.direct_get("127.0.0.1", closed_port, tls=False, timeout=5)
    api.respond = lambda request: setattr(request, "close_connection", True)
    with pytest.raises(TransportError):
        get(connection)
    assert re.sub(r" \d+ ms\n", "\n", capsys.readouterr().err).splitlines() == [
        f"POST {server}/a\\x1b?b=%0A 200",
        f"GET {server}/api/v1/namespaces/shop/pods/web/portforward?ports=80 200",
        f"GET http://127.0.0.1:{closed_port}/ failed",
        f"GET {server}/api failed",
    ]


@for_get_and_forward
def test_network_failures_in_plain_words(connect_to, api, closed_port, monkeypatch, call):
    def assert_fails(message, timeout=5, **cluster):
        with pytest.raises(TransportError, match=message) as caught:
            call(connect_to(cluster), timeout)
        assert caught.value.hint

    def send_truncated_reply(request):
        request.reply(200, b"{", Content_Length=9)
        request.close_connection = True

    def unknown_name(*_):
        raise socket.gaierror

    assert_fails("connection refused", server=f"https://127.0.0.1:{closed_port}")
    assert_fails(
        f"proxy 127.0.0.1:{closed_port}: connection refused", **{"proxy-url": f"127.0.0.1:{closed_port}"}
    )
    with Server(Api) as plain:
        assert_fails("does not use TLS", server=f"https://127.0.0.1:{plain.port}")
    api.respond = lambda request: time.sleep(1)
    assert_fails("timed out", timeout=0.1)
    assert_fails("timed out", timeout=0)
    api.respond = send_truncated_reply
    assert_fails("cut short|closed before the reply was complete")
    monkeypatch.setattr(socket, "getaddrinfo", unknown_name)
    assert_fails("not found in DNS", server="https://api.test")


@for_get_and_forward
@pytest.mark.parametrize("scheme", ["http", "https", "socks5"])
def test_proxies(connect_to, api, pki, monkeypatch, scheme, call):
    monkeypatch.setenv("SSL_CERT_FILE", str(pki / "ca.crt"))
    server = f"https://api.test:{api.port}"
    with proxy_server(scheme, pki) as proxy_listener:
        monkeypatch.setenv("HTTPS_PROXY", f"{scheme}://ann:p%40ss@127.0.0.1:{proxy_listener.port}")
        assert call(connect_to(server=server)).status == 200
        assert proxy_listener.seen == [f"api.test:{api.port}"]
        assert "Proxy-Authorization" not in api.seen[0].headers
        with pytest.raises(
            TransportError, match=r"through the proxy .*(407|authentication failed)"
        ) as caught:
            call(
                connect_to(
                    {"proxy-url": f"{scheme}://ann:s3cret@127.0.0.1:{proxy_listener.port}"}, server=server
                )
            )
        assert "s3cret" not in caught.value.message


@for_get_and_forward
def test_the_clusters_tls_settings_do_not_apply_to_an_https_proxy(connect_to, pki, monkeypatch, call):
    with proxy_server("https", pki) as proxy_listener:
        cluster = {"proxy-url": f"https://ann:p%40ss@127.0.0.1:{proxy_listener.port}"}
        unverified = {"insecure_skip_tls_verify": True, "tls_server_name": "other.test"}
        for flags in ({}, unverified):
            with pytest.raises(TransportError, match=r"through the proxy .* not trusted"):
                call(connect_to(cluster, **flags))
        monkeypatch.setenv("SSL_CERT_FILE", str(pki / "ca.crt"))
        assert call(connect_to(cluster, **unverified)).status == 200


def test_plain_http_through_a_proxy(monkeypatch):
    with Server(Api) as proxy_listener:
        monkeypatch.setenv("http_proxy", f"127.0.0.1:{proxy_listener.port}")
        get(connect(ConnectOptions(server="http://api.test:8001"), timeout=1))
    assert (proxy_listener.seen[0].path, proxy_listener.seen[0].headers["Host"]) == (
        "http://api.test:8001/api",
        "api.test:8001",
    )


@pytest.mark.parametrize(
    ("host", "no_proxy", "proxied"),
    [
        ("api.corp.test", "", True),
        ("localhost", "", False),
        ("127.0.0.2", "", False),
        ("[::1]", "", False),
        ("api.corp.test", "*", False),
        ("api.corp.test", "x, CORP.test", False),
        ("api.corp.test", "*.corp.test", False),
        ("api.corp.test", ".corp.test", False),
        ("acorp.test", "corp.test", True),
        ("corp.test", "corp.test:443", False),
        ("corp.test", "corp.test:6443", True),
        ("192.0.2.1", "192.0.2.0/24", False),
        ("192.0.2.1", "192.0.2.10,198.51.100.0/24", True),
        ("[2001:db8::1]", "[2001:db8::1]:443", False),
    ],
)
def test_no_proxy(monkeypatch, host, no_proxy, proxied):
    monkeypatch.setenv("https_proxy", "proxy.test:3128")
    monkeypatch.setenv("NO_PROXY", no_proxy)
    proxy.configure(configuration := Configuration(), resolve(ConnectOptions(server=f"https://{host}")))
    assert configuration.proxy == ("http://proxy.test:3128" if proxied else None)
