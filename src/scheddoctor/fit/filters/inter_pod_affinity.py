"""InterPodAffinity checks the pod's required affinity and anti-affinity, and other pods' anti-affinity."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from scheddoctor.fit.actions import EditKind, ManualStep, StepKind
from scheddoctor.fit.affinity_terms import (
    AFFINITY,
    ANTI_AFFINITY,
    LABEL_KEY_OPERATORS,
    AffinityTerm,
    bound_pods_by_anti_affinity_term,
    existing_anti_affinity_terms,
    incoming_terms,
)
from scheddoctor.fit.answer import Constraint, SuggestedChange
from scheddoctor.fit.context import FitContext
from scheddoctor.fit.failure import CauseText, Distance, FilterFailure, NearestNodes, UnmetConstraint
from scheddoctor.fit.node_selectors import REQUIRED
from scheddoctor.fit.nodes import HOSTNAME_LABEL, NO_NODES, Node, NodeIndex, NodeSet
from scheddoctor.fit.plugin import FilterPlugin
from scheddoctor.fit.reads import ObjectList, PodSelection, Read
from scheddoctor.fit.snapshot import PodOnNode, pod_ref
from scheddoctor.fit.wording import short_list
from scheddoctor.kube.fields import get_list, get_str, get_strings, name_of
from scheddoctor.kube.objects import Obj
from scheddoctor.kube.selectors import format_selector

_PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"
_MAX_PODS_NAMED = 3


class InterPodAffinity(FilterPlugin):
    name = "InterPodAffinity"

    def required_reads(self, context: FitContext) -> Iterator[Read]:
        terms = incoming_terms(context, AFFINITY) + incoming_terms(context, ANTI_AFFINITY)
        for term in terms:
            if term.selector is not None:
                namespaces = term.namespaces if term.namespace_selector is None else ("",)
                yield from (
                    PodSelection(namespace, format_selector(*term.selector)) for namespace in namespaces
                )
        existing_terms = bound_pods_by_anti_affinity_term(context.snapshot)
        if any(term.namespace_selector for term in (*terms, *existing_terms)):
            yield ObjectList("Namespace")

    def filter(self, context: FitContext) -> Iterator[FilterFailure]:
        affinity_terms = incoming_terms(context, AFFINITY)
        anti_affinity_terms = incoming_terms(context, ANTI_AFFINITY)
        if affinity_terms:
            yield self._check_affinity(context, affinity_terms)
        for index, term in enumerate(anti_affinity_terms):
            unmet = _OwnAntiAffinity(context, term, index)
            yield FilterFailure(self.name, context.message("anti_affinity"), unmet.nodes, unmet)

        conflicts = _conflicts_with_bound_pods(context)
        # With nothing else to check, newer releases skip the plugin, and so the nominated pods' terms too.
        is_used = affinity_terms or anti_affinity_terms or any(conflict.nodes for conflict in conflicts)
        if is_used or not context.behavior.skips_unused_pod_affinity:
            conflicts += _conflicts_with_nominated_pods(context)
        for conflict in conflicts:
            yield FilterFailure(self.name, context.message("their_anti_affinity"), conflict.nodes, conflict)

    def _check_affinity(self, context: FitContext, terms: list[AffinityTerm]) -> FilterFailure:
        unmet = _AffinityUnmet(context, terms)
        satisfied_by_nominated = (
            node.name
            for node, pod in context.nominated_pods
            if all(term.matches(context, pod) and term.topology_key in node.labels for term in terms)
        )
        return FilterFailure(
            self.name,
            context.message("affinity"),
            ~unmet.allowed_nodes,
            unmet,
            only_without_nominated=context.nodes.with_names(satisfied_by_nominated),
        )


def _conflicts_with_bound_pods(context: FitContext) -> list["_ExistingAntiAffinity"]:
    return [
        _ExistingAntiAffinity(context, term, bound=pods, nominated=[])
        for term, pods in bound_pods_by_anti_affinity_term(context.snapshot).items()
        if term.matches(context, context.pod)
    ]


def _conflicts_with_nominated_pods(context: FitContext) -> list["_ExistingAntiAffinity"]:
    return [
        _ExistingAntiAffinity(context, term, bound=[], nominated=[(node, pod)])
        for node, pod in context.nominated_pods
        for term in existing_anti_affinity_terms(pod)
        if term.matches(context, context.pod)
    ]


def _nodes_in_same_domain(nodes: NodeIndex, topology_key: str, pods: Sequence[PodOnNode]) -> NodeSet:
    """Returns the nodes that share the value of the topology key with the node of one of these pods."""
    by_domain = nodes.by_label_value(topology_key)
    domains = {node.labels[topology_key] for node, _ in pods if topology_key in node.labels}
    return sum(by_domain.get(domain, NO_NODES) for domain in domains)


def _describe_domain(topology_key: str) -> str:
    return "on the same node" if topology_key == HOSTNAME_LABEL else f"in the same {topology_key}"


class _AffinityUnmet(UnmetConstraint):
    """All the affinity terms together, because the scheduler looks for pods that match every one of them."""

    constraint = Constraint.AFFINITY
    distance = Distance.NOT_SELECTED
    offers_change = True

    def __init__(self, context: FitContext, terms: list[AffinityTerm]) -> None:
        self._context = context
        self._terms = terms
        self._combined = _combine_selectors(terms)
        self._matching_pods = [
            (node, pod)
            for node, pod in terms[0].matching_bound_pods(context)
            if all(term.matches(context, pod) for term in terms[1:])
        ]
        nodes = context.nodes
        per_term = [_nodes_in_same_domain(nodes, term.topology_key, self._matching_pods) for term in terms]
        # The first of a group of pods with affinity to each other may go to any node that has the keys.
        self._is_first_of_group = not any(per_term) and all(
            term.matches(context, context.pod) for term in terms
        )
        self.allowed_nodes = nodes.all
        for term, near_matching_pods in zip(terms, per_term, strict=True):
            self.allowed_nodes &= (
                nodes.with_label(term.topology_key) if self._is_first_of_group else near_matching_pods
            )

        self.cell = f"needs {self._combined.description}"
        if self._matching_pods:
            pods = short_list(pod_ref(pod).path for _, pod in self._matching_pods)
            one_of = "one of " if len(self._matching_pods) > 1 else ""
            self.origin = f"The pod's podAffinity requires it to run near {one_of}{pods}."

    def describe(self, nearest: NearestNodes) -> CauseText:
        keys, term = [term.topology_key for term in self._terms], self._combined
        if unknown_keys := [key for key in keys if not self._context.nodes.with_label(key)]:
            return CauseText(
                f"no node has the label {unknown_keys[0]}",
                "The pod's podAffinity uses this label as its topologyKey.",
            )
        if term.selector is None:
            detail = "A required podAffinity term has no labelSelector, so no pod can match it."
            return CauseText("the pod's podAffinity matches no pod", detail)
        if self._matching_pods or self._is_first_of_group:
            where = short_list(map(_describe_domain, dict.fromkeys(keys)))
            detail = f"The pod must run {where} as {term.description}."
            return nearest.do_not("satisfy the pod's podAffinity", detail)
        if term.namespace_selector is not None:
            namespaces = "the selected namespaces"
        else:
            namespaces = f"namespace {' or '.join(term.namespaces)}"
        return CauseText(
            "no running pod matches the required podAffinity",
            f"The pod must run near {term.description}, but there are none in {namespaces}.",
        )

    def manual_step(self, node: Node) -> ManualStep | None:
        if self._is_first_of_group:
            return None
        if self._combined.selector is None:
            return ManualStep("add a labelSelector to the pod's required podAffinity term")
        return ManualStep(f"start {self._combined.description} on a node that the pending pod can also use")

    def change_for(self, node: Node) -> SuggestedChange:
        loss = f"The pod may end up far from {self._combined.description}."
        return _make_preferred(self._context, AFFINITY, slice(None), loss)


def _combine_selectors(terms: list[AffinityTerm]) -> AffinityTerm:
    """Returns the first term with the requirements of all of them, to describe the pod that they need."""
    if not terms[0].selector:
        return terms[0]
    return replace(
        terms[0], selector=tuple(requirement for term in terms for requirement in term.selector or ())
    )


class _AntiAffinityConflict(UnmetConstraint):
    """One anti-affinity term keeps the pod apart from some pods.

    A bound pod rules out its whole domain, and a nominated pod only its own node.
    """

    constraint = Constraint.ANTI_AFFINITY
    distance = Distance.OCCUPIED

    def __init__(
        self, context: FitContext, term: AffinityTerm, bound: list[PodOnNode], nominated: list[PodOnNode]
    ) -> None:
        self._context = context
        self._term = term
        self._bound = bound
        self._nominated = nominated
        key = term.topology_key
        with_nominated = context.nodes.with_names(node.name for node, _ in nominated if key in node.labels)
        self.nodes = _nodes_in_same_domain(context.nodes, key, bound) | with_nominated

    def conflicting_pods(self, node: Node) -> list[Obj]:
        key = self._term.topology_key
        pods = [pod for its_node, pod in self._bound if its_node.labels.get(key) == node.labels.get(key)]
        pods += [pod for its_node, pod in self._nominated if its_node is node]
        return sorted(pods, key=name_of)[:_MAX_PODS_NAMED]

    def manual_step(self, node: Node) -> ManualStep:
        key = self._term.topology_key
        where = "" if key == HOSTNAME_LABEL else f" in another {key}"
        return ManualStep(f"add a node{where}, or scale down the pods that must run apart", StepKind.ADD_NODE)


class _OwnAntiAffinity(_AntiAffinityConflict):
    """The term is the pod's own, at `index` among its required terms."""

    offers_change = True

    def __init__(self, context: FitContext, term: AffinityTerm, index: int) -> None:
        nominated = [(node, pod) for node, pod in context.nominated_pods if term.matches(context, pod)]
        super().__init__(context, term, term.matching_bound_pods(context), nominated)
        self._index = index
        self.cell = f"near {term.description}"

    def describe(self, nearest: NearestNodes) -> CauseText:
        detail = (
            f"The pod must not run {_describe_domain(self._term.topology_key)} as {self._term.description}."
        )
        return nearest.are("excluded by the pod's anti-affinity", detail)

    def notes(self, node: Node) -> list[str]:
        pods = short_list(pod_ref(pod).path for pod in self.conflicting_pods(node))
        return [f"On node {node.name}, the conflict is with {pods}."]

    def change_for(self, node: Node) -> SuggestedChange:
        loss = f"The pod may end up {_describe_domain(self._term.topology_key)} as {self._term.description}."
        return _make_preferred(self._context, ANTI_AFFINITY, slice(self._index, self._index + 1), loss)


