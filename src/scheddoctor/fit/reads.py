"""What a filter can ask to have read from the cluster."""

from dataclasses import dataclass

from scheddoctor.kube.objects import Ref


@dataclass(frozen=True)
class PodSelection:
    """The pods that match a label selector. An empty namespace or selector stands for all."""

    namespace: str
    selector: str = ""


@dataclass(frozen=True)
class ObjectList:
    """All the objects of one kind. An empty namespace stands for the whole cluster."""

    kind: str
    namespace: str = ""


Read = PodSelection | ObjectList | Ref
"""A `Ref` asks for one object by name."""
