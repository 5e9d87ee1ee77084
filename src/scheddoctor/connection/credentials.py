"""Has the client's KubeConfigLoader load the chosen cluster and user."""

import base64
import re
import shutil
import ssl
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from kubernetes.client import Configuration
from kubernetes.config.kube_config import KubeConfigLoader

from scheddoctor.connection.cleanup import on_exit
from scheddoctor.connection.exec_plugin import run_plugin
from scheddoctor.connection.kubeconfig import ConnectionSettings, Entry
from scheddoctor.connection.probe import unverified_tls
from scheddoctor.errors import BadInput, CannotDiagnose

_CERTIFICATE = re.compile(rb"-----BEGIN CERTIFICATE-----([^-]+)-----END CERTIFICATE-----")


@dataclass(frozen=True)
class Credentials:
    configuration: Configuration
    tls: ssl.SSLContext | None = None
    """With this, the key needs no file. The client would read that file again for each connection."""
    certificate_expiry: datetime | None = None
    tls_for_pods: ssl.SSLContext | None = None
    """A context that shows a pod the client certificate. Unlike a token, that cannot be reused by the pod."""


def load(settings: ConnectionSettings, timeout: float) -> Credentials:
    configuration = Configuration(settings.url.geturl())
    if settings.url.scheme == "http":  # The client would send a token in the clear. kubectl does not.
        return Credentials(configuration)
    authority = _read(settings.cluster, "certificate-authority")
    tls, tls_for_pods = _server_tls(settings.cluster, authority), unverified_tls()
    user = _static_user(settings, authority, timeout)
    certificate, key = _read(user, "client-certificate"), _read(user, "client-key")
    subject = f"The client certificate {user.get('client-certificate', '')}".rstrip()
    if certificate and not key:
        raise BadInput(f"{subject} has no key.", "Set client-key in the kubeconfig, or pass --client-key.")
    # The loader gets what has been read, because it rejects a pipe. It would need a writable folder for a CA.
    cluster = {name: value for name, value in settings.cluster.items() if "certificate-authority" not in name}
    login: Entry = {name: user[name] for name in ("token", "username", "password") if name in user}
    if certificate:
        login["client-certificate-data"], login["client-key-data"] = map(base64.b64encode, (certificate, key))
    document = {
        "contexts": [{"name": "chosen", "context": {"cluster": "chosen", "user": "chosen"}}],
        "clusters": [{"name": "chosen", "cluster": cluster | {"server": configuration.host}}],
        "users": [{"name": "chosen", "user": login}],
    }
    try:
        with ExitStack() as stack:
            # The loader writes the key to a file, and removes it only when Python exits normally.
            folder = tempfile.mkdtemp() if certificate else None
            if folder:
                stack.enter_context(on_exit(lambda: shutil.rmtree(folder)))
            KubeConfigLoader(document, "chosen", temp_file_path=folder).load_and_set(configuration)
            for context in (tls, tls_for_pods) if certificate else ():
                # With no password, OpenSSL would prompt for one.
                context.load_cert_chain(str(configuration.cert_file), configuration.key_file, password="")
    except ssl.SSLError as error:
        mismatch = error.reason in ("KEY_VALUES_MISMATCH", "NO_CERTIFICATE_ASSIGNED")
        problem = "does not match its key" if mismatch else "or its key is damaged, encrypted or too weak"
        raise BadInput(f"{subject} {problem}.", "Get a new certificate and key, in PEM format.") from None
    except OSError as error:
        message = f"Cannot write the client key to a temporary file: {error.strerror}."
        raise CannotDiagnose(message, "Set TMPDIR to a writable folder.") from None
    # The files are gone, and the loader's hook would put their names back before each request.
    configuration.cert_file = configuration.key_file = configuration.refresh_api_key_hook = None
    # A pod would ignore the impersonation, and see the real user.
    return Credentials(configuration, tls, _expiry(certificate), None if "as" in user else tls_for_pods)


