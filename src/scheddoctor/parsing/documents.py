"""Parsed documents that know the line of each value."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from scheddoctor.errors import BadInput
from scheddoctor.parsing.errors import explain_yaml_error
from scheddoctor.parsing.text import Location, Malformed, Origin
from scheddoctor.parsing.values import LOADER, as_yaml, parse_values

_KeyPath = tuple[str | int, ...]  # The same as `kube.key_path.KeyPath`, which this layer may not import.


class _Position(NamedTuple):
    line: int
    """The line of the key or the list item, counted from 0."""
    node: Node
    """The node of its value."""


@dataclass(frozen=True, eq=False)
class Document:
    """One YAML or JSON document: its data, and the nodes that give each value's line."""

    origin: Origin
    text: str
    """The whole text that was parsed, including any other documents in it."""
    node: Node
    data: Any

    @property
    def file(self) -> str:
        return self.origin.file

    def at(self, *path: str | int) -> Location:
        """Returns the line of a key or a list item, or of its nearest ancestor if it does not exist."""
        return self.origin.at(self._find(path).line)

    def error(self, path: _KeyPath, cause: str, hint: str = "") -> Malformed:
        return Malformed(self.at(*path), cause, hint)

    def origin_of(self, path: _KeyPath) -> Origin:
        """Returns the origin of a file that is embedded in a string, as in a ConfigMap."""
        node = self._find(path).node
        if isinstance(node, ScalarNode) and node.style == "|":  # Only a literal block keeps its lines.
            return self.origin.after(node.start_mark.line + 1)
        return Origin(self.file, self.at(*path).line, keeps_lines=False)

    def line_in_string(self, path: _KeyPath, line: int) -> Location:
        """Returns the location of a line, counted from 1, of the string at `path`."""
        end_of_string = self.origin.at(self._find(path).node.end_mark.line)
        return min(self.origin_of(path).at(line - 1), end_of_string)

    def list_items(self) -> Iterator["Document"]:
        """Yields a document for each object in a List or an array, or else this document."""
        if _is_list_object(self.data):
            item_kind = self.data["kind"].removesuffix("List")
            # The items of a typed list, such as a PodList, do not repeat their kind.
            type_meta = {"apiVersion": self.data.get("apiVersion"), "kind": item_kind} if item_kind else {}
            yield from self._items(("items",), self.data["items"] or [], type_meta)
        elif _is_array_of_objects(self.data):
            yield from self._items((), self.data, {})
        else:
            yield self

    def _items(self, path: _KeyPath, items: list[Any], type_meta: dict[str, Any]) -> Iterator["Document"]:
        for index, item in enumerate(items):
            if isinstance(item, dict):
                node = self._find((*path, index)).node
                yield from replace(self, node=node, data=type_meta | item).list_items()

    def _find(self, path: _KeyPath) -> _Position:
        """Follows a path as far as it exists."""
        position = _Position(self.node.start_mark.line, self.node)
        for step in path:
            child = _child(position.node, step)
            if child is None:
                break
            position = child
        return position


def _child(node: Node, step: str | int) -> _Position | None:
    if isinstance(node, SequenceNode) and isinstance(step, int) and step < len(node.value):
        item = node.value[step]
        return _Position(item.start_mark.line, item)
    if not isinstance(node, MappingNode):
        return None
    # A Policy's keys may be in any case. An exact match is preferred, and then the last one.
    matches = [(key, value) for key, value in node.value if str(key.value).lower() == str(step).lower()]
    if not matches:
        return None
    exact_matches = [(key, value) for key, value in matches if key.value == step]
    key, value = (exact_matches or matches)[-1]
    return _Position(key.start_mark.line, value)


def _is_list_object(data: Any) -> bool:
    if not (isinstance(data, dict) and "items" in data and str(data.get("kind")).endswith("List")):
        return False
    return not data["items"] or isinstance(data["items"], list)


def _is_array_of_objects(data: Any) -> bool:
    return isinstance(data, list) and any(isinstance(item, dict) and "kind" in item for item in data)


def parse(text: str, origin: Origin, *, allow_duplicate_keys: bool = False) -> Iterator[Document]:
    """Yields the documents that are not empty. The option and the errors are those of `parse_values`."""
    try:
        # `parse_values` reads each document first: it enforces limits, and PyYAML's composer has none.
        all_data = parse_values(text, origin, allow_duplicate_keys=allow_duplicate_keys)
        for data, node in zip(all_data, yaml.compose_all(as_yaml(text), LOADER), strict=False):
            if data is not None:
                yield Document(origin, text, node, data)
    except yaml.YAMLError as error:
        raise explain_yaml_error(error, text, origin) from None


def line_in(text: str, path: _KeyPath) -> int:
    """Returns the line of a key in a text's first document, or 1 if the text does not parse."""
    with suppress(BadInput):
        for document in parse(text, Origin(""), allow_duplicate_keys=True):
            return document.at(*path).line
    return 1
