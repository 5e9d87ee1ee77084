"""Describes the nodes, claims, pods or selector that the user asked about, for the start of the verdict."""

from contextlib import suppress
from dataclasses import dataclass

from scheddoctor.evidence.queries import Unavailable
from scheddoctor.fit.storage.claims import storage_class_name
from scheddoctor.fit.taints import Taint
from scheddoctor.kube.fields import get_list, get_str, is_terminating
from scheddoctor.kube.objects import UNSCHEDULABLE_TAINT, Obj, Ref, condition, dig
from scheddoctor.model.cluster import Cluster
from scheddoctor.model.target import CLAIM, Targets, claims_used_by
from scheddoctor.report.past_wait import describe_past_wait
from scheddoctor.text.wording import count, listing

_MAX_DESCRIBED = 3
_ENDED = ("Succeeded", "Failed")
_PROBLEM_CONDITIONS = ("MemoryPressure", "DiskPressure", "PIDPressure", "NetworkUnavailable")
# These taints only repeat a condition or a cordon.
_TAINTS_OF_STATES = {
    UNSCHEDULABLE_TAINT: "cordoned",
    "node.kubernetes.io/not-ready": "NotReady",
    "node.kubernetes.io/unreachable": "NotReady (unreachable)",
}


@dataclass(frozen=True)
class TargetState:
    sentences: tuple[str, ...] = ()
    has_no_pods: bool = False
    """The sentences say that there is no pod to diagnose, so an all-clear would mislead."""


def target_state(cluster: Cluster) -> TargetState:
    """This may make queries that fail, so call it before listing what was not checked."""
    targets = cluster.targets
    if targets is None:
        return TargetState()
    sentences = _node_sentences(targets.of_kind("Node"), cluster)
    if not cluster.scope.selector:
        for workload in targets.workloads[:_MAX_DESCRIBED]:
            sentences += describe_past_wait(workload, cluster)
    if no_match := _no_match_sentence(targets, cluster):
        return TargetState((no_match, *sentences), has_no_pods=True)
    claims = targets.of_kind(CLAIM)
    unused, uncertain = _unused_claims(set(claims), cluster) if claims else (set(), set())
    for ref in list(claims)[:_MAX_DESCRIBED]:
        pods = "pod" if ref in unused else "Pending pod" if ref in uncertain else None
        sentences.append(_describe_claim(ref, claims[ref], cluster, unused_by=pods))
    sentences += _total(len(claims), "claim")
    return TargetState(tuple(sentences), has_no_pods=bool(unused) and unused == targets.objects.keys())


def _node_sentences(nodes: dict[Ref, Obj], cluster: Cluster) -> list[str]:
    readable, unreadable = [], []
    for ref, found in nodes.items():
        try:
            # Asking again lists an unreadable node as not checked.
            readable.append(found or cluster.get(ref.kind, ref.namespace, ref.name) or {})
        except Unavailable:
            unreadable.append(f"{ref} could not be read, so its state is unknown.")
    descriptions = unreadable + [_describe_node(node) for node in sorted(readable, key=_worst_first)]
    sentences = descriptions[:_MAX_DESCRIBED] + _total(len(nodes), "node")
    if nodes and cluster.namespace:
        sentences.append(f"Only the pods in the namespace {cluster.namespace} were diagnosed.")
    return sentences


def _total(number: int, noun: str) -> list[str]:
    return [f"This report covers {count(number, noun)} in total."] if number > _MAX_DESCRIBED else []


def _waiting_pods(cluster: Cluster) -> list[Obj]:
    """Returns the targets' pods that are not running. These have been read already."""
    pods = list(cluster.pending)
    with suppress(Unavailable):
        pods += cluster.bound_and_not_running()
    return [pod.raw for pod in pods]


