"""The scheduler works, and no node meets all that the pod asks for."""

from collections.abc import Iterator, Sequence

from scheddoctor.api import (
    Cluster,
    Evidence,
    Finding,
    Fix,
    Inspect,
    Manual,
    PendingPod,
    PodShape,
    Rule,
    Scheduler,
    Stage,
    count,
    listing,
    owner_ref,
)
from scheddoctor_checks.queues.holds import why_no_new_node
from scheddoctor_checks.unschedulable.fixes import fixes_for, safe_fix_for, share_left
from scheddoctor_checks.unschedulable.node_table import table_of
from scheddoctor_checks.unschedulable.pod_unschedulable import POD_UNSCHEDULABLE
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
_MOST_OF_A_KIND = 3


def _quote(shape: PodShape) -> Evidence:
    return Evidence(str(shape.example.ref), shape.example.message or "its scheduler's reason is not in view")


def _whose(pods: Sequence[PendingPod]) -> str:
    owners = list(dict.fromkeys(owner_ref(pod.raw) for pod in pods))
    if len(owners) > 1:
        return count(len(pods), "pod")
    return (
        f"the pods of {owners[0]}" if owners[0].kind == "Pod" and owners[0] != pods[0].ref else str(owners[0])
    )


def no_fit(refusals: list[UnschedulablePod]) -> Iterator[Finding]:
    kinds: dict[tuple[str, Scheduler | None, bool], dict[object, list[UnschedulablePod]]] = {}
    for each in refusals:
        owner = owner_ref(each.shape.example.raw)
        # A DaemonSet has a pod for each node and one template, which has to suit the fullest.
        cause = owner if owner.kind == "DaemonSet" else each.blocker.title
        kinds.setdefault((each.blocker.constraint, each.stops, each.may_pass), {}).setdefault(
            cause, []
        ).append(each)
    for causes in kinds.values():
        if len(causes) > _MOST_OF_A_KIND:
            yield _summary([each for alike in causes.values() for each in alike])
        else:
            yield from (_finding(sorted(alike, key=share_left)) for alike in causes.values())


def _found(
    refusals: list[UnschedulablePod], what: str, explanation: str, evidence: list[Evidence], fixes: list[Fix]
) -> Finding:
    first, pods = refusals[0], [pod for each in refusals for pod in each.shape.pods]
    cluster = first.cluster
    return NO_NODE_FITS.finding(
        cluster.workload_of(first.shape.example).ref,
        blocks=Stage.START if first.stops else Stage.PLACE,
        stops=first.stops,
        pods=[*pods, *(first.stops.waiting if first.stops else ())],
        severity="info" if first.may_pass else None,
        confidence="confirmed" if all(each.confirmed for each in refusals) else "likely",
        title=f"No node fits {_whose(pods)}{' yet' if first.may_pass else ''}: {what}",
        explanation=explanation,
        evidence=evidence,
        fixes=fixes,
        table=table_of(first.fit) if cluster.target else None,
    )


def _finding(alike: list[UnschedulablePod]) -> Finding:
    first, fit = alike[0], alike[0].fit
    notes = [*first.blocker.notes, *fit.unevaluated]
    notes += [f"The pods on {count(len(fit.undecided), 'more node')} were not read."] if fit.undecided else []
    explanation = " ".join(notes) or "The scheduler works, and tries again when the cluster changes."
    evidence = [_quote(first.shape), *why_no_new_node(first.shape, first.cluster)]
    return _found(alike, first.blocker.title, explanation, evidence, fixes_for(alike))


def _summary(refusals: list[UnschedulablePod]) -> Finding:
    """Many causes of one kind, which would fill screens."""
    refusals = sorted(refusals, key=lambda each: -len(each.shape.pods))
    first, ref = refusals[0], refusals[0].shape.example.ref
    unread = (
        " Only some nodes' pods were read for each." if any(each.fit.undecided for each in refusals) else ""
    )
    evidence = [
        Evidence(f"{each.shape.example.ref.path} ({count(len(each.shape.pods), 'pod')})", each.blocker.title)
        for each in refusals
    ]
    one = Fix(
        "See the smallest change for one.", Manual(f"Diagnose again, with `{ref.name} -n {ref.namespace}`.")
    )
    what = f"{len(refusals)} causes of one kind ({first.blocker.constraint})"
    return _found(refusals, what, f"Each is below.{unread}", evidence, [*safe_fix_for(refusals), one])


def unexplained(shape: PodShape, refusal: UnschedulablePod | None, cluster: Cluster) -> Finding:
    pod, subject = shape.example, cluster.workload_of(shape.example).ref
    explanation = "The scheduler looked at them, and refused."
    if refusal:
        fit = refusal.fit
        ours = f"{listing(fit.fitting, most=2)} would fit" if fit.fitting else "the reason is another"
        explanation = " ".join(
            [
                f"Its reason does not agree with the filters that scheddoctor models: by those, {ours}.",
                "A plugin or an extender may have refused them, or the cluster has changed since.",
                *fit.unevaluated,
            ]
        )
    name = pod.scheduler_name if pod.shows_scheduler else "The scheduler"
    look = Inspect(["kubectl", "-n", pod.ref.namespace, "describe", "pod", pod.ref.name])
    return POD_UNSCHEDULABLE.finding(
        subject,
        blocks=Stage.PLACE,
        pods=shape.pods,
        title=f"{name} could not place {_whose(shape.pods)}",
        explanation=explanation,
        evidence=[_quote(shape)],
        fixes=[Fix("See what it asks for.", look)],
        table=table_of(refusal.fit) if refusal and cluster.target else None,
    )
