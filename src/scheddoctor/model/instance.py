"""One pod of a scheduler: its container's state and logs."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from scheddoctor.evidence.queries import TAIL_LINES, Unavailable
from scheddoctor.evidence.reader import ClusterReader
from scheddoctor.kube.objects import Obj, Ref, dig, parse_time
from scheddoctor.model.logs import Log, parse_dated

# A crash loop spends a moment in "running" on each turn, and the kubelet's report lags behind.
_LAG = timedelta(seconds=4)
_LONGEST_START = timedelta(seconds=15)


@dataclass(frozen=True)
class Instance:
    pod: Obj
    status: Obj
    """The scheduler container's status; empty before the kubelet has reported."""
    outdated: bool
    """Left from before the workload's last change."""
    log: Log
    """Of the run that is going on, or else of the last."""
    previous: Log
    """Of the run before that, or `log` again if there was none."""
    failure: Log | None
    """Of the run that failed, while the container keeps failing."""

    @property
    def ref(self) -> Ref:
        return Ref.of(self.pod)

    @property
    def node(self) -> str:
        return str(self.pod["spec"].get("nodeName", ""))

    @property
    def running(self) -> bool:
        return self.failure is None and self.started_at is not None

    @property
    def started_at(self) -> datetime | None:
        return parse_time(dig(self.status, "state", "running", "startedAt"))

    @property
    def last_exit(self) -> Obj:
        ended: Obj = dig(self.status, "state", "terminated") or dig(
            self.status, "lastState", "terminated", default={}
        )
        return ended

    @property
    def runtime_error(self) -> str:
        """The kubelet's or the runtime's own words on why the container does not run."""
        waiting = dig(self.status, "state", "waiting", default={})
        current = "" if waiting.get("reason") == "CrashLoopBackOff" else waiting.get("message", "")
        return "" if self.running else str(current or self.last_exit.get("message", ""))

    @property
    def summary(self) -> str:
        if self.running:
            return "running"
        if self.failure:
            ended = f"{self.last_exit.get('reason', 'ended')}, exit code {self.last_exit.get('exitCode')}"
            return f"keeps failing ({ended}); restarts: {self.status.get('restartCount', 0)}"
        return str(
            dig(self.status, "state", "waiting", "reason")
            or ("not started" if self.node else "not scheduled")
        )

    def has_hostname(self, hostname: str) -> bool:
        spec = self.pod["spec"]
        if spec.get("hostNetwork"):  # The machine's own name, which may differ from the Node's by its domain.
            return hostname.partition(".")[0].lower() == self.node.partition(".")[0]
        return hostname == (spec.get("hostname") or self.ref.name[:63].rstrip("-."))


def load_instance(reader: ClusterReader, pod: Obj, template: Obj) -> Instance:
    name = template["name"]
    status: Obj = next(
        (s for s in dig(pod, "status", "containerStatuses", default=[]) if s["name"] == name), {}
    )
    container: Obj = next((c for c in pod["spec"]["containers"] if c["name"] == name), {})
    outdated = any(container.get(field) != template.get(field) for field in ("command", "args")) or (
        _image_name(container) != _image_name(template)
    )
    started = parse_time(dig(status, "state", "running", "startedAt"))
    has_failed = bool(dig(status, "state", "terminated") or dig(status, "lastState", "terminated"))
    ref = Ref.of(pod)
    log = read_log(reader, ref, name) if started or has_failed else Log(f"log of {ref}")
    previous = read_log(reader, ref, name, previous=True) if dig(status, "lastState", "terminated") else log
    if not has_failed or (started and _has_recovered(reader, status, log, reader.now - started)):
        return Instance(pod, status, outdated, log, previous, None)
    return Instance(
        pod,
        status,
        outdated,
        log,
        previous,
        previous if previous.lines and (started or not log.lines) else log,
    )


def _has_recovered(reader: ClusterReader, status: Obj, log: Log, uptime: timedelta) -> bool:
    """Whether this run has got further than the one that failed."""
    start, end = (
        parse_time(dig(status, "lastState", "terminated", key)) for key in ("startedAt", "finishedAt")
    )
    lasted = min(end - start, _LONGEST_START) if start and end else _LONGEST_START
    if not reader.evidence.has_exact_clock and lasted == _LONGEST_START:
        return True  # Its start may be the newest time that is known, and the last run was no false start.
    if not log.lines and not log.whole:  # Unreadable, so its status is all there is to go by.
        return uptime >= _LAG
    return uptime > lasted + _LAG or bool(log.find("lease-attempt"))


def _image_name(container: Obj) -> str:
    # Admission webhooks move images to a mirror, and pin them.
    return str(container.get("image", "")).partition("@")[0].rpartition("/")[2]


def read_log(reader: ClusterReader, pod: Ref, container: str, *, previous: bool = False) -> Log:
    source = f"log of {pod.path}" if pod.namespace else pod.name
    try:
        text = reader.logs(pod.namespace, pod.name, container, previous=previous)
        tail = parse_dated(text or "", reader.now)
        if len(tail) < TAIL_LINES - 1:
            return Log(source, tail, whole=text is not None)
        # The version and the lock are logged once, at the start.
        start = reader.logs(pod.namespace, pod.name, container, previous=previous, head=True) or ""
    except Unavailable:
        return Log(source)
    whole_lines = start.removesuffix("\n").rpartition("\n")[0]
    joined = f"{whole_lines}\n{text}".removeprefix("\n")
    return Log(source, tuple(dict.fromkeys(parse_dated(joined, reader.now))))
