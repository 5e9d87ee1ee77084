"""Turns a kubeconfig's cluster and user into TLS settings and request headers."""

import base64
import json
import os
import re
import shutil
import signal
import ssl
import subprocess
import tempfile
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from pathlib import Path
from urllib.parse import quote

from scheddoctor.connection.cleanup import undone_by
from scheddoctor.connection.kubeconfig import ConnectionSettings, Entry
from scheddoctor.errors import BadInput, CannotDiagnose

SKEW = timedelta(days=1)
"""This machine's clock calls a credential expired only by more than this. Otherwise the server decides."""
_CERTIFICATE = re.compile(rb"-----BEGIN CERTIFICATE-----([^-]+)-----END CERTIFICATE-----")


@dataclass(frozen=True)
class Credentials:
    headers: list[tuple[str, str]] = field(repr=False)
    tls: ssl.SSLContext | None = field(default=None, compare=False)
    certificate_expiry: datetime | None = None
    tls_for_pods: ssl.SSLContext | None = field(default=None, compare=False)
    """Presents the client certificate, which unlike a token is of no use to whoever sees it."""


def load(target: ConnectionSettings, timeout: float) -> Credentials:
    user, headers = target.user, _impersonation(target.user)
    if target.url.scheme == "http":  # kubectl sends no credentials in the clear either.
        return Credentials(headers)
    tls = _trust(target.cluster)
    authorization = _authorization(user)
    certificate, key = _pem(user, "client-certificate"), _pem(user, "client-key")
    if "exec" in user and not (authorization or certificate):
        issued = _run_plugin(user["exec"], target.cluster, timeout)
        authorization = _authorization({"token": issued.get("token")})
        certificate, key = (issued.get(k, "").encode() for k in ("clientCertificateData", "clientKeyData"))
    if authorization:
        headers.append(_header("Authorization", authorization))
    for_pods = unverified_tls()
    for context in (tls, for_pods) if certificate else ():
        _present(context, certificate, key, user.get("client-certificate", ""))
    # A pod would ignore the impersonation, and see the real user.
    return Credentials(headers, tls, _expiry(certificate), None if "as" in user else for_pods)


def unverified_tls() -> ssl.SSLContext:
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.check_hostname = False
    tls.verify_mode = ssl.CERT_NONE
    return tls


def _trust(cluster: Entry) -> ssl.SSLContext:
    authority = _pem(cluster, "certificate-authority")
    if cluster.get("insecure-skip-tls-verify"):
        if authority:
            raise BadInput(
                "The cluster has both a certificate authority and insecure-skip-tls-verify.",
                "Remove one from the kubeconfig.",
            )
        return unverified_tls()
    # Not create_default_context(): from Python 3.13 it rejects the CAs of many older clusters.
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN  # Go trusts an intermediate CA too.
    if not authority:
        tls.load_default_certs()
        return tls
    try:
        tls.load_verify_locations(cadata=b"".join(map(base64.b64decode, _CERTIFICATE.findall(authority))))
    except (ssl.SSLError, ValueError):
        source = cluster.get("certificate-authority", "certificate-authority-data")
        raise BadInput(
            f"{source} is not a PEM certificate.", "Get a fresh copy of the cluster's CA."
        ) from None
    return tls


def _present(tls: ssl.SSLContext, certificate: bytes, key: bytes, path: str) -> None:
    subject = f"The client certificate {path}".rstrip()
    if not key:
        raise BadInput(f"{subject} has no key.", "Set client-key in the kubeconfig, or pass --client-key.")
    try:
        # The ssl module reads keys only from files. This one is private, and gone before any request.
        folder = tempfile.mkdtemp()
        with undone_by(lambda: shutil.rmtree(folder)):
            pair = Path(folder, "client.pem")
            pair.write_bytes(certificate + b"\n" + key)
            tls.load_cert_chain(pair, password="")  # With no password, OpenSSL would prompt for one.
    except ssl.SSLError as error:
        mismatch = error.reason in ("KEY_VALUES_MISMATCH", "NO_CERTIFICATE_ASSIGNED")
        problem = "does not match its key" if mismatch else "or its key is garbled, encrypted or too weak"
        raise BadInput(f"{subject} {problem}.", "Get a fresh copy of both, as PEM.") from None
    except OSError as error:
        raise CannotDiagnose(
            f"Cannot load the client key: {error.strerror}.", "Set TMPDIR to a writable folder."
        ) from None


