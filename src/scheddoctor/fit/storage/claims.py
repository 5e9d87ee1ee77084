"""The PersistentVolumeClaims of a pod, each with its volume and its StorageClass."""

from collections.abc import Iterator
from dataclasses import dataclass

from scheddoctor.fit.behavior import FilterBehavior
from scheddoctor.fit.reads import ObjectList, Read
from scheddoctor.fit.snapshot import Snapshot, namespace_of
from scheddoctor.kube.fields import get_list, get_map, get_str, name_of
from scheddoctor.kube.objects import Obj, Ref, dig

CLAIM = "PersistentVolumeClaim"
VOLUME = "PersistentVolume"
STORAGE_CLASS = "StorageClass"
CSI_DRIVER = "CSIDriver"
NO_PROVISIONER = "kubernetes.io/no-provisioner"


def storage_class_name(claim_or_volume: Obj) -> str:
    annotated = get_str(claim_or_volume, "metadata", "annotations", "volume.beta.kubernetes.io/storage-class")
    return annotated or get_str(claim_or_volume, "spec", "storageClassName")


@dataclass(frozen=True)
class Claim:
    """A claim that a pod mounts. Each of its three objects is empty if it is not in the snapshot."""

    namespace: str
    name: str
    raw: Obj
    volume: Obj
    storage_class: Obj
    index_in_pod: int
    """The position of its entry in the pod's `spec.volumes`."""
    is_ephemeral: bool

    @property
    def path(self) -> str:
        return Ref(CLAIM, self.namespace, self.name).path

    @property
    def volume_name(self) -> str:
        return get_str(self.raw, "spec", "volumeName")

    @property
    def class_name(self) -> str:
        return storage_class_name(self.raw)

    @property
    def provisioner(self) -> str:
        return get_str(self.storage_class, "provisioner")

    @property
    def is_bound(self) -> bool:
        annotations = get_map(self.raw, "metadata", "annotations")
        return bool(self.volume_name) and "pv.kubernetes.io/bind-completed" in annotations

    @property
    def waits_for_first_consumer(self) -> bool:
        return not self.volume_name and self.storage_class.get("volumeBindingMode") == "WaitForFirstConsumer"

    def is_rejected_as_lost(self, behavior: FilterBehavior) -> bool:
        return behavior.checks_lost_claims and dig(self.raw, "status", "phase") == "Lost"

    def lacks_csi_driver(self, snapshot: Snapshot) -> bool:
        """Whether it is certain that no CSIDriver has the name of the claim's provisioner."""
        return snapshot.was_read(CSI_DRIVER) and not snapshot.get(CSI_DRIVER, self.provisioner)

    def required_reads(self) -> Iterator[Read]:
        """Yields the claim, and then its volume or the classes, as far as the snapshot shows them."""
        yield Ref(CLAIM, self.namespace, self.name)
        if self.volume_name:
            yield Ref(VOLUME, "", self.volume_name)
        if self.raw and not self.volume:
            yield ObjectList(STORAGE_CLASS)


def look_up_claim(
    snapshot: Snapshot, namespace: str, name: str, index_in_pod: int = 0, is_ephemeral: bool = False
) -> Claim:
    raw = snapshot.get(CLAIM, name, namespace) or {}
    volume = snapshot.get(VOLUME, get_str(raw, "spec", "volumeName")) or {}
    storage_class = snapshot.get(STORAGE_CLASS, storage_class_name(raw)) or {}
    return Claim(namespace, name, raw, volume, storage_class, index_in_pod, is_ephemeral)


def claims_of(pod: Obj, snapshot: Snapshot) -> list[Claim]:
    claims = []
    for index, volume in enumerate(get_list(pod, "spec", "volumes")):
        is_ephemeral = "ephemeral" in volume
        if is_ephemeral:
            name = f"{name_of(pod)}-{get_str(volume, 'name')}"
        else:
            name = get_str(volume, "persistentVolumeClaim", "claimName")
        if name:
            claims.append(look_up_claim(snapshot, namespace_of(pod), name, index, is_ephemeral))
    return claims
