"""The required terms of pod affinity and anti-affinity, and the pods that they match."""

from dataclasses import dataclass

from scheddoctor.fit.context import FitContext
from scheddoctor.fit.node_selectors import REQUIRED
from scheddoctor.fit.snapshot import PodOnNode, Snapshot, namespace_of
from scheddoctor.kube.fields import get_list, get_str, get_strings, labels_of
from scheddoctor.kube.objects import Obj
from scheddoctor.kube.selectors import Requirement, Selector, format_selector, label_selector, matches_labels

AFFINITY = "podAffinity"
ANTI_AFFINITY = "podAntiAffinity"
LABEL_KEY_OPERATORS = {"matchLabelKeys": "In", "mismatchLabelKeys": "NotIn"}


@dataclass(frozen=True)
class AffinityTerm:
    """A PodAffinityTerm. A selector that is None was absent, and matches nothing."""

    topology_key: str
    selector: Selector | None
    namespaces: tuple[str, ...]
    namespace_selector: Selector | None

    def covers_namespace(self, context: FitContext, namespace: str) -> bool:
        if namespace in self.namespaces:
            return True
        if self.namespace_selector:
            context.require_kind("Namespace")
        labels = labels_of(context.snapshot.get("Namespace", namespace) or {})
        return matches_labels(self.namespace_selector, labels or {"kubernetes.io/metadata.name": namespace})

    def matches(self, context: FitContext, pod: Obj) -> bool:
        has_labels = matches_labels(self.selector, labels_of(pod))
        return has_labels and self.covers_namespace(context, namespace_of(pod))

    def matching_bound_pods(self, context: FitContext) -> list[PodOnNode]:
        snapshot = context.snapshot
        pods = []
        for namespace in snapshot.bound_pods_by_namespace:
            if self.covers_namespace(context, namespace):
                pods += snapshot.bound_pods_matching(namespace, self.selector)
        return pods

    @property
    def description(self) -> str:
        """The pods that the term matches: `pods with app=web`."""
        return f"pods with {format_selector(*self.selector)}" if self.selector else "other pods"


def selector_with_label_keys(term: Obj, pod_labels: Obj) -> Selector | None:
    """Returns the selector of a term or a spread constraint, with the pod's values for its label keys."""
    selector = label_selector(term.get("labelSelector"))
    if selector is None:
        return None
    from_label_keys = [
        Requirement(key, operator, (str(pod_labels[key]),))
        for field, operator in LABEL_KEY_OPERATORS.items()
        for key in get_strings(term, field)
        if key in pod_labels
    ]
    return (*selector, *from_label_keys)


def incoming_terms(context: FitContext, field: str) -> list[AffinityTerm]:
    """Returns the `AFFINITY` or `ANTI_AFFINITY` terms of the pod that is being evaluated.

    Their label keys are merged into the selector here, because admission has not seen a changed pod.
    """
    terms = get_list(context.spec, "affinity", field, REQUIRED)
    return [_parse_term(term, context.pod, context.labels) for term in terms]


def existing_anti_affinity_terms(pod: Obj) -> list[AffinityTerm]:
    """Returns the anti-affinity terms of another pod, whose label keys admission has already merged."""
    terms = get_list(pod, "spec", "affinity", ANTI_AFFINITY, REQUIRED)
    return [_parse_term(term, pod, pod_labels={}) for term in terms]


def bound_pods_by_anti_affinity_term(snapshot: Snapshot) -> dict[AffinityTerm, list[PodOnNode]]:
    """Returns each anti-affinity term that bound pods have, with the pods that have it."""

    def group() -> dict[AffinityTerm, list[PodOnNode]]:
        by_term: dict[AffinityTerm, list[PodOnNode]] = {}
        for node, pod in snapshot.bound_pods:
            for term in existing_anti_affinity_terms(pod):
                by_term.setdefault(term, []).append((node, pod))
        return by_term

    return snapshot.memoize("anti-affinity terms", group)


def _parse_term(term: Obj, pod: Obj, pod_labels: Obj) -> AffinityTerm:
    namespaces = get_strings(term, "namespaces")
    namespace_selector = label_selector(term.get("namespaceSelector"))
    if not namespaces and namespace_selector is None:
        namespaces = [namespace_of(pod)]
    selector = selector_with_label_keys(term, pod_labels)
    return AffinityTerm(get_str(term, "topologyKey"), selector, tuple(namespaces), namespace_selector)
