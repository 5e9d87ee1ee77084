"""VolumeBinding checks that a node can reach the pod's bound volumes, and get one for each other claim."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterator

from scheddoctor.fit.actions import ManualStep
from scheddoctor.fit.answer import Constraint
from scheddoctor.fit.context import FitContext
from scheddoctor.fit.failure import CauseText, Distance, FilterFailure, NearestNodes, UnmetConstraint
from scheddoctor.fit.node_selectors import match_expressions
from scheddoctor.fit.nodes import EVERY_NODE, HOSTNAME_LABEL, NO_NODES, Node, NodeSet
from scheddoctor.fit.plugin import FilterPlugin
from scheddoctor.fit.reads import ObjectList, Read
from scheddoctor.fit.storage.bound_volumes import BoundVolumes, nodes_reaching, required_node_affinity
from scheddoctor.fit.storage.claims import VOLUME, Claim, claims_of
from scheddoctor.fit.storage.delayed_binding import (
    SELECTED_NODE_ANNOTATION,
    STORAGE_CAPACITY,
    allowed_topologies,
    has_provisioner,
    matching_volumes,
    nodes_with_enough_capacity,
    provisionable_nodes,
    requested_size,
    selected_node,
    tracks_capacity,
)
from scheddoctor.fit.storage.unusable_claims import VOLUME_BINDING, LostVolume, claim_reads, unusable_claims
from scheddoctor.fit.wording import format_amount
from scheddoctor.kube.fields import get_list, name_of
from scheddoctor.kube.objects import Obj
from scheddoctor.kube.selectors import format_selector


class VolumeBinding(FilterPlugin):
    name = VOLUME_BINDING

    def required_reads(self, context: FitContext) -> Iterator[Read]:
        yield from claim_reads(context)
        for claim in _delayed_claims(context):
            yield ObjectList(VOLUME)
            if tracks_capacity(context, claim):
                yield ObjectList(STORAGE_CAPACITY)

    def filter(self, context: FitContext) -> Iterator[FilterFailure]:
        yield from unusable_claims(context, self.name)
        yield from self._check_bound_claims(context)
        yield from self._check_delayed_claims(context)

    def _check_bound_claims(self, context: FitContext) -> Iterator[FilterFailure]:
        volumes = BoundVolumes(context)
        passed_so_far = EVERY_NODE  # On each node, the scheduler reports only the first claim that fails.
        for topology in volumes.by_node_affinity:
            claim = topology.claim
            if claim.volume:
                message, unmet = context.message("volume_affinity"), volumes.unmet_constraint(topology)
                yield FilterFailure(self.name, message, ~topology.nodes, unmet, reported_on=passed_so_far)
            elif volumes.has_missing_volume(claim) and not volumes.fails_in_pre_filter(claim):
                message = context.message("volume_missing")
                yield FilterFailure(
                    self.name, message, EVERY_NODE, LostVolume(claim), reported_on=passed_so_far
                )
            passed_so_far &= topology.nodes if claim.volume else NO_NODES

    def _check_delayed_claims(self, context: FitContext) -> Iterator[FilterFailure]:
        claims = _delayed_claims(context)
        if not claims or not context.require_kind(VOLUME):
            return
        passed_so_far = EVERY_NODE
        for unmet in _unmet_delayed_claims(context, claims):
            message = context.message(unmet.message_key)
            yield FilterFailure(self.name, message, unmet.nodes, unmet, reported_on=passed_so_far)
            passed_so_far &= ~unmet.nodes


def nodes_named_by_volumes(context: FitContext) -> set[str] | None:
    """Returns the hostnames that all the pod's bound volumes allow, or None if no volume names any."""
    claims = claims_of(context.pod, context.snapshot)
    per_volume = [names for claim in claims if claim.is_bound and (names := _hostnames(claim.volume))]
    return set.intersection(*per_volume) if per_volume else None


def _hostnames(volume: Obj) -> set[str]:
    names: set[str] = set()
    for term in get_list(required_node_affinity(volume), "nodeSelectorTerms"):
        name_lists = [
            set(requirement.values)
            for requirement in match_expressions(term)
            if requirement.key == HOSTNAME_LABEL and requirement.operator == "In"
        ]
        if name_lists:
            names |= set.intersection(*name_lists)
    return names


def _delayed_claims(context: FitContext) -> list[Claim]:
    return [claim for claim in claims_of(context.pod, context.snapshot) if claim.waits_for_first_consumer]


