"""`make docs`: regenerates the demo bundle, its picture for the README, the findings' pages and the API's."""

import shutil
from pathlib import Path

from scheddoctor.cli.source import DEMO
from scheddoctor.engine.catalog import load_catalog
from scheddoctor.render.pages import rule_page
from tools.api_reference import reference_page
from tools.report_picture import demo_picture

ROOT = Path(__file__).parent.parent
FINDINGS = ROOT / "docs" / "findings"
DEMO_RECORDING = ROOT / "tests" / "recordings" / "scenarios" / "lease_of_default_scheduler.tar.gz"
_INDEX_HEADER = """\
# Findings

`make docs` generates these pages from the rules. `scheddoctor explain ID` prints one.

| Id | Means |
|---|---|
"""


def generated_pages() -> dict[Path, str]:
    """Returns the text that each generated page should have."""
    rules = sorted(load_catalog().rules.values(), key=lambda rule: rule.id)
    rows = "".join(f"| [`{rule.id}`]({rule.id}.md) | {rule.summary} |\n" for rule in rules)
    pages = {FINDINGS / f"{rule.id}.md": f"# {rule.id}\n\n{rule_page(rule)}\n" for rule in rules}
    return {
        ROOT / "docs" / "images" / "report.svg": demo_picture(),
        ROOT / "docs" / "api.md": reference_page(),
        FINDINGS / "README.md": _INDEX_HEADER + rows,
    } | pages


if __name__ == "__main__":
    shutil.copyfile(DEMO_RECORDING, DEMO)
    shutil.rmtree(FINDINGS, ignore_errors=True)
    FINDINGS.mkdir()
    for path, text in generated_pages().items():
        path.write_text(text, encoding="utf-8")
