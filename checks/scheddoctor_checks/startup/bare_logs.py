"""Diagnoses a scheduler's log file that was given without its pod.

Nothing can confirm what such a log says, and there is no object to edit. This check only decides which
finding applies. The wording comes from `from_log` in that finding's own file.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import timedelta

from scheddoctor.api import (
    Cluster,
    Evidence,
    Finding,
    Fix,
    Log,
    LogLine,
    LogMatch,
    Manual,
    Ref,
    Rule,
    Stage,
    check,
    parse_failed_extender_call,
)
from scheddoctor_checks.config import (
    config_invalid,
    config_key_unknown,
    config_missing,
    config_version_unsupported,
    config_wrong_kind,
    flag_malformed,
    flag_removed,
    flag_unknown,
    flag_value_invalid,
    plugin_args_invalid,
    plugin_set_invalid,
    plugin_unknown,
    policy_rule_unknown,
)
from scheddoctor_checks.extenders import check as extenders
from scheddoctor_checks.leader_election import lock_type_unsupported
from scheddoctor_checks.rbac import permission_missing
from scheddoctor_checks.startup import kubeconfig_missing, port_in_use, scheduler_crashing
from scheddoctor_checks.summary import Summary

# The keys are log signatures. If a log matches several, the first one here wins.
_STARTUP_ERRORS: dict[str, tuple[Rule, Callable[[LogMatch], Summary]]] = {
    "unknown-flag": (flag_unknown.FLAG_UNKNOWN, flag_unknown.from_log),
    "bad-words": (flag_malformed.FLAG_MALFORMED, flag_malformed.from_log),
    "flag-value": (flag_value_invalid.FLAG_VALUE_INVALID, flag_value_invalid.from_log),
    "port-in-use": (port_in_use.PORT_IN_USE, port_in_use.from_log),
    "no-kubeconfig": (kubeconfig_missing.KUBECONFIG_MISSING, kubeconfig_missing.from_log),
    "config-version": (
        config_version_unsupported.CONFIG_VERSION_UNSUPPORTED,
        config_version_unsupported.from_log,
    ),
    "config-kind": (config_wrong_kind.CONFIG_WRONG_KIND, config_wrong_kind.from_log),
    "config-key": (config_key_unknown.CONFIG_KEY_UNKNOWN, config_key_unknown.from_log),
    "lock-type": (lock_type_unsupported.LOCK_TYPE_UNSUPPORTED, lock_type_unsupported.from_log),
    "policy-rule": (policy_rule_unknown.POLICY_RULE_UNKNOWN, policy_rule_unknown.from_log),
    "plugin-unknown": (plugin_unknown.PLUGIN_UNKNOWN, plugin_unknown.from_log),
    "plugin-set": (plugin_set_invalid.PLUGIN_SET_INVALID, plugin_set_invalid.from_log),
    "plugin-args": (plugin_args_invalid.PLUGIN_ARGS_INVALID, plugin_args_invalid.from_log),
    "config-empty": (config_invalid.CONFIG_INVALID, config_invalid.from_empty_file_log),
    "config-invalid": (config_invalid.CONFIG_INVALID, config_invalid.from_log),
    "file-missing": (config_missing.CONFIG_MISSING, config_missing.from_log),
}
# Any program can print these errors, so they do not show that a log is a scheduler's.
_GENERIC_ERRORS = ("port-in-use", "file-missing")
_NAMES_KUBE_SCHEDULER = re.compile(r"(?i)kube-?scheduler|Kubernetes Scheduler|pkg/scheduler/")
_RECENT_CALLS = timedelta(minutes=5)


@dataclass(frozen=True)
class _Diagnosis:
    rule: Rule
    summary: Summary
    line: LogLine
    stage: Stage = Stage.START


@check(
    *dict.fromkeys(rule for rule, _ in _STARTUP_ERRORS.values()),
    *extenders.EXTENDER_RULES,
    flag_removed.FLAG_REMOVED,
    permission_missing.PERMISSION_MISSING,
    scheduler_crashing.SCHEDULER_CRASHING,
)
def bare_logs(cluster: Cluster) -> Iterator[Finding]:
    for name, log in cluster.standalone_logs.items():
        if _later_run_started(name, cluster):
            continue
        diagnosis = (
            _known_startup_error(log, cluster)
            or _denied_permissions(log)
            or _unknown_fatal_error(name, log)
            or _failing_extender(log)
        )
        if diagnosis:
            yield _finding(name, log, diagnosis)


def _finding(name: str, log: Log, diagnosis: _Diagnosis) -> Finding:
    read_again = Manual("After the change, read the scheduler's log again. One error can hide the next.")
    return diagnosis.rule.finding(
        Ref("Log", "", name),
        blocks=diagnosis.stage,
        severity="critical",
        confidence="likely",
        title=f"The scheduler in {name.rpartition('/')[2]} {diagnosis.summary.problem}",
        explanation="This finding is based only on the log. Add the YAML of the scheduler's pod to the "
        "input, so that scheddoctor can confirm the cause and print commands for the fix.",
        evidence=[Evidence(log.source, diagnosis.line.message, logged=True)],
        fixes=[Fix(diagnosis.summary.advice, read_again)],
    )


def _later_run_started(name: str, cluster: Cluster) -> bool:
    """Returns whether this is a `--previous` log, and the log of the next run reaches leader election."""
    current_name = re.sub(r"[._-]previous", "", name)
    current = cluster.standalone_logs.get(current_name)
    return current_name != name and current is not None and bool(current.find("lease-attempt"))


def _known_startup_error(log: Log, cluster: Cluster) -> _Diagnosis | None:
    is_another_programs = len(log.lines) > 1 and not any(line.level for line in log.lines)
    for signature, (rule, summarize) in _STARTUP_ERRORS.items():
        matches = log.fatal_excerpt.find(signature)
        if not matches or (signature in _GENERIC_ERRORS and is_another_programs):
            continue
        match = matches[0]
        if rule is flag_unknown.FLAG_UNKNOWN and (minor := cluster.flag_removed_in(match["flag"])):
            return _Diagnosis(flag_removed.FLAG_REMOVED, flag_removed.from_log(match, minor), match.line)
        return _Diagnosis(rule, summarize(match), match.line)
    return None


def _denied_permissions(log: Log) -> _Diagnosis | None:
    matches = log.forbidden_lines()
    # Some releases log each denial at two levels, so repeats are counted for each level.
    repeats = Counter((match.access, match.line.level) for match in matches)
    blocking = [match for match in matches if _is_blocking(match, repeats[match.access, match.line.level])]
    if not blocking:
        return None
    summary = permission_missing.from_log(blocking)
    return _Diagnosis(permission_missing.PERMISSION_MISSING, summary, blocking[0].line)


def _is_blocking(denial: LogMatch, repeats: int) -> bool:
    if denial.line.level in ("", "F") or "command failed" in denial.line.message:
        return True
    # A scheduler keeps working without writing events, and without authenticating its own callers.
    is_optional = denial["resource"] == "events" or "-authentication" in denial["name"]
    # A single denial at startup may be a race with an API server that is still starting.
    return repeats > 1 and not is_optional


def _unknown_fatal_error(name: str, log: Log) -> _Diagnosis | None:
    if not _is_from_kubernetes_scheduler(name, log):
        return None
    lines = log.fatal_excerpt.lines
    for line in lines:
        # cobra prints its error before the usage text, and again after it.
        is_cobra_error = line.message.startswith("Error: ") and lines[-1].message in line.message
        if line.level == "F" or line.message.startswith("panic:") or is_cobra_error:
            return _Diagnosis(scheduler_crashing.SCHEDULER_CRASHING, scheduler_crashing.from_log(), line)
    return None


def _is_from_kubernetes_scheduler(name: str, log: Log) -> bool:
    """Many programs are called a scheduler. One for Kubernetes names itself, or logs in klog's format."""
    if any(_NAMES_KUBE_SCHEDULER.search(text) for text in (name, *(line.message for line in log.lines))):
        return True
    return "sched" in name.lower() and any(line.level for line in log.lines)


def _failing_extender(log: Log) -> _Diagnosis | None:
    """Reports the extender of the last failed call, if calls to it have failed more than once."""
    calls = [
        (line, call) for line in _recent_lines(log) if (call := parse_failed_extender_call(line.message))
    ]
    if not calls:
        return None
    line, last_call = calls[0]
    if sum(call.url == last_call.url for _, call in calls) < 2:
        return None
    rule_and_summary = extenders.from_log(last_call.url, last_call.error)
    return _Diagnosis(*rule_and_summary, line, Stage.PLACE) if rule_and_summary else None


def _recent_lines(log: Log) -> Iterator[LogLine]:
    """Yields the lines of the last few minutes since a pod was bound, newest first."""
    end = max((line.time for line in log.lines if line.time), default=None)
    for line in reversed(log.lines):
        is_old = end and line.time and end - line.time > _RECENT_CALLS
        if is_old or "successfully bound" in line.message.lower():
            return
        yield line
