"""Opens the HTML report as a file in Chromium. These tests need no cluster."""

import subprocess

import pytest

from scheddoctor.render import render
from scheddoctor.text.escaping import printable, printable_text
from tests.support.browser import chromium, require_program
from tests.support.reports import (
    HOSTILE_TEXTS,
    command_blocks,
    full_report,
    recorded_report,
    with_all_strings,
)

pytestmark = [pytest.mark.live, pytest.mark.ci]
ALL_HOSTILE_TEXT = " ".join(HOSTILE_TEXTS)
REPORTS = {"real": full_report, "hostile": lambda: with_all_strings(full_report(), ALL_HOSTILE_TEXT)}
for_each_report = pytest.mark.parametrize("kind", REPORTS)


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def show(browser, tmp_path):
    def open_report(report, alter=lambda page: page, **display):
        path = tmp_path / "report.html"
        path.write_text(alter(render(report, "html")))
        browser.call("/url", url="about:blank")
        browser.requests(), browser.log("browser")
        browser.open(path, **display)
        return path

    return open_report


@for_each_report
def test_the_page_makes_no_request_and_violates_no_policy(browser, show, kind):
    path = show(REPORTS[kind]())
    assert (browser.requests(), browser.log("browser")) == ([path.as_uri()], [])


def test_hostile_text_stays_text(browser, show):
    show(REPORTS["hostile"]())
    assert browser.run("return [window.ran, document.scripts.length, document.images.length]") == [None, 1, 0]
    assert browser.run("return document.querySelector('dd').textContent") == printable_text(ALL_HOSTILE_TEXT)


def test_the_policy_would_stop_what_escaping_missed(browser, show):
    show(
        full_report(),
        lambda page: page.replace("<main>", "<main><script>window.ran=1</script><img src=x.png>"),
    )
    assert browser.run("return window.ran") is None
    assert sum("Content Security Policy" in line for line in browser.log("browser")) == 2


@for_each_report
@pytest.mark.parametrize("clipboard_api", [True, False])
def test_a_button_copies_the_exact_commands(browser, show, kind, clipboard_api):
    report = REPORTS[kind]()
    show(report)
    if not clipboard_api:
        browser.run("Object.defineProperty(navigator, 'clipboard', {})")
    field = browser.run("return document.body.appendChild(document.createElement('textarea'))")
    buttons = browser.run("return [...document.querySelectorAll('.bash button')]")
    for button, expected in zip(buttons, command_blocks(printable(report)), strict=True):
        browser.click(button)
        browser.paste_over(field)
        assert browser.run("return document.querySelector('textarea').value") == expected


@for_each_report
@pytest.mark.parametrize("width", [320, 390, 880])
def test_nothing_scrolls_sideways(browser, show, kind, width):
    show(REPORTS[kind](), width=width)
    browser.run("document.querySelectorAll('details').forEach((each) => each.open = true)")
    assert (
        browser.run("const page = document.documentElement; return page.scrollWidth - page.clientWidth") == 0
    )


@pytest.mark.parametrize("without", ["script", "style"])
def test_print_shows_folded_evidence(browser, show, without):
    """Either is enough: the style works where scripts are blocked, and the script works in older browsers."""
    report = recorded_report("case_3_three_faults_at_once")
    report = report | {
        "findings": [
            finding | {"evidence": [{"source": "a", "text": "folded"}]} for finding in report["findings"]
        ]
    }
    show(report, lambda page: page.replace(f"{without}-src", "media-src"))
    assert "folded" not in browser.run("return document.body.innerText")
    command = [require_program("pdftotext", "poppler-utils"), "-", "-"]
    printed = subprocess.run(command, input=browser.pdf(), capture_output=True, check=True).stdout.decode()
    assert printed.count("folded") == len(report["findings"])
