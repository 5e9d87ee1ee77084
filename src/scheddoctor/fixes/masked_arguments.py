"""Writes the patch for a container's `command` or `args`, where it must carry values that are masked here.

The commands read the live list, edit it with sed around those values, and put the result in a JSON patch.
"""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from scheddoctor.fixes.guard import jsonpath
from scheddoctor.fixes.kubectl import patch_flag
from scheddoctor.fixes.patch import Difference, differences, json_patch, pointer
from scheddoctor.fixes.sed import ITEM_SEPARATOR, list_program, splice_between
from scheddoctor.fixes.shell import Command, Multiline, Part, output_of, quote, words
from scheddoctor.fixes.yaml_edit import Splice
from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.text.scrub import MASK

_LISTS = ("command", "args")


@dataclass(frozen=True)
class MaskedPatch:
    operations: list[Obj]
    """The JSON patch of the other changes."""
    programs: dict[KeyPath, str]
    """The sed program for each list. The list's name is also the name of its shell variable."""

    def reads(self, get: Callable[[str], Sequence[Part]]) -> list[Command]:
        """Returns the commands that set the variables. `get` prints the object with a given `-o` flag."""
        commands = []
        for path, program in self.programs.items():
            sed = " ".join(words("sed", program))
            # sed prints nothing if the list has changed, and then grep fails.
            pipeline = [*get(f"-o jsonpath={quote(jsonpath(path))}"), "|", sed, "|", "grep ."]
            commands.append(Command(output_of(pipeline, prefix=f"{path[-1]}=")))
        return commands

    def flag(self) -> Part:
        """Returns `-p` with the patch, into which bash puts the variables."""
        replacements = [{"op": "replace", "path": pointer(path), "value": MASK} for path in self.programs]

        def with_variables(text: str) -> str:
            for path in self.programs:
                text = text.replace(json.dumps(MASK), f"""'"${path[-1]}"'""", 1)
            return text

        flag = patch_flag([*self.operations, *replacements])
        if isinstance(flag, str):
            return with_variables(flag)
        return Multiline(with_variables(flag.one_line), with_variables(flag.lines))


def masked_patch(old: Obj, new: Obj) -> MaskedPatch | None:
    """Returns the patch from `old` to `new`, or None if it would need a value that the live object lacks."""
    changes = list(differences(old, new))
    paths = dict.fromkeys(_list_path(change) for change in changes if MASK in f"{change.old}{change.new}")
    programs, removals = {}, []
    for path in paths:
        if path and dig(old, *path) and not dig(new, *path):
            removals.append({"op": "remove", "path": pointer(path)})
        elif path and dig(old, *path) and (program := _program(dig(old, *path), dig(new, *path))):
            programs[path] = program
        else:
            return None
    if len({path[-1] for path in programs}) < len(programs):
        return None
    others = [change for change in changes if _list_path(change) not in paths]
    return MaskedPatch([*json_patch(old, others), *removals], programs)


def _list_path(change: Difference) -> KeyPath:
    """Returns the path of the `command` or `args` that a change is in, or else an empty path."""
    for length in (len(change.path), len(change.path) - 1):
        path = change.path[:length]
        if path[-3:-2] == ("containers",) and path[-1] in _LISTS:
            return path
    return ()


def _program(old_items: list[str], new_items: list[str]) -> str | None:
    """Edits the text between the masked values that stay, so that sed never has to write one."""
    text = ITEM_SEPARATOR.join(old_items)
    new_parts = ITEM_SEPARATOR.join(new_items).split(MASK)
    old_parts = _split_at_kept_masks(text, new_parts)
    if old_parts is None:
        return None
    splices: list[tuple[str, Splice]] = []
    start = 0
    for old_part, new_part in zip(old_parts, new_parts, strict=True):
        if old_part != new_part:
            splices.append((text, splice_between(old_part, new_part, start)))
            text = splices[-1][1].apply(text)
        start += len(new_part) + len(MASK)
    return list_program(splices)


def _split_at_kept_masks(text: str, new_parts: list[str]) -> list[str] | None:
    """No edit reorders arguments. If one removes masks, those that stay are known by the word before them."""
    old_parts = text.split(MASK)
    if len(old_parts) == len(new_parts):
        return old_parts
    wanted = [_last_word(part) for part in new_parts[:-1]]
    parts = old_parts[:1]
    for before, after in pairwise(old_parts):
        if wanted[len(parts) - 1 : len(parts)] == [_last_word(before)]:
            parts.append(after)
        else:
            parts[-1] += MASK + after
    return parts if len(parts) == len(new_parts) else None


def _last_word(text: str) -> str:
    return "".join(re.findall(rf"[^\s{ITEM_SEPARATOR}=]+", text)[-1:])
