"""Renders one finding for a terminal."""

from collections.abc import Iterator

from rich.text import Text

from scheddoctor.render import phrases
from scheddoctor.render.phrases import Labelled
from scheddoctor.render.terminal import INDENT, Lines, Terminal, indented, spaced, words
from scheddoctor.report.types import EvidenceEntry, FindingEntry, NodeGroup

SEVERITY_STYLES = {"critical": "bold red", "warning": "bold yellow", "info": "bold cyan"}
MAX_EVIDENCE = 6


def finding_lines(
    terminal: Terminal,
    number: int,
    finding: FindingEntry,
    *,
    max_evidence: int | None,
    fold_alternatives: bool = False,
) -> Lines:
    fixes = list(phrases.fixes(finding))
    shown, folded = (fixes[:1], fixes[1:]) if fold_alternatives else (fixes, [])
    severity, evidence = finding["severity"], finding["evidence"]
    heading = Labelled(f"{number}. {severity.upper()}", finding["title"])
    explanation = terminal.paragraph(words(finding["explanation"]), INDENT) if finding["explanation"] else []
    return spaced(
        [
            terminal.labelled(heading, style=SEVERITY_STYLES[severity], text_style="bold") + explanation,
            terminal.fields(list(phrases.facts(finding)), INDENT),
            _evidence(terminal, evidence, max_evidence or len(evidence)),
            _nodes(terminal, finding),
            *(block for fix in shown for block in _fix_blocks(terminal, fix)),
            *(_folded_fix(terminal, fix) for fix in folded),
        ]
    )


def brief_lines(terminal: Terminal, number: int, finding: FindingEntry) -> Lines:
    """Returns only the title and the first fix's sentence."""
    severity = finding["severity"]
    heading = Labelled(f"{number}. {severity.upper()}", finding["title"])
    lines = terminal.labelled(heading, style=SEVERITY_STYLES[severity], text_style="bold")
    if fix := next(phrases.fixes(finding), None):
        lines += terminal.labelled(fix.summary, INDENT, style="bold green")
    return lines


def _label(terminal: Terminal, label: str) -> Lines:
    return terminal.paragraph(words(label, "bold"), INDENT)


def _evidence(terminal: Terminal, evidence: list[EvidenceEntry], limit: int) -> Lines:
    if not evidence:
        return []
    items = [
        Text.assemble(words(f"{entry['source']}:", "dim"), " ", words(entry["text"]))
        for entry in evidence[:limit]
    ]
    if len(evidence) > limit:
        items.append(words(f"Add --full to see {len(evidence) - limit} more.", "dim"))
    bullets = [line for item in items for line in terminal.paragraph(item, INDENT, marker=Text("- ", "dim"))]
    return _label(terminal, phrases.EVIDENCE) + bullets


def _nodes(terminal: Terminal, finding: FindingEntry) -> Lines:
    """Uses the first layout that fits. The last one fits any number of constraints and any names."""
    if not phrases.node_constraints(finding):
        return []
    label = _label(terminal, phrases.NODES)
    for rows in (_column_for_each_constraint(finding), _row_for_each_constraint(finding["nodes"])):
        if terminal.table_fits(rows, INDENT):
            return spaced([label, terminal.table(rows, INDENT)])
    return label + [
        line
        for group in finding["nodes"]
        for line in terminal.paragraph(words(phrases.node_names(group)), INDENT)
        + terminal.fields(phrases.node_reasons(group), 2 * INDENT)
    ]


def _column_for_each_constraint(finding: FindingEntry) -> list[list[Text]]:
    header, *rows = phrases.node_table(finding)
    cells = [[words(cell) for cell in row] for row in (header, *rows)]
    for row, group in zip(cells[1:], finding["nodes"], strict=True):
        for cell, constraint in zip(row[1:], header[1:], strict=True):
            if constraint not in group["reasons"]:
                cell.stylize("dim")
    return cells


def _row_for_each_constraint(groups: list[NodeGroup]) -> list[list[Text]]:
    rows = [
        ("" if index else phrases.node_names(group), *reason)
        for group in groups
        for index, reason in enumerate(phrases.node_reasons(group))
    ]
    return [[words(cell) for cell in row] for row in (("Nodes", "Constraint", "Reason"), *rows)]


def _folded_fix(terminal: Terminal, fix: phrases.FixText) -> Lines:
    label, text = fix.summary
    hint = " (--full shows how.)" if fix.steps or fix.script.code else ""
    return terminal.labelled(Labelled(label, text + hint), INDENT, style="bold green")


def _fix_blocks(terminal: Terminal, fix: phrases.FixText) -> Iterator[Lines]:
    """Whatever is copied starts in column 0, where the end of a here-document has to be."""
    yield terminal.labelled(fix.summary, INDENT, style="bold green")
    for step in fix.steps:
        yield terminal.paragraph(words(step.sentence), INDENT) + terminal.code(step.snippet, "text")
    if fix.diff.code:
        yield _label(terminal, fix.diff.label) + indented(terminal.code(fix.diff.code, "diff"), 2 * INDENT)
    yield _script(terminal, fix.script)
    yield [line for note in fix.notes for line in terminal.labelled(note, INDENT)]
    yield _script(terminal, fix.undo_script)


def _script(terminal: Terminal, script: phrases.Code) -> Lines:
    return _label(terminal, script.label) + terminal.code(script.code, "bash") if script.code else []
