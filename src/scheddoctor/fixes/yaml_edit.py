"""Edits YAML or JSON text in place, so that comments, layout and masked secrets stay as they are."""

import copy
import json
import re
from dataclasses import dataclass
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode
from yaml.emitter import ScalarAnalysis

from scheddoctor.config.file import load_document
from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.objects import dig

_NEVER_WRAP = 1 << 16


class CannotEdit(Exception):
    """No small change to the text has exactly the wanted effect."""


@dataclass(frozen=True)
class Splice:
    """Replaces the characters from `start` to `end` with `text`."""

    start: int
    end: int
    text: str

    def apply(self, original: str) -> str:
        return original[: self.start] + self.text + original[self.end :]

    def reversed(self, original: str) -> tuple[str, "Splice"]:
        """Returns the edited text, and the splice that turns it back into `original`."""
        return self.apply(original), Splice(
            self.start, self.start + len(self.text), original[self.start : self.end]
        )

    def starting_after(self, marker: str, original: str) -> "Splice":
        """Returns the same change, narrowed to start after the last `marker` in the new text.

        That is possible only if the old and the new text agree up to there. Otherwise nothing is narrowed.
        """
        before, found, rest = self.text.rpartition(marker)
        unchanged = before + marker
        if found and original.startswith(unchanged, self.start, self.end):
            return Splice(self.start + len(unchanged), self.end, rest)
        return self


def with_value(data: Any, path: KeyPath, value: Any) -> Any:
    """Returns a copy of `data` with the value at the path. Missing mappings and lists are created."""
    if not path:
        return value
    step = path[0]
    child = with_value(dig(data, step), path[1:], value)
    if isinstance(step, int):
        items = data if isinstance(data, list) else []
        return [*items[:step], child, *items[step + 1 :]]
    mapping = data if isinstance(data, dict) else {}
    return mapping | {step: child}


class _KubernetesDumper(yaml.SafeDumper):
    """Also quotes the strings that only Go's YAML parser would read as a boolean or a number."""


_KubernetesDumper.add_implicit_resolver(
    "tag:scheddoctor:not-a-string",
    re.compile(r"([yYnN]|[-+]?(0[oOxXbB][\da-fA-F_]+|(\.\d+|\d[\d_]*(\.\d*)?)([eE][-+]?\d+)?))$"),
    None,
)


def dump(data: Any) -> str:
    """Returns the data as YAML, without a final newline or the end marker that follows a lone scalar."""
    text = yaml.dump(data, Dumper=_KubernetesDumper, sort_keys=False, width=_NEVER_WRAP)
    return text.removesuffix("...\n").rstrip("\n")


class _BlockTextDumper(_KubernetesDumper):
    """Writes a text of several lines as a `|` block, as kubectl does."""

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)

    def choose_scalar_style(self) -> str:
        """Prefers double quotes, which need no escape inside bash's single quotes."""
        style: str = super().choose_scalar_style()
        return '"' if style == "'" else style

    def analyze_scalar(self, scalar: str) -> ScalarAnalysis:
        """Allows a block for any printable text. PyYAML does not if a line ends in a space."""
        self.allow_unicode = scalar.replace("\n", "").isprintable()
        analysis: ScalarAnalysis = super().analyze_scalar(scalar)
        analysis.allow_block = self.allow_unicode and bool(scalar.strip())
        return analysis

    def ignore_aliases(self, data: Any) -> bool:
        return True


def dump_readable(data: Any, *, compact: bool = False) -> str:
    """Returns a mapping as lines of YAML. With `compact`, a list or mapping of scalars takes one line."""
    return yaml.dump(
        data,
        Dumper=_BlockTextDumper,
        sort_keys=False,
        width=_NEVER_WRAP,
        default_flow_style=None if compact else False,
    )


def set_key(text: str, path: KeyPath, value: Any) -> Splice:
    data, node, missing = _find_node(text, path)
    if missing and isinstance(node, MappingNode) and isinstance(missing[0], str) and node.value:
        splice = _append_entry(text, node, with_value(None, missing, value))
    elif missing and isinstance(node, SequenceNode) and isinstance(missing[0], int) and node.value:
        splice = _append_item(text, node, with_value(None, missing[1:], value))
    else:
        splice = _replace_node(text, node, with_value(None, missing, value), is_root=not path)
    return _verified(text, splice, expected=with_value(data, path, value))


def rename_key(text: str, path: KeyPath, name: str) -> Splice:
    data, parent, index = _find_entry(text, path)
    key_node = parent.value[index][0]
    spelling = json.dumps(name) if key_node.style else name  # A quoted key stays quoted.
    splice = Splice(key_node.start_mark.index, key_node.end_mark.index, spelling)
    renamed = {name if key == path[-1] else key: value for key, value in dig(data, *path[:-1]).items()}
    return _verified(text, splice, expected=with_value(data, path[:-1], renamed))


