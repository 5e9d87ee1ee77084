"""Parses YAML and JSON into plain data, as Kubernetes reads them, and fast enough for a whole cluster."""

import json
import re
from collections.abc import Generator, Iterator
from typing import Any

import yaml

from scheddoctor.parsing.errors import (
    MAX_DEPTH,
    TruncatedJson,
    explain_yaml_error,
    looks_like_json,
    nested_too_deeply,
)
from scheddoctor.parsing.text import Location, Malformed, Origin
from scheddoctor.parsing.yaml_builder import build_documents

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
"""PyYAML's safe loader, in its faster C version if that is installed."""

_WHITESPACE_AND_COMMENTS = re.compile(r"(?:\s|#.*)*+")
_END_OF_VALUE_BEFORE_ANOTHER = re.compile(r"([}\]]\s*\n)(?=[{\[])")
# An escaped backslash is matched too, so that the `u` after one is not taken for an escape.
_SURROGATE_PAIR = re.compile(r"\\\\|\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")


def parse_values(text: str, origin: Origin, *, allow_duplicate_keys: bool = False) -> Iterator[Any]:
    """Yields the data of each document, or None for an empty one.

    A duplicate key is an error unless `allow_duplicate_keys` is set, and then its last value wins.
    Raises `Malformed`, or a plain `BadInput` for valid text that exceeds a limit.
    """
    text = text.removeprefix("\ufeff")
    if looks_like_json(text):
        yaml_start = yield from _json_values(text, origin, allow_duplicate_keys=allow_duplicate_keys)
        if yaml_start is None:
            return
        text, origin = text[yaml_start:], origin.after(text.count("\n", 0, yaml_start))
    try:
        yield from build_documents(
            yaml.parse(as_yaml(text), LOADER), origin, allow_duplicate_keys=allow_duplicate_keys
        )
    except (yaml.YAMLError, UnicodeError) as error:
        raise explain_yaml_error(error, text, origin) from None


def _json_values(
    text: str, origin: Origin, *, allow_duplicate_keys: bool
) -> Generator[Any, None, int | None]:
    """Yields the JSON values at the start of a text.

    Returns the offset from which the YAML parser must take over, or None if the whole text was JSON.
    """
    decoder = json.JSONDecoder(object_pairs_hook=None if allow_duplicate_keys else _reject_duplicate_keys)
    offset = 0
    while (gap := _WHITESPACE_AND_COMMENTS.match(text, offset)) and gap.end() < len(text):
        try:
            value, offset = decoder.raw_decode(text, gap.end())
        except RecursionError:
            raise nested_too_deeply(origin.at(0)) from None
        except json.JSONDecodeError as error:
            location = origin.at(min(error.lineno - 1, text.rstrip().count("\n")))
            if error.msg.startswith("Unterminated") or not text[error.pos :].strip():
                raise TruncatedJson(
                    location, "not valid JSON: the text ends in the middle of a value"
                ) from None
            # The first value may be YAML in flow style, and so may one after a document marker.
            if offset == 0 or text.startswith(("---", "..."), gap.end()):
                return offset
            raise Malformed(location, f"not valid JSON: {error.msg.lower()}") from None
        except ValueError:  # A key is duplicated, and only the YAML parser can say on which line.
            return offset
        yield value
    return None


def _reject_duplicate_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        raise ValueError("duplicate key")
    return mapping


def as_yaml(text: str) -> str:
    """Rewrites what JSON allows and YAML does not: tabs, values with no `---` between, and surrogate pairs.

    Every value stays on its line.
    """
    if not looks_like_json(text):
        return text
    text = _END_OF_VALUE_BEFORE_ANOTHER.sub(r"\1--- ", text.replace("\t", " "))
    return _SURROGATE_PAIR.sub(_unescape_surrogate_pair, text)


def _unescape_surrogate_pair(match: re.Match[str]) -> str:
    character = json.loads(f'"{match[0]}"')
    return json.dumps(character, ensure_ascii=False)[1:-1]


def without_nulls(file: str, value: Any, depth: int = 1) -> Any:
    """Returns a copy without the keys whose value is null, which the API server drops too."""
    if depth > MAX_DEPTH:
        raise nested_too_deeply(Location(file, 1))
    if isinstance(value, dict):
        return {key: without_nulls(file, item, depth + 1) for key, item in value.items() if item is not None}
    if isinstance(value, list):
        return [without_nulls(file, item, depth + 1) for item in value]
    return value
