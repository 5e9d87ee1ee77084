"""Replays the recordings of `claims.py` at other times, with less evidence, and with other drivers' names."""

from dataclasses import replace
from datetime import datetime, timedelta

import pytest

from scheddoctor.evidence.queries import Server
from scheddoctor_checks.claims.provisioner import Provisioner
from tests.scenarios.test_missing_evidence import summarize
from tests.support.running import (
    diagnose_bundle,
    load_cluster,
    read_bundle,
    recording,
    replay,
    replay_without,
)


@pytest.mark.parametrize(
    ("name", "topic", "expected"),
    [
        # The PVC's annotations name the provisioner and the selected node.
        ("claims_driver_absent", "storageclasses", "volume-provisioner-missing critical likely"),
        # A driver is not called missing unless everything that would show it was read.
        ("claims_driver_absent", "csidrivers", "volume-not-provisioned critical likely"),
        ("claims_driver_absent", "csinodes", "volume-not-provisioned critical likely"),
        ("claims_driver_absent", "deployments", "volume-not-provisioned critical likely"),
        ("claims_controller_scaled_to_zero", "deployments", "volume-provisioner-down critical likely"),
        ("claims_provisioning_fails", "events", "volume-not-provisioned critical possible"),
        ("claims_bind_timeout", "persistentvolumeclaims", "volume-not-provisioned critical likely"),
        (
            "claims_template_missing",
            "resourceclaimtemplates",
            "resource-claim-unavailable critical confirmed",
        ),
    ],
)
def test_the_finding_that_remains(name, topic, expected):
    report = replay_without(recording(name), topic)
    assert (summarize(report), report["complete"]) == ([expected], False)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("claims_driver_absent", "volume-being-provisioned"),
        ("claims_provisioning_fails", "volume-provisioning-failed"),
        ("claims_template_missing", "resource-claim-unavailable"),
    ],
)
def test_a_new_wait_is_only_info(name, expected):
    bundle = read_bundle(recording(name))
    report = diagnose_bundle(replace(bundle, options=bundle.options | {"pending_for": 300}))
    assert summarize(report) == [f"{expected} info confirmed"]


def test_provisioning_that_takes_too_long_is_critical():
    def an_hour_later(query, outcome):
        if isinstance(query, Server):
            return outcome | {
                "time": (datetime.fromisoformat(outcome["time"]) + timedelta(hours=1)).isoformat()
            }
        # The Leases would have been renewed in that time.
        return [] if isinstance(outcome, list) and query.topic == "leases" else outcome

    findings = replay(recording("claims_provisioning_in_progress"), an_hour_later)["findings"]
    (finding,) = (finding for finding in findings if finding["id"].startswith("volume-"))
    assert (finding["id"], finding["severity"]) == ("volume-not-provisioned", "critical")
    assert "has not finished" in finding["title"]


CONTROLLERS = {
    "ebs.csi.aws.com": ("kube-system", "ebs-csi-controller", "csi-provisioner"),
    "efs.csi.aws.com": ("kube-system", "efs-csi-controller", "csi-provisioner"),
    "rook-ceph.rbd.csi.ceph.com": ("rook-ceph", "csi-rbdplugin-provisioner", "csi-provisioner"),
    "rook-ceph.cephfs.csi.ceph.com": ("rook-ceph", "csi-cephfsplugin-provisioner", "csi-provisioner"),
    "driver.longhorn.io": ("longhorn-system", "csi-provisioner", "csi-provisioner"),
    "rancher.io/local-path": ("kube-system", "local-path-provisioner", "local-path-provisioner"),
    "k8s-sigs.io/nfs-subdir-external-provisioner": ("nfs", "nfs-subdir-external-provisioner", "provisioner"),
}


@pytest.mark.parametrize("name", [*CONTROLLERS, "nfs.csi.k8s.io", "pd.csi.storage.gke.io"])
def test_a_provisioner_is_linked_only_to_its_own_workload(name, monkeypatch):
    deployments = [
        {
            "kind": "Deployment",
            "metadata": {"namespace": namespace, "name": deployment},
            "spec": {"template": {"spec": {"containers": [{"name": container}]}}},
        }
        for namespace, deployment, container in CONTROLLERS.values()
    ]
    cluster = load_cluster(recording("claims_driver_absent"))
    monkeypatch.setattr(cluster, "list", lambda kind, *_, **__: deployments if kind == "Deployment" else [])
    found = [controller.workload.ref.name for controller in Provisioner(name, cluster, None).controllers]
    assert found == ([CONTROLLERS[name][1]] if name in CONTROLLERS else [])
