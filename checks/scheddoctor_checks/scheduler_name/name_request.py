"""The input of the findings about a `schedulerName` that no visible scheduler serves."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from scheddoctor.api import Cluster, Evidence, PendingPod, Workload, listing


@dataclass(frozen=True)
class NameRequest:
    """A `schedulerName`, with the unanswered pods that ask for it."""

    name: str
    pods: list[PendingPod]
    workload: Workload
    """The workload of the first pod."""
    evidence: tuple[Evidence, ...]
    """How long the pods have waited, and any sign of a scheduler by this name."""

    def with_evidence(self, evidence: Evidence) -> "NameRequest":
        return replace(self, evidence=(*self.evidence, evidence))


def all_served_names_are_known(cluster: Cluster) -> bool:
    """Return whether every scheduler could be seen, along with every name that it serves."""
    return cluster.sees_all_schedulers and all(scheduler.names_complete for scheduler in cluster.schedulers)


def quoted_names(names: Iterable[str]) -> str:
    """Return `"a" and "b"`. The quotes tell a `schedulerName` from the name of a scheduler's workload."""
    return listing(f'"{name}"' for name in names)
