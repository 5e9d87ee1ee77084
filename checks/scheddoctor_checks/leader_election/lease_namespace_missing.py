"""The namespace of a scheduler's Lease does not exist."""

from collections.abc import Iterator

from scheddoctor.api import Cluster, Evidence, Finding, Fix, Grant, Rule, Scheduler, SetConfig, Stage, check
from scheddoctor_checks.leader_election.conflict_wording import lease_noun
from scheddoctor_checks.setting_wording import describe_setting

LEASE_NAMESPACE_MISSING = Rule(
    "lease-namespace-missing",
    """The namespace of a scheduler's Lease does not exist.

    The scheduler runs and is Ready, but it cannot create its Lease. It retries
    forever, and schedules no pods.

    Set `leaderElection.resourceNamespace` to a namespace that exists, and grant the
    scheduler RBAC permissions for the Lease in that namespace.
    """,
)


@check(LEASE_NAMESPACE_MISSING, reads=["Namespace"])
def lock_namespace(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    lease = scheduler.lease
    if lease is None or not scheduler.is_kube_scheduler or not cluster.is_lease_namespace_missing(scheduler):
        return
    own_namespace = scheduler.ref.namespace
    key, noun = "leaderElection.resourceNamespace", lease_noun(lease)
    setting = describe_setting(scheduler, key, own_namespace, meaning=f"the namespace of the {noun}")
    fix = Fix(
        f"Set {setting}. Give the scheduler any RBAC permissions that it lacks for its {noun} there.",
        SetConfig(scheduler, key, own_namespace),
        Grant(scheduler, lease.required_permissions(namespace=own_namespace)),
    )
    yield LEASE_NAMESPACE_MISSING.finding(
        scheduler,
        blocks=Stage.LEAD,
        title=f'{scheduler.name} cannot create its {noun}: namespace "{lease.ref.namespace}" does not exist',
        explanation=f"{scheduler.name} uses {lease.ref} for leader election. "
        "Until that object can be created, the scheduler cannot become leader, and schedules no pods.",
        evidence=[Evidence(f"Namespace {lease.ref.namespace}", "does not exist")],
        fixes=[fix],
    )
