"""Reads a container's log, in klog's text or JSON form, and finds known lines in it."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from functools import cached_property

from scheddoctor.knowledge.facts import signatures
from scheddoctor.kube.objects import parse_time
from scheddoctor.kube.rbac import Access

_TIMESTAMP = re.compile(r"(\d{4}-\d\d-\d\dT\S+) ?")
_KLOG_HEADER = re.compile(r"([IWEF])\d{4} [\d:.]+ +\d+ \S+\] ?")
_JSON_HEADER = ("ts", "v", "caller", "msg", "level", "stacktrace")
_STACK_OR_USAGE = re.compile(r"\s|$|goroutine \d+|created by |[\w./*()\[\]-]+\(.*\)$|Usage:|[\w ]+ flags:$")
# A scheduler retries what it is refused at least once a minute, and logs each refusal.
_RETRIED_WITHIN = timedelta(minutes=2)


@dataclass(frozen=True)
class LogLine:
    time: datetime | None
    level: str
    """klog's I, W, E or F, and empty for a line that was printed bare."""
    message: str


@dataclass(frozen=True)
class LogMatch:
    """A line that matches a signature. Index it by the signature's group names."""

    line: LogLine
    groups: dict[str, str]

    def __getitem__(self, group: str) -> str:
        return self.groups[group]

    @property
    def access(self) -> Access:
        """What a `forbidden` line was refused."""
        resource, slash, subresource = self["resource"].partition("/")
        resource = f"{resource}.{self['group']}".rstrip(".") + slash + subresource
        return Access(self["verb"], resource, self["namespace"], self["name"])


@dataclass(frozen=True)
class Log:
    source: str
    lines: tuple[LogLine, ...] = ()
    whole: bool = False
    """Nothing is left out, so a line that is not here was never written."""
    _found: dict[str, list[LogMatch]] = field(default_factory=dict, init=False, repr=False, compare=False)

    def find(self, signature: str) -> list[LogMatch]:
        """The lines that match one of `knowledge/signatures.yaml`, newest first."""
        if signature not in self._found:
            matches = ((line, signatures()[signature].search(line.message)) for line in reversed(self.lines))
            self._found[signature] = [LogMatch(line, match.groupdict("")) for line, match in matches if match]
        return list(self._found[signature])

    @cached_property
    def ending(self) -> "Log":
        return Log(self.source, tuple(self.last_lines()))

    @cached_property
    def fatal_ending(self) -> "Log":
        """With no status to say that it ended: the last words that it did not go on from."""
        went_on = max(
            (index for index, line in enumerate(self.lines) if line.level in ("I", "W")), default=-1
        )
        started = bool(self.find("lease-attempt"))
        words = Log(self.source, self.lines[went_on + 1 :]).last_lines()
        return Log(self.source, tuple(line for line in words if not (started and line.level == "E")))

    def forbidden_lines(self, now: datetime | None = None) -> list[LogMatch]:
        """The `forbidden` lines that nothing shows to be cured by `now`, or else by the log's end."""
        now = now or max((line.time for line in self.lines if line.time), default=None)
        place = {id(line): index for index, line in enumerate(self.lines)}
        # It reaches the election only once it has read all that it needs, and wins only with its lock.
        steps = {place[id(hit.line)] for hit in (*self.find("lease-attempt"), *self.find("lease-acquired"))}
        passed = max(steps - {place[id(hit.line)] for hit in self.find("lease-refused")}, default=-1)
        return [
            hit
            for hit in self.find("forbidden")
            if place[id(hit.line)] > passed
            if not (now and hit.line.time) or now - hit.line.time < _RETRIED_WITHIN
        ]

    def last_lines(self, count: int = 3) -> list[LogLine]:
        """The lines most likely to say why the process ended."""
        said = [line for line in self.lines if line.level or not _STACK_OR_USAGE.match(line.message)]
        fatal = [
            line for line in said if line.level == "F" or line.message.startswith(("panic:", "fatal error:"))
        ]
        errors = [line for line in said if line.level in ("", "E")]
        return list({line.message: line for line in fatal or errors or said}.values())[-count:]


def parse(text: str) -> tuple[LogLine, ...]:
    return tuple(map(_line, text.removesuffix("\n").split("\n"))) if text else ()


def parse_dated(text: str, now: datetime) -> tuple[LogLine, ...]:
    """For a log taken without --timestamps. klog's times have no year or zone, so none may pass `now`."""
    lines = parse(text)
    if any(line.time for line in lines):
        return lines
    times = [_klog_time(written, now) for written in text.split("\n")]
    ahead = max([timedelta(), *(time - now for time in times if time)])
    return tuple(replace(line, time=time and time - ahead) for line, time in zip(lines, times, strict=False))


def _klog_time(text: str, now: datetime) -> datetime | None:
    with suppress(ValueError):
        if _KLOG_HEADER.match(text):
            time = datetime.fromisoformat(f"{now.year}-{text[1:3]}-{text[3:5]}T{text[6:21]}")
            years = (time.replace(year=now.year + step, tzinfo=UTC) for step in (-1, 0, 1))
            return (
                min(years, key=lambda each: abs(each - now)) if now.timestamp() else time.replace(tzinfo=UTC)
            )
    return None


def _line(text: str) -> LogLine:
    time = None
    if stamp := _TIMESTAMP.match(text):
        time, text = parse_time(stamp[1]), text[stamp.end() :]
    level, message = _from_json(text) or _from_klog(text)
    return LogLine(time, level, message.replace('\\"', '"').rstrip())


def _from_klog(text: str) -> tuple[str, str]:
    header = _KLOG_HEADER.match(text)
    return (header[1], text[header.end() :]) if header else ("", text)


def _from_json(text: str) -> tuple[str, str] | None:
    try:
        entry = json.loads(text) if text.startswith("{") else {}
    except (ValueError, RecursionError):
        return None
    if "msg" not in entry:
        return None
    pairs = [f'{key}="{value}"' for key, value in entry.items() if key not in _JSON_HEADER]
    # klog gives a verbosity to everything but errors.
    level = str(entry.get("level") or ("I" if "v" in entry else "E"))[0].upper()
    return level, " ".join([str(entry["msg"]).strip(), *pairs])
