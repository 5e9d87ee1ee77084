"""Reads fields of objects that may be partial, and sums what a pod requests."""

from collections.abc import Callable
from typing import Any

from scheddoctor.evidence.objects import Obj, Ref, dig
from scheddoctor.model import quantity


def each(value: Any, *path: str) -> list[Obj]:
    """Whatever is not an object reads as an empty one, so that indexes hold."""
    found = dig(value, *path)
    return [item if isinstance(item, dict) else {} for item in found] if isinstance(found, list) else []


def table(value: Any, *path: str) -> Obj:
    found = dig(value, *path)
    return found if isinstance(found, dict) else {}


def word(value: Any, *path: str) -> str:
    found = dig(value, *path)
    return found if isinstance(found, str) else ""


def words(value: Any, *path: str) -> list[str]:
    found = dig(value, *path)
    return [str(item) for item in found] if isinstance(found, list) else []


def number(value: Any, *path: str, default: int = 0) -> int:
    found = dig(value, *path)
    return found if isinstance(found, int) else default


def name_of(obj: Obj) -> str:
    return word(obj, "metadata", "name")


def labels_of(obj: Obj) -> Obj:
    return table(obj, "metadata", "labels")


def ending(obj: Obj) -> bool:
    return bool(dig(obj, "metadata", "deletionTimestamp"))


def pod_ref(pod: Obj) -> Ref:
    return Ref("Pod", word(pod, "metadata", "namespace"), name_of(pod))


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
    for container in each(spec, "initContainers"):
        peak = max(peak, sidecars + size(container))
        sidecars += size(container) if is_sidecar(container, rules) else 0
    return max(peak, sidecars + sum(map(size, each(spec, "containers"))))


def overhead(spec: Obj, rules: Obj, resource: str) -> int:
    return amount(resource, dig(spec, "overhead", resource, default=0)) if rules["overhead"] else 0


def set_for_pod(spec: Obj, rules: Obj, resource: str) -> bool:
    return bool(rules["pod_resources"]) and resource in table(spec, "resources", "requests")


def request(pod: Obj, rules: Obj, resource: str) -> int:
    if resource == "pods":
        return 1
    spec = table(pod, "spec")
    if set_for_pod(spec, rules, resource):
        return asked(spec, resource) + overhead(spec, rules, resource)
    statuses = each(pod, "status", "containerStatuses") + each(pod, "status", "initContainerStatuses")
    # A container that is being resized holds the larger of its two sizes, unless the new one was refused.
    held = {word(s, "name"): s for s in statuses if rules["resizing"] and "resources" in s}
    refused = held and any(c.get("reason") == "Infeasible" for c in each(pod, "status", "conditions"))

    def size(container: Obj) -> int:
        if not held or not (status := held.get(word(container, "name"))):
            return asked(container, resource)
        granted = amount(resource, dig(status, "allocatedResources", resource, default=0))
        return max(0 if refused else asked(container, resource), asked(status, resource), granted)

    return containers_need(spec, rules, size) + overhead(spec, rules, resource)
