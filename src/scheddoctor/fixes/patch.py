"""Computes the differences between two objects, and writes them as a patch or in words."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

from scheddoctor.kube.key_path import KeyPath, dotted
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.text.scrub import MASK

_END_OF_LIST = "-"  # As in a JSON pointer.

_MERGED_BY_NAME = ("containers", "initContainers", "volumes")
"""The lists whose items a strategic merge patch finds by name."""


@dataclass(frozen=True)
class Difference:
    """One changed value. It is an addition if `old` is None, and a removal if `new` is None."""

    path: KeyPath
    old: Any = None
    new: Any = None


def differences(old: Any, new: Any, path: KeyPath = ()) -> Iterator[Difference]:
    """Yields the changes that turn `old` into `new`, if they are applied in order."""
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from differences(old.get(key), new.get(key), (*path, key))
    elif isinstance(old, list) and isinstance(new, list):
        yield from _list_differences(old, new, path)
    else:
        yield Difference(path, old, new)


def _list_differences(old: list[Any], new: list[Any], path: KeyPath) -> Iterator[Difference]:
    matcher = SequenceMatcher(None, list(map(json.dumps, old)), list(map(json.dumps, new)), autojunk=False)
    # Earlier changes have already made the list agree with `new` up to new_start, so paths count in `new`.
    for _, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        paired = min(old_end - old_start, new_end - new_start)
        for offset in range(paired):
            index = new_start + offset
            yield from differences(old[old_start + offset], new[index], (*path, index))
        for item in old[old_start + paired : old_end]:
            yield Difference((*path, new_start + paired), old=item)
        for index in range(new_start + paired, new_end):
            position = _END_OF_LIST if old_end == len(old) else index
            yield Difference((*path, position), new=new[index])


def leaves(change: Difference) -> Iterator[Difference]:
    """Splits the addition of a mapping into the additions of its values."""
    if change.old is None and isinstance(change.new, dict) and change.new:
        for key, value in change.new.items():
            yield from leaves(Difference((*change.path, key), new=value))
    else:
        yield change


def is_list_step(step: str | int) -> bool:
    return step == _END_OF_LIST or isinstance(step, int)


def merge_patch(original: Obj, changes: Iterable[Difference]) -> Obj | None:
    """Returns a strategic merge patch, or None if a change is inside a list that it would replace whole."""
    patch: Obj = {}
    for change in changes:
        parent = patch
        steps = list(change.path)
        while len(steps) > 1:
            key = str(steps.pop(0))
            if not is_list_step(steps[0]):
                parent = parent.setdefault(key, {})
            elif key in _MERGED_BY_NAME and len(steps) > 1 and steps[1] != "name":
                steps.pop(0)
                name = dig(original, *change.path[: -len(steps)], "name")
                parent = _item_named(parent.setdefault(key, []), name)
            else:
                return None
        parent[str(steps[0])] = change.new
    return patch


def _item_named(items: list[Obj], name: str) -> Obj:
    if all(item["name"] != name for item in items):
        items.append({"name": name})
    return next(item for item in items if item["name"] == name)


def json_patch(original: Obj, changes: Sequence[Difference]) -> list[Obj]:
    """Returns a JSON patch that tests old values first, so that it fails if the object has changed."""
    operations = [operation for change in changes for operation in _operations(change)]
    if not changes or any(operation["op"] == "test" for operation in operations):
        return operations
    # The patch only adds, so it tests a list that it extends, or else that the field is still absent.
    # Volumes come last, because the evidence holds only part of each.
    path = min(
        (change.path for change in changes), key=lambda path: ("volumes" in path, "volumeMounts" in path)
    )
    path = path[:-1] if is_list_step(path[-1]) else path
    value = dig(original, *path)
    if MASK in json.dumps(value):  # The real value differs from the masked one.
        return operations
    return [{"op": "test", "path": pointer(path), "value": value}, *operations]


def pointer(path: KeyPath) -> str:
    return "".join(f"/{str(step).replace('~', '~0').replace('/', '~1')}" for step in path)


def _operations(change: Difference) -> list[Obj]:
    path = pointer(change.path)
    if change.old is None:
        return [{"op": "add", "path": path, "value": change.new}]
    if change.new is not None:
        return [*_tests(change.path, change.old), {"op": "replace", "path": path, "value": change.new}]
    return [*_tests(change.path, change.old), {"op": "remove", "path": path}]


def _tests(path: KeyPath, value: Any) -> list[Obj]:
    """A volume is tested by its name, because the API server adds default values to the rest of it."""
    if path[-1] == "volumes":
        return [test for index, volume in enumerate(value) for test in _tests((*path, index), volume)]
    if path[-2:-1] == ("volumes",):
        path, value = (*path, "name"), value["name"]
    return [{"op": "test", "path": pointer(path), "value": value}]


def describe_changes(changes: Iterable[Difference]) -> str:
    """Returns the changes as instructions for a person, such as `add --v=2 to command; set x to y`."""
    return "; ".join(instruction for change in changes for instruction in _instructions(change))


def _instructions(change: Difference) -> list[str]:
    path = _relative_to_container(change.path)
    is_list_item = is_list_step(path[-1])
    field_path = path[:-1] if is_list_item else path
    field, old, new = dotted(field_path), _format_value(change.old), _format_value(change.new)
    if change.old is not None:
        return [
            f"remove {old} from {field}" if change.new is None else f"replace {old} with {new} in {field}"
        ]
    if field_path[-1:] in (("volumes",), ("volumeMounts",)):
        return _mount_instructions(change.new)
    return [f"add {new} to {field}" if is_list_item else f"set {field} to {new}"]


def _relative_to_container(path: KeyPath) -> KeyPath:
    """Drops the steps up to `containers[i]`, if the path has them."""
    return path[path.index("containers") + 2 :] if "containers" in path else path


def _format_value(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _mount_instructions(added: Obj | list[Obj]) -> list[str]:
    """A mount implies its volume, so an added volume gets no instruction of its own."""
    entries = added if isinstance(added, list) else [added]
    return [f"mount {entry['mountPath']}" for entry in entries if "mountPath" in entry]
