"""NodeAffinity checks the pod's node selector and required node affinity, and the profile's addedAffinity."""

from collections.abc import Iterable, Iterator
from copy import deepcopy

from scheddoctor.fit.actions import EditKind, ManualStep, StepKind
from scheddoctor.fit.answer import Constraint, SuggestedChange
from scheddoctor.fit.context import FitContext
from scheddoctor.fit.failure import CauseText, Distance, FilterFailure, NearestNodes, UnmetConstraint
from scheddoctor.fit.node_selectors import (
    REQUIRED,
    format_node_selector,
    match_expressions,
    match_fields,
    nodes_matching,
    nodes_meeting,
    nodes_meeting_all,
)
from scheddoctor.fit.nodes import Node, NodeIndex, NodeSet
from scheddoctor.fit.plugin import FilterPlugin
from scheddoctor.fit.typos import intended_label_key, intended_name
from scheddoctor.fit.wording import name_nodes, short_list
from scheddoctor.kube.fields import get_list, get_map, name_of
from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.kube.selectors import Requirement, format_selector

_AFFINITY_PATH = ("affinity", "nodeAffinity", REQUIRED)
_PLATFORM_LABELS = ("kubernetes.io/os", "kubernetes.io/arch")
_LOSS_OF_SELECTOR = "The risk is that the pod runs on a node that was not intended for it."


class NodeAffinity(FilterPlugin):
    name = "NodeAffinity"

    def filter(self, context: FitContext) -> Iterator[FilterFailure]:
        nodes = context.nodes
        added = context.snapshot.profile.added_affinity
        if added is not None:
            message = context.message("added_affinity")
            yield FilterFailure(
                self.name, message, ~nodes_matching(nodes, added), _AddedAffinityMismatch(added)
            )

        for requirement in _node_selector(context):
            unmet = _NodeSelectorMismatch(context, requirement)
            yield FilterFailure(
                self.name, context.message("selector"), ~nodes_meeting(nodes, requirement), unmet
            )

        affinity = dig(context.spec, *_AFFINITY_PATH)
        if isinstance(affinity, dict):
            names = nodes_named_by_affinity(context)
            names_conflict = names == set() and context.behavior.node_affinity_narrows_nodes
            yield FilterFailure(
                self.name,
                context.message("names_conflict" if names_conflict else "selector"),
                ~nodes_matching(nodes, affinity),
                _NodeAffinityMismatch(context, affinity, names),
                in_pre_filter=names_conflict,
            )


def nodes_selected_by_pod(context: FitContext) -> NodeSet:
    """Returns the nodes that match the pod's own node selector and node affinity."""
    by_affinity = nodes_matching(context.nodes, dig(context.spec, *_AFFINITY_PATH))
    return by_affinity & nodes_meeting_all(context.nodes, _node_selector(context))


def nodes_named_by_affinity(context: FitContext) -> set[str] | None:
    """Returns the node names that the pod's `matchFields` allow, or None unless every term names some."""
    terms = get_list(context.spec, *_AFFINITY_PATH, "nodeSelectorTerms")
    names: set[str] = set()
    for term in terms:
        name_lists = [set(field.values) for field in match_fields(term) if field.operator == "In"]
        if not name_lists:
            return None
        names |= set.intersection(*name_lists)
    return names if terms else None


def _node_selector(context: FitContext) -> list[Requirement]:
    labels = get_map(context.spec, "nodeSelector")
    return [Requirement(key, "In", (str(value),)) for key, value in labels.items()]


def _intended_requirement(nodes: NodeIndex, requirement: Requirement) -> Requirement | None:
    """Returns what a requirement that no node meets is a misspelling of, if some node meets that."""
    if requirement.operator not in ("In", "Exists") or nodes_meeting(nodes, requirement):
        return None
    key = intended_label_key(nodes, requirement.key)
    if not key:
        return None
    known = nodes.by_label_value(key)

    def intended_value(value: str) -> str:
        return value if value in known else intended_name(value, known) or value

    intended = nodes.memoize(
        ("intended requirement", requirement),
        lambda: Requirement(key, requirement.operator, tuple(map(intended_value, requirement.values))),
    )
    return intended if nodes_meeting(nodes, intended) else None


def _no_node_meets(nodes: NodeIndex, requirement: Requirement) -> CauseText:
    is_one_label = requirement.operator == "In" and len(requirement.values) == 1
    title = f"no node has the label {requirement}" if is_one_label else f"no node matches {requirement}"
    selects = f"The pod selects nodes with {requirement}"
    if intended := _intended_requirement(nodes, requirement):
        number = nodes_meeting(nodes, intended).bit_count()
        have = "1 node has" if number == 1 else f"{number} nodes have"
        return CauseText(title, f"{selects}. This looks like a typo, because {have} {intended}.")
    if values := sorted(nodes.by_label_value(requirement.key)):
        only = "value of this label is" if len(values) == 1 else "values of this label are"
        return CauseText(title, f"{selects}, but the only {only} {short_list(values)}.")
    return CauseText(title, f"{selects}, but no node has this label with any value.")