def remove_key(text: str, path: KeyPath) -> Splice:
    """Removes a mapping's key, or a list's item."""
    data, parent, index = _find_entry(text, path)
    remaining = copy.copy(dig(data, *path[:-1]))
    # If a key is written twice, its first occurrence is removed, and the value of the last stays in effect.
    if isinstance(parent, SequenceNode) or sum(key.value == path[-1] for key, _ in parent.value) == 1:
        del remaining[path[-1]]
    if not remaining:
        return set_key(text, path[:-1], remaining)
    return _verified(
        text, _remove_child(text, parent, index), expected=with_value(data, path[:-1], remaining)
    )


def _find_node(text: str, path: KeyPath) -> tuple[Any, Node, KeyPath]:
    """Returns the text's data, the deepest node on the path, and the steps of the path that are missing."""
    try:
        data = load_document(text)
        # JSON may be indented with tabs, which YAML forbids. A space keeps every position the same.
        node = next(yaml.compose_all(text.replace("\t", " ")))
    except (yaml.YAMLError, ValueError, StopIteration) as error:
        raise CannotEdit from error
    for depth, step in enumerate(path):
        index = _child_index(node, step)
        if index is None:
            return data, node, path[depth:]
        node = node.value[index][1] if isinstance(node, MappingNode) else node.value[index]
    return data, node, ()


def _find_entry(text: str, path: KeyPath) -> tuple[Any, Any, int]:
    """Returns the text's data, the mapping or list node that holds the path's last step, and its index."""
    data, parent, missing = _find_node(text, path[:-1])
    index = _child_index(parent, path[-1])
    if index is None or missing or not dig(data, *path[:-1]):
        raise CannotEdit
    return data, parent, index


def _child_index(node: Node, step: str | int) -> int | None:
    if isinstance(node, MappingNode):
        return next((index for index, (key, _) in enumerate(node.value) if key.value == step), None)
    if isinstance(node, SequenceNode) and isinstance(step, int) and step < len(node.value):
        return step
    return None


def _replace_node(text: str, node: Node, value: Any, *, is_root: bool) -> Splice:
    is_json = text.lstrip().startswith("{")
    needs_flow_style = not is_root and (is_json or isinstance(value, dict | list))
    replacement = json.dumps(value) if needs_flow_style else dump(value)
    start, end = node.start_mark.index, _end_of(node)
    # An empty value directly follows its colon. A block list may stand level with its key, and the value
    # that replaces it may not.
    if start == end or (isinstance(node, SequenceNode) and not node.flow_style):
        replacement = f" {replacement}"
    return Splice(start, end, replacement)


def _append_entry(text: str, mapping: MappingNode, entry: dict[str, Any]) -> Splice:
    if mapping.flow_style:
        end = _end_of(mapping.value[-1][1])
        return Splice(end, end, f", {json.dumps(entry)[1:-1]}")
    first_key = mapping.value[0][0]
    return _append_lines(text, mapping, first_key.start_mark.column, entry)


def _append_item(text: str, sequence: SequenceNode, item: Any) -> Splice:
    if sequence.flow_style:
        end = _end_of(sequence.value[-1])
        return Splice(end, end, f", {json.dumps(item)}")
    first_dash = text.rfind("-", 0, sequence.value[0].start_mark.index)
    return _append_lines(text, sequence, first_dash - _line_start(text, first_dash), [item])


def _append_lines(text: str, block: Node, column: int, data: Any) -> Splice:
    end = _line_end(text, _end_of(block))
    line_prefix = _newline(text) + " " * column
    return Splice(end, end, "".join(line_prefix + line for line in dump(data).split("\n")))


def _remove_child(text: str, parent: MappingNode | SequenceNode, index: int) -> Splice:
    if isinstance(parent, MappingNode):
        spans = [(key.start_mark.index, _end_of(value)) for key, value in parent.value]
    else:
        spans = [(item.start_mark.index, _end_of(item)) for item in parent.value]
    start, end = spans[index]
    # The first key of a block mapping may share its line with the dash of a list item.
    has_own_lines = not parent.flow_style and (index > 0 or isinstance(parent, SequenceNode))
    if has_own_lines:
        start, end = _line_start(text, start), _line_end(text, end) + len(_newline(text))
    elif index + 1 < len(spans):
        end = spans[index + 1][0]
    else:
        start = spans[index - 1][1]
    return Splice(start, min(end, len(text)), "")


def _end_of(node: Node) -> int:
    """Returns where the node's content ends. A block's own end mark lies past the comments that follow it."""
    if isinstance(node, ScalarNode) or getattr(node, "flow_style", False):
        return int(node.end_mark.index)
    return _end_of(node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1])


def _newline(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"


def _line_start(text: str, index: int) -> int:
    return text.rfind("\n", 0, index) + 1


def _line_end(text: str, index: int) -> int:
    if text[index - 1] == "\n":  # A block scalar ends after its last newline.
        index -= 1
    newline_at = text.find(_newline(text), index)
    return len(text) if newline_at < 0 else newline_at


def _verified(text: str, splice: Splice, *, expected: Any) -> Splice:
    """Returns the splice if the edited text parses to the expected data. Anchors may prevent that."""
    try:
        if load_document(splice.apply(text)) == expected:
            return splice
    except (yaml.YAMLError, ValueError):
        pass
    raise CannotEdit
