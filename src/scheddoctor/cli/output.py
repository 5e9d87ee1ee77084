"""What the commands share in printing a report and in ending."""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from scheddoctor.kube.objects import Obj

_FAILING = {
    "critical": {"critical"},
    "warning": {"critical", "warning"},
    "info": {"critical", "warning", "info"},
    "never": set(),
}
_WIDEST = 100


def width() -> int:
    return min(shutil.get_terminal_size().columns, _WIDEST) if sys.stdout.isatty() else 80


def fails(report: Obj, fail_on: str) -> bool:
    return any(finding["severity"] in _FAILING[fail_on] for finding in report["findings"])


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    def show(text: str) -> None:
        if sys.stderr.isatty():
            line = f"{text}..." if text else ""
            click.echo(f"\r{line:60}\r", err=True, nl=False)

    try:
        yield show
    finally:
        show("")
