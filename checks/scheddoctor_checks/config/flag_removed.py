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
from scheddoctor_checks.common_fixes import describe_workload
from scheddoctor_checks.config.policy_conversion import merge_policy_into_config
from scheddoctor_checks.config.problems import startup_problem
from scheddoctor_checks.startup.restore_default import restore_default_scheduler
from scheddoctor_checks.summary import Summary

FLAG_REMOVED = Rule(
    "flag-removed",
    """The scheduler is given a flag that its kube-scheduler release has removed.

    kube-scheduler exits at startup on an unknown flag. `--scheduler-name` was
    removed in 1.22, the Policy flags in 1.23, and `--port` and `--address` in 1.24.
    What matters is the release that the scheduler's image is built from, not the
    version of the cluster.

    Most of these settings moved to the KubeSchedulerConfiguration, which you pass
    with `--config`. It is a file that the scheduler reads, not an API object, so
    `kubectl apply` does not accept it.
    """,
)
_POLICY_FLAGS = ("policy-config-file", "policy-configmap")
_MAX_FLAGS_IN_TITLE = 2


def flag_removed(
    scheduler: Scheduler, cluster: Cluster, removed_in: Mapping[Flag, int], evidence: Evidence
) -> Finding:
    """Returns one finding for all the removed flags. `removed_in` has the release that removed each."""
    removals = [RemoveFlag(scheduler, flag) for flag in removed_in]
    replacements = _move_to_config(scheduler, list(removed_in))
    names = listing(f"--{flag.written}" for flag in removed_in)
    settings = "setting" if len(removed_in) == 1 else "settings"
    minors = {flag.written: minor for flag, minor in removed_in.items()}
    image = scheduler.describe_image(starts_sentence=True)
    explanation = f"{image} exits at startup if it is given a removed flag."
    if not _fits_in_title(minors):
        explanation += f" {_describe_removals(minors)}."
    summary = f"Remove {names} from {describe_workload(scheduler)}"
    if replacements:
        explanation += " Use a KubeSchedulerConfiguration file instead, and pass it with --config."
        summary += f", and move the {settings} to {scheduler.config.file or 'a new config file'}"
    return FLAG_REMOVED.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} {_problem(minors)}",
        explanation=explanation,
        evidence=[evidence],
        fixes=[Fix(f"{summary}.", *removals, *replacements), *restore_default_scheduler(scheduler, cluster)],
    )


def from_log(match: LogMatch, minor: int) -> Summary:
    """`minor` is the release that removed the flag."""
    advice = (
        f"Remove --{match['flag']} from the scheduler's command. Most removed flags have an equivalent "
        "in the config file that --config names."
    )
    return Summary(_problem({match["flag"]: minor}), advice)


def _fits_in_title(removed_in: Mapping[str, int]) -> bool:
    return len(removed_in) <= _MAX_FLAGS_IN_TITLE and len(set(removed_in.values())) == 1


def _problem(removed_in: Mapping[str, int]) -> str:
    if _fits_in_title(removed_in):
        return startup_problem(_describe_removals(removed_in))
    return startup_problem(f"it uses {len(removed_in)} flags that were removed from kube-scheduler")


def _describe_removals(removed_in: Mapping[str, int]) -> str:
    clauses = []
    for minor in sorted(set(removed_in.values())):
        flags = [f"--{name}" for name in removed_in if removed_in[name] == minor]
        clauses.append(f"{listing(flags)} {'was' if len(flags) == 1 else 'were'} removed in 1.{minor}")
    return "; ".join(clauses)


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
