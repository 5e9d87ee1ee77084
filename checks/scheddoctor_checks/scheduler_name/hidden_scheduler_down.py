"""A scheduler that has no pod has stopped answering."""

from scheddoctor.api import Rule

HIDDEN_SCHEDULER_DOWN = Rule(
    "hidden-scheduler-down",
    """A scheduler that has no pod has stopped answering.

    k3s, k0s, EKS, GKE and AKS run the default scheduler where the API does not show
    it. That is no fault. It counts as down only when pods go unanswered. On other
    clusters the same picture means that its static pod's manifest is gone or is
    not valid.

    Its log is on the control-plane node, or with the provider.
    """,
    symptom=True,
)
