"""A flag was removed from this scheduler's release."""

from scheddoctor.api import Rule

FLAG_REMOVED = Rule(
    "flag-removed",
    """A flag was removed from this scheduler's release.

    kube-scheduler exits on the first flag that it does not know. `--scheduler-name`
    went in 1.22, the Policy flags in 1.23, and `--port` and `--address` in 1.24. The
    release of the scheduler's image decides, not the cluster's.

    Most moved into the KubeSchedulerConfiguration that `--config` names. That is a
    file: it cannot be given to `kubectl apply`.
    """,
)
