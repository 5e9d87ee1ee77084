"""The node selector, required node affinity, and the affinity that the scheduler's profile adds."""

from collections.abc import Iterator
from copy import deepcopy

from scheddoctor.fit.answer import Change
from scheddoctor.fit.bar import Distance, FilterFailure, FitContext, NearestNodes
from scheddoctor.fit.index import Node, Nodes
from scheddoctor.fit.matching import REQUIRED, having_all, labelled, matching, spell_terms
from scheddoctor.fit.words import some, typo_for
from scheddoctor.kube.fields import get_list, get_map, name_of
from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.kube.selectors import Requirement, format_selector

_AFFINITY = ("affinity", "nodeAffinity", REQUIRED)
_PLATFORM = ("kubernetes.io/os", "kubernetes.io/arch")  # Its image would not run elsewhere.
_PLUGIN = "NodeAffinity"


def _wanted(case: FitContext) -> list[Requirement]:
    return [
        Requirement(key, "In", (str(value),)) for key, value in get_map(case.spec, "nodeSelector").items()
    ]


def selected(case: FitContext) -> int:
    """By the pod's own selector and affinity."""
    return matching(case.nodes, dig(case.spec, *_AFFINITY)) & having_all(case.nodes, _wanted(case))


def named(case: FitContext) -> set[str] | None:
    """The only nodes that the scheduler looks at, when each term names some."""
    per_term = [
        [
            set(names)
            for _, operator, names in map(Requirement.of, get_list(term, "matchFields"))
            if operator == "In"
        ]
        for term in get_list(case.spec, *_AFFINITY, "nodeSelectorTerms")
    ]
    if not per_term or not all(per_term):
        return None
    return {name for sets in per_term for name in set.intersection(*sets)}


def bars(case: FitContext) -> Iterator[FilterFailure]:
    if (added := case.index.profile.added_affinity) is not None:
        spelt = spell_terms(added)
        yield FilterFailure(
            _PLUGIN,
            "selector",
            case.say("added_affinity"),
            ~matching(case.nodes, added),
            Distance.UNSELECTED,
            f"profile needs {spelt}",
            lambda scope: scope.but(f"lacks {spelt}, which the scheduler's profile requires"),
            step=f"Add a node with {spelt}, or change addedAffinity in the scheduler's profile",
            origin=f"The addedAffinity of the scheduler's profile, not the pod, asks for {spelt}.",
        )
    yield from (_selector(case, wanted) for wanted in _wanted(case))
    if isinstance(required := dig(case.spec, *_AFFINITY), dict):
        yield _affinity(case, required)


def meant_key(nodes: Nodes, key: str) -> str | None:
    keys = nodes.once("keys", lambda: {key for node in nodes.list for key in node.labels})
    return key if key in keys else nodes.once(("near", key), lambda: typo_for(key, keys))


def _meant(nodes: Nodes, wanted: Requirement) -> Requirement | None:
    """What a rule that no node meets is a misspelling of."""
    if (
        wanted[1] not in ("In", "Exists")
        or labelled(nodes, wanted)
        or not (key := meant_key(nodes, wanted[0]))
    ):
        return None
    known = nodes.label(key)
    values = (v if v in known else typo_for(v, known) or v for v in wanted[2])
    meant = nodes.once(("meant", wanted), lambda: Requirement(key, wanted[1], tuple(values)))
    return meant if labelled(nodes, meant) else None


def _none_has(nodes: Nodes, wanted: Requirement) -> str:
    if meant := _meant(nodes, wanted):
        number = labelled(nodes, meant).bit_count()
        return f"no node has {wanted}, {number} {'has' if number == 1 else 'have'} {meant}"
    others = some(sorted(nodes.label(wanted[0])))
    return f"no node has {format_selector(wanted)}" + (f", only {others}" if others else "")


def _found(node: Node, key: str) -> str:
    return f"{key}={node.labels[key]}" if key in node.labels else f"no {key}"


