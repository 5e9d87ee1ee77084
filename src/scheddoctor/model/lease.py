"""The object that a scheduler elects its leader on: a Lease, or in old releases Endpoints or a ConfigMap."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from scheddoctor.evidence.queries import Unavailable
from scheddoctor.evidence.reader import ClusterReader
from scheddoctor.kube.objects import KINDS, LEADER_ANNOTATION, Obj, Ref, dig, parse_time
from scheddoctor.kube.rbac import Access

if TYPE_CHECKING:
    from scheddoctor.model.scheduler import Scheduler

DEFAULT_LEASE = ("kube-system", "kube-scheduler")
"""The namespace and name of the Lease that every kube-scheduler uses unless it is configured otherwise."""

_DEFAULT_DURATION_SECONDS = 15
# The holder writes `renewTime` by its own clock, and the API server's time is known only to the second.
_CLOCK_TOLERANCE = timedelta(seconds=5)
_KINDS_BY_LOCK_TYPE = {"endpoints": "Endpoints", "configmaps": "ConfigMap", "leases": "Lease"}


@dataclass(eq=False)
class Lease:
    """A scheduler's leader election record. It need not exist, and need not be of the kind Lease."""

    ref: Ref
    """The object that decides who leads."""
    kinds: tuple[str, ...] = ("Lease",)
    """Every kind that the record is written to. A lock type such as `endpointsleases` has two."""
    exists: bool | None = None
    """Whether the object exists, or None if it could not be read."""
    holder_identity: str = ""
    """The record's `holderIdentity`, usually `HOSTNAME_UUID`. It is empty if there is no holder."""
    renewed: datetime | None = None
    """The record's `renewTime`."""
    duration: timedelta = timedelta(seconds=_DEFAULT_DURATION_SECONDS)
    """The record's `leaseDurationSeconds`."""
    holder: Scheduler | None = None
    """The scheduler that holds the Lease, or last held it. None also if that has no pod in the API."""
    holder_pod: Ref | None = None
    """The pod of `holder` that holds the Lease."""
    read_at: datetime | None = None
    """When the Lease was read, if that was earlier than the rest of the evidence."""

    @classmethod
    def from_settings(cls, lock_type: str, namespace: str, name: str) -> Lease:
        """Returns the Lease that these leader election settings describe, without reading it."""
        kinds = tuple(kind for part, kind in _KINDS_BY_LOCK_TYPE.items() if part in lock_type) or ("Lease",)
        return cls(Ref(kinds[0], namespace, name), kinds)

    @property
    def is_default(self) -> bool:
        """Whether this is kube-system/kube-scheduler, which the default scheduler uses."""
        return (self.ref.namespace, self.ref.name) == DEFAULT_LEASE

    def required_permissions(self, name: str | None = None, namespace: str | None = None) -> list[Access]:
        """Returns the permissions needed to hold this Lease, or a new one with another name or namespace."""
        must_create = not self.exists or name or namespace
        name, namespace = name or self.ref.name, namespace or self.ref.namespace
        accesses = []
        for kind in self.kinds:
            resource = KINDS[kind].resource
            accesses += [Access(verb, resource, namespace, name) for verb in ("get", "update")]
            if must_create:
                accesses.append(Access("create", resource, namespace))  # RBAC cannot restrict it to a name.
        return accesses

    def fresh(self, now: datetime) -> bool:
        """Whether the Lease has a holder and has not expired."""
        if not self.holder_identity or self.renewed is None:
            return False
        observed_at = min(now, self.read_at or now)
        return observed_at <= self.renewed + self.duration + _CLOCK_TOLERANCE


def read_lease(reader: ClusterReader, lock_type: str, namespace: str, name: str) -> Lease:
    """Reads a Lease. `find_lease_holder` fills in its `holder` once all schedulers are known."""
    lease = Lease.from_settings(lock_type, namespace, name)
    try:
        obj = reader.get(lease.ref.kind, namespace, name)
    except Unavailable:
        return lease
    record = _election_record(obj) if obj else {}
    return replace(
        lease,
        exists=bool(obj),
        holder_identity=str(record.get("holderIdentity") or ""),
        renewed=parse_time(record.get("renewTime")),
        duration=timedelta(seconds=record.get("leaseDurationSeconds") or _DEFAULT_DURATION_SECONDS),
        read_at=reader.leases_read_at,
    )


def _election_record(obj: Obj) -> Obj:
    """Returns the JSON annotation in which Endpoints and ConfigMaps keep the record, or a Lease's spec."""
    try:
        record = json.loads(dig(obj, "metadata", "annotations", LEADER_ANNOTATION, default=""))
    except ValueError:
        record = obj.get("spec")
    return record if isinstance(record, dict) else {}
