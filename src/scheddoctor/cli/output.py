"""The output width, the progress line and the exit status, which several commands share."""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from scheddoctor.render import render
from scheddoctor.report.types import Report

EXIT_FINDINGS = 1

_FAILING_SEVERITIES = {
    "critical": {"critical"},
    "warning": {"critical", "warning"},
    "info": {"critical", "warning", "info"},
    "never": set(),
}
_MAX_TERMINAL_WIDTH = 100
_PIPED_WIDTH = 80


def print_report(report: Report, output_format: str, *, full: bool) -> None:
    click.echo(render(report, output_format, output_width(), full=full))


def output_width() -> int:
    if not sys.stdout.isatty():
        return _PIPED_WIDTH
    return min(shutil.get_terminal_size().columns, _MAX_TERMINAL_WIDTH)


def has_failing_finding(report: Report, fail_on: str) -> bool:
    """Returns True if a finding is at least as severe as the value of --fail-on."""
    return any(finding["severity"] in _FAILING_SEVERITIES[fail_on] for finding in report["findings"])


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """Yields a function that shows the current step on a terminal. The line is cleared at the end."""

    def show(step: str) -> None:
        if sys.stderr.isatty():
            line = f"{step}..." if step else ""
            click.echo(f"\r{line:60}\r", err=True, nl=False)

    try:
        yield show
    finally:
        show("")
