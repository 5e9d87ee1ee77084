"""--config names a file of another kind."""

from collections.abc import Iterator

from scheddoctor.api import (
    CONFIG_KIND,
    Cluster,
    Edit,
    Evidence,
    File,
    Finding,
    Fix,
    InFile,
    LogMatch,
    Manual,
    Rule,
    Scheduler,
    SetKey,
    Stage,
    check,
)
from scheddoctor_checks.common_fixes import restore_default_scheduler
from scheddoctor_checks.config.policy_conversion import rewrite_policy_as_config
from scheddoctor_checks.config.problems import is_upstream_or_failing, startup_problem
from scheddoctor_checks.summary import Summary

CONFIG_WRONG_KIND = Rule(
    "config-wrong-kind",
    """--config names a file of another kind.

    It takes only a KubeSchedulerConfiguration. A Policy, which
    `--policy-config-file` took up to 1.22, has to be converted: its extenders carry
    over, and plugins take the place of its predicates and priorities.
    """,
)


@check(CONFIG_WRONG_KIND)
def config_kind(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    file = scheduler.config.file
    if file is None or scheduler.has_started or not is_upstream_or_failing(scheduler):
        return
    logged = scheduler.find_in_exit_logs("config-kind")
    kind = scheduler.config.kind
    if not kind and logged:
        kind = logged[0][1]["kind"]
    if kind in ("", CONFIG_KIND):
        return
    yield CONFIG_WRONG_KIND.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} {_problem(kind)}",
        explanation=f"--config takes only a {CONFIG_KIND}, and {file} holds a {kind}.",
        evidence=[Evidence.of_log(log, match) for log, match in logged[:1]],
        location=InFile(file),
        fixes=[
            Fix(f"Rewrite it as a {CONFIG_KIND}.", *_corrections(scheduler, file)),
            *restore_default_scheduler(scheduler, cluster),
        ],
    )


def from_log(match: LogMatch) -> Summary:
    return Summary(_problem(match["kind"]), f"Give --config a {CONFIG_KIND}.")


def _problem(kind: str) -> str:
    return startup_problem(f"its config is a {kind}")


def _corrections(scheduler: Scheduler, file: File) -> list[Edit]:
    if scheduler.config.kind_is_typo:
        return [SetKey(scheduler, file, ("kind",), CONFIG_KIND)]
    if scheduler.config.kind == "Policy":
        return rewrite_policy_as_config(scheduler, file)
    return [Manual(f"Put only a {CONFIG_KIND} in {file}.")]
