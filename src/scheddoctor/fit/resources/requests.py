"""Adds up what a pod requests of one resource, as the scheduler does."""

from collections.abc import Callable
from typing import Any

from scheddoctor.fit.behavior import FilterBehavior
from scheddoctor.kube import quantity
from scheddoctor.kube.fields import get_list, get_map, get_str
from scheddoctor.kube.objects import Obj, dig


def parse_amount(resource: str, written: Any) -> int:
    """Returns CPU in millicores and other resources in whole units. An invalid quantity counts as 0."""
    try:
        return quantity.milli(written) if resource == "cpu" else quantity.value(written)
    except (ValueError, TypeError):
        return 0


def amount_at(obj: Obj, *path: str, resource: str) -> int:
    """Returns the amount of a resource in the ResourceList at `path`."""
    return parse_amount(resource, dig(obj, *path, resource, default=0))


def requested(obj: Obj, resource: str) -> int:
    """Returns an amount from the `resources.requests` of a container, its status, or a spec."""
    return parse_amount(resource, dig(obj, "resources", "requests", resource, default=0))


def is_extended_resource(resource: str) -> bool:
    return "/" in resource


def is_huge_pages(resource: str) -> bool:
    return resource.startswith("hugepages-")


def named_resources(spec: Obj) -> set[str]:
    """Returns the resources that the pod's requests or its overhead name, whatever the amount."""
    named = set(get_map(spec, "overhead"))
    for owner in (spec, *get_list(spec, "containers"), *get_list(spec, "initContainers")):
        named.update(get_map(owner, "resources", "requests"))
    return named


def is_sidecar(init_container: Obj, behavior: FilterBehavior) -> bool:
    return behavior.has_sidecar_containers and init_container.get("restartPolicy") == "Always"


def has_pod_level_request(spec: Obj, behavior: FilterBehavior, resource: str) -> bool:
    return behavior.has_pod_level_resources and resource in get_map(spec, "resources", "requests")


def pod_overhead(spec: Obj, behavior: FilterBehavior, resource: str) -> int:
    if not behavior.has_pod_overhead or "overhead" not in spec:
        return 0
    return amount_at(spec, "overhead", resource=resource)


def peak_of_containers(spec: Obj, behavior: FilterBehavior, size_of: Callable[[Obj], int]) -> int:
    """Returns the most that the pod's containers need at one time.

    That is either an init container with the sidecars that start before it, or all that keep running.
    """
    sidecars = peak = 0
    for container in get_list(spec, "initContainers"):
        size = size_of(container)
        peak = max(peak, sidecars + size)
        if is_sidecar(container, behavior):
            sidecars += size
    return max(peak, sidecars + sum(map(size_of, get_list(spec, "containers"))))


def pod_request(pod: Obj, behavior: FilterBehavior, resource: str) -> int:
    """Returns how much of a resource the pod takes from its node."""
    if resource == "pods":
        return 1
    spec = get_map(pod, "spec")
    overhead = pod_overhead(spec, behavior, resource)
    if has_pod_level_request(spec, behavior, resource):
        return requested(spec, resource) + overhead
    statuses = _statuses_with_resources(pod) if behavior.has_in_place_resize else {}

    def size_of(container: Obj) -> int:
        if statuses and (status := statuses.get(get_str(container, "name"))):
            return _size_during_resize(pod, container, status, resource)
        return requested(container, resource)

    return peak_of_containers(spec, behavior, size_of) + overhead


def _statuses_with_resources(pod: Obj) -> dict[str, Obj]:
    statuses = get_list(pod, "status", "containerStatuses") + get_list(pod, "status", "initContainerStatuses")
    return {get_str(status, "name"): status for status in statuses if "resources" in status}


def _size_during_resize(pod: Obj, container: Obj, status: Obj, resource: str) -> int:
    """A container holds the larger of its old and new sizes, unless the kubelet refused the new one."""
    conditions = get_list(pod, "status", "conditions")
    is_infeasible = any(condition.get("reason") == "Infeasible" for condition in conditions)
    desired = 0 if is_infeasible else requested(container, resource)
    allocated = amount_at(status, "allocatedResources", resource=resource)
    return max(desired, requested(status, resource), allocated)
