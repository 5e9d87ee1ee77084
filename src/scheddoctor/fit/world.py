"""What a pod is fitted against. Plain data: nothing in this package reads a cluster."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from scheddoctor.kube.objects import Obj


@dataclass(frozen=True)
class FilterProfile:
    """What the scheduler's config changes about its filters."""

    added_affinity: Obj | None = None
    """A NodeSelector that every pod of the profile must also match."""
    ignored_resources: frozenset[str] = frozenset()
    ignored_groups: frozenset[str] = frozenset()
    disabled: frozenset[str] = frozenset()
    """Filter plugins, by name."""


@dataclass(frozen=True, eq=False)
class World:
    minor: int
    """The scheduler's release, which decides the order and the wording of reasons."""
    nodes: Sequence[Obj]
    pods: Sequence[Obj] = ()
    """The known pods that are bound or nominated to a node, and have not ended."""
    examined: frozenset[str] = frozenset()
    """The nodes whose pods are all among `pods`. Of the others' free room and ports nothing is known."""
    objects: Mapping[str, Sequence[Obj]] = field(default_factory=dict)
    """Claims, volumes, classes and the like, by kind. A kind that could not be read is left out."""
    profile: FilterProfile = FilterProfile()
