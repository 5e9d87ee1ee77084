"""Chooses one cluster and one user from kubeconfig files, flags and the pod, by kubectl's rules."""

import difflib
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

from scheddoctor.connection.interface import ConnectOptions
from scheddoctor.errors import BadInput, CannotDiagnose
from scheddoctor.parsing.documents import parse
from scheddoctor.parsing.errors import PLACEHOLDER, unrendered
from scheddoctor.parsing.text import Malformed, Origin, decode

SERVICE_ACCOUNT = Path("/var/run/secrets/kubernetes.io/serviceaccount")

Entry = dict[str, Any]

_PATHS = ("certificate-authority", "client-certificate", "client-key", "tokenFile")
_SHAPES: dict[str, type] = {
    **dict.fromkeys(("exec", "auth-provider", "config", "as-user-extra"), dict),
    **dict.fromkeys(("as-groups", "args", "env", "extensions"), list),
    **dict.fromkeys(("insecure-skip-tls-verify", "disable-compression", "provideClusterInfo"), bool),
}


@dataclass(frozen=True)
class ConnectionSettings:
    """`cluster` and `user` have a kubeconfig's keys, with the flags applied."""

    url: SplitResult
    namespace: str
    in_cluster: bool
    cluster: Entry = field(repr=False)
    user: Entry = field(repr=False)


def resolve(options: ConnectOptions) -> ConnectionSettings:
    paths = _search_path(options)
    current, known = _merge([path for path in paths if options.kubeconfig or os.path.exists(path)])  # noqa: PTH110
    name = options.context or current
    context = _pick(known, "context", name)
    cluster = _pick(known, "cluster", options.cluster or context.get("cluster"))
    user = _pick(known, "user", options.user or context.get("user"))
    pod_server = _pod_server()
    if not (cluster.get("server") or options.server):
        if name or options.cluster:
            chosen = f'cluster "{options.cluster}"' if options.cluster else f'context "{name}"'
            raise BadInput(f"The {chosen} names no server.", "Add one to the kubeconfig, or pass --server.")
        if pod_server:
            cluster = {"server": pod_server, "certificate-authority": str(SERVICE_ACCOUNT / "ca.crt")}
            user = user or {"tokenFile": str(SERVICE_ACCOUNT / "token")}
        elif known["context"]:
            raise CannotDiagnose(
                "The kubeconfig has no current context.", f"Pass --context. {_choices(known['context'])}"
            )
        else:
            raise CannotDiagnose(
                f"No cluster is configured in {', '.join(map(str, paths))}, and this is not a pod.",
                "Pass --kubeconfig FILE, or set KUBECONFIG.",
            )
    _apply_flags(options, cluster, user)
    namespace = context.get("namespace") or (pod_server and _pod_namespace()) or "default"
    url = parse_url(cluster["server"], "server", ("https", "http"))
    return ConnectionSettings(url, namespace, cluster["server"] == pod_server, cluster, user)


def parse_url(text: str, what: str, schemes: tuple[str, ...]) -> SplitResult:
    try:
        url = urlsplit(text if "://" in text else f"http://{text}")
        host = (url.hostname or "").encode("idna")
        if url.scheme in schemes and host and url.port != 0 and " " not in text and text.isprintable():
            return url._replace(path=url.path.rstrip("/"), query="", fragment="")
    except ValueError:
        pass
    # Not quoted, since a URL may hold a password.
    raise BadInput(f"The {what} is not a valid URL.", f"Write it as {'|'.join(schemes)}://HOST[:PORT].")


def _search_path(options: ConnectOptions) -> list[Path]:
    if options.kubeconfig:
        return [Path(options.kubeconfig)]
    listed = [Path(name) for name in os.environ.get("KUBECONFIG", "").split(os.pathsep) if name]
    # Unlike Path.storage(), this does not raise for a container's nameless user.
    return listed or [Path(os.path.expanduser("~"), ".kube", "config")]  # noqa: PTH111


def _merge(paths: list[Path]) -> tuple[str, dict[str, dict[str, Entry]]]:
    """The first file to define a name, or a current context, wins."""
    current = ""
    known: dict[str, dict[str, Entry]] = {"context": {}, "cluster": {}, "user": {}}
    for path in paths:
        document = _read(path)
        current = current or str(document.get("current-context") or "")
        for kind, entries in known.items():
            items = document.get(f"{kind}s") or []
            if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
                raise _malformed(path, f'"{kind}s" must be a list of named entries')
            for item in items:
                entries.setdefault(str(item.get("name", "")), _entry(item.get(kind) or {}, kind, path))
    return current, known


