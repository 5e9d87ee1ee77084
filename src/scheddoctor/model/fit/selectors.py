"""The node selector, required node affinity, and the affinity that the scheduler's profile adds."""

from collections.abc import Iterator
from copy import deepcopy

from scheddoctor.evidence.objects import Obj, dig
from scheddoctor.model.files import KeyPath
from scheddoctor.model.fit.answer import Change
from scheddoctor.model.fit.bar import Bar, Case, Distance, Scope
from scheddoctor.model.fit.index import Node, Nodes
from scheddoctor.model.fit.matching import (
    REQUIRED,
    Rule,
    having_all,
    holds,
    labelled,
    matching,
    rule,
    spell,
    spell_terms,
)
from scheddoctor.model.fit.reading import each, name_of, table
from scheddoctor.model.fit.words import slip_for, some

_AFFINITY = ("affinity", "nodeAffinity", REQUIRED)
_PLATFORM = ("kubernetes.io/os", "kubernetes.io/arch")  # Its image would not run elsewhere.
_PLUGIN = "NodeAffinity"


def _wanted(case: Case) -> list[Rule]:
    return [(key, "In", (str(value),)) for key, value in table(case.spec, "nodeSelector").items()]


def selected(case: Case) -> int:
    """By the pod's own selector and affinity."""
    return matching(case.nodes, dig(case.spec, *_AFFINITY)) & having_all(case.nodes, _wanted(case))


def named(case: Case) -> set[str] | None:
    """The only nodes that the scheduler looks at, when each term names some."""
    per_term = [
        [set(names) for _, operator, names in map(rule, each(term, "matchFields")) if operator == "In"]
        for term in each(case.spec, *_AFFINITY, "nodeSelectorTerms")
    ]
    if not per_term or not all(per_term):
        return None
    return {name for sets in per_term for name in set.intersection(*sets)}


def bars(case: Case) -> Iterator[Bar]:
    if (added := case.index.profile.added_affinity) is not None:
        spelt = spell_terms(added)
        yield Bar(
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
    return key if key in keys else nodes.once(("near", key), lambda: slip_for(key, keys))


def _meant(nodes: Nodes, wanted: Rule) -> Rule | None:
    """What a rule that no node meets is a misspelling of."""
    if (
        wanted[1] not in ("In", "Exists")
        or labelled(nodes, wanted)
        or not (key := meant_key(nodes, wanted[0]))
    ):
        return None
    known = nodes.label(key)
    values = (v if v in known else slip_for(v, known) or v for v in wanted[2])
    meant = nodes.once(("meant", wanted), lambda: (key, wanted[1], tuple(values)))
    return meant if labelled(nodes, meant) else None


def _none_has(nodes: Nodes, wanted: Rule) -> str:
    if meant := _meant(nodes, wanted):
        number = labelled(nodes, meant).bit_count()
        return f"no node has {spell(wanted)}, {number} {'has' if number == 1 else 'have'} {spell(meant)}"
    others = some(sorted(nodes.label(wanted[0])))
    return f"no node has {spell(wanted)}" + (f", only {others}" if others else "")


def _found(node: Node, key: str) -> str:
    return f"{key}={node.labels[key]}" if key in node.labels else f"no {key}"


def _selector(case: Case, wanted: Rule) -> Bar:
    key, spelt, nodes = wanted[0], spell(wanted), case.nodes
    given = key in table(case.runtime_class, "scheduling", "nodeSelector")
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
        correction = case.change(f"select {spell(meant)} instead of {spelt}", values)
    drop = case.change(
        f"drop {spelt} from the node selector",
        {("nodeSelector", key): None},
        f"The pod may then run on nodes without {spelt}.",
    )
    return Bar(
        _PLUGIN,
        "selector",
        case.say("selector"),
        ~labelled(nodes, wanted),
        Distance.UNSELECTED,
        lambda node: _found(node, key),
        lambda scope: _title(case, scope, spelt) if labelled(nodes, wanted) else _none_has(nodes, wanted),
        step=f"Add a node with {spell(*_wanted(case))}, or label one that is meant to have it",
        origin=origin,
        remedy=None if given or key.endswith(_PLATFORM) else lambda node: drop,
        correction=correction,
    )


def _title(case: Case, scope: Scope, spelt: str) -> str:
    if selected(case):
        return scope.but(f"lacks {spelt}")
    parts = [spell(wanted) for wanted in _wanted(case)]
    if required := dig(case.spec, *_AFFINITY):
        parts.append(spell_terms(required))
    return f"no node has {some(parts)}{' together' if len(parts) > 1 else ''}"


def _affinity(case: Case, required: Obj) -> Bar:
    nodes, spelt, names = case.nodes, spell_terms(required), named(case)
    terms, allowed = each(required, "nodeSelectorTerms"), matching(nodes, required)
    rules = [rule(expression) for term in terms for expression in each(term, "matchExpressions")]
    unmet = [] if allowed else [wanted for wanted in rules if not labelled(nodes, wanted)]
    slip = next((wanted for wanted in unmet if _meant(nodes, wanted)), None)
    correction = None
    if slip and (meant := _meant(nodes, slip)) and not case.daemon:
        mended = deepcopy(terms)
        for expression in (e for term in mended for e in each(term, "matchExpressions") if rule(e) == slip):
            expression.update({"key": meant[0]} | ({"values": list(meant[2])} if meant[2] else {}))
        summary = f"require {spell(meant)} instead of {spell(slip)}"
        correction = case.change(summary, {_AFFINITY: {"nodeSelectorTerms": mended}})

    def title(scope: Scope) -> str:
        if names and not nodes.called(names):
            return f"it is tied to the node {some(sorted(names))}, which does not exist"
        if slip or (unmet and len(terms) == 1):
            return _none_has(nodes, slip or unmet[0])
        return _title(case, scope, spelt)

    conflict = names == set() and bool(case.rules["named_nodes_first"])
    return Bar(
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


def _widen(case: Case, terms: list[Obj], node: Node) -> Change:
    """Takes out of the nearest term what the node does not meet."""
    facts = {"matchExpressions": node.labels, "matchFields": {"metadata.name": node.name}}

    def split(term: Obj) -> tuple[list[Rule], Obj]:
        unmet: list[Rule] = []
        kept: Obj = {}
        for field, known in facts.items():
            for expression in each(term, field):
                if holds(wanted := rule(expression), known.get(wanted[0])):
                    kept.setdefault(field, []).append(expression)
                else:
                    unmet.append(wanted)
        return unmet, kept

    parts = [split(term) for term in terms] or [([], {})]
    at = min(range(len(parts)), key=lambda at: len(parts[at][0]) or 99)
    spelt, kept = spell(*parts[at][0]) or "the empty term", parts[at][1]
    value = {"nodeSelectorTerms": [*terms[:at], kept, *terms[at + 1 :]]} if kept else None
    loss = f"The pod may then run on nodes without {spelt}."
    return case.change(f"drop {spelt} from the node affinity", {_AFFINITY: value}, loss)
