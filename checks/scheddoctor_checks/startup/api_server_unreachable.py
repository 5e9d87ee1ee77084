"""The finding for a scheduler that cannot connect to the API server. `api_access.py` detects it."""

from scheddoctor.api import Evidence, Finding, Fix, Manual, Rule, Scheduler
from scheddoctor_checks.startup.api_client import (
    describe_credentials,
    stage_blocked_without_api,
    uses_service_account,
)

API_SERVER_UNREACHABLE = Rule(
    "api-server-unreachable",
    """The scheduler cannot connect to the API server.

    The address in its kubeconfig is wrong or down, or the pod network or kube-proxy
    does not carry it to the `kubernetes` Service.
    """,
)


def build_finding(scheduler: Scheduler, log_line: Evidence) -> Finding:
    if uses_service_account(scheduler):
        step = Manual("Check kube-proxy and the pod network on its node.")
    else:
        step = Manual(f"Check the server's address in {describe_credentials(scheduler)}.")
    return API_SERVER_UNREACHABLE.finding(
        scheduler,
        blocks=stage_blocked_without_api(scheduler),
        confidence="likely",
        title=f"{scheduler.name} cannot connect to the API server",
        explanation="The API server answers from here, so the fault is on the scheduler's way to it.",
        evidence=[log_line],
        fixes=[Fix("Repair its way to the API server.", step)],
    )
