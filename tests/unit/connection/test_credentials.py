"""The credentials that each kind of kubeconfig user sends, and the errors when they cannot be loaded."""

import base64
import json
import os
import tempfile
import time

import pytest

from scheddoctor.errors import BadInput, CannotDiagnose
from tests.support.kubeconfigs import inline, inline_certificate, plugin


@pytest.fixture
def request_as(connect_to, api):
    """Sends a request as a kubeconfig user, and returns it as the server received it."""

    def request(user, **flags):
        connect_to(user=user, **flags).request("GET", "/api", timeout=5)
        return api.seen[-1]

    return request


def oidc_user(expiry):
    claims = base64.urlsafe_b64encode(json.dumps({"exp": expiry}).encode()).decode().rstrip("=")
    return {"auth-provider": {"name": "oidc", "config": {"id-token": f"x.{claims}.y"}}}


def test_each_source_of_a_token(request_as, tmp_path):
    (tmp_path / "token").write_text("filed\n")
    assert request_as({"token": "inline"}).headers["Authorization"] == "Bearer inline"
    assert request_as({"token": "inline", "tokenFile": "token"}).headers["Authorization"] == "Bearer filed"
    assert request_as(plugin(status={"token": "issued"})).headers["Authorization"] == "Bearer issued"
    assert request_as(plugin("raise SystemExit(1)"), token="flag").headers["Authorization"] == "Bearer flag"
    assert request_as(oidc_user(time.time() + 60)).headers["Authorization"].startswith("Bearer x.")
    assert request_as({"username": "a", "password": "b"}).headers["Authorization"] == "Basic YTpi"
    assert request_as({"username": "李"}).headers["Authorization"] == "Basic 5p2OOg=="


def test_the_server_judges_a_token_that_our_clock_calls_just_expired(request_as):
    assert request_as(oidc_user(time.time() - 3600)).headers["Authorization"].startswith("Bearer x.")
    stale = plugin(status={"token": "issued", "expirationTimestamp": "2001-01-01T00:00:00Z"})
    assert request_as(stale).headers["Authorization"] == "Bearer issued"


def test_certificates_leave_nothing_on_disk(request_as, pki, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    certificate, key = (pki / "client.crt").read_text(), (pki / "client.key").read_text()
    for user in (
        {"client-certificate": str(pki / "client.crt"), "client-key": str(pki / "client.key")},
        inline_certificate(pki),
        plugin(status={"clientCertificateData": certificate, "clientKeyData": key}),
    ):
        assert request_as(user).certificate["subject"] == ((("commonName", "client"),),)
    assert not list(scratch.iterdir())


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"certificate_authority": "gone"}, "gone: No such file"),
        ({"certificate_authority": "ca.key"}, "ca.key is not a PEM certificate"),
        ({"client_certificate": "client.crt"}, "has no key"),
        ({"client_key": "gone"}, "gone: No such file"),
        ({"client_certificate": "client.crt", "client_key": "ca.key"}, "does not match its key"),
        ({"client_certificate": "ca.cnf", "client_key": "ca.key"}, "damaged"),
    ],
)
def test_bad_certificate_files(connect_to, pki, files, message):
    with pytest.raises(BadInput, match=message):
        connect_to(**{flag: str(pki / name) for flag, name in files.items()})


def test_an_inline_ca_and_a_token_need_no_writable_folder(connect_to, pki, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "config" / "not-a-folder"))
    cluster = {"certificate-authority": None, "certificate-authority-data": inline(pki / "ca.crt")}
    assert connect_to(cluster, {"token": "t"}).request("GET", "/api", timeout=5).status == 200
    with pytest.raises(CannotDiagnose, match="Cannot write the client key"):
        connect_to(cluster, inline_certificate(pki))


def test_a_key_may_come_from_a_pipe(request_as, pki):
    reader, writer = os.pipe()
    os.write(writer, (pki / "client.key").read_bytes())
    os.close(writer)
    assert request_as(
        {}, client_certificate=str(pki / "client.crt"), client_key=f"/dev/fd/{reader}"
    ).certificate
    os.close(reader)


def test_impersonation(request_as):
    user = {"as": "ann", "as-groups": ["a", "b"], "as-user-extra": {"acme.test/team": ["x"]}}
    headers = request_as(user).headers
    assert (headers["Impersonate-User"], headers.get_all("Impersonate-Group")) == ("ann", ["a", "b"])
    assert headers["Impersonate-Extra-acme.test%2Fteam"] == "x"
    headers = request_as(user, as_user="李", as_groups=("c",), as_uid="7").headers
    assert headers["Impersonate-User"].encode("latin-1").decode() == "李"
    assert (headers.get_all("Impersonate-Group"), headers["Impersonate-Uid"]) == (["c"], "7")


def test_a_plugin_gets_its_environment_and_the_cluster(request_as, api, tmp_path):
    script = tmp_path / "login"
    script.write_text(
        '#!/bin/sh\nprintf %s "$KUBERNETES_EXEC_INFO" >"$OUT"\necho \'{"status": {"token": "t"}}\'\n'
    )
    script.chmod(0o700)
    env = [{"name": "OUT", "value": str(tmp_path / "info")}]
    request_as(plugin(command="./login", env=env, provideClusterInfo=True))
    cluster = json.loads((tmp_path / "info").read_text())["spec"]["cluster"]
    assert cluster["server"].endswith(str(api.port))
    assert cluster["certificate-authority-data"]


@pytest.mark.parametrize(
    ("user", "message"),
    [
        (plugin("raise SystemExit('SSO session\\n\\x1b[31mexpired')"), "status 1: SSO session expired"),
        (plugin("print('s3cret')"), "printed no credential"),
        (plugin(command="./gone", installHint="Get it\nfrom ops."), "not found. Get it from ops."),
        (plugin(command="./config"), "cannot be run"),
        (plugin(env=[{"name": "A=B"}]), "cannot be run"),
        (plugin(interactiveMode="Always"), "needs a terminal"),
        ({"auth-provider": {"name": "oidc"}}, "no OIDC id-token"),
        ({"auth-provider": {"name": "gcp"}}, "exec plugin"),
    ],
)
def test_credentials_that_cannot_be_loaded(connect_to, user, message, monkeypatch):
    monkeypatch.setattr("os.isatty", lambda _: False)
    with pytest.raises(CannotDiagnose) as caught:
        connect_to(user=user)
    assert message in f"{caught.value.message} {caught.value.hint}"
    assert "s3cret" not in caught.value.message
