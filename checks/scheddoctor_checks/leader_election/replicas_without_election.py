"""Several replicas of a scheduler run with leader election turned off."""

from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
    Lease,
    Rule,
    Scheduler,
    SetConfig,
    SetFlag,
    check,
)
from scheddoctor_checks.common_fixes import use_own_lease

REPLICAS_WITHOUT_ELECTION = Rule(
    "replicas-without-election",
    """Several replicas run, and none waits for a leader.

    Each places the same pods from its own picture of the nodes. They overfill nodes,
    whose kubelets then refuse pods with `OutOfcpu`. Turn the election on, with a lock
    of its own.
    """,
)


@check(REPLICAS_WITHOUT_ELECTION)
def replicas_elect(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    replicas = len(scheduler.instances) if scheduler.workload.is_static_pod else scheduler.workload.replicas
    if replicas < 2 or not _is_election_off(scheduler):
        return
    yield REPLICAS_WITHOUT_ELECTION.finding(
        scheduler,
        title=f"{replicas} replicas of {scheduler.name} place pods at once, with no election",
        explanation="Each has its own picture of the nodes, so together they overfill them.",
        evidence=[Evidence(str(scheduler.config.file or scheduler.ref), "the election is off")],
        fixes=[Fix("Let them elect a leader.", *_enable_election(scheduler))],
    )


def _is_election_off(scheduler: Scheduler) -> bool:
    """Whether leader election is known to be off. A setting that cannot be read does not count as off."""
    if scheduler.is_kube_scheduler:
        return scheduler.config.get("leaderElection.leaderElect").value is False
    election_defaults = scheduler.product.leader_election if scheduler.product else None
    if not election_defaults:
        return False
    flag = scheduler.command.get("leader-elect")
    return (flag.known_value if flag else election_defaults["elects"]) is False


def _enable_election(scheduler: Scheduler) -> list[Edit]:
    if not scheduler.is_kube_scheduler:
        return [SetFlag(scheduler, "leader-elect", "true")]
    edits: list[Edit] = [SetConfig(scheduler, "leaderElection.leaderElect", True)]
    if not scheduler.is_platform_default:
        # Without a Lease of its own, it would compete for the default scheduler's.
        namespace = scheduler.config.get("leaderElection.resourceNamespace").value or "kube-system"
        edits += use_own_lease(scheduler, Lease.from_settings(scheduler.config.lock_type, namespace, ""))
    return edits
