"""The scheduler watches an API that is not served."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from scheddoctor.api import (
    Access,
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
    Grant,
    Manual,
    RemoveFlag,
    Rule,
    Scheduler,
    SetConfig,
    SetContainer,
    SetKey,
    Stage,
    check,
    listing,
    unserved_watches,
)
from scheddoctor_checks.common_fixes import stock_image

VERSION_SKEW = Rule(
    "version-skew",
    """The scheduler watches an API that is not served.

    It places nothing until it has listed every kind that it watches, in the version
    that its release was built with. An old one asks for a version that the cluster has
    dropped, and a new one for a version that it does not have yet. Both log the same
    line, and stay Running.

    Use an image that is built on the cluster's release. For a plugin's own kind, the
    CRD is missing.
    """,
)
_UPSTREAM = ("registry.k8s.io/kube-scheduler", "k8s.gcr.io/kube-scheduler")
_LOCK_TYPE = "leaderElection.resourceLock"
_STILL = timedelta(seconds=70)


def _to_cluster_release(scheduler: Scheduler, cluster: Cluster) -> Fix:
    # Another registry need not have the tag.
    upstream = scheduler.release.is_upstream and scheduler.image.startswith(_UPSTREAM)
    if not (upstream and cluster.minor):
        return Fix("Match the cluster.", Manual(f"Use a build of it for Kubernetes 1.{cluster.minor}."))
    target, config, image = (
        replace(scheduler.release, minor=cluster.minor),
        scheduler.config,
        stock_image(cluster),
    )
    edits: list[Edit] = [SetContainer(scheduler, ("image",), image)]
    if config.file and config.version not in target.config_versions:
        version = f"kubescheduler.config.k8s.io/{target.config_versions[-1]}"
        edits.append(SetKey(scheduler, config.file, ("apiVersion",), version))
    gone = [flag for flag in scheduler.command.flags if not target.has_flag(flag.name)]
    edits += [RemoveFlag(scheduler, flag) for flag in gone]
    if (
        target.rejects(target.span("lock types", config.lock_type))
        and config.get(_LOCK_TYPE).origin != "default"
    ):
        edits.append(SetConfig(scheduler, _LOCK_TYPE, "leases"))
    moved = any(config.key_of(flag) or flag.name.startswith("policy-") for flag in gone)
    may_name_plugins = config.file and (config.file.text is None or "plugin" in config.file.text)
    if moved or scheduler.policy or may_name_plugins:
        edits.append(
            Manual(f"First see what else {target} rejects: `scheddoctor diagnose --target-version {target}`.")
        )
    watches = [Access(verb, resource) for resource in target.names("watched") for verb in ("list", "watch")]
    return Fix(f"Run {image}.", *edits, Grant(scheduler, watches))


@check(VERSION_SKEW)
def skew(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    release = scheduler.release
    failures = [
        (log, hit)
        for log, hit in scheduler.logged("not-served")
        if hit.line.time and cluster.now - hit.line.time < _STILL
    ]
    unserved = unserved_watches(release, cluster.minor) if scheduler.is_kube_scheduler else {}
    # Feature gates can spare it a watch. One that runs says so itself, if only as `forbidden`.
    refused = [
        (log, hit)
        for log, hit in scheduler.logged("forbidden")
        if any(r.startswith(f"{hit['resource']}.") for r in unserved)
    ]
    expected = unserved and (
        refused or (release.is_upstream and not scheduler.has_started and not cluster.target_minor)
    )
    if not (failures or expected):
        return
    kinds = [f"{version} {resource.partition('.')[0]}" for resource, version in unserved.items()]
    kinds = kinds or list(dict.fromkeys(hit["type"] for _, hit in failures))
    fix = _to_cluster_release(scheduler, cluster)
    age = "old" if release.minor < (cluster.minor or 0) else "new"
    title = f"{scheduler.name} is built on {release}, too {age} for this cluster's 1.{cluster.minor}"
    if not unserved:
        title = f"{scheduler.name} watches {listing(kinds, most=2)}, which the cluster does not serve"
        fix = Fix(
            "Match the two.",
            Manual(f"Install that CRD, or use a build of it for Kubernetes 1.{cluster.minor}."),
        )
    # A kind that went away after it had synced, such as a removed CRD, stops it only at its next start.
    stuck = unserved or not scheduler.active or any(pod.overdue for pod in scheduler.waiting)
    yield VERSION_SKEW.finding(
        scheduler,
        blocks=Stage.SYNC if stuck else None,
        confidence="confirmed" if failures or refused else "likely",
        title=title,
        explanation=f"After a start it places nothing until it has listed {listing(kinds)}.",
        evidence=[Evidence.of_log(*line) for line in [*failures, *refused][:1]],
        fixes=[fix],
    )
