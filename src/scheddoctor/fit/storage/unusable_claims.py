"""The PreFilter checks of a pod's claims: a claim that is missing, lost, terminating or not bound.

VolumeBinding makes these checks. In newer releases VolumeRestrictions runs first and reports a missing claim.
"""

from collections.abc import Iterator

from scheddoctor.fit.actions import EditKind
from scheddoctor.fit.answer import Constraint, SuggestedChange
from scheddoctor.fit.context import FitContext
from scheddoctor.fit.failure import FilterFailure, UnusableDependency, pre_filter_failure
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
    return [failure for failure in failures if failure.plugin == plugin]


class UnusableClaim(UnusableDependency):
    def __init__(self, claim: Claim, state: str, step: str) -> None:
        super().__init__(Constraint.VOLUMES, f"its claim {claim.name} {state}", step)


class LostVolume(UnusableClaim):
    """The volume that the claim is bound to no longer exists."""

    def __init__(self, claim: Claim) -> None:
        step = f"Restore the volume {claim.volume_name}, or replace the claim"
        super().__init__(claim, f"has lost its volume {claim.volume_name}", step)


class _MissingClaim(UnusableClaim):
    """The claim does not exist. Mounting a similar one is no typo correction, because it has other data."""

    def __init__(self, context: FitContext, claim: Claim) -> None:
        self._context = context
        self._claim = claim
        self._intended = _intended_claim(context, claim) or ""
        self.offers_change = bool(self._intended)
        state = f"does not exist, though {self._intended} does" if self._intended else "does not exist"
        super().__init__(claim, state, f"Create the claim {claim.name} in {claim.namespace}")

    def change_for(self, node: Node) -> SuggestedChange:
        claim, intended = self._claim, self._intended
        loss = f"The pod then reads and writes the data in {intended}: be sure that it is the one meant."
        return self._context.edit_spec(
            (EditKind.CORRECT_CLAIM_NAME, claim.name, intended),
            f"mount the claim {intended} instead of {claim.name}",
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
        step = f"Read the pod's events for why the ephemeral volume controller cannot create {name}"
        unmet = UnusableClaim(claim, "has not been created for it", step)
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
        step = f"Let the deletion of {name} finish, which waits for the pods that use it, and create it again"
        unmet = UnusableClaim(claim, "is being deleted", step)
        return _failure(context.message("claim_ending", name=name), unmet)
    if claim.is_ephemeral and not _is_controlled_by_pod(context, claim):
        step = f"Rename the ephemeral volume, or remove the claim {name} if nothing needs it"
        unmet = UnusableClaim(claim, "was not created for this pod", step)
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
    create_volume = f"Create a PersistentVolume that suits {claim.name}"
    if claim.volume_name:
        is_missing = snapshot.was_read(VOLUME) and not claim.volume
        state = "does not exist" if is_missing else "has not accepted it"
        why = f"the volume {claim.volume_name} that it names {state}"
        step = f"Make {claim.volume_name} exist, be free and suit the claim"
    elif not claim.class_name:
        why = "it has no StorageClass, and no volume suits it"
        step = f"{create_volume}, or create the claim again with a StorageClass"
    elif not claim.storage_class:
        why = f"the StorageClass {claim.class_name} does not exist"
        step = f"Create the StorageClass {claim.class_name}, or the claim again with one that exists"
        if intended := intended_name(claim.class_name, map(name_of, snapshot.objects_of(STORAGE_CLASS))):
            why += f", though {intended} does"
            step = f"Create the claim {claim.name} again with the StorageClass {intended}"
    elif claim.provisioner == NO_PROVISIONER:
        why = f"the StorageClass {claim.class_name} provisions nothing, and no volume suits it"
        step = create_volume
    else:
        why = f"{claim.provisioner} has not provisioned it"
        if claim.lacks_csi_driver(snapshot):
            why += ", and no CSIDriver has that name"
        step = (
            f"See that the provisioner {claim.provisioner} runs, "
            f"and read the events of the claim {claim.name}"
        )
    return UnusableClaim(claim, f"is not bound: {why}", step)
