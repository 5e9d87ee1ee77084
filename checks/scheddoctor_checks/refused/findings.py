"""The findings on pods that a scheduler has refused."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from scheddoctor.api import (
    Cluster,
    Evidence,
    Finding,
    Fit,
    Fix,
    Inspect,
    Manual,
    PodShape,
    Ref,
    Rule,
    Scheduler,
    Stage,
    count,
    listing,
    owner_ref,
)
from scheddoctor_checks.refused.fixes import fixes_for
from scheddoctor_checks.refused.table import table_of
from scheddoctor_checks.waiting import why_no_new_node

NO_FIT = Rule(
    "no-node-fits",
    """The scheduler works, and no node meets all that the pod asks for.

    The pod is evaluated against each node as kube-scheduler does it, keeping every
    reason where the scheduler stops at the first. The fixes are the smallest changes
    that place it by the same evaluation, the safest first. `diagnose POD` adds a
    table of nodes against constraints.

    It is confirmed when the scheduler's own message counts the same reasons.
    """,
)
UNSCHEDULABLE = Rule(
    "pod-unschedulable",
    """The scheduler refused the pod, for a reason that is not modelled.

    The scheduler was working when it wrote this. Its message does not agree with
    scheddoctor's own evaluation, or that could not be made. A plugin or an extender
    may have refused the pod, or the cluster has changed since the scheduler last
    tried. The finding quotes the message, and does not guess.
    """,
    symptom=True,
)
_MOST_OF_A_KIND = 3


@dataclass(frozen=True, eq=False)
class Refusal:
    shape: PodShape
    fit: Fit

    @property
    def said(self) -> str:
        """What follows is about preemption, which counts the nodes again."""
        return re.split(r"(?i)\bpreemption:", self.shape.example.message)[0]

    @cached_property
    def agreed(self) -> bool:
        """No node fits, and the scheduler gave one of the same reasons, or none."""
        fit, said = self.fit, self.said
        later = (each.message for some in fit.by_node.values() for each in some)
        shared = not (said and fit.by_node) or any(text in said for text in chain(fit.first_reasons, later))
        return fit.blocker is not None and shared

    @property
    def confirmed(self) -> bool:
        counted = self.fit.first_reasons.items()
        if self.fit.everywhere or self.fit.undecided or not self.fit.exact:
            return any(text in self.said for text, _ in counted)
        return all(re.search(rf"\b{number} {re.escape(text)}", self.said) for text, number in counted)


def _quote(shape: PodShape) -> Evidence:
    return Evidence(str(shape.example.ref), shape.example.message or "its scheduler's reason is not in view")


def no_fit(refusals: list[Refusal], cluster: Cluster) -> Iterator[Finding]:
    kinds: dict[str, dict[object, list[Refusal]]] = {}
    for each in refusals:
        assert each.fit.blocker
        constraint = "its own pod" if _scheduler_of(each, cluster) else each.fit.blocker.constraint
        cause = (each.fit.blocker.title, _scheduler_of(each, cluster))
        kinds.setdefault(constraint, {}).setdefault(cause, []).append(each)
    for constraint, causes in kinds.items():
        if len(causes) > _MOST_OF_A_KIND:
            yield _summary(constraint, [each for alike in causes.values() for each in alike], cluster)
        else:
            yield from (_finding(alike, cluster) for alike in causes.values())


def _scheduler_of(refusal: Refusal, cluster: Cluster) -> Scheduler | None:
    """Where it is a scheduler's own pod that finds no node."""
    return next((each for each in cluster.schedulers if each.workload.owns(refusal.shape.example.raw)), None)


def _owners(refusals: list[Refusal]) -> list[Ref]:
    return list(dict.fromkeys(owner_ref(pod.raw) for each in refusals for pod in each.shape.pods))


def _finding(alike: list[Refusal], cluster: Cluster) -> Finding:
    first, owners = alike[0], _owners(alike)
    fit, scheduler = first.fit, _scheduler_of(first, cluster)
    assert fit.blocker
    who = str(owners[0]) if len(owners) == 1 else count(sum(len(each.shape.pods) for each in alike), "pod")
    notes = [*fit.blocker.notes, *fit.unevaluated]
    notes += [f"The pods on {count(len(fit.undecided), 'more node')} were not read."] if fit.undecided else []
    return NO_FIT.finding(
        cluster.workload_of(first.shape.example).ref,
        blocks=Stage.START if scheduler else Stage.PLACE,
        stops=scheduler,
        pods=[*(pod for each in alike for pod in each.shape.pods), *(scheduler.waiting if scheduler else ())],
        confidence="confirmed" if all(each.confirmed for each in alike) else "likely",
        title=f"No node fits {who}: {fit.blocker.title}",
        explanation=" ".join(notes) or "The scheduler works, and tries again when the cluster changes.",
        evidence=[_quote(first.shape), *why_no_new_node(first.shape, cluster)],
        fixes=fixes_for([(each.shape, each.fit) for each in alike], cluster),
        table=table_of(fit) if cluster.target else None,
    )


def _summary(constraint: str, refusals: list[Refusal], cluster: Cluster) -> Finding:
    """Many causes of one kind, which would fill screens."""
    refusals = sorted(refusals, key=lambda each: -len(each.shape.pods))
    first, pods = refusals[0], [pod for each in refusals for pod in each.shape.pods]
    unread = any(each.fit.undecided for each in refusals)
    ref = first.shape.example.ref
    return NO_FIT.finding(
        cluster.workload_of(first.shape.example).ref,
        blocks=Stage.PLACE,
        pods=pods,
        confidence="confirmed" if all(each.confirmed for each in refusals) else "likely",
        title=f"No node fits {count(len(pods), 'pod')} of {len(refusals)} shapes, because of {constraint}",
        explanation="Each shape is below." + (" Only some nodes' pods were read for each." if unread else ""),
        evidence=[
            Evidence(
                f"{owner_ref(each.shape.example.raw)} ({count(len(each.shape.pods), 'pod')})", blocker.title
            )
            for each in refusals
            if (blocker := each.fit.blocker)
        ],
        fixes=[
            Fix(
                "See the smallest change for one.",
                Manual(f"Run `scheddoctor diagnose {ref.name} -n {ref.namespace}`."),
            )
        ],
    )


def unexplained(shape: PodShape, refusal: Refusal | None, cluster: Cluster) -> Finding:
    pod, subject = shape.example, cluster.workload_of(shape.example).ref
    explanation = "The scheduler looked at them, and refused."
    if refusal:
        fit = refusal.fit
        ours = (
            f"{listing(fit.fitting, most=2)} would fit" if fit.fitting else fit.blocker and fit.blocker.title
        )
        explanation = (
            "Its reason does not agree with the filters that scheddoctor models, by which "
            f"{ours or 'a node may fit'}. "
            "A plugin or an extender may have refused them, or the cluster has changed since."
        )
        explanation = " ".join([explanation, *fit.unevaluated])
    name = pod.scheduler_name if pod.shows_scheduler else "The scheduler"
    look = Inspect(["kubectl", "-n", pod.ref.namespace, "describe", "pod", pod.ref.name])
    return UNSCHEDULABLE.finding(
        subject,
        blocks=Stage.PLACE,
        pods=shape.pods,
        title=f"{name} could not place {owner_ref(pod.raw)}",
        explanation=explanation,
        evidence=[_quote(shape)],
        fixes=[Fix("See what it asks for.", look)],
        table=table_of(refusal.fit) if refusal and cluster.target else None,
    )
