"""Builds the report of `lint`, in the structure of a diagnosis. See docs/report.md."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass

from scheddoctor.config.file import File
from scheddoctor.engine.upgrade import unmeasured
from scheddoctor.evidence.queries import NodeFile, Query, Unavailable
from scheddoctor.kube.objects import Obj
from scheddoctor.model.scheduler import Scheduler
from scheddoctor.report.builder import SCHEMA_VERSION, by_severity, describe_scheduler
from scheddoctor.report.not_checked import crash_entry
from scheddoctor.sources.manifests.unit import Unit
from scheddoctor.text.escaping import printable
from scheddoctor.text.wording import count

_REMEDIES = {
    "node": "Lint on the node, or give --host-root.",
    "configmap": "Give its manifest too.",
    "api": "Give its manifest too.",
}


@dataclass(frozen=True)
class Judged:
    unit: Unit
    schedulers: list[Scheduler]
    findings: list[Obj]
    missed: dict[Query, Unavailable]
    crashed: dict[str, Exception]


def build_lint_report(
    results: list[Judged],
    files: list[str],
    target: int | None,
    broken: dict[str, Exception],
    *,
    partial: bool,
) -> Obj:
    findings = _distinct(
        [finding for each in results for finding in each.findings], "id", "title", "location"
    )
    findings.sort(key=lambda finding: by_severity(finding["severity"]))
    described = [_scheduler(scheduler, each) for each in results for scheduler in each.schedulers]
    schedulers = _distinct(described, "subject", "location")
    crashed = broken | {name: error for each in results for name, error in each.crashed.items()}
    gaps = [
        gap for each in results for scheduler in each.schedulers for gap in _gaps(scheduler, each, target)
    ]
    gaps += [*unmeasured(target), *(crash_entry(name, error) for name, error in sorted(crashed.items()))]
    report: Obj = printable(
        {
            "schemaVersion": SCHEMA_VERSION,
            "complete": not gaps,
            "verdict": _verdict(findings, len(schedulers), len(files), target, whole=not (gaps or partial)),
            "cluster": None,
            "targetVersion": f"1.{target}" if target else None,
            "files": files,
            "findings": findings,
            "schedulers": schedulers,
            "probes": [],
            "notChecked": _distinct(gaps, "reason"),
        }
    )
    return report


def _distinct(entries: list[Obj], *keys: str) -> list[Obj]:
    first: dict[str, Obj] = {}
    for entry in entries:
        first.setdefault(repr([entry[key] for key in keys]), entry)
    return list(first.values())


def _scheduler(scheduler: Scheduler, judged: Judged) -> Obj:
    origin, subject = judged.unit.entries[scheduler.ref].origin, asdict(judged.unit.shown_as(scheduler.ref))
    problems = [each["title"] for each in judged.findings if each["subject"] == subject]
    described = describe_scheduler(scheduler, "unknown", problems)
    image = scheduler.image if judged.unit.form == "manifests" else None
    return described | {"subject": subject, "image": image, "location": origin and asdict(origin)}


def _gaps(scheduler: Scheduler, judged: Judged, target: int | None) -> Iterator[Obj]:
    """Only what files could have shown. Pods, Leases and RBAC are never expected of them."""
    if not scheduler.is_kube_scheduler:
        return
    for file in (scheduler.config.file, scheduler.policy):
        if file and file.text is None and not file.absent:
            yield _unread(file, judged.missed.get(NodeFile(file.path)))
    if not scheduler.release.certain:
        yield _gap("release", f"{scheduler.image} does not name one", "Give --target-version.")
    elif not scheduler.release.is_upstream:
        reason = f"{scheduler.image} is not upstream's, and may have flags, keys and plugins of its own"
        yield _gap("release", reason, "Run its binary with --write-config-to.")
    elif judged.unit.form == "server" and not target:
        reason = f"the file does not name one, so {scheduler.release} was assumed"
        yield _gap("release", reason, "Give --target-version.")


def _unread(file: File, failure: Unavailable | None) -> Obj:
    if failure and failure.detail:
        return _gap("config", f"{file}: {failure.detail}", "Run as root, or check the path.")
    if file.local:
        return _gap(
            "config", f"{file}: it looks like a kubeconfig or a key, or is no text", "Check the path."
        )
    return _gap("config", f"{file}: not among the files", _REMEDIES.get(file.storage, "Lint it by itself."))


def _gap(check: str, reason: str, remedy: str) -> Obj:
    return {"check": check, "reason": reason, "remedy": remedy}


def _verdict(findings: list[Obj], schedulers: int, files: int, target: int | None, *, whole: bool) -> str:
    if not schedulers:
        return f"No scheduler in {count(files, 'file')}, so nothing was checked."
    severities = [finding["severity"] for finding in findings]
    on = f" on 1.{target}" if target else ""
    if critical := severities.count("critical"):
        verdict = f"This would not work{on}: {count(critical, 'critical finding')}."
    elif whole:
        verdict = f"Nothing in {count(files, 'file')} would stop a scheduler{on}."
    else:
        verdict = f"Nothing critical{on} in what was checked."
    warnings = severities.count("warning")
    return f"{verdict} {count(warnings, 'warning')}." if warnings else verdict
