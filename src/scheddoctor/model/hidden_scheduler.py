"""Signs of life of a scheduler that has no pod in the API, as on k3s, EKS and GKE."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta

from scheddoctor.evidence.queries import Unavailable
from scheddoctor.evidence.reader import ClusterReader
from scheddoctor.knowledge.facts import platforms
from scheddoctor.kube.fields import labels_of
from scheddoctor.kube.objects import Ref
from scheddoctor.model.events import recent_events, reporter, seen_at
from scheddoctor.model.lease import DEFAULT_LOCK, Lease, read_lease
from scheddoctor.model.pending import DEFAULT_SCHEDULER
from scheddoctor.model.scheduler import Scheduler

_RECENT = timedelta(minutes=10)


@dataclass(frozen=True)
class HiddenScheduler:
    lease: Lease | None
    """The Lease that goes by its name, unless a scheduler in view holds that."""
    last_scheduled: datetime | None
    """When it last placed a pod. Not looked up while its Lease is fresh."""
    built_in: bool
    """The name is one that control planes serve themselves."""

    def alive(self, now: datetime) -> bool:
        if self.lease and self.lease.fresh(now):
            return True
        return self.last_scheduled is not None and now - self.last_scheduled < _RECENT


def find_hidden_scheduler(reader: ClusterReader, name: str, schedulers: list[Scheduler]) -> HiddenScheduler:
    taken = {each.lease.ref for each in schedulers if each.lease and each.lease.holder}
    lease = next((found for found in _leases(reader, name) if found.exists and found.ref not in taken), None)
    events = [] if lease and lease.fresh(reader.now) else recent_events(reader, "", "reason=Scheduled")
    placed = next((seen_at(event) for event in events if reporter(event) == name), None)
    return HiddenScheduler(lease, placed, bool(platforms().hidden_names.fullmatch(name)))


def where_hidden(reader: ClusterReader) -> str | None:
    """Where this platform keeps its scheduler's log and settings, if the platform is known."""
    if where := platforms().where_hidden(reader.version):
        return where
    try:
        nodes = reader.list("Node", limit=1)
    except Unavailable:
        return None
    return platforms().where_hidden(" ".join(label for node in nodes for label in labels_of(node)))


def _leases(reader: ClusterReader, name: str) -> list[Lease]:
    if name == DEFAULT_SCHEDULER:
        return [read_lease(reader, "leases", *DEFAULT_LOCK)]
    if not re.fullmatch(r"[a-z0-9.-]+", name):
        return []
    try:
        refs = [Ref.of(found) for found in reader.visible("Lease", fields=f"metadata.name={name}")[0]]
    except Unavailable:
        return []
    return [
        read_lease(reader, "leases", ref.namespace, name)
        for ref in refs
        if ref.namespace != "kube-node-lease"
    ]
