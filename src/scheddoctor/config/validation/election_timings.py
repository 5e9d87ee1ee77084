"""Validates the three durations of leader election, which both flags and the config file can set."""

from collections.abc import Iterator
from dataclasses import dataclass

from scheddoctor.config.command_line import CommandLine, Flag
from scheddoctor.config.decoded_config import DecodedConfig, read_boolean
from scheddoctor.config.validation.problem import FlagRemoval, Problem, Suggestion, removal
from scheddoctor.config.validation.values import parse_duration
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.text.wording import listing

# Each key under leaderElection, with its flag and its default in seconds.
_DURATIONS = {
    "leaseDuration": ("leader-elect-lease-duration", 15.0),
    "renewDeadline": ("leader-elect-renew-deadline", 10.0),
    "retryPeriod": ("leader-elect-retry-period", 2.0),
}
_JITTER_FACTOR = 1.2  # client-go requires renewDeadline to exceed retryPeriod by this factor.
_FLAGS_OVERRIDE_FILE = "lets election flags win"


@dataclass(frozen=True)
class _Timing:
    key: str
    seconds: float
    flag: Flag | None
    is_in_file: bool


def timing_problems_in_flags(config: DecodedConfig, command: CommandLine) -> Iterator[Problem]:
    """Yields a problem if the timings are invalid and a flag sets at least one of them."""
    flag = command.get("leader-elect")
    if config.release.has_behavior(_FLAGS_OVERRIDE_FILE):
        elects, timings = _elects(config, flag), _timings(config.data, command)
    else:
        # An older release validates the flags on their own, even though --config then overrides them.
        elects, timings = flag is None or flag.known_value is True, _timings(None, command)
    if elects and any(timing.flag for timing in timings):
        yield from _order_problems(timings)


def timing_problems_in_file(config: DecodedConfig, command: CommandLine) -> Iterator[Problem]:
    """Yields a problem if the timings are invalid and no flag sets any of them."""
    flag = command.get("leader-elect")
    if config.release.has_behavior(_FLAGS_OVERRIDE_FILE):
        elects, timings = _elects(config, flag), _timings(config.data, command)
    else:
        # A rejected flag counts, because its fix moves the value to where it takes effect.
        elects, timings = (
            _elects(config, flag if flag and flag.rejected else None),
            _timings(config.data, None),
        )
    if elects and not any(timing.flag for timing in timings):
        yield from _order_problems(timings)


def _elects(config: DecodedConfig, overriding_flag: Flag | None) -> bool:
    """Returns whether leader election is known to be on."""
    if overriding_flag:
        return overriding_flag.known_value is True
    if config.file and config.data is None:
        return False
    return read_boolean(dig(config.data, "leaderElection", "leaderElect", default=True)) is True


def _timings(data: Obj | None, command: CommandLine | None) -> list[_Timing]:
    timings = []
    for key, (flag_name, default) in _DURATIONS.items():
        flag = command.get(flag_name) if command else None
        from_flag = parse_duration(flag.value) if flag else None
        from_file = parse_duration(dig(data, "leaderElection", key))  # Zero in the file means the default.
        if from_flag is None:
            timings.append(_Timing(key, from_file or default, None, bool(from_file)))
        else:
            timings.append(_Timing(key, from_flag, flag, bool(from_file)))
    return timings


def _order_problems(timings: list[_Timing]) -> Iterator[Problem]:
    lease_duration, renew_deadline, retry_period = (timing.seconds for timing in timings)
    if lease_duration > renew_deadline > _JITTER_FACTOR * retry_period > 0:
        return
    back_to_defaults: list[Suggestion] = []
    for timing in timings:
        if timing.flag:
            back_to_defaults.append(FlagRemoval(timing.flag))
        if timing.is_in_file:
            back_to_defaults.append(removal(("leaderElection", timing.key)))
    values = listing(f"{timing.key} is {timing.seconds:g}s" for timing in timings)
    text = (
        f"{values}, but leaseDuration must be greater than renewDeadline, renewDeadline must be greater "
        f"than {_JITTER_FACTOR} times retryPeriod, and retryPeriod must be positive"
    )
    yield Problem(text, "must be greater", back_to_defaults, path=("leaderElection",))
