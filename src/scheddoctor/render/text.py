"""Renders the report for a terminal: the verdict, a summary table, and as many findings as fit."""

from collections.abc import Callable, Iterable, Iterator

from rich.text import Text

from scheddoctor.render import phrases
from scheddoctor.render.display import Display
from scheddoctor.render.phrases import Labelled
from scheddoctor.render.terminal import Lines, Terminal, spaced, words
from scheddoctor.render.text_finding import SEVERITY_STYLES, finding_lines
from scheddoctor.render.text_frame import coverage, origin
from scheddoctor.report.types import FindingEntry, Report

_LINE_BUDGET = 120
"""Findings are folded to keep the report within this many rows."""
_SCREEN_HEIGHT = 24
_WIDTH_FOR_ID_COLUMN = 140
_VERDICT_STYLES = SEVERITY_STYLES | {"incomplete": "bold yellow", "clear": "bold green"}


def render_text(report: Report, display: Display, *, full: bool) -> str:
    terminal, findings = Terminal(display), report["findings"]
    verdict = terminal.paragraph(words(report["verdict"], _VERDICT_STYLES[phrases.overall_status(report)]))
    top = spaced([verdict + origin(terminal, report), _summary_table(terminal, findings)])
    healthy = [line for entry in phrases.checked_schedulers(report) for line in terminal.labelled(entry)]
    bottom = spaced([healthy, coverage(terminal, report)])

    def details(*, fold_alternatives: bool) -> Iterator[Lines]:
        for number, finding in enumerate(findings, 1):
            lines = finding_lines(terminal, number, finding, full=full, fold_alternatives=fold_alternatives)
            yield terminal.rule() + lines

    def assemble(shown: list[Lines]) -> Lines:
        rule = terminal.rule() if findings else []
        folded = _folded_notice(terminal, len(shown), len(findings))
        short = spaced([top, *shown, bottom and rule + bottom])
        # The shell's prompt takes the last row of the screen.
        if not folded and terminal.height(short) < _SCREEN_HEIGHT:
            return short
        return spaced(
            [top, *shown, rule + spaced([bottom, verdict + _top_cause(terminal, findings), folded])]
        )

    unfolded = details(fold_alternatives=False)
    shown = list(unfolded) if full else _within_budget(terminal, unfolded, assemble)
    if len(shown) < len(findings):  # Another finding is of more use than an alternative's commands.
        shown = _within_budget(terminal, details(fold_alternatives=True), assemble)
    return terminal.to_string(assemble(shown))


def _within_budget(
    terminal: Terminal, details: Iterable[Lines], assemble: Callable[[list[Lines]], Lines]
) -> list[Lines]:
    """Returns the most findings from the top with which the report fits the budget, and at least one."""
    shown: list[Lines] = []
    for lines in details:
        if shown and terminal.height(assemble([*shown, lines])) > _LINE_BUDGET:
            break
        shown.append(lines)
    return shown


def _summary_table(terminal: Terminal, findings: list[FindingEntry]) -> Lines:
    if len(findings) < 2:
        return []
    columns = {
        "#": [words(str(number)) for number in range(1, len(findings) + 1)],
        "Severity": [words(each["severity"], SEVERITY_STYLES[each["severity"]]) for each in findings],
        "Pods": [words(str(each["affected"]["count"] or "-")) for each in findings],
        "Finding ID": [words(each["id"], "dim") for each in findings],
        "Cause": [_cause(each) for each in findings],
    }
    if not any(each["affected"]["count"] for each in findings):
        del columns["Pods"]
    if terminal.width < _WIDTH_FOR_ID_COLUMN:
        del columns["Finding ID"]
    numbers = [index for index, title in enumerate(columns) if title in ("#", "Pods")]
    return terminal.table([list(map(Text, columns)), *zip(*columns.values(), strict=True)], numbers=numbers)


def _cause(finding: FindingEntry) -> Text:
    title, location = words(finding["title"]), phrases.file_and_line(finding)
    return Text.assemble(title, " ", words(f"({location})", "dim")) if location else title


def _top_cause(terminal: Terminal, findings: list[FindingEntry]) -> Lines:
    if not findings:
        return []
    return terminal.labelled(Labelled("Top finding:" if findings[1:] else "Finding:", findings[0]["title"]))


def _folded_notice(terminal: Terminal, shown: int, total: int) -> Lines:
    if shown == total:
        return []
    if shown + 1 == total:
        folded = f"finding {total}"
    else:
        folded = f"findings {shown + 1} {'and' if shown + 2 == total else 'to'} {total}"
    notice = Text.assemble("Add ", ("--full", "bold cyan"), f" to see the details of {folded}.")
    return terminal.paragraph(notice)
