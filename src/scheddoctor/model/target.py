"""Reads the objects that the user named or selected, and decides which pods belong to them."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from scheddoctor.errors import BadInput, CannotDiagnose, Fatal
from scheddoctor.evidence.cache import QueryCache
from scheddoctor.evidence.queries import Get, Unavailable
from scheddoctor.evidence.reader import ClusterReader
from scheddoctor.kube.fields import get_int, get_list, get_str, labels_of
from scheddoctor.kube.objects import KINDS, Obj, Ref, condition, dig
from scheddoctor.kube.selectors import Selector, matches_labels
from scheddoctor.model.pending import BOUND_AND_NOT_RUNNING, UNBOUND, Scope, describe_failure
from scheddoctor.model.target_search import objects_at_hand, similar_object
from scheddoctor.model.target_syntax import (
    KINDS_HINT,
    mistaken_kind_hint,
    parse_selector_option,
    split_target,
)
from scheddoctor.model.workload import Workload, controller_of, owner_ref

CLAIM = "PersistentVolumeClaim"
MAX_SELECTED_WORKLOADS = 25
"""A selector may match thousands of workloads. Only this many are checked one by one for missing pods."""
_KINDS_WITH_POD_TEMPLATES = ("Deployment", "StatefulSet", "DaemonSet", "Job")
_HINTS_FOR_UNREADABLE_TARGETS = {
    "forbidden": "Ask for permission to read it, or run without a target to diagnose what you may read.",
    "not-collected": "Check the name and the namespace (-n), or run without a target to see what was saved.",
    "timeout": "Run the command again with a longer --timeout.",
}


class TargetNotFound(Fatal):
    """A target does not exist or cannot be read, and `suggestion` may be the object that the user meant."""

    def __init__(self, error: Fatal, target: str, suggestion: Ref) -> None:
        super().__init__(error.message, f"Did you mean {suggestion}?")
        self.exit_status = error.exit_status
        self.target = target
        self.suggestion = suggestion


@dataclass(frozen=True)
class Targets:
    """What the user named, or selected with -l."""

    namespace: str
    """The namespace of the pods. It is empty for all namespaces."""
    objects: dict[Ref, Obj] = field(default_factory=dict)
    """The pods, workloads, nodes and claims. A node or a claim is empty if it could not be read.

    So is a claim that pods use and that does not exist.
    """
    pod_selector: Selector | None = None
    """If this is set, `objects` has the workloads whose pod template matches it."""
    waiting_for_nodes: Collection[Ref] = ()
    """The pods that have no node, and that are tied to one of the nodes or kept waiting by its state."""

    def of_kind(self, kind: str) -> dict[Ref, Obj]:
        return {ref: obj for ref, obj in self.objects.items() if ref.kind == kind}

    @cached_property
    def workloads(self) -> list[Workload]:
        """The pods and workloads among `objects`."""
        return [Workload(obj) for ref, obj in self.objects.items() if ref.kind not in ("Node", CLAIM)]

    @cached_property
    def lacking_pods(self) -> list[Workload]:
        """The workloads that may have created fewer pods than they should."""
        return [workload for workload in self.workloads if _lacks_pods(workload)]

    def include(self, pod: Obj) -> bool:
        """Whether the pod is a target, belongs to one, uses one, or is on or waits for one."""
        if self.pod_selector is not None:
            is_in_namespace = self.namespace in ("", Ref.of(pod).namespace)
            return is_in_namespace and matches_labels(self.pod_selector, labels_of(pod))
        related = (
            *_pod_and_owners(pod),
            *claims_used_by(pod),
            Ref("Node", "", get_str(pod, "spec", "nodeName")),
        )
        return any(ref in self.objects for ref in related) or Ref.of(pod) in self.waiting_for_nodes


def _lacks_pods(workload: Workload) -> bool:
    obj = workload.raw
    if workload.ref.kind == "CronJob":
        return True  # Only its Jobs can show whether it does.
    if workload.ref.kind == "Job":
        has_ended = any(dig(condition(obj, end), "status") == "True" for end in ("Complete", "Failed"))
        return not has_ended and get_int(obj, "status", "active") < get_int(
            obj, "spec", "parallelism", default=1
        )
    created = get_int(obj, "status", "replicas") or get_int(obj, "status", "currentNumberScheduled")
    return created < workload.replicas or condition(obj, "ReplicaFailure") is not None


def _pod_and_owners(pod: Obj) -> Iterator[Ref]:
    owner = owner_ref(pod)
    yield from (Ref.of(pod), owner, controller_of(pod) or owner)
    if owner.kind == "Job":
        # A CronJob names each of its Jobs after itself, with the scheduled time as a suffix.
        yield Ref("CronJob", owner.namespace, owner.name.rpartition("-")[0])


def claims_used_by(pod: Obj) -> Iterator[Ref]:
    ref = Ref.of(pod)
    for volume in get_list(pod, "spec", "volumes"):
        if "ephemeral" in volume:
            yield Ref(CLAIM, ref.namespace, f"{ref.name}-{get_str(volume, 'name')}")
        elif name := get_str(volume, "persistentVolumeClaim", "claimName"):
            yield Ref(CLAIM, ref.namespace, name)


def find_targets(reader: ClusterReader, query_cache: QueryCache, scope: Scope) -> Targets | None:
    """Returns None if the user gave neither a target nor a selector."""
    if scope.selector:
        return _select(reader, query_cache, scope, parse_selector_option(scope.selector))
    if not scope.targets:
        return None
    namespace = scope.namespace or scope.home_namespace
    targets_by_ref = {}
    for target in scope.targets:
        kind, name = split_target(target)
        targets_by_ref[Ref(kind, "" if kind == "Node" else namespace, name)] = target
    query_cache.prefetch(*map(_query_for, targets_by_ref))
    objects = {ref: _read(query_cache, ref, target, scope) for ref, target in targets_by_ref.items()}
    # The pods of a node are in any namespace.
    return Targets(
        scope.namespace or "" if any(ref.kind == "Node" for ref in objects) else namespace, objects
    )


def _query_for(ref: Ref) -> Get:
    return Get(KINDS[ref.kind], ref.namespace, ref.name)


def _read(query_cache: QueryCache, ref: Ref, target: str, scope: Scope) -> Obj:
    outcome = query_cache.peek(_query_for(ref))
    if isinstance(outcome, dict):
        return outcome
    if ref.kind == "Node" and outcome:
        return {}  # Many users may not read nodes, and the pods on it can still be diagnosed.
    if ref.kind == CLAIM and _is_used_by_waiting_pod(query_cache, ref):
        return {}  # A missing claim is a fault to diagnose, and not a mistake on the command line.
    error = _unreadable_error(str(ref), outcome) if outcome else _missing_error(ref)
    if outcome and outcome.why != "not-collected":
        raise error
    is_first_word = target == ref.name == scope.targets[0]
    if is_first_word and (hint := mistaken_kind_hint(target, has_more_words=len(scope.targets) > 1)):
        error.hint = hint
    elif suggestion := similar_object(query_cache, ref):
        raise TargetNotFound(error, target, suggestion)
    elif is_first_word and len(scope.targets) > 1:
        error.hint += f" {KINDS_HINT}"
    raise error


def _is_used_by_waiting_pod(query_cache: QueryCache, claim: Ref) -> bool:
    return any(
        claim in claims_used_by(pod)
        for fields in (UNBOUND, BOUND_AND_NOT_RUNNING)
        for pod in objects_at_hand(query_cache, "Pod", claim.namespace, fields)
    )


def _missing_error(ref: Ref) -> BadInput:
    if ref.kind == "Node":
        return BadInput(f"There is no Node {ref.name}.", "Check the name with `kubectl get nodes`.")
    return BadInput(
        f"There is no {ref.kind} {ref.name} in the namespace {ref.namespace}.",
        "Check the name, and the namespace (-n).",
    )


def _unreadable_error(what: str, failure: Unavailable) -> CannotDiagnose:
    hint = _HINTS_FOR_UNREADABLE_TARGETS.get(failure.why, "Check the API server's health, and try again.")
    return CannotDiagnose(f"Cannot read {what}: {describe_failure(failure)}.", hint)


def _select(reader: ClusterReader, query_cache: QueryCache, scope: Scope, selector: Selector) -> Targets:
    """The selector is applied here and not by the API server, so that a bundle's whole lists can answer."""
    namespace, kind = scope.namespace or "", scope.selector_kind
    if kind == "Pod":
        # A workload that cannot create its pods has none for the selector to match.
        workloads = {
            Ref.of(obj): obj
            for workload_kind in _KINDS_WITH_POD_TEMPLATES
            for obj in objects_at_hand(query_cache, workload_kind, namespace)
            if matches_labels(selector, Workload(obj).pod_labels)
        }
        return Targets(namespace, dict(sorted(workloads.items())), selector)
    try:
        objects, _ = reader.list_visible(kind, "" if kind == "Node" else namespace)
    except Unavailable as failure:
        raise _unreadable_error(f"the list of {KINDS[kind].plural}", failure) from failure
    return Targets(
        namespace, {Ref.of(obj): obj for obj in objects if matches_labels(selector, labels_of(obj))}
    )
