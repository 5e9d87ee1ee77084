"""The check for a scheduler whose workload has zero replicas."""

from collections.abc import Iterator

from scheddoctor.api import Cluster, Evidence, Finding, Fix, Patch, Rule, Scheduler, Stage, check, dig

SCHEDULER_SCALED_TO_ZERO = Rule(
    "scheduler-scaled-to-zero",
    """A scheduler is installed, with no replicas.

    It is a warning until a pod waits for it. Scale it up.
    """,
)


@check(SCHEDULER_SCALED_TO_ZERO)
def replicas(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    if dig(scheduler.workload.raw, "spec", "replicas") != 0 or _has_been_replaced(scheduler, cluster):
        return
    yield SCHEDULER_SCALED_TO_ZERO.finding(
        scheduler,
        blocks=Stage.START,
        severity="critical" if scheduler.waiting else "warning",
        title=f"{scheduler.name} is installed, but scaled to zero",
        explanation="With no replica running, nothing answers the pods that ask for it.",
        evidence=[Evidence(str(scheduler.ref), "spec.replicas is 0")],
        fixes=[Fix("Scale it up.", Patch(scheduler.workload.raw, ("spec", "replicas"), 1))],
    )


def _has_been_replaced(scheduler: Scheduler, cluster: Cluster) -> bool:
    """Return whether an active scheduler serves every name that this scheduler is there for."""
    if scheduler.intended_names:
        return False
    return any(other.active and set(scheduler.names) <= set(other.names) for other in cluster.schedulers)
