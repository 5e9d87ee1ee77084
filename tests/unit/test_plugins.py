"""A third party's checks, written against the public API."""

import os
import re
import runpy
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator

import pytest

from scheddoctor import testing
from scheddoctor.api import Cluster, Finding, Kind, Ref, Rule, Scheduler, Stage, check
from scheddoctor.engine import catalog
from tests.scenarios import TESTS
from tests.support.running import diagnose, recording, scheddoctor

CAUSE = Rule("cause", "A cause.")
SYMPTOM = Rule("symptom", "A symptom.", symptom=True)
BROKEN = recording("lease_of_default_scheduler")
EXAMPLE = TESTS.parent / "examples" / "acme-checks"
SOURCE = (EXAMPLE / "acme_checks.py").read_text()
BUNDLE = EXAMPLE / "cluster.tar.gz"
FOUND = "acme-verbose-scheduler"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Does what pip would, with no build backend. `files` are the sources by path."""

    def installed(files, entry="acme_checks"):
        metadata = {
            "acme-1.dist-info/METADATA": "Name: acme\nVersion: 1\n",
            "acme-1.dist-info/entry_points.txt": f"[scheddoctor.checks]\nacme = {entry}\n",
        }
        for name, text in (files | metadata).items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text)
        monkeypatch.syspath_prepend(tmp_path)

    yield installed
    for name in [name for name in sys.modules if name.startswith("acme_checks")]:
        del sys.modules[name]


def assert_the_example_runs(run):
    assert f"verbosity\n  {FOUND}" in run("checks")
    assert "At --v=4 and above" in run("explain", FOUND)
    assert f"{FOUND} (confidence: confirmed)" in run("diagnose", "--from", BUNDLE)


def test_the_docs_show_the_example_as_it_is():
    page = (TESTS.parent / "docs" / "writing-checks.md").read_text()
    check, entry_point, test = re.findall(r"(?s)```(?:python|toml)\n(.*?)```", page)
    assert (check, test) == (SOURCE, (EXAMPLE / "test_acme_checks.py").read_text())
    assert entry_point in (EXAMPLE / "pyproject.toml").read_text()


def test_the_example_runs_and_passes_its_own_test(install):
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
    assert "dependencies" not in project
    install({"acme_checks.py": SOURCE}, project["entry-points"]["scheddoctor.checks"]["acme"])
    assert_the_example_runs(lambda *arguments: scheddoctor(*arguments).stdout)
    runpy.run_path(str(EXAMPLE / "test_acme_checks.py"))["test_a_verbose_scheduler_is_turned_down"]()


@pytest.mark.live
@pytest.mark.ci
def test_pip_installs_the_example(tmp_path):
    """It needs no cluster, but an index for the build backend."""

    def python(*arguments):
        env = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        command = [sys.executable, "-m", *arguments]
        return subprocess.run(
            command, env=env, cwd=tmp_path, stdout=subprocess.PIPE, text=True, check=True
        ).stdout

    source = shutil.copytree(EXAMPLE, tmp_path / "source")
    python("pip", "install", "--target", "site", source)
    (source / "acme_checks.py").unlink()
    assert_the_example_runs(lambda *arguments: python("scheddoctor", *arguments))
    python("pytest", source)


@pytest.mark.parametrize("source", ["import no_such_module", "raise SystemExit(0)", "def ("])
@pytest.mark.parametrize("module", ["acme_checks", "acme_checks.bad"])
def test_a_module_that_does_not_load_leaves_the_rest(install, module, source):
    bad = "bad" if "." in module else "__init__"
    files = {"__init__": "", "__main__": "raise SystemExit", "good": SOURCE, bad: source}
    install({f"acme_checks/{name}.py": text for name, text in files.items()})
    loaded = catalog.load_catalog()
    assert list(loaded.broken) == [module]
    assert ("lease-stale" in loaded.rules, FOUND in loaded.rules) == (True, "." in module)


def test_a_plugin_that_does_not_load_is_reported(install):
    install({"acme_checks.py": "raise SystemExit(0)"})
    run = diagnose("--from", BROKEN)
    assert (run.status, len(run.report["findings"]), run.report["complete"]) == (1, 1, False)
    assert run.report["notChecked"][0]["check"] == "acme_checks"
    assert "acme_checks did not load" in scheddoctor("checks").stderr


@pytest.mark.parametrize("mine", [FOUND, "verbosity"])
@pytest.mark.parametrize("theirs", ["id", "name"])
def test_a_plugin_cannot_take_a_name(install, mine, theirs):
    before = catalog.load_catalog()
    own = next(each for each in before.checks if each.name not in before.rules)
    taken = own.rules[0].id if theirs == "id" else own.name
    install({"acme_checks.py": SOURCE.replace(mine, taken if mine == FOUND else taken.replace("-", "_"))})
    after = catalog.load_catalog()
    assert after.checks == before.checks
    assert [f"the name {taken} belongs" in str(error) for error in after.broken.values()] == [True]


def test_what_a_plugin_prints_stays_out_of_the_report(install):
    install(
        {
            "acme_checks.py": "print('loading')\n"
            + SOURCE.replace("    level =", "    print('running'); level =")
        }
    )
    run = diagnose("--from", BUNDLE)
    assert [finding["id"] for finding in run.report["findings"]] == [FOUND]
    assert "loading" in run.stderr and "running" in run.stderr


@pytest.mark.parametrize("fault", ["module", "entry point"])
def test_without_its_own_checks_it_stops(monkeypatch, fault):
    if fault == "module":
        monkeypatch.setitem(sys.modules, "scheddoctor_checks.scheduler_name.unserved_names", None)
    else:
        monkeypatch.setattr(catalog, "entry_points", lambda group: [])
    run = diagnose("--from", BUNDLE)
    assert (run.status, run.stdout, "built-in checks did not load" in run.stderr) == (3, "", True)


def test_a_check_that_exits_is_not_checked():
    @check(CAUSE)
    def exits(cluster: Cluster) -> Iterator[Finding]:
        sys.exit(0)

    assert "it called exit(0)" in testing.run(BROKEN, exits)["notChecked"][0]["reason"]


def test_a_check_that_raises_is_not_checked_and_keeps_its_findings():
    @check(CAUSE)
    def reads_a_secret(cluster: Cluster) -> Iterator[Finding]:
        yield CAUSE.finding(Ref("Node", "", "n"), title="t", explanation="e")
        cluster.list(Kind("Anything", "v1", "secrets"))

    report = testing.run(BROKEN, reads_a_secret)
    assert len(report["findings"]) == 1
    assert "never reads Secrets" in report["notChecked"][0]["reason"]


def test_a_check_must_say_what_it_runs_on():
    with pytest.raises(TypeError, match="annotate"):
        check(CAUSE)(lambda scheduler, cluster: iter(()))


@pytest.mark.parametrize(
    ("cause", "confidence", "second", "stage", "expected"),
    [
        (Stage.START, "confirmed", SYMPTOM, Stage.LEAD, ["cause"]),
        (Stage.LEAD, "likely", SYMPTOM, Stage.LEAD, ["cause"]),
        (Stage.LEAD, "confirmed", SYMPTOM, Stage.START, ["symptom", "cause"]),
        (Stage.START, "possible", SYMPTOM, Stage.LEAD, ["cause", "symptom"]),
        (Stage.START, "confirmed", CAUSE, Stage.LEAD, ["cause", "cause"]),
    ],
)
def test_folding(cause, confidence, second, stage, expected):
    @check(CAUSE, SYMPTOM)
    def pair(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
        if scheduler.waiting:
            yield second.finding(scheduler, blocks=stage, title="b", explanation="")
            yield CAUSE.finding(scheduler, blocks=cause, confidence=confidence, title="a", explanation="")

    assert [finding["id"] for finding in testing.run(BROKEN, pair)["findings"]] == expected
