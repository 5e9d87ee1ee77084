"""VolumeRestrictions rejects a pod whose ReadWriteOncePod claim is used by another pod.

The real plugin also finds conflicts between in-tree disks that are written into pods. Those are not modelled.
"""

from collections.abc import Iterator

from scheddoctor.fit.actions import ManualStep
from scheddoctor.fit.answer import Constraint
from scheddoctor.fit.context import FitContext
from scheddoctor.fit.failure import CauseText, Distance, FilterFailure, NearestNodes, UnmetConstraint
from scheddoctor.fit.nodes import EVERY_NODE, Node
from scheddoctor.fit.plugin import FilterPlugin
from scheddoctor.fit.reads import PodSelection, Read
from scheddoctor.fit.snapshot import namespace_of, pod_ref
from scheddoctor.fit.storage.claims import Claim, claims_of
from scheddoctor.fit.storage.unusable_claims import claim_reads, unusable_claims
from scheddoctor.kube.fields import get_list, get_str, get_strings
from scheddoctor.kube.objects import Obj

_IN_TREE_DISKS = ("awsElasticBlockStore", "azureDisk", "cinder", "gcePersistentDisk", "iscsi", "rbd")


class VolumeRestrictions(FilterPlugin):
    name = "VolumeRestrictions"

    def required_reads(self, context: FitContext) -> Iterator[Read]:
        yield from claim_reads(context)
        if read_write_once_pod_claims(context):
            yield PodSelection(context.ref.namespace)

    def filter(self, context: FitContext) -> Iterator[FilterFailure]:
        _note_in_tree_disks(context)
        yield from unusable_claims(context, self.name)
        for claim in read_write_once_pod_claims(context):
            yield from self._check_not_in_use(context, claim)

    def _check_not_in_use(self, context: FitContext, claim: Claim) -> Iterator[FilterFailure]:
        """A bound pod that uses the claim rules out every node. A nominated pod rules out only its own."""
        message = context.message("claim_in_use")
        neighbours = context.snapshot.bound_pods_by_namespace.get(claim.namespace, [])
        if bound := [pod for _, pod in neighbours if mounts(pod, claim)]:
            yield FilterFailure(self.name, message, EVERY_NODE, _ClaimInUse(claim, bound[0]))
        elif nominated := {node.name: pod for node, pod in context.nominated_pods if mounts(pod, claim)}:
            user = next(iter(nominated.values()))
            yield FilterFailure(
                self.name, message, context.nodes.with_names(nominated), _ClaimInUse(claim, user)
            )


def _note_in_tree_disks(context: FitContext) -> None:
    for volume in get_list(context.spec, "volumes"):
        if kinds := [kind for kind in _IN_TREE_DISKS if kind in volume]:
            context.not_evaluated.append(
                f"scheddoctor does not check the pod's {kinds[0]} volume for conflicts or attach limits."
            )


def read_write_once_pod_claims(context: FitContext) -> list[Claim]:
    return [
        claim
        for claim in claims_of(context.pod, context.snapshot)
        if not claim.is_ephemeral and "ReadWriteOncePod" in get_strings(claim.raw, "spec", "accessModes")
    ]


def mounts(pod: Obj, claim: Claim) -> bool:
    volumes = get_list(pod, "spec", "volumes")
    names = [get_str(volume, "persistentVolumeClaim", "claimName") for volume in volumes]
    return namespace_of(pod) == claim.namespace and claim.name in names


class _ClaimInUse(UnmetConstraint):
    constraint = Constraint.VOLUMES
    distance = Distance.OCCUPIED

    def __init__(self, claim: Claim, user: Obj) -> None:
        self._claim = claim
        self._user = user
        self.cell = f"{claim.name} in use"

    def describe(self, nearest: NearestNodes) -> CauseText:
        return CauseText(
            f"another pod is using PVC {self._claim.name}",
            f"The PVC is ReadWriteOncePod, and pod {pod_ref(self._user).path} already uses it.",
        )

    def side_note(self, others: NearestNodes) -> str:
        return others.are(f"reserved for another pod that uses PVC {self._claim.name}").title

    def conflicting_pods(self, node: Node) -> list[Obj]:
        return [self._user]

    def manual_step(self, node: Node) -> ManualStep:
        return ManualStep(f"stop pod {pod_ref(self._user).path}, or give the pending pod its own PVC")
