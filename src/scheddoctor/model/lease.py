"""A scheduler's leader lock: a Lease, or in old releases an annotation on Endpoints or a ConfigMap."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from scheddoctor.evidence.queries import Unavailable
from scheddoctor.evidence.reader import ClusterReader
from scheddoctor.kube.objects import KINDS, Obj, Ref, dig, parse_time
from scheddoctor.kube.rbac import Access

if TYPE_CHECKING:
    from scheddoctor.model.scheduler import Scheduler

DEFAULT_LOCK = ("kube-system", "kube-scheduler")
# The holder stamps the lock with its own clock, and the API server's has whole seconds.
_CLOCK_SLACK = timedelta(seconds=5)
_LOCK_KINDS = {"endpoints": "Endpoints", "configmaps": "ConfigMap", "leases": "Lease"}


@dataclass(eq=False)
class Lease:
    ref: Ref
    kinds: tuple[str, ...] = ("Lease",)
    """Every kind of object that the lock is written to. `ref` names the one that decides."""
    exists: bool | None = None
    """None when it could not be read."""
    holder_identity: str = ""
    renewed: datetime | None = None
    duration: timedelta = timedelta(seconds=15)
    holder: Scheduler | None = None
    """None also when the holder is no scheduler that the API shows."""
    holder_pod: Ref | None = None
    read_at: datetime | None = None
    """Where it was read earlier than the rest of the evidence."""

    @classmethod
    def planned(cls, lock_type: str, namespace: str, name: str) -> Lease:
        kinds = tuple(kind for word, kind in _LOCK_KINDS.items() if word in lock_type) or ("Lease",)
        return cls(Ref(kinds[0], namespace, name), kinds)

    @property
    def is_default(self) -> bool:
        return (self.ref.namespace, self.ref.name) == DEFAULT_LOCK

    def accesses(self, name: str | None = None, namespace: str | None = None) -> list[Access]:
        """What holding it takes, or holding a new one of another name or in another namespace."""
        verbs = ("get", "update") if self.exists and not (name or namespace) else ("get", "update", "create")
        return [
            # RBAC cannot narrow `create` to a name.
            Access(
                verb,
                KINDS[kind].resource,
                namespace or self.ref.namespace,
                "" if verb == "create" else name or self.ref.name,
            )
            for kind in self.kinds
            for verb in verbs
        ]

    def fresh(self, now: datetime) -> bool:
        now = min(now, self.read_at or now)
        return bool(
            self.holder_identity and self.renewed and now <= self.renewed + self.duration + _CLOCK_SLACK
        )


def read_lease(reader: ClusterReader, lock_type: str, namespace: str, name: str) -> Lease:
    unread = Lease.planned(lock_type, namespace, name)
    ref, kinds = unread.ref, unread.kinds
    try:
        found = reader.get(ref.kind, namespace, name)
    except Unavailable:
        return unread
    record = _record(found) if found else {}
    return Lease(
        ref,
        kinds,
        exists=bool(found),
        holder_identity=str(record.get("holderIdentity") or ""),
        renewed=parse_time(record.get("renewTime")),
        duration=timedelta(seconds=record.get("leaseDurationSeconds") or 15),
        read_at=reader.leases_read_at,
    )


def _record(lock: Obj) -> Obj:
    record = lock.get("spec")
    with suppress(ValueError):
        record = json.loads(
            dig(lock, "metadata", "annotations", "control-plane.alpha.kubernetes.io/leader", default="")
        )
    return record if isinstance(record, dict) else {}
