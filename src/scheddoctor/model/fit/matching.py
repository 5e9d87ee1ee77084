"""Label selectors and node selectors."""

import re

from scheddoctor.evidence.objects import Obj
from scheddoctor.model.fit.index import Nodes
from scheddoctor.model.fit.reading import each, table, word, words

Rule = tuple[str, str, tuple[str, ...]]
"""Key, operator and values."""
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


def matching_term(nodes: Nodes, term: Obj) -> int:
    expressions, fields = each(term, "matchExpressions"), each(term, "matchFields")
    found = nodes.all if expressions or fields else 0
    for expression in expressions:
        found &= labelled(nodes, rule(expression))
    for _, operator, names in map(rule, fields):
        found &= nodes.called(names) if operator == "In" else ~nodes.called(names)
    return found


def matching(nodes: Nodes, node_selector: object) -> int:
    """No selector at all leaves every node."""
    if not isinstance(node_selector, dict):
        return nodes.all
    found = 0
    for term in each(node_selector, "nodeSelectorTerms"):
        found |= matching_term(nodes, term)
    return found


def spell_terms(node_selector: object) -> str:
    terms = each(node_selector, "nodeSelectorTerms")
    spelt = (spell(*map(rule, each(t, "matchExpressions") + each(t, "matchFields"))) for t in terms)
    return " or ".join(filter(None, spelt)) or "an empty term"
