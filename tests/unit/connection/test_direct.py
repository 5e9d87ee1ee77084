"""Direct GETs from scheddoctor's own pod, and the addresses that they may go to."""

import time
from types import SimpleNamespace

import pytest

from scheddoctor.connection import Forwarded
from scheddoctor.evidence.queries import Direct, Unavailable
from scheddoctor.sources.live.source import LiveSource
from tests.support.servers import Api, Server


def test_a_direct_get_uses_no_credentials_and_no_proxy(connect_to, api, pki, monkeypatch, closed_port):
    monkeypatch.setenv("HTTPS_PROXY", f"http://127.0.0.1:{closed_port}")
    files = {"client-certificate": str(pki / "client.crt"), "client-key": str(pki / "client.key")}
    result = connect_to(user={"token": "s3cret", **files}).direct_get(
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
        plain.respond = lambda request: request.reply(302, Location=f"http://127.0.0.1:{closed_port}/")
        assert (outcome(plain.port), len(plain.seen)) == ("answered", 1)
        plain.respond = lambda request: setattr(request, "close_connection", True)
        assert outcome(plain.port) == "closed"
        plain.respond = lambda request: request.rfile.read()
        assert outcome(plain.port, timeout=0.1) == "timeout"


def is_attempted(address, *, in_cluster=True, probes=True):
    """Whether LiveSource would send the GET. The connection is a stub that opens no socket."""
    stub = SimpleNamespace(in_cluster=in_cluster, direct_get=lambda *_, **__: Forwarded("answered", 200))
    try:
        return bool(LiveSource(stub, time.monotonic() + 60, probes=probes).answer(Direct(address, 80)))
    except Unavailable:
        return False


def test_a_direct_get_needs_a_pod_and_probes_enabled():
    assert is_attempted("10.96.0.7")
    assert not is_attempted("10.96.0.7", in_cluster=False)
    assert not is_attempted("10.96.0.7", probes=False)


@pytest.mark.parametrize(
    "address", ["", "example.test", "127.0.0.1", "::1", "::", "169.254.0.7", "::ffff:127.0.0.1"]
)
def test_an_address_that_no_service_or_pod_can_have_is_skipped(address):
    assert not is_attempted(address)
