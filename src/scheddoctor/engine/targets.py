"""Narrows a diagnosis to the user's targets."""

from dataclasses import replace

from scheddoctor.engine.runner import run_checks
from scheddoctor.evidence.cache import QueryCache
from scheddoctor.findings.check import Check
from scheddoctor.findings.finding import Finding
from scheddoctor.kube.objects import Ref
from scheddoctor.model.cluster import Cluster
from scheddoctor.model.node_waits import pods_waiting_for
from scheddoctor.model.pending import Scope, scheduler_name_of
from scheddoctor.model.scheduler import Scheduler
from scheddoctor.model.target import MAX_SELECTED_WORKLOADS, Targets


def load_cluster(query_cache: QueryCache, scope: Scope) -> Cluster:
    """Builds the model. Which pods wait for a node shows only in a model that has all the pending pods."""
    cluster = Cluster(query_cache, scope)
    if not cluster.targets or not (nodes := cluster.targets.of_kind("Node")):
        return cluster
    unfiltered = Cluster(query_cache, replace(scope, targets=(), selector=None))
    return Cluster(query_cache, scope, pods_waiting_for(nodes, unfiltered))


def run_checks_on_targets(
    checks: list[Check], cluster: Cluster
) -> tuple[list[Finding], dict[str, Exception]]:
    """Runs the checks on the pods of all the targets together, so that a common cause is one finding.

    A check knows of one target at most, and looks for more faults in it, such as pods that were never
    created. So with several workloads, the checks of the whole cluster run once more for each.
    """
    findings, errors = run_checks(checks, cluster)
    if cluster.target or not cluster.targets:
        return findings, errors
    cluster_checks = [check for check in checks if check.over is Cluster]
    targets = cluster.targets
    workloads = targets.workloads
    if cluster.scope.selector:
        what, remedy = "selected workloads that are missing pods", "Give -l a narrower selector."
        workloads = cluster.at_most(MAX_SELECTED_WORKLOADS, targets.lacking_pods, what, remedy=remedy)
    for workload in workloads:
        own_findings, own_errors = run_checks(cluster_checks, cluster.with_target(workload))
        findings = _with_findings_of(workload.ref, own_findings, findings)
        errors |= own_errors
    return findings, errors


def _with_findings_of(target: Ref, own_findings: list[Finding], findings: list[Finding]) -> list[Finding]:
    """Adds to `findings` what was found only with this one target."""
    explained_pods = {pod.ref for finding in findings for pod in finding.pods}
    about_other_pods = [
        finding
        for finding in own_findings
        if finding.pods and explained_pods.isdisjoint(pod.ref for pod in finding.pods)
    ]

    def is_about_target(finding: Finding) -> bool:
        return finding.subject == target and not finding.pods and not finding.scheduler

    # Merging these with another target's would keep only one title, and so hide a workload.
    about_target = [
        replace(finding, key=(target, finding.merge_key)) for finding in filter(is_about_target, own_findings)
    ]
    # With no target, the same rule also reports the other workloads that have this fault.
    rules = [finding.rule for finding in about_target]
    kept = [finding for finding in findings if not (is_about_target(finding) and finding.rule in rules)]
    return kept + about_other_pods + about_target


def concerns_targets(finding: Finding, cluster: Cluster) -> bool:
    targets, scheduler = cluster.targets, finding.scheduler
    # The cluster's pods are already narrowed to the targets, so any pod of a finding is one of theirs.
    if targets is None or finding.pods or finding.subject in targets.objects:
        return True
    if scheduler is None:
        return False
    pod_specs = [workload.pod_spec for workload in targets.workloads] or [
        pod.raw["spec"] for pod in cluster.pending
    ]
    is_used = not set(map(scheduler_name_of, pod_specs)).isdisjoint(
        (*scheduler.names, *scheduler.intended_names)
    )
    return is_used or _has_pod_among(scheduler, targets)


def _has_pod_among(scheduler: Scheduler, targets: Targets) -> bool:
    """A scheduler that runs well on a node is no problem of that node."""
    has_nodes = bool(targets.of_kind("Node"))
    return any(
        targets.include(instance.pod) and not (has_nodes and instance.running)
        for instance in scheduler.instances
    )
