"""Keeps the fields that checks declare with `@check(fields=...)`, which redaction would otherwise drop."""

import re
from collections.abc import Sequence
from typing import Any

from scheddoctor.evidence.queries import Field
from scheddoctor.kube.objects import LAST_APPLIED_ANNOTATION, Obj
from scheddoctor.text.scrub import MASK, names_a_secret, scrub

_ANNOTATIONS = "metadata.annotations."
_KEY = re.compile(r"(?!\d+$)[\w./-]+")  # Not a list index or a wildcard.
# These hold secrets too often. A path may not go through one, and they are dropped inside a kept value.
_NEVER_KEPT = frozenset(
    {"env", "command", "args", "parameters", "httpHeaders", "data", "binaryData", "managedFields"}
)


def steps_of(path: str) -> list[str]:
    """Splits a dotted path. An annotation's key is one step, although it has dots."""
    prefix, found, key = path.partition(_ANNOTATIONS)
    return [*f"{prefix}{found}".split(".")[:-1], key] if found else path.split(".")


def require_allowed(field: Field) -> None:
    """Raises `ValueError` for a field that no check may read."""
    steps = steps_of(field.path)
    if not all(_KEY.fullmatch(step) for step in steps):
        raise ValueError(f"{field.path!r} is not a field path such as spec.containers.securityContext")
    if steps[-1] in ("metadata", "annotations"):
        raise ValueError(f"{field} is too broad: name one key, as in metadata.annotations.example.com/team")
    if _NEVER_KEPT.intersection(steps) or LAST_APPLIED_ANNOTATION in steps:
        raise ValueError(f"{field} may hold secrets, so a check cannot read it")
    if (field.kind.name, steps[:2]) == ("Node", ["status", "images"]):
        raise ValueError(f"{field} is too large, so a check cannot read it")


def with_field(kept: Any, raw: Any, steps: Sequence[str]) -> Any:
    """Returns `kept` with the value that `raw` has at a path. In a list, the path applies to each item."""
    if isinstance(raw, list):
        items = kept or [None] * len(raw)
        return [with_field(item, raw_item, steps) for item, raw_item in zip(items, raw, strict=True)]
    if isinstance(raw, dict):
        return _mapping_with_field(dict(kept or {}), raw, steps)
    if steps or kept is not None:
        return kept
    return scrub(raw) if isinstance(raw, str) else raw


def _mapping_with_field(kept: Obj, raw: Obj, steps: Sequence[str]) -> Obj:
    if steps and ".".join(steps) in raw:  # The last key may have dots, as `nvidia.com/gpu` does.
        steps = [".".join(steps)]
    for key in steps[:1] or filter(_is_kept_inside_a_value, raw):
        if raw.get(key) is None:
            continue
        if _may_be_secret(key, raw):
            kept.setdefault(key, MASK)
        elif (value := with_field(kept.get(key), raw[key], steps[1:])) is not None:
            kept[key] = value
    return kept


def _is_kept_inside_a_value(key: str) -> bool:
    return key not in _NEVER_KEPT and key != "annotations"


def _may_be_secret(key: str, mapping: Obj) -> bool:
    """A `value` beside a `name` is masked whatever the name, because it may be an environment variable."""
    if isinstance(mapping[key], bool):
        return False
    without_domain = key.rpartition("/")[2]  # Otherwise `example.com/token` would be taken for a path.
    return names_a_secret(without_domain) or (key == "value" and "name" in mapping)
