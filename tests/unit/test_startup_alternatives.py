"""An alternative fix is offered only if its edits remove the fault.

The tests change the command, the image or the status of kubeadm's scheduler in a recording.
"""

import copy

import pytest

from scheddoctor.evidence.queries import List, Logs
from scheddoctor.kube.objects import KINDS
from tests.support.running import recording, replay

DEFAULT_IMAGE = "registry.k8s.io/kube-scheduler:v1.23.6"
GO_BACK = "Go back to the default kube-scheduler, without your changes: "
KUBECONFIG = "--kubeconfig=/etc/kubernetes/scheduler.conf"
CONFIG = "--config=/etc/kubernetes/scheduler-config.yaml"
CANNOT_PULL = {"state": {"waiting": {"reason": "ImagePullBackOff", "message": "Back-off pulling image"}}}


def cannot_execute(error):
    exit_state = {"terminated": {"reason": "StartError", "exitCode": 128, "message": error}}
    return {"state": {"waiting": {"reason": "CrashLoopBackOff"}}, "lastState": exit_state}


def not_found(binary):
    return cannot_execute(f'exec: "{binary}": executable file not found in $PATH: unknown')


def alternatives(finding_id, command, image=DEFAULT_IMAGE, status=None):
    """Returns the alternative fixes of a finding about a 1.23 default scheduler that does not start."""

    def alter(query, outcome):
        if isinstance(query, Logs):
            return ""
        if not isinstance(query, List) or query.kind != KINDS["Pod"]:
            return outcome
        pods = copy.deepcopy(outcome)
        for pod in pods:
            if pod["metadata"]["name"] == "kube-scheduler-node1":
                pod["spec"]["containers"][0] |= {"command": command, "argv": command, "image": image}
                if status:
                    pod["status"]["containerStatuses"] = [{"name": "kube-scheduler", **status}]
        return pods

    findings = replay(recording("case_4b_misspelt_flag"), alter)["findings"]
    (finding,) = [finding for finding in findings if finding["id"] == finding_id]
    return finding["fixes"][1:]


def changes(fixes):
    (fix,) = fixes
    assert fix["summary"].startswith(GO_BACK)
    return fix["summary"].removeprefix(GO_BACK)


@pytest.mark.parametrize(
    ("finding_id", "status"),
    [
        ("image-unavailable", CANNOT_PULL),
        ("image-wrong-architecture", cannot_execute("exec format error")),
        ("binary-not-found", not_found("kube-scheduler")),
    ],
)
def test_a_broken_image_is_replaced_or_nothing_is_offered(finding_id, status):
    command = ["kube-scheduler", KUBECONFIG, CONFIG]
    fixes = alternatives(finding_id, command, "registry.k8s.io/kube-scheduler:v1.23.99", status)
    assert changes(fixes) == f"set the image to {DEFAULT_IMAGE}, and remove --config."
    assert DEFAULT_IMAGE in fixes[0]["script"]
    assert alternatives(finding_id, command, DEFAULT_IMAGE, status) == []


def test_a_bad_flag_is_not_removed_as_if_the_image_could_be_pulled():
    command = ["kube-scheduler", KUBECONFIG, CONFIG, "--frobnicate"]
    assert alternatives("flag-unknown", command, status=CANNOT_PULL) == []
    assert changes(alternatives("flag-unknown", command)) == "remove --config and --frobnicate."


def test_a_shell_is_not_run_in_the_default_image():
    command = ["sh", "-c", f"kube-scheduler {KUBECONFIG} {CONFIG}"]
    assert alternatives("binary-not-found", command, "acme/kube-scheduler:1", not_found("sh")) == []


def test_the_flags_of_a_fork_go_with_its_image():
    command = ["kube-scheduler", KUBECONFIG, "--acme-mode=fast", "--v=2"]
    fixes = alternatives("binary-not-found", command, "acme/placer:7", not_found("kube-scheduler"))
    assert changes(fixes) == f"set the image to {DEFAULT_IMAGE}, and remove --acme-mode."


def test_a_misspelt_kubeconfig_flag_is_not_just_dropped():
    (fix,) = alternatives("flag-unknown", ["kube-scheduler", KUBECONFIG.replace("config", "confg"), CONFIG])
    assert KUBECONFIG in fix["script"]


@pytest.mark.parametrize(
    ("finding_id", "flag", "status"),
    [
        ("flag-value-invalid", "--leader-elect=maybe", None),
        ("scheduler-crashing", "--tls-cert-file=/missing.crt", None),
        ("scheduler-not-running", "--v=2", {"state": {"waiting": {"reason": "CreateContainerError"}}}),
    ],
)
def test_dropping_the_config_is_not_offered_for_a_fault_elsewhere(finding_id, flag, status):
    assert alternatives(finding_id, ["kube-scheduler", KUBECONFIG, CONFIG, flag], status=status) == []


def plugin_fixes(image=None):
    """Returns the fixes for a config that enables Coscheduling, and misspells ImageLocality."""

    def alter(query, outcome):
        if image and isinstance(query, Logs):
            return outcome.replace("ImageLocalty", "Coscheduling")  # Only a log shows what a fork lacks.
        if not (image and isinstance(query, List) and isinstance(outcome, list)):
            return outcome
        objects = copy.deepcopy(outcome)
        for obj in objects:
            if obj["metadata"]["name"].startswith("batch-scheduler") and "spec" in obj:
                spec = obj["spec"].get("template", obj)["spec"]
                for container in spec.get("containers", []):
                    container["image"] = image
        return objects

    findings = replay(recording("invalid_plugins_misspelt_and_out_of_tree"), alter)["findings"]
    return next(finding["fixes"] for finding in findings if finding["id"] == "plugin-unknown")


def test_moving_to_the_image_with_a_plugin_corrects_the_other_plugins_too():
    _, alternative = plugin_fixes()
    assert alternative["summary"].startswith("Keep Coscheduling, and run batch-scheduler from the image ")
    assert alternative["summary"].endswith("(config.yaml), rename ImageLocalty to ImageLocality.")
    assert "+      - name: ImageLocality" in alternative["diff"]


def test_the_image_that_already_runs_is_not_offered():
    assert len(plugin_fixes("mirror.test/acme/kube-scheduler:v0.34.0")) == 2
    assert len(plugin_fixes("mirror.test/scheduler-plugins/kube-scheduler:v0.34.0")) == 1
