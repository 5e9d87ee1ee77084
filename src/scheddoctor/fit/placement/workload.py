"""The input and the result of counting what a change does for the pods of a workload."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from scheddoctor.fit.answer import SuggestedChange
from scheddoctor.fit.snapshot import PodOnNode
from scheddoctor.kube.objects import Obj


class Replicas(NamedTuple):
    """Pending pods that the scheduler cannot tell apart."""

    pod: Obj
    number: int
    changes: Sequence[SuggestedChange] = ()
    """The changes that would let one of them fit."""


@dataclass(frozen=True, eq=False)
class WaitingWorkload:
    """The pods of one owner, some of which fit no node."""

    kind: str
    """The kind of the top-level owner, or `Pod` if there is none."""
    pending: Sequence[Replicas]
    controller: Obj = field(default_factory=dict)
    """The owner. It is empty if it could not be read."""
    bound: Sequence[PodOnNode] = ()
    """The pods that are known to have a node, and that are not terminating."""
    other_pending: int = 0
    """The number of its pods that wait for another reason, and are not part of the count."""

    @property
    def pending_count(self) -> int:
        return sum(replicas.number for replicas in self.pending)
