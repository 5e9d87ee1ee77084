import time
from types import SimpleNamespace

import pytest

from scheddoctor.connection import Forwarded
from scheddoctor.evidence.queries import Direct, Unavailable
from scheddoctor.sources.live.source import LiveSource
from tests.unit.connection.servers import Api, Server


def test_it_carries_no_credentials_and_takes_no_proxy(connect_to, api, pki, monkeypatch, closed_port):
    monkeypatch.setenv("HTTPS_PROXY", f"http://127.0.0.1:{closed_port}")
    files = {"client-certificate": str(pki / "client.crt"), "client-key": str(pki / "client.key")}
    result = connect_to(user={"token": "hush", **files}).direct_get(
        "127.0.0.1", api.port, tls=True, timeout=5
    )
    (request,) = api.seen
    assert (result.outcome, request.command, request.certificate) == ("answered", "GET", None)
    assert set(request.headers) == {"Host", "User-Agent", "Connection"}


def test_outcomes(connect_to, closed_port):
    def outcome(port, tls=False, timeout=5):
        return connect_to().direct_get("127.0.0.1", port, tls=tls, timeout=timeout).outcome

    assert outcome(closed_port) == "refused"
    with Server(Api) as plain:
        plain.respond = lambda request: request.reply(302, Location="http://127.0.0.1:1/")
        assert (outcome(plain.port), len(plain.seen)) == ("answered", 1)
        plain.respond = lambda request: setattr(request, "close_connection", True)
        assert outcome(plain.port) == "closed"
        plain.respond = lambda request: request.rfile.read()
        assert outcome(plain.port, timeout=0.1) == "timeout"


def tried(address, *, in_cluster=True, probes=True):
    """Against a connection that opens no socket."""
    stub = SimpleNamespace(in_cluster=in_cluster, direct_get=lambda *_, **__: Forwarded("answered", 200))
    try:
        return bool(LiveSource(stub, time.monotonic() + 60, probes=probes).answer(Direct(address, 80)))
    except Unavailable:
        return False


def test_only_from_a_pod_that_may_probe():
    assert tried("10.96.0.7")
    assert not tried("10.96.0.7", in_cluster=False)
    assert not tried("10.96.0.7", probes=False)


@pytest.mark.parametrize(
    "address", ["", "example.test", "127.0.0.1", "::1", "::", "169.254.0.7", "::ffff:127.0.0.1"]
)
def test_never_to_what_is_no_services_or_pods_address(address):
    assert not tried(address)
