"""Runs `lint`: prints the report on the files, and returns the exit status."""

from collections.abc import Mapping
from typing import Any

from scheddoctor.cli.options import collect_options
from scheddoctor.cli.output import EXIT_FINDINGS, has_failing_finding, print_report
from scheddoctor.engine.catalog import load_catalog
from scheddoctor.engine.lint import LintRequest, lint


def run(params: Mapping[str, Any]) -> int:
    report = lint(load_catalog(), collect_options(LintRequest, params))
    print_report(report, params["output"], full=params["full"])
    return EXIT_FINDINGS if has_failing_finding(report, params["fail_on"] or "critical") else 0
