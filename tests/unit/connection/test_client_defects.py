"""The defects of the official client that `connection/` works around.

Each test shows the defect in the bare client, and then its absence in ours. If the first half fails after an
upgrade, the client has been fixed and the workaround can go.
"""

import base64
import json
import os
import pty
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing
from decimal import Decimal

import pytest
from kubernetes import config
from kubernetes.client import ApiClient, ApiException, Configuration
from kubernetes.stream import ws_client
from kubernetes.utils import parse_quantity
from urllib3.exceptions import HTTPError

from scheddoctor.connection import ConnectOptions, TransportError, connect
from scheddoctor.errors import CannotDiagnose
from scheddoctor.kube import quantity
from tests.support.kubeconfigs import inline_certificate, plugin, write_config
from tests.support.servers import Api, Server, proxy_server, server_tls

OPEN_CHANNELS = (b"\x00\x50\x00", b"\x01\x50\x00")


@pytest.fixture
def kubeconfig(api, pki, tmp_path):
    """A function that writes a kubeconfig for `api`, and returns its path."""
    base = {"server": f"https://127.0.0.1:{api.port}", "certificate-authority": str(pki / "ca.crt")}
    return lambda user=None, **cluster: str(write_config(tmp_path / "config", base | cluster, user or {}))


def bare(path):
    config.load_kube_config(path, client_configuration=(configuration := Configuration()))
    return ApiClient(configuration)


def bare_get(path, timeout=5):
    client = bare(path)
    request = client.param_serialize("GET", "/api", auth_settings=["BearerToken"])
    reply = client.call_api(*request, _request_timeout=timeout)
    reply.read()
    return reply


def bare_forward(path, **headers):
    """Makes the call that `stream.portforward` makes, without the slow import of CoreV1Api."""
    configuration = bare(path).configuration
    url = f"{configuration.host}/portforward?ports=80"
    return closing(ws_client.portforward_call(configuration, "GET", url, headers=headers))


def ours(path):
    return connect(ConnectOptions(kubeconfig=path), timeout=20)


def our_get(path, timeout=5):
    return ours(path).request("GET", "/api", timeout=timeout)


def our_forward(path):
    return ours(path).forward_get("shop", "web", 80, tls=False, path="/", timeout=5)


def test_the_last_current_context_wins(tmp_path, monkeypatch):
    files = [write_config(tmp_path / name, {"server": f"http://{name}.test"}, {}, name) for name in "ab"]
    monkeypatch.setenv("KUBECONFIG", both := os.pathsep.join(map(str, files)))
    assert (bare(both).configuration.host, ours(None).server) == ("http://b.test", "http://a.test")


def test_impersonation_is_ignored(kubeconfig, api):
    path = kubeconfig({"as": "ann"})
    bare_get(path), our_get(path)
    assert [request.headers["Impersonate-User"] for request in api.seen] == [None, "ann"]


def test_a_token_is_preferred_to_a_token_file(kubeconfig, api, tmp_path):
    (tmp_path / "token").write_text("new")
    path = kubeconfig({"token": "old", "tokenFile": "token"})
    bare_get(path), our_get(path)
    assert [request.headers["Authorization"] for request in api.seen] == ["Bearer old", "Bearer new"]


def test_a_token_is_sent_over_plain_http(kubeconfig):
    with Server(Api) as plain:
        path = kubeconfig({"token": "t"}, server=f"http://127.0.0.1:{plain.port}")
        bare_get(path), our_get(path)
    assert [request.headers["Authorization"] for request in plain.seen] == ["Bearer t", None]


def test_a_failing_plugin_is_hidden(kubeconfig, api):
    path = kubeconfig(plugin("raise SystemExit(7)"))
    assert (bare_get(path).status, api.seen[0].headers["Authorization"]) == (200, None)
    with pytest.raises(CannotDiagnose, match="exited with status 7"):
        ours(path)


def test_a_plugin_has_no_timeout(kubeconfig):
    """The bare client would wait for the whole minute, so only ours is run."""
    options = ConnectOptions(kubeconfig=kubeconfig(plugin("import time; time.sleep(60)")))
    with pytest.raises(CannotDiagnose, match="did not finish"):
        connect(options, timeout=0.1)


def test_a_login_prompt_is_hidden_when_stdout_is_a_pipe(kubeconfig):
    user = plugin(status={"token": "t"})
    user["exec"]["args"][1] += "; import sys; sys.stderr.write('Enter the code')"
    code = f"""
import os, kubernetes
from scheddoctor.connection import ConnectOptions, connect
kubernetes.config.load_kube_config(path := {kubeconfig(user)!r})
os.write(2, b"|")
connect(ConnectOptions(kubeconfig=path), timeout=20)
os.write(2, b".")"""
    screen, terminal = pty.openpty()
    with os.fdopen(screen, "rb") as shown, os.fdopen(terminal, "wb") as stderr:
        subprocess.run([sys.executable, "-c", code], stdout=subprocess.PIPE, stderr=stderr, check=True)
        assert b"".join(iter(lambda: shown.read(1), b".")) == b"|Enter the code"


