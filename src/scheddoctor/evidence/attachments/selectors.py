"""Field and label selectors, as the API server evaluates them."""

import re
from collections.abc import Callable

from scheddoctor.evidence.objects import Obj, dig
from scheddoctor.evidence.questions import Unavailable

_TERMS = re.compile(r"(?:[^,(]|\([^)]*\))+")
_TERM = re.compile(r"\s*(!?)([\w./-]+)\s*(?:(==?|!=|in\b|notin\b)\s*\(?([^()]*?)\)?)?\s*")


def selector(fields: str, labels: str) -> Callable[[Obj], bool]:
    tests = [
        *(_test(term, _field) for term in _TERMS.findall(fields)),
        *(_test(term, _label) for term in _TERMS.findall(labels)),
    ]
    return lambda obj: all(test(obj) for test in tests)


def _field(obj: Obj, path: str) -> str | None:
    value = dig(obj, *path.split("."), default="")
    return str(value).lower() if isinstance(value, bool) else str(value)


def _label(obj: Obj, key: str) -> str | None:
    value: str | None = dig(obj, "metadata", "labels", key)
    return value


def _test(term: str, value_of: Callable[[Obj, str], str | None]) -> Callable[[Obj], bool]:
    parts = _TERM.fullmatch(term)
    if parts is None:
        raise Unavailable("failed", "the selector is not valid")
    absent, key, operator, written = parts.groups()
    if not operator:
        return lambda obj: (value_of(obj, key) is None) == bool(absent)
    values = {word.strip() for word in written.split(",")}
    return lambda obj: (value_of(obj, key) in values) != (operator in ("!=", "notin"))