def _unmet_delayed_claims(context: FitContext, claims: list[Claim]) -> Iterator["_NoVolumeForClaim"]:
    """Yields the ways in which WaitForFirstConsumer claims get no volume, in the scheduler's order."""
    for claim in claims:
        if node_name := selected_node(claim):
            yield _ProvisionedForAnotherNode(context, claim, ~context.nodes.with_names([node_name]))

    volume_taken_on: dict[str, NodeSet] = defaultdict(NodeSet)
    for claim in sorted(claims, key=lambda claim: (not selected_node(claim), requested_size(claim))):
        without_volume = _assign_existing_volumes(context, claim, volume_taken_on)
        provisionable = without_volume & provisionable_nodes(context.nodes, claim)
        yield _NoMatchingVolume(context, claim, without_volume & ~provisionable)
        yield _NotEnoughCapacity(context, claim, provisionable & ~nodes_with_enough_capacity(context, claim))
        if provisionable and claim.lacks_csi_driver(context.snapshot):
            context.not_evaluated.append(
                f"PVC {claim.name} needs the provisioner {claim.provisioner}, which may not be installed: "
                "no CSIDriver has that name."
            )


def _assign_existing_volumes(context: FitContext, claim: Claim, taken_on: dict[str, NodeSet]) -> NodeSet:
    """Gives the claim its smallest free volume on each node, and returns the nodes on which there is none.

    `taken_on` holds the nodes on which each volume has gone to one of the pod's claims, and is updated.
    """
    without_volume = context.nodes.all
    if selected_node(claim):
        return without_volume  # Provisioning has begun, so it will get no existing volume.
    for volume in matching_volumes(context.snapshot, claim):
        served = without_volume & nodes_reaching(context.nodes, volume) & ~taken_on[name_of(volume)]
        taken_on[name_of(volume)] |= served
        without_volume &= ~served
    return without_volume


class _NoVolumeForClaim(UnmetConstraint):
    """A WaitForFirstConsumer claim can get no volume on some nodes."""

    constraint = Constraint.VOLUMES
    distance = Distance.NOT_EQUIPPED
    message_key = "no_volume"

    def __init__(self, context: FitContext, claim: Claim, nodes: NodeSet) -> None:
        self.nodes = nodes
        self._claim = claim
        self._fails_on_every_node = not context.nodes.all & ~nodes

    def cell_for(self, node: Node) -> str:
        return f"no volume for {self._claim.name}"

    def describe(self, nearest: NearestNodes) -> CauseText:
        size = format_amount("storage", requested_size(self._claim))
        where = "" if self._fails_on_every_node else f" on node {nearest.best.name}"
        return CauseText(
            f"PVC {self._claim.name} cannot get a volume{where}", f"The PVC requests {size}. {self._why()}"
        )

    @abstractmethod
    def _why(self) -> str:
        """Returns a sentence on why the claim gets no volume."""


class _ProvisionedForAnotherNode(_NoVolumeForClaim):
    def __init__(self, context: FitContext, claim: Claim, nodes: NodeSet) -> None:
        super().__init__(context, claim, nodes)
        self.origin = (
            f"PVC {claim.name} is waiting for {claim.provisioner} to create its volume, "
            f"so the pod can run only on node {selected_node(claim)}."
        )

    def _why(self) -> str:
        return f"The scheduler has already selected node {selected_node(self._claim)} for it."

    def manual_step(self, node: Node) -> ManualStep:
        return ManualStep(f"remove the annotation {SELECTED_NODE_ANNOTATION} from PVC {self._claim.path}")


class _NoMatchingVolume(_NoVolumeForClaim):
    def _why(self) -> str:
        claim = self._claim
        why = f"No available PersistentVolume matches it, and StorageClass {name_of(claim.storage_class)}"
        if not has_provisioner(claim):
            return f"{why} does not provision volumes."
        topologies = " or ".join(format_selector(*topology) for topology in allowed_topologies(claim))
        return f"{why} provisions volumes only for nodes with {topologies}."

    def manual_step(self, node: Node) -> ManualStep:
        return ManualStep(
            f"create a PersistentVolume that matches PVC {self._claim.path} and that node {node.name} can use"
        )


class _NotEnoughCapacity(_NoVolumeForClaim):
    message_key = "no_storage"

    def cell_for(self, node: Node) -> str:
        return f"no capacity for {self._claim.name}"

    def _why(self) -> str:
        return f"CSI driver {self._claim.provisioner} reports less free capacity than that."

    def manual_step(self, node: Node) -> ManualStep:
        claim = self._claim
        return ManualStep(
            f"add capacity to StorageClass {claim.class_name}, "
            f"or recreate PVC {claim.path} with a smaller size"
        )
