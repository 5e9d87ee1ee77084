"""The report as CommonMark, for a ticket.

A backslash does not stop a site from linking @names, #123 or hosts, and a code span does. So each word that
is not plainly a word goes in one, which also reads well as source.
"""

import re
from collections.abc import Iterator
from textwrap import dedent

from scheddoctor.kube.objects import Obj
from scheddoctor.render import phrases

# What comes before a word, the word or a phrase that is already in backticks, and what comes after it.
_WORD = re.compile(r"""(?<!\S)(\(?"?)(?:`([^`]+)`|(\S+?))("?\)?[.,;:]?)(?!\S)""")
_PLAIN = re.compile(r"[^\W_]+(?:[-/'][^\W_]+)*|v?\d+(?:\.\d+){1,2}")
# Plain by that measure, yet a tracker gives them a meaning: an issue's key, a commit, Jira's icons.
_MEANINGFUL = re.compile(r"[A-Z]\w*-\d|(?i:\bgh-\d|\b[0-9a-f]{7,40}\b|\((?:[ynix]|on|off|flag|flagoff)\))")


def render_markdown(report: Obj) -> str:
    return "\n\n".join(filter(None, _blocks(report)))


def _blocks(report: Obj) -> Iterator[str]:
    yield f"## {_prose(report['verdict'])}"
    yield from (f"> {notice}" for notice in phrases.notices(report))
    for number, finding in enumerate(report["findings"], 1):
        yield from _finding(number, finding)
    yield "---"
    yield from (_labelled(*line) for line in (*phrases.looked_at(report), *phrases.probes(report)))
    for entry in report["notChecked"]:
        yield _labelled("Not checked:", phrases.gap(entry))
        yield _fence("\n".join(entry.get("commands", ())), "bash")
    yield _prose(phrases.as_of(report))


def _finding(number: int, finding: Obj) -> Iterator[str]:
    yield f"### {number}. {_prose(finding['severity'].upper())}: {_prose(finding['title'])}"
    yield ", ".join(filter(None, (_code(phrases.place(finding)), _prose(phrases.about(finding)))))
    yield _prose(finding["explanation"])
    if finding["affected"]["count"]:
        yield _labelled(*phrases.affected(finding))
    yield "\n".join(f"- {_prose(each['source'])}: {_code(each['text'])}" for each in finding["evidence"])
    yield "\n".join(f"- {_prose(_node_row(row))}" for row in finding.get("nodes", []))
    for fix in phrases.advice(finding):
        yield _labelled(fix.label, fix.summary)
        for sentence, snippet in fix.steps:
            yield _prose(sentence)
            yield _fence(dedent(snippet), "text")
        yield _fence("\n".join(fix.commands), "bash")
        yield _prose(fix.notes)


def _node_row(row: Obj) -> str:
    """CommonMark has no tables."""
    reasons = "; ".join(f"{constraint}: {text}" for constraint, text in row["reasons"].items())
    return f"{phrases.node_names(row)}: {reasons or 'no reason known'}"


def _labelled(label: str, text: str) -> str:
    return f"**{label}** {_prose(text)}"


def _prose(text: str) -> str:
    line = _WORD.sub(_word, " ".join(text.split()))
    return re.sub(r"^(\d+)([.)])(?!\S)", r"\1\\\2", line)  # It would start a list.


def _word(match: re.Match[str]) -> str:
    before, quoted, bare, after = match.groups()
    if bare and _PLAIN.fullmatch(bare) and not _MEANINGFUL.search(match[0]):
        return match[0]
    return before + _code(quoted or bare) + after


def _code(text: str) -> str:
    text = " ".join(text.split())
    ticks, pad = _ticks(text, 1), " " if "`" in text else ""
    return text and f"{ticks}{pad}{text}{pad}{ticks}"


def _fence(text: str, language: str) -> str:
    ticks = _ticks(text, 3)
    return text and f"{ticks}{language}\n{text}\n{ticks}"


def _ticks(text: str, least: int) -> str:
    """More backticks than the text has in a row, so that it cannot close them."""
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
