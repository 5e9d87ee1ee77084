"""The scheduler works, and no node meets all that the pod asks for. `waiting_pods.py` detects it."""

from collections.abc import Hashable, Iterator

from scheddoctor.api import Evidence, Finding, Fix, Manual, Rule, Stage, count
from scheddoctor_checks.unschedulable.autoscalers import why_no_new_node
from scheddoctor_checks.unschedulable.fixes import combined_safe_fixes, fixes_for, smallest_remaining_share
from scheddoctor_checks.unschedulable.node_table import node_table
from scheddoctor_checks.unschedulable.pod_wording import describe_pods, scheduler_message_evidence
from scheddoctor_checks.unschedulable.unschedulable_pod import UnschedulablePod

NO_NODE_FITS = Rule(
    "no-node-fits",
    """The scheduler works, and no node meets all that the pod asks for.

    The pod is evaluated against each node as kube-scheduler does it, keeping every
    reason where the scheduler stops at the first. The fixes are the smallest changes
    that place it by the same evaluation, the safest first. `diagnose POD` adds a
    table of nodes against constraints.

    It is confirmed when the scheduler's own message counts the same reasons. A pod
    younger than `--pending-for` that waits for a claim or a starting node is `info`.
    """,
)
_MAX_FINDINGS_PER_CONSTRAINT = 3


def no_node_fits_findings(unschedulable: list[UnschedulablePod]) -> Iterator[Finding]:
    """Yields a finding for each cause, or one summary where a constraint has too many causes to show."""
    for pods in _group_by_constraint(unschedulable):
        causes = _group_by_cause(pods)
        if len(causes) > _MAX_FINDINGS_PER_CONSTRAINT:
            yield _summary_finding([pod for same_cause in causes for pod in same_cause])
        else:
            # The fixes are those of the first pod, so it is the one whose request must be lowered most.
            yield from (_cause_finding(sorted(group, key=smallest_remaining_share)) for group in causes)


def _group_by_constraint(unschedulable: list[UnschedulablePod]) -> list[list[UnschedulablePod]]:
    """Groups the pods that fail the same kind of constraint, with the same effect and severity."""
    groups: dict[Hashable, list[UnschedulablePod]] = {}
    for pod in unschedulable:
        groups.setdefault((pod.blocker.constraint, pod.owning_scheduler, pod.may_resolve_itself), []).append(
            pod
        )
    return list(groups.values())


def _group_by_cause(unschedulable: list[UnschedulablePod]) -> list[list[UnschedulablePod]]:
    """Groups the pods that one title is true of, and the pods of each DaemonSet."""
    groups: dict[Hashable, list[UnschedulablePod]] = {}
    for pod in unschedulable:
        # A DaemonSet has a pod for each node but only one template, which has to suit the fullest node.
        cause = pod.owner if pod.owner.kind == "DaemonSet" else pod.blocker.title
        groups.setdefault(cause, []).append(pod)
    return list(groups.values())


def _cause_finding(same_cause: list[UnschedulablePod]) -> Finding:
    first = same_cause[0]
    notes = [*first.blocker.notes, *first.fit.not_evaluated]
    if undecided := first.fit.undecided_nodes:
        notes.append(f"The pods on {count(len(undecided), 'more node')} were not read.")
    return _finding(
        same_cause,
        cause=first.blocker.title,
        explanation=" ".join(notes) or "The scheduler works, and tries again when the cluster changes.",
        evidence=[scheduler_message_evidence(first.shape), *why_no_new_node(first.shape, first.cluster)],
        fixes=fixes_for(same_cause),
    )


def _summary_finding(unschedulable: list[UnschedulablePod]) -> Finding:
    """Returns one finding with a line of evidence for each cause, starting with those of the most pods."""
    unschedulable = sorted(unschedulable, key=lambda pod: -len(pod.shape.pods))
    first = unschedulable[0]
    explanation = "Each is below."
    if any(pod.fit.undecided_nodes for pod in unschedulable):
        explanation += " Only some nodes' pods were read for each."
    evidence = [
        Evidence(f"{pod.example.ref.path} ({count(len(pod.shape.pods), 'pod')})", pod.blocker.title)
        for pod in unschedulable
    ]
    example = first.example.ref
    diagnose_one = Manual(f"Diagnose again, with `{example.name} -n {example.namespace}`.")
    return _finding(
        unschedulable,
        cause=f"{len(unschedulable)} causes of one kind ({first.blocker.constraint})",
        explanation=explanation,
        evidence=evidence,
        fixes=[*combined_safe_fixes(unschedulable), Fix("See the smallest change for one.", diagnose_one)],
    )


def _finding(
    unschedulable: list[UnschedulablePod],
    cause: str,
    explanation: str,
    evidence: list[Evidence],
    fixes: list[Fix],
) -> Finding:
    first = unschedulable[0]
    pods = [pod for member in unschedulable for pod in member.shape.pods]
    # A scheduler whose own pod fits no node cannot start, so the pods that wait for it are blocked too.
    scheduler = first.owning_scheduler
    return NO_NODE_FITS.finding(
        first.workload.ref,
        key=first.example.ref,  # The pods are grouped already, and each is in only one finding.
        blocks=Stage.START if scheduler else Stage.PLACE,
        stops=scheduler,
        pods=[*pods, *scheduler.waiting] if scheduler else pods,
        severity="info" if first.may_resolve_itself else None,
        confidence="confirmed" if all(pod.is_confirmed_by_scheduler for pod in unschedulable) else "likely",
        title=f"No node fits {describe_pods(pods)}{' yet' if first.may_resolve_itself else ''}: {cause}",
        explanation=explanation,
        evidence=evidence,
        fixes=fixes,
        table=node_table(first.fit) if first.cluster.target else None,
    )
