"""Reads objects, and between them the logs that `kubectl cluster-info dump` prints."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import takewhile

from scheddoctor.evidence.queries import Logs
from scheddoctor.kube.objects import KINDS, dig
from scheddoctor.sources.dumps.store import Store
from scheddoctor.sources.dumps.text import excerpt, whole_text
from scheddoctor.sources.dumps.values import documents

START = re.compile(r"==== START logs for container (\S+) of pod ([^\s/]+)/(\S+) ====")
# What a dump lists for each namespace, in its order.
_DUMPED = ("Event", "ReplicationController", "Service", "DaemonSet", "Deployment", "ReplicaSet", "Pod")
_RESOURCES = [KINDS[kind].resource for kind in _DUMPED if kind in KINDS]
# Every cluster has these, and only a collection of all namespaces bothers with the last.
EVERYWHERE = {"default", "kube-system", "kube-public"}


def read_stream(name: str, lines: Iterator[str], store: Store) -> None:
    kinds: list[str] = []
    namespaces: list[set[str]] = []
    try:
        for line, text in _between_logs(name, lines, store):
            for document in documents(name, text, line):
                namespaces.append(store.add(name, document))
                kinds.append(str(dig(document, "kind")))
    finally:
        dumped = _whole_namespaces(kinds, namespaces, store)
    if dumped and len(kinds) != 1 + len(dumped) * len(_DUMPED):
        raise EOFError  # A list that fails ends the dump.
    # An empty list does not say its namespace, so kube-public and kube-node-lease show only as nameless.
    nameless = {"kube-public"} if "" in dumped and len(dumped) > len(EVERYWHERE) else set()
    if EVERYWHERE.issubset({*dumped, *nameless}):
        store.whole |= {(resource,) for resource in _RESOURCES}


def _whole_namespaces(kinds: list[str], namespaces: list[set[str]], store: Store) -> list[str]:
    """If this is a dump, notes what it lists in full, and gives its namespaces."""
    order, dumped = [f"{kind}List" for kind in _DUMPED], []
    if kinds[:2] != ["NodeList", order[0]]:
        return []
    store.whole.add(("nodes",))
    for at in range(1, len(kinds), len(order)):
        if kinds[at : at + len(order)] == order:
            dumped.append(min(set().union(*namespaces[at : at + len(order)]), default=""))
    store.whole |= {(resource, namespace) for resource in _RESOURCES for namespace in dumped if namespace}
    return dumped


def _between_logs(name: str, lines: Iterator[str], store: Store) -> Iterator[tuple[int, str]]:
    """Each text with its first line's number. It comes before the next log is read, whose pod it may hold."""
    starts: list[re.Match[str]] = []
    passed = 0

    def counted(line: str) -> str:
        nonlocal passed
        passed += line.endswith("\n")
        return line

    def is_outside(line: str) -> bool:
        starts.extend(filter(None, [START.match(line)]))
        return not starts

    lines = map(counted, lines)
    while True:
        yield passed + 1, whole_text(name, takewhile(is_outside, lines))
        if not starts:
            return
        start = starts.pop()
        container, namespace, pod = start.groups()
        log = _block(lines, start[0].replace("START", "END", 1))
        if container in store.scheduler_containers(namespace, pod):
            store.logs[Logs(namespace, pod, container)] = excerpt(log)
        deque(log, maxlen=0)


def _block(lines: Iterator[str], end: str) -> Iterator[str]:
    for line in lines:
        # The marker is glued to a last line that has no newline.
        if line.rstrip().endswith(end):
            yield from filter(None, [line.rstrip().removesuffix(end)])
            return
        yield line
    raise EOFError
