"""Changes to a pod's requests: a lower amount, or a corrected resource name."""

from bisect import bisect_right
from fractions import Fraction
from typing import Any, NamedTuple

from scheddoctor.fit.actions import EditKind
from scheddoctor.fit.answer import SuggestedChange
from scheddoctor.fit.context import FitContext
from scheddoctor.fit.resources.limit_ranges import limit_ranges_allow
from scheddoctor.fit.resources.requests import (
    has_pod_level_request,
    is_extended_resource,
    parse_amount,
    peak_of_containers,
    pod_overhead,
    requested,
)
from scheddoctor.fit.typos import intended_name
from scheddoctor.fit.wording import format_amount, format_resource, is_in_bytes, resource_noun
from scheddoctor.kube.fields import get_list, get_map
from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.kube.quantity import canonical

_HUGE_PAGES = "hugepages-"
_MAX_RANGE = 1 << 62  # The length of a range must fit in a machine word.
_RISKS = {
    "cpu": "With a lower CPU request, the pod may run slower when its node is busy.",
    "memory": "If the pod uses more memory than it requests, it may be evicted.",
    "ephemeral-storage": "If the pod uses more ephemeral storage than it requests, it may be evicted.",
}


class _NewRequest(NamedTuple):
    path: KeyPath
    container: Obj
    """The container at that path, or the pod's spec for a pod-level request."""
    amount: int


def lower_request(context: FitContext, resource: str, request: int, free: int) -> SuggestedChange | None:
    """Returns the change that lowers the pod's request to what is free, if that is possible."""
    if resource == "pods":
        return None
    overhead = pod_overhead(context.spec, context.behavior, resource)
    plan = _plan_requests(context, resource, free - overhead)
    if plan is None:
        return None
    new_requests, total = plan
    # If a LimitRange rejected the new request, there would be no pod at all.
    if not all(limit_ranges_allow(context, new.container, resource, new.amount) for new in new_requests):
        return None
    lowered = total + overhead
    old_text, new_text = format_amount(resource, request), format_amount(resource, lowered)
    # The amounts are the whole pod's, so they may differ from those of the fields that change.
    total_of = "" if [new.amount for new in new_requests] == [lowered] else "pod's total "
    return context.edit_spec(
        (EditKind.LOWER_REQUEST, resource, old_text, new_text),
        f"lower the {total_of}{resource_noun(resource)} request from {old_text} to {new_text}",
        _field_values(resource, new_requests),
        gives_up=_describe_loss(context, resource, lowered),
    )


def _plan_requests(context: FitContext, resource: str, room: int) -> tuple[list[_NewRequest], int] | None:
    """Returns the requests to lower so that the pod needs at most `room`, and what it then needs.

    The largest containers are all lowered to one cap, so that the small ones keep what they have.
    """
    spec, behavior = context.spec, context.behavior

    def need_with(cap: int) -> int:
        return peak_of_containers(spec, behavior, lambda container: min(requested(container, resource), cap))

    unit = _smallest_unit(resource)
    if room < unit:
        return None
    caps = range(unit, min(room, _MAX_RANGE) + 1, unit)
    number_that_fit = bisect_right(caps, room, key=need_with)
    if not number_that_fit:
        return None
    cap = caps[number_that_fit - 1]
    new_requests = [
        _NewRequest(path, container, cap)
        for path, container in _containers(spec)
        if requested(container, resource) > cap
    ]
    if has_pod_level_request(spec, behavior, resource):
        return [*new_requests, _NewRequest((), spec, caps[-1])], caps[-1]
    return new_requests, need_with(cap)


def _smallest_unit(resource: str) -> int:
    """Returns what a new request is a multiple of: one huge page, 10m of CPU, 1Mi, or one device."""
    if resource.startswith(_HUGE_PAGES):
        return parse_amount(resource, resource.removeprefix(_HUGE_PAGES)) or 1
    if resource == "cpu":
        return 10
    return 1 << 20 if is_in_bytes(resource) else 1


def _field_values(resource: str, new_requests: list[_NewRequest]) -> dict[KeyPath, str]:
    # A resource that cannot be overcommitted must have a limit equal to its request.
    needs_equal_limit = resource.startswith(_HUGE_PAGES) or is_extended_resource(resource)
    fields = ("requests", "limits") if needs_equal_limit else ("requests",)
    values: dict[KeyPath, str] = {}
    for path, _, amount in new_requests:
        whole_units = Fraction(amount, 1000) if resource == "cpu" else amount
        for field in fields:
            values[*path, "resources", field, resource] = canonical(whole_units, binary=is_in_bytes(resource))
    return values


def _describe_loss(context: FitContext, resource: str, lowered: int) -> str:
    loss = _RISKS.get(
        resource, f"The application must be able to run with {format_resource(resource, lowered)}."
    )
    is_guaranteed = all(_is_guaranteed(container) for _, container in _containers(context.spec))
    if resource in ("cpu", "memory") and is_guaranteed:
        loss += " Its QoS class drops from Guaranteed to Burstable."
    return loss


def _is_guaranteed(container: Obj) -> bool:
    requests, limits = get_map(container, "resources", "requests"), get_map(container, "resources", "limits")
    return all(name in limits and requests.get(name) == limits[name] for name in ("cpu", "memory"))


def intended_resource(context: FitContext, resource: str) -> str | None:
    """Returns the resource on offer that this name is a misspelling of, if there is one."""
    if not is_extended_resource(resource):
        return None  # The API server rejects any other name that is misspelt.

    def extended_resources() -> set[str]:
        return {
            name
            for node in context.nodes
            for name, amount in node.allocatable.items()
            if is_extended_resource(name) and amount != "0"
        }

    return intended_name(
        resource, context.nodes.memoize("extended resources", extended_resources) - {resource}
    )


def correct_resource_name(context: FitContext, resource: str) -> SuggestedChange | None:
    intended = intended_resource(context, resource)
    if not intended:
        return None
    values: dict[KeyPath, Any] = {}
    for path, container in _containers(context.spec):
        for field in ("requests", "limits"):
            amount = dig(container, "resources", field, resource)
            if amount is not None:
                values[*path, "resources", field, resource] = None
                values[*path, "resources", field, intended] = amount
    action = (EditKind.CORRECT_RESOURCE_NAME, resource, intended)
    return context.edit_spec(action, f"rename the resource {resource} to {intended}", values)


def _containers(spec: Obj) -> list[tuple[KeyPath, Obj]]:
    return [
        ((field, index), container)
        for field in ("containers", "initContainers")
        for index, container in enumerate(get_list(spec, field))
    ]
