"""Collectors' folders, where a path says what a file holds. Only the files that diagnosis needs are read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from scheddoctor.evidence.queries import Logs, Unavailable
from scheddoctor.kube.objects import KINDS, Kind, dig
from scheddoctor.sources.dumps.archives import Member
from scheddoctor.sources.dumps.limits import TEXT_BYTES, require
from scheddoctor.sources.dumps.store import Store
from scheddoctor.sources.dumps.stream import EVERYWHERE, read_stream
from scheddoctor.sources.dumps.text import excerpt, lines, whole_text
from scheddoctor.sources.dumps.values import documents


@dataclass(frozen=True)
class Layout:
    """Patterns for a path from the root, between spaces. `NS`, `KIND`, `POD` and `CONTAINER` are a word."""

    sign: str
    lists: str
    """Each is all of its kind, in its namespace if it has one."""
    logs: str
    objects: str = "(?!)"
    may_be_everywhere: bool = True

    def match(self, pattern: str, path: str) -> dict[str, str] | None:
        for each in pattern.split():
            if found := re.fullmatch(re.sub("NS|KIND|POD|CONTAINER", r"(?P<\g<0>>[^/]+?)", each), path):
                return found.groupdict("")
        return None


_CUSTOM = r"(?P<group>(kueue|scheduling)\.x-k8s\.io|scheduling\.(volcano\.sh|run\.ai|sigs\.k8s\.io))"
_GATHERED = rf"(namespaces/NS|cluster-scoped-resources)/({_CUSTOM}|core|apps|batch|[\w.]+\.k8s\.io)/KIND"
_LAYOUTS = (
    Layout(  # kubectl cluster-info dump
        sign=r"[^/]+/replication-controllers\.(json|yaml)$",
        lists=r"(?P<kind>nodes)\.(json|yaml) NS/KIND\.(json|yaml)",
        logs=r"NS/POD/logs\.txt",
    ),
    Layout(  # troubleshoot.sh
        sign=r"cluster-resources/",
        lists=rf"cluster-resources/custom-resources/KIND\.{_CUSTOM}(/NS)?\.json "
        r"cluster-resources/KIND(/NS)?\.json",
        logs=r"cluster-resources/pods/logs/NS/POD/CONTAINER(?P<previous>-previous)?(?P<errors>-logs-errors)?\.log",
    ),
    Layout(  # must-gather, and oc adm inspect
        sign=r"cluster-scoped-resources/|namespaces/[^/]+/(core|apps)/",
        lists=rf"{_GATHERED}\.yaml",
        logs=r"namespaces/NS/pods/POD/CONTAINER/[^/]+/logs/(current|(?P<previous>previous))(\.insecure)?\.log",
        objects=rf"{_GATHERED}/[^/]+\.yaml "
        r"namespaces/NS/(?P<kind>pods)/[^/]+/[^/]+\.yaml (?P<kind>namespaces)/[^/]+/[^/]+\.yaml",
        may_be_everywhere=False,
    ),
)
_KINDS = {kind.plural: kind for kind in KINDS.values()} | {
    "networkpolicy": KINDS["NetworkPolicy"],
    "pvcs": KINDS["PersistentVolumeClaim"],
    "pvs": KINDS["PersistentVolume"],
    "resourcequota": KINDS["ResourceQuota"],
}
_GO_TIME = re.compile(r"(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)\S* ([+-]\d{4})")


def read_layouts(members: list[Member], store: Store, *, intact: bool) -> Iterator[Member]:
    """Reads the collectors' trees, and yields the other files. `intact` says that no member was lost."""
    roots: dict[str, Layout] = {}
    for layout in _LAYOUTS:
        sign = re.compile(f"(.*?/)(?:{layout.sign})")
        roots |= {found[1]: layout for member in members if (found := sign.match(f"/{member.name}"))}
    under: dict[str, list[Member]] = {root: [] for root in (*sorted(roots, key=len, reverse=True), "")}
    for member in members:
        under[next(root for root in under if f"/{member.name}".startswith(root))].append(member)
    loose = under.pop("")
    for root, own in under.items():
        tree = _Tree(roots[root], store)
        with store.batch():
            for member in own:
                path = member.name[len(root) - 1 :]
                with store.reading(member.name):
                    if not tree.read(member, path) and "/" not in path:
                        loose.append(member)
            tree.read_logs()
            if intact:
                tree.sum_up()
    yield from loose


