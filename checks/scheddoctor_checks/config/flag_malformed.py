"""A flag is not in a form that the scheduler parses."""

import re
from collections.abc import Iterator, Sequence

from scheddoctor.api import (
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
    Flag,
    LogMatch,
    RemoveFlag,
    Rule,
    Scheduler,
    Stage,
    TidyFlags,
    check,
    listing,
    validation,
)
from scheddoctor_checks.common_fixes import describe_workload
from scheddoctor_checks.config.problems import is_upstream_or_failing, startup_problem, validator_applies
from scheddoctor_checks.summary import Summary

FLAG_MALFORMED = Rule(
    "flag-malformed",
    """The scheduler cannot parse one of its command-line arguments.

    Kubernetes does not run `command` and `args` through a shell, so
    `--config /etc/config.yaml` in one list item is not split into a flag and a
    value. A long flag needs two hyphens. A boolean flag takes a value only after
    `=`, as in `--leader-elect=false`.

    kube-scheduler 1.19 and later exit on an argument that is not a flag. Earlier
    versions ignore it. Write each flag as one list item, in the form
    `--name=value`.
    """,
)


@check(FLAG_MALFORMED)
def malformed_flags(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    if scheduler.has_started or not is_upstream_or_failing(scheduler):
        return
    malformed, positional = _malformed_args(scheduler), _unexpected_positional_args(scheduler)
    if malformed or positional:
        yield _finding(scheduler, malformed, positional)


def from_log(match: LogMatch) -> Summary:
    return Summary(
        _problem("its flags"),
        "Write each of the scheduler's flags as one list item, in the form --name=value.",
    )


def _problem(arguments: str) -> str:
    return startup_problem(f"it cannot parse {arguments}")


def _quote(arguments: Sequence[str | Flag]) -> str:
    return listing([f'"{argument}"' for argument in arguments], most=2)


def _finding(scheduler: Scheduler, malformed: list[str], positional: list[Flag]) -> Finding:
    arguments = _quote([*malformed, *positional])
    is_fatal = validation.rejects_positional_args(scheduler.release) or any(map(_is_invalid_flag, malformed))
    edits: list[Edit] = [RemoveFlag(scheduler, argument) for argument in positional]
    explanation = "kube-scheduler accepts only flags, and no other arguments."
    changes = [f"remove {_quote(positional)} from the arguments"] if positional else []
    if malformed:
        edits.insert(0, TidyFlags(scheduler))
        explanation = (
            "Each item of command and args reaches the scheduler as one argument, even if it contains "
            "spaces. A long flag needs two hyphens, and a boolean flag takes a value only as --name=value."
        )
        changes.insert(0, "write each flag as one --name=value item")
    return FLAG_MALFORMED.finding(
        scheduler,
        blocks=Stage.START if is_fatal else None,
        title=f"{scheduler.name} {_problem(arguments) if is_fatal else f'ignores {arguments}'}",
        explanation=explanation,
        evidence=[Evidence.of_log(log, match) for log, match in scheduler.find_in_logs("bad-words")[:1]],
        fixes=[Fix(f"In {describe_workload(scheduler)}, {', and '.join(changes)}.", *edits)],
    )


def _malformed_args(scheduler: Scheduler) -> list[str]:
    """Returns the items of the container's argv that had to be rewritten before they could be parsed."""
    if not scheduler.has_malformed_args:
        return []
    command = scheduler.command
    parsed = {word.text for flag in (*command.flags, *command.positional_args) for word in flag.words}
    parsed |= {"", "--", command.binary.text if command.binary else ""}
    return [argument for argument in scheduler.container["argv"][1:] if argument not in parsed]


def _is_invalid_flag(argument: str) -> bool:
    return argument.startswith("-") and not re.fullmatch(r"--\w[\w-]*", argument)


def _unexpected_positional_args(scheduler: Scheduler) -> list[Flag]:
    command = scheduler.command
    # A shell variable may be empty, or hold flags.
    arguments = [argument for argument in command.positional_args if "$" not in argument.value]
    runs_kube_scheduler = command.binary is None or command.binary.text.endswith("kube-scheduler")
    if runs_kube_scheduler and validator_applies(scheduler):
        return arguments
    # After another binary, such as hyperkube or a wrapper, a word may be a subcommand. Only the log can tell.
    failed_logs = [log for log, _ in scheduler.find_in_exit_logs("bad-words")]
    messages = [line.message for log in failed_logs for line in log.lines]
    return [argument for argument in arguments if any(f'"{argument}"' in message for message in messages)]
