"""Reads fields of objects that may be partial, and sums what a pod requests."""

from collections.abc import Callable
from typing import Any

from scheddoctor.kube import quantity
from scheddoctor.kube.fields import get_list, get_map, get_str, name_of
from scheddoctor.kube.objects import Obj, Ref, dig


def pod_ref(pod: Obj) -> Ref:
    return Ref("Pod", get_str(pod, "metadata", "namespace"), name_of(pod))


def amount(resource: str, written: Any) -> int:
    """CPU in thousandths, all else in whole units. What is no quantity counts as none."""
    try:
        return quantity.milli(written) if resource == "cpu" else quantity.value(written)
    except (ValueError, TypeError):
        return 0


def asked(holder: Obj, resource: str) -> int:
    """By a container, or by a pod's spec."""
    return amount(resource, dig(holder, "resources", "requests", resource, default=0))


def is_sidecar(container: Obj, rules: Obj) -> bool:
    return bool(rules["sidecars"]) and container.get("restartPolicy") == "Always"


def containers_need(spec: Obj, rules: Obj, size: Callable[[Obj], int]) -> int:
    """The most that run at once: an init container with the sidecars before it, or all that keep running."""
    sidecars = peak = 0
    for container in get_list(spec, "initContainers"):
        peak = max(peak, sidecars + size(container))
        sidecars += size(container) if is_sidecar(container, rules) else 0
    return max(peak, sidecars + sum(map(size, get_list(spec, "containers"))))


def overhead(spec: Obj, rules: Obj, resource: str) -> int:
    return amount(resource, dig(spec, "overhead", resource, default=0)) if rules["overhead"] else 0


def set_for_pod(spec: Obj, rules: Obj, resource: str) -> bool:
    return bool(rules["pod_resources"]) and resource in get_map(spec, "resources", "requests")


def request(pod: Obj, rules: Obj, resource: str) -> int:
    if resource == "pods":
        return 1
    spec = get_map(pod, "spec")
    if set_for_pod(spec, rules, resource):
        return asked(spec, resource) + overhead(spec, rules, resource)
    statuses = get_list(pod, "status", "containerStatuses") + get_list(pod, "status", "initContainerStatuses")
    # A container that is being resized holds the larger of its two sizes, unless the new one was refused.
    held = {get_str(s, "name"): s for s in statuses if rules["resizing"] and "resources" in s}
    refused = held and any(c.get("reason") == "Infeasible" for c in get_list(pod, "status", "conditions"))

    def size(container: Obj) -> int:
        if not held or not (status := held.get(get_str(container, "name"))):
            return asked(container, resource)
        granted = amount(resource, dig(status, "allocatedResources", resource, default=0))
        return max(0 if refused else asked(container, resource), asked(status, resource), granted)

    return containers_need(spec, rules, size) + overhead(spec, rules, resource)
