"""The finding for a scheduler whose credentials the API server rejects. `api_access.py` detects it."""

from scheddoctor.api import Evidence, Finding, Fix, Manual, Restart, Rule, Scheduler
from scheddoctor_checks.common_fixes import KUBEADM_KUBECONFIG
from scheddoctor_checks.startup.api_client import (
    KUBECONFIG_KEY,
    describe_credentials,
    stage_blocked_without_api,
    uses_service_account,
)

CREDENTIALS_REJECTED = Rule(
    "credentials-rejected",
    """The API server turns down the scheduler's identity.

    Its client certificate has expired, or its token or CA is no longer the
    cluster's. kubeadm's certificates last a year. The scheduler reads its kubeconfig
    once, so it fails even after a renewal until it is restarted, and deleting a
    static pod's mirror restarts nothing.
    """,
)


def build_finding(scheduler: Scheduler, log_line: Evidence, *, standby_only: bool) -> Finding:
    """Build the finding. `standby_only` means that the leader still works, so nothing is blocked."""
    affected = f"A standby of {scheduler.name}" if standby_only else scheduler.name
    return CREDENTIALS_REJECTED.finding(
        scheduler,
        blocks=None if standby_only else stage_blocked_without_api(scheduler),
        confidence="likely",
        title=f"{affected} is locked out of the API server: its credentials are not valid",
        explanation=f"They come from {describe_credentials(scheduler)}, which it reads once. "
        "Most often they have expired.",
        evidence=[log_line],
        fixes=[Fix("Renew them, and restart it.", *_renewal_steps(scheduler), Restart(scheduler))],
    )


def _renewal_steps(scheduler: Scheduler) -> list[Manual]:
    if uses_service_account(scheduler):
        return []  # The restart alone gives the pod a new token.
    if scheduler.config.get(KUBECONFIG_KEY).value == KUBEADM_KUBECONFIG:
        return [Manual("Unless that was just done, run `kubeadm certs renew scheduler.conf`.")]
    return [Manual(f"Give it fresh credentials in {describe_credentials(scheduler)}.")]
