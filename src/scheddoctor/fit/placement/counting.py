"""Counts what one change does for all the waiting pods of some workloads."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from scheddoctor.fit.answer import Placement, SuggestedChange
from scheddoctor.fit.change_search import apply_change
from scheddoctor.fit.nodes import NodeSet
from scheddoctor.fit.placement.placer import Placer, Simulation
from scheddoctor.fit.placement.rollouts import roll_out
from scheddoctor.fit.placement.workload import WaitingWorkload
from scheddoctor.fit.snapshot import PodOnNode, Snapshot, pod_ref, priority_of
from scheddoctor.kube.fields import get_map
from scheddoctor.kube.objects import Obj

MAX_EDITED_WORKLOADS = 10
MAX_OTHER_PODS = 50


@dataclass(frozen=True)
class WaitingPods:
    """The workloads that wait for one reason."""

    workloads: Sequence[WaitingWorkload]
    other_pods: Sequence[Obj] = ()
    """Other pending pods. More than `MAX_OTHER_PODS` are assumed to take the room that a change makes."""

    @property
    def example(self) -> Obj:
        return self.workloads[0].pending[0].pod

    def own_changes(self, change: SuggestedChange) -> dict[WaitingWorkload, SuggestedChange]:
        """Returns the change that does the same as this one, for each workload that has one."""
        own_changes = {}
        for workload in self.workloads[:MAX_EDITED_WORKLOADS]:
            candidates = (each for replicas in workload.pending for each in replicas.changes)
            if own := next((each for each in candidates if each.actions == change.actions), None):
                own_changes[workload] = own
        return own_changes

    def count(
        self,
        change: SuggestedChange,
        own_changes: Mapping[WaitingWorkload, SuggestedChange],
        start: Simulation,
    ) -> Placement:
        """Makes the change in the simulation, and places the pods in the order of the scheduler's queue."""
        outside_pods = tuple(field for field in change.field_changes if field.ref.kind not in _OWN_KINDS)
        context = apply_change(start.context(self.example), replace(change, field_changes=outside_pods))
        simulation = replace(start, snapshot=context.snapshot, taints=context.taints)
        uncordoned = context.nodes.with_names(
            field.ref.name for field in outside_pods if field.ref.kind == "Node"
        )
        is_contested = self._is_contested(simulation, uncordoned | start.repaired)

        victims = self._evict(change, simulation)
        in_queue_order = sorted(self.workloads, key=lambda workload: -priority_of(workload.pending[0].pod))
        total = Placement.total(
            [roll_out(each, own_changes.get(each), simulation) for each in in_queue_order]
        )
        # An evicted pod's controller creates it again. One of negative priority is meant to wait.
        displaced = sum(not Placer(pod, simulation).place(pod) for pod in victims if priority_of(pod) >= 0)
        return replace(
            total,
            pending_after=total.pending_after + displaced,
            is_exact=total.is_exact and not is_contested and not displaced,
        )

    def evicts_higher_priority(self, change: SuggestedChange, snapshot: Snapshot) -> bool:
        """Whether the change evicts a pod whose priority is above the one that the waiting pods have now."""
        return any(priority_of(pod) > priority_of(self.example) for _, pod in self._victims(change, snapshot))

    def _evict(self, change: SuggestedChange, simulation: Simulation) -> list[Obj]:
        """Removes the pods that the change evicts, and returns their replacements."""
        victims = self._victims(change, simulation.snapshot)
        simulation.history.extend((node, pod, -1) for node, pod in victims)
        return [pod | {"spec": get_map(pod, "spec") | {"nodeName": ""}} for _, pod in victims]

    def _victims(self, change: SuggestedChange, snapshot: Snapshot) -> list[PodOnNode]:
        """Returns the pods that any of the waiting pods would preempt after the change."""
        evicted = {
            ref
            for workload in (self.workloads[:MAX_EDITED_WORKLOADS] if change.evicted else ())
            for replicas in workload.pending
            for own in replicas.changes
            if own.actions == change.actions
            for ref in own.evicted
        }
        return [each for each in snapshot.bound_pods if pod_ref(each[1]) in evicted] if evicted else []

    def _is_contested(self, simulation: Simulation, opened: NodeSet) -> bool:
        """Whether another pending pod, which these cannot preempt, fits a node that the change opens."""
        if not opened or len(self.other_pods) > MAX_OTHER_PODS:
            return bool(opened)
        lowest = min(priority_of(workload.pending[0].pod) for workload in self.workloads)
        for other in self.other_pods:
            if priority_of(other) >= lowest:
                placer = Placer(other, simulation)
                if placer.feasible(placer.allowed(other) & opened):
                    return True
        return False


_OWN_KINDS = ("Pod", "Deployment")
"""The kinds that a change edits for one workload. Its other edits affect all of them."""
