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
from scheddoctor.parsing.errors import HELM_EXPRESSION, unrendered_template_error
from scheddoctor.parsing.text import Malformed, Origin, decode

SERVICE_ACCOUNT = Path("/var/run/secrets/kubernetes.io/serviceaccount")

Entry = dict[str, Any]
"""The settings of one cluster, user or context, under the keys that a kubeconfig uses."""

_EntriesByKind = dict[str, dict[str, Entry]]

_PATH_KEYS = ("certificate-authority", "client-certificate", "client-key", "tokenFile")
_NON_STRING_TYPES: dict[str, type] = {
    **dict.fromkeys(("exec", "auth-provider", "config", "as-user-extra"), dict),
    **dict.fromkeys(("as-groups", "args", "env", "extensions"), list),
    **dict.fromkeys(("insecure-skip-tls-verify", "disable-compression", "provideClusterInfo"), bool),
}


@dataclass(frozen=True)
class ConnectionSettings:
    """The chosen cluster and user, with the command line's flags applied."""

    url: SplitResult
    namespace: str
    in_cluster: bool
    cluster: Entry = field(repr=False)
    user: Entry = field(repr=False)
    context_name: str | None = None
    cluster_name: str | None = None


def resolve(options: ConnectOptions) -> ConnectionSettings:
    paths = _search_path(options)
    current_context, entries_by_kind = _merge_files(_files_to_read(options, paths))
    context_name = options.context or current_context
    context = _find_entry(entries_by_kind, "context", context_name)
    cluster = _find_entry(entries_by_kind, "cluster", options.cluster or context.get("cluster"))
    user = _find_entry(entries_by_kind, "user", options.user or context.get("user"))
    pod_server = _pod_server()
    if not (cluster.get("server") or options.server):
        if context_name or options.cluster or not pod_server:
            raise _no_server_error(options, context_name, entries_by_kind["context"], paths)
        cluster = {"server": pod_server, "certificate-authority": str(SERVICE_ACCOUNT / "ca.crt")}
        user = user or {"tokenFile": str(SERVICE_ACCOUNT / "token")}
    _apply_flags(options, cluster, user)
    namespace = context.get("namespace") or (pod_server and _pod_namespace()) or "default"
    url = parse_url(cluster["server"], "server", ("https", "http"))
    cluster_name = None if options.server else options.cluster or context.get("cluster")
    in_cluster = cluster["server"] == pod_server
    return ConnectionSettings(url, namespace, in_cluster, cluster, user, context_name or None, cluster_name)


def _no_server_error(
    options: ConnectOptions, context_name: str, contexts: dict[str, Entry], paths: list[Path]
) -> BadInput | CannotDiagnose:
    if context_name or options.cluster:
        chosen = f'cluster "{options.cluster}"' if options.cluster else f'context "{context_name}"'
        return BadInput(f"The {chosen} names no server.", "Add one to the kubeconfig, or pass --server.")
    if contexts:
        return CannotDiagnose(
            "The kubeconfig has no current context.", f"Pass --context. {_list_names(contexts)}"
        )
    return CannotDiagnose(
        f"No cluster is configured in {', '.join(map(str, paths))}, and this is not a pod.",
        "Pass --kubeconfig FILE, or set KUBECONFIG.",
    )


def parse_url(text: str, setting_name: str, schemes: tuple[str, ...]) -> SplitResult:
    try:
        url = urlsplit(text if "://" in text else f"http://{text}")
        host = (url.hostname or "").encode("idna")
        if url.scheme in schemes and host and url.port != 0 and " " not in text and text.isprintable():
            return url._replace(path=url.path.rstrip("/"), query="", fragment="")
    except ValueError:
        pass
    # The URL is not quoted, because it may hold a password.
    raise BadInput(
        f"The {setting_name} is not a valid URL.", f"Write it as {'|'.join(schemes)}://HOST[:PORT]."
    )


def _search_path(options: ConnectOptions) -> list[Path]:
    if options.kubeconfig:
        return [Path(options.kubeconfig)]
    listed = [Path(name) for name in os.environ.get("KUBECONFIG", "").split(os.pathsep) if name]
    # Unlike Path.home(), this does not raise for a container's user who has no passwd entry.
    return listed or [Path(os.path.expanduser("~"), ".kube", "config")]  # noqa: PTH111


def _files_to_read(options: ConnectOptions, paths: list[Path]) -> list[Path]:
    """Leaves out missing files, except one that --kubeconfig names, which has to exist."""
    return [path for path in paths if options.kubeconfig or os.path.exists(path)]  # noqa: PTH110


def _merge_files(paths: list[Path]) -> tuple[str, _EntriesByKind]:
    """Returns the current context and all entries. The first file that defines either one wins."""
    current = ""
    entries_by_kind: _EntriesByKind = {"context": {}, "cluster": {}, "user": {}}
    for path in paths:
        document = _read_file(path)
        current = current or str(document.get("current-context") or "")
        for kind, entries in entries_by_kind.items():
            items = document.get(f"{kind}s") or []
            if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
                raise _malformed(path, f'"{kind}s" must be a list of named entries')
            for item in items:
                entries.setdefault(
                    str(item.get("name", "")), _normalise_entry(item.get(kind) or {}, kind, path)
                )
    return current, entries_by_kind


