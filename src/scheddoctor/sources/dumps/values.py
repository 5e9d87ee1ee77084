"""Splits what kubectl printed into its documents, and leaves Secrets unparsed."""

import re
from collections.abc import Iterator
from typing import Any

from scheddoctor.parsing.text import Origin
from scheddoctor.parsing.values import values

_SECRET = re.compile(r"^kind: Secret(List)?$", re.MULTILINE)
_BOUNDARY = re.compile(r"^(?:---(?!\S)|(apiVersion): )", re.MULTILINE)


def documents(name: str, text: str, line: int = 1) -> Iterator[Any]:
    """`line` is where the text starts in its file. Damage raises `Malformed`."""
    for piece in _pieces(text):
        if not _SECRET.search(piece):
            yield from (each for each in values(piece, Origin(name, line)) if each is not None)
        line += piece.count("\n")


def _pieces(text: str) -> Iterator[str]:
    """Commands that write to one file leave no separator, so a second apiVersion starts a document too."""
    start, has_version = 0, False
    for found in _BOUNDARY.finditer(text):
        if has_version or not found[1]:
            yield text[start : found.start()]
            start = found.start()
        has_version = bool(found[1])
    yield text[start:]
