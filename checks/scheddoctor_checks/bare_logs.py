"""A scheduler's log that came with no pod. Nothing can confirm what it says, or name an object to edit."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import timedelta

from scheddoctor.api import Cluster, Evidence, Finding, Fix, Manual, Ref, Rule, Stage, check, listing
from scheddoctor_checks import (
    config,
    crashes,
    files,
    flag_values,
    flags,
    kubeconfig,
    locks,
    permissions,
    plugin_args,
    plugins,
    policy,
    ports,
)
from scheddoctor_checks.extenders.faults import Fault, fault_in
from scheddoctor_checks.extenders.rules import ERROR, TIMEOUT, TLS_MISMATCH, UNREACHABLE

# By signature, the first that matches: the rule, the fault, and what to do. Braces name its groups.
_LAST_WORDS: dict[str, tuple[Rule, str, str]] = {
    "unknown-flag": (flags.UNKNOWN, "it has no --{flag}", "Correct or remove --{flag}."),
    "bad-words": (flags.MALFORMED, "it cannot parse its flags", "Write each flag as one --name=value."),
    "flag-value": (flag_values.INVALID, "it rejects a flag's value", "Correct that value."),
    "port-in-use": (ports.IN_USE, "port {port} is taken", "Give it a free port, in its flags and probes."),
    "no-kubeconfig": (kubeconfig.MISSING, "it has no kubeconfig", "Give it a kubeconfig or a token."),
    "config-version": (
        config.VERSION,
        "it does not read a config of version {version}",
        "Use an image that reads it, or rewrite the file with `scheddoctor migrate`.",
    ),
    "config-kind": (
        config.WRONG_KIND,
        "its config is a {kind}",
        "Give --config a KubeSchedulerConfiguration.",
    ),
    "config-key": (config.UNKNOWN_KEY, "its config has the unknown key {key}", "Correct or remove {key}."),
    "lock-type": (locks.WRONG_TYPE, "it rejects its lock type", "Set leaderElection.resourceLock to leases."),
    "policy-rule": (policy.UNKNOWN_RULE, "its Policy names the unknown {name}", "Take {name} out of it."),
    "plugin-unknown": (plugins.UNKNOWN, "it cannot enable the plugin {name}", "Correct or remove {name}."),
    "plugin-set": (plugins.SET_INVALID, "it rejects its set of plugins", "Correct the profile's plugins."),
    "plugin-args": (plugin_args.INVALID, "it rejects a plugin's arguments", "Correct its pluginConfig."),
    "config-invalid": (config.INVALID, "its config is not valid", "Check it with `scheddoctor lint FILE`."),
    "file-missing": (files.MISSING, "there is no file {path}", "Mount {path}, or correct the path."),
}
_CALLS: dict[tuple[Fault, ...], tuple[Rule, str, str]] = {
    (Fault.LOOKUP, Fault.NO_CONNECTION): (
        UNREACHABLE,
        "cannot reach",
        "Start the extender, or correct its urlPrefix.",
    ),
    (Fault.TIMEOUT,): (
        TIMEOUT,
        "gets no reply in time from",
        "Check its load and the network, or raise httpTimeout.",
    ),
    (Fault.SPEAKS_PLAIN, Fault.SPEAKS_TLS, Fault.CERTIFICATE): (
        TLS_MISMATCH,
        "disagrees about TLS with",
        "Correct the scheme of its urlPrefix, or its tlsConfig.",
    ),
    (Fault.STATUS, Fault.DROPPED): (ERROR, "gets an error from", "Read the extender's log."),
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


@check(*_RULES, flags.REMOVED, permissions.MISSING, crashes.CRASHING)
def bare_logs(cluster: Cluster) -> Iterator[Finding]:
    for name, log in cluster.bare_logs.items():
        later = cluster.bare_logs.get(re.sub(r"[._-]previous", "", name), log)
        recovered = later is not log and later.find("lease-attempt")
        faults = (find(name, cluster) for find in (_died, _refused, _exited, _extender))
        if not recovered and (fault := next(filter(None, faults), None)):
            rule, title, advice, evidence = fault
            yield rule.finding(
                Ref("Log", "", name),
                blocks=Stage.PLACE if rule in (UNREACHABLE, TIMEOUT, TLS_MISMATCH, ERROR) else Stage.START,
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
    lines = cluster.bare_logs[name].lines
    return bool(_OF_KUBERNETES.search(name)) or any(
        _OF_KUBERNETES.search(line.message) or (line.level and "sched" in name.lower()) for line in lines
    )


def _died(name: str, cluster: Cluster) -> _Found | None:
    log = cluster.bare_logs[name]
    for signature, (rule, fault, advice) in _LAST_WORDS.items():
        for hit in log.unsurvived.find(signature):
            if (
                signature in _OF_ANY_PROGRAM
                and len(log.lines) > 1
                and not any(line.level for line in log.lines)
            ):
                continue
            if rule is flags.UNKNOWN and (minor := cluster.flag_removed_in(hit["flag"])):
                rule, fault = flags.REMOVED, f"--{{flag}} was removed in 1.{minor}"
                advice = "Remove --{flag}. Most such settings moved to the file that --config names."
            title = f"cannot start: {fault.format(**hit.groups)}"
            return rule, title, advice.format(**hit.groups), hit.line.message
    return None


def _refused(name: str, cluster: Cluster) -> _Found | None:
    hits = cluster.bare_logs[name].refusals()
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
    return permissions.MISSING, f"may not {lacks}", advice, refusals[0].line.message


def _exited(name: str, cluster: Cluster) -> _Found | None:
    words = cluster.bare_logs[name].unsurvived.lines
    for line in words if _is_of_kubernetes(name, cluster) else ():
        # cobra prints its error before the usage, and again after it.
        is_last = line.message.startswith("Error: ") and words[-1].message in line.message
        if line.level == "F" or line.message.startswith("panic:") or is_last:
            return crashes.CRASHING, "exited", "Start from its last words.", line.message
    return None


def _extender(name: str, cluster: Cluster) -> _Found | None:
    lines = cluster.bare_logs[name].lines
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
            if fault_in(calls[0]["error"]) in faults:
                return (
                    rule,
                    f"{fault} its extender at {calls[0]['url'].rpartition('/')[0]}",
                    advice,
                    calls[0].string,
                )
    return None
