"""No pods are created, because an admission webhook does not answer."""

from scheddoctor.api import Rule

POD_WEBHOOK_FAILING = Rule(
    "pod-webhook-failing",
    """No pods are created, because an admission webhook does not answer.

    Its `failurePolicy` is `Fail`, so the API server refuses every pod that it covers.
    Bring its Service back. Removing the webhook, or letting it fail open, admits pods
    that it would have refused or changed.
    """,
    symptom=True,
)
