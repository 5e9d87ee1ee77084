"""A flag was removed from this scheduler's release. `rejected_flags.py` detects it."""

from collections.abc import Mapping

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
    SetConfig,
    Stage,
    listing,
)
from scheddoctor_checks.common_fixes import restore_default_scheduler
from scheddoctor_checks.config.policy_conversion import merge_policy_into_config
from scheddoctor_checks.config.problems import startup_problem
from scheddoctor_checks.summary import Summary

FLAG_REMOVED = Rule(
    "flag-removed",
    """A flag was removed from this scheduler's release.

    kube-scheduler exits on the first flag that it does not know. `--scheduler-name`
    went in 1.22, the Policy flags in 1.23, and `--port` and `--address` in 1.24. The
    release of the scheduler's image decides, not the cluster's.

    Most moved into the KubeSchedulerConfiguration that `--config` names. That is a
    file: it cannot be given to `kubectl apply`.
    """,
)
_POLICY_FLAGS = ("policy-config-file", "policy-configmap")


def flag_removed(
    scheduler: Scheduler, cluster: Cluster, removed_in: Mapping[Flag, int], evidence: Evidence
) -> Finding:
    """Returns one finding for all the removed flags. `removed_in` has the release that removed each."""
    removals = [RemoveFlag(scheduler, flag) for flag in removed_in]
    replacements = _move_to_config(scheduler, list(removed_in))
    explanation = f"{scheduler.describe_image(starts_sentence=True)} exits on a flag that it does not know."
    summary = "Remove them."
    if replacements:
        explanation += " A KubeSchedulerConfiguration file, given with --config, holds such settings now."
        summary = "Move the settings to a KubeSchedulerConfiguration."
    return FLAG_REMOVED.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} {_problem({flag.written: minor for flag, minor in removed_in.items()})}",
        explanation=explanation,
        evidence=[evidence],
        fixes=[Fix(summary, *removals, *replacements), *restore_default_scheduler(scheduler, cluster)],
    )


def from_log(match: LogMatch, minor: int) -> Summary:
    """`minor` is the release that removed the flag."""
    advice = f"Remove --{match['flag']}. Most such settings moved to the file that --config names."
    return Summary(_problem({match["flag"]: minor}), advice)


def _problem(removed_in: Mapping[str, int]) -> str:
    clauses = []
    for minor in sorted(set(removed_in.values())):
        flags = [f"--{name}" for name in removed_in if removed_in[name] == minor]
        clauses.append(f"{listing(flags)} {'was' if len(flags) == 1 else 'were'} removed in 1.{minor}")
    return startup_problem(listing(clauses))


def _move_to_config(scheduler: Scheduler, flags: list[Flag]) -> list[Edit]:
    """Returns the edits that make the config file do what the flags did."""
    values = {}
    for flag in flags:
        key = scheduler.config.key_of(flag)
        if key and flag.known_value is not None:
            values[key] = flag.known_value
    edits: list[Edit] = [SetConfig(scheduler, key, value) for key, value in values.items()]
    if any(flag.name in _POLICY_FLAGS for flag in flags):
        edits += merge_policy_into_config(scheduler)
    return edits