def _selector(case: FitContext, wanted: Requirement) -> FilterFailure:
    key, spelt, nodes = wanted[0], format_selector(wanted), case.nodes
    given = key in get_map(case.runtime_class, "scheduling", "nodeSelector")
    origin = f"Its selector {spelt} comes from RuntimeClass {name_of(case.runtime_class)}." if given else ""
    correction = None
    if (
        not given
        and (meant := _meant(nodes, wanted))
        and meant[0] not in set(case.spec["nodeSelector"]) - {key}
    ):
        values: dict[KeyPath, str | None] = {
            ("nodeSelector", key): None,
            ("nodeSelector", meant[0]): meant[2][0],
        }
        correction = case.change(f"select {format_selector(meant)} instead of {spelt}", values)
    drop = case.change(
        f"drop {spelt} from the node selector",
        {("nodeSelector", key): None},
        f"The pod may then run on nodes without {spelt}.",
    )
    return FilterFailure(
        _PLUGIN,
        "selector",
        case.say("selector"),
        ~labelled(nodes, wanted),
        Distance.UNSELECTED,
        lambda node: _found(node, key),
        lambda scope: _title(case, scope, spelt) if labelled(nodes, wanted) else _none_has(nodes, wanted),
        step=f"Add a node with {format_selector(*_wanted(case))}, or label one that is meant to have it",
        origin=origin,
        remedy=None if given or key.endswith(_PLATFORM) else lambda node: drop,
        correction=correction,
    )


def _title(case: FitContext, scope: NearestNodes, spelt: str) -> str:
    if selected(case):
        return scope.but(f"lacks {spelt}")
    parts = [format_selector(wanted) for wanted in _wanted(case)]
    if required := dig(case.spec, *_AFFINITY):
        parts.append(spell_terms(required))
    return f"no node has {some(parts)}{' together' if len(parts) > 1 else ''}"


def _affinity(case: FitContext, required: Obj) -> FilterFailure:
    nodes, spelt, names = case.nodes, spell_terms(required), named(case)
    terms, allowed = get_list(required, "nodeSelectorTerms"), matching(nodes, required)
    rules = [
        Requirement.of(expression) for term in terms for expression in get_list(term, "matchExpressions")
    ]
    unmet = [] if allowed else [wanted for wanted in rules if not labelled(nodes, wanted)]
    typo = next((wanted for wanted in unmet if _meant(nodes, wanted)), None)
    correction = None
    if typo and (meant := _meant(nodes, typo)) and not case.daemon:
        mended = deepcopy(terms)
        for expression in (
            e for term in mended for e in get_list(term, "matchExpressions") if Requirement.of(e) == typo
        ):
            expression.update({"key": meant[0]} | ({"values": list(meant[2])} if meant[2] else {}))
        summary = f"require {format_selector(meant)} instead of {format_selector(typo)}"
        correction = case.change(summary, {_AFFINITY: {"nodeSelectorTerms": mended}})

    def title(scope: NearestNodes) -> str:
        if names and not nodes.called(names):
            return f"it is tied to the node {some(sorted(names))}, which does not exist"
        if typo or (unmet and len(terms) == 1):
            return _none_has(nodes, typo or unmet[0])
        return _title(case, scope, spelt)

    conflict = names == set() and bool(case.rules["named_nodes_first"])
    return FilterFailure(
        _PLUGIN,
        "selector",
        case.say("names_conflict" if conflict else "selector"),
        ~allowed,
        Distance.OUT_OF_REACH if names or case.daemon else Distance.UNSELECTED,
        f"not {some(sorted(names))}" if names else f"needs {spelt}",
        title,
        step=f"Add a node with {spelt}, or label one that is meant to have it" if names is None else "",
        remedy=None if case.daemon else lambda node: _widen(case, terms, node),
        correction=correction,
        early=conflict,
    )


def _widen(case: FitContext, terms: list[Obj], node: Node) -> Change:
    """Takes out of the nearest term what the node does not meet."""
    facts = {"matchExpressions": node.labels, "matchFields": {"metadata.name": node.name}}

    def split(term: Obj) -> tuple[list[Requirement], Obj]:
        unmet: list[Requirement] = []
        kept: Obj = {}
        for field, known in facts.items():
            for expression in get_list(term, field):
                if (wanted := Requirement.of(expression)).matches(known.get(wanted.key)):
                    kept.setdefault(field, []).append(expression)
                else:
                    unmet.append(wanted)
        return unmet, kept

    parts = [split(term) for term in terms] or [([], {})]
    at = min(range(len(parts)), key=lambda at: len(parts[at][0]) or 99)
    spelt, kept = format_selector(*parts[at][0]) or "the empty term", parts[at][1]
    value = {"nodeSelectorTerms": [*terms[:at], kept, *terms[at + 1 :]]} if kept else None
    loss = f"The pod may then run on nodes without {spelt}."
    return case.change(f"drop {spelt} from the node affinity", {_AFFINITY: value}, loss)
