"""Finds the name that a misspelt label, resource, claim or class was meant to be."""

import re
from collections.abc import Iterable

from scheddoctor.fit.nodes import NodeIndex
from scheddoctor.text.spelling import nearest

_SEPARATORS = re.compile(r"[-_./]")


def intended_name(written: str, known: Iterable[str]) -> str | None:
    """Returns the known name that `written` is a misspelling of, if there is one.

    This is stricter than `nearest`, because names such as `m5.large`, `zone-a` and `gpu-pool` differ by one
    letter from other valid names.
    """
    return nearest(written, (name for name in known if _could_be_typo(written, name)))


def intended_label_key(nodes: NodeIndex, key: str) -> str | None:
    """Returns the key itself if a node has it, or else the label key that it is a misspelling of."""
    if key in nodes.label_keys:
        return key
    return nodes.memoize(("intended label key", key), lambda: intended_name(key, nodes.label_keys))


def _could_be_typo(written: str, known: str) -> bool:
    """A name with a digit, or with another number of words, may differ only in case and separators."""
    written_words, known_words = _SEPARATORS.split(written), _SEPARATORS.split(known)
    if len(written_words) != len(known_words) or re.search(r"\d", written):
        return "".join(written_words).lower() == "".join(known_words).lower()
    return all(map(_is_within_one_typo, written_words, known_words))


def _is_within_one_typo(written: str, known: str) -> bool:
    """`xlarge` is no typo for `large`, nor `insecure` for `secure`, nor `highgpu` for `highcpu`."""
    same_letters = sorted(written.lower()) == sorted(known.lower())
    both_name_processors = "pu" in written and "pu" in known
    if not same_letters and (written[:1] != known[:1] or both_name_processors):
        return False
    return nearest(written, [known], most_edits=1) is not None
