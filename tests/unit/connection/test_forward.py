"""GETs through a port-forward, against a local server that plays the API server and the node."""

import ssl
import time
from contextlib import suppress

import pytest

from scheddoctor.connection import Forwarded, TransportError
from tests.support.servers import proxy_server, server_tls

# pytest replaces the hook with which the product hides these.
pytestmark = pytest.mark.filterwarnings("ignore:Exception in thread Kubernetes port forward")

OPEN_CHANNELS = (b"\x00\x50\x00", b"\x01\x50\x00")
NODE_ERROR = b"\x01error forwarding port 80 to pod " + b"5e" * 32 + b", uid : "


@pytest.fixture
def forward(connect_to, api):
    """Sends a GET to a node that answers with these frames and then stays silent."""

    def run(*frames, tls=False, timeout=5):
        api.respond = lambda request: request.answer_first_frame(*frames)
        return connect_to().forward_get("shop", "web", 80, tls=tls, path="/", timeout=timeout)

    return run


def test_credentials_go_to_the_api_server_and_not_into_the_tunnel(connect_to, api, pki):
    seen_by_pod = {}

    def tls_port(request):
        request.upgrade(*OPEN_CHANNELS)
        incoming, outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
        tls = server_tls(pki).wrap_bio(incoming, outgoing, server_side=True)
        while not seen_by_pod:
            incoming.write(request.read_frame()[1:])
            with suppress(ssl.SSLWantReadError):
                seen_by_pod.update(request=tls.read(), certificate=tls.getpeercert())
                tls.write(b"HTTP/1.1 401 No\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nno\r\n0\r\n\r\n")
            request.send_frames(b"\x00" + outgoing.read())

    api.respond = tls_port
    connection = connect_to(
        {"server": f"https://127.0.0.1:{api.port}/k8s/c-1"},
        {
            "token": "s3cret",
            "client-certificate": str(pki / "client.crt"),
            "client-key": str(pki / "client.key"),
        },
        as_user="ann",
        as_groups=("a", "b"),
    )
    result = connection.forward_get("shop", "web", 80, tls=True, path="/a b\r\n", timeout=5)
    assert result == Forwarded("answered", 401, "HTTP 401", b"no")
    [seen_by_api] = api.seen
    assert seen_by_api.path == "/k8s/c-1/api/v1/namespaces/shop/pods/web/portforward?ports=80"
    assert seen_by_api.certificate
    assert (seen_by_api.headers["Authorization"], seen_by_api.headers.get_all("Impersonate-Group")) == (
        "Bearer s3cret",
        ["a", "b"],
    )
    assert seen_by_pod["request"].startswith(b"GET /a%20b%0D%0A HTTP/1.1\r\n")
    assert b"s3cret" not in seen_by_pod["request"]
    assert seen_by_pod["certificate"] is None


@pytest.mark.parametrize(
    ("frame", "tls", "outcome"),
    [
        (NODE_ERROR + b"dial tcp4 127.0.0.1:80: connect: connection refused", False, "refused"),
        (NODE_ERROR + b"socat[9] E connect(5, AF=2 127.0.0.1:80, 16): Connection refused", True, "refused"),
        (
            NODE_ERROR + b"read tcp4 127.0.0.1:4->127.0.0.1:80: read: connection reset by peer",
            False,
            "closed",
        ),
        (b"\x00", False, "closed"),
        (b"\x00", True, "closed"),
        (b"\x00SSH-2.0\r\n", False, "closed"),
        (b"\x00\x15\x03\x03\x00\x02\x02\x28", True, "closed"),
        (b"\x00\x15\x03\x03\x00\x02\x02\x28", False, "tls-mismatch"),
        (b"\x00HTTP/1.1 400 Bad Request\r\n\r\n", True, "tls-mismatch"),
        (
            b"\x00HTTP/1.0 400 Bad\r\n\r\nClient sent an HTTP request to an HTTPS server.",
            False,
            "tls-mismatch",
        ),
        (b"\x00HTTP/1.0 400 Bad\r\n\r\nno body given", False, "answered"),
    ],
)
def test_outcomes(forward, frame, tls, outcome):
    result = forward(*OPEN_CHANNELS, frame, None, tls=tls)
    assert result.outcome == outcome
    assert "5e5e" not in result.detail


@pytest.mark.parametrize(
    "frames",
    [
        (*OPEN_CHANNELS, NODE_ERROR + b"unable to do port forwarding: socat not found"),
        (*OPEN_CHANNELS, NODE_ERROR + b"dial unix /run/runtime.sock: connect: connection refused"),
        (*OPEN_CHANNELS, b"\x07no such channel"),
        (None,),
        (),
    ],
)
def test_a_broken_tunnel_says_nothing_about_the_port(forward, frames):
    with pytest.raises(TransportError) as caught:
        forward(*frames, timeout=0.3)
    assert "5e5e" not in caught.value.message


def test_a_dropped_connection_to_the_api_server_is_retried(connect_to, api):
    api.respond = lambda request: (request.upgrade(*OPEN_CHANNELS), request.read_frame())
    with pytest.raises(TransportError, match="connection was closed") as caught:
        connect_to().forward_get("shop", "web", 80, tls=False, path="/", timeout=5)
    assert caught.value.kind == "transient"


@pytest.mark.parametrize("scheme", ["http", "https", "socks5"])
def test_frames_that_arrive_with_the_handshake_are_read_through_a_proxy(
    connect_to, api, pki, monkeypatch, scheme
):
    frames = (*OPEN_CHANNELS, b"\x00HTTP/1.1 204 No Content\r\n\r\n")
    api.respond = lambda request: (request.upgrade(*frames), request.rfile.read())
    monkeypatch.setenv("SSL_CERT_FILE", str(pki / "ca.crt"))
    with proxy_server(scheme, pki) as proxy:
        connection = connect_to({"proxy-url": f"{scheme}://ann:p%40ss@127.0.0.1:{proxy.port}"})
        assert connection.forward_get("shop", "web", 80, tls=False, path="/", timeout=5).status == 204


def test_a_silent_port_times_out(forward):
    assert forward(*OPEN_CHANNELS, timeout=0.3).outcome == "timeout"


def test_a_body_is_bounded_in_size_and_in_time(forward, connect_to, api):
    head = b"\x00HTTP/1.1 200 OK\r\n\r\n"
    assert len(forward(*OPEN_CHANNELS, head, *[bytes(60_000)] * 5).body) == 256 * 1024

    def send_slowly(request):
        request.upgrade(*OPEN_CHANNELS, head)
        while True:
            request.send_frames(b"\x00.")
            time.sleep(0.01)

    api.respond = send_slowly
    assert connect_to().forward_get("shop", "web", 80, tls=False, path="/", timeout=0.3).status == 200