def _expiry(certificate: bytes) -> datetime | None:
    """The ssl module cannot read our own certificate. Its validity is the first pair of times in it."""
    pem = _CERTIFICATE.search(certificate)
    times = pem and re.search(rb"\x17\x0d\d{12}Z\x17\x0d(\d{12})Z", base64.b64decode(pem[1]))
    return datetime.strptime(f"20{times[1].decode()}", "%Y%m%d%H%M%S").replace(tzinfo=UTC) if times else None


def _pem(entry: Entry, key: str) -> bytes:
    try:
        return base64.b64decode(entry.get(f"{key}-data", "")) or _file(entry, key)
    except ValueError:
        raise BadInput(f"{key}-data is not base64.", "Get a fresh copy of the kubeconfig.") from None


def _file(entry: Entry, key: str) -> bytes:
    try:
        content = Path(entry[key]).read_bytes() if key in entry else b""
    except OSError as error:
        raise BadInput(f"Cannot read {key} {entry[key]}: {error.strerror}.", "Check the path.") from None
    if key in entry and not content.strip():
        raise BadInput(f"The {key} {entry[key]} is empty.", "Check the path.")
    return content


def _authorization(user: Entry) -> str:
    if token := _file(user, "tokenFile").decode(errors="replace") or user.get("token"):
        return f"Bearer {token.strip()}"
    if "username" in user:
        return "Basic " + base64.b64encode(f"{user['username']}:{user.get('password', '')}".encode()).decode()
    if "auth-provider" in user:
        return f"Bearer {_oidc_token(user['auth-provider'])}"
    return ""


def _oidc_token(provider: Entry) -> str:
    if provider.get("name") != "oidc":
        raise CannotDiagnose(
            f'The auth-provider "{provider.get("name")}" is not supported; kubectl dropped it too.',
            "Use an exec plugin, such as gke-gcloud-auth-plugin or kubelogin.",
        )
    token = str(provider.get("config", {}).get("id-token"))
    try:
        claims = json.loads(base64.urlsafe_b64decode(token.split(".")[1] + "=="))
        if claims["exp"] > time.time() - SKEW.total_seconds():
            return token
    except (LookupError, TypeError, ValueError):
        pass
    # A refresh can rotate the refresh token, and we never write the new one to the kubeconfig.
    raise CannotDiagnose(
        "The kubeconfig's OIDC id-token is missing or has expired.",
        "Run `kubectl get --raw /api` on this context to refresh it, then try again.",
    )


def _impersonation(user: Entry) -> list[tuple[str, str]]:
    pairs = [("Uid", user["as-uid"])] if "as-uid" in user else []
    pairs += [("Group", group) for group in user.get("as-groups", ())]
    for key, values in user.get("as-user-extra", {}).items():
        name = f"Extra-{quote(str(key), safe='')}"
        pairs += [(name, value) for value in (values if isinstance(values, list) else [values])]
    if "as" in user:
        pairs.insert(0, ("User", user["as"]))
    elif pairs:
        raise BadInput("A group or a uid cannot be impersonated without a user.", "Add --as USER.")
    return [_header(f"Impersonate-{name}", str(value)) for name, value in pairs]


def _header(name: str, value: str) -> tuple[str, str]:
    if not value.isprintable():  # http.client would raise later, and quote the value.
        what = "token" if name == "Authorization" else "identity to impersonate"
        raise BadInput(f"The {what} holds a line break or a control character.", "Put it on one line.")
    return name, value


