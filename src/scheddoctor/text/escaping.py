"""Escapes control characters, so that text from a cluster cannot act on a terminal."""

import re
from typing import Any

# Terminal escapes, and the marks that reorder text. Tabs and newlines stay, for scripts and diffs.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable_text(text: str) -> str:
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def printable(value: Any) -> Any:
    if isinstance(value, dict):
        return {printable_text(key): printable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [printable(item) for item in value]
    return printable_text(value) if isinstance(value, str) else value
