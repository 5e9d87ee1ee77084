"""One pod of a scheduler, with the state and the logs of its scheduler container."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from scheddoctor.evidence.reader import ClusterReader
from scheddoctor.kube.objects import Obj, Ref, dig, parse_time
from scheddoctor.model.image_release import short_image_name
from scheddoctor.model.logs import Log, read_log

# A container in a crash loop is briefly "running" on each attempt, and the kubelet reports its exit late.
_STATUS_LAG = timedelta(seconds=4)
# A run that lasts this long has got past its startup.
_MAX_STARTUP_TIME = timedelta(seconds=15)
_MAX_HOSTNAME_LENGTH = 63


@dataclass(frozen=True)
class Instance:
    """One pod of a scheduler."""

    pod: Obj
    """The Pod object."""
    status: Obj
    """The scheduler container's entry in `containerStatuses`. It is empty until the kubelet reports."""
    outdated: bool
    """Whether the pod has another image or command line than its workload's template now has."""
    log: Log
    """The log of the container's current run, or of its last run if it is not running."""
    previous_log: Log
    """The log of the run before that. It is the same as `log` if there was no such run."""
    failure_log: Log | None
    """The log of the run that failed. It is None unless the container is still failing."""

    @property
    def ref(self) -> Ref:
        """The pod's namespace and name."""
        return Ref.of(self.pod)

    @property
    def node(self) -> str:
        """The name of the pod's node. It is empty if the pod is not scheduled."""
        return str(self.pod["spec"].get("nodeName", ""))

    @property
    def running(self) -> bool:
        """Whether the container is running, and not just for a moment of a crash loop."""
        return self.failure_log is None and self.started_at is not None

    @property
    def started_at(self) -> datetime | None:
        """When the current run started, or None if the container's state is not `running`."""
        return _started_at(self.status)

    @property
    def last_exit(self) -> Obj:
        """The container's latest `terminated` state. It is empty if the container has never exited."""
        return _last_exit(self.status)

    @property
    def runtime_error(self) -> str:
        """The kubelet's or the runtime's message on why the container is not running, if there is one."""
        if self.running:
            return ""
        waiting = dig(self.status, "state", "waiting", default={})
        # The message of CrashLoopBackOff gives only the delay, and not the cause.
        if waiting.get("message") and waiting.get("reason") != "CrashLoopBackOff":
            return str(waiting["message"])
        return str(self.last_exit.get("message", ""))

    @property
    def summary(self) -> str:
        """The container's state in a few words, for use in a report."""
        if self.running:
            return "running"
        if self.failure_log:
            how = f"with exit code {self.last_exit.get('exitCode')}"
            if reason := self.last_exit.get("reason"):
                how += f" ({reason})"
            if restarts := self.status.get("restartCount"):
                times = "once" if restarts == 1 else f"{restarts} times"
                return f"keeps failing {how}, and has restarted {times}"
            return f"failed {how}"
        if reason := dig(self.status, "state", "waiting", "reason"):
            return str(reason)
        return "not started" if self.node else "not scheduled"

    def has_hostname(self, hostname: str) -> bool:
        """Whether a process in this pod would report this hostname."""
        spec = self.pod["spec"]
        if spec.get("hostNetwork"):
            # The pod has its machine's hostname, which may differ from the Node's name by a domain.
            return hostname.partition(".")[0].lower() == self.node.partition(".")[0]
        return hostname == (spec.get("hostname") or self.ref.name[:_MAX_HOSTNAME_LENGTH].rstrip("-."))


def current_logs(instances: list[Instance]) -> list[Log]:
    """Returns a log for each pod that is not outdated: that of its failed run, or else of its latest."""
    return [instance.failure_log or instance.log for instance in instances if not instance.outdated]


def load_instance(reader: ClusterReader, pod: Obj, template: Obj) -> Instance:
    """Reads a pod's state and logs. `template` is the scheduler's container in the pod template."""
    ref, name = Ref.of(pod), template["name"]
    status = _entry_named(name, dig(pod, "status", "containerStatuses", default=[]))
    has_run = _started_at(status) or _last_exit(status)
    log = read_log(reader, ref, name) if has_run else Log(f"log of {ref}")
    previous = read_log(reader, ref, name, previous=True) if dig(status, "lastState", "terminated") else log
    return Instance(
        pod=pod,
        status=status,
        outdated=_differs_from_template(_entry_named(name, pod["spec"]["containers"]), template),
        log=log,
        previous_log=previous,
        failure_log=_failure_log(reader, status, log, previous),
    )


def _entry_named(name: str, entries: list[Obj]) -> Obj:
    return next((entry for entry in entries if entry["name"] == name), {})


def _started_at(status: Obj) -> datetime | None:
    return parse_time(dig(status, "state", "running", "startedAt"))


def _last_exit(status: Obj) -> Obj:
    return dig(status, "state", "terminated") or dig(status, "lastState", "terminated") or {}


def _differs_from_template(container: Obj, template: Obj) -> bool:
    if any(container.get(field) != template.get(field) for field in ("command", "args")):
        return True
    # Admission webhooks move a pod's images to a mirror and pin their digests, so those are not compared.
    return short_image_name(str(container.get("image", ""))) != short_image_name(
        str(template.get("image", ""))
    )


def _failure_log(reader: ClusterReader, status: Obj, log: Log, previous: Log) -> Log | None:
    """Returns the log of the run that failed, or None if no run has failed or the container has recovered."""
    if not _last_exit(status):
        return None
    started_at = _started_at(status)
    if started_at and _has_recovered(reader, status, log, uptime=reader.now - started_at):
        return None
    # Between runs, `log` is that of the failed run. Once the next run has started, `previous_log` is.
    if previous.lines and (started_at or not log.lines):
        return previous
    return log


def _has_recovered(reader: ClusterReader, status: Obj, log: Log, uptime: timedelta) -> bool:
    """Whether the current run has got further than the run that failed."""
    time_to_fail = _time_to_fail(status)
    if not reader.evidence.has_exact_clock and time_to_fail == _MAX_STARTUP_TIME:
        # The uptime may read as zero, if this run's start is the newest time in the evidence. But the last
        # run did not fail during its startup.
        return True
    if not log.lines and not log.is_complete:  # The log is unreadable, so only the status is left to go by.
        return uptime >= _STATUS_LAG
    return uptime > time_to_fail + _STATUS_LAG or bool(log.find("lease-attempt"))


def _time_to_fail(status: Obj) -> timedelta:
    """Returns how long the previous run lasted, up to the longest time that a startup takes."""
    started_at = parse_time(dig(status, "lastState", "terminated", "startedAt"))
    finished_at = parse_time(dig(status, "lastState", "terminated", "finishedAt"))
    if started_at is None or finished_at is None:
        return _MAX_STARTUP_TIME
    return min(finished_at - started_at, _MAX_STARTUP_TIME)
