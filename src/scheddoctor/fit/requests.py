"""Where a pod's request comes from, and how to change it."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from scheddoctor.fit.answer import Change, Wants
from scheddoctor.fit.bar import FitContext
from scheddoctor.fit.reading import amount, asked, containers_need, is_sidecar, overhead, set_for_pod
from scheddoctor.fit.words import figure, in_bytes, measure, some, typo_for
from scheddoctor.kube.fields import get_list, get_map, get_str, name_of
from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.objects import Obj, Ref, dig
from scheddoctor.kube.quantity import canonical

_LIMIT_RANGER = ("metadata", "annotations", "kubernetes.io/limit-ranger")
_DEFAULTED = re.compile(r"(?:: |; )([^;:]+) request for (?:init )?container ([^;\s]+)")


def _containers(case: FitContext) -> list[tuple[KeyPath, Obj]]:
    fields = ("containers", "initContainers")
    return [((field, at), one) for field in fields for at, one in enumerate(get_list(case.spec, field))]


def _defaulted(case: FitContext, name: str) -> list[str]:
    found = _DEFAULTED.findall(get_str(case.pod, *_LIMIT_RANGER))
    return [container for resources, container in found if name in resources.split(", ")]


def _limit_ranges(case: FitContext) -> list[Obj]:
    return [
        r
        for r in case.index.listed("LimitRange")
        if get_str(r, "metadata", "namespace") == case.ref.namespace
    ]


def wants(case: FitContext) -> Iterator[Wants]:
    runtime = get_str(case.spec, "runtimeClassName")
    yield Wants(
        named=[Ref("RuntimeClass", "", runtime)] if runtime else [],
        kinds=[("LimitRange", case.ref.namespace)],
    )


def origins(case: FitContext, name: str) -> Iterator[str]:
    spec, rules = case.spec, case.rules
    sidecars = [
        one for one in get_list(spec, "initContainers") if is_sidecar(one, rules) and asked(one, name)
    ]
    running = sum(asked(one, name) for one in get_list(spec, "containers") + sidecars)
    if set_for_pod(spec, rules, name):
        yield f"The request for {name} is set for the whole pod, in spec.resources."
    elif containers_need(spec, rules, lambda one: asked(one, name)) > running:
        once = [one for one in get_list(spec, "initContainers") if one not in sidecars]
        largest = max(once, key=lambda one: asked(one, name))
        yield (
            f"The init container {get_str(largest, 'name')} asks for {measure(name, asked(largest, name))}; "
            f"once it has run, the pod needs {figure(name, running)}."
        )
    else:
        yield from (
            f"The sidecar {get_str(s, 'name')} adds {measure(name, asked(s, name))}." for s in sidecars
        )
    if extra := overhead(spec, rules, name):
        yield f"RuntimeClass {get_str(spec, 'runtimeClassName')} adds {measure(name, extra)} as overhead."
    if containers := _defaulted(case, name):
        ranges = [
            r
            for r in _limit_ranges(case)
            if any(name in get_map(i, "defaultRequest") for i in get_list(r, "spec", "limits"))
        ]
        source = f"LimitRange {name_of(ranges[0])}" if len(ranges) == 1 else "a LimitRange"
        yield f"The request for {name} of {some(containers)} is the default of {source}."


def lower(case: FitContext, name: str, wanted: int, free: int) -> Change | None:
    """Cuts the largest containers down to one size, so that small ones keep what they have."""
    spec, rules = case.spec, case.rules
    extra = overhead(spec, rules, name)
    room, pages = free - extra, name.startswith("hugepages-")
    if pages:
        unit = amount(name, name.removeprefix("hugepages-")) or 1
    else:
        unit = 10 if name == "cpu" else 1 << 20 if in_bytes(name) else 1
    if name == "pods" or room < unit:
        return None

    def need(cap: int) -> int:
        return containers_need(spec, rules, lambda one: min(asked(one, name), cap))

    caps = range(unit, min(room, 1 << 62) + 1, unit)
    if not (fitting := bisect_right(caps, room, key=need)):
        return None
    cap = caps[fitting - 1]
    cuts = [(path, one, cap) for path, one in _containers(case) if asked(one, name) > cap]
    total = need(cap)
    if set_for_pod(spec, rules, name):
        total = caps[-1]
        cuts.append(((), spec, total))
    values: dict[KeyPath, Any] = {}
    for path, holder, size in cuts:
        if not _admitted(case, name, holder, size):
            return None
        written = canonical(Fraction(size, 1000) if name == "cpu" else size, binary=in_bytes(name))
        # What cannot be overcommitted must have a limit equal to its request.
        for side in ("requests", "limits") if pages or "/" in name else ("requests",):
            values[*path, "resources", side, name] = written
    summary = f"ask for {measure(name, total + extra)} instead of {figure(name, wanted)}"
    risk = {"cpu": ", and may run slower", "memory": ", and may be evicted if it uses more"}.get(name, "")
    loss = f"The pod is promised {measure(name, wanted - total - extra)} less{risk}."
    if name in ("cpu", "memory") and all(map(_is_guaranteed, (holder for _, holder in _containers(case)))):
        loss += " Its QoS class drops from Guaranteed."
    return case.change(summary, values, loss)


def _is_guaranteed(container: Obj) -> bool:
    requests, limits = (get_map(container, "resources", side) for side in ("requests", "limits"))
    return all(name in limits and requests.get(name) == limits[name] for name in ("cpu", "memory"))


def _admitted(case: FitContext, name: str, holder: Obj, size: int) -> bool:
    """A request that a LimitRange refuses would leave no pod at all."""
    limit = amount(name, dig(holder, "resources", "limits", name, default=0))
    for item in (item for found in _limit_ranges(case) for item in get_list(found, "spec", "limits")):
        ratio = amount("cpu", dig(item, "maxLimitRequestRatio", name, default=0))
        if size < amount(name, dig(item, "min", name, default=0)) or 0 < ratio * size < limit * 1000:
            return False
    return True


def meant(case: FitContext, name: str) -> str | None:
    """Only an extended resource can be misspelt: the API server refuses other names."""
    nodes = case.nodes
    offered = nodes.once(
        "offered", lambda: {k for n in nodes.list for k, v in n.allocatable.items() if "/" in k and v != "0"}
    )
    return typo_for(name, offered - {name}) if "/" in name else None


def respell(case: FitContext, name: str) -> Change | None:
    if not (right := meant(case, name)):
        return None
    values: dict[KeyPath, Any] = {}
    for path, container in _containers(case):
        for side in ("requests", "limits"):
            if (written := dig(container, "resources", side, name)) is not None:
                values |= {(*path, "resources", side, name): None, (*path, "resources", side, right): written}
    return case.change(f"ask for {right} instead of {name}", values)
