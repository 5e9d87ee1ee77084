"""The nodes from which the volumes of a pod's bound claims can be reached."""

from collections.abc import Iterator
from dataclasses import dataclass

from scheddoctor.fit.actions import ManualStep, StepKind
from scheddoctor.fit.answer import Constraint
from scheddoctor.fit.context import FitContext
from scheddoctor.fit.failure import CauseText, Distance, NearestNodes, UnmetConstraint
from scheddoctor.fit.node_selectors import format_node_selector, nodes_matching, nodes_meeting
from scheddoctor.fit.nodes import NO_NODES, Node, NodeIndex, NodeSet
from scheddoctor.fit.storage.claims import VOLUME, Claim, claims_of
from scheddoctor.kube.fields import get_str, labels_of
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.kube.selectors import Requirement, format_selector

_STABLE_PREFIX = "topology.kubernetes.io/"
_BETA_PREFIX = "failure-domain.beta.kubernetes.io/"
_ZONE_LABELS = tuple(
    prefix + name for prefix in (_STABLE_PREFIX, _BETA_PREFIX) for name in ("zone", "region")
)


@dataclass(frozen=True)
class VolumeTopology:
    """The nodes that a claim's volume allows, by its node affinity or by one of its zone labels."""

    claim: Claim
    requirement: str
    """What a node must have, as text."""
    nodes: NodeSet


class BoundVolumes:
    """The topologies of the volumes of a pod's bound claims. There are none if volumes could not be read."""

    def __init__(self, context: FitContext) -> None:
        self._context = context
        claims = [claim for claim in claims_of(context.pod, context.snapshot) if claim.is_bound]
        self.claims = claims if claims and context.require_kind(VOLUME) else []
        self.by_node_affinity = [_node_affinity_topology(context.nodes, claim) for claim in self.claims]
        self.by_zone_label = [zone for claim in self.claims for zone in _zone_topologies(context, claim)]

    def has_missing_volume(self, claim: Claim) -> bool:
        """Whether the claim's volume is gone, and the claim has not already been rejected as Lost."""
        return not claim.volume and not claim.is_rejected_as_lost(self._context.behavior)

    def fails_in_pre_filter(self, claim: Claim) -> bool:
        """Whether VolumeZone reports the claim's missing volume, before VolumeBinding can."""
        return self._context.behavior.finds_missing_volume_in_pre_filter and not claim.is_ephemeral

    def unmet_constraint(self, topology: VolumeTopology) -> UnmetConstraint:
        return _VolumeUnreachable(topology, self._disjoint_from(topology))

    def _disjoint_from(self, topology: VolumeTopology) -> VolumeTopology | None:
        """Returns another of the pod's topologies that allows some nodes, but none of the same."""
        for other in self.by_node_affinity + self.by_zone_label:
            if topology.nodes and other.nodes and not other.nodes & topology.nodes:
                return other
        return None


def required_node_affinity(volume: Obj) -> object:
    return dig(volume, "spec", "nodeAffinity", "required")


def nodes_reaching(nodes: NodeIndex, volume: Obj) -> NodeSet:
    # The scheduler matches a volume's node affinity against labels alone.
    return nodes_matching(nodes, required_node_affinity(volume), ignore_fields=True)


def _node_affinity_topology(nodes: NodeIndex, claim: Claim) -> VolumeTopology:
    requirement = format_node_selector(required_node_affinity(claim.volume))
    return VolumeTopology(claim, requirement, nodes_reaching(nodes, claim.volume))


def _zone_topologies(context: FitContext, claim: Claim) -> Iterator[VolumeTopology]:
    """Yields a topology for each zone or region label of the claim's volume."""
    if claim.is_ephemeral:
        return
    nodes = context.nodes
    for key in _ZONE_LABELS:
        if key not in labels_of(claim.volume):
            continue
        zones = tuple(get_str(claim.volume, "metadata", "labels", key).split("__"))
        requirement = Requirement(key, "In", zones)
        # A node with no zone or region label at all counts as being in every zone.
        allowed = nodes_meeting(nodes, requirement) | _nodes_without_zone(nodes)
        if context.behavior.beta_zone_labels_match_stable:
            stable = Requirement(key.replace(_BETA_PREFIX, _STABLE_PREFIX), "In", zones)
            allowed |= nodes_meeting(nodes, stable) & ~nodes.with_label(key)
        yield VolumeTopology(claim, format_selector(requirement), allowed)


def _nodes_without_zone(nodes: NodeIndex) -> NodeSet:
    with_zone = NO_NODES
    for key in _ZONE_LABELS:
        with_zone |= nodes.with_label(key)
    return nodes.all & ~with_zone


class _VolumeUnreachable(UnmetConstraint):
    """The nodes are outside a volume's topology. `disjoint` is another volume that is somewhere else."""

    constraint = Constraint.VOLUMES
    distance = Distance.IMPOSSIBLE

    def __init__(self, topology: VolumeTopology, disjoint: VolumeTopology | None) -> None:
        self._topology = topology
        self._disjoint = disjoint
        claim, requirement = topology.claim, topology.requirement
        self.cell = f"PVC {claim.name} needs {requirement}"
        self.origin = (
            f"PVC {claim.name} is bound to PersistentVolume {claim.volume_name}, "
            f"which is available only on nodes with {requirement}."
        )

    def describe(self, nearest: NearestNodes) -> CauseText:
        claim, requirement, other = self._topology.claim, self._topology.requirement, self._disjoint
        if not self._topology.nodes:
            return CauseText(
                f"no node can reach the volume of PVC {claim.name}",
                f"The cluster has no node with {requirement}.",
            )
        if other:
            pvcs = f"the volume of PVC {claim.name}"
            if other.claim.name != claim.name:
                pvcs = f"both PVC {claim.name} and PVC {other.claim.name}"
            detail = f"No node matches both {requirement} and {other.requirement}."
            return CauseText(f"no node can reach {pvcs}", detail)
        return nearest.verb(
            "cannot",
            "cannot",
            f"reach the volume of PVC {claim.name}",
            f"The pod needs a node with {requirement}.",
        )

    def manual_step(self, node: Node) -> ManualStep:
        claim, requirement = self._topology.claim, self._topology.requirement
        if self._disjoint:
            # Both volumes give this step, so the names are sorted to make the two steps equal.
            pvcs = " and PVC ".join(sorted({claim.path, self._disjoint.claim.path}))
            return ManualStep(f"move the data of PVC {pvcs} to storage that a single node can reach")
        return ManualStep(
            f"add a node with {requirement}, or move the data of PVC {claim.path} to a new volume",
            StepKind.ADD_NODE,
        )
