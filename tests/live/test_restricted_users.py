"""Diagnoses each cluster as each restricted user, then grants the printed roles and diagnoses again."""

import json
import time

import pytest

from tests.scenarios import PENDING_FOR, Setup, all_scenarios
from tests.scenarios.restricted_users import VIEWER_NAMESPACES, create_users, with_full_access
from tests.support.lab import wait_for
from tests.support.live_scenarios import diagnose_and_save, scenario_param
from tests.support.running import diagnose

pytestmark = pytest.mark.live


def scenarios_by_cluster():
    groups = {}
    for scenario in all_scenarios(Setup.RESTRICTED_USER):
        groups.setdefault(scenario.build, []).append(scenario)
    return groups.values()


@pytest.mark.parametrize("scenarios", [scenario_param(group, group[0]) for group in scenarios_by_cluster()])
def test_cluster(scenarios, lab, tmp_path, record):
    create_users(lab)
    scenarios[0].build(lab)
    time.sleep(PENDING_FOR + 1)

    runs = {}
    for scenario in scenarios:
        arguments = arguments_for(scenario.user)
        env = environment_for(lab, scenario.user, tmp_path)
        runs[scenario.name] = diagnose_and_save(scenario, tmp_path, *arguments, env=env, record=record)
    for scenario in scenarios:
        scenario.verify(runs[scenario.name])
        grant_printed_roles(lab, runs[scenario.name])
    for scenario in scenarios:
        verify_view_after_grants(lab, scenario, tmp_path)

    # A fix that was derived from the RBAC objects, without an access review, must work too.
    if run := runs.get("rbac-no-reviews"):
        lab.bash("\n".join(run.report["findings"][0]["fixes"][0]["commands"]))
        wait_for(
            "the pods to be scheduled", lambda: all(pod["spec"].get("nodeName") for pod in lab.pods("web-"))
        )


def arguments_for(user):
    return f"--pending-for={PENDING_FOR}s", "--as", user


def environment_for(lab, user, folder):
    """Returns an environment whose kubeconfig has the user's namespace as its default."""
    kubeconfig = json.loads(lab.kubectl("config", "view", "--raw", "-o", "json"))
    kubeconfig["contexts"][0]["context"]["namespace"] = VIEWER_NAMESPACES.get(user, "default")
    path = folder / f"{user}.kubeconfig"
    path.write_text(json.dumps(kubeconfig))
    return {"KUBECONFIG": str(path)}


def grant_printed_roles(lab, run):
    for entry in run.report["notChecked"]:
        lab.bash(entry["script"])


def verify_view_after_grants(lab, scenario, folder):
    arguments, env = arguments_for(scenario.user), environment_for(lab, scenario.user, folder)
    run = diagnose(*arguments, env=env, strict=True)
    if scenario.user in VIEWER_NAMESPACES:
        # Once the schedulers are readable, they may lead to queries that need more permissions.
        grant_printed_roles(lab, run)
        run = diagnose(*arguments, env=env, strict=True)
    assert with_full_access(scenario).matches_findings(run.report), run.text
    assert run.report["complete"], run.text
