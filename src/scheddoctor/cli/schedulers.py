"""Runs `schedulers`: a diagnosis, of which it prints the schedulers."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from scheddoctor.cli.output import progress_line, width
from scheddoctor.cli.source import cut_short, deadline_for, open_source, source_paths
from scheddoctor.connection import ConnectOptions
from scheddoctor.engine.catalog import load_catalog
from scheddoctor.engine.diagnosis import Request, diagnose
from scheddoctor.errors import CannotDiagnose
from scheddoctor.render import render
from scheddoctor.render.schedulers import render_schedulers

_FIELDS = ("schemaVersion", "complete", "cluster", "schedulers", "probes", "notChecked", "anonymized")


def run(
    *,
    output: str,
    sources: tuple[Path, ...],
    demo: bool,
    no_probe: bool,
    timeout: float,
    **connection_flags: Any,
) -> int:
    deadline = deadline_for(timeout)
    paths, options = source_paths(sources, demo=demo), ConnectOptions(**connection_flags)
    catalog = load_catalog()
    with progress_line() as progress:
        query_cache, base = open_source(
            paths, options, deadline, progress, probes=not no_probe, fields=catalog.fields
        )
        # Health takes every check, whatever a bundle was saved with.
        scope = replace(base.scope, target_minor=None, inventory=not paths)
        report = diagnose(query_cache, catalog, Request(scope), progress)
    listed = {field: report[field] for field in _FIELDS if field in report} | ({"demo": True} if demo else {})
    click.echo(render(listed, output, width(), render_schedulers))
    return CannotDiagnose.exit_status if cut_short(query_cache) else 0
