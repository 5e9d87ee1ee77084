"""A flag has a value that the scheduler rejects."""

from collections.abc import Iterator

from scheddoctor.api import (
    MASK,
    Cluster,
    Edit,
    Finding,
    Flag,
    RemoveFlag,
    Rule,
    Scheduler,
    SetFlag,
    check,
    nearest,
)
from scheddoctor_checks.config.problems import ConfigProblem, believed, report, startup_errors
from scheddoctor_checks.config.timings import timing_faults
from scheddoctor_checks.config.values import flaw, from_flag

FLAG_VALUE_INVALID = Rule(
    "flag-value-invalid",
    """A flag has a value that the scheduler rejects.

    A boolean is `true` or `false`, a duration needs its unit, and quotes inside
    `command` or `args` are part of the value, as no shell removes them.

    `--feature-gates` takes only the gates of the image's release. A gate is removed
    a few releases after its feature became permanent, so this often follows an
    upgrade. Leave such a gate out.
    """,
)
_GATES = "feature-gates"


@check(FLAG_VALUE_INVALID)
def flag_values(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    if scheduler.has_started:
        return
    refused = startup_errors(scheduler, "flag-value")
    flags = [flag for flag in scheduler.command.flags if _is_judged(scheduler, flag)]
    found = [fault for flag in flags if flag.name != _GATES for fault in _value(scheduler, flag)]
    found += _gates(scheduler, [flag for flag in flags if flag.name == _GATES], str(refused))
    found += timing_faults(scheduler, of_flags=True)
    if faults := believed(scheduler, found, refused):
        yield report(
            FLAG_VALUE_INVALID, scheduler, cluster, "a flag has a bad value", faults, refused, "its flags"
        )


def _is_judged(scheduler: Scheduler, flag: Flag) -> bool:
    # `--version` also takes `raw`.
    hidden = "$" in flag.value or MASK in flag.value or flag.name == "version"
    return scheduler.release.has_flag(flag.name) and not hidden


def _value(scheduler: Scheduler, flag: Flag) -> Iterator[ConfigProblem]:
    release, kind = scheduler.release, scheduler.release.flag_type(flag.name)
    limit = release.validation_rules.limit_at(f"--{flag.name}", release.minor)
    last = scheduler.command.get(flag.name) or flag
    # Each of a repeated flag is parsed, and only the last is used.
    used = flag is last and limit and (limit.with_config or not scheduler.config.file)
    if kind != "boolean" and str(flag).lstrip("-") == flag.written:
        yield ConfigProblem(f"{flag} has no value", flag.name, [RemoveFlag(scheduler, flag)])
    elif found := flaw(from_flag(flag.value, kind), kind, limit if used else None):
        better = found.better if flag is last else last.value
        text = str(better).lower() if isinstance(better, bool) else better
        yield ConfigProblem(f"{flag} must be {found.wants}", flag.name, _replace(scheduler, flag, text))


def _replace(scheduler: Scheduler, flag: Flag, value: object) -> list[Edit]:
    if value is None:
        return [RemoveFlag(scheduler, flag)]
    alone = not flag.rejected and sum(each.name == flag.name for each in scheduler.command.flags) == 1
    setting = SetFlag(scheduler, flag.name, str(value))
    return [setting] if alone else [RemoveFlag(scheduler, flag), setting]


def _gates(scheduler: Scheduler, flags: list[Flag], said: str) -> list[ConfigProblem]:
    """The flags add up, so they become one that has what is left."""
    settings = [each for flag in flags for each in flag.value.split(",") if each]
    judged = [_gate(scheduler, setting, said) for setting in settings]
    kept = ",".join(setting for setting, _ in judged if setting)
    edits = _replace(scheduler, flags[0], kept or None) if flags else []
    return [ConfigProblem(fault.text, fault.clue, edits) for _, fault in judged if fault]


def _gate(scheduler: Scheduler, setting: str, said: str) -> tuple[str, ConfigProblem | None]:
    """The setting as it should be, which is empty if it has to go, and what is wrong with it."""
    release = scheduler.release
    written, _, value = (part.strip() for part in setting.partition("="))
    component, colon, name = written.rpartition(":")
    span = release.span("feature gates", name)
    if f"cannot set feature gate {name} " in said:
        return "", ConfigProblem(f"the feature gate {name} can no longer be switched", name)
    if f"unrecognized feature gate: {name}" in said or release.rejects(span):
        meant = None if span else nearest(name, release.names("feature gates"), most_edits=1)
        gone = span and span.removed_in and span.removed_in <= release.minor
        why = f"was removed by 1.{span.removed_in}" if span and gone else f"is unknown to {release}"
        fault = ConfigProblem(f"the feature gate {name} {why}", name)
        return (f"{component}{colon}{meant}={value}" if meant else ""), fault
    if found := flaw(from_flag(value, "boolean"), "boolean", None):
        meant = "false" if found.better is False else "true"
        return f"{written}={meant}", ConfigProblem(
            f"the feature gate {name} must be set to true or false", name
        )
    return setting, None
