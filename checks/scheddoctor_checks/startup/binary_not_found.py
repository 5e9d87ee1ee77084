"""The check for a scheduler whose image does not contain the binary that its command names."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from scheddoctor.api import (
    Cluster,
    Evidence,
    Finding,
    Fix,
    Inspect,
    Instance,
    Manual,
    Rule,
    Scheduler,
    SetBinary,
    Stage,
    check,
)
from scheddoctor_checks.common_fixes import describe_workload
from scheddoctor_checks.startup.restore_default import restore_default_scheduler

BINARY_NOT_FOUND = Rule(
    "binary-not-found",
    """The scheduler's image does not contain the binary that `command` names.

    Third-party images often have the scheduler binary under a different name or
    path than kube-scheduler's. If you change only the image in a manifest, the
    container cannot start. There is usually no log, and the container runtime's
    error is in the pod's status.

    Set `command` to the path of the binary in the image. The image's `Entrypoint`
    or `Cmd` usually shows that path.
    """,
)
_RUNTIME_ERROR = re.compile(
    r'exec: \\*"(?P<binary>[^"\\]+)\\*": (executable file not found|stat .*no such file)'
)
_SHELL_ERROR = re.compile(
    r"(?P<binary>[^\s:]+): (command )?not found$|(?:exec|line \d+): (?P<path>\S+): No such file"
)
_COMMAND_NOT_FOUND_EXIT_CODE = 127


class _MissingBinary(NamedTuple):
    name: str
    evidence: Evidence


@check(BINARY_NOT_FOUND)
def binary(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    missing = _find_missing_binary(scheduler)
    if missing is None:
        return
    reason, fix = _reason_and_fix(scheduler, missing.name)
    yield BINARY_NOT_FOUND.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} cannot start: its image does not contain {missing.name}",
        explanation=f"The container's command runs {missing.name}, but {scheduler.describe_image()} has no "
        f"such executable. {reason}",
        evidence=[missing.evidence],
        fixes=[fix, *restore_default_scheduler(scheduler, cluster, image_at_fault=True)],
    )


def _find_missing_binary(scheduler: Scheduler) -> _MissingBinary | None:
    if not scheduler.instances:
        return _missing_by_manifest(scheduler)
    for instance in scheduler.current_instances:
        if missing := _missing_by_runtime_error(instance) or _missing_by_shell_error(instance):
            return missing
    return None


def _missing_by_manifest(scheduler: Scheduler) -> _MissingBinary | None:
    """Detect the one mistake that shows without a pod: upstream's command left on a third party's image."""
    command, product = scheduler.command.binary, scheduler.product
    has_own_binary = product and product.binary and not product.is_upstream
    if has_own_binary and command and command.text == "kube-scheduler":
        return _MissingBinary(command.text, Evidence(str(scheduler.ref), f"the command is {command.text}"))
    return None


def _missing_by_runtime_error(instance: Instance) -> _MissingBinary | None:
    match = _RUNTIME_ERROR.search(instance.runtime_error)
    if match is None:
        return None
    quote = instance.runtime_error[match.start() :]
    return _MissingBinary(match["binary"], Evidence(str(instance.ref), quote, logged=True))


def _missing_by_shell_error(instance: Instance) -> _MissingBinary | None:
    log = instance.failure_log
    if log is None or instance.last_exit.get("exitCode") != _COMMAND_NOT_FOUND_EXIT_CODE:
        return None
    for line in log.last_lines(1):
        if match := _SHELL_ERROR.search(line.message):
            return _MissingBinary(match["binary"] or match["path"], Evidence(log.source, line.message))
    return None


def _reason_and_fix(scheduler: Scheduler, missing_binary: str) -> tuple[str, Fix]:
    scheduler_binary, workload = scheduler.command.binary, describe_workload(scheduler)
    if scheduler_binary is not None and scheduler_binary.text != missing_binary:
        # The missing binary is a wrapper, such as `sh -c`, and not the scheduler.
        fix = Fix(
            f"Change the command of {workload} to run {scheduler_binary.text} without {missing_binary}.",
            Manual(f"Make {scheduler_binary.text} the first item of command, and each flag a separate item."),
        )
        return "Minimal images contain no shell or other tools.", fix
    known_binary = scheduler.product.binary if scheduler.product else None
    if known_binary and known_binary != missing_binary:
        fix = Fix(
            f"Change the command of {workload} to run {known_binary}.", SetBinary(scheduler, known_binary)
        )
        return f"In that image, the scheduler binary is {known_binary}.", fix
    fix = Fix(
        f"Find the path of the scheduler binary in the image, and use it in the command of {workload}.",
        Manual(
            "The image's Entrypoint or Cmd usually shows the path. If neither does, list the image's files "
            "or read its Dockerfile."
        ),
        Inspect(["crictl", "inspecti", scheduler.image], grep="entrypoint|cmd|sched", on_node=True),
    )
    return "The scheduler binary probably has a different name or path in that image.", fix
