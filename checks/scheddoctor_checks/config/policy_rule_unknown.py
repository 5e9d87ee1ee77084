"""A Policy names predicates that the release lacks."""

from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Edit,
    Evidence,
    File,
    Finding,
    Fix,
    InFile,
    LogMatch,
    Manual,
    RemoveKey,
    Rule,
    Scheduler,
    SetKey,
    Stage,
    check,
    count,
    listing,
    validation,
)
from scheddoctor_checks.config.problems import startup_problem
from scheddoctor_checks.summary import Summary

POLICY_RULE_UNKNOWN = Rule(
    "policy-rule-unknown",
    """A Policy names predicates that the release lacks.

    Predicates and priorities come and go between releases, and a feature gate can
    take some away: `TaintNodesByCondition` replaces the node condition predicates
    with taints. The scheduler exits at the first that it lacks, so each restart
    shows one. This finding lists them all.

    Remove them from the Policy, or correct their spelling.
    """,
)


@check(POLICY_RULE_UNKNOWN)
def policy_rules(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    file = scheduler.policy
    if file is None or scheduler.has_started or not scheduler.release.has_flag("policy-config-file"):
        return
    logged_names = {match["name"] for _, match in scheduler.find_in_logs("policy-rule")}
    policy, _ = file.parse()
    if policy is None and logged_names:
        names = sorted(logged_names)
        step = Manual(f"In {file}, remove {listing(names)}.")
        yield _finding(
            scheduler, file, {"unknown to it, and there may be more": names}, [step], confirmed=True
        )
    elif rules := validation.unknown_policy_rules(policy, scheduler.command, scheduler.release, logged_names):
        names_by_reason: dict[str, list[str]] = {}
        for rule in rules:
            names_by_reason.setdefault(rule.reason, []).append(rule.name)
        # Later rules are edited first, so that the earlier ones keep their index.
        edits = [_correction(scheduler, file, rule) for rule in reversed(rules)]
        confirmed = scheduler.release.known or len(rules) <= len(logged_names)
        yield _finding(scheduler, file, names_by_reason, edits, confirmed=confirmed)


def from_log(match: LogMatch) -> Summary:
    return Summary(_problem(f"the rule {match['name']}"), f"Take {match['name']} out of it.")


def _problem(rules: str) -> str:
    return startup_problem(f"it lacks {rules} of its Policy")


def _finding(
    scheduler: Scheduler,
    file: File,
    names_by_reason: dict[str, list[str]],
    edits: list[Edit],
    *,
    confirmed: bool,
) -> Finding:
    reasons = " ".join(f"{listing(names, most=20)}: {reason}." for reason, names in names_by_reason.items())
    return POLICY_RULE_UNKNOWN.finding(
        scheduler,
        blocks=Stage.START,
        confidence="confirmed" if confirmed else "likely",
        title=f"{scheduler.name} {_problem(count(len(edits), 'rule'))}",
        explanation=f"{reasons} It reports one per crash.",
        evidence=[Evidence.of_log(log, match) for log, match in scheduler.find_in_logs("policy-rule")[:1]],
        location=InFile(file),
        fixes=[Fix(f"Correct {file}.", *edits)],
    )


def _correction(scheduler: Scheduler, file: File, rule: validation.UnknownPolicyRule) -> Edit:
    if rule.correct_name:
        return SetKey(scheduler, file, (*rule.path, "name"), rule.correct_name)
    return RemoveKey(scheduler, file, rule.path)
