"""One run of `lint`: the same checks as a diagnosis, on what files show."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from scheddoctor.engine.catalog import Catalog
from scheddoctor.engine.ranking import fold_and_rank
from scheddoctor.engine.runner import run_checks
from scheddoctor.evidence.cache import QueryCache
from scheddoctor.evidence.queries import List
from scheddoctor.findings.finding import Finding, Stage
from scheddoctor.fixes.file_locator import Locator
from scheddoctor.fixes.file_planner import FilePlanner
from scheddoctor.kube.objects import KINDS, Obj
from scheddoctor.model.cluster import Cluster
from scheddoctor.model.discovery import usual_places
from scheddoctor.model.pending import UNBOUND, Scope
from scheddoctor.report.builder import finding_entry
from scheddoctor.report.lint_report import Judged, build_lint_report
from scheddoctor.sources.manifests.inputs import is_on_node, read_inputs
from scheddoctor.sources.manifests.manifests import load_units
from scheddoctor.sources.manifests.synthetic import assumed_default
from scheddoctor.sources.manifests.unit import FileSnapshot, Unit

_SERVER_STOPS = "On k3s, which runs its scheduler in its own process, the whole server stops."


@dataclass(frozen=True)
class LintRequest:
    paths: Sequence[str]
    target_minor: int | None = None
    host_root: Path | None = None
    only: Collection[str] = ()
    skip: Collection[str] = ()


def lint(catalog: Catalog, request: LintRequest) -> Obj:
    wanted = catalog.select(request.only, request.skip)
    inputs = read_inputs(request.paths, request.host_root)
    root = request.host_root or (Path("/") if is_on_node(request.paths) else None)
    results: list[Judged] = []
    for unit in load_units(inputs, request.target_minor, all_static=request.host_root is not None):
        if not _was_followed(unit, results):
            unit_root = None if unit.form == "config" else root
            results.append(_judge(unit, unit_root, request.target_minor, catalog, wanted))
    files = [each.name for each in inputs]
    partial = wanted != set(catalog.rules)
    return build_lint_report(results, files, request.target_minor, catalog.broken, partial=partial)


def _was_followed(unit: Unit, results: list[Judged]) -> bool:
    """A config file that a scheduler's mount led to has been judged, by that scheduler's release."""
    mounting = [scheduler for each in results if not each.unit.texts for scheduler in each.schedulers]
    files = [file for each in mounting for file in (each.config.file, each.policy) if file and file.local]
    followed = {Path(file.local).resolve() for file in files}
    return any(Path(document.file).resolve() in followed for document in unit.texts.values())


def _judge(unit: Unit, root: Path | None, target: int | None, catalog: Catalog, wanted: set[str]) -> Judged:
    query_cache, cluster = _model(unit, root, target, catalog)
    schedulers = cluster.schedulers
    if schedulers and not any(each.is_platform_default for each in schedulers):
        default = assumed_default(schedulers[0].release.minor)
        unit = replace(unit, entries={default.ref: default, **unit.entries})
        query_cache, cluster = _model(unit, root, target, catalog)
    checks = [check for check in catalog.checks if any(rule.id in wanted for rule in check.rules)]
    found, crashed = run_checks(checks, cluster)
    # A symptom is something that a running cluster does.
    causes = [each for each in found if each.rule.id in wanted and not each.rule.symptom]
    locator, planner = Locator(unit), FilePlanner(cluster, unit)
    entries = [
        finding_entry(finding, planner.plan(finding.fixes))
        | {
            "subject": asdict(unit.shown_as(finding.subject)),
            "scheduler": finding.scheduler and asdict(unit.shown_as(finding.scheduler.ref)),
            "location": asdict(location),
        }
        for finding in fold_and_rank([_for_files(each, unit) for each in causes])
        if (location := locator.of_finding(finding))
    ]
    written = [each for each in cluster.schedulers if unit.entries[each.ref].origin]
    return Judged(unit, written, entries, query_cache.missed(), crashed)


def _model(unit: Unit, root: Path | None, target: int | None, catalog: Catalog) -> tuple[QueryCache, Cluster]:
    source = FileSnapshot(unit, root, usual_places(), List(KINDS["Pod"], fields=UNBOUND))
    query_cache = QueryCache(source, fields=catalog.fields)
    # A config or a k3s setting has no image of its own, so its synthetic image is already the target's.
    return query_cache, Cluster(query_cache, Scope(target_minor=target if unit.form == "manifests" else None))


def _for_files(finding: Finding, unit: Unit) -> Finding:
    """Takes back what a check says of things that the files do not show."""
    lease = finding.scheduler.lease if finding.scheduler else None
    unseen = {str(ref) for ref, entry in unit.entries.items() if entry.document is None}
    unseen |= {str(lease.ref)} if lease else set()
    evidence = tuple(each for each in finding.evidence if each.source not in unseen)
    # The alternatives are ways out of an outage.
    finding = replace(finding, evidence=evidence, fixes=finding.fixes[:1])
    if unit.form == "config" and finding.blocks is not Stage.START and finding.severity == "critical":
        return replace(finding, severity="warning")  # A flag, which the file does not show, may put it right.
    if unit.form == "server" and finding.blocks is Stage.START:
        return replace(finding, explanation=f"{finding.explanation} {_SERVER_STOPS}")
    return finding
