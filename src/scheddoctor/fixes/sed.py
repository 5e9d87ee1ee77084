"""Writes the sed program that edits a live ConfigMap or command, around the values that are masked here."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import count

from scheddoctor.fixes.yaml_edit import Splice
from scheddoctor.text.scrub import MASK

_TOKEN = re.compile(rf"{MASK}|[\w./-]+|\s+|.", re.DOTALL)
_CLOSING_QUOTE = "\0"  # This marks the quote that ends the JSON string, so that a match can anchor on it.
ITEM_SEPARATOR = "\ufdd0"
"""Joins the items of a list into one text. Like `_END_OF_LIST`, it is a code point that no text has."""
_END_OF_LIST = "\ufdd1"
# This matches a masked value that is removed. It cannot leave its JSON string, and so take other items along.
_WITHIN_ONE_STRING = r'[^"\\]*\(\\.[^"\\]*\)*'
_MOST_REMOVED_VALUES = 7  # Each takes a group, and sed can refer to only nine.
_MIN_MATCH_LENGTH = 12  # A shorter match would not tell a reviewer which place is edited.
_GO_ESCAPES = str.maketrans({character: f"\\u{ord(character):04x}" for character in "<>&\u2028\u2029"})
_LIST_SYNTAX = str.maketrans({ITEM_SEPARATOR: '","', _END_OF_LIST: '"]'})


def sed_program(key: str, splices: Sequence[tuple[str, Splice]]) -> str:
    """Returns a program for the output of `kubectl get -o json`, which prints each value on one line.

    Each splice comes with the text that it applies to. If the live text no longer matches, sed quits. That
    cuts the JSON short, so `kubectl replace` fails and changes nothing.
    """
    substitutions = "".join(_substitution(text, splice) for text, splice in splices)
    return f'/^ *"{_pattern(key)}": "/{{{substitutions}}}'


def list_program(splices: Sequence[tuple[str, Splice]]) -> str | None:
    """Returns a program for a list of strings as kubectl's jsonpath prints it, which is JSON on one line.

    If the live list no longer matches, sed prints nothing. None means that a match would be ambiguous.
    """
    substitutions = []
    for text, splice in splices:
        left, right = _unique_context(text, splice, _END_OF_LIST)
        has_too_many_groups = text.count(MASK, splice.start, splice.end) > _MOST_REMOVED_VALUES
        if has_too_many_groups or not _edits_only_the_splice(text + _END_OF_LIST, splice, left, right):
            return None
        pattern, replacement = _pattern_and_replacement(text, splice, left, right)
        # A wildcard would also match what is added right after it, and so let a second run add it again.
        if MASK in left and splice.start == splice.end and splice.text not in text:
            substitutions.append(f"/{_pattern(splice.text)}/d")
        substitutions.append(f"/{pattern}/!d;s//{replacement}/")
    return ";".join(substitutions)


def splice_between(old: str, new: str, offset: int) -> Splice:
    """Returns the splice of whole words that turns `old`, which starts at `offset` in a text, into `new`."""
    old_tokens, new_tokens = _TOKEN.findall(old), _TOKEN.findall(new)
    while old_tokens and new_tokens and old_tokens[0] == new_tokens[0]:
        offset += len(old_tokens.pop(0))
        new_tokens.pop(0)
    while old_tokens and new_tokens and old_tokens[-1] == new_tokens[-1]:
        del old_tokens[-1], new_tokens[-1]
    return Splice(offset, offset + len("".join(old_tokens)), "".join(new_tokens))


def _substitution(text: str, splice: Splice) -> str:
    left, right = _unique_context(text, splice, _CLOSING_QUOTE)
    pattern, replacement = _pattern_and_replacement(text, splice, left, right)
    return f"/{pattern}/!q;s//{replacement}/;"


def _pattern_and_replacement(text: str, splice: Splice, left: str, right: str) -> tuple[str, str]:
    group_numbers = count(1)
    left_pattern, left_replacement = _match_and_keep(left, group_numbers)
    replaced = text[splice.start : splice.end].split(MASK)
    for _ in replaced[1:]:
        next(group_numbers)
    right_pattern, right_replacement = _match_and_keep(right, group_numbers)
    pattern = left_pattern + _WITHIN_ONE_STRING.join(map(_pattern, replaced)) + right_pattern
    return pattern, left_replacement + _replacement(splice.text) + right_replacement


def _edits_only_the_splice(text: str, splice: Splice, left: str, right: str) -> bool:
    """A wildcard takes as much as it can, so it may reach past its value to a later copy of the context."""
    parts = (left, text[splice.start : splice.end], right)
    groups = "".join("(" + ".*".join(map(re.escape, part.split(MASK))) + ")" for part in parts)
    match = re.search(groups, text, re.DOTALL)
    return match is not None and match.span(2) == (splice.start, splice.end)


def _unique_context(text: str, splice: Splice, end: str) -> tuple[str, str]:
    """Returns the text to match on the left and on the right of the splice.

    The context grows until the match is long enough to read, occurs only once, and no longer occurs after
    the edit. The last condition makes a second run fail, where it would repeat the edit.
    """
    original_json = _as_json(text + end)
    edited_json = _as_json(splice.apply(text) + end)

    def is_unique(left: str, right: str) -> bool:
        match = left + replaced + right
        # A masked value at either end of the match would have no text to limit it.
        is_open_ended = (match.startswith(MASK) and tokens_before) or match.endswith(MASK)
        if len(match.replace(MASK, "").strip()) < _MIN_MATCH_LENGTH or is_open_ended:
            return False
        # A later masked value may contain anything, such as a copy of the text that ends the match.
        rest_of_item = "".join([right[-1:], *tokens_after]).partition(ITEM_SEPARATOR)[0]
        if MASK in match and MASK in rest_of_item:
            return False
        if not _edits_only_the_splice(text + end, splice, left, right):
            return False
        match_json = _as_json(match)
        return original_json.count(match_json) == 1 and match_json not in edited_json

    tokens_before = _TOKEN.findall(text[: splice.start])
    tokens_after = [*_TOKEN.findall(text[splice.end :]), end]
    left, replaced, right = "", text[splice.start : splice.end], ""
    while (tokens_before or tokens_after) and not is_unique(left, right):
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
    encoded = json.dumps(text.removesuffix(_CLOSING_QUOTE), ensure_ascii=False)
    encoded = encoded.translate(_GO_ESCAPES | _LIST_SYNTAX)
    return encoded[1:] if text.endswith(_CLOSING_QUOTE) else encoded[1:-1]


def _pattern(text: str) -> str:
    return re.sub(r"[\\/.*\[^$]", r"\\\g<0>", _as_json(text))


def _replacement(text: str) -> str:
    return re.sub(r"[\\/&]", r"\\\g<0>", _as_json(text))
