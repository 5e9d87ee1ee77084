"""Encodes a bundle as lines of text, so that it can be read from the log of a finished Job."""

import base64
import hashlib
import re

from scheddoctor.errors import BadInput

MAX_BYTES = 4_000_000
"""The largest bundle to print. It takes 5.4 MB as text, and the kubelet rotates a log at 10 MiB."""

_CHARS_PER_LINE = 4096
# Each line has a label, so that it can be found among timestamps, prefixes and other output.
_CHECKSUM_LINE = re.compile(rb"scheddoctor-bundle-sha256: (\w+)")
_DATA_LINE = re.compile(rb"scheddoctor-bundle: ([\w+/=]+)")


def wrap(data: bytes) -> str:
    """Returns a line with the checksum, followed by the data in lines of base64."""
    encoded = base64.b64encode(data).decode()
    lines = [f"scheddoctor-bundle-sha256: {hashlib.sha256(data).hexdigest()}"]
    for start in range(0, len(encoded), _CHARS_PER_LINE):
        lines.append(f"scheddoctor-bundle: {encoded[start : start + _CHARS_PER_LINE]}")
    return "\n".join(lines)


def unwrap(log: bytes, name: str) -> bytes | None:
    """Returns the last bundle in a log, or None if it has none. `name` is the log's name, for the error."""
    sections = _CHECKSUM_LINE.split(log)  # Text and checksums alternate, starting and ending with text.
    checksum = sections[-2] if len(sections) > 1 else None
    chunks = _DATA_LINE.findall(sections[-1])
    if checksum is None and not chunks:
        return None
    try:
        data = base64.b64decode(b"".join(chunks))
    except ValueError:
        data = b""
    if hashlib.sha256(data).hexdigest().encode() != checksum:
        raise BadInput(
            f"The bundle in {name} is incomplete or was changed: its checksum does not match.",
            "Save the whole log with `kubectl logs job/NAME --tail=-1`.",
        )
    return data