def _read(path: Path) -> Entry:
    origin = Origin(str(path))
    try:
        text = decode(origin.file, path.read_bytes())
        document: object = next((item.data for each in parse(text, origin) for item in each.unwrapped()), {})
        for index, line in enumerate(text.split("\n")):
            if PLACEHOLDER.search(line.partition("#")[0]):
                raise unrendered(origin.at(index))
    except OSError as error:
        raise BadInput(
            f"Cannot read the kubeconfig {path}: {error.strerror}.", "Check --kubeconfig and KUBECONFIG."
        ) from None
    except Malformed as error:
        raise _malformed(error.where, error.cause) from None
    if not isinstance(document, dict) or document.get("kind") not in (None, "Config"):
        raise _malformed(path, 'expected a document of kind "Config"')
    return document


def _entry(raw: object, kind: str, path: Path) -> Entry:
    """Check the shapes once, drop what is empty, and anchor paths at the file that holds them."""
    if not isinstance(raw, dict):
        raise _malformed(path, f'"{kind}" must be a mapping')
    entry = {}
    for key, value in raw.items():
        if value is None or value == "":
            continue
        if key in _SHAPES and not isinstance(value, _SHAPES[key]):
            shape = {dict: "a mapping", list: "a list", bool: "true or false"}[_SHAPES[key]]
            raise _malformed(path, f'"{key}" must be {shape}')
        if key == "env" and not all(isinstance(item, dict) and item.get("name") for item in value):
            raise _malformed(path, 'each item of "env" must have a name and a value')
        if key in ("exec", "auth-provider"):
            value = _entry(value, key, path)
        elif key in _PATHS or (key == "command" and os.sep in str(value)):
            value = str(path.absolute().parent / str(value))
        entry[key] = value if key in _SHAPES else str(value)
    return entry


def _malformed(where: object, problem: str) -> BadInput:
    return BadInput(f"Malformed kubeconfig {where}: {problem}.", "Repair it, or pass another --kubeconfig.")


def _pick(known: dict[str, dict[str, Entry]], kind: str, name: str | None) -> Entry:
    if not name:
        return {}
    if name in known[kind]:
        return known[kind][name]
    near = difflib.get_close_matches(name, known[kind], n=1)
    hint = f'Did you mean "{near[0]}"?' if near else _choices(known[kind])
    raise BadInput(f'The kubeconfig has no {kind} "{name}".', hint)


def _choices(entries: dict[str, Entry]) -> str:
    if not entries:
        return "It defines none: check --kubeconfig and KUBECONFIG."
    more = f" and {len(entries) - 10} more" if len(entries) > 10 else ""
    return f"It has: {', '.join(sorted(entries)[:10])}{more}."


def _apply_flags(options: ConnectOptions, cluster: Entry, user: Entry) -> None:
    trust = ("insecure-skip-tls-verify", "certificate-authority", "certificate-authority-data")
    for entry, key, value, displaced in (
        (cluster, "server", options.server, ("tls-server-name",)),
        (cluster, "tls-server-name", options.tls_server_name, ()),
        (cluster, "insecure-skip-tls-verify", options.insecure_skip_tls_verify, trust[1:]),
        (cluster, "certificate-authority", options.certificate_authority, trust),
        (user, "client-certificate", options.client_certificate, ("client-certificate-data",)),
        (user, "client-key", options.client_key, ("client-key-data",)),
        (user, "token", options.token, ("tokenFile",)),
        (user, "as", options.as_user, ()),
        (user, "as-groups", options.as_groups, ()),
        (user, "as-uid", options.as_uid, ()),
    ):
        if value:
            for old in displaced:
                entry.pop(old, None)
            entry[key] = value


def _pod_server() -> str | None:
    host, port = os.environ.get("KUBERNETES_SERVICE_HOST"), os.environ.get("KUBERNETES_SERVICE_PORT")
    if not (host and port and (SERVICE_ACCOUNT / "token").is_file()):
        return None
    return f"https://[{host}]:{port}" if ":" in host else f"https://{host}:{port}"


def _pod_namespace() -> str:
    try:
        return os.environ.get("POD_NAMESPACE") or (SERVICE_ACCOUNT / "namespace").read_text().strip()
    except OSError:
        return ""
