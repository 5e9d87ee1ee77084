"""PodTopologySpread checks the pod's spread constraints that have `whenUnsatisfiable: DoNotSchedule`."""

from collections import Counter
from collections.abc import Iterator

from scheddoctor.fit.actions import EditKind, ManualStep, StepKind
from scheddoctor.fit.affinity_terms import selector_with_label_keys
from scheddoctor.fit.answer import Constraint, SuggestedChange
from scheddoctor.fit.behavior import behavior_of
from scheddoctor.fit.context import FitContext
from scheddoctor.fit.failure import CauseText, Distance, FilterFailure, NearestNodes, UnmetConstraint
from scheddoctor.fit.filters.node_affinity import nodes_selected_by_pod
from scheddoctor.fit.filters.taint_toleration import nodes_reserved_for_others
from scheddoctor.fit.nodes import EVERY_NODE, HOSTNAME_LABEL, Node, NodeSet
from scheddoctor.fit.plugin import FilterPlugin
from scheddoctor.fit.reads import PodSelection, Read
from scheddoctor.fit.snapshot import namespace_of
from scheddoctor.fit.typos import intended_label_key
from scheddoctor.fit.wording import short_list
from scheddoctor.kube.fields import get_int, get_list, get_str, is_terminating, labels_of
from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.objects import Obj
from scheddoctor.kube.selectors import Selector, format_selector, matches_labels
from scheddoctor.text.wording import count

_FIELD = "topologySpreadConstraints"


class PodTopologySpread(FilterPlugin):
    name = "PodTopologySpread"

    def required_reads(self, context: FitContext) -> Iterator[Read]:
        for constraint in hard_constraints(context).values():
            selector = selector_with_label_keys(constraint, context.labels)
            if selector is not None:
                yield PodSelection(context.ref.namespace, format_selector(*selector))

    def filter(self, context: FitContext) -> Iterator[FilterFailure]:
        for index, constraint in hard_constraints(context).items():
            spread = Spread(context, constraint)
            unlabelled = ~context.nodes.with_label(spread.topology_key)
            missing_label = _MissingTopologyLabel(context, index, spread)
            yield FilterFailure(self.name, context.message("spread_label"), unlabelled, missing_label)
            too_skewed = _MaxSkewExceeded(context, index, spread)
            yield FilterFailure(
                self.name, context.message("spread"), spread.nodes_over_max_skew(), too_skewed
            )


def hard_constraints(context: FitContext) -> dict[int, Obj]:
    """Returns the DoNotSchedule constraints, by their index in the pod's list."""
    return {
        index: constraint
        for index, constraint in enumerate(get_list(context.spec, _FIELD))
        if constraint.get("whenUnsatisfiable") == "DoNotSchedule"
    }


def _eligible_nodes(context: FitContext, constraint: Obj) -> NodeSet:
    """Returns the nodes that the constraint's policies include, and that have every topology key."""
    nodes = context.nodes
    policies = constraint if context.behavior.has_spread_node_policies else {}
    eligible = nodes.all if policies.get("nodeAffinityPolicy") == "Ignore" else nodes_selected_by_pod(context)
    if policies.get("nodeTaintsPolicy") == "Honor":
        for _, tainted in context.taints.untolerated(get_list(context.spec, "tolerations")):
            eligible &= ~tainted
    for other in hard_constraints(context).values():
        eligible &= nodes.with_label(get_str(other, "topologyKey"))
    return eligible


def _matching_pods_per_node(context: FitContext, selector: Selector | None) -> Counter[Node]:
    """Counts the bound pods in the pod's namespace that match the selector and are not terminating."""
    if not selector and context.behavior.spread_skips_empty_selector:
        return Counter()
    snapshot, namespace = context.snapshot, context.ref.namespace

    def count_pods() -> Counter[Node]:
        pods = snapshot.bound_pods_matching(namespace, selector)
        return Counter(node for node, pod in pods if not is_terminating(pod))

    return snapshot.memoize(("matching pods per node", namespace, selector), count_pods)


