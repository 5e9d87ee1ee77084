"""Files are of different times. A batch is what was collected at once: a file, or a collector's tree."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from scheddoctor.kube.objects import Kind

Place = tuple[str, str]
"""A namespace and a name."""

_LONGEST_COLLECTION = timedelta(minutes=10)


@dataclass
class Batch:
    whole: set[tuple[str, ...]] = field(default_factory=set)
    revisions: dict[str, dict[Place, int]] = field(default_factory=dict)
    """Of each object, by kind."""
    listed_at: dict[str, int] = field(default_factory=dict)
    """The revision at which its first list of each kind was read."""
    renewals: dict[tuple[str, ...], datetime] = field(default_factory=dict)
    """By the lock's kind, namespace and name."""


def gone(batches: list[Batch], kind: Kind, revisions: dict[Place, int]) -> list[Place]:
    """The objects that the newest whole list lacks, though it was read after they were last seen."""
    read_at: dict[int, int] = {}
    newest: dict[tuple[int, str], int] = {}
    listing = [batch for batch in batches if any(place[0] == kind.resource for place in batch.whole)]
    for at, batch in enumerate(listing):
        own = batch.revisions.get(kind.name, {})
        read_at[at] = batch.listed_at.get(kind.name) or max(own.values(), default=0)
        for (namespace, _), revision in own.items():
            newest[at, namespace] = max(revision, newest.get((at, namespace), 0))

    def is_gone(place: Place, revision: int) -> bool:
        covers = {(kind.resource, *place[:steps]) for steps in range(3)}
        ranks = [
            (read_at[at], newest.get((at, place[0]), 0), at) for at in read_at if covers & listing[at].whole
        ]
        if not ranks:
            return False
        listed, _, at = max(ranks)
        return 0 < revision < listed and place not in listing[at].revisions.get(kind.name, {})

    return [place for place, revision in revisions.items() if is_gone(place, revision)]


def locks_read_at(batches: list[Batch], clock: datetime) -> datetime:
    """Collecting takes minutes, and a lock expires in seconds. So it is judged against those read with it."""
    read_at: dict[tuple[str, ...], datetime] = {}
    renewals = {time for batch in batches for time in batch.renewals.values()}
    earliest = (clock if len(renewals) < 2 else max(renewals)) - _LONGEST_COLLECTION
    for batch in batches:
        newest = max([earliest, *batch.renewals.values()])
        read_at |= {lock: max(newest, read_at.get(lock, newest)) for lock in batch.renewals}
    elections = {lock: time for lock, time in read_at.items() if lock[1] != "kube-node-lease"}
    ours = [time for lock, time in elections.items() if "sched" in lock[2]]
    return min(ours or elections.values(), default=earliest)
