"""Text from the cluster stays text."""

import itertools
import re
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from scheddoctor.render import render
from scheddoctor.text.escaping import printable, printable_text
from tests.unit.render.reports import HOSTILE, KEYWORDS, commands, full, replaced

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
# What GitHub or Jira would act on outside code, though CommonMark does not.
LIVE = re.compile(r"[@#$*_~^|!{}\[\]<>&\\+`]|\w\.[a-z]|:\S|[A-Z]-\d|deadbeef|\(y\)|\?\?|(?<!\S)[-/]")
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]")
# The last case replaces the keywords too, which a plugin may get wrong.
every_text = pytest.mark.parametrize(
    ("text", "keep"),
    [*((text, KEYWORDS) for text in HOSTILE), (" ".join(HOSTILE), ())],
    ids=itertools.count(),
)


class Html(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.tags.add((tag, *(name for name, _ in attrs)))

    def handle_data(self, data):
        self.text += data


def blocks(report):
    """The structure, less the files' text that a step's second line starts."""
    tokens = MARKDOWN.parse(render(report, "markdown", 80))
    return [token for token in tokens if token.info != "text"]


def assert_markdown_is_text(text, keep=()):
    report = replaced(full(), text, keep)
    tokens = blocks(report)
    assert [each.type for each in tokens] == [each.type for each in blocks(replaced(full(), "a", keep))]
    spans = [span for token in tokens for span in token.children or ()]
    assert {span.type for span in spans} <= {"text", "code_inline", "strong_open", "strong_close"}
    assert [span.content for span in spans if span.type == "text" and LIVE.search(span.content)] == []
    assert [each.content[:-1] for each in tokens if each.type == "fence"] == commands(printable(report))
    words = " ".join(printable_text(text).split())
    assert words in [span.content for span in spans if span.type == "code_inline"]
    verdict = "".join(span.content for span in tokens[1].children)
    assert re.sub("[` ]", "", verdict) == re.sub("[` ]", "", words)


@every_text
def test_markdown(text, keep):
    assert_markdown_is_text(text, keep)
    assert not CONTROL.search(render(replaced(full(), text, keep), "markdown", 80))


@given(
    st.text(" \n`*_[]()<>#@:.\"'\\!&$~-/1aA", min_size=1, max_size=14).filter(lambda text: text[0].strip())
)
def test_markdown_of_any_punctuation(text):
    report = {**full(), "findings": [], "schedulers": [], "probes": [], "notChecked": [], "cluster": None}
    line = render(report | {"verdict": text}, "markdown", 80).split("\n")[0].removeprefix("## ")
    opening, inline, _ = MARKDOWN.parse(line)
    assert opening.type == "paragraph_open"
    for span in inline.children:
        assert span.type == "code_inline" or (span.type == "text" and not LIVE.search(span.content))
    assert re.sub(r"[`\s]", "", "".join(span.content for span in inline.children)) == re.sub(
        r"[`\s]", "", text
    )


@every_text
def test_html(text, keep):
    page = render(replaced(full(), text, keep), "html", 80)
    parsed = Html(page)
    assert parsed.tags == Html(render(replaced(full(), "a", keep), "html", 80)).tags
    assert printable_text(text) in parsed.text
    assert (page.count("<script"), page.isascii(), CONTROL.search(page)) == (1, True, None)
