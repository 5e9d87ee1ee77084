"""Text from the cluster stays text."""

import itertools
import re
from html.parser import HTMLParser

import click
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from rich.text import Text

from scheddoctor.render import render, render_schedulers
from scheddoctor.render.display import Display
from scheddoctor.text.escaping import printable, printable_text
from tests.support.reports import HOSTILE_TEXTS, LAYOUT_FIELDS, command_blocks, full_report, with_all_strings

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
# GitHub or Jira would act on these outside a code span, although CommonMark does not.
ACTIVE_MARKUP = re.compile(r"[@#$*_~^|!{}\[\]<>&\\+`]|\w\.[a-z]|:\S|[A-Z]-\d|deadbeef|\(y\)|\?\?|(?<!\S)[-/]")
CONTROL_CHARACTERS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]")
# The last case replaces the layout fields too, which a plugin may get wrong.
every_text = pytest.mark.parametrize(
    ("text", "keep"),
    [*((text, LAYOUT_FIELDS) for text in HOSTILE_TEXTS), (" ".join(HOSTILE_TEXTS), ())],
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


def markdown_tokens(report):
    """Returns the parsed Markdown, without the blocks of file text that a step with several lines adds."""
    tokens = MARKDOWN.parse(render(report, "markdown"))
    return [token for token in tokens if token.info != "text"]


def assert_same_structure_as_harmless_text(tokens, keep):
    harmless_tokens = markdown_tokens(with_all_strings(full_report(), "a", keep))
    assert [token.type for token in tokens] == [token.type for token in harmless_tokens]


def assert_no_active_markup(spans):
    assert {span.type for span in spans} <= {"text", "code_inline", "strong_open", "strong_close"}
    assert [
        span.content for span in spans if span.type == "text" and ACTIVE_MARKUP.search(span.content)
    ] == []


def assert_text_survives(text, tokens, spans):
    words = " ".join(printable_text(text).split())
    assert words in [span.content for span in spans if span.type == "code_inline"]
    verdict = "".join(span.content for span in tokens[1].children)
    assert re.sub("[` ]", "", verdict) == re.sub("[` ]", "", words)


@every_text
def test_markdown(text, keep):
    report = with_all_strings(full_report(), text, keep)
    tokens = markdown_tokens(report)
    spans = [span for token in tokens for span in token.children or ()]
    assert_same_structure_as_harmless_text(tokens, keep)
    assert_no_active_markup(spans)
    assert_text_survives(text, tokens, spans)
    code_blocks = [token.content[:-1] for token in tokens if token.info == "bash"]
    assert code_blocks == command_blocks(printable(report))
    assert not CONTROL_CHARACTERS.search(render(report, "markdown"))


@given(
    st.text(" \n`*_[]()<>#@:.\"'\\!&$~-/1aA", min_size=1, max_size=14).filter(lambda text: text[0].strip())
)
def test_markdown_of_any_punctuation(text):
    report = {
        **full_report(),
        "findings": [],
        "schedulers": [],
        "probes": [],
        "notChecked": [],
        "cluster": None,
    }
    line = render(report | {"verdict": text}, "markdown").split("\n")[0].removeprefix("## ")
    opening, inline, _ = MARKDOWN.parse(line)
    assert opening.type == "paragraph_open"
    for span in inline.children:
        assert span.type == "code_inline" or (span.type == "text" and not ACTIVE_MARKUP.search(span.content))
    assert re.sub(r"[`\s]", "", "".join(span.content for span in inline.children)) == re.sub(
        r"[`\s]", "", text
    )


@every_text
def test_html(text, keep):
    page = render(with_all_strings(full_report(), text, keep), "html")
    parsed = Html(page)
    assert parsed.tags == Html(render(with_all_strings(full_report(), "a", keep), "html")).tags
    assert printable_text(text) in parsed.text
    assert (page.count("<script"), page.isascii(), CONTROL_CHARACTERS.search(page)) == (1, True, None)


@pytest.mark.parametrize("text", HOSTILE_TEXTS, ids=itertools.count())
@pytest.mark.parametrize("render_report", [render, render_schedulers])
def test_terminal(text, render_report):
    report = with_all_strings(full_report(), text)
    coloured = render_report(report, "text", Display(colour=True))
    plain = render_report(report, "text")
    assert re.sub(r"\x1b\[[\d;]+m", "", coloured) == plain
    assert not CONTROL_CHARACTERS.search(plain)
    assert " ".join(printable_text(text).split()) in " ".join(plain.split())


@pytest.mark.parametrize("text", HOSTILE_TEXTS, ids=itertools.count())
def test_no_text_of_the_cluster_gets_a_style_of_its_own(text):
    report = full_report()
    finding = report["findings"][0] | {"explanation": f"START {text} END"}
    output = render(report | {"findings": [finding]}, "text", Display(colour=True))
    explanation = output[output.index("START") : output.index("END")]
    assert explanation == click.unstyle(explanation)
    styled = Text.from_ansi(output)
    assert [span for span in styled.spans if span.start <= styled.plain.index("START") < span.end] == []


def test_escaping_keeps_the_lines_of_a_script():
    assert printable({"script": "a \\\n\tb\r\n"}) == {"script": "a \\\n\tb\\r\n"}