def _mismatch(context: FitContext, nearest: NearestNodes, unmatched: str) -> CauseText:
    """Says what the nearest nodes do not match, or that no node meets all the pod's requirements together."""
    if nodes_selected_by_pod(context):
        return nearest.do_not("have the required labels", f"The pod selects nodes with {unmatched}.")
    parts = [str(requirement) for requirement in _node_selector(context)]
    if affinity := dig(context.spec, *_AFFINITY_PATH):
        parts.append(format_node_selector(affinity))
    return CauseText(
        "no node has all the required labels", f"The pod selects nodes with {short_list(parts)}."
    )


def _is_platform(requirement: Requirement) -> bool:
    """Whether it selects an OS or a processor. The pod's image would not run on another one."""
    return requirement.key.endswith(_PLATFORM_LABELS)


def _add_or_label_node(labels: str, unmet: Iterable[Requirement]) -> ManualStep:
    # A new label cannot give a node another OS or processor.
    or_label = "" if any(map(_is_platform, unmet)) else ", or correct the labels of an existing node"
    return ManualStep(f"add a node with {labels}{or_label}", StepKind.ADD_NODE)


class _AddedAffinityMismatch(UnmetConstraint):
    constraint = Constraint.SELECTOR
    distance = Distance.NOT_SELECTED

    def __init__(self, added_affinity: Obj) -> None:
        self._text = format_node_selector(added_affinity)
        self.cell = f"profile needs {self._text}"
        self.origin = (
            f"The scheduler's profile restricts all its pods to nodes with {self._text} (addedAffinity)."
        )

    def describe(self, nearest: NearestNodes) -> CauseText:
        return nearest.do_not(
            "match the scheduler's addedAffinity", f"The pod needs a node with {self._text}."
        )

    def manual_step(self, node: Node) -> ManualStep:
        text = f"add a node with {self._text}, or change addedAffinity in the scheduler's profile"
        return ManualStep(text, StepKind.ADD_NODE)


class _NodeSelectorMismatch(UnmetConstraint):
    """The nodes lack one label of the pod's `nodeSelector`."""

    constraint = Constraint.SELECTOR
    distance = Distance.NOT_SELECTED

    def __init__(self, context: FitContext, requirement: Requirement) -> None:
        self._context = context
        self._requirement = requirement
        runtime_class = context.runtime_class
        self._is_from_runtime_class = requirement.key in get_map(runtime_class, "scheduling", "nodeSelector")
        if self._is_from_runtime_class:
            self.origin = (
                f"RuntimeClass {name_of(runtime_class)} adds {requirement} to the pod's nodeSelector."
            )
        # Admission would restore a RuntimeClass's label.
        self.offers_change = not self._is_from_runtime_class and not _is_platform(requirement)

    def cell_for(self, node: Node) -> str:
        key = self._requirement.key
        actual = f"has {key}={node.labels[key]}" if key in node.labels else "has no such label"
        return f"needs {self._requirement}, node {actual}"

    def describe(self, nearest: NearestNodes) -> CauseText:
        if nodes_meeting(self._context.nodes, self._requirement):
            return _mismatch(self._context, nearest, str(self._requirement))
        return _no_node_meets(self._context.nodes, self._requirement)

    def typo_correction(self) -> SuggestedChange | None:
        context, written = self._context, self._requirement
        if self._is_from_runtime_class:
            return None
        intended = _intended_requirement(context.nodes, written)
        other_keys = set(context.spec["nodeSelector"]) - {written.key}
        if not intended or intended.key in other_keys:
            return None
        values: dict[KeyPath, str | None] = {("nodeSelector", written.key): None}
        values["nodeSelector", intended.key] = intended.values[0]
        action = (EditKind.CORRECT_NODE_SELECTOR, str(written), str(intended))
        return context.edit_spec(action, f"change the nodeSelector from {written} to {intended}", values)

    def manual_step(self, node: Node) -> ManualStep:
        return _add_or_label_node(format_selector(*_node_selector(self._context)), [self._requirement])

    def change_for(self, node: Node) -> SuggestedChange:
        requirement = self._requirement
        return self._context.edit_spec(
            (EditKind.DROP_NODE_SELECTOR, str(requirement)),
            f"remove {requirement} from the nodeSelector",
            {("nodeSelector", requirement.key): None},
            gives_up=_LOSS_OF_SELECTOR,
        )


