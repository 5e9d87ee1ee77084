"""Changes to a pod's requests: a lower amount, or a corrected resource name."""

from bisect import bisect_right
from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from scheddoctor.fit.actions import EditKind
from scheddoctor.fit.answer import SuggestedChange
from scheddoctor.fit.context import FitContext
from scheddoctor.fit.resources.limit_ranges import limit_ranges_allow
from scheddoctor.fit.resources.requests import (
    has_pod_level_request,
    is_extended_resource,
    is_huge_pages,
    peak_of_containers,
    pod_overhead,
    requested,
)
from scheddoctor.fit.resources.round_amounts import rounded_down, smallest_unit
from scheddoctor.fit.typos import intended_name
from scheddoctor.fit.wording import format_amount, format_resource, is_in_bytes, resource_noun, short_list
from scheddoctor.kube.fields import get_list, get_map, get_str
from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.kube.quantity import canonical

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


class _Plan(NamedTuple):
    new_requests: list[_NewRequest]
    total: int
    """What the pod then needs, without its overhead."""


def lower_request(context: FitContext, resource: str, request: int, free: int) -> SuggestedChange | None:
    """Returns the change that lowers the pod's request to a round amount that is free, if it can."""
    if resource == "pods":
        return None
    overhead = pod_overhead(context.spec, context.behavior, resource)
    for new_requests, total in _plans(context, resource, free - overhead):
        # If a LimitRange rejected the new request, there would be no pod at all.
        if new_requests and all(
            limit_ranges_allow(context, new.container, resource, new.amount) for new in new_requests
        ):
            lowered = total + overhead
            return context.edit_spec(
                (
                    EditKind.LOWER_REQUEST,
                    resource,
                    format_amount(resource, request),
                    format_amount(resource, lowered),
                ),
                _describe_lowering(resource, new_requests, request, lowered),
                _field_values(resource, new_requests),
                gives_up=_describe_loss(context, resource, lowered),
            )
    return None


def _plans(context: FitContext, resource: str, room: int) -> Iterator[_Plan]:
    """Yields ways to lower the requests so that the pod needs at most `room`, the roundest first.

    The largest containers are all lowered to one cap, so that the small ones keep what they have.
    """
    spec, behavior = context.spec, context.behavior

    def need_with(cap: int) -> int:
        return peak_of_containers(spec, behavior, lambda container: min(requested(container, resource), cap))

    def containers_above(cap: int) -> list[tuple[KeyPath, Obj]]:
        return [
            (path, container) for path, container in _containers(spec) if requested(container, resource) > cap
        ]

    unit = smallest_unit(resource)
    is_pod_level = has_pod_level_request(spec, behavior, resource)
    for limit in rounded_down(resource, max(room, 0)) if is_pod_level else [room]:
        caps = range(unit, min(limit, _MAX_RANGE) + 1, unit)
        if not (number_that_fit := bisect_right(caps, limit, key=need_with)):
            continue
        exact_cap = caps[number_that_fit - 1]
        for cap in rounded_down(resource, exact_cap):
            # Rounding must not lower a container that could keep its request.
            new_requests = [_NewRequest(*found, cap) for found in containers_above(exact_cap)]
            if is_pod_level:
                yield _Plan([*new_requests, _NewRequest((), spec, limit)], limit)
            else:
                yield _Plan(new_requests, _need_after(context, resource, new_requests))


def _need_after(context: FitContext, resource: str, new_requests: list[_NewRequest]) -> int:
    def size_of(container: Obj) -> int:
        lowered = (new.amount for new in new_requests if new.container is container)
        return next(lowered, requested(container, resource))

    return peak_of_containers(context.spec, context.behavior, size_of)


def _describe_lowering(resource: str, new_requests: list[_NewRequest], old_total: int, new_total: int) -> str:
    """Gives the amounts of the fields that change, because the pod's total is seldom round."""
    noun, amount = resource_noun(resource), new_requests[-1].amount
    new_text = format_amount(resource, amount)
    if (len(new_requests) == 1 and amount == new_total) or not new_requests[-1].path:
        old = old_total - new_total + amount
        return f"lower the {noun} request from {format_amount(resource, old)} to {new_text}"
    names = short_list(get_str(new.container, "name") for new in new_requests)
    if len(new_requests) > 1:
        return f"lower the {noun} requests of containers {names} to {new_text} each"
    old_text = format_amount(resource, requested(new_requests[0].container, resource))
    return f"lower the {noun} request of container {names} from {old_text} to {new_text}"


def _field_values(resource: str, new_requests: list[_NewRequest]) -> dict[KeyPath, str]:
    # A resource that cannot be overcommitted must have a limit equal to its request.
    needs_equal_limit = is_huge_pages(resource) or is_extended_resource(resource)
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
    if resource in context.snapshot.profile.managed_by_extenders:
        return None  # The scheduler's config has the same spelling.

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
