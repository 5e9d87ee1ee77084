"""Renders the report for a terminal."""

import textwrap
from collections.abc import Iterator
from itertools import zip_longest

from click import style

from scheddoctor.render import phrases
from scheddoctor.render.terminal import INDENT, footer, labelled, notices, verbatim, wrap
from scheddoctor.report.types import EvidenceEntry, FindingEntry, Report

_COLOURS = {"critical": "red", "warning": "yellow", "info": "blue", "incomplete": "yellow", "clear": "green"}
_MAX_EVIDENCE = 6
_MIN_COLUMN_WIDTH = 12


def render_text(report: Report, width: int) -> str:
    colour = _COLOURS[phrases.overall_status(report)]
    lines = [style(line, fg=colour, bold=True) for line in wrap(report["verdict"], width)]
    lines += notices(report)
    for number, finding in enumerate(report["findings"], 1):
        lines += ["", *_heading(number, finding, width), *_body(finding, width)]
    lines.append("")
    for schedulers in phrases.checked_schedulers(report):
        lines += labelled(schedulers, width)
    lines += footer(report, width)
    return "\n".join(lines).rstrip()


def _heading(number: int, finding: FindingEntry, width: int) -> Iterator[str]:
    label = f"{number}. {finding['severity'].upper()}"
    first, *rest = wrap(f"{label} {finding['title']}", width, hanging_indent=INDENT)
    yield style(label, fg=_COLOURS[finding["severity"]], bold=True) + style(first[len(label) :], bold=True)
    yield from (style(line, bold=True) for line in rest)
    if location := phrases.file_and_line(finding):
        yield INDENT + location
    yield from (style(line, dim=True) for line in wrap(phrases.subtitle(finding), width, INDENT))


def _body(finding: FindingEntry, width: int) -> Iterator[str]:
    yield from wrap(finding["explanation"], width, INDENT)
    if finding["affected"]["count"] or finding["evidence"]:
        yield ""
    if finding["affected"]["count"]:
        yield from labelled(phrases.affected_pods(finding), width, INDENT)
    yield from _evidence(finding["evidence"], width)
    if table := phrases.node_table(finding):
        yield ""
        yield from _table(table, width)
    for fix in phrases.fixes(finding):
        yield ""
        yield from _fix(fix, width)


def _evidence(evidence: list[EvidenceEntry], width: int) -> Iterator[str]:
    bullet = f"{INDENT}- "
    for entry in evidence[:_MAX_EVIDENCE]:
        first, *rest = wrap(f"{entry['source']}: {entry['text']}", width, bullet)
        source_end = len(f"{bullet}{entry['source']}:")
        yield style(first[:source_end], dim=True) + first[source_end:]
        yield from rest
    if len(evidence) > _MAX_EVIDENCE:
        yield style(f"{bullet}{len(evidence) - _MAX_EVIDENCE} more in -o json", dim=True)


def _table(rows: list[list[str]], width: int) -> Iterator[str]:
    """The first row is the heading. A cell that is wider than its column wraps."""
    column_widths = _column_widths(rows, width)
    for index, row in enumerate(rows):
        wrapped_cells = [
            textwrap.wrap(cell, column_width, break_on_hyphens=False)
            for cell, column_width in zip(row, column_widths, strict=True)
        ]
        for parts in zip_longest(*wrapped_cells, fillvalue=""):
            line = INDENT + INDENT.join(map(str.ljust, parts, column_widths))
            yield style(line.rstrip(), bold=index == 0)


def _column_widths(rows: list[list[str]], width: int) -> list[int]:
    """Narrows the widest columns until the table fits, or until they reach the minimum width."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    while sum(widths) + len(INDENT) * len(widths) > width and max(widths) > _MIN_COLUMN_WIDTH:
        widths[widths.index(max(widths))] -= 1
    return widths


def _fix(fix: phrases.FixText, width: int) -> Iterator[str]:
    yield from labelled(phrases.Labelled(fix.label, fix.summary), width, INDENT, colour="green")
    for step in fix.steps:
        yield from wrap(step.sentence, width, INDENT * 2)
        if step.snippet:
            yield from verbatim(step.snippet.split("\n"))
    yield from verbatim(fix.commands)
    yield from (style(line, dim=True) for line in wrap(fix.notes, width, INDENT))