def _read_file(path: Path) -> Entry:
    origin = Origin(str(path))
    try:
        text = decode(origin.file, path.read_bytes())
        documents = (item.data for parsed in parse(text, origin) for item in parsed.list_items())
        document: object = next(documents, {})
        for index, line in enumerate(text.split("\n")):
            if HELM_EXPRESSION.search(line.partition("#")[0]):
                raise unrendered_template_error(origin.at(index))
    except OSError as error:
        raise BadInput(
            f"Cannot read the kubeconfig {path}: {error.strerror}.", "Check --kubeconfig and KUBECONFIG."
        ) from None
    except Malformed as error:
        raise _malformed(error.where, error.cause) from None
    if not isinstance(document, dict) or document.get("kind") not in (None, "Config"):
        raise _malformed(path, 'expected a document of kind "Config"')
    return document


def _normalise_entry(raw: object, kind: str, path: Path) -> Entry:
    """Checks an entry's types, drops its empty values, and resolves its paths against the file's folder."""
    if not isinstance(raw, dict):
        raise _malformed(path, f'"{kind}" must be a mapping')
    entry = {}
    for key, value in raw.items():
        if value is None or value == "":
            continue
        _require_type(key, value, path)
        if key in ("exec", "auth-provider"):
            value = _normalise_entry(value, key, path)
        elif key in _PATH_KEYS or (key == "command" and os.sep in str(value)):
            value = str(path.absolute().parent / str(value))
        entry[key] = value if key in _NON_STRING_TYPES else str(value)
    return entry


def _require_type(key: str, value: Any, path: Path) -> None:
    expected_type = _NON_STRING_TYPES.get(key)
    if expected_type and not isinstance(value, expected_type):
        type_name = {dict: "a mapping", list: "a list", bool: "true or false"}[expected_type]
        raise _malformed(path, f'"{key}" must be {type_name}')
    if key == "env" and not all(isinstance(item, dict) and item.get("name") for item in value):
        raise _malformed(path, 'each item of "env" must have a name and a value')


def _malformed(where: object, problem: str) -> BadInput:
    return BadInput(f"Malformed kubeconfig {where}: {problem}.", "Repair it, or pass another --kubeconfig.")


def _find_entry(entries_by_kind: _EntriesByKind, kind: str, name: str | None) -> Entry:
    if not name:
        return {}
    if name in entries_by_kind[kind]:
        return entries_by_kind[kind][name]
    similar = difflib.get_close_matches(name, entries_by_kind[kind], n=1)
    hint = f'Did you mean "{similar[0]}"?' if similar else _list_names(entries_by_kind[kind])
    raise BadInput(f'The kubeconfig has no {kind} "{name}".', hint)


def _list_names(entries: dict[str, Entry]) -> str:
    if not entries:
        return "It defines none: check --kubeconfig and KUBECONFIG."
    more = f" and {len(entries) - 10} more" if len(entries) > 10 else ""
    return f"It has: {', '.join(sorted(entries)[:10])}{more}."


def _apply_flags(options: ConnectOptions, cluster: Entry, user: Entry) -> None:
    """Sets the key of each flag that was given, and removes the keys that would conflict with it."""
    trust_keys = ("insecure-skip-tls-verify", "certificate-authority", "certificate-authority-data")
    for entry, key, value, overridden_keys in (
        (cluster, "server", options.server, ("tls-server-name",)),
        (cluster, "tls-server-name", options.tls_server_name, ()),
        (cluster, "insecure-skip-tls-verify", options.insecure_skip_tls_verify, trust_keys[1:]),
        (cluster, "certificate-authority", options.certificate_authority, trust_keys),
        (user, "client-certificate", options.client_certificate, ("client-certificate-data",)),
        (user, "client-key", options.client_key, ("client-key-data",)),
        (user, "token", options.token, ("tokenFile",)),
        (user, "as", options.as_user, ()),
        (user, "as-groups", options.as_groups, ()),
        (user, "as-uid", options.as_uid, ()),
    ):
        if value:
            for overridden_key in overridden_keys:
                entry.pop(overridden_key, None)
            entry[key] = value


def _pod_server() -> str | None:
    """Returns the API server's URL if this process runs in a pod that has a ServiceAccount token."""
    host, port = os.environ.get("KUBERNETES_SERVICE_HOST"), os.environ.get("KUBERNETES_SERVICE_PORT")
    if not (host and port and (SERVICE_ACCOUNT / "token").is_file()):
        return None
    return f"https://[{host}]:{port}" if ":" in host else f"https://{host}:{port}"


def _pod_namespace() -> str:
    try:
        return os.environ.get("POD_NAMESPACE") or (SERVICE_ACCOUNT / "namespace").read_text().strip()
    except OSError:
        return ""
