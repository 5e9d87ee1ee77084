"""The check for a scheduler whose image cannot be pulled."""

import re
from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Evidence,
    Finding,
    Fix,
    Instance,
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
_PULL_FAILURE_REASONS = ("ErrImagePull", "ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull")
_KUBE_SCHEDULER_IMAGE = re.compile(
    r"(?P<repository>(.*/)?kube-scheduler):v?(?P<version>1\.\d\d\.\d+)(\+.*|_k3s.*|-(eks|gke)[-.].*)?"
)


@check(IMAGE_UNAVAILABLE)
def image_pull(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    failing = [instance for instance in scheduler.current_instances if _cannot_pull(instance)]
    if "+" in scheduler.image:  # No image reference may contain this, so the manifest alone shows the fault.
        explanation = "A tag cannot hold a plus sign."
    elif failing:
        explanation = f"{failing[0].node} reports {failing[0].summary}."
    else:
        return
    yield IMAGE_UNAVAILABLE.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} cannot start: its node cannot get {scheduler.image}",
        explanation=explanation,
        evidence=[_pull_error(scheduler, failing[0])] if failing else [],
        fixes=[_fix(scheduler), *restore_default_scheduler(scheduler, cluster)],
    )


def _cannot_pull(instance: Instance) -> bool:
    return dig(instance.status, "state", "waiting", "reason") in _PULL_FAILURE_REASONS


def _pull_error(scheduler: Scheduler, instance: Instance) -> Evidence:
    # During the back-off, the container's status no longer says why the pull failed. The event still does.
    for event in scheduler.warning_events:
        if "Failed to pull" in event.get("message", ""):
            return Evidence(str(instance.ref), event["message"], logged=True)
    return Evidence(str(instance.ref), instance.runtime_error, logged=True)


def _fix(scheduler: Scheduler) -> Fix:
    if image := _corrected_upstream_image(scheduler.image):
        return Fix(f"Use {image}.", SetContainer(scheduler, ("image",), image))
    step = Manual("Check its name and tag, the node's way to the registry, and imagePullSecrets.")
    return Fix("Correct the image.", step)


def _corrected_upstream_image(image: str) -> str | None:
    """Return the image on registry.k8s.io that was meant, if `image` has the wrong registry or tag format."""
    match = _KUBE_SCHEDULER_IMAGE.fullmatch(image)
    if match is None:
        return None
    # k8s.gcr.io is frozen, and has no image from after early 2023.
    repository = match["repository"].replace("k8s.gcr.io/", "registry.k8s.io/")
    corrected = f"{repository}:v{match['version']}"
    return corrected if corrected != image and corrected.startswith("registry.k8s.io/") else None
