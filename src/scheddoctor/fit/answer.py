"""What the model says of a pod."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.objects import Ref


@dataclass(frozen=True)
class Reason:
    """One thing that keeps a pod off one node, or off all of them."""

    constraint: str
    """A column of the table of nodes, such as `cpu`, `selector`, `taints` or `volumes`."""
    message: str
    """As this release of the scheduler words it."""
    text: str
    """For a cell of the table: a few words with the real values, such as `4.5 free of 8`."""
    holders: tuple[Ref, ...] = ()
    """Who has what is wanted."""


@dataclass(frozen=True)
class FieldChange:
    """A field's new value. None removes it, and a list is given whole."""

    ref: Ref
    """The pod itself, with a path from its `spec`, or a Node or another object, with one from its root."""
    path: KeyPath
    value: Any


@dataclass(frozen=True)
class Change:
    """Enough to place the pod."""

    summary: str
    settings: tuple[FieldChange, ...] = ()
    steps: tuple[str, ...] = ()
    """What only a person can do, such as to add a node or to create a claim."""
    gives_up: str = ""
    """A sentence on what is lost. Empty for a safe change."""
    nodes: tuple[str, ...] = ()
    """Where the pod then fits, by this model. Empty when the change has steps, and so cannot be checked."""


@dataclass(frozen=True)
class Blocker:
    """Why no node fits: the cause that a person should hear first."""

    constraint: str
    title: str
    """A clause with real values and no pod's name: `no node has pool=batc, 12 have pool=batch`."""
    notes: tuple[str, ...] = ()
    """Sentences: what else stands in the way, where a constraint came from, and who holds what is wanted."""


@dataclass(frozen=True)
class Fit:
    everywhere: Sequence[Reason]
    """Those that rule out every node, such as a claim that does not exist."""
    by_node: Mapping[str, Sequence[Reason]]
    """Every reason, in the order of the scheduler's filters."""
    fitting: Sequence[str]
    """The nodes that were examined, and have no reason."""
    undecided: Sequence[str]
    """The nodes that were not examined, and have no reason so far."""
    first_reasons: Counter[str]
    """What the scheduler's message would count, leaving out the undecided nodes."""
    unevaluated: Sequence[str]
    """Sentences on what the pod asks for that is not modelled, or could not be read."""
    blocker: Blocker | None
    """None when a node fits."""
    changes: Sequence[Change]
    """Alternatives, the safest and smallest first."""
    examined: frozenset[str] = frozenset()
    """The nodes whose pods are known. The others may have more reasons."""
    exact: bool = True
    """False when pods on nodes that were not examined could change `first_reasons`."""


@dataclass(frozen=True)
class Wants:
    """What to read for a pod, besides the nodes and their pods."""

    pods: Sequence[tuple[str, str]] = ()
    """Each a namespace, empty for all, and a label selector."""
    named: Sequence[Ref] = ()
    kinds: Sequence[tuple[str, str]] = ()
    """Each a kind to list, and a namespace."""
