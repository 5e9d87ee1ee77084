"""A scheduler's log that came with no pod. Nothing can confirm what it says, or name an object to edit."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import timedelta

from scheddoctor.api import Cluster, Evidence, Finding, Fix, Manual, Ref, Rule, Stage, check, listing
from scheddoctor_checks.config import (
    config_invalid,
    config_missing,
    flag_value_invalid,
    plugin_args_invalid,
    policy_rule_unknown,
)
from scheddoctor_checks.config.config_key_unknown import CONFIG_KEY_UNKNOWN
from scheddoctor_checks.config.config_version_unsupported import CONFIG_VERSION_UNSUPPORTED
from scheddoctor_checks.config.config_wrong_kind import CONFIG_WRONG_KIND
from scheddoctor_checks.config.flag_malformed import FLAG_MALFORMED
from scheddoctor_checks.config.flag_removed import FLAG_REMOVED
from scheddoctor_checks.config.flag_unknown import FLAG_UNKNOWN
from scheddoctor_checks.config.plugin_set_invalid import PLUGIN_SET_INVALID
from scheddoctor_checks.config.plugin_unknown import PLUGIN_UNKNOWN
from scheddoctor_checks.extenders.call_failure import CallFailure, failure_in
from scheddoctor_checks.extenders.extender_error import EXTENDER_ERROR
from scheddoctor_checks.extenders.extender_timeout import EXTENDER_TIMEOUT
from scheddoctor_checks.extenders.extender_tls_mismatch import EXTENDER_TLS_MISMATCH
from scheddoctor_checks.extenders.extender_unreachable import EXTENDER_UNREACHABLE
from scheddoctor_checks.leader_election.lock_type_unsupported import LOCK_TYPE_UNSUPPORTED
from scheddoctor_checks.rbac import permission_missing
from scheddoctor_checks.startup import kubeconfig_missing, port_in_use
from scheddoctor_checks.startup.scheduler_crashing import SCHEDULER_CRASHING

# By signature, the first that matches: the rule, the fault, and what to do. Braces name its groups.
_LAST_WORDS: dict[str, tuple[Rule, str, str]] = {
    "unknown-flag": (FLAG_UNKNOWN, "it has no --{flag}", "Correct or remove --{flag}."),
    "bad-words": (FLAG_MALFORMED, "it cannot parse its flags", "Write each flag as one --name=value."),
    "flag-value": (flag_value_invalid.FLAG_VALUE_INVALID, "it rejects a flag's value", "Correct that value."),
    "port-in-use": (
        port_in_use.PORT_IN_USE,
        "port {port} is taken",
        "Give it a free port, in its flags and probes.",
    ),
    "no-kubeconfig": (
        kubeconfig_missing.KUBECONFIG_MISSING,
        "it has no kubeconfig",
        "Give it a kubeconfig or a token.",
    ),
    "config-version": (
        CONFIG_VERSION_UNSUPPORTED,
        "it does not read a config of version {version}",
        "Use an image that reads it, or rewrite the file with `scheddoctor migrate`.",
    ),
    "config-kind": (
        CONFIG_WRONG_KIND,
        "its config is a {kind}",
        "Give --config a KubeSchedulerConfiguration.",
    ),
    "config-key": (CONFIG_KEY_UNKNOWN, "its config has the unknown key {key}", "Correct or remove {key}."),
    "lock-type": (
        LOCK_TYPE_UNSUPPORTED,
        "it rejects its lock type",
        "Set leaderElection.resourceLock to leases.",
    ),
    "policy-rule": (
        policy_rule_unknown.POLICY_RULE_UNKNOWN,
        "its Policy names the unknown {name}",
        "Take {name} out of it.",
    ),
    "plugin-unknown": (PLUGIN_UNKNOWN, "it cannot enable the plugin {name}", "Correct or remove {name}."),
    "plugin-set": (PLUGIN_SET_INVALID, "it rejects its set of plugins", "Correct the profile's plugins."),
    "plugin-args": (
        plugin_args_invalid.PLUGIN_ARGS_INVALID,
        "it rejects a plugin's arguments",
        "Correct its pluginConfig.",
    ),
    "config-invalid": (
        config_invalid.CONFIG_INVALID,
        "its config is not valid",
        "Check it with `scheddoctor lint FILE`.",
    ),
    "file-missing": (
        config_missing.CONFIG_MISSING,
        "there is no file {path}",
        "Mount {path}, or correct the path.",
    ),
}
_CALLS: dict[tuple[CallFailure, ...], tuple[Rule, str, str]] = {
    (CallFailure.LOOKUP, CallFailure.NO_CONNECTION): (
        EXTENDER_UNREACHABLE,
        "cannot reach",
        "Start the extender, or correct its urlPrefix.",
    ),
    (CallFailure.TIMEOUT,): (
        EXTENDER_TIMEOUT,
        "gets no reply in time from",
        "Check its load and the network, or raise httpTimeout.",
    ),
    (CallFailure.SPEAKS_PLAIN, CallFailure.SPEAKS_TLS, CallFailure.CERTIFICATE): (
        EXTENDER_TLS_MISMATCH,
        "disagrees about TLS with",
        "Correct the scheme of its urlPrefix, or its tlsConfig.",
    ),
    (CallFailure.STATUS, CallFailure.DROPPED): (
        EXTENDER_ERROR,
        "gets an error from",
        "Read the extender's log.",
    ),
}
_RULES = dict.fromkeys(rule for rule, _, _ in (*_LAST_WORDS.values(), *_CALLS.values()))
# One line for each attempt. Anchored, because a plugin may quote a failed call of its own.
_FAILED_CALL = re.compile(
    r'"?Error scheduling (?:pod; retrying"?(?: pod="\S+")? err="|\S+: )(?:[Bb]inding rejected: )?'
    r'(?:Post "?|[Ff]ailed \S+ with extender at URL )(?P<url>https?://[^\s"]+?)"?[:,] (?P<error>.*)'
)
_API_PATH = re.compile(r"/apis?/(\S+/)?v\d\w*/namespaces/")
_STILL_FAILING = timedelta(minutes=5)
_OF_KUBERNETES = re.compile(r"(?i)kube-?scheduler|Kubernetes Scheduler|pkg/scheduler/")
_OF_ANY_PROGRAM = ("port-in-use", "file-missing")

_Found = tuple[Rule, str, str, str]
"""The rule, the fault, what to do, and the line."""


@check(*_RULES, FLAG_REMOVED, permission_missing.PERMISSION_MISSING, SCHEDULER_CRASHING)
def bare_logs(cluster: Cluster) -> Iterator[Finding]:
    for name, log in cluster.standalone_logs.items():
        later = cluster.standalone_logs.get(re.sub(r"[._-]previous", "", name), log)
        recovered = later is not log and later.find("lease-attempt")
        faults = (find(name, cluster) for find in (_died, _refused, _exited, _extender))
        if not recovered and (fault := next(filter(None, faults), None)):
            rule, title, advice, evidence = fault
            yield rule.finding(
                Ref("Log", "", name),
                blocks=Stage.PLACE
                if rule in (EXTENDER_UNREACHABLE, EXTENDER_TIMEOUT, EXTENDER_TLS_MISMATCH, EXTENDER_ERROR)
                else Stage.START,
                severity="critical",
                confidence="likely",
                title=f"The scheduler in {name.rpartition('/')[2]} {title}",
                explanation="This rests on its log alone. With its pod's YAML too, the fault can be "
                "confirmed, and the fix printed as commands.",
                evidence=[Evidence(log.source, evidence, logged=True)],
                fixes=[Fix(advice, Manual("Then read its log again: it reports one fault at a time."))],
            )


def _is_of_kubernetes(name: str, cluster: Cluster) -> bool:
    """Much that is called a scheduler places no pods. One that does says so, or logs through klog."""
    lines = cluster.standalone_logs[name].lines
    return bool(_OF_KUBERNETES.search(name)) or any(
        _OF_KUBERNETES.search(line.message) or (line.level and "sched" in name.lower()) for line in lines
    )


def _died(name: str, cluster: Cluster) -> _Found | None:
    log = cluster.standalone_logs[name]
    for signature, (rule, fault, advice) in _LAST_WORDS.items():
        for hit in log.fatal_ending.find(signature):
            if (
                signature in _OF_ANY_PROGRAM
                and len(log.lines) > 1
                and not any(line.level for line in log.lines)
            ):
                continue
            if rule is FLAG_UNKNOWN and (minor := cluster.flag_removed_in(hit["flag"])):
                rule, fault = FLAG_REMOVED, f"--{{flag}} was removed in 1.{minor}"
                advice = "Remove --{flag}. Most such settings moved to the file that --config names."
            title = f"cannot start: {fault.format(**hit.groups)}"
            return rule, title, advice.format(**hit.groups), hit.line.message
    return None


def _refused(name: str, cluster: Cluster) -> _Found | None:
    hits = cluster.standalone_logs[name].forbidden_lines()
    # A refusal at boot may be a race with the API server. Some releases log each at two levels.
    repeats = Counter((hit.access, hit.line.level) for hit in hits)
    refusals = [
        hit
        for hit in hits
        if hit.line.level in ("", "F")
        or "command failed" in hit.line.message
        # It carries on without its events, and without authenticating its callers.
        or (
            repeats[hit.access, hit.line.level] > 1
            and hit["resource"] != "events"
            and "-authentication" not in hit["name"]
        )
    ]
    if not refusals:
        return None
    lacks = listing(dict.fromkeys(hit.access for hit in refusals), most=2)
    advice = f"If {refusals[0]['user']} is the scheduler's user and needs that, grant it."
    return permission_missing.PERMISSION_MISSING, f"may not {lacks}", advice, refusals[0].line.message


def _exited(name: str, cluster: Cluster) -> _Found | None:
    words = cluster.standalone_logs[name].fatal_ending.lines
    for line in words if _is_of_kubernetes(name, cluster) else ():
        # cobra prints its error before the usage, and again after it.
        is_last = line.message.startswith("Error: ") and words[-1].message in line.message
        if line.level == "F" or line.message.startswith("panic:") or is_last:
            return SCHEDULER_CRASHING, "exited", "Start from its last words.", line.message
    return None


def _extender(name: str, cluster: Cluster) -> _Found | None:
    lines = cluster.standalone_logs[name].lines
    end = max((line.time for line in lines if line.time), default=None)
    calls: list[re.Match[str]] = []
    for line in reversed(lines):
        if "successfully bound" in line.message.lower() or (
            end and line.time and end - line.time > _STILL_FAILING
        ):
            break
        if (call := _FAILED_CALL.match(line.message)) and not _API_PATH.search(call["url"]):
            calls.append(call)
    if sum(call["url"] == calls[0]["url"] for call in calls) > 1:
        for faults, (rule, fault, advice) in _CALLS.items():
            if failure_in(calls[0]["error"]) in faults:
                return (
                    rule,
                    f"{fault} its extender at {calls[0]['url'].rpartition('/')[0]}",
                    advice,
                    calls[0].string,
                )
    return None
