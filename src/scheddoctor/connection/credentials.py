"""Turns a kubeconfig's cluster and user into TLS settings and request headers."""

import base64
import json
import re
import shutil
import ssl
import tempfile
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from pathlib import Path
from urllib.parse import quote

from scheddoctor.connection.cleanup import on_exit
from scheddoctor.connection.exec_plugin import run_plugin
from scheddoctor.connection.kubeconfig import ConnectionSettings, Entry
from scheddoctor.errors import BadInput, CannotDiagnose

CLOCK_SKEW = timedelta(days=1)
"""A credential is treated as expired only when it is this far past its end. Until then the server decides."""
_CERTIFICATE = re.compile(rb"-----BEGIN CERTIFICATE-----([^-]+)-----END CERTIFICATE-----")


@dataclass(frozen=True)
class Credentials:
    headers: list[tuple[str, str]] = field(repr=False)
    tls: ssl.SSLContext | None = field(default=None, compare=False)
    certificate_expiry: datetime | None = None
    tls_for_pods: ssl.SSLContext | None = field(default=None, compare=False)
    """A context that shows a pod the client certificate. Unlike a token, that cannot be reused by the pod."""


def load(settings: ConnectionSettings, timeout: float) -> Credentials:
    user, headers = settings.user, _impersonation_headers(settings.user)
    if settings.url.scheme == "http":  # kubectl sends no credentials in the clear either.
        return Credentials(headers)
    tls = _server_tls(settings.cluster)
    authorization = _authorization(user)
    certificate, key = _read_pem(user, "client-certificate"), _read_pem(user, "client-key")
    if "exec" in user and not (authorization or certificate):
        status = run_plugin(user["exec"], lambda: _cluster_info(settings.cluster), timeout)
        authorization = _authorization({"token": status.get("token")})
        certificate = status.get("clientCertificateData", "").encode()
        key = status.get("clientKeyData", "").encode()
    if authorization:
        headers.append(_header("Authorization", authorization))
    tls_for_pods = unverified_tls()
    if certificate:
        for context in (tls, tls_for_pods):
            _load_client_certificate(context, certificate, key, user.get("client-certificate", ""))
    # A pod would ignore the impersonation, and see the real user.
    return Credentials(headers, tls, _certificate_expiry(certificate), None if "as" in user else tls_for_pods)


def unverified_tls() -> ssl.SSLContext:
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.check_hostname = False
    tls.verify_mode = ssl.CERT_NONE
    return tls


def _server_tls(cluster: Entry) -> ssl.SSLContext:
    """Returns a TLS context that verifies the API server as the kubeconfig asks."""
    authority = _read_pem(cluster, "certificate-authority")
    if cluster.get("insecure-skip-tls-verify"):
        if authority:
            raise BadInput(
                "The cluster has both a certificate authority and insecure-skip-tls-verify.",
                "Remove one from the kubeconfig.",
            )
        return unverified_tls()
    # create_default_context() is avoided: from Python 3.13 it rejects the CAs of many older clusters.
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


def _load_client_certificate(tls: ssl.SSLContext, certificate: bytes, key: bytes, path: str) -> None:
    subject = f"The client certificate {path}".rstrip()
    if not key:
        raise BadInput(f"{subject} has no key.", "Set client-key in the kubeconfig, or pass --client-key.")
    try:
        # The ssl module reads keys only from files. This one is private, and gone before any request.
        folder = tempfile.mkdtemp()
        with on_exit(lambda: shutil.rmtree(folder)):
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


def _certificate_expiry(certificate: bytes) -> datetime | None:
    """Returns notAfter, the second of the first two times in the DER. The ssl module cannot parse it."""
    pem = _CERTIFICATE.search(certificate)
    times = pem and re.search(rb"\x17\x0d\d{12}Z\x17\x0d(\d{12})Z", base64.b64decode(pem[1]))
    return datetime.strptime(f"20{times[1].decode()}", "%Y%m%d%H%M%S").replace(tzinfo=UTC) if times else None


def _read_pem(entry: Entry, key: str) -> bytes:
    """Returns the inline `<key>-data`, or else the content of the file that `<key>` names."""
    try:
        return base64.b64decode(entry.get(f"{key}-data", "")) or _read_file(entry, key)
    except ValueError:
        raise BadInput(f"{key}-data is not base64.", "Get a fresh copy of the kubeconfig.") from None


def _read_file(entry: Entry, key: str) -> bytes:
    try:
        content = Path(entry[key]).read_bytes() if key in entry else b""
    except OSError as error:
        raise BadInput(f"Cannot read {key} {entry[key]}: {error.strerror}.", "Check the path.") from None
    if key in entry and not content.strip():
        raise BadInput(f"The {key} {entry[key]} is empty.", "Check the path.")
    return content


def _authorization(user: Entry) -> str:
    """Returns the value of the Authorization header, or "" if the user has no token or password."""
    if token := _read_file(user, "tokenFile").decode(errors="replace") or user.get("token"):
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
        if claims["exp"] > time.time() - CLOCK_SKEW.total_seconds():
            return token
    except (LookupError, TypeError, ValueError):
        pass
    # A refresh can rotate the refresh token, and we never write the new one to the kubeconfig.
    raise CannotDiagnose(
        "The kubeconfig's OIDC id-token is missing or has expired.",
        "Run `kubectl get --raw /api` on this context to refresh it, then try again.",
    )


def _impersonation_headers(user: Entry) -> list[tuple[str, str]]:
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
        subject = "token" if name == "Authorization" else "identity to impersonate"
        raise BadInput(f"The {subject} holds a line break or a control character.", "Put it on one line.")
    return name, value


def _cluster_info(cluster: Entry) -> Entry:
    """Returns the `spec.cluster` of an ExecCredential, for a plugin that sets provideClusterInfo."""
    keys = ("server", "tls-server-name", "insecure-skip-tls-verify", "proxy-url", "disable-compression")
    info = {key: cluster[key] for key in keys if key in cluster}
    if authority := _read_pem(cluster, "certificate-authority"):
        info["certificate-authority-data"] = base64.b64encode(authority).decode()
    for item in cluster.get("extensions", ()):
        if isinstance(item, dict) and item.get("name") == "client.authentication.k8s.io/exec":
            info["config"] = item.get("extension")
    return info
