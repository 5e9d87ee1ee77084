"""The scheduler refused the pod, for a reason that is not modelled."""

from scheddoctor.api import Rule

POD_UNSCHEDULABLE = Rule(
    "pod-unschedulable",
    """The scheduler refused the pod, for a reason that is not modelled.

    The scheduler was working when it wrote this. Its message does not agree with
    scheddoctor's own evaluation, or that could not be made. A plugin or an extender
    may have refused the pod, or the cluster has changed since the scheduler last
    tried. The finding quotes the message, and does not guess.
    """,
    symptom=True,
)
