"""A scheduler is installed, with no replicas."""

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
    others = [other for other in cluster.schedulers if other.active]
    replaced = (
        any(set(scheduler.names) <= set(other.names) for other in others) and not scheduler.intended_names
    )
    if dig(scheduler.workload.raw, "spec", "replicas") != 0 or replaced:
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
