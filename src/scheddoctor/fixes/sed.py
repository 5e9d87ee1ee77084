"""Writes the sed program that edits a live ConfigMap whose text holds a secret that is masked here."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import count

from scheddoctor.fixes.yaml_edit import Splice
from scheddoctor.text.scrub import MASK

_TOKEN = re.compile(rf"{MASK}|[\w./-]+|\s+|.", re.DOTALL)
_CLOSING_QUOTE = "\0"  # This marks the quote that ends the JSON string, so that a match can anchor on it.
_MIN_MATCH_LENGTH = 12  # A shorter match would not tell a reviewer which place is edited.
_GO_ESCAPES = str.maketrans({character: f"\\u{ord(character):04x}" for character in "<>&\u2028\u2029"})


def sed_program(key: str, splices: Sequence[tuple[str, Splice]]) -> str:
    """Returns a program for the output of `kubectl get -o json`, which prints each value on one line.

    Each splice comes with the text that it applies to. If the live text no longer matches, sed quits. That
    cuts the JSON short, so `kubectl replace` fails and changes nothing.
    """
    substitutions = "".join(_substitution(text, splice) for text, splice in splices)
    return f'/^ *"{_pattern(key)}": "/{{{substitutions}}}'


def _substitution(text: str, splice: Splice) -> str:
    left, right = _unique_context(text, splice)
    group_numbers = count(1)
    left_pattern, left_replacement = _match_and_keep(left, group_numbers)
    right_pattern, right_replacement = _match_and_keep(right, group_numbers)
    pattern = left_pattern + _pattern(text[splice.start : splice.end]) + right_pattern
    replacement = left_replacement + _replacement(splice.text) + right_replacement
    return f"/{pattern}/!q;s//{replacement}/;"


def _unique_context(text: str, splice: Splice) -> tuple[str, str]:
    """Returns the text to match on the left and on the right of the splice.

    The context grows until the match is long enough to read, occurs only once, and no longer occurs after
    the edit. The last condition makes a second run fail, where it would repeat the edit.
    """
    original_json = _as_json(text + _CLOSING_QUOTE)
    edited_json = _as_json(splice.apply(text) + _CLOSING_QUOTE)

    def is_unique(match: str) -> bool:
        if len(match.strip()) < _MIN_MATCH_LENGTH:
            return False
        match_json = _as_json(match)
        return original_json.count(match_json) == 1 and match_json not in edited_json

    tokens_before = _TOKEN.findall(text[: splice.start])
    tokens_after = [*_TOKEN.findall(text[splice.end :]), _CLOSING_QUOTE]
    left, replaced, right = "", text[splice.start : splice.end], ""
    while (tokens_before or tokens_after) and not is_unique(left + replaced + right):
        if tokens_before:
            left = tokens_before.pop() + left
        if tokens_after:
            right += tokens_after.pop(0)
    return left, right


def _match_and_keep(context: str, group_numbers: Iterator[int]) -> tuple[str, str]:
    """Returns a pattern that matches the context, and a replacement that leaves it unchanged.

    The value of a masked secret is unknown, so a wildcard matches it and a back-reference restores it.
    """
    if MASK not in context:
        return _pattern(context), _replacement(context)
    with_wildcards = ".*".join(map(_pattern, context.split(MASK)))
    return rf"\({with_wildcards}\)", f"\\{next(group_numbers)}"


def _as_json(text: str) -> str:
    """Encodes part of a string as Go's JSON encoder does, without the opening quote."""
    encoded = json.dumps(text.removesuffix(_CLOSING_QUOTE), ensure_ascii=False).translate(_GO_ESCAPES)
    return encoded[1:] if text.endswith(_CLOSING_QUOTE) else encoded[1:-1]


def _pattern(text: str) -> str:
    return re.sub(r"[\\/.*\[^$]", r"\\\g<0>", _as_json(text))


def _replacement(text: str) -> str:
    return re.sub(r"[\\/&]", r"\\\g<0>", _as_json(text))
