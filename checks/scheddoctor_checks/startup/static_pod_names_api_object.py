"""A static pod names an object of the API."""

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
        references = manifest["references"]
        if not references:
            continue
        names = dict.fromkeys(f"{each['kind']} {each['name']}" for each in references)
        yield STATIC_POD_NAMES_API_OBJECT.finding(
            scheduler,
            blocks=Stage.START,
            title=f"{scheduler.name} is a static pod, but names {listing(names, most=2)}",
            explanation="A static pod cannot use objects of the API. The API server refuses its mirror pod, "
            "so kubectl shows nothing.",
            evidence=[
                Evidence(str(each["at"]), f"names {each['kind']} {each['name']}") for each in references
            ],
            location=references[0]["at"],
            fixes=[Fix("Give it what it needs from the node.", *map(_replacement, references))],
        )


def _replacement(reference: Obj) -> Manual:
    if reference["kind"] == "ServiceAccount":
        return Manual(f"At {reference['at']}, remove {reference['path'][-1]}. A kubeconfig takes its place.")
    instead = "a hostPath volume" if "volumes" in reference["path"] else "plain values"
    return Manual(f"At {reference['at']}, replace {reference['kind']} {reference['name']} with {instead}.")
