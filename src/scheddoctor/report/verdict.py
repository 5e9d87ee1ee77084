"""Writes the verdict, which is the first line of the report."""

from collections.abc import Sequence

from scheddoctor.findings.finding import Finding, Severity
from scheddoctor.model.cluster import Cluster
from scheddoctor.report.results import DiagnosisResult, LintResult, PlannedFinding, UpgradePreview
from scheddoctor.text.wording import count


def verdict(result: DiagnosisResult | LintResult, *, complete: bool) -> str:
    """`complete` is False if the report lists anything as not checked."""
    if isinstance(result, LintResult):
        return " ".join(_lint_sentences(result, complete=complete))
    return " ".join(_diagnosis_sentences(result, complete=complete))


def _with_severity(findings: Sequence[PlannedFinding], severity: Severity) -> list[Finding]:
    return [planned.finding for planned in findings if planned.finding.severity == severity]


def _diagnosis_sentences(result: DiagnosisResult, *, complete: bool) -> list[str]:
    cluster, upgrade = result.cluster, result.upgrade
    findings = result.findings + upgrade.findings if upgrade else result.findings
    if critical := _with_severity(findings, "critical"):
        sentences = [f"{_impact(critical, cluster)}: {count(len(critical), 'critical finding')}."]
    elif result.skipped_checks or not complete:
        sentences = ["Nothing critical in what was checked."]
    else:
        sentences = [_all_clear(cluster)]
    if warnings := _with_severity(findings, "warning"):
        sentences.append(f"{count(len(warnings), 'warning')}.")
    if not complete:
        unread = "Some evidence" if cluster.sees_all_pods else "Some or all pods"
        sentences.append(f"{unread} could not be read.")
    if upgrade:
        sentences.append(_upgrade_sentence(upgrade))
    return sentences


def _impact(critical: list[Finding], cluster: Cluster) -> str:
    if blocked_pods := {pod for finding in critical for pod in finding.pods}:
        return f"{count(len(blocked_pods), 'pod')} cannot be scheduled"
    if not any(finding.scheduler or finding.blocks is not None for finding in critical):
        return "Pods are not being created"
    if cluster.sees_all_pods:
        return "Scheduling is broken, though no pod waits yet"
    return "Scheduling is broken"


def _all_clear(cluster: Cluster) -> str:
    target = cluster.target
    if cluster.pending:
        return f"No fault blocks scheduling; {count(len(cluster.pending), 'pod')} not yet placed."
    if target is None:
        return "No pod waits to be scheduled."
    if target.ref.kind == "Pod" and (node := target.pod_spec.get("nodeName")):
        return f"{target.ref} is scheduled: it is on {node}."
    return f"No pod of {target.ref} waits to be scheduled."


def _upgrade_sentence(upgrade: UpgradePreview) -> str:
    if failing_schedulers := {planned.finding.subject for planned in upgrade.findings}:
        return f"On 1.{upgrade.minor}, {count(len(failing_schedulers), 'scheduler')} would not start."
    return f"No new fault was found for 1.{upgrade.minor}."


def _lint_sentences(result: LintResult, *, complete: bool) -> list[str]:
    files = count(len(result.files), "file")
    if not any(unit.schedulers for unit in result.units):
        return [f"No scheduler in {files}, so nothing was checked."]
    on_release = f" on 1.{result.target_minor}" if result.target_minor else ""
    if critical := _with_severity(result.findings, "critical"):
        sentences = [f"This would not work{on_release}: {count(len(critical), 'critical finding')}."]
    elif result.skipped_checks or not complete:
        sentences = [f"Nothing critical{on_release} in what was checked."]
    else:
        sentences = [f"Nothing in {files} would stop a scheduler{on_release}."]
    if warnings := _with_severity(result.findings, "warning"):
        sentences.append(f"{count(len(warnings), 'warning')}.")
    return sentences
