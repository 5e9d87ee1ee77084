"""What the topics share. Each list is read and indexed once, however many pods ask."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache
from typing import Literal

from scheddoctor.api import (
    Cluster,
    Evidence,
    Finding,
    Fix,
    Inspect,
    Kind,
    Obj,
    PendingPod,
    Ref,
    Rule,
    Unavailable,
    Workload,
    dig,
    parse_time,
    seen_at,
)

MOST_NODES = 50
"""Whose pods are read."""


@dataclass(frozen=True)
class Hold:
    """A finding without its pods. Those of one title become one finding."""

    rule: Rule
    severity: Literal["critical", "warning", "info"]
    title: str
    explanation: str
    evidence: Sequence[Evidence] = ()
    fixes: Sequence[Fix] = ()

    def finding(self, subject: Ref, pods: Iterable[PendingPod] = ()) -> Finding:
        return self.rule.finding(
            subject,
            pods=pods,
            severity=self.severity,
            title=self.title,
            key=self.title,
            explanation=self.explanation,
            evidence=self.evidence,
            fixes=self.fixes,
        )


@lru_cache(maxsize=64)
def by_name(cluster: Cluster, kind: str | Kind, namespace: str = "") -> dict[str, Obj] | None:
    """None if they cannot be read."""
    try:
        return {each["metadata"]["name"]: each for each in cluster.list(kind, namespace)}
    except Unavailable:
        return None


def readable(cluster: Cluster, kind: str | Kind, namespace: str = "") -> list[Obj]:
    try:
        return cluster.visible(kind, namespace)[0]
    except Unavailable:
        return []


def pods_on(node: str, cluster: Cluster) -> list[Obj] | None:
    try:
        return cluster.list(
            "Pod", fields=f"spec.nodeName={node},status.phase!=Succeeded,status.phase!=Failed"
        )
    except Unavailable:
        return None


def events_of(obj: Obj, cluster: Cluster, *selectors: str) -> list[Obj]:
    """Newest first, without those of an earlier object of its name."""
    uid = obj["metadata"].get("uid")
    found = _events(cluster, selectors).get(Ref.of(obj), [])
    return [event for event in found if not uid or dig(event, "involvedObject", "uid", default=uid) == uid]


def about(event: Obj) -> Ref:
    return Ref(*(dig(event, "involvedObject", key, default="") for key in ("kind", "namespace", "name")))


@lru_cache(maxsize=8)
def _events(cluster: Cluster, selectors: tuple[str, ...]) -> dict[Ref, list[Obj]]:
    lists = cluster.gather(lambda fields: cluster.events(cluster.namespace, fields), selectors)
    index: dict[Ref, list[Obj]] = {}
    for event in sorted((event for found in lists for event in found), key=seen_at, reverse=True):
        index.setdefault(about(event), []).append(event)
    return index


def mark(obj: Obj, *keys: str) -> str:
    """The value of the first of these that it has as a label or an annotation."""
    values = (dig(obj, "metadata", where, key) for key in keys for where in ("labels", "annotations"))
    return str(next(filter(None, values), ""))


def since(time: object, cluster: Cluster) -> timedelta:
    return cluster.now - (parse_time(time) or cluster.now)


def is_asked_about(obj: Obj, cluster: Cluster) -> bool:
    if "deletionTimestamp" in obj["metadata"] or cluster.namespace not in ("", Ref.of(obj).namespace):
        return False
    return cluster.target is None or cluster.target.owns(obj)


def is_a_schedulers(obj: Obj, cluster: Cluster) -> bool:
    """Its pod or its workload, which have checks of their own."""
    if Workload(obj).static:
        return any(Ref.of(obj) == pod.ref for each in cluster.schedulers for pod in each.instances)
    return any(each.workload.owns(obj) for each in cluster.schedulers)


def describe(ref: Ref, resource: str = "") -> Inspect:
    where = ["-n", ref.namespace] if ref.namespace else []
    return Inspect(["kubectl", *where, "describe", resource or ref.kind.lower(), ref.name])
