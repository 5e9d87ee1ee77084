"""The check for a static pod that refers to a ServiceAccount, ConfigMap, Secret or other API object."""

from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Evidence,
    Finding,
    Fix,
    Manual,
    Obj,
    Rule,
    Scheduler,
    Stage,
    check,
    listing,
)

STATIC_POD_NAMES_API_OBJECT = Rule(
    "static-pod-names-api-object",
    """A static pod names an object of the API.

    The kubelet runs a static pod from its file alone. It gets no ServiceAccount's
    token, no ConfigMap and no Secret, and the API server refuses the mirror of a pod
    that names one. `kubectl` then shows nothing; only the kubelet's log says why.

    Give it a kubeconfig and its other files from the node, or run it as a Deployment.
    Only `lint` sees this.
    """,
)


@check(STATIC_POD_NAMES_API_OBJECT)
def static_pod_references(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    for manifest in cluster.static_manifests(scheduler.ref):
        if references := manifest["references"]:
            yield _build_finding(scheduler, references)


def _build_finding(scheduler: Scheduler, references: list[Obj]) -> Finding:
    objects = dict.fromkeys(map(_kind_and_name, references))
    return STATIC_POD_NAMES_API_OBJECT.finding(
        scheduler,
        # Copies of a manifest that refer to the same objects make one finding.
        key=frozenset((reference["kind"], reference["name"]) for reference in references),
        blocks=Stage.START,
        title=f"{scheduler.name} is a static pod, but names {listing(objects, most=2)}",
        explanation="A static pod cannot use objects of the API. The API server refuses its mirror pod, "
        "so kubectl shows nothing.",
        evidence=[
            Evidence(str(reference["at"]), f"names {_kind_and_name(reference)}") for reference in references
        ],
        location=references[0]["at"],
        fixes=[Fix("Give it what it needs from the node.", *map(_replacement_step, references))],
    )


def _kind_and_name(reference: Obj) -> str:
    return f"{reference['kind']} {reference['name']}"


def _replacement_step(reference: Obj) -> Manual:
    if reference["kind"] == "ServiceAccount":
        return Manual(f"At {reference['at']}, remove {reference['path'][-1]}. A kubeconfig takes its place.")
    replacement = "a hostPath volume" if "volumes" in reference["path"] else "plain values"
    return Manual(f"At {reference['at']}, replace {_kind_and_name(reference)} with {replacement}.")
