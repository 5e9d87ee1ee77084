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
    """The scheduler cannot authenticate to the API server.

    The scheduler's client certificate has expired, or its token or CA certificate
    does not match the cluster. Certificates that kubeadm issues expire after one
    year.

    Renew the credentials, then restart the scheduler. It reads its kubeconfig only
    at startup, so it keeps failing until the restart. For a static pod,
    `kubectl delete pod` is not a restart: it deletes only the mirror pod.
    """,
)


def build_finding(scheduler: Scheduler, log_line: Evidence, *, standby_only: bool) -> Finding:
    """Build the finding. `standby_only` means that the leader still works, so nothing is blocked."""
    affected = f"A standby replica of {scheduler.name}" if standby_only else scheduler.name
    return CREDENTIALS_REJECTED.finding(
        scheduler,
        blocks=None if standby_only else stage_blocked_without_api(scheduler),
        confidence="likely",
        title=f"{affected} cannot authenticate to the API server",
        explanation=f"The credentials of {scheduler.name} are not valid. The most common reason is that they "
        f"have expired. They come from {describe_credentials(scheduler)}, which is read only at startup.",
        evidence=[log_line],
        fixes=[_fix(scheduler)],
    )


def _fix(scheduler: Scheduler) -> Fix:
    if uses_service_account(scheduler):
        return Fix(f"Restart {scheduler.name}, so that its pod gets a new token.", Restart(scheduler))
    if scheduler.config.get(KUBECONFIG_KEY).value == KUBEADM_KUBECONFIG:
        step = Manual("If the certificate is not renewed yet, run `kubeadm certs renew scheduler.conf`.")
    else:
        step = Manual(f"Put a valid client certificate or token in {describe_credentials(scheduler)}.")
    summary = f"Renew the credentials in the kubeconfig of {scheduler.name}, then restart the scheduler."
    return Fix(summary, step, Restart(scheduler))
