"""What each format shows, and where the diagram marks a fault."""

import html
import re
import subprocess
import sys

import pytest

from scheddoctor.render import render
from scheddoctor.render.diagram import chains
from scheddoctor.render.display import Display
from tests.support.reports import FIX_WITH_EVERY_PART, full_report, recorded_report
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


every_format = pytest.mark.parametrize("output", ["text", "markdown", "html"])


def visible_text(report, output):
    """Returns the words that a reader sees, without the format's markup."""
    page = render(report, output)
    if output == "html":
        page = html.unescape(re.sub(r"(?s)<head>.*</head>|<script>.*</script>|<[^>]*>", "", page))
    return " ".join(re.sub(r"[`*]", "", page).split())


def with_fix(**fields):
    report = recorded_report("name_typo")
    return report | {"findings": [report["findings"][0] | {"fixes": [FIX_WITH_EVERY_PART | fields]}]}


@every_format
def test_each_format_says_where_the_report_comes_from(output):
    page = visible_text(full_report(), output)
    phrases = ["Demo:", "Anonymized:", "tested by port-forward:", "from its own pod: 10.96.0.12:80"]
    assert [phrase for phrase in [*phrases, "a.yaml:3", "kubectl logs a"] if phrase not in page] == []


@every_format
@pytest.mark.parametrize(
    ("name", "context", "expected"),
    [
        ("prod", "oncall", "Cluster: prod (context oncall)"),
        ("prod", None, "Cluster: prod (no context recorded)"),
        (None, "oncall", "Cluster: name not recorded (context oncall)"),
        (None, None, "Cluster: unknown (the input does not name it or its kubeconfig context)"),
    ],
)
def test_each_format_names_the_cluster_after_the_verdict(output, name, context, expected):
    report = full_report()
    report["cluster"] |= {"name": name, "context": context}
    assert f"{report['verdict']} {expected}" in visible_text(report, output)


@every_format
def test_each_format_shows_the_parts_of_a_fix_in_order(output):
    page = visible_text(with_fix(), output)
    parts = ["Set the key.", "Save this file:", "key: saved", "-key: old +key: new", "kubectl apply"]
    parts += ["The pod restarts.", "Delete the file.", "kubectl delete"]
    positions = [page.index(part) for part in parts]
    assert positions == sorted(positions)
    assert "one-line" not in page


@every_format
@pytest.mark.parametrize(
    ("fields", "is_shown"), [({}, True), ({"steps": []}, False), ({"steps": [], "undoScript": ""}, True)]
)
def test_the_undo_is_in_words_unless_its_script_does_everything(output, fields, is_shown):
    assert ("To undo: Delete the file." in visible_text(with_fix(**fields), output)) == is_shown


@every_format
def test_a_fix_says_who_runs_it_and_where(output):
    page = visible_text(with_fix(needsAdmin=True, runOn="node", runOnNodes=["alpha", "beta"]), output)
    labels = [
        "Make this change on alpha and beta.",
        "Fix (needs an administrator):",
        "Then run as root on the node:",
        "For the undo, run as root on the node:",
    ]
    assert [label for label in labels if label not in page] == []


def test_the_page_links_to_each_of_several_findings():
    report = full_report()
    overview = render(report, "html").partition('class="overview"')[2].partition("</section>")[0]
    assert re.findall(r'href="#finding-(\d+)"', overview) == ["1", "2"]


def test_a_diff_is_highlighted_in_each_format():
    assert f"```diff\n{FIX_WITH_EVERY_PART['diff']}\n```" in render(with_fix(), "markdown")
    assert '<span class="added">+key: new</span>' in render(with_fix(), "html")
    assert "\x1b[32m+key: new\x1b[0m" in render(with_fix(), "text", Display(colour=True))


@pytest.mark.parametrize(("output", "start"), [("markdown", "## "), ("html", "<!DOCTYPE html>")])
def test_diagnose_and_lint_print_each_format(output, start, tmp_path):
    broken = samples.write(tmp_path / "a.yaml", samples.CONFIG + "leaderElektion: {}\n")
    for arguments in (["diagnose", "--demo"], ["lint", broken]):
        run = scheddoctor(*arguments, "-o", output)
        assert run.stdout.startswith(start)
        assert run.stdout == scheddoctor(*arguments, "-o", output).stdout


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["--help"], []),
        (["diagnose", "--demo", "-o", "json"], []),
        (["diagnose", "--demo"], ["rich"]),
        (["diagnose", "--demo", "-o", "html"], ["jinja2"]),
    ],
)
def test_a_format_imports_only_its_own_library(arguments, expected):
    command = [sys.executable, "-X", "importtime", "-m", "scheddoctor", *arguments]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert re.findall(r"(?m)\| +(rich|jinja2)$", imports) == expected