class Spread:
    """The pods that one constraint selects, counted by domain: by the value of its topology key."""

    def __init__(self, context: FitContext, constraint: Obj) -> None:
        self._context = context
        self.constraint = constraint
        self.topology_key = get_str(constraint, "topologyKey")
        self.max_skew = get_int(constraint, "maxSkew", default=1)
        self.min_domains = get_int(constraint, "minDomains")
        self.selector = selector_with_label_keys(constraint, context.labels)
        self._nodes_by_domain = context.nodes.by_label_value(self.topology_key)
        self.eligible = _eligible_nodes(context, constraint)
        self.self_match = int(matches_labels(self.selector, context.labels))

        empty_domains = self._eligible_domains()
        self._bound_counts = self._count_bound_pods(empty_domains)
        self.nominated_counts = self._count_nominated_pods()
        self.counts = {**empty_domains, **self._bound_counts}
        """The number of matching bound pods in every eligible domain."""
        self.has_too_few_domains = len(self.counts) < self.min_domains
        self.global_minimum = 0 if self.has_too_few_domains else min(self.counts.values(), default=0)

    def _eligible_domains(self) -> dict[str, int]:
        """Returns a count of 0 for each domain that has an eligible node."""
        return self._context.nodes.memoize(
            ("eligible domains", self.topology_key, self.eligible),
            lambda: {domain: 0 for domain, nodes in self._nodes_by_domain.items() if nodes & self.eligible},
        )

    def _count_bound_pods(self, domains: dict[str, int]) -> Counter[str]:
        only_eligible = self._context.behavior.spread_counts_only_eligible_nodes
        counted_nodes = self.eligible if only_eligible else EVERY_NODE
        counts: Counter[str] = Counter()
        for node, number in _matching_pods_per_node(self._context, self.selector).items():
            if node.bit & counted_nodes and (domain := node.labels.get(self.topology_key)) in domains:
                counts[domain] += number
        return counts

    def _count_nominated_pods(self) -> Counter[Node]:
        return Counter(
            node
            for node, pod in self._context.nominated_pods
            if node.bit & self.eligible
            and namespace_of(pod) == self._context.ref.namespace
            and matches_labels(self.selector, labels_of(pod))
        )

    def domain_of(self, node: Node) -> str:
        return str(node.labels.get(self.topology_key))

    def emptiest_domain(self) -> str:
        return min(self.counts, key=self.counts.__getitem__, default="")

    def blocking_domains_within(self, nodes: NodeSet, node: Node) -> list[str]:
        """Returns the domains that have only these nodes, and so few pods that `node` exceeds maxSkew."""
        fewest_allowed = self.count_around(node) + self.self_match - self.max_skew
        return sorted(
            domain
            for domain, pods in self.counts.items()
            if pods < fewest_allowed and not self._nodes_by_domain[domain] & self.eligible & ~nodes
        )

    def count_around(self, node: Node) -> int:
        """Returns the matching pods in the node's domain. A nominated pod counts only on its own node."""
        return self._bound_counts[self.domain_of(node)] + self.nominated_counts[node]

    def skew_on(self, node: Node) -> int:
        """Returns the skew that there would be with the pod on this node."""
        pods, minimum = self.count_around(node), self.global_minimum
        if self.nominated_counts[node] and not self.has_too_few_domains:
            minimum = min((self.counts | {self.domain_of(node): pods}).values())
        return pods + self.self_match - minimum

    def nodes_over_max_skew(self) -> NodeSet:
        most_allowed = self.global_minimum + self.max_skew - self.self_match
        full_domains = (domain for domain, pods in self._bound_counts.items() if pods > most_allowed)
        in_full_domains = sum(self._nodes_by_domain[domain] for domain in full_domains)
        with_nominated = sum(node.bit for node in self.nominated_counts if self.skew_on(node) > self.max_skew)
        return in_full_domains | with_nominated


class _UnmetSpread(UnmetConstraint):
    """The changes that relax a spread constraint, whichever way a node fails it."""

    constraint = Constraint.SPREAD
    offers_change = True

    def __init__(self, context: FitContext, index: int, spread: Spread) -> None:
        self._context = context
        self._spread = spread
        self._key = spread.topology_key
        self._path = (_FIELD, index)

    def change_for(self, node: Node) -> SuggestedChange | None:
        context, key = self._context, self._key
        has_label = key in node.labels
        if has_label and self._passes_if_taints_are_honored(node):
            return self._honor_taints()
        loss = "The pods may be spread unevenly, so one outage can take down more of them."
        # A preference is better than a larger maxSkew, which would let only the next pod through. But the
        # API allows a pod only one ScheduleAnyway constraint for each key.
        if sum(other.get("topologyKey") == key for other in get_list(context.spec, _FIELD)) == 1:
            return self._make_preference(loss)
        if not has_label:
            return None
        skew = self._spread.skew_on(node)
        values: dict[KeyPath, int] = {(*self._path, "maxSkew"): skew}
        clause = f"raise maxSkew to {skew} on the spread constraint for {key}"
        return context.edit_spec((EditKind.RAISE_MAX_SKEW, skew), clause, values, loss)

    def _passes_if_taints_are_honored(self, node: Node) -> bool:
        snapshot = self._context.snapshot
        # An older scheduler ignores the field, and an older API server drops it.
        if not behavior_of(
            min(snapshot.minor, snapshot.api_server_minor or snapshot.minor)
        ).has_spread_node_policies:
            return False
        honoring = Spread(self._context, self._spread.constraint | {"nodeTaintsPolicy": "Honor"})
        return not honoring.nodes_over_max_skew() & node.bit

    def _honor_taints(self) -> SuggestedChange:
        return self._context.edit_spec(
            (EditKind.HONOR_TAINTS_IN_SPREAD, self._key),
            f"set nodeTaintsPolicy: Honor on the spread constraint for {self._key}",
            {(*self._path, "nodeTaintsPolicy"): "Honor"},
            gives_up="The spread will ignore nodes whose taints the pod does not tolerate.",
        )

    def _make_preference(self, loss: str) -> SuggestedChange:
        values: dict[KeyPath, str | None] = {(*self._path, "whenUnsatisfiable"): "ScheduleAnyway"}
        if "minDomains" in self._spread.constraint:  # The API allows it only with DoNotSchedule.
            values[*self._path, "minDomains"] = None
        clause = f"set whenUnsatisfiable: ScheduleAnyway on the spread constraint for {self._key}"
        return self._context.edit_spec((EditKind.PREFER_SPREAD, self._key), clause, values, loss)


