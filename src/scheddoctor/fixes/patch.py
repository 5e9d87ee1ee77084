"""The difference between two objects: as a JSON patch that tests the old values, and in words."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

from scheddoctor.kube.key_path import KeyPath, dotted
from scheddoctor.kube.objects import Obj


@dataclass(frozen=True)
class Difference:
    """No `old` is an addition, and no `new` a removal."""

    path: KeyPath
    old: Any = None
    new: Any = None

    def operations(self) -> list[Obj]:
        pointer = "".join(f"/{str(step).replace('~', '~0').replace('/', '~1')}" for step in self.path)
        if self.old is None:
            return [{"op": "add", "path": pointer, "value": self.new}]
        change = (
            {"op": "remove", "path": pointer}
            if self.new is None
            else {"op": "replace", "path": pointer, "value": self.new}
        )
        return [{"op": "test", "path": pointer, "value": self.old}, change]

    def __str__(self) -> str:
        path = self.path[self.path.index("containers") + 2 :] if "containers" in self.path else self.path
        in_list = path[-1] == "-" or isinstance(path[-1], int)
        where = dotted(path[:-1] if in_list else path)
        old, new = (value if isinstance(value, str) else json.dumps(value) for value in (self.old, self.new))
        if self.old is None and where.endswith(("volumes", "volumeMounts")):  # A mount implies its volume.
            entries = self.new if isinstance(self.new, list) else [self.new]
            return "; ".join(f"mount {entry['mountPath']}" for entry in entries if "mountPath" in entry)
        if self.old is None:
            return f"add {new} to {where}" if in_list else f"set {where} to {new}"
        return f"remove {old} from {where}" if self.new is None else f"replace {old} with {new} in {where}"


def differences(old: Any, new: Any, path: KeyPath = ()) -> Iterator[Difference]:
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
    # Earlier operations have already made the list agree with `new` up to index j.
    for _, i, i_end, j, j_end in matcher.get_opcodes():
        paired = min(i_end - i, j_end - j)
        for offset in range(paired):
            yield from differences(old[i + offset], new[j + offset], (*path, j + offset))
        for item in old[i + paired : i_end]:
            yield Difference((*path, j + paired), old=item)
        for index in range(j + paired, j_end):
            yield Difference((*path, "-" if i_end == len(old) else index), new=new[index])


def json_patch(changes: list[Difference]) -> str:
    return json.dumps(
        [operation for change in changes for operation in change.operations()], separators=(",", ":")
    )
