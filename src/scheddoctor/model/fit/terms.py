"""The terms of pod affinity, and the pods that they name."""

from dataclasses import dataclass

from scheddoctor.evidence.objects import Obj
from scheddoctor.model.fit.bar import Case
from scheddoctor.model.fit.index import Index, Node
from scheddoctor.model.fit.matching import (
    REQUIRED,
    Rule,
    pods_selected,
    selector,
    selects,
    spell,
    with_keys,
)
from scheddoctor.model.fit.reading import each, labels_of, word, words

NEAR, APART = "podAffinity", "podAntiAffinity"
Found = list[tuple[Node, Obj]]


@dataclass(frozen=True)
class Term:
    key: str
    pods: tuple[Rule, ...] | None
    namespaces: tuple[str, ...]
    spaces: tuple[Rule, ...] | None

    def covers(self, case: Case, namespace: str) -> bool:
        if self.spaces and namespace not in self.namespaces:
            case.can_read("Namespace")
        labels = labels_of(case.index.get("Namespace", namespace) or {})
        return namespace in self.namespaces or selects(
            self.spaces, labels or {"kubernetes.io/metadata.name": namespace}
        )

    def matches(self, case: Case, pod: Obj) -> bool:
        return selects(self.pods, labels_of(pod)) and self.covers(case, word(pod, "metadata", "namespace"))

    def placed(self, case: Case) -> Found:
        spaces = [space for space in case.index.by_namespace() if self.covers(case, space)]
        return [found for space in spaces for found in pods_selected(case.index, space, self.pods)]

    def __str__(self) -> str:
        return (
            f"a pod with {spell(*self.pods)}"
            if self.pods
            else "a pod"
            if self.pods == ()
            else "a pod that no selector names"
        )


def terms_of(pod: Obj, side: str, *, own: bool = True) -> list[Term]:
    """Admission has merged the label keys of a pod that exists, but not those of one with a change made."""
    found = []
    for term in each(pod, "spec", "affinity", side, REQUIRED):
        spaces = selector(term.get("namespaceSelector"))
        named = words(term, "namespaces") or ([word(pod, "metadata", "namespace")] if spaces is None else [])
        found.append(
            Term(
                word(term, "topologyKey"),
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
