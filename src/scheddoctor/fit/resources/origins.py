"""Explains the parts of a request that a user may not expect: init containers, overhead and defaults."""

from collections.abc import Iterator

from scheddoctor.fit.context import FitContext
from scheddoctor.fit.resources.limit_ranges import containers_with_default_request, limit_ranges_with_default
from scheddoctor.fit.resources.requests import (
    has_pod_level_request,
    is_sidecar,
    peak_of_containers,
    pod_overhead,
    requested,
)
from scheddoctor.fit.wording import format_resource, resource_noun, short_list
from scheddoctor.kube.fields import get_list, get_str, name_of
from scheddoctor.kube.objects import Obj


def request_origins(context: FitContext, resource: str) -> Iterator[str]:
    """Yields sentences on where the pod's request for a resource comes from."""
    spec = context.spec
    if has_pod_level_request(spec, context.behavior, resource):
        yield f"The {resource_noun(resource)} request is set for the whole pod, in spec.resources."
    else:
        yield from _init_container_origins(context, resource)
    if overhead := pod_overhead(spec, context.behavior, resource):
        runtime_class = get_str(spec, "runtimeClassName")
        amount = format_resource(resource, overhead)
        yield f"The request includes {amount} as overhead from RuntimeClass {runtime_class}."
    if containers := containers_with_default_request(context.pod, resource):
        limit_ranges = limit_ranges_with_default(context, resource)
        source = f"LimitRange {name_of(limit_ranges[0])}" if len(limit_ranges) == 1 else "A LimitRange"
        which = f"{'container' if len(containers) == 1 else 'containers'} {short_list(containers)}"
        yield f"{source} set a default {resource_noun(resource)} request for {which}."


def _init_container_origins(context: FitContext, resource: str) -> Iterator[str]:
    """Names the init container that needs more than the running pod does, or else the sidecars."""
    spec, behavior = context.spec, context.behavior

    def size_of(container: Obj) -> int:
        return requested(container, resource)

    init_containers = get_list(spec, "initContainers")
    sidecars = [init for init in init_containers if is_sidecar(init, behavior) and size_of(init)]
    while_running = sum(map(size_of, get_list(spec, "containers") + sidecars))
    if peak_of_containers(spec, behavior, size_of) > while_running:
        largest = max((init for init in init_containers if init not in sidecars), key=size_of)
        afterwards = f"only {format_resource(resource, while_running)}" if while_running else "none"
        yield (
            f"Init container {get_str(largest, 'name')} requests "
            f"{format_resource(resource, size_of(largest))}. After it finishes, the pod needs {afterwards}."
        )
        return
    for sidecar in sidecars:
        amount = format_resource(resource, size_of(sidecar))
        yield f"The request includes {amount} for sidecar container {get_str(sidecar, 'name')}."
