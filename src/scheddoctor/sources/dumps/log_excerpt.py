"""Keeps the start and the end of a log, which are the parts that a live run would ask for."""

import re
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from scheddoctor.evidence.queries import TAIL_LINES, Unavailable

_HEAD_CHARS = 64 << 10
_MAX_LINE_CHARS = 16 << 10
_KUBECTL_ERROR = re.compile(
    r"(Request log error|Create log request error|unable to retrieve container logs|Error from server)"
)
_TIMESTAMP = re.compile(r"^\d{4}-\d\d-\d\dT\S+", re.MULTILINE)


@dataclass(frozen=True)
class LogExcerpt:
    head: str
    tail: str

    @property
    def last_timestamp(self) -> str | None:
        """The last time that `kubectl logs --timestamps` wrote. klog's own times have no year or zone."""
        timestamps: list[str] = _TIMESTAMP.findall(self.tail)
        return timestamps[-1] if timestamps else None


def read_excerpt(lines: Iterable[str]) -> LogExcerpt | Unavailable:
    """Reads a log to its end. Returns Unavailable if kubectl wrote an error in place of the log."""
    head = ""
    tail = deque[str](maxlen=TAIL_LINES)
    for full_line in lines:
        line = full_line[:_MAX_LINE_CHARS].rstrip("\n") + "\n"
        if len(head) < _HEAD_CHARS:
            head += line
        tail.append(line)
    if _KUBECTL_ERROR.match(head):
        return Unavailable("forbidden" if "forbidden" in head.lower() else "failed")
    return LogExcerpt(head, "".join(tail))
