"""A ResourceClaim is missing, is being deleted or has not been generated. `claim_waits.py` detects it."""

from collections.abc import Iterator
from typing import NamedTuple

from scheddoctor.api import (
    AwaitedResourceClaim,
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
    Inspect,
    KeyPath,
    Manual,
    Patch,
    PendingPod,
    Ref,
    Rule,
    Stage,
    dig,
    owner_ref,
)
from scheddoctor_checks.kubectl_describe import describe
from scheddoctor_checks.object_events import events_about

RESOURCE_CLAIM_UNAVAILABLE = Rule(
    "resource-claim-unavailable",
    """A pod needs a ResourceClaim that does not exist, or that is being deleted.

    A pod asks for devices in `spec.resourceClaims`. Each entry names a ResourceClaim, or a
    ResourceClaimTemplate from which kube-controller-manager generates one. Both must be in
    the pod's namespace. The scheduler does not try the pod until every claim exists. It
    writes no condition, event or log line about the wait, and it is not at fault.

    The finding is only `info` while the pods are younger than `--pending-for`.
    """,
)
_TEMPLATE = "ResourceClaimTemplate"
_NAME_FIELDS = {"ResourceClaim": "resourceClaimName", _TEMPLATE: "resourceClaimTemplateName"}


class _Cause(NamedTuple):
    title: str
    explanation: str
    fixes: list[Fix]
    evidence: tuple[Evidence, ...] = ()


def resource_claim_finding(claim: AwaitedResourceClaim, pods: list[PendingPod], cluster: Cluster) -> Finding:
    if claim.raw is None:
        cause = _missing(claim, pods, cluster)
    elif claim.ref.kind == _TEMPLATE:
        cause = _not_generated(claim, pods, cluster)
    else:
        cause = _terminating(claim.ref)
    are_new = all(pod.age.total_seconds() < cluster.pending_for for pod in pods)
    return RESOURCE_CLAIM_UNAVAILABLE.finding(
        claim.ref,
        blocks=Stage.PLACE,
        pods=pods,
        severity="info" if are_new and cluster.evidence.has_exact_clock else None,
        title=cause.title,
        explanation=f"{cause.explanation} The scheduler does not try a pod until its ResourceClaims can be "
        "used, and reports nothing while it waits.",
        evidence=[Evidence(str(pods[0].ref), f"needs {claim.ref} for spec.resourceClaims"), *cause.evidence],
        fixes=cause.fixes,
    )


def _missing(claim: AwaitedResourceClaim, pods: list[PendingPod], cluster: Cluster) -> _Cause:
    ref = claim.ref
    explanation = f"A pod can use a {ref.kind} only from its own namespace."
    step = Manual(f"Create it in the namespace {ref.namespace}. The pods need no change.")
    fixes = [Fix(f"Create {ref}.", step)]
    if claim.typo_for:
        explanation = f"The name may be a typo for {claim.typo_for}."
        summary = f"Change {_NAME_FIELDS[ref.kind]} from {ref.name} to {claim.typo_for}"
        pods_by_owner: dict[Ref, list[PendingPod]] = {}
        for pod in pods:
            pods_by_owner.setdefault(owner_ref(pod.raw), []).append(pod)
        owner, owned = next(iter(pods_by_owner.items()))
        others = " Do the same in the other workloads that have the typo." if len(pods_by_owner) > 1 else ""
        edits = list(_rename(claim, owned, cluster)) or [Manual(f"Edit the pod template of {owner}.")]
        fixes.insert(0, Fix(f"{summary} in {owner}.{others}", *edits))
    return _Cause(f"{ref} does not exist", explanation, fixes)


def _rename(claim: AwaitedResourceClaim, pods: list[PendingPod], cluster: Cluster) -> Iterator[Edit]:
    """Yields nothing if the pods' template could not be read, or no longer has the name."""
    workload, field = cluster.workload_of(pods[0]), _NAME_FIELDS[claim.ref.kind]
    if workload.ref != owner_ref(pods[0].raw):
        return
    for index, entry in enumerate(workload.pod_spec.get("resourceClaims", [])):
        if entry.get(field) == claim.ref.name:
            path: KeyPath = (*workload.spec_path, "resourceClaims", index, field)
            yield Patch(workload.raw, path, claim.typo_for, [pod.ref for pod in pods])


def _not_generated(claim: AwaitedResourceClaim, pods: list[PendingPod], cluster: Cluster) -> _Cause:
    ref = claim.ref
    title = f"No ResourceClaim has been generated from {ref}"
    for pod in pods:
        for event in events_about(pod.raw, cluster, "reason=FailedResourceClaimCreation"):
            message = dig(event, "message", default="")
            evidence = Evidence(f"{event['reason']} event of pod {pod.ref.path}", message)
            explanation = "kube-controller-manager has tried to create the claim, and has failed."
            return _Cause(title, explanation, [_fix_for_error(ref, message)], (evidence,))
    explanation = "kube-controller-manager generates the claim, and no error from it was found."
    if not claim.raw:
        explanation += " The template could not be read, and may not exist."
        return _Cause(title, explanation, [Fix(f"Check that {ref} exists.", describe(ref))])
    step = Manual("Its resourceclaim-controller needs the feature gate DynamicResourceAllocation.")
    return _Cause(title, explanation, [Fix("Check that kube-controller-manager is running.", step)])


def _fix_for_error(template: Ref, message: str) -> Fix:
    if name := message.partition("exceeded quota: ")[2].partition(",")[0]:
        quota = Ref("ResourceQuota", template.namespace, name)
        return Fix(f"Raise the limit that the event names in {quota}.", describe(quota))
    step = Manual("kube-controller-manager will try again by itself.")
    return Fix(f"Create {template} again, so that its claims do not cause the error in the event.", step)


def _terminating(ref: Ref) -> _Cause:
    show_users = ["kubectl", "-n", ref.namespace, "get", "resourceclaim", ref.name]
    fix = Fix(
        f"Create {ref} again once it is gone, or give the pods another claim.",
        Manual("This command lists the pods that still use the claim."),
        Inspect([*show_users, "-o", "jsonpath={.status.reservedFor[*].name}"]),
    )
    explanation = "New pods cannot use the claim. Its deletion finishes when no pod uses it any more."
    return _Cause(f"{ref} is being deleted", explanation, [fix])
