"""Volume claims that no node can serve: missing, ending or unbound."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from scheddoctor.fit.answer import Wants
from scheddoctor.fit.bar import FilterFailure, FitContext, everywhere
from scheddoctor.fit.index import Index
from scheddoctor.fit.words import typo_for
from scheddoctor.kube.fields import get_list, get_map, get_str, get_strings, is_terminating, name_of
from scheddoctor.kube.objects import Obj, Ref, dig

CLAIM, VOLUME, CLASS = "PersistentVolumeClaim", "PersistentVolume", "StorageClass"
NO_PROVISIONER = "kubernetes.io/no-provisioner"
_UNMODELLED = ("awsElasticBlockStore", "azureDisk", "cinder", "gcePersistentDisk", "iscsi", "rbd")


def class_of(obj: Obj) -> str:
    old = get_str(obj, "metadata", "annotations", "volume.beta.kubernetes.io/storage-class")
    return old or get_str(obj, "spec", "storageClassName")


@dataclass(frozen=True)
class Claim:
    at: int
    name: str
    ephemeral: bool
    obj: Obj
    """Empty, as are the next two, when there is none."""
    volume: Obj
    storage_class: Obj

    @property
    def volume_name(self) -> str:
        return get_str(self.obj, "spec", "volumeName")

    @property
    def bound(self) -> bool:
        return bool(self.volume_name) and "pv.kubernetes.io/bind-completed" in get_map(
            self.obj, "metadata", "annotations"
        )

    @property
    def waits_for_pod(self) -> bool:
        return not self.volume_name and self.storage_class.get("volumeBindingMode") == "WaitForFirstConsumer"

    @property
    def provisioner(self) -> str:
        return get_str(self.storage_class, "provisioner")

    @property
    def sole(self) -> bool:
        return not self.ephemeral and "ReadWriteOncePod" in get_strings(self.obj, "spec", "accessModes")


def _claim(index: Index, namespace: str, name: str, at: int = 0, ephemeral: bool = False) -> Claim:
    obj = index.get(CLAIM, name, namespace) or {}
    volume = index.get(VOLUME, get_str(obj, "spec", "volumeName")) or {}
    return Claim(at, name, ephemeral, obj, volume, index.get(CLASS, class_of(obj)) or {})


def claims_of(pod: Obj, index: Index) -> list[Claim]:
    found = []
    for at, volume in enumerate(get_list(pod, "spec", "volumes")):
        own = f"{name_of(pod)}-{get_str(volume, 'name')}" if "ephemeral" in volume else ""
        if name := own or get_str(volume, "persistentVolumeClaim", "claimName"):
            found.append(_claim(index, get_str(pod, "metadata", "namespace"), name, at, bool(own)))
    return found


def naming(namespace: str, claim: Claim) -> Wants:
    refs = (Ref(CLAIM, namespace, claim.name), Ref(VOLUME, "", claim.volume_name))
    unbound = bool(claim.obj) and not claim.volume
    return Wants(named=[ref for ref in refs if ref.name], kinds=[(CLASS, "")] * unbound)


def _meant(case: FitContext, claim: Claim) -> str | None:
    near = (
        name_of(c)
        for c in case.index.listed(CLAIM)
        if get_str(c, "metadata", "namespace") == case.ref.namespace
    )
    # A StatefulSet names its claims itself.
    return (
        None if claim.obj or claim.ephemeral or case.owned_by("StatefulSet") else typo_for(claim.name, near)
    )


def wants(case: FitContext) -> Iterator[Wants]:
    namespace = case.ref.namespace
    for claim in claims_of(case.pod, case.index):
        yield naming(namespace, claim)
        if not claim.obj and CLAIM in case.index.objects:
            yield Wants(kinds=[(CLAIM, namespace)])
        if meant := _meant(case, claim):
            yield naming(namespace, _claim(case.index, namespace, meant))
        if claim.obj and not claim.bound:
            yield Wants(kinds=[("CSIDriver", "")])


def bars(case: FitContext) -> Iterator[FilterFailure]:
    for volume in get_list(case.spec, "volumes"):
        if kind := next((kind for kind in _UNMODELLED if kind in volume), None):
            case.unevaluated.append(f"The conflicts and limits of its {kind} volume were not evaluated.")
    claims = claims_of(case.pod, case.index)
    if not claims or not case.can_read(CLAIM):
        return
    faults = {claim.name: bar for claim in claims if (bar := _fault(case, claim))}
    yield from faults.values()
    for claim in (claim for claim in claims if claim.name not in faults):
        if not claim.bound and (not class_of(claim.obj) or case.can_read(CLASS)) and not claim.waits_for_pod:
            why, step = _why_unbound(case, claim)
            yield _refusal(case.say("claim_unbound"), claim, f"is not bound: {why}", step)


def _refusal(message: str, claim: Claim, state: str, step: str) -> FilterFailure:
    return everywhere("VolumeBinding", "volumes", message, f"its claim {claim.name} {state}", step)


def is_lost(case: FitContext, claim: Claim) -> bool:
    return bool(case.rules["checks_lost"]) and dig(claim.obj, "status", "phase") == "Lost"


def _fault(case: FitContext, claim: Claim) -> FilterFailure | None:
    name = claim.name
    if not claim.obj and claim.ephemeral:
        step = f"Read the pod's events for why the ephemeral volume controller cannot create {name}"
        return _refusal(case.say("claim_not_made", name=name), claim, "has not been created for it", step)
    if not claim.obj:
        meant = _meant(case, claim)
        state = "does not exist" + (f", though {meant} does" if meant else "")
        bar = _refusal(
            case.say("claim_missing", name=name),
            claim,
            state,
            f"Create the claim {name} in {case.ref.namespace}",
        )
        mount = case.change(
            f"mount the claim {meant} instead of {name}",
            {("volumes", claim.at, "persistentVolumeClaim", "claimName"): meant},
            f"The pod then reads and writes the data in {meant}: be sure that it is the one meant.",
        )
        return replace(
            bar, plugin=case.rules["finds_missing_claims"], remedy=(lambda node: mount) if meant else None
        )
    if is_lost(case, claim):
        message = case.say("claim_lost", name=name, volume=claim.volume_name)
        return _refusal(
            message,
            claim,
            f"has lost its volume {claim.volume_name}",
            f"Restore the volume {claim.volume_name}, or replace the claim",
        )
    if is_terminating(claim.obj):
        step = f"Let the deletion of {name} finish, which waits for the pods that use it, and create it again"
        return _refusal(case.say("claim_ending", name=name), claim, "is being deleted", step)
    owners = [
        owner.get("uid")
        for owner in get_list(claim.obj, "metadata", "ownerReferences")
        if owner.get("controller")
    ]
    if claim.ephemeral and dig(case.pod, "metadata", "uid") not in owners:
        step = f"Rename the ephemeral volume, or remove the claim {name} if nothing needs it"
        return _refusal(case.say("claim_foreign", name=name), claim, "was not created for this pod", step)
    return None


def _why_unbound(case: FitContext, claim: Claim) -> tuple[str, str]:
    wanted, create = class_of(claim.obj), f"Create a PersistentVolume that suits {claim.name}"
    if claim.volume_name:
        state = (
            "has not accepted it" if claim.volume or VOLUME not in case.index.objects else "does not exist"
        )
        return (
            f"the volume {claim.volume_name} that it names {state}",
            f"Make {claim.volume_name} exist, be free and suit the claim",
        )
    if not wanted:
        return (
            "it has no StorageClass, and no volume suits it",
            f"{create}, or create the claim again with a StorageClass",
        )
    if not claim.storage_class:
        meant = typo_for(wanted, map(name_of, case.index.listed(CLASS)))
        step = (
            f"Create the claim {claim.name} again with the StorageClass {meant}"
            if meant
            else f"Create the StorageClass {wanted}, or the claim again with one that exists"
        )
        return f"the StorageClass {wanted} does not exist" + (f", though {meant} does" if meant else ""), step
    if claim.provisioner == NO_PROVISIONER:
        return f"the StorageClass {wanted} provisions nothing, and no volume suits it", create
    absent = "CSIDriver" in case.index.objects and not case.index.get("CSIDriver", claim.provisioner)
    why = f"{claim.provisioner} has not provisioned it" + (
        ", and no CSIDriver has that name" if absent else ""
    )
    return (
        why,
        f"See that the provisioner {claim.provisioner} runs, and read the events of the claim {claim.name}",
    )
