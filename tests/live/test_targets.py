"""kubectl's ways to name a target, on one real cluster with several faults."""

import json
import shlex
import subprocess

import pytest

from scheddoctor.kube.selectors import matches_labels, parse_label_selector
from tests.scenarios.builders.controllers import create, job, wait_for_text
from tests.scenarios.builders.nodes import (
    ZONE,
    apply_schedulable,
    apply_unschedulable,
    bound_pod,
    container,
    create_nodes,
    node,
    taint,
    web,
)
from tests.scenarios.parts import named
from tests.scenarios.volumes import bound_volume, claim, claim_volumes
from tests.support.lab import NEWEST, wait_for
from tests.support.running import diagnose
from tests.support.selectors import INVALID_SELECTORS, LABELED_PODS, VALID_SELECTORS

pytestmark = pytest.mark.live


@pytest.fixture(scope="module")
def cluster(lab_at):
    lab = lab_at(NEWEST)
    nodes = [
        node("drained", {"pool": "main"}, cordoned=True),
        node("small", {"pool": "main"}, cpu="1"),
        node("down", {ZONE: "b"}, cpu="1", ready=False, taints=[taint("node.kubernetes.io/not-ready")]),
    ]
    # The spare claim is too large for the volume, which it would otherwise take.
    claims = [*bound_volume("shop", "zonal", zone="b"), claim("shop", "spare", size="9Gi")]
    create_nodes(lab, nodes, *claims)
    wait_for_text(lab, "shop", "persistentvolumeclaims", '"Bound"')
    apply_schedulable(lab, "shop", web("shop", name="fine"))
    apply_unschedulable(
        lab,
        "shop",
        web("shop", container(cpu="4")),
        web("shop", container(cpu="64"), "api"),
        web("shop", name="db", kind="StatefulSet", volumes=claim_volumes("zonal")),
        web("shop", name="cache", volumes=claim_volumes("absent")),
    )
    create(lab, named("ResourceQuota", "scheduling", "team", spec={"hard": {"pods": "0"}}))
    wait_for_text(lab, "scheduling", "resourcequotas", '"used"')
    create(
        lab, *(web("scheduling", name=name) for name in ("one", "two", "three")), job("scheduling", "import")
    )

    def refused_workloads():
        events = lab.get("events", "-n", "scheduling", "--field-selector=reason=FailedCreate")
        return {event["involvedObject"]["name"] for event in events}

    wait_for("the quota to refuse the pods", lambda: len(refused_workloads()) == 4)
    wait_for(
        "the conditions", lambda: json.dumps(lab.get("deploy", "-n", "scheduling")).count("FailedCreate") == 3
    )
    lab.kubectl("-n", "shop", "label", "deployment", "web", "api", "team=front")
    yield lab
    lab.kubectl("delete", "node", "drained", "small", "down")
    lab.kubectl("delete", "--wait=false", "-n", "shop", "pvc/zonal", "pvc/spare", "pv/shop-zonal")
    lab.kubectl("patch", "node", "node1", "-p", '{"spec": {"taints": null}}')


def subjects(run):
    return sorted(
        finding["subject"]["name"] for finding in run.report["findings"] if finding["severity"] == "critical"
    )


@pytest.mark.parametrize(
    ("arguments", "expected", "verdict"),
    [
        ("deploy web -n shop", ["web"], "1 pod cannot be scheduled"),
        ("deployments web api -n shop", ["api", "web"], "2 pods cannot be scheduled"),
        ("deploy/web sts/db -n shop", ["db", "web"], "2 pods cannot be scheduled"),
        (
            "deploy/two deploy/three job/import -n scheduling",
            ["import", "three", "two"],
            "Pods are not being",
        ),
        ("-l 'app in (web, db, two)'", ["db", "two", "web"], "2 pods cannot be scheduled"),
        ("deploy -l team=front", ["api", "web"], "2 pods cannot be scheduled"),
        ("-l app=nope", [], "No pod matches the selector app=nope."),
        ("-l component=kube-scheduler", [], "No pod that matches component=kube-scheduler is waiting"),
        ("pvc/zonal -n shop", ["db"], "PersistentVolumeClaim shop/zonal is Bound. 1 pod cannot"),
        ("pvc absent -n shop", ["cache"], "PersistentVolumeClaim shop/absent does not exist. 1 pod cannot"),
        ("pvc/spare -n shop", [], "PersistentVolumeClaim shop/spare is Pending, and no pod uses it."),
        ("node/drained", ["web"], "Node drained is Ready and cordoned. 1 pod cannot"),
        ("no down", ["db"], "Node down is NotReady. 1 pod cannot"),
        ("nodes/small", [], "Node small is Ready. No unscheduled pod depends on this node."),
    ],
)
def test_a_target_is_diagnosed_saved_and_anonymized(cluster, tmp_path, arguments, expected, verdict):
    bundle = tmp_path / "bundle.tar.gz"
    run = diagnose(
        *shlex.split(arguments), "--pending-for=0s", "--save", bundle, env=cluster.env, strict=True
    )
    assert (subjects(run), run.status, run.report["complete"]) == (expected, int(bool(expected)), True), (
        run.text
    )
    assert run.report["verdict"].startswith(verdict)
    assert run.report["cluster"]["context"] == cluster.kubectl("config", "current-context").strip()
    assert diagnose("--from", bundle, strict=True).stdout == run.stdout
    anonymized = diagnose("--from", bundle, "--anonymize", strict=True)
    assert (anonymized.finding_ids, anonymized.report["complete"]) == (run.finding_ids, True), anonymized.text


@pytest.mark.parametrize(
    ("arguments", "meant"),
    [("web -n shop", "web"), ("deploy/api", "api"), ("db-0", "db"), ("deploy cahce -n shop", "cache")],
)
def test_the_suggested_command_works(cluster, arguments, meant):
    failed = diagnose(*arguments.split(), env=cluster.env)
    assert (failed.status, failed.stdout) == (2, "")
    suggested = shlex.split(failed.stderr.partition(" diagnose ")[2])
    assert subjects(diagnose(*suggested, "--pending-for=0s", env=cluster.env)) == [meant]


def test_selectors_mean_what_they_mean_to_kubectl(cluster):
    cluster.apply(
        *(bound_pod("default", name, "small", labels=labels) for name, labels in LABELED_PODS.items())
    )
    for text, names in VALID_SELECTORS.items():
        pods = cluster.get("pods", "-n", "default", f"--selector={text}")
        assert [pod["metadata"]["name"] for pod in pods] == names, text
        assert all(
            matches_labels(parse_label_selector(text), pod["metadata"].get("labels", {})) for pod in pods
        )
    for text in INVALID_SELECTORS:
        command = ["kubectl", "get", "pods", f"--selector={text}"]
        assert subprocess.run(command, env=cluster.env, capture_output=True).returncode == 1, text
    cluster.kubectl("-n", "default", "delete", "pods", "--all", "--force")
