"""Runs `diagnose`: opens the source of evidence, prints the report, and returns the exit status."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from scheddoctor.cli import sharing
from scheddoctor.cli.options import collect_options
from scheddoctor.cli.output import EXIT_FINDINGS, has_failing_finding, print_report, progress_line
from scheddoctor.cli.source import SourceOptions, is_inconclusive, open_source, read_deadline
from scheddoctor.connection import ConnectOptions
from scheddoctor.engine.catalog import load_catalog
from scheddoctor.engine.diagnosis import Request, diagnose
from scheddoctor.errors import CannotDiagnose
from scheddoctor.model.pending import Scope


@dataclass(frozen=True)
class _DiagnoseOptions:
    target: str | None
    namespace: str | None
    pending_for: float | None
    target_minor: int | None
    only: tuple[str, ...]
    skip: tuple[str, ...]
    output: str
    full: bool
    fail_on: str | None


def run(params: Mapping[str, Any]) -> int:
    options = collect_options(_DiagnoseOptions, params)
    source = collect_options(SourceOptions, params)
    connect_options = collect_options(ConnectOptions, params)
    sharing_options = collect_options(sharing.SharingOptions, params)
    deadline = read_deadline(source.timeout)
    catalog = load_catalog()

    # Wrong usage is reported before any waiting.
    catalog.select(options.only, options.skip)
    source.validate()
    sharing_options.validate(source.sources)

    with progress_line() as progress:
        query_cache, defaults = open_source(source, connect_options, deadline, catalog.fields, progress)
        request = _request(options, defaults, for_bundle=sharing_options.wants_bundle)
        original = sharing.Diagnosis(query_cache, request, diagnose(query_cache, catalog, request, progress))

    shown = original
    if sharing_options.anonymize:
        shown = sharing.anonymized(original, catalog, sharing_options.key_path)
    printed_report = shown.report.copy()
    if source.demo:
        printed_report["demo"] = True
    print_report(printed_report, options.output, full=options.full)
    sharing.write_outputs(shown, sharing_options)
    return _exit_status(original, options.fail_on or ("never" if source.demo else "critical"))


def _request(options: _DiagnoseOptions, defaults: Request, *, for_bundle: bool) -> Request:
    """An option on the command line overrides the one that a bundle was saved with."""
    return Request(
        scope=_scope(options, defaults.scope),
        only=options.only or defaults.only,
        skip=options.skip or defaults.skip,
        kubectl_flags=defaults.kubectl_flags,
        for_bundle=for_bundle,
    )


def _scope(options: _DiagnoseOptions, defaults: Scope) -> Scope:
    return replace(
        defaults,
        namespace=defaults.namespace if options.namespace is None else options.namespace,
        target=defaults.target if options.target is None else options.target,
        pending_for=defaults.pending_for if options.pending_for is None else options.pending_for,
        target_minor=defaults.target_minor if options.target_minor is None else options.target_minor,
    )


def _exit_status(diagnosis: sharing.Diagnosis, fail_on: str) -> int:
    if has_failing_finding(diagnosis.report, fail_on):
        return EXIT_FINDINGS
    if is_inconclusive(diagnosis.query_cache) and not diagnosis.report["findings"]:
        return CannotDiagnose.exit_status
    return 0
