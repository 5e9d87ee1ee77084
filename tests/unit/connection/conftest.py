import socket

import pytest

from scheddoctor.connection import ConnectOptions, connect
from tests.support.kubeconfigs import isolate_environment, write_config
from tests.support.servers import Api, Server, server_tls


@pytest.fixture(autouse=True)
def isolated_environment(monkeypatch, tmp_path):
    isolate_environment(monkeypatch, tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))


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
    """A function that connects to `api` through a kubeconfig with the given cluster and user entries."""

    def connect_with(cluster=None, user=None, timeout=5, **flags):
        base = {"server": f"https://127.0.0.1:{api.port}", "certificate-authority": str(pki / "ca.crt")}
        path = write_config(tmp_path / "config", base | (cluster or {}), user)
        return connect(ConnectOptions(kubeconfig=str(path), **flags), timeout=timeout)

    return connect_with
