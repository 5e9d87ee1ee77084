"""Label selectors and node selectors."""

import re
from collections.abc import Iterable

from scheddoctor.evidence.objects import Obj
from scheddoctor.model.fit.index import Index, Node, Nodes
from scheddoctor.model.fit.reading import each, labels_of, table, word, words

Rule = tuple[str, str, tuple[str, ...]]
"""Key, operator and values."""
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
HOSTNAME = "kubernetes.io/hostname"
_INTEGER = re.compile(r"[-+]?[0-9]{1,19}")


def rule(expression: Obj) -> Rule:
    return word(expression, "key"), word(expression, "operator"), tuple(words(expression, "values"))


def holds(wanted: Rule, value: str | None) -> bool:
    _, operator, values = wanted
    if operator in ("Gt", "Lt"):
        if value is None or len(values) != 1 or not all(map(_INTEGER.fullmatch, (value, *values))):
            return False
        return int(value) > int(values[0]) if operator == "Gt" else int(value) < int(values[0])
    known = {"In": value in values, "NotIn": value not in values, "Exists": value is not None}
    return known.get(operator, operator == "DoesNotExist" and value is None)


def selector(written: object) -> tuple[Rule, ...] | None:
    """None, as an absent selector, matches nothing. An empty one matches everything."""
    if not isinstance(written, dict):
        return None
    equal = [(key, "In", (str(value),)) for key, value in sorted(table(written, "matchLabels").items())]
    return (*equal, *map(rule, each(written, "matchExpressions")))


def selects(wanted: tuple[Rule, ...] | None, labels: Obj) -> bool:
    return wanted is not None and all(holds(one, labels.get(one[0])) for one in wanted)


def with_keys(term: Obj, labels: Obj) -> tuple[Rule, ...] | None:
    """A term's selector, with the pod's own values of the label keys that it lists."""
    written = selector(term.get("labelSelector"))
    fields = {"matchLabelKeys": "In", "mismatchLabelKeys": "NotIn"}
    own = [
        (key, op, (str(labels[key]),))
        for field, op in fields.items()
        for key in words(term, field)
        if key in labels
    ]
    return None if written is None else (*written, *own)


def pods_selected(index: Index, namespace: str, wanted: tuple[Rule, ...] | None) -> list[tuple[Node, Obj]]:
    there = index.by_namespace().get(namespace, [])
    return index.once(
        ("pods", namespace, wanted), lambda: [one for one in there if selects(wanted, labels_of(one[1]))]
    )


def spell(*wanted: Rule) -> str:
    """As kubectl's `-l` takes it."""

    def one(key: str, operator: str, values: tuple[str, ...]) -> str:
        if operator in ("Exists", "DoesNotExist"):
            return key if operator == "Exists" else f"!{key}"
        if len(values) == 1:
            return key + {"In": "=", "NotIn": "!=", "Gt": ">", "Lt": "<"}.get(operator, " ? ") + values[0]
        return f"{key} {operator.lower()} ({','.join(values)})"

    return ",".join(dict.fromkeys(one(*each_rule) for each_rule in wanted))


def labelled(nodes: Nodes, wanted: Rule) -> int:
    key, operator, values = wanted
    groups = nodes.label(key)
    if operator == "In":
        return sum(groups.get(value, 0) for value in set(values))

    def scan() -> int:
        without = nodes.all & ~nodes.having(key) if holds(wanted, None) else 0
        return without + sum(group for value, group in groups.items() if holds(wanted, value))

    return nodes.once(wanted, scan)


def having_all(nodes: Nodes, wanted: Iterable[Rule] | None) -> int:
    found = 0 if wanted is None else nodes.all
    for one in wanted or ():
        found &= labelled(nodes, one)
    return found


def matching(nodes: Nodes, node_selector: object, *, by_name: bool = True) -> int:
    """No selector at all leaves every node. That of a volume is matched by labels alone."""
    if not isinstance(node_selector, dict):
        return nodes.all
    found = 0
    for term in each(node_selector, "nodeSelectorTerms"):
        expressions, fields = each(term, "matchExpressions"), each(term, "matchFields")
        met = having_all(nodes, map(rule, expressions)) if expressions or fields else 0
        for _, operator, names in map(rule, fields if by_name else ()):
            met &= nodes.called(names) if operator == "In" else ~nodes.called(names)
        found |= met
    return found


def spell_terms(node_selector: object) -> str:
    terms = each(node_selector, "nodeSelectorTerms")
    spelt = (spell(*map(rule, each(t, "matchExpressions") + each(t, "matchFields"))) for t in terms)
    return " or ".join(filter(None, spelt)) or "an empty term"
