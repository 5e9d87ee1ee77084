"""The page in Chromium, opened as a file. These need no cluster."""

import subprocess

import pytest

from scheddoctor.render import render
from scheddoctor.text.escaping import printable, printable_text
from tests.support.browser import chromium, installed
from tests.unit.render.reports import HOSTILE, commands, full, real, replaced

pytestmark = [pytest.mark.live, pytest.mark.ci]
EVERYTHING = " ".join(HOSTILE)
REPORTS = {"real": full, "hostile": lambda: replaced(full(), EVERYTHING)}
both = pytest.mark.parametrize("kind", REPORTS)


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def show(browser, tmp_path):
    def shown(report, alter=lambda page: page, **how):
        path = tmp_path / "report.html"
        path.write_text(alter(render(report, "html", 80)))
        browser.call("/url", url="about:blank")
        browser.requests(), browser.log("browser")
        browser.open(path, **how)
        return path

    return shown


@both
def test_no_request_leaves_the_page_and_its_policy_refuses_nothing(browser, show, kind):
    path = show(REPORTS[kind]())
    assert (browser.requests(), browser.log("browser")) == ([path.as_uri()], [])


def test_hostile_text_stays_text(browser, show):
    show(REPORTS["hostile"]())
    assert browser.run("return [window.ran, document.scripts.length, document.images.length]") == [None, 1, 0]
    assert browser.run("return document.querySelector('dd').textContent") == printable_text(EVERYTHING)


def test_the_policy_would_stop_what_escaping_missed(browser, show):
    show(full(), lambda page: page.replace("<main>", "<main><script>window.ran=1</script><img src=x.png>"))
    assert browser.run("return window.ran") is None
    assert sum("Content Security Policy" in line for line in browser.log("browser")) == 2


@both
@pytest.mark.parametrize("clipboard_api", [True, False])
def test_a_button_copies_the_exact_commands(browser, show, kind, clipboard_api):
    report = REPORTS[kind]()
    show(report)
    if not clipboard_api:
        browser.run("Object.defineProperty(navigator, 'clipboard', {})")
    field = browser.run("return document.body.appendChild(document.createElement('textarea'))")
    buttons = browser.run("return [...document.querySelectorAll('.bash button')]")
    for button, expected in zip(buttons, commands(printable(report)), strict=True):
        browser.click(button)
        browser.paste_over(field)
        assert browser.run("return document.querySelector('textarea').value") == expected


@both
@pytest.mark.parametrize("width", [320, 390, 880])
def test_nothing_scrolls_sideways(browser, show, kind, width):
    show(REPORTS[kind](), width=width)
    browser.run("document.querySelectorAll('details').forEach((each) => each.open = true)")
    assert (
        browser.run("const page = document.documentElement; return page.scrollWidth - page.clientWidth") == 0
    )


@pytest.mark.parametrize("without", ["script", "style"])
def test_print_shows_folded_evidence(browser, show, without):
    """Either does it alone: the style where scripts are blocked, and the script in an older browser."""
    report = real("case_3_three_faults_at_once")
    report = report | {
        "findings": [each | {"evidence": [{"source": "a", "text": "folded"}]} for each in report["findings"]]
    }
    show(report, lambda page: page.replace(f"{without}-src", "media-src"))
    assert "folded" not in browser.run("return document.body.innerText")
    command = [installed("pdftotext", "poppler-utils"), "-", "-"]
    printed = subprocess.run(command, input=browser.pdf(), capture_output=True, check=True).stdout.decode()
    assert printed.count("folded") == len(report["findings"])
