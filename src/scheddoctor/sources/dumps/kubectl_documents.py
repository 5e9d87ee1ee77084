"""Splits kubectl's YAML or JSON output into its documents, and leaves Secrets unparsed."""

import re
from collections.abc import Iterator
from typing import Any

from scheddoctor.parsing.text import Origin
from scheddoctor.parsing.values import parse_values

_SECRET = re.compile(r"^kind: Secret(List)?$", re.MULTILINE)
_SEPARATOR_OR_API_VERSION = re.compile(r"^(?:---(?!\S)|(?P<api_version>apiVersion): )", re.MULTILINE)


def parse_documents(file_name: str, text: str, first_line: int = 1) -> Iterator[Any]:
    """Yields the documents that are not empty, and raises `Malformed` at a syntax error.

    `first_line` is the line of the file on which the text starts.
    """
    line = first_line
    for section in _split(text):
        if not _SECRET.search(section):
            for document in parse_values(section, Origin(file_name, line)):
                if document is not None:
                    yield document
        line += section.count("\n")


def _split(text: str) -> Iterator[str]:
    """Splits at each `---`, and at a second `apiVersion`: commands that append to a file leave no `---`."""
    start = 0
    section_has_api_version = False
    for match in _SEPARATOR_OR_API_VERSION.finditer(text):
        is_api_version = bool(match["api_version"])
        if section_has_api_version or not is_api_version:
            yield text[start : match.start()]
            start = match.start()
        section_has_api_version = is_api_version
    yield text[start:]
