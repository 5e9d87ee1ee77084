"""Each user on each real cluster; then the printed roles are granted, and the user sees it all."""

import json
import shutil
import time

import pytest

from tests.scenarios import PENDING_FOR
from tests.scenarios.rights.cases import STATES, USERS, VIEWS, create_users
from tests.support.lab import wait_for
from tests.support.running import diagnose

pytestmark = pytest.mark.live


@pytest.mark.parametrize(
    "state",
    [pytest.param(each, id=each.name, marks=[pytest.mark.ci] * (each.name == "rbac")) for each in STATES],
)
def test_few_rights(state, lab, tmp_path, request):
    create_users(lab)
    state.build(lab)
    time.sleep(PENDING_FOR + 1)
    kubeconfig = json.loads(lab.kubectl("config", "view", "--raw", "-o", "json"))

    def examine(user, *arguments):
        kubeconfig["contexts"][0]["context"]["namespace"] = VIEWS.get(user, ["default"])[0]
        (tmp_path / "config").write_text(json.dumps(kubeconfig))
        env = {"KUBECONFIG": str(tmp_path / "config")}
        return diagnose(f"--pending-for={PENDING_FOR}s", "--as", user, *arguments, env=env)

    runs = {user: examine(user, "--save", tmp_path / user) for user in USERS}
    for user in USERS if request.config.getoption("--record") else ():
        shutil.copy(tmp_path / user, state.recording(user))
    for user, run in runs.items():
        assert diagnose("--from", tmp_path / user).stdout == run.stdout
        for gap in run.report["notChecked"]:
            lab.bash("\n".join(gap["commands"]))
    for user in USERS:
        # What comes into view may raise questions of its own.
        for gap in examine(user).report["notChecked"]:
            assert user in VIEWS, gap
            lab.bash("\n".join(gap["commands"]))
        report = examine(user).report
        told = ", ".join(f"{each['id']} {each['confidence']}" for each in report["findings"])
        assert (told, report["complete"]) == (state.finds, True), user
    for user, run in runs.items():
        state.verify(user, run)
    if state.name == "rbac":  # A grant that rests on the RBAC objects alone must work too.
        lab.bash("\n".join(runs["no-reviews"].report["findings"][0]["fixes"][0]["commands"]))
        wait_for(
            "the pods to be placed", lambda: all(pod["spec"].get("nodeName") for pod in lab.pods("web-"))
        )
