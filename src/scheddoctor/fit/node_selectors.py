"""Finds the nodes that match label requirements and NodeSelectors."""

from collections.abc import Iterable

from scheddoctor.fit.nodes import NO_NODES, NodeIndex, NodeSet
from scheddoctor.kube.fields import get_list
from scheddoctor.kube.objects import Obj
from scheddoctor.kube.selectors import Requirement, format_selector

REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"


def match_expressions(term: Obj) -> list[Requirement]:
    return [Requirement.of(expression) for expression in get_list(term, "matchExpressions")]


def match_fields(term: Obj) -> list[Requirement]:
    return [Requirement.of(expression) for expression in get_list(term, "matchFields")]


def nodes_meeting(nodes: NodeIndex, requirement: Requirement) -> NodeSet:
    by_value = nodes.by_label_value(requirement.key)
    if requirement.operator == "In":
        return sum(by_value.get(value, NO_NODES) for value in set(requirement.values))

    def scan() -> NodeSet:
        matching = sum(group for value, group in by_value.items() if requirement.matches(value))
        if requirement.matches(None):
            matching |= nodes.all & ~nodes.with_label(requirement.key)
        return matching

    return nodes.memoize(("meeting", requirement), scan)


def nodes_meeting_all(nodes: NodeIndex, requirements: Iterable[Requirement] | None) -> NodeSet:
    """None stands for an absent label selector, which matches no node."""
    if requirements is None:
        return NO_NODES
    matching = nodes.all
    for requirement in requirements:
        matching &= nodes_meeting(nodes, requirement)
    return matching


def nodes_matching(nodes: NodeIndex, node_selector: object, *, ignore_fields: bool = False) -> NodeSet:
    """Returns the nodes that match any term of a NodeSelector. An absent selector matches every node."""
    if not isinstance(node_selector, dict):
        return nodes.all
    matching = NO_NODES
    for term in get_list(node_selector, "nodeSelectorTerms"):
        matching |= _nodes_matching_term(nodes, term, ignore_fields)
    return matching


def _nodes_matching_term(nodes: NodeIndex, term: Obj, ignore_fields: bool) -> NodeSet:
    expressions, fields = match_expressions(term), match_fields(term)
    if not expressions and not fields:
        return NO_NODES
    matching = nodes_meeting_all(nodes, expressions)
    if ignore_fields:
        return matching
    for field in fields:  # The API allows only metadata.name, with In or NotIn.
        named = nodes.with_names(field.values)
        matching &= named if field.operator == "In" else ~named
    return matching


def format_node_selector(node_selector: object) -> str:
    terms = get_list(node_selector, "nodeSelectorTerms")
    texts = [format_selector(*match_expressions(term), *match_fields(term)) for term in terms]
    return " or ".join(text for text in texts if text) or "an empty term"
