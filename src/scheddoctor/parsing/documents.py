"""Parsed documents that know the line of each value."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from scheddoctor.errors import BadInput
from scheddoctor.parsing.errors import explain
from scheddoctor.parsing.text import Location, Malformed, Origin
from scheddoctor.parsing.values import LOADER, as_yaml, values

Steps = tuple[str | int, ...]


@dataclass(frozen=True, eq=False)
class Document:
    origin: Origin
    text: str
    """With that of the documents around it."""
    node: Node
    data: Any

    @property
    def file(self) -> str:
        return self.origin.file

    def at(self, *path: str | int) -> Location:
        """The line of this key or item, or of the nearest one above it that exists."""
        return self.origin.at(self._descend(path)[0])

    def error(self, path: Steps, cause: str, hint: str = "") -> Malformed:
        return Malformed(self.at(*path), cause, hint)

    def origin_of(self, path: Steps) -> Origin:
        """Of the file that a string holds, as in a ConfigMap. Only a literal block keeps its lines."""
        node = self._descend(path)[1]
        if isinstance(node, ScalarNode) and node.style == "|":
            return self.origin.after(node.start_mark.line + 1)
        return Origin(self.file, self.at(*path).line, verbatim=False)

    def within(self, path: Steps, line: int) -> Location:
        """A line, counted from 1, of the string at `path`."""
        return min(self.origin_of(path).at(line - 1), self.origin.at(self._descend(path)[1].end_mark.line))

    def unwrapped(self) -> Iterator["Document"]:
        """The objects in a List or an array, or else itself."""
        data, header = self.data, {}
        path: Steps = ()
        if isinstance(data, dict) and "items" in data and str(data.get("kind")).endswith("List"):
            if kind := data["kind"].removesuffix("List"):  # A PodList's items do not repeat their kind.
                header = {"apiVersion": data.get("apiVersion"), "kind": kind}
            path, data = ("items",), data["items"] or []
        if not isinstance(data, list) or not (path or any(isinstance(i, dict) and "kind" in i for i in data)):
            yield self
            return
        for index, item in enumerate(data):
            if isinstance(item, dict):
                yield from replace(
                    self, node=self._descend((*path, index))[1], data=header | item
                ).unwrapped()

    def _descend(self, path: Steps) -> tuple[int, Node]:
        line, node = self.node.start_mark.line, self.node
        for step in path:
            if isinstance(node, SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = node.start_mark.line
                continue
            pairs = node.value if isinstance(node, MappingNode) else []
            # A Policy's keys may be in any case.
            found = [pair for pair in pairs if str(pair[0].value).lower() == str(step).lower()]
            if not found:
                break
            key, node = ([pair for pair in found if pair[0].value == step] or found)[-1]
            line = key.start_mark.line
        return line, node


def parse(text: str, origin: Origin, *, repeats: bool = False) -> Iterator[Document]:
    """The documents that are not empty. Raises as `values` does."""
    try:
        # `values` goes first, since the composer has no limits.
        for data, node in zip(
            values(text, origin, repeats=repeats), yaml.compose_all(as_yaml(text), LOADER), strict=False
        ):
            if data is not None:
                yield Document(origin, text, node, data)
    except yaml.YAMLError as error:
        raise explain(error, text, origin) from None


def line_in(text: str, path: Steps) -> int:
    """The line of a key in a text's first document, or 1 where that does not parse."""
    with suppress(BadInput):
        for document in parse(text, Origin(""), repeats=True):
            return document.at(*path).line
    return 1
