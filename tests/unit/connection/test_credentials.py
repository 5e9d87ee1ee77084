import base64
import json
import tempfile
import time

import pytest

from scheddoctor.errors import BadInput, CannotDiagnose
from tests.unit.connection.conftest import plugin
from tests.unit.connection.servers import Api, Server


@pytest.fixture
def sent(connect_to, api):
    def request(user, **flags):
        connect_to(user=user, **flags).request("GET", "/api", timeout=5)
        return api.seen[-1]

    return request


def oidc(expiry):
    claims = base64.urlsafe_b64encode(json.dumps({"exp": expiry}).encode()).decode().rstrip("=")
    return {"auth-provider": {"name": "oidc", "config": {"id-token": f"x.{claims}.y"}}}


def test_tokens(sent, tmp_path):
    (tmp_path / "token").write_text("filed\n")
    assert sent({"token": "inline"}).headers["Authorization"] == "Bearer inline"
    assert sent({"token": "inline", "tokenFile": "token"}).headers["Authorization"] == "Bearer filed"
    assert sent(plugin(status={"token": "issued"})).headers["Authorization"] == "Bearer issued"
    assert sent(plugin("raise SystemExit(1)"), token="flag").headers["Authorization"] == "Bearer flag"
    assert sent(oidc(time.time() + 60)).headers["Authorization"].startswith("Bearer x.")
    assert sent({"username": "a", "password": "b"}).headers["Authorization"] == "Basic YTpi"


def test_the_server_judges_a_token_that_our_clock_calls_just_expired(sent):
    assert sent(oidc(time.time() - 3600)).headers["Authorization"].startswith("Bearer x.")
    stale = plugin(status={"token": "issued", "expirationTimestamp": "2001-01-01T00:00:00Z"})
    assert sent(stale).headers["Authorization"] == "Bearer issued"


def test_no_token_is_sent_in_the_clear(connect_to):
    with Server(Api) as plain:
        connect_to(server=f"http://127.0.0.1:{plain.port}", token="t").request("GET", "/api", timeout=5)
    assert "Authorization" not in plain.seen[0].headers


def test_certificates_leave_nothing_on_disk(sent, pki, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    certificate, key = (pki / "client.crt").read_text(), (pki / "client.key").read_text()
    for user in (
        {"client-certificate": str(pki / "client.crt"), "client-key": str(pki / "client.key")},
        {
            "client-certificate-data": base64.b64encode(certificate.encode()).decode(),
            "client-key-data": base64.b64encode(key.encode()).decode(),
        },
        plugin(status={"clientCertificateData": certificate, "clientKeyData": key}),
    ):
        assert sent(user).certificate["subject"] == ((("commonName", "client"),),)
    assert not list(scratch.iterdir())


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"certificate_authority": "gone"}, "gone: No such file"),
        ({"certificate_authority": "ca.key"}, "ca.key is not a PEM certificate"),
        ({"client_certificate": "client.crt"}, "has no key"),
        ({"client_certificate": "client.crt", "client_key": "ca.key"}, "does not match its key"),
        ({"client_certificate": "ca.cnf", "client_key": "ca.key"}, "garbled"),
    ],
)
def test_bad_certificate_files(connect_to, pki, files, words):
    with pytest.raises(BadInput, match=words):
        connect_to(**{flag: str(pki / name) for flag, name in files.items()})


def test_impersonation(sent):
    user = {"as": "ann", "as-groups": ["a", "b"], "as-user-extra": {"acme.test/team": ["x"]}}
    headers = sent(user).headers
    assert (headers["Impersonate-User"], headers.get_all("Impersonate-Group")) == ("ann", ["a", "b"])
    assert headers["Impersonate-Extra-acme.test%2Fteam"] == "x"
    headers = sent(user, as_user="李", as_groups=("c",), as_uid="7").headers
    assert headers["Impersonate-User"].encode("latin-1").decode() == "李"
    assert (headers.get_all("Impersonate-Group"), headers["Impersonate-Uid"]) == (["c"], "7")


def test_a_plugin_gets_its_environment_and_the_cluster(sent, api, tmp_path):
    script = tmp_path / "login"
    script.write_text(
        '#!/bin/sh\nprintf %s "$KUBERNETES_EXEC_INFO" >"$OUT"\necho \'{"status": {"token": "t"}}\'\n'
    )
    script.chmod(0o700)
    env = [{"name": "OUT", "value": str(tmp_path / "info")}]
    sent(plugin(command="./login", env=env, provideClusterInfo=True))
    cluster = json.loads((tmp_path / "info").read_text())["spec"]["cluster"]
    assert cluster["server"].endswith(str(api.port))
    assert cluster["certificate-authority-data"]


@pytest.mark.parametrize(
    ("user", "words"),
    [
        (plugin("raise SystemExit('SSO session\\n\\x1b[31mexpired')"), "status 1: SSO session expired"),
        (plugin("print('hush')"), "printed no ExecCredential"),
        (plugin(command="./gone", installHint="Get it\nfrom ops."), "not found. Get it from ops."),
        (plugin(command="./config"), "cannot be run"),
        (plugin(interactiveMode="Always"), "needs a terminal"),
        (oidc(1), "has expired"),
        ({"auth-provider": {"name": "gcp"}}, "exec plugin"),
    ],
)
def test_credentials_that_cannot_be_had(connect_to, user, words, monkeypatch):
    monkeypatch.setattr("os.isatty", lambda _: False)
    with pytest.raises(CannotDiagnose) as caught:
        connect_to(user=user)
    assert words in f"{caught.value.message} {caught.value.hint}"
    assert "hush" not in caught.value.message


def test_a_hanging_plugin_is_stopped(connect_to):
    with pytest.raises(CannotDiagnose, match="did not finish"):
        connect_to(user=plugin("import time; time.sleep(60)"), timeout=0.1)