def _run_plugin(plugin: Entry, cluster: Entry, timeout: float) -> dict[str, str]:
    if not ("command" in plugin and "apiVersion" in plugin):
        raise BadInput("The user's exec entry needs a command and an apiVersion.", "Repair the kubeconfig.")
    subject = f"The credential plugin {plugin['command']}"
    by_hand = "Log in again, and check that kubectl works on this context."
    interactive = os.isatty(0) and plugin.get("interactiveMode") != "Never"
    if plugin.get("interactiveMode") == "Always" and not interactive:
        raise CannotDiagnose(f"{subject} needs a terminal.", "Run this from one, or pass --token.")
    spec: Entry = {"interactive": interactive}
    if plugin.get("provideClusterInfo"):
        spec["cluster"] = _cluster_info(cluster)
    info = {"apiVersion": plugin["apiVersion"], "kind": "ExecCredential", "spec": spec}
    env = {str(item["name"]): str(item.get("value") or "") for item in plugin.get("env", ())}
    # In a group of its own, its children can be stopped with it. But only our group may use the terminal.
    apart = os.name == "posix" and not (os.isatty(0) or os.isatty(2))
    try:
        done = subprocess.Popen(
            [plugin["command"], *map(str, plugin.get("args", ()))],
            env={**os.environ, **env, "KUBERNETES_EXEC_INFO": json.dumps(info, default=str)},
            stdin=None if interactive else subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=None if os.isatty(2) else subprocess.PIPE,  # A person must see its login prompt.
            process_group=0 if apart else None,
        )

        def stop() -> None:
            if done.returncode is None:
                os.killpg(done.pid, signal.SIGKILL) if apart else done.kill()

        with done, undone_by(stop):
            stdout, stderr = done.communicate(timeout=timeout)
    except FileNotFoundError:
        hint = _one_line(plugin.get("installHint", "")) or "Install it, or add its folder to PATH."
        raise CannotDiagnose(f"{subject} was not found.", hint) from None
    except OSError as error:
        raise CannotDiagnose(f"{subject} cannot be run: {error.strerror}.", "Check its file.") from None
    except subprocess.TimeoutExpired as error:
        problem = f"{subject} did not finish in {timeout:.3g}s{_said(error.stderr)}"
        raise CannotDiagnose(problem, "Log in with kubectl first, or raise --timeout.") from None
    if done.returncode:
        raise CannotDiagnose(f"{subject} exited with status {done.returncode}{_said(stderr)}", by_hand)
    try:
        issued = {k: v for k, v in json.loads(stdout)["status"].items() if isinstance(v, str)}
    except (AttributeError, LookupError, TypeError, ValueError):
        issued = {}
    if not (issued.get("token") or issued.get("clientCertificateData")):
        # Its output is not quoted: it may be a credential in the wrong format.
        raise CannotDiagnose(f"{subject} printed no ExecCredential{_said(stderr)}", by_hand)
    return issued


def _cluster_info(cluster: Entry) -> Entry:
    shared = ("server", "tls-server-name", "insecure-skip-tls-verify", "proxy-url", "disable-compression")
    info = {key: cluster[key] for key in shared if key in cluster}
    if authority := _pem(cluster, "certificate-authority"):
        info["certificate-authority-data"] = base64.b64encode(authority).decode()
    for item in cluster.get("extensions", ()):
        if isinstance(item, dict) and item.get("name") == "client.authentication.k8s.io/exec":
            info["config"] = item.get("extension")
    return info


def _said(stderr: bytes | None) -> str:
    text = _one_line((stderr or b"").decode(errors="replace"))
    return f": {text}" if text else "."


def _one_line(text: str) -> str:
    words = re.sub(r"\x1b\[[0-9;]*m|[\x00-\x1f\x7f-\x9f]", " ", text).split()
    # Cut between words, so that redaction still recognises a secret.
    return " ".join(words if len(words) <= 60 else [*words[:30], "...", *words[-30:]])
