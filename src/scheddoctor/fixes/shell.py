"""Quoting, and the sed program that edits a ConfigMap's live text."""

import json
import re
import shlex
from collections.abc import Sequence
from itertools import count

from scheddoctor.fixes.yaml_edit import Splice
from scheddoctor.text.scrub import MASK

_PIECE = re.compile(rf"{MASK}|[\w./-]+|\s+|.", re.DOTALL)
_END = "\0"  # Stands for the quote that closes the value.
_READABLE = 12
_GO_ESCAPES = str.maketrans({mark: f"\\u{ord(mark):04x}" for mark in "<>&\u2028\u2029"})


def quote(word: str) -> str:
    """Always one line, so that a command can be copied whole."""
    if word.isprintable():
        return shlex.quote(word)
    return "$'" + word.encode().decode("latin-1").encode("unicode_escape").decode().replace("'", "\\'") + "'"


def join(*words: str) -> str:
    return " ".join(map(quote, words))


def as_oneself(kubectl_flags: Sequence[str]) -> list[str]:
    """Without those that choose the user, for commands that somebody else is to run."""
    pairs = zip(kubectl_flags[::2], kubectl_flags[1::2], strict=False)
    return [word for pair in pairs if pair[0] not in ("--as", "--as-group", "--user") for word in pair]


def sed_program(key: str, splices: list[tuple[str, Splice]]) -> str:
    """For `kubectl get -o json`, which prints each value on one line.

    Where the old text is gone, sed quits. That cuts the JSON short, so the replace fails and changes nothing.
    """
    edits = "".join(_substitution(text, splice) for text, splice in splices)
    return f'/^ *"{_pattern(key)}": "/{{{edits}}}'


def _substitution(text: str, splice: Splice) -> str:
    before, after = _PIECE.findall(text[: splice.start]), [*_PIECE.findall(text[splice.end :]), _END]
    left, old, right = "", text[splice.start : splice.end], ""
    whole, edited = _as_json(text + _END), _as_json(splice.apply(text) + _END)

    def is_distinct(match: str) -> bool:
        """It can be read, is this place alone, and is gone once the edit is made."""
        encoded = _as_json(match)
        return len(match.strip()) >= _READABLE and whole.count(encoded) == 1 and encoded not in edited

    while (before or after) and not is_distinct(left + old + right):
        left = (before.pop() if before else "") + left
        right += after.pop(0) if after else ""
    groups = count(1)

    def context(words: str) -> tuple[str, str]:
        """A masked secret is matched blind, and put back as it was."""
        if MASK not in words:
            return _pattern(words), _replacement(words)
        return rf"\({'.*'.join(map(_pattern, words.split(MASK)))}\)", f"\\{next(groups)}"

    (left_in, left_out), (right_in, right_out) = context(left), context(right)
    return f"/{left_in}{_pattern(old)}{right_in}/!q;s//{left_out}{_replacement(splice.text)}{right_out}/;"


def _as_json(text: str) -> str:
    closed = text.endswith(_END)
    encoded = json.dumps(text.removesuffix(_END), ensure_ascii=False).translate(_GO_ESCAPES)
    return encoded[1:] if closed else encoded[1:-1]


def _pattern(text: str) -> str:
    return re.sub(r"[\\/.*\[^$]", r"\\\g<0>", _as_json(text))


def _replacement(text: str) -> str:
    return re.sub(r"[\\/&]", r"\\\g<0>", _as_json(text))
