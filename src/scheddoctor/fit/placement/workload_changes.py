"""Turns the changes that let one pod fit into changes for all the waiting pods, each with its count."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial

from scheddoctor.fit.actions import EditKind, ManualStep, StepKind
from scheddoctor.fit.answer import (
    Constraint,
    FieldChange,
    NodeFit,
    Placement,
    SuggestedChange,
    WorkloadChange,
)
from scheddoctor.fit.change_search import apply_change, combine
from scheddoctor.fit.context import FitContext
from scheddoctor.fit.filters.node_unschedulable import uncordon
from scheddoctor.fit.framework import run_filters
from scheddoctor.fit.manual_steps import as_change
from scheddoctor.fit.nodes import Node
from scheddoctor.fit.placement.counting import WaitingPods
from scheddoctor.fit.placement.harm import does_harm, frees_a_node, moves_healthy_pods, rank
from scheddoctor.fit.placement.new_nodes import NewNodes, plan_new_nodes
from scheddoctor.fit.placement.out_of_service import after_repair, out_of_service
from scheddoctor.fit.placement.placer import Simulation
from scheddoctor.fit.placement.rollouts import MAX_UNAVAILABLE, revision_of, roll_out
from scheddoctor.fit.placement.workload import WaitingWorkload
from scheddoctor.fit.resources.requests import pod_request
from scheddoctor.fit.snapshot import Snapshot, pod_ref
from scheddoctor.fit.wording import format_resource, name_nodes
from scheddoctor.kube.fields import get_int
from scheddoctor.kube.objects import Obj, Ref
from scheddoctor.text.wording import listing

_MAX_CHANGES = 3
_MAX_COUNTED_WORKLOADS = 50
_MAX_UNCORDONED = 10
_MAX_SHAPES_FOR_NEW_NODES = 10
_EASED_BY_AN_UNCORDON = (Constraint.CORDON, Constraint.SPREAD)
_NO_CHANGE = SuggestedChange(())

_OwnChanges = Mapping[WaitingWorkload, SuggestedChange]


def workload_changes(waiting: WaitingPods, fit: NodeFit) -> list[WorkloadChange]:
    """Returns the alternatives, with one that does no harm first. `fit` is that of `waiting.example`."""
    workloads = [_with_rollout_change(workload, fit.snapshot) for workload in waiting.workloads]
    return _Search(replace(waiting, workloads=workloads), fit).run()


def _with_rollout_change(workload: WaitingWorkload, snapshot: Snapshot) -> WaitingWorkload:
    """Adds the change that lets a Deployment stop an old pod first, if that alone finishes its rollout."""
    first, *others = workload.pending
    has_old_pods = any(revision_of(pod) != revision_of(first.pod) for _, pod in workload.bound)
    if workload.kind != "Deployment" or not workload.controller or not has_old_pods:
        return workload
    change = SuggestedChange(
        actions=((EditKind.ALLOW_UNAVAILABLE,),),
        pod_edits=("set maxUnavailable to 1, so that the rollout can stop an old pod first",),
        field_changes=(FieldChange(Ref.of(workload.controller), MAX_UNAVAILABLE, 1),),
        gives_up="A new pod does not fit beside the old ones. "
        "During the rollout, one pod fewer is available.",
        is_intended=True,
    )
    helps = not roll_out(workload, change, Simulation(snapshot)).pending_after
    if not helps or not roll_out(workload, None, Simulation(snapshot)).pending_after:
        return workload
    return replace(workload, pending=[first._replace(changes=[change, *first.changes]), *others])


class _Search:
    def __init__(self, waiting: WaitingPods, fit: NodeFit) -> None:
        self._waiting = waiting
        self._fit = fit
        self._snapshot = fit.snapshot
        self._context = FitContext(waiting.example, fit.snapshot)
        self._pending = sum(workload.pending_count for workload in waiting.workloads)
        self._can_count = len(waiting.workloads) <= _MAX_COUNTED_WORKLOADS
        self._edits_a_job = any(each.kind == "Job" and each.bound for each in waiting.workloads)

    def run(self) -> list[WorkloadChange]:
        changes = self._waiting.workloads[0].pending[0].changes
        candidates = [self._counted(change) for change in changes]
        if self._can_count and not any(map(_is_free_and_enough, candidates)):
            candidates = self._with_new_nodes(candidates)
        # A change that leaves more pods pending, and places none, is no fix.
        candidates = [
            each for each in candidates if each.change.is_intended or not _is_useless(each.placement)
        ]
        candidates.sort(key=partial(rank, edits_a_job=self._edits_a_job))
        if changes and (not candidates or does_harm(candidates[0], edits_a_job=self._edits_a_job)):
            candidates.insert(0, self._uncounted(self._make_room()))
        return [replace(each, moves_pods=moves_healthy_pods(each)) for each in candidates[:_MAX_CHANGES]]

    def _candidate(
        self, change: SuggestedChange, own: _OwnChanges, placement: Placement | None
    ) -> WorkloadChange:
        by_pod = {
            pod_ref(replicas.pod): next(
                (each for each in replicas.changes if each.actions == for_workload.actions), for_workload
            )
            for workload, for_workload in own.items()
            for replicas in workload.pending
        }
        return WorkloadChange(change, by_pod or {self._context.ref: change}, placement)

    def _uncounted(self, change: SuggestedChange) -> WorkloadChange:
        own = self._waiting.own_changes(change)
        if self._pending > 1 and (frees_a_node(change) or _adds_a_node(change)):
            *steps, last = change.other_steps
            total = self._scarce_amount(self._pending_pods())
            need = f"request {total} in all" if total else "all need room"
            change = replace(change, other_steps=(*steps, f"{last}. The {self._pending} pending pods {need}"))
        return self._candidate(change, own, None)

    def _counted(self, change: SuggestedChange) -> WorkloadChange:
        if not self._can_count:
            return self._uncounted(change)
        if change.has_manual_steps:
            return self._repair(change) or self._uncounted(change)
        if all(field.ref.kind == "Node" for field in change.field_changes):
            return self._uncordon_enough(change)
        if not change.nodes and not self._edits_strategy(change):  # It was not checked even for one pod.
            return self._uncounted(change)
        own = self._waiting.own_changes(change)
        placement = self._waiting.count(change, own, Simulation(self._snapshot))
        if placement.pending_after and self._waiting.evicts_higher_priority(change, self._snapshot):
            change = replace(change, is_intended=False)
        return self._candidate(change, own, placement)

    @staticmethod
    def _edits_strategy(change: SuggestedChange) -> bool:
        return any(field.path == MAX_UNAVAILABLE for field in change.field_changes)

    def _repair(self, change: SuggestedChange) -> WorkloadChange | None:
        """Counts the manual step that brings unhealthy nodes back, if the change is only that."""
        step, *other_actions = change.actions
        if not isinstance(step, ManualStep) or step.kind is not StepKind.REPAIR_NODE or other_actions:
            return None
        result = run_filters(self._context)
        simulation = after_repair(self._snapshot, out_of_service(result, Constraint.CONDITIONS))
        placement = self._waiting.count(change, {}, simulation)
        used = sum({node.bit for node, _, added in simulation.history if added > 0}) & simulation.repaired
        if used.bit_count() > 1:
            needed = name_nodes(self._snapshot.nodes.names(used))
            change = replace(change, other_steps=(f"{step.text}. The pods need {needed} back",))
        return self._candidate(change, {}, placement)

    def _uncordon_enough(self, change: SuggestedChange) -> WorkloadChange:
        """Uncordons further nodes, as far as each of them places more pods."""
        nodes = self._snapshot.nodes
        chosen = [nodes.by_name[field.ref.name] for field in change.field_changes]
        result = run_filters(self._context)
        lasting = [each for each in result.failures if each.unmet.constraint not in _EASED_BY_AN_UNCORDON]
        suitable = result.nodes_passing(lasting) & self._snapshot.examined
        cordoned = nodes.members(out_of_service(result, Constraint.CORDON) & suitable)
        further = [node for node in cordoned if node not in chosen][: _MAX_UNCORDONED - len(chosen)]
        best = self._waiting.count(change, {}, Simulation(self._snapshot))
        if best.pending_after and further:
            with_all = self._count_uncordon([*chosen, *further])
            for node in reversed(further):
                without = [each for each in further if each is not node]
                if (placement := self._count_uncordon([*chosen, *without])).placed >= with_all.placed:
                    further, with_all = without, placement
            if further:
                change, best = uncordon([*chosen, *further]), with_all
        return self._candidate(change, {}, best)

    def _count_uncordon(self, nodes: list[Node]) -> Placement:
        return self._waiting.count(uncordon(nodes), {}, Simulation(self._snapshot))

    def _with_new_nodes(self, candidates: list[WorkloadChange]) -> list[WorkloadChange]:
        """Adds the change that adds enough nodes, in place of a manual step that says only to add one."""
        edits = (
            each.change for each in candidates if each.change.is_intended or each.change.has_manual_steps
        )
        first = next(edits, _NO_CHANGE)
        if self._context.is_owned_by("DaemonSet") or not (added := self._add_nodes(first)):
            return candidates
        kept = [added]
        for each in candidates:
            if frees_a_node(each.change) and self._pending == 1:
                # Its words no longer need to offer a new node.
                steps = tuple(step.text for step in each.change.actions if isinstance(step, ManualStep))
                kept.append(replace(each, change=replace(each.change, other_steps=steps)))
            elif not frees_a_node(each.change) and not _adds_a_node(each.change):
                kept.append(each)
        return kept

    def _add_nodes(self, first: SuggestedChange) -> WorkloadChange | None:
        """Returns the edits of `first`, which cost nothing, together with the nodes that are still needed."""
        own = self._waiting.own_changes(first) if first.field_changes else {}
        edits = replace(
            first,
            actions=tuple(action for action in first.actions if not isinstance(action, ManualStep)),
            other_steps=() if first.has_manual_steps else first.other_steps,
        )
        before = self._waiting.count(edits, own, Simulation(self._snapshot))
        pods = [
            (
                apply_change(FitContext(replicas.pod, self._snapshot), own[workload]).pod
                if own.get(workload) in replicas.changes
                else replicas.pod,
                max(workload.pending_count, get_int(workload.controller, "spec", "replicas")),
            )
            for workload in self._waiting.workloads
            for replicas in workload.pending[:_MAX_SHAPES_FOR_NEW_NODES]
        ]
        new = plan_new_nodes(pods, self._snapshot, partial(self._waiting.count, edits, own))
        if not new or new.placement.pending_after >= before.pending_after:
            return None
        text = _describe(new)
        if (
            self._pending > 1
            and not edits.field_changes
            and (total := self._scarce_amount(self._pending_pods()))
        ):
            text = f"the pool is {total} short: {text}"
            if taken := self._scarce_amount((pod, 1) for pod in new.daemon_pods):
                text += f". That allows for the {taken} that DaemonSet pods request on each new node"
        step = ManualStep(text, StepKind.ADD_NODE)
        change = replace(combine([edits, as_change(step)]), is_intended=edits.is_intended)
        return self._candidate(change, own, new.placement)

    def _pending_pods(self) -> list[tuple[Obj, int]]:
        return [(each.pod, each.number) for workload in self._waiting.workloads for each in workload.pending]

    def _scarce_amount(self, pods: Iterable[tuple[Obj, int]]) -> str:
        """Returns what so many of each pod request of the resource that is the cause. It may be empty."""
        resource = self._fit.blocker.constraint if self._fit.blocker else "pods"
        if isinstance(resource, Constraint) or resource == "pods":
            return ""
        total = sum(number * pod_request(pod, self._context.behavior, resource) for pod, number in pods)
        return format_resource(resource, total) if total else ""

    def _make_room(self) -> SuggestedChange:
        """Returns the step to put first when every other change does harm."""
        if self._context.is_owned_by("DaemonSet"):
            return as_change(
                ManualStep("give the pod's node more capacity, or keep the DaemonSet off that node")
            )
        return as_change(ManualStep("add capacity for all the pods before you change them"))


def _is_free_and_enough(candidate: WorkloadChange) -> bool:
    """Whether the change places all the pods, and is either what was meant or needs no edit to them."""
    change, placement = candidate.change, candidate.placement
    return bool(placement and not placement.pending_after and (change.is_intended or not change.pod_edits))


def _adds_a_node(change: SuggestedChange) -> bool:
    return any(isinstance(step, ManualStep) and step.kind is StepKind.ADD_NODE for step in change.actions)


def _is_useless(placement: Placement | None) -> bool:
    return bool(placement and not placement.placed and not placement.unexamined_nodes)


def _describe(new: NewNodes) -> str:
    def like(node: Node) -> str:
        labels = [f"{key}={node.labels[key]}" for key in new.topology_keys if key in node.labels]
        return f"like {node.name} ({', '.join(labels)})" if labels else f"like {node.name}"

    parts = [
        f"{'a node' if number == 1 else f'{number} nodes'} {like(node)}" for node, number in new.like.items()
    ]
    return f"add {listing(parts, most=len(parts))}"
