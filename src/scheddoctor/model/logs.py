"""Reads a container's log, in klog's text or JSON format, and finds known lines in it."""

import json
import re
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from functools import cached_property

from scheddoctor.evidence.queries import TAIL_BYTES, TAIL_LINES, Unavailable
from scheddoctor.evidence.reader import ClusterReader
from scheddoctor.knowledge.facts import signatures
from scheddoctor.kube.objects import Ref, parse_time
from scheddoctor.kube.rbac import Access

_KUBELET_TIMESTAMP = re.compile(r"(\d{4}-\d\d-\d\dT\S+) ?")
_KLOG_HEADER = re.compile(r"([IWEF])\d{4} [\d:.]+ +\d+ \S+\] ?")
_JSON_HEADER_KEYS = ("ts", "v", "caller", "msg", "level", "stacktrace")
_STACK_TRACE_OR_USAGE = re.compile(
    r"\s|$|goroutine \d+|created by |[\w./*()\[\]-]+\(.*\)$|Usage:|[\w ]+ flags:$"
)
# A scheduler retries a denied request at least once a minute, and logs each denial.
_DENIAL_REPEATS_WITHIN = timedelta(minutes=2)


@dataclass(frozen=True)
class LogLine:
    """One line of a log."""

    time: datetime | None
    """When the line was written, if that is known."""
    level: str
    """klog's severity: I, W, E or F. It is empty for a line that was not written through klog."""
    message: str
    """The text after klog's header. A JSON line is flattened to `message key="value"`."""


@dataclass(frozen=True)
class LogMatch:
    """A line that matches a signature. `match["name"]` is the text of the signature's group of that name."""

    line: LogLine
    groups: dict[str, str]
    """The text of each named group. It is empty for a group that took no part in the match."""

    def __getitem__(self, group: str) -> str:
        return self.groups[group]

    @property
    def access(self) -> Access:
        """The permission that was denied. Only a match of the `forbidden` signature has one."""
        resource, slash, subresource = self["resource"].partition("/")
        qualified_resource = f"{resource}.{self['group']}".rstrip(".")
        return Access(self["verb"], qualified_resource + slash + subresource, self["namespace"], self["name"])


@dataclass(frozen=True)
class Log:
    """The log of one run of a container. Of a long log, only the start and the end are kept."""

    source: str
    """Where the log came from, for use as the source of `Evidence`."""
    lines: tuple[LogLine, ...] = ()
    """The lines, oldest first. There are none if the log could not be read."""
    is_complete: bool = False
    """Whether the log is complete, so that a line that is not in it was never written."""
    _matches: dict[str, list[LogMatch]] = field(default_factory=dict, init=False, repr=False, compare=False)

    def find(self, signature: str) -> list[LogMatch]:
        """Returns the lines that match the named pattern of `knowledge/signatures.yaml`, newest first."""
        if signature not in self._matches:
            self._matches[signature] = [
                LogMatch(line, match.groupdict(""))
                for line in reversed(self.lines)
                if (match := signatures()[signature].search(line.message))
            ]
        return list(self._matches[signature])

    def last_lines(self, count: int = 3) -> list[LogLine]:
        """Returns the lines that are most likely to say why the process exited, oldest first.

        Those are the last fatal lines, or else the last errors, or else the last lines of any kind.
        """
        lines = [line for line in self.lines if line.level or not _STACK_TRACE_OR_USAGE.match(line.message)]
        fatal = [line for line in lines if _is_fatal(line)]
        errors = [line for line in lines if line.level in ("", "E")]
        distinct = {line.message: line for line in fatal or errors or lines}
        return list(distinct.values())[-count:]

    @cached_property
    def exit_excerpt(self) -> "Log":
        """The `last_lines` as a log that can be searched, for a process that is known to have exited."""
        return Log(self.source, tuple(self.last_lines()))

    @cached_property
    def fatal_excerpt(self) -> "Log":
        """The last lines after which the process did no more work, for a log that has no container status."""
        last_progress = max(
            (index for index, line in enumerate(self.lines) if line.level in ("I", "W")), default=-1
        )
        lines = Log(self.source, self.lines[last_progress + 1 :]).last_lines()
        if self.find("lease-attempt"):  # A scheduler that has started survives the errors that it logs.
            lines = [line for line in lines if line.level != "E"]
        return Log(self.source, tuple(lines))

    def forbidden_lines(self, now: datetime | None = None) -> list[LogMatch]:
        """Returns the `forbidden` lines that may still apply at `now`, or else at the end of the log.

        A denial no longer applies once it has stopped repeating, or the scheduler has got further.
        """
        now = now or max((line.time for line in self.lines if line.time), default=None)
        return [
            match
            for match in self._after_election_progress().find("forbidden")
            if now is None or match.line.time is None or now - match.line.time < _DENIAL_REPEATS_WITHIN
        ]

    def _after_election_progress(self) -> "Log":
        """Returns the part of the log after the scheduler last entered the election or won it.

        It enters the election only once it has listed all that it watches, and wins only with permission
        to use its Lease.
        """
        # Lines are compared by identity, because a log may have several equal lines.
        progress = {id(match.line) for match in (*self.find("lease-attempt"), *self.find("lease-acquired"))}
        progress -= {id(match.line) for match in self.find("lease-refused")}
        last_progress = max(
            (index for index, line in enumerate(self.lines) if id(line) in progress), default=-1
        )
        return Log(self.source, self.lines[last_progress + 1 :])


