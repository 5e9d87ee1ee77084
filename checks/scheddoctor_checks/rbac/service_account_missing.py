"""The scheduler's ServiceAccount does not exist."""

from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Create,
    Evidence,
    Finding,
    Fix,
    Patch,
    Restart,
    Rule,
    Scheduler,
    Stage,
    check,
)

SERVICE_ACCOUNT_MISSING = Rule(
    "service-account-missing",
    """The scheduler's ServiceAccount does not exist.

    The API server refuses every pod that names it, so the workload has no pods.
    Create it in the workload's namespace, or correct the name.
    """,
)


@check(SERVICE_ACCOUNT_MISSING, reads=["ServiceAccount"])
def service_account(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    account = cluster.missing_service_account(scheduler)
    if account is None:
        return
    if account.typo_for:
        workload = scheduler.workload
        correction = Patch(workload.raw, (*workload.spec_path, "serviceAccountName"), account.typo_for)
        fix = Fix(f"Use {account.typo_for}.", correction)
        state = f"does not exist; {account.typo_for} does"
    else:
        # The restart saves time: after many rejected pods, the controller waits minutes before it retries.
        fix = Fix("Create it.", Create(account.ref), Restart(scheduler))
        state = "does not exist"
    yield SERVICE_ACCOUNT_MISSING.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} gets no pod: there is no {account.ref}",
        explanation="The API server refuses a pod whose ServiceAccount does not exist.",
        evidence=[Evidence(str(account.ref), state)],
        fixes=[fix],
    )
