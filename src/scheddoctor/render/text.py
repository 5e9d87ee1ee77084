"""The report for a terminal. It is styled throughout; click drops the styles where they are not wanted."""

import textwrap
from collections.abc import Iterator
from itertools import zip_longest

from click import style

from scheddoctor.kube.objects import Obj
from scheddoctor.render import phrases

_COLOURS = {"critical": "red", "warning": "yellow", "info": "blue", "incomplete": "yellow", "clear": "green"}
_INDENT = "  "
_EVIDENCE_SHOWN = 6
_NARROWEST = 12


def render_text(report: Obj, width: int) -> str:
    page = Page(width)
    colour = _COLOURS[phrases.tone(report)]
    lines = [style(line, fg=colour, bold=True) for line in page.wrap(report["verdict"])]
    lines += page.notices(report)
    for number, finding in enumerate(report["findings"], 1):
        lines += ["", *page.finding(number, finding)]
    return "\n".join([*lines, "", *page.footer(report)]).rstrip()


class Page:
    def __init__(self, width: int) -> None:
        self._width = width

    def wrap(self, text: str, first: str = "", rest: str | None = None) -> list[str]:
        return textwrap.wrap(
            " ".join(text.split()),
            self._width,
            initial_indent=first,
            subsequent_indent=" " * len(first) if rest is None else rest,
            break_long_words=False,
            break_on_hyphens=False,
        )

    def labelled(self, label: str, text: str, indent: str = _INDENT, colour: str | None = None) -> list[str]:
        first, *rest = self.wrap(f"{label} {text}", indent, indent + _INDENT)
        return [indent + style(label, bold=True, fg=colour) + first[len(indent + label) :], *rest]

    def notices(self, report: Obj) -> list[str]:
        return [style(f"({notice})", dim=True) for notice in phrases.notices(report)]

    def finding(self, number: int, finding: Obj) -> Iterator[str]:
        label = f"{number}. {finding['severity'].upper()}"
        first, *rest = self.wrap(f"{label} {finding['title']}", "", _INDENT)
        yield style(label, fg=_COLOURS[finding["severity"]], bold=True) + style(
            first[len(label) :], bold=True
        )
        yield from (style(line, bold=True) for line in rest)
        if place := phrases.place(finding):
            yield _INDENT + place
        yield from (style(line, dim=True) for line in self.wrap(phrases.about(finding), _INDENT))
        yield from self.wrap(finding["explanation"], _INDENT)
        if finding["affected"]["count"] or finding["evidence"]:
            yield ""
        if finding["affected"]["count"]:
            yield from self.labelled(*phrases.affected(finding))
        yield from self._evidence(finding["evidence"])
        if table := phrases.node_table(finding):
            yield ""
            yield from self._table(table)
        for fix in phrases.advice(finding):
            yield ""
            yield from self._fix(fix)

    def _evidence(self, evidence: list[Obj]) -> Iterator[str]:
        for entry in evidence[:_EVIDENCE_SHOWN]:
            lead = f"{_INDENT}- {entry['source']}:"
            first, *rest = self.wrap(f"{entry['source']}: {entry['text']}", f"{_INDENT}- ")
            yield style(first[: len(lead)], dim=True) + first[len(lead) :]
            yield from rest
        if len(evidence) > _EVIDENCE_SHOWN:
            yield style(f"{_INDENT}- {len(evidence) - _EVIDENCE_SHOWN} more in -o json", dim=True)

    def _table(self, rows: list[list[str]]) -> Iterator[str]:
        """The widest columns give way until it fits, and their cells wrap."""
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        while sum(widths) + len(_INDENT) * len(widths) > self._width and max(widths) > _NARROWEST:
            widths[widths.index(max(widths))] -= 1
        for row in rows:
            cells = [
                textwrap.wrap(cell, width, break_on_hyphens=False)
                for cell, width in zip(row, widths, strict=True)
            ]
            for parts in zip_longest(*cells, fillvalue=""):
                line = "".join(_INDENT + part.ljust(width) for part, width in zip(parts, widths, strict=True))
                yield style(line.rstrip(), bold=row is rows[0])

    def _fix(self, fix: phrases.Advice) -> Iterator[str]:
        yield from self.labelled(fix.label, fix.summary, colour="green")
        for sentence, snippet in fix.steps:
            yield from self.wrap(sentence, _INDENT * 2)
            yield from _verbatim(snippet.split("\n") if snippet else [])
        yield from _verbatim(fix.commands)
        yield from (style(line, dim=True) for line in self.wrap(fix.notes, _INDENT))

    def footer(self, report: Obj) -> Iterator[str]:
        for label, text in phrases.looked_at(report):
            yield from self.labelled(label, text, "")
        yield from self.provenance(report)

    def provenance(self, report: Obj) -> Iterator[str]:
        for label, text in phrases.probes(report):
            yield from self.labelled(label, text, "")
        for entry in report["notChecked"]:
            yield from self.labelled("Not checked:", phrases.gap(entry), "", "yellow")
            yield from _verbatim(entry.get("commands", []))
        if as_of := phrases.as_of(report):
            yield style(as_of, dim=True)


def _verbatim(lines: list[str]) -> list[str]:
    """Never wrapped, so that they can be copied."""
    return [style(_INDENT * 2 + line, fg="cyan") for line in lines]
