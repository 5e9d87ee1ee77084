"""Each scenario on a real cluster: stuck, diagnosed, fixed, scheduled, and the finding gone."""

import shutil
import time

import pytest

from scheddoctor.sources.live import source
from tests.scenarios import PENDING_FOR, all_scenarios
from tests.scenarios.operator import follow
from tests.support.collect_dumps import collect
from tests.support.lab import wait_for
from tests.support.running import diagnose, recorder
from tests.support.verify_dumps import verify_ticket

pytestmark = pytest.mark.live


def unbound(lab):
    return [pod["metadata"]["name"] for pod in lab.get("pods", "-A", "--field-selector=spec.nodeName=")]


@pytest.mark.parametrize(
    "scenario",
    [pytest.param(each, id=each.name, marks=[pytest.mark.ci] if each.ci else []) for each in all_scenarios()],
)
def test_scenario(scenario, lab_at, tmp_path, request, monkeypatch):
    lab = lab_at(scenario.release)

    def examine(*arguments):
        return diagnose(f"--pending-for={PENDING_FOR}s", *arguments, env=lab.env)

    scenario.build(lab)
    time.sleep(PENDING_FOR + 1)
    saved = tmp_path / "bundle.tar.gz"
    run = examine("--save", saved)
    attached = tmp_path / "attached.tar.xz"
    if scenario.cassette:
        collect(lab, attached)
    if request.config.getoption("--record"):
        shutil.copy(saved, scenario.bundle)
        if scenario.cassette:
            shutil.copy(attached, scenario.ticket)
            scenario.tape.unlink(missing_ok=True)
            with monkeypatch.context() as patch, recorder.use_cassette(scenario.tape):
                patch.setattr(source, "IN_FLIGHT", 1)
                examine(
                    "--save", tmp_path / "unused"
                )  # That asks the baseline too, which later checks may want.
    scenario.verify(run.report, run.text)
    critical = any(finding["severity"] == "critical" for finding in run.report["findings"])
    assert (run.status, bool(unbound(lab))) == (int(critical), critical)
    assert diagnose("--from", saved).stdout == run.stdout

    for finding in run.report["findings"]:
        if finding["fixes"]:
            (scenario.by_hand or follow)(lab, finding["fixes"][scenario.fix])

    def is_left(name):
        return name.startswith(scenario.leaves) and "-fixed" not in name

    wait_for("the pods to be scheduled", lambda: all(map(is_left, unbound(lab))), 240)
    if scenario.leaves:
        copies = [pod for pod in lab.pods(scenario.leaves) if pod["spec"].get("nodeName")]
        assert len(copies) == len(scenario.leaves)
        lab.kubectl("-n", "shop", "delete", "pod,job", "--all")
    wait_for("the findings to go", lambda: not examine().report["findings"], 90)
    if scenario.cassette:
        verify_ticket(scenario, attached)
