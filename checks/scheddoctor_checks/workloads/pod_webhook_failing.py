"""No pods are created, because an admission webhook cannot be called. `uncreated_pods.py` detects it."""

import re

from scheddoctor.api import Cluster, Finding, Fix, Inspect, Ref, Rule, Unavailable
from scheddoctor_checks.workloads.admission_errors import AdmissionError
from scheddoctor_checks.workloads.failed_create import FailedCreate, failed_create_finding

POD_WEBHOOK_FAILING = Rule(
    "pod-webhook-failing",
    """Pods cannot be created, because the API server's calls to an admission webhook fail.

    The webhook's `failurePolicy` is `Fail`, so the API server rejects every pod
    that the webhook applies to.

    Restore the webhook's server. You could also remove the webhook or set its
    `failurePolicy` to `Ignore`, but the API server would then accept pods that the
    webhook would have rejected or changed.
    """,
    symptom=True,
)
_SERVICE_URL = re.compile(r'Post "?https://(?P<name>[\w-]+)\.(?P<namespace>[\w-]+)\.svc[:/]')


def pod_webhook_failing_finding(
    error: AdmissionError, failures: list[FailedCreate], cluster: Cluster
) -> Finding:
    # With the webhook's configuration as its subject, this symptom is folded under any cause in that object.
    subject = _mutating_configuration(error.name, cluster) or failures[0].workload.ref
    list_webhooks = Inspect(
        ["kubectl", "get", "validatingwebhookconfigurations,mutatingwebhookconfigurations"]
    )
    return failed_create_finding(
        POD_WEBHOOK_FAILING,
        cluster.target.ref if cluster.target else subject,
        error,
        failures,
        problem=f"calls to webhook {error.name} fail",
        fixes=[Fix(_advice(error.name, failures[0].message), list_webhooks)],
    )


def _advice(webhook_name: str, message: str) -> str:
    match = _SERVICE_URL.search(message)
    if match is None:
        return f"Repair the server of webhook {webhook_name}, so that the API server can call it."
    service = Ref("Service", match["namespace"], match["name"])
    if f'service "{service.name}" not found' in message:
        return f"Create {service} again, so that the API server can call webhook {webhook_name}."
    return f"Repair the server behind {service}, so that the API server can call webhook {webhook_name}."


def _mutating_configuration(webhook_name: str, cluster: Cluster) -> Ref | None:
    """Returns the MutatingWebhookConfiguration that has this webhook, if one can be read."""
    try:
        configurations = cluster.list("MutatingWebhookConfiguration")
    except Unavailable:
        return None
    for configuration in configurations:
        if any(webhook["name"] == webhook_name for webhook in configuration.get("webhooks", [])):
            return Ref.of(configuration)
    return None
