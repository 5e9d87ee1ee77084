"""Keeps the fields that checks declare with `@check(fields=...)`, which redaction would otherwise drop."""

from collections.abc import Sequence
from typing import Any

from scheddoctor.evidence.queries import Field
from scheddoctor.kube.objects import Obj
from scheddoctor.text.scrub import scrub_value

_ANNOTATIONS = "metadata.annotations."
_LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"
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
    if not all(steps):
        raise ValueError(f"{field.path!r} is not a path such as spec.containers.securityContext")
    if steps[-1] in ("metadata", "annotations"):
        raise ValueError(f"{field} is too broad: name one key, as in metadata.annotations.example.com/team")
    if _NEVER_KEPT.intersection(steps) or _LAST_APPLIED in steps:
        raise ValueError(f"{field} may hold secrets, so it cannot be read")
    if (field.kind.name, steps[:2]) == ("Node", ["status", "images"]):
        raise ValueError(f"{field} is too large, so it cannot be read")


def is_annotation(field: Field) -> bool:
    return _ANNOTATIONS in field.path


def with_field(kept: Any, raw: Any, steps: Sequence[str], key: str = "") -> Any:
    """Returns `kept` with the value that `raw` has at a path. In a list, the path applies to each item."""
    if isinstance(raw, list):
        items = kept or [None] * len(raw)
        return [with_field(item, raw_item, steps, key) for item, raw_item in zip(items, raw, strict=True)]
    if isinstance(raw, dict):
        result: Obj = dict(kept or {})
        for name in steps[:1] or filter(_is_kept_inside_a_value, raw):
            value = with_field(result.get(name), raw.get(name), steps[1:], name)
            if value is not None:
                result[name] = value
        return result
    if steps or kept is not None:
        return kept
    without_domain = key.rpartition("/")[2]  # Otherwise `example.com/token` would be taken for a path.
    return scrub_value(without_domain, raw) if isinstance(raw, str) else raw


def _is_kept_inside_a_value(key: str) -> bool:
    return key not in _NEVER_KEPT and key != "annotations"
