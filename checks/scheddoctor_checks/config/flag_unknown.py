"""A flag is misspelt, or too new for this release. `rejected_flags.py` detects it."""

from scheddoctor.api import (
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
    Flag,
    LogMatch,
    Manual,
    RemoveFlag,
    RenameFlag,
    Rule,
    Scheduler,
    Stage,
)
from scheddoctor_checks.common_fixes import restore_default_scheduler
from scheddoctor_checks.config.problems import startup_problem
from scheddoctor_checks.summary import Summary

FLAG_UNKNOWN = Rule(
    "flag-unknown",
    """A flag is misspelt, or too new for this release.

    kube-scheduler exits on the first flag that it does not know. For upstream's
    images every flag is compared with what the release accepts. A fork may have
    flags of its own, so there only a flag that its log refuses is reported.
    """,
)


def flag_unknown(scheduler: Scheduler, cluster: Cluster, flag: Flag, evidence: Evidence) -> Finding:
    edit: Edit
    if flag.name != flag.written and scheduler.release.has_flag(flag.name):
        cause = f"--{flag.written} should be --{flag.name}"
        summary, edit = f"Rename it to --{flag.name}.", RenameFlag(scheduler, flag, flag.name)
    else:
        span = scheduler.release.range_of("flags", flag.written)
        cause = _cause(flag.written, span.since if span else None)
        summary, edit = "Remove it.", RemoveFlag(scheduler, flag)
    return FLAG_UNKNOWN.finding(
        scheduler,
        key=flag.written,
        blocks=Stage.START,
        title=f"{scheduler.name} {startup_problem(cause)}",
        explanation=f"{scheduler.describe_image(starts_sentence=True)} has no --{flag.written}, "
        "and exits on a flag that it does not know.",
        evidence=[evidence],
        fixes=[
            Fix(summary, edit, *_keep_kubeconfig(scheduler, flag)),
            *restore_default_scheduler(scheduler, cluster),
        ],
    )


def from_log(match: LogMatch) -> Summary:
    return Summary(startup_problem(_cause(match["flag"])), f"Correct or remove --{match['flag']}.")


def _cause(name: str, added_in: int | None = None) -> str:
    return f"--{name} needs 1.{added_in} or later" if added_in else f"it has no --{name}"


def _keep_kubeconfig(scheduler: Scheduler, flag: Flag) -> list[Edit]:
    """A corrected --config overrides --kubeconfig, and an unread file may not name a kubeconfig itself."""
    config, kubeconfig = scheduler.config, scheduler.command.value("kubeconfig")
    if flag.name != "config" or not kubeconfig or config.data is not None:
        return []
    step = (
        f"--config voids --kubeconfig, so {config.file} must set clientConnection.kubeconfig to {kubeconfig}."
    )
    return [Manual(step)]
