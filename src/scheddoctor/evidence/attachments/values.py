"""Parses the JSON and YAML that kubectl prints, within the limits. Damage raises `ValueError`.

`loaders.documents` keeps a node with its line for each value, which is too much for a whole cluster.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from scheddoctor.evidence.attachments.limits import ALIASED, DEPTH, require

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"-?(0|[1-9]\d{0,18})")
_SPACE = re.compile(r"\s*")
_SECRET = re.compile(r"^kind: Secret(List)?$", re.MULTILINE)
# Commands that write to one file leave no separator between their documents.
_NEXT_DOCUMENT = re.compile(r"^---[ \t]*$|^(?=apiVersion: .*\nitems:)", re.MULTILINE)


def documents(name: str, text: str) -> Iterator[Any]:
    if text.lstrip().startswith(("{", "[")):
        yield from _from_json(name, text)
        return
    try:
        for piece in _NEXT_DOCUMENT.split(text):
            if not _SECRET.search(piece):
                yield from _from_yaml(name, piece)
    except (yaml.YAMLError, TypeError, KeyError) as error:
        raise ValueError(name) from error


def _from_json(name: str, text: str) -> Iterator[Any]:
    decoder, at = json.JSONDecoder(), 0
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        try:
            value, at = decoder.raw_decode(text, space.end())
        except RecursionError:
            require(name, DEPTH.most + 1, DEPTH)
        yield value


def _from_yaml(name: str, text: str) -> Iterator[Any]:
    # Each open collection: its anchor, the count of values at its start, and its items so far.
    stack: list[tuple[str | None, int, list[Any]]] = []
    anchors: dict[str | None, tuple[Any, int]] = {}
    values = aliased = 0
    value: Any
    for event in yaml.parse(text, _LOADER):
        anchor, start = getattr(event, "anchor", None), values
        if isinstance(event, yaml.ScalarEvent):
            value, values = event.value if event.style else _typed(event.value), values + 1
        elif isinstance(event, yaml.CollectionStartEvent):
            stack.append((anchor, start, []))
            require(name, len(stack), DEPTH)
            values += 1
            continue
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start, value = stack.pop()
            if isinstance(event, yaml.MappingEndEvent):
                value = dict(zip(map(str, value[::2]), value[1::2], strict=True))
        elif isinstance(event, yaml.AliasEvent):
            value, weight = anchors[anchor]
            values, aliased = values + weight, aliased + weight
            require(name, aliased, ALIASED)
        else:
            continue
        if anchor:
            anchors[anchor] = value, values - start
        if stack:
            stack[-1][2].append(value)
        else:
            yield value


def _typed(word: str) -> Any:
    return int(word) if _INTEGER.fullmatch(word) else _WORDS.get(word, word)
