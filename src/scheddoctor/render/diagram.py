"""Builds the diagram of the HTML page.

Each scheduler is drawn as a chain: pods -> scheduler -> Lease and extenders. Each finding is marked on the
box or the arrow at which the chain breaks.
"""

from collections import defaultdict
from dataclasses import dataclass, field

from scheddoctor.findings.finding import Severity
from scheddoctor.render.phrases import NO_VISIBLE_POD
from scheddoctor.report.types import (
    FindingEntry,
    Health,
    LeaseEntry,
    Report,
    SchedulerEntry,
    StageName,
    ref_of,
)
from scheddoctor.text.wording import count, listing

_VERB_BY_STAGE: dict[StageName | None, str] = {
    "start": "start",
    "sync": "read the cluster",
    "place": "schedule pods",
}

_NumberedFindings = dict[int, FindingEntry]
_ChainKey = int | tuple[str, ...]
"""The index of a scheduler in the report, or the schedulerNames of pods that no scheduler handles."""


@dataclass
class Mark:
    """A fault in a word or two, with the number of its finding."""

    label: str
    number: int
    severity: Severity


@dataclass
class Box:
    kind: str
    name: str
    details: list[str] = field(default_factory=list)
    health: Health | None = None
    absent: bool = False
    """The box stands for a scheduler that was not found."""
    marks: list[Mark] = field(default_factory=list)
    """The faults of the box itself."""
    arrow_marks: list[Mark] = field(default_factory=list)
    """The faults of the arrow that leads to the box."""


@dataclass
class Chain:
    pods: Box
    scheduler: Box
    dependencies: list[Box]
    """The Lease and the extenders that the scheduler depends on."""


def chains(report: Report) -> list[Chain]:
    """Returns the chains that have findings first, in the order of the findings."""
    schedulers = report["schedulers"]
    findings_by_chain: dict[_ChainKey, _NumberedFindings] = defaultdict(dict)
    for number, finding in enumerate(report["findings"], 1):
        if (key := _chain_of(finding, schedulers)) is not None:
            findings_by_chain[key][number] = finding
    for index in range(len(schedulers)):
        findings_by_chain.setdefault(index, {})
    from_cluster = report["cluster"] is not None
    return [
        _scheduler_chain(schedulers[key], findings, from_cluster=from_cluster)
        if isinstance(key, int)
        else _chain_without_scheduler(list(key), findings)
        for key, findings in findings_by_chain.items()
    ]


def _chain_of(finding: FindingEntry, schedulers: list[SchedulerEntry]) -> _ChainKey | None:
    """Returns None for a finding that concerns neither a scheduler nor any pod."""
    names = tuple(finding["affected"]["schedulerNames"])
    subject = finding["scheduler"] or finding["subject"]
    matches = [index for index, scheduler in enumerate(schedulers) if scheduler["subject"] == subject]
    if not matches and names:
        matches = [
            index for index, scheduler in enumerate(schedulers) if set(names) <= set(scheduler["serves"])
        ]
    if not matches:
        return names or None
    # Files that are linted together may define schedulers of one name.
    return next((index for index in matches if _file_of(schedulers[index]) == _file_of(finding)), matches[0])


def _file_of(entry: FindingEntry | SchedulerEntry) -> str | None:
    location = entry.get("location")
    return location["file"] if location else None


def _scheduler_chain(scheduler: SchedulerEntry, findings: _NumberedFindings, *, from_cluster: bool) -> Chain:
    if from_cluster:
        pods = _pods_box(scheduler["serves"], findings, scheduler["waiting"])
    else:
        pods = Box("Pods", "pods that use this scheduler")
    scheduler_box = _scheduler_box(scheduler, from_cluster=from_cluster)
    lease = _lease_box(scheduler["lease"])
    extenders = {url: Box("Extender", url) for url in scheduler["extenders"]}
    # For `lint` and for an upgrade, the fault is still to come.
    cannot = "cannot" if scheduler["health"] == "down" else "would not"
    for number, finding in findings.items():
        stage = finding["stage"]
        if url := finding["extender"]:
            extenders.setdefault(url, Box("Extender", url)).arrow_marks.append(
                _mark("calls fail", number, finding)
            )
        elif stage == "lead":
            lease.arrow_marks.append(_mark(f"{cannot} become leader", number, finding))
        elif stage == "serve":
            scheduler_box.arrow_marks.append(_mark("not handled", number, finding))
        elif finding["scheduler"] or finding["subject"] == scheduler["subject"]:
            scheduler_box.marks.append(
                _mark(f"{cannot} {_VERB_BY_STAGE.get(stage, 'work')}", number, finding)
            )
        else:
            pods.marks.append(_mark("not scheduled", number, finding))
    leases = [lease] if scheduler["lease"] or lease.arrow_marks else []
    return Chain(pods, scheduler_box, [*leases, *extenders.values()])


def _mark(label_if_critical: str, number: int, finding: FindingEntry) -> Mark:
    """Only a critical finding breaks the chain. Any other is labelled with its severity."""
    severity = finding["severity"]
    return Mark(label_if_critical if severity == "critical" else severity, number, severity)


def _chain_without_scheduler(scheduler_names: list[str], findings: _NumberedFindings) -> Chain:
    pods = _pods_box(scheduler_names, findings, waiting=0)
    scheduler_box = Box("Scheduler", "not identified", absent=True)
    for number, finding in findings.items():
        # Pods that are unschedulable or gated do not show that their scheduler is missing.
        if finding["stage"] in ("place", None):
            pods.marks.append(Mark("not scheduled", number, finding["severity"]))
        else:
            scheduler_box.name = "none found"
            scheduler_box.arrow_marks.append(Mark("not handled", number, finding["severity"]))
    return Chain(pods, scheduler_box, [])


def _scheduler_box(scheduler: SchedulerEntry, *, from_cluster: bool) -> Box:
    serves = f"schedulerName: {listing(scheduler['serves']) or 'unknown'}"
    if not from_cluster:
        return Box("Scheduler", scheduler["name"], [str(_file_of(scheduler)), serves])
    runs_as = str(ref_of(scheduler["subject"])) if scheduler["subject"] else NO_VISIBLE_POD
    return Box("Scheduler", scheduler["name"], [runs_as, serves], scheduler["health"])


def _lease_box(lease: LeaseEntry | None) -> Box:
    if lease is None:
        return Box("Lease", "none found")
    kind = "Lease" if lease["kind"] == "Lease" else f"{lease['kind']} lock"
    details = [f"held by {lease['holder']}"] if lease["holder"] else []
    return Box(kind, f"{lease['namespace']}/{lease['name']}", details)


def _pods_box(served_names: list[str], findings: _NumberedFindings, waiting: int) -> Box:
    requested_names = {
        name for finding in findings.values() for name in finding["affected"]["schedulerNames"]
    }
    names = sorted(requested_names) or served_names
    details = [f"schedulerName: {listing(names)}"] if names else []
    return Box("Waiting pods", _pod_count(findings, waiting), details)


def _pod_count(findings: _NumberedFindings, waiting: int) -> str:
    groups = [finding["affected"] for finding in findings.values()]
    listed_pods = {pod for group in groups for pod in group["pods"]}
    total = max([waiting, len(listed_pods), *(group["count"] for group in groups)])
    if not total:
        return "none found"
    # Lists that were cut short do not show how far they overlap.
    is_exact = len(groups) < 2 or all(len(group["pods"]) == group["count"] for group in groups)
    return count(total, "pod") if is_exact else f"at least {count(total, 'pod')}"
