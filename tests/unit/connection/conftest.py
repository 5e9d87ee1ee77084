import json
import os
import socket
import subprocess
import sys

import pytest
import yaml

from scheddoctor.connection import ConnectOptions, connect, kubeconfig
from tests.unit.connection.servers import Api, Server, server_tls


@pytest.fixture(autouse=True)
def bare_machine(request, monkeypatch, tmp_path):
    """No kubeconfig, proxy or ServiceAccount of the machine that runs the tests."""
    if request.node.get_closest_marker("live"):
        request.getfixturevalue("lab")  # It needs the real HOME.
    for name in list(os.environ):
        if name.upper().endswith("_PROXY") or name.startswith(("KUBE", "POD_NAMESPACE")):
            monkeypatch.delenv(name)
    if not request.node.get_closest_marker("live"):
        monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(kubeconfig, "SERVICE_ACCOUNT", tmp_path / "serviceaccount")


@pytest.fixture(scope="session")
def pki(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pki")

    def openssl(command):
        subprocess.run(["openssl", *command.split()], cwd=folder, check=True, capture_output=True)

    (folder / "index").touch()
    (folder / "ca.cnf").write_text(
        "[ca]\ndefault_ca=c\n[c]\ndatabase=index\nnew_certs_dir=.\nserial=serial\ndefault_md=sha256\npolicy=p\n"
        "[p]\ncommonName=supplied\n[x]\nsubjectAltName=DNS:api.test,IP:127.0.0.1\nauthorityKeyIdentifier=keyid\n"
    )
    for name in ("ca", "stranger", "server", "client", "expired"):
        openssl(f"ecparam -name prime256v1 -genkey -noout -out {name}.key")
        if name in ("ca", "stranger"):
            usage = "-addext keyUsage=keyCertSign,digitalSignature"
            openssl(f"req -x509 -key {name}.key -subj /CN={name} {usage} -out {name}.crt")
            continue
        dates = "-startdate 200101000000Z -enddate 210203000000Z" if name == "expired" else "-days 2"
        openssl(f"req -new -key {name}.key -subj /CN={name} -out csr")
        openssl(
            "ca -batch -config ca.cnf -create_serial -cert ca.crt -keyfile ca.key -extensions x "
            f"{dates} -in csr -out {name}.crt"
        )
    return folder


@pytest.fixture
def api(pki):
    with Server(Api, server_tls(pki)) as server:
        yield server


@pytest.fixture
def closed_port():
    with socket.socket() as sock:
        sock.bind(("127.0.0.1", 0))
        yield sock.getsockname()[1]


@pytest.fixture
def connect_to(api, pki, tmp_path):
    """Connects to `api` through a kubeconfig with these cluster and user entries."""

    def connected(cluster=None, user=None, timeout=5, **flags):
        base = {"server": f"https://127.0.0.1:{api.port}", "certificate-authority": str(pki / "ca.crt")}
        path = write_config(tmp_path / "config", base | (cluster or {}), user)
        return connect(ConnectOptions(kubeconfig=str(path), **flags), timeout=timeout)

    return connected


def write_config(path, cluster, user=None, name="dev", **context):
    document = {
        "current-context": name,
        "contexts": [{"name": name, "context": {"cluster": name, "user": name, **context}}],
        "clusters": [{"name": name, "cluster": cluster}],
        "users": [{"name": name, "user": user}],
    }
    path.parent.mkdir(exist_ok=True)
    path.write_text(yaml.safe_dump(document))
    return path


def plugin(code="", status=None, **settings):
    api_version = "client.authentication.k8s.io/v1"
    if status:
        code = (
            f"print({json.dumps({'apiVersion': api_version, 'kind': 'ExecCredential', 'status': status})!r})"
        )
    return {"exec": {"apiVersion": api_version, "command": sys.executable, "args": ["-Sc", code], **settings}}


def enter_pod(monkeypatch, port, token, authority):
    kubeconfig.SERVICE_ACCOUNT.mkdir()
    for name, text in {"token": token, "ca.crt": authority, "namespace": "shop"}.items():
        (kubeconfig.SERVICE_ACCOUNT / name).write_text(text)
    monkeypatch.setenv("HOME", str(kubeconfig.SERVICE_ACCOUNT))
    monkeypatch.setenv("KUBERNETES_SERVICE_HOST", "127.0.0.1")
    monkeypatch.setenv("KUBERNETES_SERVICE_PORT", str(port))
