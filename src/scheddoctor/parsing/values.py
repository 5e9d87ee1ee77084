"""Parses YAML and JSON into plain data, as Kubernetes reads them, and fast enough for a whole cluster.

PyYAML's own constructor lets a duplicate key through, makes dates of strings, and has no limits.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import yaml

from scheddoctor.errors import BadInput
from scheddoctor.parsing.errors import CutShort, explain, is_json
from scheddoctor.parsing.text import Location, Malformed, Origin

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_DEEPEST = 100
_MOST_ALIASED = 100_000
_SCALARS = yaml.SafeLoader("")
_TYPED = {f"tag:yaml.org,2002:{name}" for name in ("null", "bool", "int", "float")}
_BETWEEN_VALUES = re.compile(r"(?:\s|#.*)*+")
_SURELY_NO_TOKEN = re.compile(r"[A-Za-z./_-]{1,40}")


def values(text: str, origin: Origin, *, repeats: bool = False) -> Iterator[Any]:
    """Each document, an empty one as None. With `repeats`, the last of a duplicate key wins.

    Raises `Malformed`, or a plain `BadInput` for what is valid but past a limit.
    """
    text = text.removeprefix("\ufeff")
    at = 0
    if is_json(text):
        decoder = json.JSONDecoder(object_pairs_hook=None if repeats else _without_repeats)
        while (gap := _BETWEEN_VALUES.match(text, at)) and gap.end() < len(text):
            try:
                value, at = decoder.raw_decode(text, gap.end())
            except RecursionError:
                raise _too_deep(origin.at(0)) from None
            except json.JSONDecodeError as error:
                where = origin.at(min(error.lineno - 1, text.rstrip().count("\n")))
                if error.msg.startswith("Unterminated") or not text[error.pos :].strip():
                    raise CutShort(where, "not valid JSON: it ends too early") from None
                if at and not text.startswith(("---", "..."), gap.end()):
                    raise Malformed(where, f"not valid JSON: {error.msg.lower()}") from None
                break  # It may be YAML after all.
            except ValueError:
                break  # The YAML parser knows the line.
            yield value
        else:
            return
    text, origin = text[at:], origin.after(text.count("\n", 0, at))
    try:
        yield from _from_yaml(as_yaml(text), origin, repeats)
    except (yaml.YAMLError, UnicodeError) as error:
        raise explain(error, text, origin) from None


def as_yaml(text: str) -> str:
    """Rewrites what JSON allows and YAML does not, on the same lines."""
    if not is_json(text):
        return text
    text = re.sub(r"([}\]]\s*\n)(?=[{\[])", r"\1--- ", text.replace("\t", " "))
    pair = r"\\\\|\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}"
    return re.sub(pair, lambda found: json.dumps(json.loads(f'"{found[0]}"'), ensure_ascii=False)[1:-1], text)


def without_nulls(file: str, value: Any, depth: int = 1) -> Any:
    """The API server drops a key whose value is null."""
    if depth > _DEEPEST:
        raise _too_deep(Location(file, 1))
    if isinstance(value, dict):
        return {key: without_nulls(file, item, depth + 1) for key, item in value.items() if item is not None}
    return [without_nulls(file, item, depth + 1) for item in value] if isinstance(value, list) else value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise ValueError("duplicate key")
    return mapping


def _too_deep(where: Location) -> BadInput:
    return BadInput(f"{where}: it is nested more than {_DEEPEST} levels deep.")


@dataclass(slots=True)
class _Open:
    """A collection whose end is still to come."""

    value: Any
    anchor: str | None = None
    start: int = 0
    """The count of values before it."""
    key: str | None = None
    wants_key: bool = False
    merged: dict[str, Any] = field(default_factory=dict)

    def add(self, item: Any, event: Any, repeats: bool) -> None:
        if isinstance(self.value, list):
            self.value.append(item)
            return
        if self.wants_key:
            if isinstance(item, dict | list):
                raise _refusal(event, "a key must be a plain word")
            key = str(getattr(event, "value", item))
            if key in self.value and not repeats:
                raise _refusal(event, f"duplicate key {key if _SURELY_NO_TOKEN.fullmatch(key) else 'here'}")
            self.key = None if key == "<<" and not getattr(event, "style", None) else key
        elif self.key is not None:
            self.value[self.key] = item
        else:
            for source in item if isinstance(item, list) else [item]:
                self.merged = source | self.merged if isinstance(source, dict) else self.merged
        self.wants_key = not self.wants_key


def _from_yaml(text: str, origin: Origin, repeats: bool) -> Iterator[Any]:
    stack = [_Open([])]
    anchors: dict[str | None, tuple[Any, int]] = {}
    count = aliased = 0
    for event in yaml.parse(text, LOADER):
        anchor, start = getattr(event, "anchor", None), count
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style and not event.tag else _typed(event.value, event.tag)
            count += 1
        elif isinstance(event, yaml.CollectionStartEvent):
            is_mapping = isinstance(event, yaml.MappingStartEvent)
            stack.append(_Open({} if is_mapping else [], anchor, start, wants_key=is_mapping))
            if len(stack) > _DEEPEST:
                raise _too_deep(origin.at(event.start_mark.line if event.start_mark else 0))
            count += 1
            continue
        elif isinstance(event, yaml.CollectionEndEvent):
            done = stack.pop()
            anchor, start, value = (
                done.anchor,
                done.start,
                done.merged | done.value if done.merged else done.value,
            )
        elif isinstance(event, yaml.AliasEvent):
            if anchor not in anchors:
                raise _refusal(event, "an alias has no anchor before it, or lies inside its own")
            value, weight = anchors[anchor]
            count, aliased = count + weight, aliased + weight
            if aliased > _MOST_ALIASED:
                raise BadInput(f"{origin.at(0)}: its aliases expand to more than {_MOST_ALIASED:,} values.")
        else:
            if isinstance(event, yaml.DocumentEndEvent):
                yield stack[0].value.pop()
            continue
        if anchor:
            anchors[anchor] = value, count - start
        stack[-1].add(value, event, repeats)


@lru_cache(maxsize=1024)
def _typed(word: str, tag: str | None) -> Any:
    tag = tag or _SCALARS.resolve(yaml.ScalarNode, word, (True, False))  # type: ignore[no-untyped-call]
    if tag in _TYPED and ":" not in word:  # To Go, 12:30 is no number in base 60.
        with suppress(ValueError, LookupError):
            return _SCALARS.yaml_constructors[tag](_SCALARS, yaml.ScalarNode(tag, word))
    return word


def _refusal(event: Any, problem: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)
