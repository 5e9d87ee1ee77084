"""The layout of the text report: the summary table, folding, the node table, and code that is copied."""

import re
from functools import cache

import click
import pytest

from scheddoctor.render import render, text
from scheddoctor.render.display import Display
from tests.support.reports import FIX_WITH_EVERY_PART, OUTAGE, command_blocks, full_report, recorded_report
from tests.support.running import diagnose, scheddoctor

LONG_NODE_NAME = "gke-production-europe-west4-general-purpose-pool-1a2b3c4d-x9z8"


@cache
def outage(*arguments):
    return diagnose("--from", OUTAGE, *arguments).report


def folded(report, width=80):
    return render(report, "text", Display(width), full=False)


def numbers_in_full(output):
    return [int(number) for number in re.findall(r"(?m)^(\d+)\. [A-Z]+ ", output)]


def numbers_in_table(output):
    return [int(number) for number in re.findall(r"(?m)^ *(\d+)  (?:critical|warning|info) ", output)]


def with_findings(number, **fields):
    """Returns a report with that many short findings."""
    report = recorded_report("name_typo")
    finding = report["findings"][0] | {"title": "A cause", "explanation": "Why.", "evidence": [], "fixes": []}
    return report | {"findings": [finding | fields] * number}


def evidence(number):
    return [{"source": "log", "text": f"line-{index}"} for index in range(number)]


def test_an_outage_takes_at_most_120_lines_and_ends_with_the_verdict():
    assert len(scheddoctor("diagnose", "--from", OUTAGE, strict=True).stdout.splitlines()) <= 120
    lines = scheddoctor("diagnose", "--from", OUTAGE).stdout.splitlines()
    assert " ".join(lines).startswith(outage()["verdict"])
    last_screen = " ".join(" ".join(lines[-23:]).split())
    for expected in (outage()["verdict"], outage()["findings"][0]["title"], "Add --full"):
        assert expected in last_screen


def test_an_outage_stays_within_120_lines_when_its_text_is_longer():
    findings = [
        finding
        | {field: f"{finding[field]} {finding[field][:30]}" for field in ("title", "explanation")}
        | {"fixes": [FIX_WITH_EVERY_PART]}
        for finding in outage()["findings"]
    ]
    assert len(folded(outage() | {"findings": findings}).splitlines()) <= 120


def test_the_table_has_every_finding_and_full_shows_the_rest():
    every_number = list(range(1, len(outage()["findings"]) + 1))
    output = folded(outage())
    shown = numbers_in_full(output)
    assert numbers_in_table(output) == every_number
    assert 0 < len(shown) < len(every_number)
    assert shown == every_number[: len(shown)]
    assert f"details of findings {len(shown) + 1} to {every_number[-1]}." in output

    unfolded = scheddoctor("diagnose", "--from", OUTAGE, "--full").stdout
    assert (numbers_in_full(unfolded), "--full" in unfolded) == (every_number, False)


def test_a_row_has_the_severity_the_pods_and_the_cause_and_the_id_if_there_is_space():
    report = with_findings(2)
    pods = str(report["findings"][0]["affected"]["count"])
    for width, expected in ((80, []), (160, ["scheduler-name-typo"])):
        rows = [line.split() for line in folded(report, width).splitlines()]
        assert ["2", "critical", pods, *expected, "A", "cause"] in rows


@pytest.mark.parametrize("number", range(2, 16))
def test_findings_are_folded_only_as_far_as_the_budget_requires(number):
    report = with_findings(number)
    output, unfolded = folded(report), render(report, "text")
    if len(unfolded.splitlines()) <= 120:
        assert output == unfolded
    else:
        assert 105 < len(output.splitlines()) <= 120


@pytest.mark.parametrize("number", [1, 2])
def test_the_first_finding_is_shown_however_long_it_is(number):
    output = folded(with_findings(number, explanation="word " * 3000))
    assert (numbers_in_full(output), output.count("word")) == ([1], 3000)
    assert ("details of finding 2." in output) == (number == 2)
    assert numbers_in_table(output) == ([1, 2] if number == 2 else [])


def test_what_was_not_checked_is_never_folded():
    entries = [{"check": f"check-{index}", "reason": "a", "remedy": "b"} for index in range(100)]
    assert folded(outage() | {"notChecked": entries}).count("Not checked: check-") == 100


