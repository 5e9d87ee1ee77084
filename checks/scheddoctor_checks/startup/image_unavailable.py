"""The node cannot get the scheduler's image."""

import re
from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Evidence,
    Finding,
    Fix,
    Manual,
    Rule,
    Scheduler,
    SetContainer,
    Stage,
    check,
    dig,
)
from scheddoctor_checks.common_fixes import restore_default_scheduler

IMAGE_UNAVAILABLE = Rule(
    "image-unavailable",
    """The node cannot get the scheduler's image.

    The name or tag is wrong, the registry is out of reach, or it wants credentials.
    Charts that take the tag from the API server's version get one that does not
    exist on k3s, EKS and GKE: upstream's tags are plain, such as `v1.34.3`.
    """,
)
_REASONS = ("ErrImagePull", "ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull")
_UPSTREAM = re.compile(
    r"(?P<name>(.*/)?kube-scheduler):v?(?P<release>1\.\d\d\.\d+)(\+.*|_k3s.*|-(eks|gke)[-.].*)?"
)


def _corrected(image: str) -> str | None:
    match = _UPSTREAM.fullmatch(image)
    if match is None:
        return None
    # k8s.gcr.io is frozen, and has nothing from after early 2023.
    corrected = f"{match['name'].replace('k8s.gcr.io/', 'registry.k8s.io/')}:v{match['release']}"
    return corrected if corrected != image and corrected.startswith("registry.k8s.io/") else None


@check(IMAGE_UNAVAILABLE)
def image_pull(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    stuck = [each for each in scheduler.current if dig(each.status, "state", "waiting", "reason") in _REASONS]
    malformed = "+" in scheduler.image  # No pod is needed to tell that no reference may hold this.
    if not (stuck or malformed):
        return
    # During the back-off the status no longer says why. The event still does.
    events = [
        event["message"] for event in scheduler.warnings if "Failed to pull" in event.get("message", "")
    ]
    evidence = [
        Evidence(str(each.ref), next(iter(events), each.runtime_error), logged=True) for each in stuck[:1]
    ]
    fix = Fix(
        "Correct the image.",
        Manual("Check its name and tag, the node's way to the registry, and imagePullSecrets."),
    )
    if corrected := _corrected(scheduler.image):
        fix = Fix(f"Use {corrected}.", SetContainer(scheduler, ("image",), corrected))
    yield IMAGE_UNAVAILABLE.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} cannot start: its node cannot get {scheduler.image}",
        explanation="A tag cannot hold a plus sign."
        if malformed
        else f"{stuck[0].node} reports {stuck[0].summary}.",
        evidence=evidence,
        fixes=[fix, *restore_default_scheduler(scheduler, cluster)],
    )
