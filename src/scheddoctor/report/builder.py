"""Builds the report, the one structure that every format renders. See docs/report.md."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import get_args

from scheddoctor.engine.upgrade import Outlook
from scheddoctor.evidence.cache import QueryCache
from scheddoctor.evidence.queries import Direct, Probe, Server, Unavailable
from scheddoctor.findings.finding import Finding, NodeRow, Severity
from scheddoctor.kube.objects import Obj
from scheddoctor.model.cluster import Cluster
from scheddoctor.model.pending import DEFAULT_SCHEDULER
from scheddoctor.model.scheduler import Scheduler
from scheddoctor.report.not_checked import gaps
from scheddoctor.text.escaping import printable
from scheddoctor.text.wording import count

SCHEMA_VERSION = 1
_MOST_PODS = 100
_LONGEST_EVIDENCE = 600


def build_report(
    cluster: Cluster,
    query_cache: QueryCache,
    findings: list[Finding],
    shown: dict[Finding, list[Obj]],
    crashed: dict[str, Exception],
    outlook: Outlook | None,
    kubectl_flags: Sequence[str],
    *,
    partial: bool,
) -> Obj:
    """`shown` has the findings that concern the target, with their fixes. The rest count only for health."""
    schedulers = [
        *(
            describe_scheduler(
                each,
                _health(each, findings, partial=partial or not _is_in_view(each, query_cache)),
                _problems(each, findings),
            )
            for each in cluster.schedulers
        ),
        *_hidden_default(cluster, findings),
    ]
    not_checked = gaps(query_cache, kubectl_flags, crashed)
    if outlook:
        not_checked += outlook.gaps
        ranked = sorted((shown | outlook.findings).items(), key=lambda item: by_severity(item[0].severity))
        shown = dict(ranked)
    verdict = _verdict(cluster, list(shown), complete=not not_checked, partial=partial)
    report = {
        "schemaVersion": SCHEMA_VERSION,
        "complete": not not_checked,
        "verdict": f"{verdict} {_outlook(outlook)}" if outlook else verdict,
        "targetVersion": f"1.{outlook.minor}" if outlook else None,
        "cluster": {"version": cluster.version, "observedAt": cluster.now.strftime("%Y-%m-%dT%H:%M:%SZ")},
        "findings": [finding_entry(finding, fixes) for finding, fixes in shown.items()],
        "schedulers": schedulers,
        "probes": _probes(query_cache),
        "notChecked": not_checked,
    }
    if query_cache.ask(Server()).get("anonymized"):
        report["anonymized"] = True
    safe: Obj = printable(report)
    return safe


def _probes(query_cache: QueryCache) -> list[Obj]:
    return [
        {"via": "direct", "pod": None, "address": query.address, "port": query.port}
        if isinstance(query, Direct)
        else {
            "via": "port-forward",
            "pod": f"{query.namespace}/{query.pod}",
            "address": None,
            "port": query.port,
        }
        for query in query_cache.asked()
        if isinstance(query, Probe | Direct) and not isinstance(query_cache.peek(query), Unavailable)
    ]


def _verdict(cluster: Cluster, findings: list[Finding], *, complete: bool, partial: bool) -> str:
    critical = [finding for finding in findings if finding.severity == "critical"]
    blocked = len({pod for finding in critical for pod in finding.pods})
    warnings = sum(finding.severity == "warning" for finding in findings)
    target = cluster.target
    if critical:
        effect = f"{count(blocked, 'pod')} cannot be scheduled" if blocked else "Pods are not being created"
        if not blocked and any(finding.scheduler or finding.blocks is not None for finding in critical):
            effect = "Scheduling is broken" + (", though no pod waits yet" if cluster.sees_all_pods else "")
        verdict = f"{effect}: {count(len(critical), 'critical finding')}."
    elif partial or not complete:
        verdict = "Nothing critical in what was checked."
    elif cluster.pending:
        verdict = f"No fault blocks scheduling; {count(len(cluster.pending), 'pod')} not yet placed."
    elif target and target.ref.kind == "Pod" and (node := target.pod_spec.get("nodeName")):
        verdict = f"{target.ref} is scheduled: it is on {node}."
    else:
        verdict = f"No pod{f' of {target.ref}' if target else ''} waits to be scheduled."
    verdict += f" {count(warnings, 'warning')}." if warnings else ""
    unread = "Some evidence" if cluster.sees_all_pods else "Some or all pods"
    return verdict if complete else f"{verdict} {unread} could not be read."


def _outlook(outlook: Outlook) -> str:
    if stopped := {finding.subject for finding in outlook.findings}:
        return f"On 1.{outlook.minor}, {count(len(stopped), 'scheduler')} would not start."
    return f"No new fault was found for 1.{outlook.minor}."


def by_severity(severity: str) -> int:
    return get_args(Severity).index(severity)


def finding_entry(finding: Finding, fixes: list[Obj]) -> Obj:
    def clip(text: str) -> str:
        return text if len(text) <= _LONGEST_EVIDENCE else f"{text[:_LONGEST_EVIDENCE]}..."

    return {
        "id": finding.rule.id,
        "severity": finding.severity,
        "confidence": finding.confidence,
        "subject": asdict(finding.subject),
        "scheduler": finding.scheduler and asdict(finding.scheduler.ref),
        "stage": finding.blocks and finding.blocks.name.lower(),
        "extender": finding.extender and finding.extender.url,
        "title": finding.title,
        "explanation": finding.explanation,
        "evidence": [{"source": each.source, "text": clip(each.text)} for each in finding.evidence],
        "affected": {
            "count": len(finding.pods),
            "pods": sorted(pod.ref.path for pod in finding.pods)[:_MOST_PODS],
            "schedulerNames": sorted({pod.scheduler_name for pod in finding.pods}),
        },
        "fixes": fixes,
    } | ({"nodes": [_row(row) for row in finding.table]} if finding.table else {})


def _row(row: NodeRow) -> Obj:
    return {
        "count": len(row.nodes),
        "names": list(row.nodes[:_MOST_PODS]),
        "reasons": dict(row.reasons),
        "examined": row.examined,
    }


def _health(scheduler: Scheduler, findings: list[Finding], *, partial: bool) -> str:
    severities = {finding.severity for finding in findings if finding.scheduler is scheduler}
    if "critical" in severities:
        return "down"
    if "warning" in severities or any(
        each.subject == scheduler.ref and each.severity != "info" for each in findings
    ):
        return "degraded"
    return "healthy" if scheduler.has_active_instance and not partial else "unknown"


def _is_in_view(scheduler: Scheduler, query_cache: QueryCache) -> bool:
    """Whether it was seen to lead, and the extenders beside it could be tried."""
    lease, instances = scheduler.lease, scheduler.instances
    if lease is None and scheduler.is_kube_scheduler:
        leads = scheduler.config.get("leaderElection.leaderElect").value is not None or any(
            i.log.lines for i in instances
        )
    else:
        leads = (
            lease is None or lease.exists is not None or any(i.log.find("lease-acquired") for i in instances)
        )
    files = filter(None, (scheduler.config.file, scheduler.policy))
    if any(file.configmap and file.text is None and not file.absent for file in files):
        return False  # Its extenders are unknown.
    untried = {(each.namespace, each.pod) for each in query_cache.missed() if isinstance(each, Probe)}
    return leads and not any((each.ref.namespace, each.ref.name) in untried for each in instances)


def _problems(scheduler: Scheduler, findings: list[Finding]) -> list[str]:
    own = [each for each in findings if each.scheduler is scheduler or each.subject == scheduler.ref]
    return [each.title for each in own if each.severity != "info"]


def describe_scheduler(scheduler: Scheduler, health: str, problems: list[str]) -> Obj:
    lease, known = scheduler.lease, scheduler.is_kube_scheduler
    return {
        "name": scheduler.name,
        "subject": asdict(scheduler.ref),
        "serves": list(scheduler.names),
        "image": scheduler.image,
        "release": str(scheduler.release) if known and scheduler.release.certain else None,
        "config": str(scheduler.config.file or "flags") if known else None,
        "lease": lease
        and asdict(lease.ref)
        | {"holder": lease.holder_pod.path if lease.holder_pod else lease.holder_identity},
        "extenders": [extender.url for extender in scheduler.extenders],
        "health": health,
        "waiting": len(scheduler.waiting),
        "problems": problems,
    }


def _hidden_default(cluster: Cluster, findings: list[Finding]) -> list[Obj]:
    if any(
        DEFAULT_SCHEDULER in each.names and (each.is_platform_default or each.active)
        for each in cluster.schedulers
    ):
        return []
    trace = cluster.hidden_scheduler(DEFAULT_SCHEDULER)
    waiting = cluster.pods_without_scheduler().get(DEFAULT_SCHEDULER, [])
    held = {pod for finding in findings if not finding.rule.symptom for pod in finding.pods}
    health = "healthy" if trace.alive(cluster.now) else "unknown"
    entry: Obj = {
        "name": DEFAULT_SCHEDULER,
        "subject": None,
        "serves": [DEFAULT_SCHEDULER],
        "image": None,
        "release": None,
        "config": None,
        "lease": trace.lease and asdict(trace.lease.ref) | {"holder": trace.lease.holder_identity},
        "extenders": [],
        "health": "down" if any(pod.overdue and pod not in held for pod in waiting) else health,
        "waiting": len(waiting),
        "problems": [],
    }
    return [entry]
