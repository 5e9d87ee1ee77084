"""Signs of life of a scheduler that has no pod in the API, as on k3s, EKS and GKE."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta

from scheddoctor.evidence.door import Door
from scheddoctor.evidence.objects import Ref
from scheddoctor.evidence.questions import Unavailable
from scheddoctor.knowledge.facts import platforms
from scheddoctor.model.events import recent_events, reporter, seen_at
from scheddoctor.model.lease import DEFAULT_LOCK, Lease, read_lease
from scheddoctor.model.pending import DEFAULT_SCHEDULER
from scheddoctor.model.scheduler import Scheduler
from scheddoctor.model.workload import labels_of

_RECENT = timedelta(minutes=10)


@dataclass(frozen=True)
class Trace:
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


def find_trace(door: Door, name: str, schedulers: list[Scheduler]) -> Trace:
    taken = {each.lease.ref for each in schedulers if each.lease and each.lease.holder}
    lease = next((found for found in _leases(door, name) if found.exists and found.ref not in taken), None)
    events = [] if lease and lease.fresh(door.now) else recent_events(door, "", "reason=Scheduled")
    placed = next((seen_at(event) for event in events if reporter(event) == name), None)
    return Trace(lease, placed, bool(platforms().hidden_names.fullmatch(name)))


def where_hidden(door: Door) -> str | None:
    """Where this platform keeps its scheduler's log and settings, if the platform is known."""
    if where := platforms().where_hidden(door.version):
        return where
    try:
        nodes = door.list("Node", limit=1)
    except Unavailable:
        return None
    return platforms().where_hidden(" ".join(label for node in nodes for label in labels_of(node)))


def _leases(door: Door, name: str) -> list[Lease]:
    if name == DEFAULT_SCHEDULER:
        return [read_lease(door, "leases", *DEFAULT_LOCK)]
    if not re.fullmatch(r"[a-z0-9.-]+", name):
        return []
    try:
        refs = [Ref.of(found) for found in door.visible("Lease", fields=f"metadata.name={name}")[0]]
    except Unavailable:
        return []
    return [
        read_lease(door, "leases", ref.namespace, name) for ref in refs if ref.namespace != "kube-node-lease"
    ]
