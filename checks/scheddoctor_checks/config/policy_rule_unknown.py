"""A Policy names a predicate or priority that the scheduler does not have."""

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
    listing,
    validation,
)
from scheddoctor_checks.config.corrections import summarize_changes
from scheddoctor_checks.config.problems import startup_problem
from scheddoctor_checks.summary import Summary

POLICY_RULE_UNKNOWN = Rule(
    "policy-rule-unknown",
    """A Policy names a predicate or priority that the scheduler does not have.

    The available predicates and priorities differ between kube-scheduler releases.
    A feature gate can also remove some: `TaintNodesByCondition` replaces the
    predicates for node conditions with taints.

    The scheduler exits at the first unknown name, so its log shows only one at a
    time. If scheddoctor can read the Policy, the finding lists all of them. Remove
    them from the Policy, or correct their spelling.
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
        step = Manual("The Policy could not be read, so it may contain more unknown names.")
        fix = Fix(f"Remove {listing(names)} from the Policy in {file}.", step)
        yield _finding(scheduler, file, {"The scheduler's log rejects": names}, fix, confirmed=True)
    elif rules := validation.unknown_policy_rules(policy, scheduler.command, scheduler.release, logged_names):
        names_by_reason: dict[str, list[str]] = {}
        for rule in rules:
            names_by_reason.setdefault(rule.reason, []).append(rule.name)
        # Later rules are edited first, so that the earlier ones keep their index.
        edits = [_correction(scheduler, file, rule) for rule in reversed(rules)]
        confirmed = scheduler.release.known or len(rules) <= len(logged_names)
        fix = Fix(summarize_changes(str(file), _describe_corrections(rules)), *edits)
        yield _finding(scheduler, file, names_by_reason, fix, confirmed=confirmed)


def from_log(match: LogMatch) -> Summary:
    advice = f"Remove {match['name']} from the scheduler's Policy, or correct its spelling."
    return Summary(_problem([match["name"]]), advice)


def _problem(names: list[str]) -> str:
    if len(names) == 1:
        return startup_problem(f"its Policy has the unknown rule {names[0]}")
    return startup_problem(f"its Policy has {len(names)} unknown predicates or priorities")


def _finding(
    scheduler: Scheduler,
    file: File,
    names_by_reason: dict[str, list[str]],
    fix: Fix,
    *,
    confirmed: bool,
) -> Finding:
    reasons = " ".join(f"{reason} {listing(names, most=20)}." for reason, names in names_by_reason.items())
    all_names = [name for names in names_by_reason.values() for name in names]
    return POLICY_RULE_UNKNOWN.finding(
        scheduler,
        blocks=Stage.START,
        confidence="confirmed" if confirmed else "likely",
        title=f"{scheduler.name} {_problem(all_names)}",
        explanation=f"{reasons} The scheduler exits at the first unknown name, so its log shows only one.",
        evidence=[Evidence.of_log(log, match) for log, match in scheduler.find_in_logs("policy-rule")[:1]],
        location=InFile(file),
        fixes=[fix],
    )


def _describe_corrections(rules: list[validation.UnknownPolicyRule]) -> list[str]:
    changes = [f"rename {rule.name} to {rule.correct_name}" for rule in rules if rule.correct_name]
    if removed := [rule.name for rule in rules if not rule.correct_name]:
        changes.append(f"remove {listing(removed, most=4)}")
    return changes


def _correction(scheduler: Scheduler, file: File, rule: validation.UnknownPolicyRule) -> Edit:
    if rule.correct_name:
        return SetKey(scheduler, file, (*rule.path, "name"), rule.correct_name)
    return RemoveKey(scheduler, file, rule.path)