class _Tree:
    def __init__(self, layout: Layout, store: Store) -> None:
        self._layout = layout
        self._store = store
        self._logs: list[tuple[Member, dict[str, str]]] = []
        self._namespaces: set[str] = set()
        self._listed: dict[str, set[str]] = {}
        self._custom: dict[str, int] = {}
        """How many files each custom resource has."""

    def read(self, member: Member, path: str) -> bool:
        """Whether the path is one of the layout's."""
        layout, store = self._layout, self._store
        if parts := layout.match(layout.logs, path):
            self._logs.append((member, parts))
        elif path == "cluster-info/cluster_version.json":
            store.version = str(dig(self._parse(member), 0, "info", "gitVersion", default=""))
        elif path == "timestamp":
            found = _GO_TIME.findall(whole_text(member.name, lines(member)))
            store.saw(datetime.fromisoformat("".join(each)) for each in found)
        elif parts := (listed := layout.match(layout.lists, path)) or layout.match(layout.objects, path):
            word, namespace = (parts.get("KIND") or parts["kind"]).replace("-", ""), parts.get("NS", "")
            if group := parts.get("group"):
                resource = f"{word}.{group}"
                self._custom[resource] = self._custom.get(resource, 0) + 1
                self._read_objects(member, resource, None, namespace, whole=bool(listed))
            elif kind := _KINDS.get(word):
                self._read_objects(member, kind.resource, kind, namespace, whole=bool(listed))
            elif kind := _KINDS.get(word.removesuffix("errors")):
                self._read_errors(member, kind)
        else:
            return False
        return True

    def _parse(self, member: Member) -> list[object]:
        require(member.name, member.size, TEXT_BYTES)
        return list(documents(member.name, whole_text(member.name, lines(member))))

    def _read_objects(
        self, member: Member, resource: str, kind: Kind | None, namespace: str, *, whole: bool
    ) -> None:
        self._namespaces |= {namespace} - {""}
        parsed = self._parse(member)
        if not parsed:
            raise EOFError
        for document in parsed:
            self._store.add(member.name, document, kind)
        if kind and kind.name == "Namespace":  # A collector that was given namespaces lists only those.
            self._namespaces |= {name for _, name in self._store.of(kind)}
            whole = whole and EVERYWHERE.issubset(name for _, name in self._store.of(kind))
        if whole and (isinstance(parsed[0], list) or dig(parsed[0], "metadata", "name") is None):
            self._store.whole.add((resource, namespace) if namespace else (resource,))
            self._listed.setdefault(resource, set()).add(namespace)

    def _read_errors(self, member: Member, kind: Kind) -> None:
        for errors in self._parse(member):
            for namespace, message in errors.items() if isinstance(errors, dict) else [("", errors)]:
                self._namespaces |= {namespace} - {""}
                if "forbidden" in str(message):
                    self._store.forbidden.add((kind.resource, namespace))

    def read_logs(self) -> None:
        """Only now is it known which pods are schedulers."""
        store = self._store
        for member, parts in self._logs:
            containers = store.scheduler_containers(parts["NS"], parts["POD"])
            with store.reading(member.name):
                if containers and "CONTAINER" not in parts:
                    read_stream(member.name, lines(member), store)
                elif parts.get("CONTAINER") in containers:
                    query = Logs(parts["NS"], parts["POD"], parts["CONTAINER"], bool(parts["previous"]))
                    log = excerpt(lines(member))
                    if parts.get("errors"):
                        store.logs.setdefault(query, Unavailable("failed"))
                    elif getattr(log, "tail", ""):  # must-gather leaves an empty file where it failed.
                        store.logs[query] = log

    def sum_up(self) -> None:
        if self._layout.may_be_everywhere and EVERYWHERE.issubset(self._namespaces):
            covered = {resource for resource, listed in self._listed.items() if listed >= self._namespaces}
            # Custom resources have a file only in the namespaces that have some.
            covered |= {
                each for each, files in self._custom.items() if files == len(self._listed.get(each, ()))
            }
            self._store.whole |= {(resource,) for resource in covered}
