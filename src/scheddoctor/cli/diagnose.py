"""Runs `diagnose`: picks the source of evidence, prints the report, and gives the exit status."""

import time
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from scheddoctor.cli.output import fails, progress_line, width
from scheddoctor.cli.source import open_source, source_paths, timed_out
from scheddoctor.connection import ConnectOptions
from scheddoctor.engine.catalog import load_catalog
from scheddoctor.engine.diagnosis import Request, diagnose
from scheddoctor.errors import BadInput, CannotDiagnose
from scheddoctor.evidence import armor, atomic, bundle
from scheddoctor.evidence.scrub import scrub
from scheddoctor.render import render


def run(
    *,
    target: str | None,
    output: str,
    namespace: str | None,
    save: Path | None,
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
    deadline = time.monotonic() + timeout
    catalog = load_catalog()
    catalog.select(only, skip)  # A wrong id is reported before any waiting.
    options = ConnectOptions(**connection_flags)
    paths = source_paths(sources, demo=demo)
    if save and any(save.resolve() == source.resolve() for source in sources):
        raise BadInput(f"--save would overwrite {save}, which is being read.", "Give --save another path.")
    with progress_line() as progress:
        ledger, base = open_source(paths, options, deadline, progress, probes=not no_probe)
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
        report = diagnose(ledger, catalog, request, progress)
    if demo:
        report["demo"] = True
    click.echo(render(report, output, width()))
    if verdict_file:
        verdict_file.write_text(report["verdict"])
    if bundle_in_log:
        click.echo(armor.wrap(bundle.pack(bundle.Bundle(ledger.outcomes(), request.to_saved(), report))))
    if save:
        atomic.write(
            save, bundle.pack(bundle.Bundle(ledger.outcomes(), request.to_saved(), report)), "--save"
        )
        click.echo(f"Saved the evidence to {save}.", err=True)
    if fails(report, fail_on or ("never" if demo else "critical")):
        return 1
    return CannotDiagnose.exit_status if timed_out(ledger) and not report["findings"] else 0


def _kubectl_flags(options: ConnectOptions) -> list[str]:
    """Those that choose the cluster and the user. Never a credential."""
    flags = [
        (name, getattr(options, name)) for name in ("kubeconfig", "context", "cluster", "user", "server")
    ]
    flags += [("as", options.as_user), *(("as-group", group) for group in options.as_groups)]
    return [word for name, value in flags if value for word in (f"--{name}", scrub(value))]
