"""The namespace of the leader lock does not exist."""

from collections.abc import Iterator

from scheddoctor.api import Cluster, Evidence, Finding, Fix, Grant, Rule, Scheduler, SetConfig, Stage, check

LEASE_NAMESPACE_MISSING = Rule(
    "lease-namespace-missing",
    """The namespace of the leader lock does not exist.

    The scheduler runs and is Ready, and tries forever to create its lock. Set
    `leaderElection.resourceNamespace` to a namespace that exists.
    """,
)


def namespace_is_missing(scheduler: Scheduler, cluster: Cluster) -> bool:
    lease = scheduler.lease
    if (
        lease is None
        or lease.exists is not False
        or lease.ref.namespace in ("kube-system", scheduler.ref.namespace)
    ):
        return False
    return cluster.get("Namespace", "", lease.ref.namespace) is None


@check(LEASE_NAMESPACE_MISSING, reads=["Namespace"])
def lock_namespace(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    lease, home = scheduler.lease, scheduler.ref.namespace
    if lease is None or not scheduler.is_kube_scheduler or not namespace_is_missing(scheduler, cluster):
        return
    move = SetConfig(scheduler, "leaderElection.resourceNamespace", home)
    yield LEASE_NAMESPACE_MISSING.finding(
        scheduler,
        blocks=Stage.LEAD,
        title=f"{scheduler.name} cannot create its lock: there is no namespace {lease.ref.namespace}",
        explanation=f"It elects its leader on {lease.ref}, and places nothing until it holds that.",
        evidence=[Evidence(f"Namespace {lease.ref.namespace}", "does not exist")],
        fixes=[Fix(f"Keep the lock in {home}.", move, Grant(scheduler, lease.accesses(namespace=home)))],
    )
