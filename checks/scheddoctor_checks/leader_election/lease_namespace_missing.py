"""The namespace of a scheduler's Lease does not exist."""

from collections.abc import Iterator

from scheddoctor.api import Cluster, Evidence, Finding, Fix, Grant, Rule, Scheduler, SetConfig, Stage, check

LEASE_NAMESPACE_MISSING = Rule(
    "lease-namespace-missing",
    """The namespace of the leader lock does not exist.

    The scheduler runs and is Ready, and tries forever to create its lock. Set
    `leaderElection.resourceNamespace` to a namespace that exists.
    """,
)


@check(LEASE_NAMESPACE_MISSING, reads=["Namespace"])
def lock_namespace(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    lease = scheduler.lease
    if lease is None or not scheduler.is_kube_scheduler or not cluster.is_lease_namespace_missing(scheduler):
        return
    own_namespace = scheduler.ref.namespace
    fix = Fix(
        f"Keep the lock in {own_namespace}.",
        SetConfig(scheduler, "leaderElection.resourceNamespace", own_namespace),
        Grant(scheduler, lease.required_permissions(namespace=own_namespace)),
    )
    yield LEASE_NAMESPACE_MISSING.finding(
        scheduler,
        blocks=Stage.LEAD,
        title=f"{scheduler.name} cannot create its lock: there is no namespace {lease.ref.namespace}",
        explanation=f"It elects its leader on {lease.ref}, and places nothing until it holds that.",
        evidence=[Evidence(f"Namespace {lease.ref.namespace}", "does not exist")],
        fixes=[fix],
    )