class _MissingTopologyLabel(_UnmetSpread):
    distance = Distance.NOT_SELECTED

    def cell_for(self, node: Node) -> str:
        return f"no {self._key} label"

    def describe(self, nearest: NearestNodes) -> CauseText:
        detail = "The pod's topology spread constraint uses this label as its topologyKey."
        if self._context.nodes.with_label(self._key):
            return nearest.do_not(f"have the label {self._key}", detail)
        if intended := self._intended_key():
            detail += f" This looks like a typo, because some nodes have {intended}."
        return CauseText(f"no node has the label {self._key}", detail)

    def typo_correction(self) -> SuggestedChange | None:
        intended = self._intended_key()
        keys_in_use = [other.get("topologyKey") for other in hard_constraints(self._context).values()]
        if not intended or intended in keys_in_use:
            return None
        return self._context.edit_spec(
            (EditKind.CORRECT_TOPOLOGY_KEY, self._key, intended),
            f"change the spread constraint's topologyKey from {self._key} to {intended}",
            {(*self._path, "topologyKey"): intended},
        )

    def manual_step(self, node: Node) -> ManualStep:
        return ManualStep(f"add the label {self._key} to the nodes")

    def _intended_key(self) -> str | None:
        nodes = self._context.nodes
        return None if nodes.with_label(self._key) else intended_label_key(nodes, self._key)


class _MaxSkewExceeded(_UnmetSpread):
    distance = Distance.SKEWED

    def cell_for(self, node: Node) -> str:
        return f"skew {self._spread.skew_on(node)}, max {self._spread.max_skew}"

    def describe(self, nearest: NearestNodes) -> CauseText:
        spread, node = self._spread, nearest.best
        pods = f"pods with {format_selector(*spread.selector)}" if spread.selector else "pods"
        detail = (
            f"The pod's spread constraint counts {pods} by {self._key}. "
            f"The count is {spread.count_around(node)} in domain {spread.domain_of(node)}"
        )
        if spread.has_too_few_domains:
            detail += (
                f". The scheduler compares that with 0, because minDomains is {spread.min_domains} "
                f"and it finds only {count(len(spread.counts), 'domain')}."
            )
        else:
            detail += f" and {spread.global_minimum} in domain {spread.emptiest_domain()}."
        return CauseText(f"the topology spread would exceed maxSkew {spread.max_skew}", detail)

    def notes(self, node: Node) -> Iterator[str]:
        if not (domains := self._reserved_domains(node)):
            return
        which = f"{'domain' if len(domains) == 1 else 'domains'} {short_list(domains)}"
        yield f"The constraint counts {which}, where every node has a taint that the pod does not tolerate."
        if not self._context.behavior.has_spread_node_policies:
            yield "This scheduler is too old for nodeTaintsPolicy: Honor, which would leave those nodes out."

    def intended_change(self, node: Node) -> SuggestedChange | None:
        """Nobody means to spread pods over nodes that they can never use, unless the constraint says so."""
        if "nodeTaintsPolicy" in self._spread.constraint or not self._reserved_domains(node):
            return None
        return self._honor_taints() if self._passes_if_taints_are_honored(node) else None

    def _reserved_domains(self, node: Node) -> list[str]:
        return self._spread.blocking_domains_within(nodes_reserved_for_others(self._context), node)

    def side_note(self, others: NearestNodes) -> str:
        return others.are("excluded by the pod's topology spread constraint").title

    def manual_step(self, node: Node) -> ManualStep | None:
        if self._spread.has_too_few_domains:
            return ManualStep(f"add a node with a new value for the label {self._key}", StepKind.ADD_NODE)
        if domains := self._reserved_domains(node):
            text = f"add a node with {self._key}={domains[0]} that the pod can use"
            # With one domain for each node, a new node leaves the empty domains as they are.
            return None if self._key == HOSTNAME_LABEL else ManualStep(text, StepKind.ADD_NODE)
        emptiest = self._spread.emptiest_domain()
        if self._key == HOSTNAME_LABEL:
            return ManualStep(f"find out why the pod does not fit on node {emptiest}, and fix that")
        text = f"add a node with {self._key}={emptiest}, or fix what keeps the pod off the nodes there"
        return ManualStep(text, StepKind.ADD_NODE)
