"""A scheduler's log that came with no pod. Nothing can confirm what it says, or name an object to edit."""

import re
from collections.abc import Iterator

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
_RULES = dict.fromkeys(rule for rule, _, _ in _LAST_WORDS.values())


@check(*_RULES, flags.REMOVED, permissions.MISSING, crashes.CRASHING)
def bare_logs(cluster: Cluster) -> Iterator[Finding]:
    for name, log in cluster.bare_logs.items():
        later = cluster.bare_logs.get(re.sub(r"[._-]previous", "", name), log)
        recovered = later is not log and later.find("lease-attempt")
        if not recovered and (fault := _fault(name, cluster)):
            rule, title, advice, evidence = fault
            yield rule.finding(
                Ref("Log", "", name),
                blocks=Stage.START,
                severity="critical",
                confidence="likely",
                title=f"The scheduler in {name.rpartition('/')[2]} {title}",
                explanation="This rests on its log alone. With its pod's YAML too, the fault can be "
                "confirmed, and the fix printed as commands.",
                evidence=[Evidence(log.source, evidence, logged=True)],
                fixes=[Fix(advice, Manual("Then read its log again: it reports one fault at a time."))],
            )


def _fault(name: str, cluster: Cluster) -> tuple[Rule, str, str, str] | None:
    """The rule, the fault, what to do, and the line."""
    log = cluster.bare_logs[name]
    for signature, (rule, fault, advice) in _LAST_WORDS.items():
        for hit in log.unsurvived.find(signature):
            if rule is flags.UNKNOWN and (minor := cluster.flag_removed_in(hit["flag"])):
                rule, fault = flags.REMOVED, f"--{{flag}} was removed in 1.{minor}"
                advice = "Remove --{flag}. Most such settings moved to the file that --config names."
            title = f"cannot start: {fault.format(**hit.groups)}"
            return rule, title, advice.format(**hit.groups), hit.line.message
    # It carries on without its events, and without authenticating its callers.
    refusals = [
        hit
        for hit in log.refusals()
        if hit.line.level in ("", "F")
        or not (hit["resource"] == "events" or "-authentication" in hit["name"])
    ]
    if refusals:
        lacks = listing(dict.fromkeys(hit.access for hit in refusals), most=2)
        advice = f"If {refusals[0]['user']} is the scheduler's user and needs that, grant it."
        return permissions.MISSING, f"may not {lacks}", advice, refusals[0].line.message
    for line in log.unsurvived.lines:
        if line.level == "F" or line.message.startswith(("panic:", "Error: ")):
            return crashes.CRASHING, "exited", "Start from its last words.", line.message
    return None
