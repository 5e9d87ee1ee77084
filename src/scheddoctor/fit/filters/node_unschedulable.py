"""NodeUnschedulable rejects cordoned nodes."""

from collections.abc import Iterator, Sequence

from scheddoctor.fit.actions import EditKind
from scheddoctor.fit.answer import Constraint, FieldChange, SuggestedChange
from scheddoctor.fit.context import FitContext
from scheddoctor.fit.failure import CauseText, Distance, FilterFailure, NearestNodes, UnmetConstraint
from scheddoctor.fit.nodes import NO_NODES, Node, NodeSet
from scheddoctor.fit.plugin import FilterPlugin
from scheddoctor.fit.taints import Taint
from scheddoctor.kube.fields import get_list
from scheddoctor.kube.objects import UNSCHEDULABLE_TAINT, Ref
from scheddoctor.text.wording import listing


class NodeUnschedulable(FilterPlugin):
    name = "NodeUnschedulable"

    def filter(self, context: FitContext) -> Iterator[FilterFailure]:
        yield FilterFailure(self.name, context.message("cordon"), rejected_as_cordoned(context), _Cordoned())


def rejected_as_cordoned(context: FitContext) -> NodeSet:
    """Returns the cordoned nodes, unless the pod tolerates a cordon or the profile disables the plugin."""
    tolerations = get_list(context.spec, "tolerations")
    is_tolerated = Taint(UNSCHEDULABLE_TAINT, "", "NoSchedule").is_tolerated_by(tolerations)
    if is_tolerated or NodeUnschedulable.name in context.snapshot.profile.disabled_plugins:
        return NO_NODES
    return context.taints.cordoned


class _Cordoned(UnmetConstraint):
    constraint = Constraint.CORDON
    distance = Distance.CORDONED
    cell = "cordoned"
    offers_change = True

    def describe(self, nearest: NearestNodes) -> CauseText:
        return nearest.are("cordoned")

    def change_for(self, node: Node) -> SuggestedChange:
        return uncordon([node])


def uncordon(nodes: Sequence[Node]) -> SuggestedChange:
    names = [node.name for node in nodes]
    noun, which = ("node", names[0]) if len(names) == 1 else ("nodes", "them")
    return SuggestedChange(
        actions=tuple((EditKind.UNCORDON, name) for name in names),
        other_steps=(f"uncordon {noun} {listing(names, most=len(names))}",),
        field_changes=tuple(
            FieldChange(Ref("Node", "", name), ("spec", "unschedulable"), None) for name in names
        ),
        gives_up=f"Check first that nobody is draining {which} for maintenance.",
    )
