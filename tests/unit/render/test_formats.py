"""What each format shows, and where the diagram marks a fault."""

import subprocess
import sys

import click
import pytest

from scheddoctor.render import render
from scheddoctor.render.diagram import chains
from tests.support.reports import full_report, recorded_report
from tests.support.running import scheddoctor
from tests.unit.lint import samples


def diagram_marks(report):
    """Returns each mark as its box and the finding's number.

    `->` means that it is on the arrow to the box.
    """
    boxes = [box for chain in chains(report) for box in (chain.pods, chain.scheduler, *chain.dependencies)]
    return [
        f"{arrow}{box.kind} {box.name}: {mark.number}"
        for box in boxes
        for arrow, marks in (("", box.marks), ("-> ", box.arrow_marks))
        for mark in marks
    ]


@pytest.mark.parametrize(
    ("scenario", "expected"),
    [
        ("lease_of_default_scheduler", ["-> Lease kube-system/kube-scheduler: 1"]),
        ("case_4c_extender_node_port_refused", ["-> Extender http://127.0.0.1:32766/cgi-bin/gpu: 1"]),
        ("name_never_installed", ["-> Scheduler none found: 1"]),
        ("name_default_scheduler_gone", ["-> Scheduler default-scheduler: 1"]),
        ("crash_on_bad_value", ["Scheduler batch-scheduler: 1"]),
        ("extender_refuses_every_node", ["Waiting pods 2 pods: 1"]),
        ("healthy_extenders", []),
    ],
)
def test_the_diagram_marks_the_broken_link(scenario, expected):
    assert diagram_marks(recorded_report(scenario)) == expected


def test_the_diagram_keeps_linted_files_apart(tmp_path):
    samples.write(tmp_path / "a.yaml", samples.CONFIG)
    samples.write(tmp_path / "b.yaml", samples.CONFIG + "percentageOfNodesToScore: 200\n")
    report = samples.lint(tmp_path).report
    assert report["findings"][0]["scheduler"] == report["findings"][0]["subject"]
    drawn = [(chain.scheduler.details[0][-6:], len(chain.scheduler.marks)) for chain in chains(report)]
    assert drawn == [("b.yaml", 1), ("a.yaml", 0)]


@pytest.mark.parametrize("output", ["text", "markdown", "html"])
def test_each_format_says_where_the_report_comes_from(output):
    page = click.unstyle(render(full_report(), output, 200))
    phrases = ["Demo:", "Anonymized:", "Probed by port-forward:", "Tried from this pod:", "10.96.0.12:80"]
    assert [phrase for phrase in [*phrases, "a.yaml:3", "kubectl logs a"] if phrase not in page] == []


@pytest.mark.parametrize(("output", "start"), [("markdown", "## "), ("html", "<!DOCTYPE html>")])
def test_diagnose_and_lint_print_each_format(output, start, tmp_path):
    broken = samples.write(tmp_path / "a.yaml", samples.CONFIG + "leaderElektion: {}\n")
    for arguments in (["diagnose", "--demo"], ["lint", broken]):
        run = scheddoctor(*arguments, "-o", output)
        assert run.stdout.startswith(start)
        assert run.stdout == scheddoctor(*arguments, "-o", output).stdout


def test_text_does_not_import_the_template_engine():
    code = "import sys, scheddoctor.render; sys.exit('jinja2' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
