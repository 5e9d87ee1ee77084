"""Answers questions from attached files. Any file shows what exists; only a whole list, what does not."""

from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from scheddoctor.evidence.queries import Apis, Get, List, Logs, Query, Server, Unavailable
from scheddoctor.kube.fields import labels_of
from scheddoctor.kube.objects import KINDS, Kind, Obj, dig
from scheddoctor.kube.selectors import matches_fields, matches_labels, parse_selector
from scheddoctor.sources.dumps.batches import locks_read_at
from scheddoctor.sources.dumps.store import Store
from scheddoctor.sources.dumps.text import Excerpt
from scheddoctor.text.scrub import scrub

_MOST_LOOSE_LOGS = 20


class DumpSource:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._sorted: dict[Kind, dict[str, list[Obj]]] = {}
        for name in list(store.unplaced)[_MOST_LOOSE_LOGS:]:
            del store.unplaced[name]
            store.note(name, f"is past the first {_MOST_LOOSE_LOGS} logs of no known pod", "Give it alone.")
        self._logs = store.logs | {Logs("", scrub(name), ""): log for name, log in store.unplaced.items()}
        store.saw(time for log in self._logs.values() if isinstance(log, Excerpt) for time in log.times)

    def answer(self, query: Query) -> Any:
        match query:
            case Server():
                return self._server()
            case Apis():
                return dict(sorted(self._store.apis.items()))
            case Get(kind, namespace, name):
                found = self._store.of(kind).get((namespace, name))
                if found is None and not self._is_whole(kind, namespace, name):
                    raise self._lack(kind, namespace)
                return found
            case List():
                return self._list(query)
            case Logs():
                log = self._logs.get(replace(query, head=False), Unavailable("not-collected"))
                if isinstance(log, Unavailable):
                    raise log
                return log.head if query.head else log.tail
        raise Unavailable("not-collected")

    def _list(self, query: List) -> list[Obj]:
        """A list with a limit is a sample, so a part of the objects can answer it."""
        kind, namespace = query.kind, query.namespace
        there = self._by_namespace(kind).get(namespace, [])
        if not self._is_whole(kind, namespace) and not (query.limit and there):
            raise self._lack(kind, namespace)
        try:
            fields, labels = parse_selector(query.fields), parse_selector(query.labels)
        except ValueError as error:
            raise Unavailable("failed", "the selector is not valid") from error
        return [
            obj for obj in there if matches_fields(fields, obj) and matches_labels(labels, labels_of(obj))
        ]

    def _by_namespace(self, kind: Kind) -> dict[str, list[Obj]]:
        """All of them are under "". A run asks for many lists of a large dump's pods."""
        if kind not in self._sorted:
            lists: dict[str, list[Obj]] = {}
            for (namespace, _), obj in sorted(self._store.of(kind).items()):
                for place in {"", namespace}:
                    lists.setdefault(place, []).append(obj)
            self._sorted[kind] = lists
        return self._sorted[kind]

    def _is_whole(self, kind: Kind, *place: str) -> bool:
        if any(name == kind.name and place[0] in ("", where) for name, where in self._store.spoilt):
            return False
        return any((kind.resource, *place[:steps]) in self._store.whole for steps in range(len(place) + 1))

    def _lack(self, kind: Kind, namespace: str) -> Unavailable:
        refused = {where for resource, where in self._store.forbidden if resource == kind.resource}
        is_refused = refused & {"", namespace} if namespace else refused
        return Unavailable("forbidden" if is_refused else "not-collected")

    def _server(self) -> Obj:
        store = self._store
        nodes = store.of(KINDS["Node"]).values()
        kubelets = Counter(dig(node, "status", "nodeInfo", "kubeletVersion", default="") for node in nodes)
        return {
            "version": store.version or max(sorted(kubelets), key=kubelets.__getitem__, default=""),
            "time": _stamp(store.clock),
            "attached": {
                "locksReadAt": _stamp(locks_read_at(store.batches, store.clock)),
                "logs": [query.pod for query in self._logs if not query.namespace],
                "problems": store.problems,
                "files": sorted(store.files),
            },
        }


def _stamp(time: datetime) -> str:
    return time.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
