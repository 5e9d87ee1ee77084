"""DynamicResources checks the pod's ResourceClaims, as far as their status shows.

The allocation of devices is not modelled.
"""

from collections.abc import Iterator
from typing import NamedTuple

from scheddoctor.fit.actions import ManualStep
from scheddoctor.fit.answer import Constraint
from scheddoctor.fit.context import FitContext
from scheddoctor.fit.failure import (
    CauseText,
    Distance,
    FilterFailure,
    NearestNodes,
    UnmetConstraint,
    UnusableDependency,
    pre_filter_failure,
)
from scheddoctor.fit.node_selectors import format_node_selector, nodes_matching
from scheddoctor.fit.nodes import Node
from scheddoctor.fit.plugin import FilterPlugin
from scheddoctor.fit.reads import ObjectList, Read
from scheddoctor.fit.typos import intended_name
from scheddoctor.kube.fields import get_list, get_str, is_terminating, name_of
from scheddoctor.kube.objects import Obj, Ref, dig

_RESOURCE_CLAIM = "ResourceClaim"
_DEVICE_CLASS = "DeviceClass"


class PodResourceClaim(NamedTuple):
    name: str | None
    """The name of the ResourceClaim, or None while it is yet to be created from the template."""
    template: str


class DynamicResources(FilterPlugin):
    name = "DynamicResources"

    def required_reads(self, context: FitContext) -> Iterator[Read]:
        for name, _ in resource_claims_of(context.pod):
            if name:
                yield Ref(_RESOURCE_CLAIM, context.ref.namespace, name)
                yield ObjectList(_DEVICE_CLASS)

    def filter(self, context: FitContext) -> Iterator[FilterFailure]:
        for name, template in resource_claims_of(context.pod):
            if not name:
                yield self._reject_pod(
                    context.message("devices_not_made"),
                    CauseText(
                        "the pod's ResourceClaim has not been created",
                        f"Kubernetes creates the claim from ResourceClaimTemplate {template}.",
                    ),
                    step=f"check that ResourceClaimTemplate {context.ref.namespace}/{template} exists",
                )
            elif context.require_kind(_RESOURCE_CLAIM):
                yield from self._check_claim(context, name)

    def _check_claim(self, context: FitContext, name: str) -> Iterator[FilterFailure]:
        namespace = context.ref.namespace
        claim = context.snapshot.get(_RESOURCE_CLAIM, name, namespace)
        if not claim:
            yield self._reject_pod(
                context.message("devices_missing", name=name),
                CauseText(f"ResourceClaim {name} does not exist", "The pod lists it in spec.resourceClaims."),
                step=f"create ResourceClaim {namespace}/{name}",
            )
        elif is_terminating(claim):
            yield self._reject_pod(
                context.message("devices_ending", name=name),
                CauseText(
                    f"ResourceClaim {name} is being deleted", "The pod lists it in spec.resourceClaims."
                ),
                step=f"wait until ResourceClaim {namespace}/{name} is deleted, then create it again",
            )
        elif dig(claim, "status", "allocation") is not None:
            node_selector = dig(claim, "status", "allocation", "nodeSelector")
            rejected = ~nodes_matching(context.nodes, node_selector)
            unmet = _AllocatedElsewhere(name, node_selector)
            yield FilterFailure(self.name, context.message("devices_elsewhere"), rejected, unmet)
        else:
            context.not_evaluated.append(
                f"scheddoctor does not check whether any node has free devices for ResourceClaim {name}."
            )
            yield from self._check_device_classes(context, claim)

    def _check_device_classes(self, context: FitContext, claim: Obj) -> Iterator[FilterFailure]:
        snapshot = context.snapshot
        for request, class_name in _requested_classes(claim):
            if (
                not class_name
                or not context.require_kind(_DEVICE_CLASS)
                or snapshot.get(_DEVICE_CLASS, class_name)
            ):
                continue
            detail = f"The pod's ResourceClaim {name_of(claim)} requests devices of this class."
            step = f"install the DRA driver that provides DeviceClass {class_name}"
            if intended := intended_name(class_name, map(name_of, snapshot.objects_of(_DEVICE_CLASS))):
                detail += f" The name may be a typo for DeviceClass {intended}."
                claim_path = f"{context.ref.namespace}/{name_of(claim)}"
                step = f"recreate ResourceClaim {claim_path} with deviceClassName: {intended}"
            cause = CauseText(f"DeviceClass {class_name} does not exist", detail)
            yield self._reject_pod(
                context.message("devices_class", request=request, name=class_name), cause, step
            )

    def _reject_pod(self, message: str, cause: CauseText, step: str) -> FilterFailure:
        return pre_filter_failure(self.name, message, UnusableDependency(Constraint.DEVICES, cause, step))


def resource_claims_of(pod: Obj) -> Iterator[PodResourceClaim]:
    generated_names = {
        get_str(status, "name"): get_str(status, "resourceClaimName")
        for status in get_list(pod, "status", "resourceClaimStatuses")
    }
    for entry in get_list(pod, "spec", "resourceClaims"):
        source = entry.get("source") or entry  # Up to 1.30, the fields were under `source`.
        name = get_str(source, "resourceClaimName") or generated_names.get(get_str(entry, "name"))
        if name != "":  # A status without a claim's name says that no claim was needed.
            yield PodResourceClaim(name, get_str(source, "resourceClaimTemplateName"))


def _requested_classes(claim: Obj) -> Iterator[tuple[str, str]]:
    """Yields the name of each request or subrequest of the claim, with the DeviceClass that it asks for."""
    for request in get_list(claim, "spec", "devices", "requests"):
        name = get_str(request, "name")
        subrequests = get_list(request, "firstAvailable")
        for subrequest in subrequests:
            yield f"{name}/{get_str(subrequest, 'name')}", get_str(subrequest, "deviceClassName")
        if not subrequests:  # Older API versions have the fields of `exactly` in the request itself.
            yield name, get_str(request.get("exactly") or request, "deviceClassName")


class _AllocatedElsewhere(UnmetConstraint):
    constraint = Constraint.DEVICES
    distance = Distance.IMPOSSIBLE

    def __init__(self, claim_name: str, node_selector: object) -> None:
        self._claim_name = claim_name
        self._requirement = format_node_selector(node_selector)
        self.cell = f"{claim_name} needs {self._requirement}"
        self.origin = (
            f"The pod's ResourceClaim {claim_name} is already allocated, "
            f"so the pod can run only on nodes that match {self._requirement}."
        )

    def describe(self, nearest: NearestNodes) -> CauseText:
        detail = f"The devices are on nodes that match {self._requirement}."
        return nearest.do_not(f"have the devices of ResourceClaim {self._claim_name}", detail)

    def manual_step(self, node: Node) -> ManualStep:
        name = self._claim_name
        return ManualStep(f"stop the pods that use ResourceClaim {name}, so that it can get other devices")
