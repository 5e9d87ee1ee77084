"""A fix to what Helm installed names the release, and the flag that Helm 4's next upgrade takes."""

import re
import subprocess

import pytest
import yaml

from tests.scenarios.parts import BATCH, NAMESPACE, install, profile, submit, wait_until_running
from tests.support.apply_fix import apply_fix
from tests.support.lab import CACHE, run, wait_for
from tests.support.running import diagnose

pytestmark = pytest.mark.live

HELM_VERSION = "4.2.0"


@pytest.fixture(scope="module")
def helm():
    prefix = CACHE / f"helm-{HELM_VERSION}"
    if not (prefix / "bin/helm").exists():
        run(
            "micromamba", "create", "-y", "-p", prefix, "-c", "conda-forge", f"kubernetes-helm={HELM_VERSION}"
        )
    return prefix / "bin/helm"


class Chart:
    """Takes the place of the lab in `install`, and writes the objects into a chart."""

    def __init__(self, lab, folder):
        self.release, self.scheduler_image, self.folder = lab.release, lab.scheduler_image, folder
        (folder / "templates").mkdir()
        (folder / "Chart.yaml").write_text("apiVersion: v2\nname: scheduler\nversion: 1.0.0\n")

    def apply(self, *objects):
        (self.folder / "templates/all.yaml").write_text(yaml.safe_dump_all(objects))


@pytest.mark.ci
def test_the_next_upgrade_works_with_the_flag_that_the_note_gives(lab, helm, tmp_path):
    def upgrade(*flags):
        command = [helm, "upgrade", "--install", "sched", tmp_path, "-n", NAMESPACE, *flags]
        return subprocess.run(command, env=lab.env, text=True, capture_output=True)

    chart = Chart(lab, tmp_path)
    install(chart, profile(leaderElection={"leaderElect": True}))
    assert upgrade().returncode == 0
    wait_until_running(lab, BATCH)
    submit(lab, BATCH)
    (finding,) = diagnose("--pending-for=0s", env=lab.env).report["findings"]
    fix = finding["fixes"][0]
    apply_fix(lab, fix)
    wait_for("the pods to be scheduled", lambda: all("nodeName" in pod["spec"] for pod in lab.pods("web-")))

    (note,) = [note for note in fix["notes"] if "the Helm release sched" in note]
    # The chart gets the same change, though not the same bytes.
    install(chart, profile(leaderElection={"resourceName": BATCH, "leaderElect": True}))
    assert "conflict" in upgrade().stderr
    with_flag = upgrade(*re.findall(r"--[\w-]+", note))
    assert with_flag.returncode == 0, with_flag.stderr
    run(helm, "uninstall", "sched", "-n", NAMESPACE, env=lab.env)
