"""Pods name a PodGroup that does not exist."""

from scheddoctor.api import Rule

POD_GROUP_MISSING = Rule(
    "pod-group-missing",
    """Pods name a PodGroup that does not exist.

    Their scheduler does not place them, and Volcano says nothing. Create the PodGroup
    in their namespace, or correct the name. Where a controller should create it, read
    that controller's log.
    """,
)
