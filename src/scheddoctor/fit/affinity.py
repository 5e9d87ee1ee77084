"""Required pod affinity and anti-affinity: the pod's own, and that of the pods already placed."""

from collections.abc import Iterator
from dataclasses import replace

from scheddoctor.fit.answer import Change, Wants
from scheddoctor.fit.bar import Distance, FilterFailure, FitContext, NearestNodes
from scheddoctor.fit.index import Node
from scheddoctor.fit.matching import HOSTNAME, REQUIRED
from scheddoctor.fit.reading import pod_ref
from scheddoctor.fit.terms import APART, NEAR, Found, Term, repellers, terms_of
from scheddoctor.fit.words import some
from scheddoctor.kube.fields import get_list, get_strings, name_of
from scheddoctor.kube.objects import Obj
from scheddoctor.kube.selectors import Requirement, format_selector

_PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"


def wants(case: FitContext) -> Iterator[Wants]:
    own = terms_of(case.pod, NEAR) + terms_of(case.pod, APART)
    for term in (term for term in own if term.pods is not None):
        spaces = term.namespaces if term.spaces is None else ("",)
        yield Wants(pods=[(space, format_selector(*term.pods or ())) for space in spaces])
    if any(term.spaces for term in [*own, *repellers(case.index)]):
        yield Wants(kinds=[("Namespace", "")])


def _around(case: FitContext, key: str, found: Found) -> int:
    """The nodes that share a topology with one of these pods."""
    groups = case.nodes.label(key)
    return sum(
        groups.get(value, 0) for value in {node.labels.get(key) for node, _ in found} if value is not None
    )


def bars(case: FitContext) -> Iterator[FilterFailure]:
    apart = []
    for at, term in enumerate(terms_of(case.pod, APART)):
        ahead = [(node, pod) for node, pod in case.ahead if term.matches(case, pod)]
        apart.append(_apart(case, term, term.placed(case), ahead, at))
    for term, found in repellers(case.index).items():
        if term.matches(case, case.pod):
            apart.append(_apart(case, term, found, [], None))
    terms = terms_of(case.pod, NEAR)
    # With nothing else to check, the scheduler skips the plugin, and so the nominated pods' terms.
    idle = not terms and not terms_of(case.pod, APART) and not any(bar.nodes for bar in apart)
    for node, pod in [] if idle and case.rules["skips_idle_affinity"] else case.ahead:
        theirs = [term for term in terms_of(pod, APART, own=False) if term.matches(case, case.pod)]
        apart += [_apart(case, term, [], [(node, pod)], None) for term in theirs]
    if terms:
        helped = (
            n
            for n, pod in case.ahead
            if all(term.matches(case, pod) and term.key in n.labels for term in terms)
        )
        yield replace(_near(case, terms), lastly=case.nodes.called(node.name for node in helped))
    yield from apart


def _where(key: str) -> str:
    return "on the node" if key == HOSTNAME else f"in the same {key}"


def _near(case: FitContext, terms: list[Term]) -> FilterFailure:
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

    def title(scope: NearestNodes) -> str:
        if unknown := [term.key for term in terms if not case.nodes.having(term.key)]:
            return f"its affinity needs the label {unknown[0]}, which no node has"
        if found or first:
            return scope.but(f"has no{str(wanted)[1:]} {where}, as its affinity requires")
        spaces = some(wanted.namespaces) if wanted.spaces is None else "the namespaces that it selects"
        return f"it must run near {wanted}, and none runs in {spaces}"

    return FilterFailure(
        "InterPodAffinity",
        "affinity",
        case.say("affinity"),
        ~allowed,
        Distance.UNSELECTED,
        f"not near {wanted}",
        title,
        step="" if first else f"Start {wanted} where this one can run too",
        origin=f"Its affinity ties it to {some(pod_ref(pod).path for _, pod in found)}." if found else "",
        remedy=lambda node: _soften(case, NEAR, range(len(terms)), f"apart from {wanted}"),
    )


def _apart(case: FitContext, term: Term, found: Found, ahead: Found, own: int | None) -> FilterFailure:
    key = term.key

    def holders(node: Node) -> list[Obj]:
        near = [pod for at, pod in found if at.labels.get(key) == node.labels.get(key)]
        return sorted(near + [pod for at, pod in ahead if at is node], key=name_of)[:3]

    def title(scope: NearestNodes) -> str:
        if own is None:
            holder = pod_ref(holders(scope.best)[0]).path
            return scope.but(f"is closed to it by the anti-affinity of {holder}")
        where = "" if key == HOSTNAME else f" {_where(key)}"
        return scope.but(f"has {term}{where}, which its anti-affinity forbids")

    def notes(node: Node) -> list[str]:
        held = some(pod_ref(pod).path for pod in holders(node))
        return [] if own is None else [f"It is kept from {node.name} by {held}."]

    place = "" if key == HOSTNAME else f" in another {key}"
    return FilterFailure(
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
        remedy=None
        if own is None
        else lambda node: _soften(case, APART, range(own, own + 1), f"beside {term}"),
    )


def _soften(case: FitContext, side: str, which: range, outcome: str) -> Change:
    def as_written(term: Obj) -> Obj:
        """Without what admission merged in: the pod's own label values do not belong in its template."""
        keys = get_strings(term, "matchLabelKeys") + get_strings(term, "mismatchLabelKeys")
        if not keys or not isinstance(chosen := term.get("labelSelector"), dict):
            return term
        kept = [one for one in get_list(chosen, "matchExpressions") if Requirement.of(one)[0] not in keys]
        return term | {"labelSelector": chosen | {"matchExpressions": kept}}

    required = [as_written(term) for term in get_list(case.spec, "affinity", side, REQUIRED)]
    preferred = [
        one | {"podAffinityTerm": as_written(one.get("podAffinityTerm") or {})}
        for one in get_list(case.spec, "affinity", side, _PREFERRED)
    ]
    preferred += [{"weight": 100, "podAffinityTerm": required[at]} for at in which]
    del required[which.start : which.stop]
    return case.change(
        f"make the pod {'affinity' if side == NEAR else 'anti-affinity'} a preference",
        {("affinity", side, REQUIRED): required or None, ("affinity", side, _PREFERRED): preferred},
        f"The pod may then run {outcome}.",
    )
