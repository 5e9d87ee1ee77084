"""Required pod affinity and anti-affinity: the pod's own, and that of the pods already placed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from scheddoctor.evidence.objects import Obj
from scheddoctor.model.fit.answer import Change, Wants
from scheddoctor.model.fit.bar import Bar, Case, Distance, Scope
from scheddoctor.model.fit.index import Index, Node
from scheddoctor.model.fit.matching import (
    REQUIRED,
    Rule,
    pods_selected,
    rule,
    selector,
    selects,
    spell,
    with_keys,
)
from scheddoctor.model.fit.reading import each, labels_of, name_of, pod_ref, word, words
from scheddoctor.model.fit.words import some

_PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"
_NEAR, _APART = "podAffinity", "podAntiAffinity"
_Found = list[tuple[Node, Obj]]


@dataclass(frozen=True)
class _Term:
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

    def placed(self, case: Case) -> _Found:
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


def _terms(pod: Obj, side: str, *, own: bool = True) -> list[_Term]:
    """Admission has merged the label keys of a pod that exists, but not those of one with a change made."""
    found = []
    for term in each(pod, "spec", "affinity", side, REQUIRED):
        spaces = selector(term.get("namespaceSelector"))
        named = words(term, "namespaces") or ([word(pod, "metadata", "namespace")] if spaces is None else [])
        found.append(
            _Term(
                word(term, "topologyKey"),
                with_keys(term, labels_of(pod) if own else {}),
                tuple(named),
                spaces,
            )
        )
    return found


def _repellers(index: Index) -> dict[_Term, _Found]:
    found: dict[_Term, _Found] = {}
    for node, pod in index.placed():
        for term in _terms(pod, _APART, own=False):
            found.setdefault(term, []).append((node, pod))
    return found


def wants(case: Case) -> Iterator[Wants]:
    own = _terms(case.pod, _NEAR) + _terms(case.pod, _APART)
    for term in (term for term in own if term.pods is not None):
        spaces = term.namespaces if term.spaces is None else ("",)
        yield Wants(pods=[(space, spell(*term.pods or ())) for space in spaces])
    if any(term.spaces for term in [*own, *case.index.once("repellers", lambda: _repellers(case.index))]):
        yield Wants(kinds=[("Namespace", "")])


def _around(case: Case, key: str, found: _Found) -> int:
    """The nodes that share a topology with one of these pods."""
    groups = case.nodes.label(key)
    return sum(
        groups.get(value, 0) for value in {node.labels.get(key) for node, _ in found} if value is not None
    )


def bars(case: Case) -> Iterator[Bar]:
    apart = []
    for at, term in enumerate(_terms(case.pod, _APART)):
        ahead = [(node, pod) for node, pod in case.ahead if term.matches(case, pod)]
        apart.append(_apart(case, term, term.placed(case), ahead, at))
    for term, found in case.index.once("repellers", lambda: _repellers(case.index)).items():
        if term.matches(case, case.pod):
            apart.append(_apart(case, term, found, [], None))
    for node, pod in case.ahead:
        theirs = [term for term in _terms(pod, _APART, own=False) if term.matches(case, case.pod)]
        apart += [_apart(case, term, [], [(node, pod)], None) for term in theirs]
    if terms := _terms(case.pod, _NEAR):
        # The scheduler first tries a node as if its nominated pods were there, and may stop at a later rule.
        helped = (
            n
            for n, pod in case.ahead
            if all(term.matches(case, pod) and term.key in n.labels for term in terms)
        )
        later = case.nodes.called(n.name for n in helped if any(bar.nodes & n.bit for bar in apart))
        yield replace(_near(case, terms), counted=~later)
    yield from apart


def _where(key: str) -> str:
    return "on the node" if key == "kubernetes.io/hostname" else f"in the same {key}"


def _near(case: Case, terms: list[_Term]) -> Bar:
    """One pod must match every term. The first of a group that attracts itself may go anywhere."""
    found = [
        (node, pod) for node, pod in terms[0].placed(case) if all(t.matches(case, pod) for t in terms[1:])
    ]
    around = [_around(case, term.key, found) for term in terms]
    first = not any(around) and all(term.matches(case, case.pod) for term in terms)
    allowed = case.nodes.all
    for term, nodes in zip(terms, around, strict=True):
        allowed &= case.nodes.having(term.key) if first else nodes
    wanted = replace(terms[0], pods=terms[0].pods and tuple(r for term in terms for r in term.pods or ()))
    where = some(dict.fromkeys(_where(term.key) for term in terms))

    def title(scope: Scope) -> str:
        if unknown := [term.key for term in terms if not case.nodes.having(term.key)]:
            return f"its affinity needs the label {unknown[0]}, which no node has"
        if found or first:
            return scope.but(f"has no{str(wanted)[1:]} {where}, as its affinity requires")
        spaces = some(wanted.namespaces) if wanted.spaces is None else "the namespaces that it selects"
        return f"it must run near {wanted}, and none runs in {spaces}"

    return Bar(
        "InterPodAffinity",
        "affinity",
        case.say("affinity"),
        ~allowed,
        Distance.UNSELECTED,
        f"not near {wanted}",
        title,
        step="" if first else f"Start {wanted} where this one can run too",
        origin=f"Its affinity ties it to {some(pod_ref(pod).path for _, pod in found)}." if found else "",
        remedy=lambda node: _soften(case, _NEAR, range(len(terms)), f"apart from {wanted}"),
    )


def _apart(case: Case, term: _Term, found: _Found, ahead: _Found, own: int | None) -> Bar:
    key = term.key

    def holders(node: Node) -> list[Obj]:
        near = [pod for at, pod in found if at.labels.get(key) == node.labels.get(key)]
        return sorted(near + [pod for at, pod in ahead if at is node], key=name_of)[:3]

    def title(scope: Scope) -> str:
        if own is None:
            holder = pod_ref(holders(scope.best)[0]).path
            return scope.but(f"is closed to it by the anti-affinity of {holder}")
        rest = f"{term}{'' if key == 'kubernetes.io/hostname' else ' ' + _where(key)}, which its anti-affinity forbids"
        return scope.but(f"has {rest}")

    def notes(node: Node) -> list[str]:
        held = some(pod_ref(pod).path for pod in holders(node))
        return [] if own is None else [f"It is kept from {node.name} by {held}."]

    place = "" if key == "kubernetes.io/hostname" else f" in another {key}"
    return Bar(
        "InterPodAffinity",
        "anti-affinity",
        case.say("their_anti_affinity" if own is None else "anti_affinity"),
        _around(case, key, found) | case.nodes.called(node.name for node, _ in ahead if key in node.labels),
        Distance.BUSY,
        "repelled by a pod" if own is None else f"near {term}",
        title,
        step=f"Add a node{place}, or run fewer of the pods that must stay apart",
        notes=notes,
        holders=holders,
        remedy=lambda node: (
            None if own is None else _soften(case, _APART, range(own, own + 1), f"beside {term}")
        ),
    )


def _soften(case: Case, side: str, which: range, outcome: str) -> Change:
    def as_written(term: Obj) -> Obj:
        """Without what admission merged in: the pod's own label values do not belong in its template."""
        keys = words(term, "matchLabelKeys") + words(term, "mismatchLabelKeys")
        if not keys or not isinstance(chosen := term.get("labelSelector"), dict):
            return term
        kept = [one for one in each(chosen, "matchExpressions") if rule(one)[0] not in keys]
        return term | {"labelSelector": chosen | {"matchExpressions": kept}}

    required = [as_written(term) for term in each(case.spec, "affinity", side, REQUIRED)]
    preferred = [
        one | {"podAffinityTerm": as_written(one.get("podAffinityTerm") or {})}
        for one in each(case.spec, "affinity", side, _PREFERRED)
    ]
    preferred += [{"weight": 100, "podAffinityTerm": required[at]} for at in which]
    del required[which.start : which.stop]
    return case.change(
        f"make the pod {'affinity' if side == _NEAR else 'anti-affinity'} a preference",
        {("affinity", side, REQUIRED): required or None, ("affinity", side, _PREFERRED): preferred},
        f"The pod may then run {outcome}.",
    )
