"""Writes the unified diffs that let a person review a fix."""

import difflib
from typing import Any

from scheddoctor.fixes.yaml_edit import dump_readable
from scheddoctor.kube.objects import Obj

_CONTEXT_LINES = 3
_NOTHING = "(nothing)"  # Stands where all that a key holds is left out. `{}` would look like a value.


def text_diff(name: str, old: str | None, new: str, context_lines: int = _CONTEXT_LINES) -> str:
    """Returns the diff of one file, which `patch` accepts. `old` is None if the file is new."""
    old_name = "/dev/null" if old is None else name
    lines = difflib.unified_diff(_lines(old or ""), _lines(new), old_name, name, n=context_lines)
    return "".join(
        line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines
    )


def _lines(text: str) -> list[str]:
    *complete, last = text.replace("\r\n", "\n").split("\n")
    return [f"{line}\n" for line in complete] + ([last] if last else [])


def fields_diff(name: str, old: Obj, new: Obj) -> str:
    """Returns the diff of the fields that differ, below all their parent keys.

    The evidence holds only part of an object, so its other fields and its line numbers would mislead.
    """
    old_text, new_text = (
        dump_readable(part).replace(f" {_NOTHING}\n", "\n") if part else ""
        for part in _differing_keys(old, new)
    )
    return text_diff(name, old_text, new_text, context_lines=len(old_text))


def _differing_parts(old: Any, new: Any) -> tuple[Any, Any]:
    if isinstance(old, dict) and isinstance(new, dict):
        old_part, new_part = _differing_keys(old, new)
        return old_part or _NOTHING, new_part or _NOTHING
    is_list_of_objects = isinstance(old, list) and isinstance(new, list) and dict in map(type, old + new)
    if not is_list_of_objects:
        return old, new
    if len(old) != len(new):
        # The last item that stays shows that the list is extended, and not replaced.
        kept = [item for item in old if item in new][:-1]
        return [item for item in old if item not in kept], [item for item in new if item not in kept]
    pairs = [
        _differing_parts(before, after) for before, after in zip(old, new, strict=True) if before != after
    ]
    return [before for before, _ in pairs], [after for _, after in pairs]


def _differing_keys(old: Obj, new: Obj) -> tuple[Obj, Obj]:
    """Keeps `name` too, and puts it first, because it says which container or volume is meant."""
    old_part, new_part = {}, {}
    for key in sorted(old | new, key=lambda key: key != "name"):
        if key != "name" and old.get(key) == new.get(key):
            continue
        before, after = _differing_parts(old.get(key), new.get(key))
        if before is not None:
            old_part[key] = before
        if after is not None:
            new_part[key] = after
    return old_part, new_part