def _no_match_sentence(targets: Targets, cluster: Cluster) -> str | None:
    selector, kind = cluster.scope.selector, cluster.scope.selector_kind
    if not selector or (_waiting_pods(cluster) if kind == "Pod" else targets.objects):
        return None
    where = f" in the namespace {cluster.namespace}" if cluster.namespace and kind != "Node" else ""
    is_complete = False
    with suppress(Unavailable):  # A bundle has every waiting pod, but not every running one.
        if kind == "Pod":
            sample, is_complete = cluster.list_visible(kind, cluster.namespace, labels=selector, limit=1)
            if sample:
                return None
            is_complete &= cluster.sees_all_pods  # A dump gives a sample of whichever pods it has.
        else:
            _, is_complete = cluster.list_visible(kind, "" if kind == "Node" else cluster.namespace)
    noun = kind.lower() if kind in ("Pod", "Node") else kind
    return f"No {noun}{where}{'' if is_complete else ' that could be read'} matches the selector {selector}."


def _unused_claims(claims: set[Ref], cluster: Cluster) -> tuple[set[Ref], set[Ref]]:
    """Returns the claims that no pod uses, and those that only a running pod that was not read may use."""
    unused, uncertain = claims.difference(*map(claims_used_by, _waiting_pods(cluster))), set()
    for namespace in sorted({claim.namespace for claim in unused}):
        try:
            pods = [
                pod for pod in cluster.list("Pod", namespace) if get_str(pod, "status", "phase") not in _ENDED
            ]
            unused = unused.difference(*map(claims_used_by, pods))
        except Unavailable:
            uncertain |= {claim for claim in unused if claim.namespace == namespace}
    return unused - uncertain, uncertain


def _describe_claim(ref: Ref, found: Obj, cluster: Cluster, *, unused_by: str | None) -> str:
    """`found` is empty if the claim was not found. Asking again lists an unreadable one as not checked."""
    try:
        claim = found or cluster.get(CLAIM, ref.namespace, ref.name)
    except Unavailable:
        return f"{ref} could not be read."
    if claim is None:
        return f"{ref} does not exist."
    phase = "being deleted" if is_terminating(claim) else get_str(claim, "status", "phase")
    state = f"{ref} is {phase}" if phase else f"{ref} exists"
    if not unused_by:
        return f"{state}."
    sentence = f"{state}, and no {unused_by} uses it."
    if phase == "Pending" and _waits_for_first_consumer(claim, cluster):
        return f"{sentence} Its StorageClass binds a volume only when a pod uses the claim."
    return sentence


def _waits_for_first_consumer(claim: Obj, cluster: Cluster) -> bool:
    with suppress(Unavailable):
        if name := storage_class_name(claim):
            return (
                get_str(cluster.get("StorageClass", "", name), "volumeBindingMode") == "WaitForFirstConsumer"
            )
    return False


def _worst_first(node: Obj) -> tuple[bool, bool, bool, Ref]:
    states = _states(node)
    return states[0] == "Ready", len(states) == 1, not _taints(node), Ref.of(node)


def _describe_node(node: Obj) -> str:
    clauses = [f"is {listing(_states(node))}"]
    if taints := _taints(node):
        clauses.append(f"has the {'taint' if len(taints) == 1 else 'taints'} {listing(taints, most=3)}")
    return f"{Ref.of(node)} {', and '.join(clauses)}."


def _states(node: Obj) -> list[str]:
    """Returns the node's readiness, followed by whatever else is wrong with it."""
    ready = dig(condition(node, "Ready"), "status")
    states = [{"True": "Ready", "Unknown": "NotReady (unreachable)"}.get(ready, "NotReady")]
    if dig(node, "spec", "unschedulable"):
        states.append("cordoned")
    if is_terminating(node):
        states.append("being deleted")
    problems = (name for name in _PROBLEM_CONDITIONS if dig(condition(node, name), "status") == "True")
    return states + [f"reporting {name}" for name in problems]


def _taints(node: Obj) -> list[Taint]:
    """Returns the taints that keep pods off the node, other than those that its states already show."""
    states = _states(node)
    taints = (
        Taint(get_str(taint, "key"), get_str(taint, "value"), get_str(taint, "effect"))
        for taint in get_list(node, "spec", "taints")
    )
    return [
        taint
        for taint in taints
        if taint.effect != "PreferNoSchedule" and _TAINTS_OF_STATES.get(taint.key) not in states
    ]
