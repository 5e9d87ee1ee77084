"""Limits what the formats for people show of a very large report. JSON and YAML have all of it."""

from scheddoctor.report.types import EvidenceEntry, FindingEntry, Report

MAX_FINDINGS_SHOWN = 30
MAX_EVIDENCE_SHOWN = 30


def shortened(report: Report) -> Report:
    shown, findings = report.copy(), report["findings"]
    # The findings of `lint` grow only with the files that the user gave.
    if len(findings) > MAX_FINDINGS_SHOWN and report["cluster"] is not None:
        shown["verdict"] += (
            f" Only the first {MAX_FINDINGS_SHOWN} of {len(findings)} findings are shown: `-o json` has all."
        )
        findings = findings[:MAX_FINDINGS_SHOWN]
    shown["findings"] = [_with_less_evidence(finding) for finding in findings]
    return shown


def _with_less_evidence(finding: FindingEntry) -> FindingEntry:
    shown, evidence = finding.copy(), finding["evidence"]
    if len(evidence) > MAX_EVIDENCE_SHOWN + 1:
        more = f"{len(evidence) - MAX_EVIDENCE_SHOWN} more lines, which -o json has"
        shown["evidence"] = [*evidence[:MAX_EVIDENCE_SHOWN], EvidenceEntry(source="not shown", text=more)]
    return shown
