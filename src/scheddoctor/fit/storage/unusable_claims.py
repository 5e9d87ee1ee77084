"""The PreFilter checks of a pod's claims: a claim that is missing, lost, terminating or not bound.

VolumeBinding makes these checks. In newer releases VolumeRestrictions runs first and reports a missing claim.
"""

from collections.abc import Iterator

from scheddoctor.fit.actions import EditKind
from scheddoctor.fit.answer import Constraint, SuggestedChange
from scheddoctor.fit.context import FitContext
from scheddoctor.fit.failure import CauseText, FilterFailure, UnusableDependency, pre_filter_failure
from scheddoctor.fit.nodes import Node
from scheddoctor.fit.reads import ObjectList, Read
from scheddoctor.fit.snapshot import namespace_of
from scheddoctor.fit.storage.claims import (
    CLAIM,
    CSI_DRIVER,
    NO_PROVISIONER,
    STORAGE_CLASS,
    VOLUME,
    Claim,
    claims_of,
    look_up_claim,
)
from scheddoctor.fit.typos import intended_name
from scheddoctor.kube.fields import get_list, is_terminating, name_of
from scheddoctor.kube.objects import dig

VOLUME_BINDING = "VolumeBinding"


def claim_reads(context: FitContext) -> Iterator[Read]:
    """Yields the pod's claims, what they lead to, and what explains a missing or unbound one."""
    snapshot = context.snapshot
    for claim in claims_of(context.pod, snapshot):
        yield from claim.required_reads()
        if not claim.raw and snapshot.was_read(CLAIM):
            yield ObjectList(CLAIM, claim.namespace)
        if intended := _intended_claim(context, claim):
            yield from look_up_claim(snapshot, claim.namespace, intended).required_reads()
        if claim.raw and not claim.is_bound:
            yield ObjectList(CSI_DRIVER)


def unusable_claims(context: FitContext, plugin: str) -> list[FilterFailure]:
    """Returns the failures of the pod's claims that this plugin reports in the scheduler's release."""
    claims = claims_of(context.pod, context.snapshot)
    if not claims or not context.require_kind(CLAIM):
        return []
    invalid = {claim.name: failure for claim in claims if (failure := _check_claim(context, claim))}
    failures = list(invalid.values())
    for claim in claims:
        if claim.name not in invalid and _is_unbound_immediate(context, claim):
            failures.append(_failure(context.message("claim_unbound"), _explain_unbound(context, claim)))
    # The first failure is named as the cause, and a provisioner has findings of its own.
    failures.sort(key=lambda failure: failure.unmet.constraint is Constraint.PROVISIONING)
    return [failure for failure in failures if failure.plugin == plugin]


class UnusableClaim(UnusableDependency):
    def __init__(self, claim: Claim, state: str, detail: str, step: str) -> None:
        super().__init__(Constraint.VOLUMES, CauseText(f"PVC {claim.name} {state}", detail), step)


class LostVolume(UnusableClaim):
    """The volume that the claim is bound to no longer exists."""

    def __init__(self, claim: Claim) -> None:
        detail = f"The PVC was bound to PersistentVolume {claim.volume_name}, which no longer exists."
        step = f"restore PersistentVolume {claim.volume_name}, or replace PVC {claim.path} with a new one"
        super().__init__(claim, "has lost its volume", detail, step)


class _NotProvisioned(UnusableClaim):
    """The claim is in order, and its provisioner has yet to create the volume."""

    def __init__(self, claim: Claim, state: str, detail: str, step: str) -> None:
        super().__init__(claim, state, detail, step)
        self.constraint = Constraint.PROVISIONING


class _MissingClaim(UnusableClaim):
    """The claim does not exist. Mounting a similar one is no typo correction, because it has other data."""

    def __init__(self, context: FitContext, claim: Claim) -> None:
        self._context = context
        self._claim = claim
        self._intended = _intended_claim(context, claim) or ""
        self.offers_change = bool(self._intended)
        detail = "The pod mounts this PersistentVolumeClaim, so it cannot be scheduled without it."
        if self._intended:
            detail += f" The name may be a typo for PVC {self._intended}."
        super().__init__(claim, "does not exist", detail, f"create PVC {claim.path}")

    def change_for(self, node: Node) -> SuggestedChange:
        claim, intended = self._claim, self._intended
        loss = f"Check first that {intended} is the right PVC, because the pod will read and write its data."
        return self._context.edit_spec(
            (EditKind.CORRECT_CLAIM_NAME, claim.name, intended),
            f"change claimName from {claim.name} to {intended}",
            {("volumes", claim.index_in_pod, "persistentVolumeClaim", "claimName"): intended},
            gives_up=loss,
        )


