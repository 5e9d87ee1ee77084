"""The three durations of a leader election, which flags and the config may both set."""

from collections.abc import Iterator
from dataclasses import dataclass

from scheddoctor.api import Edit, Flag, RemoveFlag, Scheduler, dig
from scheddoctor_checks.config.problems import ConfigProblem, change
from scheddoctor_checks.config.values import seconds

_TIMINGS = {
    "leaseDuration": ("leader-elect-lease-duration", 15.0),
    "renewDeadline": ("leader-elect-renew-deadline", 10.0),
    "retryPeriod": ("leader-elect-retry-period", 2.0),
}
_JITTER = 1.2


@dataclass(frozen=True)
class _Timing:
    key: str
    seconds: float
    flag: Flag | None = None
    in_file: bool = False


def timing_faults(scheduler: Scheduler, *, of_flags: bool) -> Iterator[ConfigProblem]:
    """The fault is the flags' if one of them takes part, and else the file's."""
    config, merged = scheduler.config, scheduler.release.has_behavior("lets election flags win")
    elects = config.get("leaderElection.leaderElect").value
    if of_flags and not merged:  # It checks the flags on their own, and then ignores them beside --config.
        flag = scheduler.command.get("leader-elect")
        elects = flag.known_value if flag else True
    use_file = merged or not of_flags
    timings = [_timing(scheduler, key, use_flag=merged or of_flags, use_file=use_file) for key in _TIMINGS]
    lease, renew, retry = (timing.seconds for timing in timings)
    if elects is not True or of_flags != any(timing.flag for timing in timings):
        return
    if not lease > renew > _JITTER * retry > 0:
        told = ", ".join(f"{timing.key} {timing.seconds:g}s" for timing in timings)
        edits = [edit for timing in timings for edit in _back_to_default(scheduler, timing)]
        yield ConfigProblem(
            f"each of {told} must be positive, and well above the next", "must be greater", edits
        )


def _timing(scheduler: Scheduler, key: str, *, use_flag: bool, use_file: bool) -> _Timing:
    name, default = _TIMINGS[key]
    flag = scheduler.command.get(name) if use_flag else None
    written = seconds(dig(scheduler.config.data, "leaderElection", key)) if use_file else None
    if flag and (given := seconds(flag.value)) is not None:
        return _Timing(key, given, flag, bool(written))
    return _Timing(key, written or default, None, bool(written))


def _back_to_default(scheduler: Scheduler, timing: _Timing) -> list[Edit]:
    edits: list[Edit] = [RemoveFlag(scheduler, timing.flag)] if timing.flag else []
    return edits + (change(scheduler, ("leaderElection", timing.key), None) if timing.in_file else [])