def test_only_a_report_that_scrolls_repeats_the_verdict():
    counts = set()
    for number in range(1, 12):
        report = with_findings(1, evidence=evidence(number)) | {"verdict": "VERDICT"}
        lines = render(report, "text").splitlines()
        assert lines[0] == "VERDICT"
        assert "VERDICT" in lines[-23:]
        counts.add(lines.count("VERDICT"))
    assert counts == {1, 2}


def test_long_evidence_is_cut_unless_full():
    report = with_findings(1, evidence=evidence(9))
    assert (folded(report).count("line-"), "Add --full to see 3 more." in folded(report)) == (6, True)
    assert render(report, "text").count("line-") == 9


def test_folded_findings_are_not_drawn(monkeypatch):
    drawn = []
    draw = text.finding_lines
    monkeypatch.setattr(text, "finding_lines", lambda *args, **kw: drawn.append(1) or draw(*args, **kw))
    output = folded(with_findings(30))
    assert len(numbers_in_table(output)) == 30
    # Those that are shown and the first that does not fit, with and without their alternatives.
    assert len(drawn) == 2 * (len(numbers_in_full(output)) + 1) < 30


def many_constraints(name):
    reasons = {f"example.com/device-{index}": f"0 free of example.com/pool={index}" for index in range(12)}
    return [{"count": 1, "names": [name], "reasons": reasons, "examined": True}]


NODE_GROUPS = {
    "placeholder": lambda: outage("deployment/placeholder", "-n", "overprov")["findings"][0]["nodes"],
    "postgres": lambda: outage("statefulset/postgres", "-n", "data")["findings"][0]["nodes"],
    "many constraints": lambda: many_constraints("a"),
    "long names": lambda: many_constraints(LONG_NODE_NAME),
}


@pytest.mark.parametrize("width", [60, 80, 100, 160])
@pytest.mark.parametrize("case", NODE_GROUPS)
def test_the_node_table_fits_and_breaks_no_word(case, width):
    groups = NODE_GROUPS[case]()
    output = folded(with_findings(1, nodes=groups), width)
    assert [line for line in output.splitlines() if len(line) > width and len(line.split()) > 1] == []
    for group in groups:
        cells = [group["names"][0], *group["reasons"], *group["reasons"].values()]
        assert set(" ".join(cells).split()) <= set(output.split())


@pytest.mark.parametrize("case", ["placeholder", "postgres"])
def test_the_node_table_uses_a_wide_terminal(case):
    output = folded(with_findings(1, nodes=NODE_GROUPS[case]()), 160)
    assert max(map(len, output.splitlines())) > 110


def test_a_name_that_is_wider_than_its_column_stays_whole():
    name = f"{LONG_NODE_NAME}/{LONG_NODE_NAME}"
    output = folded(with_findings(2, title=f"Pod {name} {'waits ' * 30}"))
    assert output.split().count(name) == 5
    assert [line for line in output.splitlines() if len(line) > 80 and line.strip() != name] == []


@pytest.mark.parametrize("display", [Display(), Display(40, colour=True, unicode=True)])
def test_scripts_are_printed_exactly_and_diffs_are_not_wrapped(display):
    report = full_report()
    output = click.unstyle(render(report, "text", display))
    assert [script for script in command_blocks(report) if f"\n{script}\n" not in output] == []
    assert "".join(f"\n    {line}" for line in FIX_WITH_EVERY_PART["diff"].split("\n")) + "\n\n" in output


def test_piped_output_is_plain_whatever_the_environment():
    arguments = ("diagnose", "--from", OUTAGE, "--full")
    output = scheddoctor(*arguments).stdout
    assert (output.isascii(), re.findall(r"(?m)\x1b| $", output)) == (True, [])
    environment = {"FORCE_COLOR": "1", "TTY_COMPATIBLE": "1", "COLUMNS": "33", "TERM": "dumb"}
    assert scheddoctor(*arguments, env=environment).stdout == output


def test_only_the_terminals_own_colours_are_used_and_no_background():
    output = render(full_report(), "text", Display(colour=True))
    codes = {code for codes in re.findall(r"\x1b\[([\d;]+)m", output) for code in codes.split(";")}
    # Black, white and blue are each unreadable on some common theme.
    assert codes == {"0", "1", "2", "31", "32", "33", "35", "36", "39"}
