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

    The API server rejects any pod whose ServiceAccount does not exist, so the
    scheduler's workload cannot create its pods.

    Create the ServiceAccount in the workload's namespace, or correct
    `serviceAccountName` in the pod template.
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
        fix = Fix(f"Set serviceAccountName to {account.typo_for} in {scheduler.ref}.", correction)
        state = f'does not exist, but a ServiceAccount with the similar name "{account.typo_for}" does'
    else:
        # The restart saves time: after many rejected pods, the controller waits minutes before it retries.
        summary = f"Create {account.ref}, and restart {scheduler.ref}."
        fix = Fix(summary, Create(account.ref), Restart(scheduler))
        state = "does not exist"
    yield SERVICE_ACCOUNT_MISSING.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} cannot start: {account.ref} does not exist",
        explanation=f"The API server rejects any pod whose ServiceAccount does not exist, so {scheduler.ref} "
        "cannot create its pods.",
        evidence=[Evidence(str(account.ref), state)],
        fixes=[fix],
    )
