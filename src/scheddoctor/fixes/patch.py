"""Computes the differences between two objects, and writes them as a JSON patch or in words."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

from scheddoctor.kube.key_path import KeyPath, dotted
from scheddoctor.kube.objects import Obj

_END_OF_LIST = "-"  # As in a JSON pointer.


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


def json_patch(changes: Iterable[Difference]) -> str:
    """Returns a JSON patch that tests each old value first, so that it fails if the object has changed."""
    operations = [operation for change in changes for operation in _operations(change)]
    return json.dumps(operations, separators=(",", ":"))


def _operations(change: Difference) -> list[Obj]:
    pointer = "".join(f"/{str(step).replace('~', '~0').replace('/', '~1')}" for step in change.path)
    if change.old is None:
        return [{"op": "add", "path": pointer, "value": change.new}]
    test = {"op": "test", "path": pointer, "value": change.old}
    if change.new is None:
        return [test, {"op": "remove", "path": pointer}]
    return [test, {"op": "replace", "path": pointer, "value": change.new}]


def describe_changes(changes: Iterable[Difference]) -> str:
    """Returns the changes as instructions for a person, such as `add --v=2 to command; set x to y`."""
    return "; ".join(instruction for change in changes for instruction in _instructions(change))


def _instructions(change: Difference) -> list[str]:
    path = _relative_to_container(change.path)
    is_list_item = path[-1] == _END_OF_LIST or isinstance(path[-1], int)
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
