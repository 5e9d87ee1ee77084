"""Formats lists, node names and resource amounts for the model's sentences."""

from collections.abc import Iterable, Sequence

from scheddoctor.kube import quantity
from scheddoctor.text.wording import listing

_BINARY_UNITS = ((40, "Ti"), (30, "Gi"), (20, "Mi"))


def short_list(items: Iterable[object], most: int = 3) -> str:
    """Returns `a, b, c and 4 more`. It names one more item rather than end in `and 1 more`."""
    words = list(items)
    return listing(words, most=len(words) if len(words) == most + 1 else most)


def name_nodes(names: Sequence[str]) -> str:
    """Returns `node a` or `nodes a and b`."""
    return f"{'node' if len(names) == 1 else 'nodes'} {short_list(names)}"


def resource_noun(resource: str) -> str:
    return "CPU" if resource == "cpu" else resource


def is_in_bytes(resource: str) -> bool:
    return resource in ("memory", "ephemeral-storage", "storage") or resource.startswith("hugepages-")


def format_amount(resource: str, amount: int) -> str:
    """Returns `4.5` or `7.25Gi`. It rounds down, so that a free amount is never overstated."""
    if resource == "cpu":
        return f"{amount / 1000:.3f}".rstrip("0").rstrip(".")
    if not is_in_bytes(resource):
        return str(amount)
    for shift, unit in _BINARY_UNITS:
        if amount >> shift > 0:
            return f"{(amount * 100 >> shift) / 100:g}{unit}"
    return quantity.canonical(amount, binary=True)


def format_resource(resource: str, amount: int) -> str:
    """Returns `6 CPUs`, `8Gi of memory` or `2 nvidia.com/gpu`."""
    number = format_amount(resource, amount)
    if resource == "cpu":
        return f"{number} CPU" if amount == 1000 else f"{number} CPUs"
    return f"{number} of {resource}" if is_in_bytes(resource) else f"{number} {resource}"