class _ExistingAntiAffinity(_AntiAffinityConflict):
    """The term belongs to other pods, so no change to this pod's terms helps."""

    cell = "another pod's rule"

    def describe(self, nearest: NearestNodes) -> CauseText:
        other_pod = pod_ref(self.conflicting_pods(nearest.best)[0]).path
        detail = f"Pod {other_pod} has a required podAntiAffinity that matches the pending pod."
        return nearest.are("excluded by another pod's anti-affinity", detail)


def _make_preferred(context: FitContext, field: str, terms_to_move: slice, loss: str) -> SuggestedChange:
    """Returns the change that moves some required terms of `AFFINITY` or `ANTI_AFFINITY` to the preferred."""
    required = [_as_in_template(term) for term in get_list(context.spec, "affinity", field, REQUIRED)]
    preferred = [
        weighted | {"podAffinityTerm": _as_in_template(weighted.get("podAffinityTerm") or {})}
        for weighted in get_list(context.spec, "affinity", field, _PREFERRED)
    ]
    preferred += [{"weight": 100, "podAffinityTerm": term} for term in required[terms_to_move]]
    del required[terms_to_move]
    return context.edit_spec(
        (EditKind.PREFER_POD_AFFINITY, field),
        f"change the {field} from required to preferred",
        {("affinity", field, REQUIRED): required or None, ("affinity", field, _PREFERRED): preferred},
        gives_up=loss,
    )


def _as_in_template(term: Obj) -> Obj:
    """Removes what admission merged in for the label keys: one pod's values do not belong in a template."""
    label_keys = [key for field in LABEL_KEY_OPERATORS for key in get_strings(term, field)]
    if not label_keys or not isinstance(selector := term.get("labelSelector"), dict):
        return term
    expressions = get_list(selector, "matchExpressions")
    written = [expression for expression in expressions if get_str(expression, "key") not in label_keys]
    return term | {"labelSelector": selector | {"matchExpressions": written}}
