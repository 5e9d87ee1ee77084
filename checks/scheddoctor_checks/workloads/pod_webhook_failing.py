"""No pods are created, because an admission webhook does not answer. `uncreated_pods.py` detects it."""

from scheddoctor.api import Cluster, Finding, Fix, Inspect, Ref, Rule, Unavailable
from scheddoctor_checks.workloads.admission_errors import AdmissionError
from scheddoctor_checks.workloads.failed_create import FailedCreate, failed_create_finding

POD_WEBHOOK_FAILING = Rule(
    "pod-webhook-failing",
    """No pods are created, because an admission webhook does not answer.

    Its `failurePolicy` is `Fail`, so the API server refuses every pod that it covers.
    Bring its Service back. Removing the webhook, or letting it fail open, admits pods
    that it would have refused or changed.
    """,
    symptom=True,
)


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
        problem=f"the webhook {error.name} does not answer",
        fix=Fix("Bring back the Service or address that the message names.", list_webhooks),
    )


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
