"""Kueue has set a Workload aside."""

from scheddoctor.api import Rule

KUEUE_WORKLOAD_DEACTIVATED = Rule(
    "kueue-workload-deactivated",
    """Kueue has set a Workload aside.

    Its `spec.active` is false. Somebody set that, or Kueue did, after an admission
    check refused it or it was queued again too often. It is not admitted until the
    field is true again.
    """,
)
