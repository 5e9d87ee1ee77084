"""What one fix does to a scheduler's config or Policy file."""

import json
from dataclasses import dataclass, field
from textwrap import indent
from typing import Any

from scheddoctor.fixes.diff import fields_diff, text_diff
from scheddoctor.fixes.yaml_edit import Splice, dump, with_value
from scheddoctor.kube.key_path import KeyPath, dotted
from scheddoctor.kube.objects import Obj
from scheddoctor.model.scheduler import Scheduler

_UNKNOWN_VALUE = "(its value)"


@dataclass
class FileChange:
    """Holds each edit twice: as a change to the text, and in words for when no command can make it."""

    scheduler: Scheduler
    old_text: str | None
    """The text before this fix, or None if it is not known or the file is new."""
    created: bool = False
    was_empty: bool = False
    splices: list[tuple[str, Splice]] = field(default_factory=list)
    """The edits to the text, each with the text that it applies to."""
    text_has_all_edits: bool = True
    touches_secret: bool = False
    values: Obj = field(default_factory=dict)
    """The values that are set, as a YAML fragment."""
    instructions: list[str] = field(default_factory=list)
    """The other edits, in words."""
    _old_fields: Obj = field(default_factory=dict)
    _new_fields: Obj = field(default_factory=dict)

    def record_set(self, path: KeyPath, value: Any) -> None:
        self._new_fields = with_value(self._new_fields, path, value)
        # A YAML fragment of one item would look like a replacement for the whole list.
        if any(isinstance(step, int) for step in path):
            in_one_line = json.dumps(value) if isinstance(value, dict | list) else dump(value)
            self.instructions.append(f"set {dotted(path)} to {in_one_line}")
        else:
            self.values = with_value(self.values, path, value)

    def record_rename(self, path: KeyPath, name: str) -> None:
        self._old_fields = with_value(self._old_fields, path, _UNKNOWN_VALUE)
        self._new_fields = with_value(self._new_fields, (*path[:-1], name), _UNKNOWN_VALUE)
        self.instructions.append(f"rename {dotted(path)} to {name}")

    def record_removal(self, path: KeyPath) -> None:
        self._old_fields[dotted(path)] = _UNKNOWN_VALUE  # Nested keys would seem to be removed with it.
        self.instructions.append(f"remove {dotted(path)}")

    def steps(self, file_name: str) -> list[str]:
        """Returns all edits as steps for a person."""
        steps = []
        if self.instructions:
            steps.append(f"In {file_name}, {'; '.join(self.instructions)}.")
        if self.values:
            steps.append(f"In {file_name}, set:\n{indent(dump(self.values), '  ')}")
        return steps

    def diff(self, file_name: str, new_text: str | None) -> str:
        if new_text is not None and self.text_has_all_edits:
            return text_diff(file_name, self.old_text, new_text)
        return fields_diff(f"{file_name} (excerpt; keep the other keys)", self._old_fields, self._new_fields)


def create_file_step(file_name: str, text: str) -> str:
    return f"Create {file_name}:\n{indent(text.rstrip(), '  ')}"
