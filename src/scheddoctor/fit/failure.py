"""The result types of a filter.

A filter returns a `FilterFailure` for each constraint that rejects nodes. It holds what the scheduler would
report, and an `UnmetConstraint`, which the filter subclasses to explain the constraint and to offer fixes.
Their methods run only for the few nodes that a report shows.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum

from scheddoctor.fit.actions import ManualStep
from scheddoctor.fit.answer import Constraint, ResourceName, SuggestedChange
from scheddoctor.fit.nodes import EVERY_NODE, NO_NODES, Node, NodeSet
from scheddoctor.fit.wording import short_list
from scheddoctor.kube.objects import Obj


class Distance(IntEnum):
    """How strongly a failure suggests that a node was never meant for the pod.

    The distances of a node's failures add up, and the nearest nodes explain why the pod waits. So a pod whose
    GPU nodes are full is told that, and not that the other nodes have no GPU.
    """

    CORDONED = 2
    UNHEALTHY = 3
    SKEWED = 4
    OCCUPIED = 5
    TAINTED = 20
    TOO_SMALL = 30
    NOT_FOR_WORKLOADS = 40
    NOT_SELECTED = 80
    NOT_EQUIPPED = 100
    IMPOSSIBLE = 400


@dataclass(frozen=True)
class NearestNodes:
    """A group of nodes that come near to fitting, and fail the same constraints. A title is about them."""

    nodes: Sequence[Node]
    best: Node
    """The node of the group to name as an example."""
    otherwise_fit: bool
    """The nodes were examined, and fail only one constraint."""
    usable: NodeSet
    """The nodes that fail nothing but this group's constraints, or are only short of resources."""

    def are(self, state: str) -> str:
        """Returns a clause such as `gpu-1 fits but is cordoned` or `3 nodes are cordoned`."""
        return self._clause("is", "are", state)

    def have(self, thing: str) -> str:
        return self._clause("has", "have", thing)

    def lack(self, thing: str) -> str:
        return self._clause("lacks", "lack", thing)

    def _clause(self, singular: str, plural: str, rest: str) -> str:
        number = len(self.nodes)
        subject = short_list(node.name for node in self.nodes) if number < 3 else f"{number} nodes"
        fit_but, verb = ("fits but ", singular) if number == 1 else ("fit but ", plural)
        return f"{subject} {fit_but if self.otherwise_fit else ''}{verb} {rest}"


class Explanation(ABC):
    """How an unmet constraint is described to a person."""

    constraint: Constraint | ResourceName
    distance: Distance
    cell: str = ""
    """A few words for the table of nodes. Override `cell_for` instead if they depend on the node."""
    origin: str = ""
    """A sentence on where the constraint comes from. It is shown even if it only narrows the choice."""

    @abstractmethod
    def title(self, nearest: NearestNodes) -> str:
        """Returns the clause that follows `No node fits POD:`."""

    def cell_for(self, node: Node) -> str:
        return self.cell

    def notes(self, node: Node) -> Iterable[str]:
        """Returns sentences that add detail to the title."""
        return ()

    def conflicting_pods(self, node: Node) -> Sequence[Obj]:
        """Returns the pods that hold what the pod needs on this node, or that it must stay apart from."""
        return ()


class Remedies:
    """The ways to meet a constraint. By default there are none."""

    offers_change: bool = False
    """Whether `change_for` can return a change. The search skips the nodes of a failure that offers none."""

    def typo_correction(self) -> SuggestedChange | None:
        """Returns the edit that corrects a misspelling in the pod. It gives nothing up."""
        return None

    def manual_step(self, node: Node) -> ManualStep | None:
        """Returns the safe way to meet the constraint on this node, or on a new one."""
        return None

    def change_for(self, node: Node) -> SuggestedChange | None:
        """Returns the edit that lets this node pass, usually by giving something up."""
        return None


class UnmetConstraint(Explanation, Remedies):
    """One constraint that some nodes do not meet. Each filter has a subclass for each way to fail it."""


class ResourceShortage(UnmetConstraint):
    """A request that nodes have too little room for. A node can come more or less near to meeting it."""

    @abstractmethod
    def free_share(self, node: Node) -> float:
        """Returns the share of the request that the node has free."""


class UnusableDependency(UnmetConstraint):
    """An object that the pod needs, such as a claim, is missing or unusable. No node can make up for that."""

    distance = Distance.IMPOSSIBLE

    def __init__(self, constraint: Constraint, title: str, step: str) -> None:
        self.constraint = constraint
        self.cell = title
        self._step = ManualStep(step)

    def title(self, nearest: NearestNodes) -> str:
        return self.cell

    def manual_step(self, node: Node) -> ManualStep:
        return self._step


@dataclass(frozen=True, eq=False)
class FilterFailure:
    """The nodes that a plugin rejects for one constraint, and how the scheduler reports that."""

    plugin: str
    message: str
    nodes: NodeSet
    unmet: UnmetConstraint
    in_pre_filter: bool = False
    """The scheduler rejects the pod before it looks at any node."""
    reported_on: NodeSet = EVERY_NODE
    """The nodes on which the scheduler would report this failure, if its plugin finds several."""
    only_without_nominated: NodeSet = NO_NODES
    """The nodes that fail only in the scheduler's second pass, which leaves out the nominated pods."""


def pre_filter_failure(plugin: str, message: str, unmet: UnmetConstraint) -> FilterFailure:
    return FilterFailure(plugin, message, EVERY_NODE, unmet, in_pre_filter=True)
