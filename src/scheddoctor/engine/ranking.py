"""Merges findings that have one cause, folds symptoms under their causes, and ranks what is left."""

from dataclasses import replace
from typing import get_args

from scheddoctor.findings.finding import Confidence, Finding, Severity, Stage
from scheddoctor.kube.objects import Ref


def fold_and_rank(findings: list[Finding]) -> list[Finding]:
    merged = _merge_by_key(_without_superseded(findings))
    # Causes come first, then symptoms by stage, so each symptom is compared with all that could explain it.
    merged.sort(key=lambda finding: (finding.rule.symptom, _stage(finding), _rank(finding)))
    kept: list[Finding] = []
    for finding in merged:
        index = next((index for index, cause in enumerate(kept) if _explains(cause, finding)), None)
        if index is None:
            kept.append(finding)
        else:
            kept[index] = _fold(kept[index], finding)
    return _merge_by_object_at_fault(sorted(kept, key=_rank))


def _without_superseded(findings: list[Finding]) -> list[Finding]:
    superseded = {(rule.id, finding.subject) for finding in findings for rule in finding.supersedes}
    return [finding for finding in findings if (finding.rule.id, finding.subject) not in superseded]


def _merge_by_key(findings: list[Finding]) -> list[Finding]:
    """Of the findings with one rule, scheduler and key, keeps the first, and gives it all of their pods."""
    merged: dict[object, Finding] = {}
    for finding in findings:
        key = (finding.rule.id, finding.scheduler, finding.merge_key)
        merged[key] = _fold(merged[key], replace(finding, evidence=())) if key in merged else finding
    return list(merged.values())


def _merge_by_object_at_fault(ranked: list[Finding]) -> list[Finding]:
    """Folds each finding into the first more severe one that is caused by its subject."""
    kept: list[Finding] = []
    index_by_object: dict[Ref, int] = {}
    for finding in ranked:
        index = index_by_object.get(finding.subject)
        if index is not None and _severity(kept[index]) < _severity(finding):
            kept[index] = _fold(kept[index], finding)
            continue
        for ref in finding.caused_by:
            index_by_object.setdefault(ref, len(kept))
        kept.append(finding)
    return kept


def _stage(finding: Finding) -> int:
    """A finding that stops no scheduler sorts after the last stage."""
    return finding.blocks or Stage.PLACE + 1


def _severity(finding: Finding) -> int:
    """The most severe is the lowest."""
    return get_args(Severity).index(finding.severity)


def _rank(finding: Finding) -> tuple[object, ...]:
    # An unexplained crash counts as a cause, because later faults cannot have caused it.
    is_late_symptom = finding.rule.symptom and _stage(finding) >= Stage.SERVE
    is_broken_scheduler = finding.scheduler is not None and finding.blocks is not None and not is_late_symptom
    return (
        _severity(finding),
        not is_broken_scheduler,
        finding.brief,
        -max((pod.priority for pod in finding.pods), default=0),
        is_late_symptom,
        -len(finding.pods),
        _stage(finding),
        get_args(Confidence).index(finding.confidence),
        not any(evidence.logged for evidence in finding.evidence),
        # These only make the order stable.
        finding.rule.id,
        finding.subject,
        finding.title,
    )


def _explains(cause: Finding, symptom: Finding) -> bool:
    if not symptom.rule.symptom or cause.confidence == "possible":
        return False
    if cause.blocks is None:
        return _explains_same_object(cause, symptom)
    if _stage(cause) > _stage(symptom) or cause.rule is symptom.rule:
        return False
    if cause.severity != "critical" and symptom.severity == "critical":
        return False  # A fault that only degrades a scheduler is not the reason that its pods are stuck.
    return _concerns_same_scheduler_or_pods(cause, symptom)


def _explains_same_object(cause: Finding, symptom: Finding) -> bool:
    """A fault that stops no scheduler, such as a webhook's, explains only symptoms of the same object."""
    same_object = symptom.blocks is None and symptom.subject == cause.subject
    return same_object and cause.severity == "critical" and not cause.rule.symptom


def _concerns_same_scheduler_or_pods(cause: Finding, symptom: Finding) -> bool:
    if symptom.scheduler is not None and symptom.scheduler is cause.scheduler:
        return True
    if symptom.blocks is Stage.START:
        return False  # Another scheduler's fault does not explain a crash, even if both block the same pods.
    return bool(symptom.pods) and set(symptom.pods) <= set(cause.pods)


def _fold(cause: Finding, symptom: Finding) -> Finding:
    """Adds the symptom's pods and evidence to the cause."""
    # The cause has already quoted the line that matters from each source that it cites.
    cited = {evidence.source for evidence in cause.evidence}
    new_evidence = (evidence for evidence in symptom.evidence if evidence.source not in cited)
    pods = tuple(dict.fromkeys((*cause.pods, *symptom.pods)))
    return replace(cause, evidence=(*cause.evidence, *new_evidence), pods=pods)
