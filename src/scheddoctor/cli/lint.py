"""Runs `lint`: prints the report on the files, and returns the exit status."""

from collections.abc import Mapping
from typing import Any

import click

from scheddoctor.cli.options import collect_options
from scheddoctor.cli.output import EXIT_FINDINGS, has_failing_finding, output_width
from scheddoctor.engine.catalog import load_catalog
from scheddoctor.engine.lint import LintRequest, lint
from scheddoctor.render import render


def run(params: Mapping[str, Any]) -> int:
    report = lint(load_catalog(), collect_options(LintRequest, params))
    click.echo(render(report, params["output"], output_width()))
    return EXIT_FINDINGS if has_failing_finding(report, params["fail_on"] or "critical") else 0
