"""Label selectors and node selectors."""

from collections.abc import Iterable

from scheddoctor.fit.index import Index, Node, Nodes
from scheddoctor.kube.fields import get_list, get_strings, labels_of
from scheddoctor.kube.objects import Obj
from scheddoctor.kube.selectors import Requirement, format_selector, label_selector, matches_labels

REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
HOSTNAME = "kubernetes.io/hostname"


def with_keys(term: Obj, labels: Obj) -> tuple[Requirement, ...] | None:
    """A term's selector, with the pod's own values of the label keys that it lists."""
    written = label_selector(term.get("labelSelector"))
    fields = {"matchLabelKeys": "In", "mismatchLabelKeys": "NotIn"}
    own = [
        Requirement(key, op, (str(labels[key]),))
        for field, op in fields.items()
        for key in get_strings(term, field)
        if key in labels
    ]
    return None if written is None else (*written, *own)


def pods_selected(
    index: Index, namespace: str, wanted: tuple[Requirement, ...] | None
) -> list[tuple[Node, Obj]]:
    there = index.by_namespace().get(namespace, [])
    return index.once(
        ("pods", namespace, wanted),
        lambda: [one for one in there if matches_labels(wanted, labels_of(one[1]))],
    )


def labelled(nodes: Nodes, wanted: Requirement) -> int:
    key, operator, values = wanted
    groups = nodes.label(key)
    if operator == "In":
        return sum(groups.get(value, 0) for value in set(values))

    def scan() -> int:
        without = nodes.all & ~nodes.having(key) if wanted.matches(None) else 0
        return without + sum(group for value, group in groups.items() if wanted.matches(value))

    return nodes.once(wanted, scan)


def having_all(nodes: Nodes, wanted: Iterable[Requirement] | None) -> int:
    found = 0 if wanted is None else nodes.all
    for one in wanted or ():
        found &= labelled(nodes, one)
    return found


def matching(nodes: Nodes, node_selector: object, *, by_name: bool = True) -> int:
    """No selector at all leaves every node. That of a volume is matched by labels alone."""
    if not isinstance(node_selector, dict):
        return nodes.all
    found = 0
    for term in get_list(node_selector, "nodeSelectorTerms"):
        expressions, fields = get_list(term, "matchExpressions"), get_list(term, "matchFields")
        met = having_all(nodes, map(Requirement.of, expressions)) if expressions or fields else 0
        for _, operator, names in map(Requirement.of, fields if by_name else ()):
            met &= nodes.called(names) if operator == "In" else ~nodes.called(names)
        found |= met
    return found


def spell_terms(node_selector: object) -> str:
    terms = get_list(node_selector, "nodeSelectorTerms")
    spelt = (
        format_selector(*map(Requirement.of, get_list(t, "matchExpressions") + get_list(t, "matchFields")))
        for t in terms
    )
    return " or ".join(filter(None, spelt)) or "an empty term"
