"""The layout that the terminal formats share.

All text is styled. click removes the styles when the output does not go to a terminal.
"""

import textwrap
from collections.abc import Iterable, Iterator

from click import style

from scheddoctor.render import phrases
from scheddoctor.report.types import SchedulersReport

INDENT = "  "


def wrap(text: str, width: int, indent: str = "", hanging_indent: str | None = None) -> list[str]:
    """Wraps only at spaces, so that names stay whole. By default, later lines align with the first."""
    return textwrap.wrap(
        " ".join(text.split()),
        width,
        initial_indent=indent,
        subsequent_indent=" " * len(indent) if hanging_indent is None else hanging_indent,
        break_long_words=False,
        break_on_hyphens=False,
    )


def labelled(line: phrases.Labelled, width: int, indent: str = "", colour: str | None = None) -> list[str]:
    """Wraps the text after its label, which is bold."""
    first, *rest = wrap(f"{line.label} {line.text}", width, indent, indent + INDENT)
    after_label = first[len(indent + line.label) :]
    return [indent + style(line.label, bold=True, fg=colour) + after_label, *rest]


def verbatim(lines: Iterable[str]) -> list[str]:
    """Styles commands and file contents. They are never wrapped, so that they can be copied."""
    return [style(INDENT * 2 + line, fg="cyan") for line in lines]


def notices(report: SchedulersReport) -> list[str]:
    return [style(f"({notice})", dim=True) for notice in phrases.notices(report)]


def footer(report: SchedulersReport, width: int) -> Iterator[str]:
    """Yields what was probed, what was not checked, and when the cluster was read."""
    for probes in phrases.probes(report):
        yield from labelled(probes, width)
    for entry in report["notChecked"]:
        yield from labelled(phrases.not_checked(entry), width, colour="yellow")
        yield from verbatim(entry.get("commands", []))
    if version_and_time := phrases.version_and_time(report):
        yield style(version_and_time, dim=True)