def _intended_claim(context: FitContext, claim: Claim) -> str | None:
    """Returns the existing claim that the name of a missing one is a misspelling of."""
    # The claims of ephemeral volumes and of StatefulSets get their names from a controller.
    if claim.raw or claim.is_ephemeral or context.is_owned_by("StatefulSet"):
        return None
    existing = context.snapshot.objects_of(CLAIM)
    names = (name_of(other) for other in existing if namespace_of(other) == claim.namespace)
    return intended_name(claim.name, names)


def _failure(message: str, unmet: UnusableClaim) -> FilterFailure:
    return pre_filter_failure(VOLUME_BINDING, message, unmet)


def _check_claim(context: FitContext, claim: Claim) -> FilterFailure | None:
    name = claim.name
    if not claim.raw and claim.is_ephemeral:
        detail = "Kubernetes should create this PVC for one of the pod's ephemeral volumes."
        step = f"read the pod's events to see why PVC {claim.path} was not created"
        unmet = UnusableClaim(claim, "has not been created", detail, step)
        return _failure(context.message("claim_not_made", name=name), unmet)
    if not claim.raw:
        plugin, message = (
            context.behavior.plugin_for_missing_claims,
            context.message("claim_missing", name=name),
        )
        return pre_filter_failure(plugin, message, _MissingClaim(context, claim))
    if claim.is_rejected_as_lost(context.behavior):
        return _failure(context.message("claim_lost", name=name, volume=claim.volume_name), LostVolume(claim))
    if is_terminating(claim.raw):
        detail = "New pods cannot use the PVC. Its deletion finishes when no running pod uses it."
        step = f"wait until PVC {claim.path} is deleted, then create it again"
        unmet = UnusableClaim(claim, "is being deleted", detail, step)
        return _failure(context.message("claim_ending", name=name), unmet)
    if claim.is_ephemeral and not _is_controlled_by_pod(context, claim):
        detail = "An ephemeral volume of the pod needs a PVC with this name, but the name is already taken."
        step = f"rename the pod's ephemeral volume, or delete PVC {claim.path} if nothing needs it"
        unmet = UnusableClaim(claim, "does not belong to the pod", detail, step)
        return _failure(context.message("claim_foreign", name=name), unmet)
    return None


def _is_controlled_by_pod(context: FitContext, claim: Claim) -> bool:
    uid = dig(context.pod, "metadata", "uid")
    owners = get_list(claim.raw, "metadata", "ownerReferences")
    return any(owner.get("controller") and owner.get("uid") == uid for owner in owners)


def _is_unbound_immediate(context: FitContext, claim: Claim) -> bool:
    """Whether the claim should have been bound before its pod is scheduled, and is not."""
    if claim.is_bound:
        return False
    if claim.class_name and not context.require_kind(STORAGE_CLASS):
        return False  # Its binding mode is unknown.
    return not claim.waits_for_first_consumer


def _explain_unbound(context: FitContext, claim: Claim) -> UnusableClaim:
    snapshot = context.snapshot
    class_name = claim.class_name
    state = "is not bound"
    create_volume = f"create a PersistentVolume that matches PVC {claim.path}"
    if claim.volume_name:
        is_missing = snapshot.was_read(VOLUME) and not claim.volume
        problem = "does not exist" if is_missing else "has not been bound to it"
        why = f"The PVC names PersistentVolume {claim.volume_name}, which {problem}."
        step = (
            f"check that PersistentVolume {claim.volume_name} exists, is Available "
            f"and matches PVC {claim.path}"
        )
    elif not class_name:
        why = "The PVC has no StorageClass, and no existing PersistentVolume matches it."
        step = f"{create_volume}, or recreate the PVC with a StorageClass"
    elif not claim.storage_class:
        state = f"needs the missing StorageClass {class_name}"
        why = f"The PVC is not bound, because StorageClass {class_name} does not exist."
        step = f"create StorageClass {class_name}, or recreate PVC {claim.path} with an existing StorageClass"
        if intended := intended_name(class_name, map(name_of, snapshot.objects_of(STORAGE_CLASS))):
            why += f" The name may be a typo for {intended}."
            step = f"recreate PVC {claim.path} with storageClassName: {intended}"
    elif claim.provisioner == NO_PROVISIONER:
        why = (
            f"No PersistentVolume matches the PVC, and StorageClass {class_name} does not provision volumes."
        )
        step = create_volume
    else:
        why = f"The provisioner {claim.provisioner} has not created a volume for the PVC."
        if claim.lacks_csi_driver(snapshot):
            why += " It may not be installed, because no CSIDriver has that name."
        step = (
            f"check that the provisioner {claim.provisioner} is running, "
            f"and read the events of PVC {claim.path}"
        )
        return _NotProvisioned(claim, state, why, step)
    return UnusableClaim(claim, state, why, step)
