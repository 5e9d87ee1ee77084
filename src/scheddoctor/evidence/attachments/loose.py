"""A file whose path says nothing: its first lines tell objects from a description or a log."""

import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from scheddoctor.evidence import armor
from scheddoctor.evidence.attachments.archives import Member
from scheddoctor.evidence.attachments.described import read_described
from scheddoctor.evidence.attachments.limits import TEXT_BYTES, require
from scheddoctor.evidence.attachments.store import Store
from scheddoctor.evidence.attachments.stream import read_stream
from scheddoctor.evidence.attachments.text import Excerpt, excerpt, lines, whole_text
from scheddoctor.evidence.loaders.host import holds_credentials
from scheddoctor.evidence.objects import KINDS, dig
from scheddoctor.evidence.questions import Logs

COMPLETE = "# complete:"
"""Ends a file that a printed command wrote, and names what kubectl listed in full."""
_SHOWS_FORM = re.compile(
    r"(?P<log>(\d{4}-\S+ )?([IWEF]\d{4} \d\d:|\{.*\"msg\":|Error: |panic: |unknown flag))"
    r"|(?P<objects>(apiVersion|kind|items): ?|\{\s*(\"|$)|\[\s*(\{|$)|==== START logs)"
    r"|(?P<described>Name: +\S+$)"
)
_OF_A_SCHEDULER = re.compile(
    r"Starting Kubernetes Scheduler|kube-scheduler \[flags\]|KubeSchedulerConfiguration"
    r"| (scheduler|schedule_one)\.go:|acquire leader lease\W+(lock=\")?kube-system/kube-scheduler"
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
            read_stream(member.name, chain(first[-1:], rest), store)
    elif form == "described":
        read_described(whole_text(member.name, chain(first[-1:], rest)), store)
    elif form == "binary":
        return
    elif isinstance(log := excerpt(chain(first, rest)), Excerpt) and not armored:
        hinted = "sched" in member.name.lower() or _OF_A_SCHEDULER.search(log.head + log.tail)
        if (form == "log" and (named or hinted)) or (hinted and member.name.endswith(".log") and log.tail):
            store.unplaced[member.name] = log
    deque(rest, maxlen=0)
    if data := armor.unwrap("".join(armored).encode(), member.name):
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
            if found := _SHOWS_FORM.match(line):
                return str(found.lastgroup), first
    return "", first


def place_logs(store: Store) -> None:
    """Gives a loose log to the pod in its file's name, or to the only scheduler that it can be of."""
    pods = store.of(KINDS["Pod"])
    schedulers = [key for key in pods if store.scheduler_containers(*key)]
    for name, log in list(store.unplaced.items()):
        whose = [key for key in pods if key[1] in name and re.search(_as_word(key[1]), name)]
        whose = [key for key in whose if len(key[1]) == max(len(pod) for _, pod in whose)]
        whose = [key for key in whose if re.search(_as_word(key[0]), name)] or whose
        # "kube-scheduler.log" is evidently of kube-scheduler-node1.
        stem = name.rpartition("/")[2].partition(".")[0]
        whose = whose or [key for key in schedulers if key[1].startswith(f"{stem}-")]
        if not whose and len(schedulers) == 1 and _fits(log, pods[schedulers[0]]):
            whose = schedulers
        if len(whose) != 1:
            continue
        del store.unplaced[name]
        containers = store.scheduler_containers(*whose[0])
        for container in [each for each in containers if f"_{each}." in name] or containers[:1]:
            store.logs[Logs(*whose[0], container, "previous" in name.rpartition("/")[2])] = log


def _as_word(word: str) -> str:
    return rf"(?<![a-z0-9]){re.escape(word)}(?![a-z0-9])"


def _fits(log: Excerpt, pod: dict[str, object]) -> bool:
    """A log of a failed start is not that of a pod which has never failed."""
    statuses = dig(pod, "status", "containerStatuses", default=[])
    has_failed = any(each.get("restartCount") or dig(each, "state", "terminated") for each in statuses)
    return has_failed or "acquired lease" in log.head + log.tail
