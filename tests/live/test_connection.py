"""Connects to a real API server with each kind of credential, port-forward and proxy."""

import base64
import json

import pytest
import yaml

from scheddoctor.connection import ConnectOptions, Forwarded, Reply, connect
from tests.support.kubeconfigs import enter_pod, isolate_environment, plugin, write_config
from tests.support.servers import proxy_server

pytestmark = pytest.mark.live


@pytest.fixture(autouse=True)
def isolated_environment(lab, monkeypatch, tmp_path):
    """Depends on `lab`, because the cluster must be started in the real environment."""
    isolate_environment(monkeypatch, tmp_path)


def whoami(connection):
    review = {"apiVersion": "authentication.k8s.io/v1", "kind": "SelfSubjectReview"}
    path = "/apis/authentication.k8s.io/v1/selfsubjectreviews"
    return json.loads(connection.request("POST", path, body=review, timeout=20).body)["status"]["userInfo"]


def probe(connection, port=10259, tls=True):
    pod = "kube-scheduler-node1"
    return connection.forward_get("kube-system", pod, port, tls=tls, path="/healthz", timeout=20)


def connect_with(path, **flags):
    return connect(ConnectOptions(kubeconfig=str(path), **flags), timeout=20)


def admin_entries(lab):
    document = yaml.safe_load(lab.kubeconfig.read_text())
    return document["clusters"][0]["cluster"], document["users"][0]["user"]


def test_identities(lab, tmp_path, monkeypatch):
    cluster, _ = admin_entries(lab)
    assert "admin" in whoami(connect_with(lab.kubeconfig))["username"]
    other = whoami(connect_with(lab.kubeconfig, as_user="zoë", as_groups=("a", "b"), as_uid="7"))
    assert other == {"username": "zoë", "uid": "7", "groups": ["a", "b", "system:authenticated"]}

    token = lab.kubectl("create", "token", "default").strip()
    account = "system:serviceaccount:default:default"
    for user in ({"token": token}, plugin(status={"token": token})):
        assert whoami(connect_with(write_config(tmp_path / "config", cluster, user)))["username"] == account
    assert connect_with(tmp_path / "config", token="wrong").request("GET", "/api", timeout=20).status == 401

    authority = base64.b64decode(cluster["certificate-authority-data"]).decode()
    enter_pod(monkeypatch, cluster["server"].rpartition(":")[2], token, authority)
    assert whoami(connect(ConnectOptions(tls_server_name="kubernetes"), timeout=20))["username"] == account


def test_port_forward(lab):
    admin = connect_with(lab.kubeconfig)
    assert probe(admin) == Forwarded("answered", 200, "HTTP 200", b"ok")
    assert probe(admin, port=9).outcome == "refused"
    assert probe(admin, tls=False).outcome == "tls-mismatch"
    forbidden = probe(connect_with(lab.kubeconfig, as_user="ann"))
    assert isinstance(forbidden, Reply)
    assert (forbidden.status, json.loads(forbidden.body)["reason"]) == (403, "Forbidden")
    assert probe(connect_with(lab.kubeconfig, as_user="ann", as_groups=("a", "system:masters"))).body == b"ok"


def test_proxies(lab, pki, tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(pki / "ca.crt"))
    cluster, user = admin_entries(lab)
    for scheme in ("http", "https", "socks5"):
        with proxy_server(scheme, pki) as proxy:
            cluster["proxy-url"] = f"{scheme}://ann:p%40ss@127.0.0.1:{proxy.port}"
            connection = connect_with(write_config(tmp_path / "config", cluster, user))
            assert "admin" in whoami(connection)["username"]
            assert probe(connection).body == b"ok"
            assert len(proxy.seen) == 2
