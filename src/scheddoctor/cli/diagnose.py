"""Runs `diagnose`: picks the source of evidence, prints the report, and gives the exit status."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from scheddoctor.cli import atomic_write, sharing
from scheddoctor.cli.output import fails, progress_line, width
from scheddoctor.cli.source import cut_short, deadline_for, open_source, source_paths
from scheddoctor.connection import ConnectOptions
from scheddoctor.engine.catalog import load_catalog
from scheddoctor.engine.diagnosis import Request, diagnose
from scheddoctor.errors import BadInput, CannotDiagnose
from scheddoctor.render import render
from scheddoctor.text.scrub import scrub


def run(
    *,
    target: str | None,
    output: str,
    namespace: str | None,
    save: Path | None,
    anonymize: bool,
    key_file: Path | None,
    bundle_in_log: bool,
    verdict_file: Path | None,
    sources: tuple[Path, ...],
    demo: bool,
    pending_for: float | None,
    fail_on: str | None,
    only: tuple[str, ...],
    skip: tuple[str, ...],
    no_probe: bool,
    timeout: float,
    target_minor: int | None,
    **connection_flags: Any,
) -> int:
    deadline = deadline_for(timeout)
    catalog = load_catalog()
    catalog.select(only, skip)  # A wrong id is reported before any waiting.
    options = ConnectOptions(**connection_flags)
    paths = source_paths(sources, demo=demo)
    if key_file and not anonymize:
        raise BadInput("--key-file is only for --anonymize.", "Add --anonymize, or leave it out.")
    if anonymize and save and not key_file and (save.is_file() or not save.exists()):
        key_file = save.with_name(f"{save.name}.key")
    sharing.refuse_overlap(sources, {"--save": save, "--key-file": key_file, "--verdict-file": verdict_file})
    with progress_line() as progress:
        query_cache, base = open_source(
            paths, options, deadline, progress, probes=not no_probe, fields=catalog.fields
        )
        given = {
            "namespace": namespace,
            "target": target,
            "pending_for": pending_for,
            "target_minor": target_minor,
        }
        request = Request(
            replace(base.scope, **{key: value for key, value in given.items() if value is not None}),  # type: ignore[arg-type]
            only or base.only,
            skip or base.skip,
            _kubectl_flags(options) or base.kubectl_flags,
            for_bundle=bundle_in_log or save is not None,
        )
        result = sharing.Run(query_cache, request, diagnose(query_cache, catalog, request, progress))
    report = result.report
    if anonymize:
        result = sharing.anonymized(result, catalog, key_file)
    click.echo(render(result.report | ({"demo": True} if demo else {}), output, width()))
    if verdict_file:
        sharing.write_verdict(verdict_file, result.report)
    if bundle_in_log:
        sharing.print_bundle(result.packed())
    if save:
        atomic_write.write(save, result.packed(), "--save")
        click.echo(f"Saved the evidence to {save}.", err=True)
    if fails(report, fail_on or ("never" if demo else "critical")):
        return 1
    return CannotDiagnose.exit_status if cut_short(query_cache) and not report["findings"] else 0


def _kubectl_flags(options: ConnectOptions) -> list[str]:
    """Those that choose the cluster and the user. Never a credential."""
    flags = [
        (name, getattr(options, name)) for name in ("kubeconfig", "context", "cluster", "user", "server")
    ]
    flags += [("as", options.as_user), *(("as-group", group) for group in options.as_groups)]
    return [word for name, value in flags if value for word in (f"--{name}", scrub(value))]
