"""The kinds of edits and of manual steps that a change is made of."""

from dataclasses import dataclass
from enum import Enum, auto


class EditKind(Enum):
    """A kind of edit to the pod, to a node or to the scheduler's config."""

    UNCORDON = auto()
    ADD_TOLERATION = auto()
    CORRECT_NODE_SELECTOR = auto()
    DROP_NODE_SELECTOR = auto()
    CORRECT_NODE_AFFINITY = auto()
    DROP_NODE_AFFINITY = auto()
    DROP_HOST_PORT = auto()
    CORRECT_RESOURCE_NAME = auto()
    LOWER_REQUEST = auto()
    CORRECT_CLAIM_NAME = auto()
    CORRECT_TOPOLOGY_KEY = auto()
    HONOR_TAINTS_IN_SPREAD = auto()
    PREFER_SPREAD = auto()
    RAISE_MAX_SKEW = auto()
    PREFER_POD_AFFINITY = auto()
    SET_PRIORITY_CLASS = auto()
    IGNORE_RESOURCE = auto()
    ALLOW_UNAVAILABLE = auto()


EditAction = tuple[EditKind, *tuple[str | int, ...]]
"""A kind of edit, followed by the values that tell two such edits apart: `(RAISE_MAX_SKEW, 2)`."""


class StepKind(Enum):
    """The kinds of manual step that affect each other when several are suggested together."""

    ADD_NODE = auto()
    FREE_RESOURCES = auto()
    FREE_PORT = auto()
    REPAIR_NODE = auto()
    OTHER = auto()


@dataclass(frozen=True)
class ManualStep:
    """A safe way to meet a constraint, which only a person can carry out."""

    text: str
    """An imperative clause, which starts in lower case and has no full stop."""
    kind: StepKind = StepKind.OTHER
