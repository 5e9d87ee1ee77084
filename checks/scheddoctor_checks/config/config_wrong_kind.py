"""--config names a file of another kind."""

from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
    InFile,
    Manual,
    Rule,
    Scheduler,
    SetKey,
    Stage,
    check,
)
from scheddoctor_checks.common_fixes import restore_default_scheduler
from scheddoctor_checks.config.config_invalid import KIND
from scheddoctor_checks.config.policy_rule_unknown import left_behind
from scheddoctor_checks.config.problems import suspect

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
    config, file = scheduler.config, scheduler.config.file
    logged = scheduler.logged_at_exit("config-kind")
    kind = config.kind or (logged[0][1]["kind"] if logged else KIND)
    if file is None or kind == KIND or scheduler.has_started or not suspect(scheduler):
        return
    edits: list[Edit] = [Manual(f"Put only a {KIND} in {file}.")]
    if config.kind_is_typo:
        edits = [SetKey(scheduler, file, ("kind",), KIND)]
    elif config.data:
        edits = [SetKey(scheduler, file, (), config.data), *left_behind(file.parse()[0])]
    yield CONFIG_WRONG_KIND.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} cannot start: its config is a {kind}",
        explanation=f"--config takes only a {KIND}, and {file} holds a {kind}.",
        evidence=[Evidence.of_log(*line) for line in logged[:1]],
        location=InFile(file),
        fixes=[Fix(f"Rewrite it as a {KIND}.", *edits), *restore_default_scheduler(scheduler, cluster)],
    )
