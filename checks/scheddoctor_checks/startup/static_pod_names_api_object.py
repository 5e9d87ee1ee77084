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
    """A static pod refers to a ServiceAccount, ConfigMap, Secret or other API object.

    The kubelet runs a static pod from its manifest file alone, so the pod cannot
    use these objects. The API server also rejects the mirror pod of a static pod
    that refers to one. `kubectl get pods` then does not show the pod, and only the
    kubelet's log says why.

    Mount a kubeconfig and any other files from the node, or run the scheduler as a
    Deployment. Only `scheddoctor lint` reports this finding.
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
        title=f"{scheduler.name} is a static pod, so it cannot use {listing(objects, most=2)}",
        explanation="A static pod cannot refer to API objects. The API server rejects its mirror pod, so "
        "kubectl does not show the pod at all.",
        evidence=[
            Evidence(str(reference["at"]), f"refers to {_kind_and_name(reference)}")
            for reference in references
        ],
        location=references[0]["at"],
        fixes=[
            Fix(
                f"Remove {listing(objects, most=2)} from the manifest of static pod {scheduler.name}.",
                *map(_replacement_step, references),
            )
        ],
    )


def _kind_and_name(reference: Obj) -> str:
    return f"{reference['kind']} {reference['name']}"


def _replacement_step(reference: Obj) -> Manual:
    if reference["kind"] == "ServiceAccount":
        return Manual(f"At {reference['at']}, remove {reference['path'][-1]}. Use a kubeconfig instead.")
    replacement = "a hostPath volume" if "volumes" in reference["path"] else "literal values"
    return Manual(f"At {reference['at']}, replace {_kind_and_name(reference)} with {replacement}.")
