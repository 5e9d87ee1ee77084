"""Where a WaitForFirstConsumer claim can get a volume: an existing one, or one that is provisioned for it."""

from scheddoctor.fit.context import FitContext
from scheddoctor.fit.node_selectors import nodes_meeting_all
from scheddoctor.fit.nodes import EVERY_NODE, NO_NODES, NodeIndex, NodeSet
from scheddoctor.fit.resources.requests import amount_at, parse_amount, requested
from scheddoctor.fit.snapshot import Snapshot
from scheddoctor.fit.storage.claims import CSI_DRIVER, NO_PROVISIONER, VOLUME, Claim, storage_class_name
from scheddoctor.kube.fields import get_list, get_map, get_str, get_strings, is_terminating, labels_of
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.kube.selectors import Requirement, Selector, label_selector, matches_labels

STORAGE_CAPACITY = "CSIStorageCapacity"
SELECTED_NODE_ANNOTATION = "volume.kubernetes.io/selected-node"
_FIELDS_THAT_MUST_MATCH = {"volumeMode": "Filesystem", "volumeAttributesClassName": ""}
"""The fields that must be equal in a claim and its volume, with their defaults."""


def requested_size(claim: Claim) -> int:
    return requested(get_map(claim.raw, "spec"), "storage")


def selected_node(claim: Claim) -> str:
    """Returns the node for which the claim is already being provisioned, or an empty string."""
    return get_str(claim.raw, "metadata", "annotations", SELECTED_NODE_ANNOTATION)


def matching_volumes(snapshot: Snapshot, claim: Claim) -> list[Obj]:
    """Returns the existing volumes that the claim could be bound to, the smallest first."""
    available = []
    for volume in snapshot.objects_of(VOLUME):
        if not _is_compatible(volume, claim):
            continue
        if claim_ref := get_map(volume, "spec", "claimRef"):
            if _refers_to(claim_ref, claim):
                return [volume]  # A volume that is reserved for the claim is the only choice.
        elif _is_available_to(volume, claim):
            available.append(volume)
    return sorted(available, key=_capacity)


def _capacity(volume: Obj) -> int:
    return amount_at(volume, "spec", "capacity", resource="storage")


def _is_compatible(volume: Obj, claim: Claim) -> bool:
    if storage_class_name(volume) != claim.class_name or is_terminating(volume):
        return False
    volume_spec, claim_spec = get_map(volume, "spec"), get_map(claim.raw, "spec")
    return _capacity(volume) >= requested_size(claim) and all(
        volume_spec.get(field, default) == claim_spec.get(field, default)
        for field, default in _FIELDS_THAT_MUST_MATCH.items()
    )


def _refers_to(claim_ref: Obj, claim: Claim) -> bool:
    metadata = get_map(claim.raw, "metadata")
    same_name = all(claim_ref.get(field) == metadata.get(field) for field in ("namespace", "name"))
    return same_name and claim_ref.get("uid") in (None, metadata.get("uid"))


def _is_available_to(volume: Obj, claim: Claim) -> bool:
    selector = label_selector(dig(claim.raw, "spec", "selector")) or ()
    access_modes = set(get_strings(claim.raw, "spec", "accessModes"))
    return (
        dig(volume, "status", "phase") == "Available"
        and matches_labels(selector, labels_of(volume))
        and access_modes <= set(get_strings(volume, "spec", "accessModes"))
    )


def has_provisioner(claim: Claim) -> bool:
    return claim.provisioner not in ("", NO_PROVISIONER)


def allowed_topologies(claim: Claim) -> list[Selector]:
    """Returns the `allowedTopologies` of the claim's class, each as a selector of nodes."""
    return [
        tuple(
            Requirement(get_str(expression, "key"), "In", tuple(get_strings(expression, "values")))
            for expression in get_list(term, "matchLabelExpressions")
        )
        for term in get_list(claim.storage_class, "allowedTopologies")
    ]


def provisionable_nodes(nodes: NodeIndex, claim: Claim) -> NodeSet:
    """Returns the nodes for which the claim's class may provision a volume."""
    if not has_provisioner(claim):
        return NO_NODES
    topologies = allowed_topologies(claim)
    if not topologies:
        return EVERY_NODE
    allowed = NO_NODES
    for topology in topologies:
        if topology:  # An empty term matches no node.
            allowed |= nodes_meeting_all(nodes, topology)
    return allowed


def tracks_capacity(context: FitContext, claim: Claim) -> bool:
    """Whether the scheduler checks the CSIStorageCapacity objects of the claim's driver."""
    driver = context.snapshot.get(CSI_DRIVER, claim.provisioner)
    return context.behavior.has_storage_capacity and bool(dig(driver, "spec", "storageCapacity"))


def nodes_with_enough_capacity(context: FitContext, claim: Claim) -> NodeSet:
    if not tracks_capacity(context, claim) or not context.require_kind(STORAGE_CAPACITY):
        return EVERY_NODE
    nodes = NO_NODES
    for capacity in context.snapshot.objects_of(STORAGE_CAPACITY):
        largest = parse_amount("storage", capacity.get("maximumVolumeSize", capacity.get("capacity", 0)))
        if capacity.get("storageClassName") == claim.class_name and largest >= requested_size(claim):
            nodes |= nodes_meeting_all(context.nodes, label_selector(capacity.get("nodeTopology")))
    return nodes
