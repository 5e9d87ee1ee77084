"""Renders the output of `explain` and `checks` from the rules themselves."""

from scheddoctor.engine.catalog import Catalog
from scheddoctor.findings.finding import Rule

_SYMPTOM_NOTE = """\
This finding is a symptom. If scheddoctor also finds the cause, it reports only
the cause, and shows the symptom as evidence."""


def rule_page(rule: Rule) -> str:
    return f"{rule.page}\n\n{_SYMPTOM_NOTE}" if rule.symptom else rule.page


def check_list(catalog: Catalog) -> str:
    id_width = max(map(len, catalog.rules), default=0)
    lines = []
    for check in catalog.checks:
        lines.append(check.name)
        lines += [f"  {rule.id:{id_width}}  {rule.summary}" for rule in check.rules]
    return "\n".join(lines)
