"""Helpers for walking a config, and for its fields: dotted paths with `[]` for the items of a list."""

from collections.abc import Iterable, Iterator
from typing import Any

from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.objects import Obj, dig


def child_keys(fields: Iterable[str], parent: str) -> set[str]:
    """Returns the keys of the mapping at `parent`. The top level of a config is the empty string."""
    splits = (field.rpartition(".") for field in fields)
    return {key for field_parent, _, key in splits if field_parent == parent}


def child_field(parent: str, key: str) -> str:
    return f"{parent}.{key}" if parent else key


def with_parents(leaves: Iterable[str]) -> set[str]:
    """Returns the fields together with every field above them."""
    fields: set[str] = set()
    for leaf in leaves:
        steps = leaf.split(".")
        fields.update(".".join(steps[: end + 1]).removesuffix("[]") for end in range(len(steps)))
    return fields


def list_entries(data: Any, *path: str | int) -> Iterator[tuple[KeyPath, Obj]]:
    """Yields the path and value of each mapping in the list at `path`, and skips anything else."""
    items = dig(data, *path)
    if not isinstance(items, list):
        return
    for index, item in enumerate(items):
        if isinstance(item, dict):
            yield (*path, index), item


def with_lowercase_initials(value: Any) -> Any:
    """Returns a copy with `shape` for `Shape`. The alpha versions and Policies accept Go's field names."""
    if isinstance(value, dict):
        return {
            str(key)[:1].lower() + str(key)[1:]: with_lowercase_initials(item) for key, item in value.items()
        }
    if isinstance(value, list):
        return [with_lowercase_initials(item) for item in value]
    return value
