"""The image and the printed manifest, on a real cluster."""

import json

import pytest

from tests.scenarios.extenders import extender_service_wrong_target_port, extender_sidecar_on_another_port
from tests.scenarios.parts import BUSYBOX, edit_stock, named, pod_spec, submit, wait_until_running
from tests.support.lab import SCRIPT, STOCK_POD, run, wait_for
from tests.support.running import diagnose, scheddoctor

pytestmark = pytest.mark.live

IMAGE = "lab.test/scheddoctor:1"
RESTRICTED = "doctor"


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    path = tmp_path_factory.mktemp("image") / "image.tar"
    run(SCRIPT.with_name("image.sh"), "build", IMAGE, path)
    yield path
    path.unlink()


@pytest.fixture
def cluster(archive, lab):
    """With the image, and a namespace that enforces the restricted level."""
    lab.on_node(f"ctr -n k8s.io images import {archive}")
    namespace = named("Namespace", None, RESTRICTED)
    namespace["metadata"]["labels"] = {"pod-security.kubernetes.io/enforce": "restricted"}
    lab.apply(namespace)
    yield lab
    lab.kubectl("-n", RESTRICTED, "delete", "cronjobs,jobs", "--all")


def apply(lab, *options):
    printed = scheddoctor("manifest", "--image", IMAGE, "-n", RESTRICTED, *options)
    lab.kubectl("apply", "--warnings-as-errors", "-f", "-", stdin=printed.stdout)


def finish(lab, name="scheddoctor"):
    """Waits for the Job to end. Gives its outcome, its one pod's termination message, and its log."""

    def outcome():
        (job,) = lab.get("jobs", "-n", RESTRICTED, f"--field-selector=metadata.name={name}")
        return {each["type"] for each in job["status"].get("conditions", [])} & {"Complete", "Failed"}

    (ended,) = wait_for(f"the Job {name} to end", outcome)
    (pod,) = lab.get("pods", "-n", RESTRICTED, "-l", f"job-name={name}")
    assert "containerStatuses" in pod["status"], pod["status"]
    (status,) = pod["status"]["containerStatuses"]
    assert status["restartCount"] == 0
    log = lab.kubectl("-n", RESTRICTED, "logs", f"job/{name}", "--tail=-1")
    return ended, status["state"]["terminated"]["message"].strip(), log


def delete(lab):
    lab.kubectl("-n", RESTRICTED, "delete", "job", "scheddoctor", "--cascade=foreground")


def ids(report):
    return [finding["id"] for finding in report["findings"]]


@pytest.mark.ci
def test_it_runs_when_the_scheduler_is_dead(cluster, tmp_path):
    with pytest.raises(AssertionError, match="violates PodSecurity"):
        wait_for("its ServiceAccount", lambda: cluster.get("serviceaccounts", "-n", RESTRICTED))
        cluster.kubectl("-n", RESTRICTED, "run", "plain", f"--image={BUSYBOX}")
    edit_stock(cluster, "--no-such-flag")
    cluster.wait_for_crash(STOCK_POD)
    submit(cluster)

    apply(cluster, "--node=node1", "--bundle-in-log", "--", "--pending-for=0s")
    ended, message, log = finish(cluster)
    assert (ended, message) == ("Complete", log.splitlines()[0])
    assert message.startswith("2 pods cannot be scheduled")
    assert "--no-such-flag" in log

    (tmp_path / "job.log").write_text(log)
    replayed = diagnose("--from", tmp_path / "job.log")
    report = replayed.report
    assert (ids(report), report["complete"], report["notChecked"]) == (["flag-unknown"], True, [])
    assert log.startswith(replayed.text)

    delete(cluster)
    apply(cluster, "--node=node1", "--", "--pending-for=0s", "--fail-on=critical")
    assert finish(cluster)[:2] == ("Failed", message)


def test_it_gets_onto_a_full_cordoned_and_tainted_node(cluster):
    allocatable = cluster.get("nodes")[0]["status"]["allocatable"]
    # The stock scheduler requests the other 100m.
    requests = {"cpu": f"{int(allocatable['cpu']) * 1000 - 100}m", "memory": allocatable["memory"]}
    container = {"name": "main", "image": BUSYBOX, "resources": {"requests": requests}}
    spec = pod_spec(container, tolerations=[{"operator": "Exists"}])
    cluster.apply(named("Pod", "shop", "filler", spec=spec))
    wait_until_running(cluster, "filler")
    cluster.bash("kubectl cordon node1; kubectl taint node node1 lab.test/drained:NoExecute")
    try:
        apply(cluster, "--node=node1")
        assert finish(cluster)[0] == "Complete"
    finally:
        cluster.bash("kubectl uncordon node1; kubectl taint node node1 lab.test/drained-")


def test_a_cronjob_can_be_triggered_and_an_error_is_its_message(cluster):
    apply(cluster, "--schedule=0 0 29 feb *", "--", "deployment/nope")
    cluster.kubectl("-n", RESTRICTED, "create", "job", "scheddoctor-now", "--from=cronjob/scheddoctor")
    ended, message, _ = finish(cluster, "scheddoctor-now")
    assert (ended, "There is no Deployment nope" in message) == ("Failed", True)


def test_it_tries_an_extender_directly_without_port_forward(cluster):
    extender_service_wrong_target_port(cluster)
    apply(cluster, "--", "-o", "json")
    report = json.loads(finish(cluster)[2])
    assert ids(report) == ["extender-unreachable"]
    assert {probe["via"] for probe in report["probes"]} == {"direct"}
    assert "forbidden" not in json.dumps(report["notChecked"])


def test_port_forward_reaches_a_sidecar(cluster):
    extender_sidecar_on_another_port(cluster)
    apply(cluster, "--port-forward", "--", "-o", "json")
    report = json.loads(finish(cluster)[2])
    assert (ids(report), report["notChecked"]) == (["extender-unreachable"], [])
    assert "port 8080 refuses connections" in json.dumps(report)