def _static_user(settings: ConnectionSettings, authority: bytes, timeout: float) -> Entry:
    """Returns the user with credentials that the loader can use as they are, in kubectl's order."""
    user = dict(settings.user)
    provider, plugin = user.pop("auth-provider", None), user.pop("exec", None)
    # The loader prefers `token` to `tokenFile`, and keeps the file's last line break.
    token = _read(user, "tokenFile").decode(errors="replace") or user.get("token", "")
    if not token and "username" in user:  # The loader encodes a login as Latin-1, and kubectl as UTF-8.
        user |= {key: user.get(key, "").encode().decode("latin-1") for key in ("username", "password")}
    elif not token and provider is not None:
        token = _oidc_token(provider)
    elif not (token or plugin is None or user.keys() & {"client-certificate", "client-certificate-data"}):
        status = run_plugin(plugin, _cluster_info(settings.cluster, authority), timeout)
        token = status.get("token", "")
        for key, field in (("client-certificate", "clientCertificateData"), ("client-key", "clientKeyData")):
            user[f"{key}-data"] = base64.b64encode(status.get(field, "").encode(errors="replace"))
    if not (token.strip().isprintable() and token.isascii()):  # http.client would quote it in an error.
        raise BadInput(
            "The token contains a line break, or a character that is not printable ASCII.",
            "Copy the token again, on one line.",
        )
    return user | {"token": token.strip()}


def _oidc_token(provider: Entry) -> str:
    """Returns the stored id-token. The loader's refresh can invalidate kubectl's refresh token."""
    if provider.get("name") != "oidc":
        raise CannotDiagnose(
            f'The kubeconfig uses the auth-provider "{provider.get("name")}", which is not supported.',
            "Switch to an exec plugin, such as gke-gcloud-auth-plugin or kubelogin.",
        )
    if not (token := provider.get("config", {}).get("id-token")):
        raise CannotDiagnose(
            "The kubeconfig's user has no OIDC id-token.",
            "Run `kubectl get --raw /api` with this context to get a token, then try again.",
        )
    return str(token)


def _server_tls(cluster: Entry, authority: bytes) -> ssl.SSLContext:
    if cluster.get("insecure-skip-tls-verify"):
        if authority:
            raise BadInput(
                "The kubeconfig's cluster sets both a certificate authority and insecure-skip-tls-verify.",
                "Remove one of the two settings.",
            )
        return unverified_tls()
    # The client's own context rejects an intermediate CA up to Python 3.12, and many older CAs from 3.13.
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
    try:
        if authority:
            tls.load_verify_locations(cadata=b"".join(map(base64.b64decode, _CERTIFICATE.findall(authority))))
        else:
            tls.load_default_certs()
    except (ssl.SSLError, ValueError):
        source = cluster.get("certificate-authority", "in the kubeconfig")
        message = f"The certificate authority {source} is not a PEM certificate."
        raise BadInput(message, "Get a new copy of the cluster's CA certificate.") from None
    return tls


def _read(entry: Entry, key: str) -> bytes:
    """Returns the inline `<key>-data`, or else the content of the file that `<key>` names."""
    try:
        if f"{key}-data" in entry or key not in entry:
            return base64.b64decode(entry.get(f"{key}-data", ""))
        if (content := Path(entry[key]).read_bytes()).strip():
            return content
        problem = "The file is empty"
    except ValueError:
        raise BadInput(f"The kubeconfig's {key}-data is not valid base64.", "Get a new kubeconfig.") from None
    except OSError as error:
        problem = str(error.strerror)
    raise BadInput(f"Cannot read {key} {entry[key]}: {problem}.", "Check the path and the file.")


def _expiry(certificate: bytes) -> datetime | None:
    """Returns notAfter, the second of the first two times in the DER. The ssl module cannot parse it."""
    pem = _CERTIFICATE.search(certificate)
    times = pem and re.search(rb"\x17\x0d\d{12}Z\x17\x0d(\d{12})Z", base64.b64decode(pem[1]))
    return datetime.strptime(f"20{times[1].decode()}", "%Y%m%d%H%M%S").replace(tzinfo=UTC) if times else None


def _cluster_info(cluster: Entry, authority: bytes) -> Entry:
    """Returns the `spec.cluster` of an ExecCredential, for a plugin that sets provideClusterInfo."""
    keys = ("server", "tls-server-name", "insecure-skip-tls-verify", "proxy-url", "disable-compression")
    info = {key: cluster[key] for key in keys if key in cluster}
    if authority:
        info["certificate-authority-data"] = base64.b64encode(authority).decode()
    for item in cluster.get("extensions", ()):
        if isinstance(item, dict) and item.get("name") == "client.authentication.k8s.io/exec":
            info["config"] = item.get("extension")
    return info
