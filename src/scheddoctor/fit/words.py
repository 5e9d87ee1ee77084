"""This release's rules and wording, and the few helpers that the model's own sentences need."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from scheddoctor.knowledge.data import load
from scheddoctor.kube import quantity
from scheddoctor.text.spelling import nearest


@cache
def _filters() -> dict[str, dict[int, Any]]:
    return dict(load("filters"))


@cache
def rules(minor: int) -> dict[str, Any]:
    """`knowledge/filters.yaml` for one release. One older than all is taken for the oldest."""
    return {
        name: values[max((since for since in values if since <= minor), default=min(values))]
        for name, values in _filters().items()
    }


def some(items: Iterable[object], most: int = 3) -> str:
    words = [str(item) for item in items]
    if len(words) > most + 1:
        words[most:] = [f"{len(words) - most} more"]
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def in_bytes(resource: str) -> bool:
    return resource in ("memory", "ephemeral-storage", "storage") or resource.startswith("hugepages-")


def figure(resource: str, amount: int) -> str:
    """`4.5` or `7.25Gi`. Rounded down, so that what is free is never overstated."""
    if resource == "cpu":
        return f"{amount / 1000:.3f}".rstrip("0").rstrip(".")
    for shift, unit in ((40, "Ti"), (30, "Gi"), (20, "Mi")):
        if in_bytes(resource) and amount >> shift > 0:
            return f"{(amount * 100 >> shift) / 100:g}{unit}"
    return quantity.canonical(amount, binary=True) if in_bytes(resource) else str(amount)


def measure(resource: str, amount: int) -> str:
    """`6 CPUs`, `8Gi of memory` or `2 nvidia.com/gpu`."""
    if resource == "cpu":
        return f"{figure(resource, amount)} CPU{'' if amount == 1000 else 's'}"
    return f"{figure(resource, amount)} {'of ' if in_bytes(resource) else ''}{resource}"


def _is_one_typo(written: str, known: str) -> bool:
    """Not `insecure` for `secure`, `xlarge` for `large`, or `highgpu` for `highcpu`."""
    same_letters = sorted(written.lower()) == sorted(known.lower())
    if not same_letters and (written[:1] != known[:1] or ("pu" in written and "pu" in known)):
        return False
    return nearest(written, [known], most_edits=1) is not None


def typo_for(written: str, known: Iterable[str]) -> str | None:
    """Stricter than `nearest`, as `m5.large`, `zone-a` and `gpu-pool` each have siblings one letter away."""
    mine = re.split(r"[-_./]", written)

    def alike(name: str) -> bool:
        theirs = re.split(r"[-_./]", name)
        if len(mine) != len(theirs) or re.search(r"\d", written):
            return "".join(mine).lower() == "".join(theirs).lower()
        return all(map(_is_one_typo, mine, theirs))

    return nearest(written, filter(alike, known))
