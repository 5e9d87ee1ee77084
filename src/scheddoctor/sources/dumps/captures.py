"""Reconciles files that were collected at different times."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from scheddoctor.kube.objects import Kind, Ref

ObjectKey = tuple[str, str]
"""An object's namespace and name."""

ListScope = tuple[str, ...]
"""A resource, then optionally a namespace, then optionally a name: `("pods", "kube-system")`."""

_MAX_COLLECTION_TIME = timedelta(minutes=10)


@dataclass
class Capture:
    """The record of what was collected at one time: one file, or one collector's tree."""

    complete_scopes: set[ListScope] = field(default_factory=set)
    """The scopes in which this capture lists every object."""
    object_versions: dict[str, dict[ObjectKey, int]] = field(default_factory=dict)
    """The resourceVersion of each object, by kind."""
    list_versions: dict[str, int] = field(default_factory=dict)
    """The resourceVersion at which the first list of each kind was read."""
    lease_renewals: dict[Ref, datetime] = field(default_factory=dict)
    """The renewTime of each Lease, and of each Endpoints or ConfigMap that is used for leader election."""


def enclosing_scopes(kind: Kind, *location: str) -> Iterator[ListScope]:
    """Yields every scope that includes a location, which is a namespace and optionally a name."""
    for length in range(len(location) + 1):
        yield (kind.resource, *location[:length])


def find_deleted(captures: list[Capture], kind: Kind, versions: dict[ObjectKey, int]) -> list[ObjectKey]:
    """Returns the objects that the newest complete list lacks, though it was read after they were last seen.

    `versions` has the latest known resourceVersion of each object of the kind.
    """
    listings = [
        _Listing(capture, kind)
        for capture in captures
        if any(scope[0] == kind.resource for scope in capture.complete_scopes)
    ]
    return [key for key, version in versions.items() if _is_deleted(kind, key, version, listings)]


class _Listing:
    """The objects of one kind in one capture."""

    def __init__(self, capture: Capture, kind: Kind) -> None:
        self.complete_scopes = capture.complete_scopes
        self.object_versions = capture.object_versions.get(kind.name, {})
        # A list that has no resourceVersion was read no earlier than its newest object was written.
        self.version = capture.list_versions.get(kind.name) or max(self.object_versions.values(), default=0)
        self._newest_by_namespace: dict[str, int] = {}
        for (namespace, _), version in self.object_versions.items():
            self._newest_by_namespace[namespace] = max(version, self._newest_by_namespace.get(namespace, 0))

    def recency(self, namespace: str) -> tuple[int, int]:
        """Returns a key that sorts the listings of a namespace from oldest to newest."""
        return self.version, self._newest_by_namespace.get(namespace, 0)


def _is_deleted(kind: Kind, key: ObjectKey, last_seen_version: int, listings: list[_Listing]) -> bool:
    scopes = set(enclosing_scopes(kind, *key))
    covering = [listing for listing in listings if scopes & listing.complete_scopes]
    if not covering:
        return False
    # The order is reversed so that the later file wins a tie.
    newest = max(reversed(covering), key=lambda listing: listing.recency(key[0]))
    return 0 < last_seen_version < newest.version and key not in newest.object_versions


def leases_read_at(captures: list[Capture], latest_time: datetime) -> datetime:
    """Returns the time against which to judge whether a scheduler's Lease has expired.

    Collecting takes minutes and a Lease expires in seconds, so `latest_time`, the latest time in any file,
    would make every Lease look expired. A Lease is taken to have been read at the newest renewal in its own
    capture, but at most ten minutes before the collection ended.
    """
    renewals = {time for capture in captures for time in capture.lease_renewals.values()}
    collection_end = max(renewals) if len(renewals) > 1 else latest_time
    collection_start = collection_end - _MAX_COLLECTION_TIME
    read_at: dict[Ref, datetime] = {}
    for capture in captures:
        captured_at = max([collection_start, *capture.lease_renewals.values()])
        for lease in capture.lease_renewals:
            read_at[lease] = max(captured_at, read_at.get(lease, captured_at))
    leader_leases = [lease for lease in read_at if lease.namespace != "kube-node-lease"]
    scheduler_leases = [lease for lease in leader_leases if "sched" in lease.name]
    return min((read_at[lease] for lease in scheduler_leases or leader_leases), default=collection_start)
