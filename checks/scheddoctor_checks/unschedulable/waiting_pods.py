"""Pods that wait though a scheduler has looked at them, or that something holds back from it."""

from collections.abc import Iterator

from scheddoctor.api import FIT_READS, Cluster, Finding, PendingPod, check, condition, dig, fits
from scheddoctor_checks.queues.holds import HELD_READS, HELD_RULES, held_by
from scheddoctor_checks.unschedulable.no_node_fits import NO_NODE_FITS, no_fit, unexplained
from scheddoctor_checks.unschedulable.pod_unschedulable import POD_UNSCHEDULABLE
from scheddoctor_checks.unschedulable.unschedulable_pod import UnschedulablePod


@check(NO_NODE_FITS, POD_UNSCHEDULABLE, *HELD_RULES, reads=[*FIT_READS, *HELD_READS])
def waiting_pods(cluster: Cluster) -> Iterator[Finding]:
    """One check for all shapes, as they share a budget of nodes to examine."""
    held = cluster.gather(lambda shape: held_by(shape, cluster), cluster.shapes)
    yield from filter(None, held)
    answered = [
        shape
        for shape, finding in zip(cluster.shapes, held, strict=True)
        if not (finding or shape.example.unanswered or shape.example.gates)
    ]
    refused = [shape for shape in answered if _found_no_node(shape.example, cluster)]
    answers = fits([shape.example for shape in refused], cluster) if refused else []
    refusals = [
        UnschedulablePod(shape, fit, cluster) for shape, fit in zip(refused, answers, strict=True) if fit
    ]
    yield from no_fit([each for each in refusals if each.agreed])
    by_pod = {each.shape.example: each for each in refusals}
    for shape in answered:
        if not (refusal := by_pod.get(shape.example)) or not refusal.agreed:
            yield unexplained(shape, refusal, cluster)


def _found_no_node(pod: PendingPod, cluster: Cluster) -> bool:
    """As opposed to an error on the way. Older releases call an extender's failure Unschedulable too."""
    reason = dig(condition(pod.raw, "PodScheduled"), "reason", default="Unschedulable")
    extenders = (extender for scheduler in cluster.schedulers for extender in scheduler.extenders)
    return reason == "Unschedulable" and not any(extender.error_on(pod) for extender in extenders)
