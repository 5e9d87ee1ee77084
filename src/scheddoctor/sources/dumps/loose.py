"""A file whose path says nothing: its first lines tell objects from a description or a log."""

import json
import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from scheddoctor.sources.bundle import bundle_text
from scheddoctor.sources.dumps.archives import Member
from scheddoctor.sources.dumps.described import read_described
from scheddoctor.sources.dumps.limits import TEXT_BYTES, require
from scheddoctor.sources.dumps.store import Store
from scheddoctor.sources.dumps.stream import read_stream
from scheddoctor.sources.dumps.text import Excerpt, excerpt, lines, whole_text
from scheddoctor.sources.manifests.host import holds_credentials

COMPLETE = "# complete:"
"""Ends a file that a printed command wrote, and names what kubectl listed in full."""
_OBJECTS = r"(apiVersion|kind|items): ?|\{\s*(\"|$)|\[\s*(\{|$)|==== START logs"
_SHOWS_FORM = re.compile(
    r"(?P<log>(\d{4}-\S+ )?([IWEF]\d{4} \d\d:|\{.*\"msg\":|Error: |panic: |unknown flag))"
    rf"|(?P<objects>{_OBJECTS})"
    r"|(?P<described>Name: +\S+$)"
)
_OF_A_SCHEDULER = re.compile(
    r"Starting Kubernetes Scheduler|kube-scheduler \[flags\]|KubeSchedulerConfiguration"
    r"| (scheduler|schedule_one)\.go:|acquire leader lease\W+(lock=\")?kube-system/kube-scheduler"
)
_WRAPPING = re.compile(r"^(?:\[pod/\S{1,400}\] |(\d{4}-\S{1,40} )std(?:out|err) [FP] )")
_PASTED = re.compile(
    r"""```|~~~|[$%\u276f\u279c]|(?![-#{])(?:(?!: )[^"'\n]){1,200}?[$#%>](?:\s|$|kubectl|oc )"""
)
_SECRETS = re.compile(r"(^|/)secrets?(/|\.\w+$)")
_ARMOR = re.compile(r"scheddoctor-bundle(-sha256)?: [\w+/]{64}")
_LINES_TO_TELL = 200


def read_loose(member: Member, store: Store, *, named: bool) -> None:
    """A file that was `named` is taken for a scheduler's log on less evidence than one in a folder."""
    if _SECRETS.search(member.name) or (not named and holds_credentials(member.name.rpartition("/")[2])):
        return
    armored: list[str] = []
    listed: list[str] = []
    rest = _set_aside(member, armored, listed)
    form, first = _form(rest)
    problems = len(store.problems)
    if form == "objects":
        with store.reading(member.name):
            # Blank lines stand for those that were skipped, so that an error has the right line.
            skipped = "\n" * (len(first) - 1)
            read_stream(member.name, chain(skipped, _only_objects(chain(first[-1:], rest))), store)
    elif form == "described":
        read_described(whole_text(member.name, chain(first[-1:], rest)), store)
    elif form == "binary":
        return
    elif isinstance(log := excerpt(map(_unwrapped, chain(first, rest))), Excerpt) and not armored:
        hinted = "sched" in member.name.lower() or _OF_A_SCHEDULER.search(log.head + log.tail)
        if (form == "log" and (named or hinted)) or (hinted and member.name.endswith(".log") and log.tail):
            store.unplaced[member.name] = log
    deque(rest, maxlen=0)
    if data := bundle_text.unwrap("".join(armored).encode(), member.name):
        del store.problems[problems:]  # The report around it is not meant to parse.
        store.bundles[member.name] = data
    elif len(store.problems) == problems:
        store.whole |= {tuple(word.split("/")) for word in listed}


def _set_aside(member: Member, armored: list[str], listed: list[str]) -> Iterator[str]:
    """The lines, less our own. In a dump those would be some pod's log, which proves nothing."""
    in_dump, size = False, 0
    for line in lines(member):
        in_dump = in_dump or line.startswith("==== START logs")
        if not in_dump and (_ARMOR.search(line) or (armored and "scheddoctor-bundle: " in line)):
            require(member.name, size := size + len(line), TEXT_BYTES)
            armored.append(line)
        elif not in_dump and line.startswith(COMPLETE):
            listed += line.removeprefix(COMPLETE).split()
        else:
            yield line


def _form(rest: Iterator[str]) -> tuple[str, list[str]]:
    """Also gives the lines read. A prompt or a warning may come before the one that tells."""
    first: list[str] = []
    with suppress(StopIteration):
        while len(first) < _LINES_TO_TELL:
            first.append(line := next(rest))
            if "\0" in line:
                return "binary", first
            if line.startswith('{"log":'):
                return "log", first
            if found := _SHOWS_FORM.match(_unwrapped(line)):
                return str(found.lastgroup), first
    return "", first


def _unwrapped(line: str) -> str:
    """A log's line as `kubectl logs --timestamps` gives it, from Docker's file, CRI's, or with `--prefix`."""
    if line.startswith('{"log":'):
        with suppress(ValueError, RecursionError):
            entry = json.loads(line)
            return f"{entry.get('time', '')} {entry['log']}".removeprefix(" ")
    return _WRAPPING.sub(r"\1", line, count=1)


def _only_objects(text: Iterator[str]) -> Iterator[str]:
    """Blanks a prompt or a code fence, and what follows up to the next objects. Lines keep their numbers."""
    in_log, pasted, starts = False, False, True
    for line in text:
        if in_log or line.startswith("==== START logs"):
            in_log, pasted = "==== END logs" not in line, False
        elif starts and line[0] != " ":
            pasted = not re.match(_OBJECTS, line) if pasted else bool(_PASTED.match(line))
        starts = line.endswith("\n")
        yield "\n" * starts if pasted else line
