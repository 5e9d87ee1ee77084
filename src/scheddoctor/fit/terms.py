"""The terms of pod affinity, and the pods that they name."""

from dataclasses import dataclass

from scheddoctor.fit.bar import FitContext
from scheddoctor.fit.index import Index, Node
from scheddoctor.fit.matching import REQUIRED, pods_selected, with_keys
from scheddoctor.kube.fields import get_list, get_str, get_strings, labels_of
from scheddoctor.kube.objects import Obj
from scheddoctor.kube.selectors import Requirement, format_selector, label_selector, matches_labels

NEAR, APART = "podAffinity", "podAntiAffinity"
Found = list[tuple[Node, Obj]]


@dataclass(frozen=True)
class Term:
    key: str
    pods: tuple[Requirement, ...] | None
    namespaces: tuple[str, ...]
    spaces: tuple[Requirement, ...] | None

    def covers(self, case: FitContext, namespace: str) -> bool:
        if self.spaces and namespace not in self.namespaces:
            case.can_read("Namespace")
        labels = labels_of(case.index.get("Namespace", namespace) or {})
        return namespace in self.namespaces or matches_labels(
            self.spaces, labels or {"kubernetes.io/metadata.name": namespace}
        )

    def matches(self, case: FitContext, pod: Obj) -> bool:
        return matches_labels(self.pods, labels_of(pod)) and self.covers(
            case, get_str(pod, "metadata", "namespace")
        )

    def placed(self, case: FitContext) -> Found:
        spaces = [space for space in case.index.by_namespace() if self.covers(case, space)]
        return [found for space in spaces for found in pods_selected(case.index, space, self.pods)]

    def __str__(self) -> str:
        return (
            f"a pod with {format_selector(*self.pods)}"
            if self.pods
            else "a pod"
            if self.pods == ()
            else "a pod that no selector names"
        )


def terms_of(pod: Obj, side: str, *, own: bool = True) -> list[Term]:
    """Admission has merged the label keys of a pod that exists, but not those of one with a change made."""
    found = []
    for term in get_list(pod, "spec", "affinity", side, REQUIRED):
        spaces = label_selector(term.get("namespaceSelector"))
        named = get_strings(term, "namespaces") or (
            [get_str(pod, "metadata", "namespace")] if spaces is None else []
        )
        found.append(
            Term(
                get_str(term, "topologyKey"),
                with_keys(term, labels_of(pod) if own else {}),
                tuple(named),
                spaces,
            )
        )
    return found


def _repellers(index: Index) -> dict[Term, Found]:
    found: dict[Term, Found] = {}
    for node, pod in index.placed():
        for term in terms_of(pod, APART, own=False):
            found.setdefault(term, []).append((node, pod))
    return found


def repellers(index: Index) -> dict[Term, Found]:
    """The placed pods that hold each term of anti-affinity."""
    return index.once("repellers", lambda: _repellers(index))
