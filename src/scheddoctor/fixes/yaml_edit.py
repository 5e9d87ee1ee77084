"""Edits YAML or JSON text in place, so that comments, layout and masked secrets stay as they are."""

import copy
import json
from dataclasses import dataclass
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from scheddoctor.config.file import load_document
from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.objects import dig


class CannotEdit(Exception):
    """No small change to the text has exactly the wanted effect."""


@dataclass(frozen=True)
class Splice:
    start: int
    end: int
    text: str

    def apply(self, text: str) -> str:
        return text[: self.start] + self.text + text[self.end :]

    def after_last(self, mark: str, text: str) -> "Splice":
        """The same change, begun after `mark` where the old and the new text agree up to it."""
        same, found, rest = self.text.rpartition(mark)
        if found and text.startswith(same + mark, self.start, self.end):
            return Splice(self.start + len(same + mark), self.end, rest)
        return self


def put(data: Any, path: KeyPath, value: Any) -> Any:
    """A copy of `data` with the value at the path, and whatever leads to it."""
    if not path:
        return value
    step, inner = path[0], put(dig(data, path[0]), path[1:], value)
    if isinstance(step, int):
        items = data if isinstance(data, list) else []
        return [*items[:step], inner, *items[step + 1 :]]
    return (data if isinstance(data, dict) else {}) | {step: inner}


def dump(data: Any) -> str:
    return yaml.safe_dump(data, sort_keys=False, width=1 << 16).removesuffix("...\n").rstrip("\n")


def set_key(text: str, path: KeyPath, value: Any) -> Splice:
    data, node, depth = _walk(text, path)
    is_json = text.lstrip().startswith("{")
    rest = path[depth:]
    if rest and isinstance(node, MappingNode) and isinstance(rest[0], str) and node.value:
        splice = _add_entry(text, node, put(None, rest, value))
    elif rest and isinstance(node, SequenceNode) and isinstance(rest[0], int) and node.value:
        splice = _add_item(text, node, put(None, rest[1:], value))
    else:
        start, end = node.start_mark.index, _end(node)
        new = put(None, rest, value)
        inline = dump(new) if not path or not (is_json or isinstance(new, dict | list)) else json.dumps(new)
        # A block list may stand level with its key, and what takes its place may not.
        indented = start == end or (isinstance(node, SequenceNode) and not node.flow_style)
        splice = Splice(start, end, f" {inline}" if indented else inline)
    return _verified(text, splice, put(data, path, value))


def rename_key(text: str, path: KeyPath, name: str) -> Splice:
    data, parent, index = _entry(text, path)
    key = parent.value[index][0]
    renamed = {name if old == path[-1] else old: value for old, value in dig(data, *path[:-1]).items()}
    splice = Splice(key.start_mark.index, key.end_mark.index, json.dumps(name) if key.style else name)
    return _verified(text, splice, put(data, path[:-1], renamed))


def remove_key(text: str, path: KeyPath) -> Splice:
    data, parent, index = _entry(text, path)
    left = copy.copy(dig(data, *path[:-1]))
    # Of a key that is written twice the first goes, and the last one's value stays.
    if isinstance(parent, SequenceNode) or sum(key.value == path[-1] for key, _ in parent.value) == 1:
        del left[path[-1]]
    if not left:
        return set_key(text, path[:-1], left)
    pairs = [entry if isinstance(entry, tuple) else (entry, entry) for entry in parent.value]
    spans = [(first.start_mark.index, _end(last)) for first, last in pairs]
    start, end = spans[index]
    if not parent.flow_style and (index or isinstance(parent, SequenceNode)):  # Whole lines go.
        start, end = text.rfind("\n", 0, start) + 1, _line_end(text, end) + len(_newline(text))
    elif index + 1 < len(spans):
        end = spans[index + 1][0]
    else:
        start = spans[index - 1][1]
    return _verified(text, Splice(start, min(end, len(text)), ""), put(data, path[:-1], left))


def _walk(text: str, path: KeyPath) -> tuple[Any, Node, int]:
    """The text's data, the deepest node on the path, and how many steps lead to it."""
    try:
        data = load_document(text)
        node = next(yaml.compose_all(text.replace("\t", " ")))
    except (yaml.YAMLError, ValueError, StopIteration) as error:
        raise CannotEdit from error
    for depth, step in enumerate(path):
        index = _index(node, step)
        if index is None:
            return data, node, depth
        node = node.value[index][1] if isinstance(node, MappingNode) else node.value[index]
    return data, node, len(path)


def _index(node: Node, step: str | int) -> int | None:
    if isinstance(node, MappingNode):
        return next((index for index, (key, _) in enumerate(node.value) if key.value == step), None)
    return (
        step if isinstance(node, SequenceNode) and isinstance(step, int) and step < len(node.value) else None
    )


def _entry(text: str, path: KeyPath) -> tuple[Any, Any, int]:
    data, parent, depth = _walk(text, path[:-1])
    index = _index(parent, path[-1])
    if index is None or depth < len(path) - 1 or not dig(data, *path[:-1]):
        raise CannotEdit
    return data, parent, index


def _end(node: Node) -> int:
    """A block's own end mark lies past the blank lines and comments that follow it."""
    if isinstance(node, ScalarNode) or getattr(node, "flow_style", False):
        return int(node.end_mark.index)
    return _end(node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1])


def _newline(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"


def _line_end(text: str, index: int) -> int:
    found = text.find(_newline(text), index - 1 if text[index - 1] == "\n" else index)
    return len(text) if found < 0 else found


def _add_lines(text: str, after: Node, column: int, data: Any) -> Splice:
    at = _line_end(text, _end(after))
    return Splice(at, at, "".join(f"{_newline(text)}{' ' * column}{line}" for line in dump(data).split("\n")))


def _add_entry(text: str, node: MappingNode, entry: dict[str, Any]) -> Splice:
    if node.flow_style:
        return Splice(_end(node.value[-1][1]), _end(node.value[-1][1]), f", {json.dumps(entry)[1:-1]}")
    return _add_lines(text, node, node.value[0][0].start_mark.column, entry)


def _add_item(text: str, node: SequenceNode, item: Any) -> Splice:
    if node.flow_style:
        return Splice(_end(node.value[-1]), _end(node.value[-1]), f", {json.dumps(item)}")
    dash = text.rfind("-", 0, node.value[0].start_mark.index)
    return _add_lines(text, node, dash - text.rfind("\n", 0, dash) - 1, [item])


def _verified(text: str, splice: Splice, expected: Any) -> Splice:
    try:
        if load_document(splice.apply(text)) == expected:
            return splice
    except (yaml.YAMLError, ValueError):
        pass
    raise CannotEdit
