"""The scheduler's ServiceAccount does not exist."""

from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Create,
    Evidence,
    Finding,
    Fix,
    Patch,
    Ref,
    Restart,
    Rule,
    Scheduler,
    Stage,
    check,
    nearest,
)

SERVICE_ACCOUNT_MISSING = Rule(
    "service-account-missing",
    """The scheduler's ServiceAccount does not exist.

    The API server refuses every pod that names it, so the workload has no pods.
    Create it in the workload's namespace, or correct the name.
    """,
)


def _missing(scheduler: Scheduler, cluster: Cluster) -> tuple[Ref, str | None] | None:
    """The account, and an existing one that was probably meant."""
    name = scheduler.workload.pod_spec.get("serviceAccountName")
    if scheduler.current or not name or not scheduler.workload.replicas:
        return None
    names = [
        account["metadata"]["name"] for account in cluster.list("ServiceAccount", scheduler.ref.namespace)
    ]
    return (
        None
        if name in names
        else (Ref("ServiceAccount", scheduler.ref.namespace, name), nearest(name, names))
    )


def misspelt_account(scheduler: Scheduler, cluster: Cluster) -> bool:
    missing = _missing(scheduler, cluster)
    return missing is not None and missing[1] is not None


@check(SERVICE_ACCOUNT_MISSING, reads=["ServiceAccount"])
def service_account(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    if (missing := _missing(scheduler, cluster)) is None:
        return
    (account, meant), workload = missing, scheduler.workload
    # After many refusals the controller waits minutes before it tries again.
    fix = Fix("Create it.", Create(account), Restart(scheduler))
    if meant:
        fix = Fix(f"Use {meant}.", Patch(workload.raw, (*workload.spec_path, "serviceAccountName"), meant))
    yield SERVICE_ACCOUNT_MISSING.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} gets no pod: there is no {account}",
        explanation="The API server refuses a pod whose ServiceAccount does not exist.",
        evidence=[Evidence(str(account), f"does not exist; {meant} does" if meant else "does not exist")],
        fixes=[fix],
    )
