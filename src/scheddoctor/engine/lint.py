"""Runs `lint`: the same checks as a diagnosis, on manifests and config files."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from scheddoctor.engine.catalog import Catalog
from scheddoctor.engine.ranking import fold_and_rank
from scheddoctor.engine.runner import run_checks
from scheddoctor.evidence.cache import QueryCache
from scheddoctor.evidence.queries import List
from scheddoctor.findings.finding import Evidence, Finding, Stage
from scheddoctor.fixes.file_locator import Locator
from scheddoctor.fixes.file_planner import FilePlanner
from scheddoctor.kube.objects import KINDS
from scheddoctor.model.cluster import Cluster
from scheddoctor.model.discovery import discovery_queries
from scheddoctor.model.pending import UNBOUND, Scope
from scheddoctor.report.builder import build_report
from scheddoctor.report.results import LintedUnit, LintFinding, LintResult
from scheddoctor.report.types import Report
from scheddoctor.sources.manifests.inputs import is_on_node, read_inputs
from scheddoctor.sources.manifests.lint_unit import LintUnit, ManifestSource
from scheddoctor.sources.manifests.loader import load_units
from scheddoctor.sources.manifests.synthetic import assumed_default

_SERVER_STOPS = "k3s runs the scheduler inside its server process, so the whole server stops."


@dataclass(frozen=True)
class LintRequest:
    paths: Sequence[str]
    target_minor: int | None = None
    host_root: Path | None = None
    """The directory at which the node's / is found."""
    only: Collection[str] = ()
    skip: Collection[str] = ()


def lint(catalog: Catalog, request: LintRequest) -> Report:
    rule_ids = catalog.select(request.only, request.skip)
    inputs = read_inputs(request.paths, request.host_root)
    host_root = request.host_root or (Path("/") if is_on_node(request.paths) else None)
    linter = _UnitLinter(catalog, rule_ids, request.target_minor, host_root)
    linted_units: list[LintedUnit] = []
    check_errors = dict(catalog.broken)
    for unit in load_units(inputs, request.target_minor, all_static=request.host_root is not None):
        if not _was_linted_through_a_mount(unit, linted_units):
            linted = linter.lint(unit)
            linted_units.append(linted)
            check_errors |= linted.check_errors
    return build_report(
        LintResult(
            units=linted_units,
            files=[file.name for file in inputs],
            target_minor=request.target_minor,
            check_errors=check_errors,
            skipped_checks=rule_ids != set(catalog.rules),
        )
    )


def _was_linted_through_a_mount(unit: LintUnit, linted_units: list[LintedUnit]) -> bool:
    """A config file that a scheduler mounts has already been checked, against that scheduler's release."""
    # A unit with `config_files` is itself a lone config file, so its scheduler is synthetic.
    schedulers = [
        scheduler
        for linted in linted_units
        if not linted.unit.config_files
        for scheduler in linted.schedulers
    ]
    files = [file for scheduler in schedulers for file in (scheduler.config.file, scheduler.policy) if file]
    mounted_paths = {Path(file.local).resolve() for file in files if file.local}
    return any(Path(document.file).resolve() in mounted_paths for document in unit.config_files.values())


@dataclass(frozen=True)
class _UnitLinter:
    catalog: Catalog
    rule_ids: set[str]
    target_minor: int | None
    host_root: Path | None

    def lint(self, unit: LintUnit) -> LintedUnit:
        query_cache, cluster = self._build_model(unit)
        if cluster.schedulers and not any(scheduler.is_platform_default for scheduler in cluster.schedulers):
            # Every cluster has a default scheduler, with whose name and Lease a second one may clash.
            default = assumed_default(cluster.schedulers[0].release.minor)
            unit = replace(unit, entries={default.ref: default, **unit.entries})
            query_cache, cluster = self._build_model(unit)
        causes, check_errors = self._find_causes(cluster)
        findings = fold_and_rank([_adapt_to_files(finding, unit) for finding in causes])
        located = _locate_and_plan(findings, cluster, unit)
        defined_in_files = [
            scheduler for scheduler in cluster.schedulers if unit.entries[scheduler.ref].origin
        ]
        return LintedUnit(unit, defined_in_files, located, query_cache.missed(), check_errors)

    def _build_model(self, unit: LintUnit) -> tuple[QueryCache, Cluster]:
        host_root = None if unit.form == "config" else self.host_root
        source = ManifestSource(unit, host_root, discovery_queries(), List(KINDS["Pod"], fields=UNBOUND))
        query_cache = QueryCache(source, fields=self.catalog.fields)
        # A lone config or a k3s setting has a synthetic image, which already is that of the target release.
        target_minor = self.target_minor if unit.form == "manifests" else None
        return query_cache, Cluster(query_cache, Scope(target_minor=target_minor))

    def _find_causes(self, cluster: Cluster) -> tuple[list[Finding], dict[str, Exception]]:
        """Leaves out the symptoms, which only a running cluster can have."""
        checks = self.catalog.checks_for(self.rule_ids)
        findings, check_errors = run_checks(checks, cluster)
        causes = [
            finding for finding in findings if finding.rule.id in self.rule_ids and not finding.rule.symptom
        ]
        return causes, check_errors


def _locate_and_plan(findings: list[Finding], cluster: Cluster, unit: LintUnit) -> list[LintFinding]:
    """Leaves out the findings about objects that are in no input file."""
    locator, planner = Locator(unit), FilePlanner(cluster, unit)
    return [
        LintFinding(finding, planner.plan(finding.fixes), unit, location)
        for finding in findings
        if (location := locator.of_finding(finding))
    ]


def _adapt_to_files(finding: Finding, unit: LintUnit) -> Finding:
    """Removes from a finding what only a running cluster could show."""
    # The alternative fixes are ways out of an outage.
    finding = replace(finding, evidence=_evidence_from_files(finding, unit), fixes=finding.fixes[:1])
    if unit.form == "config" and finding.blocks is not Stage.START and finding.severity == "critical":
        return replace(finding, severity="warning")  # A flag, which the file does not show, may correct it.
    if unit.form == "server" and finding.blocks is Stage.START:
        return replace(finding, explanation=f"{finding.explanation} {_SERVER_STOPS}")
    return finding


def _evidence_from_files(finding: Finding, unit: LintUnit) -> tuple[Evidence, ...]:
    """Drops the evidence that cites a synthetic object or the scheduler's Lease."""
    not_in_files = {str(ref) for ref, entry in unit.entries.items() if entry.document is None}
    if finding.scheduler and finding.scheduler.lease:
        not_in_files.add(str(finding.scheduler.lease.ref))
    return tuple(evidence for evidence in finding.evidence if evidence.source not in not_in_files)