class _NodeAffinityMismatch(UnmetConstraint):
    """The nodes match no term of the pod's required node affinity."""

    constraint = Constraint.SELECTOR

    def __init__(self, context: FitContext, affinity: Obj, node_names: set[str] | None) -> None:
        self._context = context
        self._affinity = affinity
        self._node_names = node_names
        self._terms = get_list(affinity, "nodeSelectorTerms")
        self._text = format_node_selector(affinity)
        # The DaemonSet controller uses node affinity to tie each pod to its node, so that is never edited.
        is_daemon = context.is_owned_by("DaemonSet")
        self.offers_change = not is_daemon
        self.distance = Distance.IMPOSSIBLE if node_names or is_daemon else Distance.NOT_SELECTED
        self.cell = f"not {short_list(sorted(node_names))}" if node_names else f"needs {self._text}"

    def describe(self, nearest: NearestNodes) -> CauseText:
        nodes, names = self._context.nodes, self._node_names
        if names and not nodes.with_names(names):
            verb = "does" if len(names) == 1 else "do"
            detail = "The pod's node affinity selects nodes by name, and allows no other node."
            return CauseText(f"{name_nodes(sorted(names))} {verb} not exist", detail)
        if typo := self._first_typo():
            return _no_node_meets(nodes, typo[0])
        if len(self._terms) == 1 and (unmet := self._requirements_no_node_meets()):
            return _no_node_meets(nodes, unmet[0])
        return _mismatch(self._context, nearest, self._text)

    def typo_correction(self) -> SuggestedChange | None:
        typo = self._first_typo()
        if not typo or not self.offers_change:
            return None
        written, intended = typo
        terms = deepcopy(self._terms)
        for term in terms:
            for expression in get_list(term, "matchExpressions"):
                if Requirement.of(expression) == written:
                    expression["key"] = intended.key
                    if intended.values:
                        expression["values"] = list(intended.values)
        return self._context.edit_spec(
            (EditKind.CORRECT_NODE_AFFINITY, str(written), str(intended)),
            f"change the node affinity from {written} to {intended}",
            {_AFFINITY_PATH: {"nodeSelectorTerms": terms}},
        )

    def manual_step(self, node: Node) -> ManualStep | None:
        if self._node_names is not None:
            return None
        return _add_or_label_node(
            self._text, (each for term in self._terms for each in _split_term(term, node)[0])
        )

    def change_for(self, node: Node) -> SuggestedChange | None:
        """Drops what the node does not meet from the term that it comes nearest to matching."""
        splits = [_split_term(term, node) for term in self._terms] or [([], {})]
        editable = [index for index, (unmet, _) in enumerate(splits) if not any(map(_is_platform, unmet))]
        if not editable:
            return None
        # A term that fails with nothing unmet is empty, and is the last choice.
        index = min(editable, key=lambda index: len(splits[index][0]) or float("inf"))
        unmet, reduced_term = splits[index]
        dropped = format_selector(*unmet) or "the empty term"
        # An empty term matches no node, so the whole affinity goes if nothing of the term is left.
        terms = [*self._terms[:index], reduced_term, *self._terms[index + 1 :]]
        return self._context.edit_spec(
            (EditKind.DROP_NODE_AFFINITY, dropped),
            f"remove {dropped} from the node affinity",
            {_AFFINITY_PATH: {"nodeSelectorTerms": terms} if reduced_term else None},
            gives_up=_LOSS_OF_SELECTOR,
        )

    def _requirements_no_node_meets(self) -> list[Requirement]:
        """Returns the label requirements that no node meets, if the affinity matches no node at all."""
        nodes = self._context.nodes
        if nodes_matching(nodes, self._affinity):
            return []
        requirements = [requirement for term in self._terms for requirement in match_expressions(term)]
        return [requirement for requirement in requirements if not nodes_meeting(nodes, requirement)]

    def _first_typo(self) -> tuple[Requirement, Requirement] | None:
        """Returns a misspelt requirement, and what it was meant to be."""
        for requirement in self._requirements_no_node_meets():
            if intended := _intended_requirement(self._context.nodes, requirement):
                return requirement, intended
        return None


def _split_term(term: Obj, node: Node) -> tuple[list[Requirement], Obj]:
    """Returns the requirements of a term that the node does not meet, and the term without them."""
    node_values = {"matchExpressions": node.labels, "matchFields": {"metadata.name": node.name}}
    unmet: list[Requirement] = []
    reduced_term: Obj = {}
    for field, values in node_values.items():
        for expression in get_list(term, field):
            requirement = Requirement.of(expression)
            if requirement.matches(values.get(requirement.key)):
                reduced_term.setdefault(field, []).append(expression)
            else:
                unmet.append(requirement)
    return unmet, reduced_term
