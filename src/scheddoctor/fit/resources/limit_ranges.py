"""What the LimitRanges of the pod's namespace do to its requests."""

import re

from scheddoctor.fit.context import FitContext
from scheddoctor.fit.resources.requests import amount_at, parse_amount
from scheddoctor.fit.snapshot import namespace_of
from scheddoctor.kube.fields import get_list, get_map, get_str
from scheddoctor.kube.objects import Obj, dig

LIMIT_RANGE = "LimitRange"
# The admission plugin writes: "LimitRanger plugin set: cpu, memory request for container app; cpu limit ...".
_DEFAULTED_REQUEST = re.compile(r"(?:: |; )([^;:]+) request for (?:init )?container ([^;\s]+)")


def containers_with_default_request(pod: Obj, resource: str) -> list[str]:
    """Returns the names of the containers whose request was filled in by a LimitRange."""
    annotation = get_str(pod, "metadata", "annotations", "kubernetes.io/limit-ranger")
    defaulted = _DEFAULTED_REQUEST.findall(annotation)
    return [container for resources, container in defaulted if resource in resources.split(", ")]


def limit_ranges_with_default(context: FitContext, resource: str) -> list[Obj]:
    return [
        limit_range
        for limit_range in _limit_ranges(context)
        if any(resource in get_map(item, "defaultRequest") for item in _items(limit_range))
    ]


def limit_ranges_allow(context: FitContext, container: Obj, resource: str, request: int) -> bool:
    """Whether a lower request stays within every `min` and `maxLimitRequestRatio`."""
    limit = amount_at(container, "resources", "limits", resource=resource)
    for limit_range in _limit_ranges(context):
        for item in _items(limit_range):
            # The ratio may be a fraction, so it is read in thousandths, as CPU is.
            milli_ratio = parse_amount("cpu", dig(item, "maxLimitRequestRatio", resource, default=0))
            if (
                request < amount_at(item, "min", resource=resource)
                or 0 < milli_ratio * request < limit * 1000
            ):
                return False
    return True


def _limit_ranges(context: FitContext) -> list[Obj]:
    limit_ranges = context.snapshot.objects_of(LIMIT_RANGE)
    return [limit_range for limit_range in limit_ranges if namespace_of(limit_range) == context.ref.namespace]


def _items(limit_range: Obj) -> list[Obj]:
    return get_list(limit_range, "spec", "limits")
