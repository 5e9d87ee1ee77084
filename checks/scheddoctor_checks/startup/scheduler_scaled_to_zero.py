"""The check for a scheduler whose workload has zero replicas."""

from collections.abc import Iterator

from scheddoctor.api import Cluster, Evidence, Finding, Fix, Patch, Rule, Scheduler, Stage, check, dig

SCHEDULER_SCALED_TO_ZERO = Rule(
    "scheduler-scaled-to-zero",
    """The scheduler is installed, but scaled to zero replicas.

    Pods with this scheduler's `schedulerName` stay Pending. The finding is critical
    if such pods exist, and a warning otherwise. Scale the scheduler to at least one
    replica.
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
        title=f"{scheduler.name} is not running: it is scaled to zero replicas",
        explanation=f"Pods that use this scheduler stay Pending until {scheduler.ref} has a running replica.",
        evidence=[Evidence(str(scheduler.ref), "spec.replicas is 0")],
        fixes=[
            Fix(
                f"Scale {scheduler.ref} to 1 replica.", Patch(scheduler.workload.raw, ("spec", "replicas"), 1)
            )
        ],
    )


def _has_been_replaced(scheduler: Scheduler, cluster: Cluster) -> bool:
    """Return whether an active scheduler serves every name that this scheduler is there for."""
    if scheduler.intended_names:
        return False
    return any(other.active and set(scheduler.names) <= set(other.names) for other in cluster.schedulers)