def test_an_oidc_refresh_writes_the_kubeconfig(kubeconfig, api, pki, tmp_path):
    issuer = f"https://127.0.0.1:{api.port}"
    tokens = {"token_endpoint": issuer, "access_token": "a", "id_token": "new", "refresh_token": "new"}
    api.respond = lambda request: request.reply(200, json.dumps(tokens).encode())
    expired = "x." + base64.urlsafe_b64encode(b'{"exp":  100}').decode().rstrip("=") + ".y"
    settings = dict.fromkeys(("client-id", "client-secret", "refresh-token"), "old") | {"id-token": expired}
    settings |= {"idp-issuer-url": issuer, "idp-certificate-authority": str(pki / "ca.crt")}
    path = kubeconfig({"auth-provider": {"name": "oidc", "config": settings}})
    before = (tmp_path / "config").read_text()
    our_get(path)
    assert [request.headers["Authorization"] for request in api.seen] == [f"Bearer {expired}"]
    assert (tmp_path / "config").read_text() == before
    bare(path)
    assert "refresh-token: new" in (tmp_path / "config").read_text()


def test_the_client_key_stays_on_disk(kubeconfig, pki, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    path = kubeconfig(inline_certificate(pki))
    assert (our_get(path).status, list(scratch.iterdir())) == (200, [])
    bare(path)
    assert any("PRIVATE KEY" in file.read_text() for file in scratch.iterdir())


def test_some_authorities_that_kubectl_trusts_are_rejected(kubeconfig, api, pki):
    """Up to Python 3.12 the CA must be a root. From 3.13 it must have extensions that old clusters lack."""
    api.tls = server_tls(pki, "from-old-ca")
    path = kubeconfig(**{"certificate-authority": str(pki / "old-ca.crt")})
    with pytest.raises((HTTPError, ApiException), match="CERTIFICATE_VERIFY_FAILED"):
        bare_get(path)
    assert our_get(path).status == 200


def test_redirects_are_followed(kubeconfig, api):
    api.respond = lambda request: request.reply(302 if request.path == "/api" else 200, Location="/other")
    assert (bare_get(kubeconfig()).status, our_get(kubeconfig()).status) == (200, 302)


def test_a_reply_that_drips_never_times_out(kubeconfig, api):
    def drip(request):
        request.reply(200, Content_Length=30)
        for _ in range(30):
            time.sleep(0.05)
            request.wfile.write(b".")

    api.respond = drip
    assert bare_get(kubeconfig(), timeout=1).data
    with pytest.raises(TransportError, match="timed out"):
        our_get(kubeconfig(), timeout=1)


def test_a_proxy_is_used_for_localhost(kubeconfig, monkeypatch, closed_port):
    monkeypatch.setenv("HTTPS_PROXY", f"http://127.0.0.1:{closed_port}")
    with pytest.raises(HTTPError, match="Unable to connect to proxy"):
        bare_get(kubeconfig())
    assert our_get(kubeconfig()).status == 200


def test_no_proxy_overrides_the_proxy_url(kubeconfig, monkeypatch, closed_port):
    monkeypatch.setenv("NO_PROXY", "*")
    path = kubeconfig(**{"proxy-url": f"http://127.0.0.1:{closed_port}"})
    assert bare_get(path).status == 200
    with pytest.raises(TransportError, match="through the proxy"):
        our_get(path)


def test_the_login_in_a_proxys_url_is_ignored(kubeconfig, pki):
    with proxy_server("http", pki) as proxy:
        path = kubeconfig(**{"proxy-url": f"http://ann:p%40ss@127.0.0.1:{proxy.port}"})
        with pytest.raises(HTTPError, match="407"):
            bare_get(path)
        assert our_get(path).status == 200


def test_a_port_forward_follows_a_redirect_with_the_token(kubeconfig, api):
    path = kubeconfig({"token": "t"})
    with Server(Api) as other:
        api.respond = lambda request: request.reply(302, Location=f"ws://127.0.0.1:{other.port}/")
        assert (our_forward(path).status, other.seen) == (302, [])
        with pytest.raises(ApiException):
            bare_forward(path, authorization="Bearer t")
        assert other.seen[0].headers["Authorization"] == "Bearer t"


def test_a_port_forward_drops_the_impersonation_headers(kubeconfig, api):
    path = kubeconfig({"as": "ann"})
    with pytest.raises(ApiException):
        bare_forward(path, **{"Impersonate-User": "ann"})
    our_forward(path)
    assert [request.headers["Impersonate-User"] for request in api.seen] == [None, "ann"]


def test_a_port_forward_drops_the_reply_that_comes_with_an_error(kubeconfig, api):
    frames = (*OPEN_CHANNELS, b"\x00HTTP/1.1 204 No Content\r\n\r\n", b"\x01connection reset by peer")
    api.respond = lambda request: request.answer_first_frame(*frames)
    with bare_forward(kubeconfig()) as forward:
        forward.socket(80).settimeout(20)
        forward.socket(80).sendall(b"GET")
        assert forward.socket(80).recv(100) == b""
    assert our_forward(kubeconfig()).status == 204


def test_a_port_forwards_thread_prints_a_traceback(kubeconfig, api, monkeypatch):
    api.respond = lambda request: request.answer_first_frame(*OPEN_CHANNELS, b"\x07")
    has_failed = threading.Event()
    monkeypatch.setattr(threading, "excepthook", lambda _: has_failed.set())
    with bare_forward(path := kubeconfig()) as forward:
        forward.socket(80).sendall(b"GET")
        assert has_failed.wait(20)
    code = f"""
import contextlib
from scheddoctor.connection import ConnectOptions, TransportError, connect
connection = connect(ConnectOptions(kubeconfig={path!r}), timeout=20)
with contextlib.suppress(TransportError):
    connection.forward_get("shop", "web", 80, tls=False, path="/", timeout=1)"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stderr == b""
    assert len(api.seen) == 2


def test_parse_quantity_accepts_what_the_api_server_rejects():
    assert parse_quantity("1_000") == Decimal(1000)
    with pytest.raises(ValueError, match="not a quantity"):
        quantity.parse("1_000")
