"""Folds symptoms under their causes, and puts the findings in order."""

from dataclasses import replace
from typing import get_args

from scheddoctor.findings.finding import Confidence, Finding, Severity, Stage


def fold_and_rank(findings: list[Finding]) -> list[Finding]:
    # Causes come first, then symptoms by stage, so each symptom meets all that could explain it.
    ordered = sorted(
        _merge_twins(_without_superseded(findings)),
        key=lambda each: (each.rule.symptom, _stage(each), _rank(each)),
    )
    kept: list[Finding] = []
    for finding in ordered:
        index = next((i for i, cause in enumerate(kept) if _explains(cause, finding)), None)
        if index is None:
            kept.append(finding)
        else:
            kept[index] = _absorb(kept[index], finding)
    return sorted(kept, key=_rank)


def _stage(finding: Finding) -> int:
    return finding.blocks or Stage.PLACE + 1


def _rank(finding: Finding) -> tuple[object, ...]:
    return (
        get_args(Severity).index(finding.severity),
        # An unexplained crash is no consequence of the faults that lie behind it.
        finding.rule.symptom and _stage(finding) >= Stage.SERVE,
        -len(finding.pods),
        _stage(finding),
        get_args(Confidence).index(finding.confidence),
        not any(each.logged for each in finding.evidence),
        finding.rule.id,
        finding.subject,
        finding.title,
    )


def _without_superseded(findings: list[Finding]) -> list[Finding]:
    superseded = {(rule.id, finding.subject) for finding in findings for rule in finding.supersedes}
    return [finding for finding in findings if (finding.rule.id, finding.subject) not in superseded]


def _merge_twins(findings: list[Finding]) -> list[Finding]:
    """Shapes of pods that share a cause are one finding."""
    merged: dict[object, Finding] = {}
    for finding in findings:
        key = (finding.rule.id, finding.scheduler, finding.key)
        merged[key] = _absorb(merged[key], replace(finding, evidence=())) if key in merged else finding
    return list(merged.values())


def _explains(cause: Finding, symptom: Finding) -> bool:
    if not symptom.rule.symptom or cause.confidence == "possible":
        return False
    if cause.blocks is None:
        # What stops no scheduler, such as a webhook, explains only what is said of that same object.
        same_object = symptom.blocks is None and symptom.subject == cause.subject
        return same_object and cause.severity == "critical" and not cause.rule.symptom
    if _stage(cause) > _stage(symptom) or cause.rule is symptom.rule:
        return False
    if cause.severity != "critical" and symptom.severity == "critical":
        return False  # What only degrades a scheduler is not why its pods are stuck.
    same_scheduler = symptom.scheduler is not None and symptom.scheduler is cause.scheduler
    same_pods = bool(symptom.pods) and set(symptom.pods) <= set(cause.pods)
    # A scheduler's own crash is never explained by another's fault, though both hold up the same pods.
    return same_scheduler or (same_pods and symptom.blocks is not Stage.START)


def _absorb(cause: Finding, symptom: Finding) -> Finding:
    # The cause has already quoted the line that matters from each source that it cites.
    cited = {each.source for each in cause.evidence}
    evidence = (*cause.evidence, *(each for each in symptom.evidence if each.source not in cited))
    return replace(cause, evidence=evidence, pods=tuple(dict.fromkeys((*cause.pods, *symptom.pods))))
