"""Puts two or three faults at once into a busy cluster, and runs the first fixes. See docs/testing.md."""

import os
import random
import time
from contextlib import suppress

import pytest

from tests.scenarios import PENDING_FOR
from tests.scenarios.builders.busy_cluster import build_busy_cluster, unscheduled_pods
from tests.scenarios.builders.busy_cluster_faults import FAULTS, return_to_normal
from tests.support.apply_fix import apply_fix
from tests.support.lab import NEWEST, wait_for
from tests.support.reports import BUSY_CLUSTER
from tests.support.running import diagnose

pytestmark = pytest.mark.live

SEED = int(os.getenv("BUSY_SEED", "1"))
ROUNDS = int(os.getenv("BUSY_ROUNDS", "30"))
RECORDED_FAULTS = ("database_node_dies", "node_selector_has_a_typo", "second_scheduler_is_scaled_to_zero")
KUBELET_GRACE_SECONDS = 31
"""A pod that has a node is reported only after this time."""


def draw_faults(number):
    rng = random.Random(f"{SEED}-{number}")
    while True:
        faults = sorted(rng.sample(FAULTS, rng.choice((2, 3))), key=FAULTS.index)
        if len({fault.breaks for fault in faults}) == len(faults) and any(
            fault.is_fixable for fault in faults
        ):
            return faults


@pytest.fixture(scope="module")
def busy_cluster(lab_at):
    lab = lab_at(NEWEST)
    yield lab, build_busy_cluster(lab)
    lab.cleanups.close()


@pytest.fixture
def cluster(busy_cluster):
    yield busy_cluster
    return_to_normal(*busy_cluster)


def diagnose_after(seconds, lab, bundle):
    time.sleep(seconds)
    return diagnose(f"--pending-for={PENDING_FOR}s", "--save", bundle, env=lab.env, strict=True)


def test_a_normal_day_is_quiet(busy_cluster, tmp_path, record):
    lab, _ = busy_cluster
    run = diagnose_after(
        KUBELET_GRACE_SECONDS, lab, (BUSY_CLUSTER if record else tmp_path) / "normal_day.tar.gz"
    )
    found = [(finding["severity"], finding["subject"]["name"]) for finding in run.report["findings"]]
    assert found == [("warning", "general-c3"), ("warning", "spot-3"), ("info", "placeholder")], run.text
    assert (run.status, run.report["complete"]) == (0, True), run.text


def test_three_known_faults(cluster, tmp_path, record):
    faults = [fault for fault in FAULTS if fault.name in RECORDED_FAULTS]
    bundle = (BUSY_CLUSTER if record else tmp_path) / "three_faults.tar.gz"
    break_and_fix(*cluster, faults, bundle, KUBELET_GRACE_SECONDS)


@pytest.mark.parametrize("number", range(ROUNDS))
def test_random_faults(number, cluster, tmp_path):
    break_and_fix(*cluster, draw_faults(number), tmp_path / "bundle.tar.gz", PENDING_FOR + 1)


def break_and_fix(lab, kubelets, faults, bundle, seconds_to_wait):
    print("Faults:", *(fault.name for fault in faults))
    for fault in faults:
        fault.inject(lab, kubelets)
    run = diagnose_after(seconds_to_wait, lab, bundle)
    by_finding = {(fault.finding, fault.subject): fault for fault in faults}
    critical = [finding for finding in run.report["findings"] if finding["severity"] == "critical"]
    found = [(finding["id"], finding["subject"]["name"]) for finding in critical]
    assert sorted(found) == sorted(by_finding), run.text

    before = len(unscheduled_pods(lab))
    for finding, fault in zip(critical, map(by_finding.get, found), strict=True):
        fix = finding["fixes"][0]
        if fault.manual_fix:
            fault.manual_fix(lab, kubelets, fix)
        elif fault.is_fixable:
            apply_fix(lab, fix)

    def waiting_workloads():
        return {pod["metadata"]["labels"]["app"] for pod in unscheduled_pods(lab)}

    not_fixed = {fault.workload for fault in faults if not fault.is_fixable}
    with suppress(AssertionError):
        wait_for("the fixes to work", lambda: waiting_workloads() == not_fixed, 90)
    assert waiting_workloads() == not_fixed, run.text + lab.kubectl("get", "nodes,pods", "-A", "-o", "wide")
    after = len(unscheduled_pods(lab))
    print(f"Pending pods: {before} before the fixes, {after} after")
    assert after < before
