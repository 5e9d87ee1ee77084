"""The manual's links resolve, and the walkthrough quotes real output."""

import re
from textwrap import indent
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt

from tests.support.paths import REPOSITORY
from tests.support.running import scheddoctor

PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").rglob("*.md"))]
WALKTHROUGH = REPOSITORY / "docs" / "walkthrough.md"


def parse(page):
    return MarkdownIt().enable("table").parse(page.read_text())


def link_targets(page):
    """Returns the targets of a page's links and images."""
    inline = [child for token in parse(page) for child in token.children or ()]
    return [target for token in inline if (target := token.attrGet("href") or token.attrGet("src"))]


def anchors(page):
    """Returns the anchors that GitHub gives to a page's headings."""
    tokens = parse(page)
    headings = [tokens[i + 1].content for i, token in enumerate(tokens) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    broken = []
    for target in link_targets(page):
        url = urlsplit(target)
        if url.scheme:
            continue
        file = page.parent / unquote(url.path) if url.path else page
        if not file.exists() or (url.fragment and url.fragment not in anchors(file)):
            broken.append(target)
    return broken


def test_every_relative_link_and_anchor_resolves():
    broken = [f"{page.relative_to(REPOSITORY)}: {target}" for page in PAGES for target in broken_links(page)]
    assert broken == []


def test_a_missing_page_image_or_anchor_counts_as_broken(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The `--save` flag\n\n"
        "[a](#the---save-flag) [b](page.md#the---save-flag) [c](https://example.com/#x) ![d](gone.svg)\n\n"
        "| [e](gone.md) | [f](page.md#gone) |\n|---|---|\n"
    )
    assert broken_links(page) == ["gone.svg", "gone.md", "page.md#gone"]


def test_the_readme_links_to_every_page_of_the_manual():
    pages = {f"docs/{page.name}" for page in (REPOSITORY / "docs").glob("*.md")}
    assert pages - set(link_targets(REPOSITORY / "README.md")) == set()


def walkthrough_blocks():
    return [token for token in parse(WALKTHROUGH) if token.type == "fence"]


def test_the_walkthrough_quotes_the_demo():
    report = scheddoctor("diagnose", "--demo", strict=True).stdout
    excerpts = [block.content for block in walkthrough_blocks() if block.info != "sh"]
    assert excerpts
    for excerpt in excerpts:
        # The page drops the indentation that all lines of an excerpt share.
        assert any(indent(excerpt, " " * width) in report for width in (0, 2, 4)), excerpt


def test_the_walkthroughs_commands_work_without_a_cluster(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = [
        line for block in walkthrough_blocks() if block.info == "sh" for line in block.content.splitlines()
    ]
    commands = [line for line in lines if re.match(r"scheddoctor (explain|.*--demo|.*--from)", line)]
    for command in commands:
        run = scheddoctor(*command.partition(" >")[0].split()[1:], strict=True)
        assert run.status in (0, 1), run.stderr
        assert "lease-held-by-another-scheduler" in run.stdout, command
    assert {path.name for path in tmp_path.iterdir()} == {
        "outage.tar.gz",
        "ticket.tar.gz",
        "ticket.tar.gz.key",
    }