def _is_fatal(line: LogLine) -> bool:
    return line.level == "F" or line.message.startswith(("panic:", "fatal error:"))


def read_log(reader: ClusterReader, pod: Ref, container: str, *, previous: bool = False) -> Log:
    """Reads the end of a container's log and, if it is long, its start. An unreadable log has no lines."""
    source = f"log of {pod.path}" if pod.namespace else pod.name
    try:
        tail = reader.logs(pod.namespace, pod.name, container, previous=previous)
        tail_lines = parse_dated(tail or "", reader.now)
        if _lacks_newest_lines(tail or ""):
            reason = f"did not read the newest lines of the {source}, because its last lines exceed 1 MiB"
            reader.limits.record("logs", reason, "Read the end of that log with kubectl logs.")
        elif len(tail_lines) < TAIL_LINES - 1:
            return Log(source, tail_lines, is_complete=tail is not None)
        # The version and the Lease are logged only once, at the start.
        head = reader.logs(pod.namespace, pod.name, container, previous=previous, head=True) or ""
    except Unavailable:
        return Log(source)
    # The head's last line may be cut short, and its other lines may be in the tail too.
    head = head.removesuffix("\n").rpartition("\n")[0]
    lines = parse_dated(f"{head}\n{tail}".removeprefix("\n"), reader.now)
    return Log(source, tuple(dict.fromkeys(lines)))


def _lacks_newest_lines(tail: str) -> bool:
    """The kubelet stops at the limit on bytes, in the middle of a line. Masking may shorten the text."""
    return len(tail) > TAIL_BYTES // 2 and not tail.endswith("\n")


def parse_log(text: str) -> tuple[LogLine, ...]:
    """Parses a log. A line has a time only if it has the timestamp that `kubectl logs --timestamps` adds."""
    if not text:
        return ()
    return tuple(_parse_line(line) for line in text.removesuffix("\n").split("\n"))


def parse_dated(text: str, now: datetime) -> tuple[LogLine, ...]:
    """Parses a log, and takes its times from klog's headers if it was saved without --timestamps.

    klog's times have no year or time zone. If any would be later than `now`, all are moved back alike.
    """
    lines = parse_log(text)
    if any(line.time for line in lines):
        return lines
    times = [_klog_time(raw_line, now) for raw_line in text.split("\n")]
    shift = max([timedelta(), *(time - now for time in times if time)])
    return tuple(
        replace(line, time=time - shift) if time else line for line, time in zip(lines, times, strict=False)
    )


def _klog_time(raw_line: str, now: datetime) -> datetime | None:
    """Reads the time in a header such as `I0131 23:59:59.123456`, in the year that is nearest to `now`."""
    if not _KLOG_HEADER.match(raw_line):
        return None
    month, day, clock = raw_line[1:3], raw_line[3:5], raw_line[6:21]
    try:
        time = datetime.fromisoformat(f"{now.year}-{month}-{day}T{clock}").replace(tzinfo=UTC)
        if not now.timestamp():  # The evidence has no clock, so `now` is the start of 1970.
            return time
        candidates = [time.replace(year=now.year + offset) for offset in (-1, 0, 1)]
    except ValueError:
        return None
    return min(candidates, key=lambda candidate: abs(candidate - now))


def _parse_line(text: str) -> LogLine:
    time = None
    if timestamp := _KUBELET_TIMESTAMP.match(text):
        time, text = parse_time(timestamp[1]), text[timestamp.end() :]
    level, message = _parse_json_format(text) or _parse_text_format(text)
    return LogLine(time, level, message.replace('\\"', '"').rstrip())


def _parse_text_format(text: str) -> tuple[str, str]:
    """Returns a line's level and message."""
    header = _KLOG_HEADER.match(text)
    return (header[1], text[header.end() :]) if header else ("", text)


def _parse_json_format(text: str) -> tuple[str, str] | None:
    """Returns a line's level and message, or None if the line is not a JSON log entry."""
    if not text.startswith("{"):
        return None
    try:
        entry = json.loads(text)
    except (ValueError, RecursionError):
        return None
    if "msg" not in entry:
        return None
    # klog writes no level. It gives a verbosity, `v`, to every entry that is not an error.
    implied_level = "I" if "v" in entry else "E"
    level = str(entry.get("level") or implied_level)[0].upper()
    pairs = [f'{key}="{value}"' for key, value in entry.items() if key not in _JSON_HEADER_KEYS]
    return level, " ".join([str(entry["msg"]).strip(), *pairs])
