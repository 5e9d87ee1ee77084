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
)
from scheddoctor_checks.common_fixes import describe_workload
from scheddoctor_checks.startup.container_state import cannot_pull_image
from scheddoctor_checks.startup.restore_default import restore_default_scheduler

IMAGE_UNAVAILABLE = Rule(
    "image-unavailable",
    """The scheduler's image cannot be pulled.

    The image name or tag is wrong, the node cannot reach the registry, or the
    registry requires credentials.

    Some Helm charts use the API server's version as the image tag. On k3s, EKS and
    GKE that version has a suffix, as in `v1.34.3+k3s1`, and no image has such a
    tag. Use the tag without the suffix, such as `v1.34.3`.
    """,
)
_KUBE_SCHEDULER_IMAGE = re.compile(
    r"(?P<repository>(.*/)?kube-scheduler):v?(?P<version>1\.\d\d\.\d+)(\+.*|_k3s.*|-(eks|gke)[-.].*)?"
)


@check(IMAGE_UNAVAILABLE)
def image_pull(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    failing = [instance for instance in scheduler.current_instances if cannot_pull_image(instance)]
    if "+" in scheduler.image:  # No image reference may contain this, so the manifest alone shows the fault.
        explanation = (
            f"{scheduler.image} is not a valid image name, because a tag cannot contain a plus sign."
        )
    elif failing:
        explanation = f"Node {failing[0].node} reports {failing[0].summary} for the image {scheduler.image}."
    else:
        return
    yield IMAGE_UNAVAILABLE.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} cannot start: its image cannot be pulled",
        explanation=explanation,
        evidence=[_pull_error(scheduler, failing[0])] if failing else [],
        fixes=[_fix(scheduler), *restore_default_scheduler(scheduler, cluster, image_at_fault=True)],
    )


def _pull_error(scheduler: Scheduler, instance: Instance) -> Evidence:
    # During the back-off, the container's status no longer says why the pull failed. The event still does.
    for event in scheduler.warning_events:
        if "Failed to pull" in event.get("message", ""):
            return Evidence(str(instance.ref), event["message"], logged=True)
    return Evidence(str(instance.ref), instance.runtime_error, logged=True)


def _fix(scheduler: Scheduler) -> Fix:
    workload = describe_workload(scheduler)
    if image := _corrected_upstream_image(scheduler.image):
        return Fix(f"Set the image of {workload} to {image}.", SetContainer(scheduler, ("image",), image))
    step = Manual(
        "Check that the image name and tag exist, and that the node can reach the registry. "
        "A private registry also needs pull credentials, such as imagePullSecrets."
    )
    return Fix(f"Correct the image of {workload}, or give its node access to the registry.", step)


def _corrected_upstream_image(image: str) -> str | None:
    """Return the image on registry.k8s.io that was meant, if `image` has the wrong registry or tag format."""
    match = _KUBE_SCHEDULER_IMAGE.fullmatch(image)
    if match is None:
        return None
    # k8s.gcr.io is frozen, and has no image from after early 2023.
    repository = match["repository"].replace("k8s.gcr.io/", "registry.k8s.io/")
    corrected = f"{repository}:v{match['version']}"
    return corrected if corrected != image and corrected.startswith("registry.k8s.io/") else None
