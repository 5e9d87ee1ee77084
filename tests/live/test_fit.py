"""The differential test: random clusters and pods, judged by the model and by a real scheduler.

FIT_SEED and FIT_PODS (for each release) size it, and FIT_RELEASES picks others. FIT_SAVE names a folder for
each cluster's record, which `python -m tests.fit.judge FILE...` judges again without a cluster.
"""

import gzip
import json
import os
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.lab import NEWEST
from tests.unit.fit.generate import MAIN, Dice, fixtures
from tests.unit.fit.judge import disagreements, tally
from tests.unit.fit.real import Api, Scheduler, until
from tests.unit.fit.trial import NAMESPACES, OWN, Trial

pytestmark = pytest.mark.live
SEED = os.getenv("FIT_SEED", "1")
RELEASES = os.getenv("FIT_RELEASES", f"{NEWEST} 1.23.6").split()
SAMPLES = Path(__file__).parents[1] / "recordings" / "fit"
PODS_A_CLUSTER = 75
# The lab's real node stays, under a taint that no change offers to tolerate.
KEEP_OFF = [{"key": "karpenter.sh/disrupted", "effect": "NoSchedule"}]


def save(path, records):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(json.dumps(records, separators=(",", ":")).encode(), mtime=0))


def compare(lab, folder, pods):
    minor = int(lab.release.split(".")[1])
    api, records = Api(lab.kubeconfig, minor, folder), []
    with ExitStack() as stack:
        stack.callback(clean_up, api)
        api.call("PATCH", "Node", None, "/node1", {"spec": {"taints": KEEP_OFF}})
        for obj in fixtures():
            api.create(obj, "shared", allow=[409])
        scheduler = Scheduler(lab.release, lab.kubeconfig, folder)
        stack.callback(scheduler.stop)
        for number in range(-(-pods // PODS_A_CLUSTER)):
            records.append(Trial(api, scheduler, Dice(SEED, number, minor)).run(PODS_A_CLUSTER))
            if saved := os.getenv("FIT_SAVE"):
                save(Path(saved, f"{lab.release}-{SEED}-{number}.json.gz"), records[-1:])
    print(
        f"\n{lab.release}, seed {SEED}",
        *(f"{n:6} {what}" for what, n in sorted(tally(records).items())),
        sep="\n",
    )
    assert [line for record in records for line in disagreements(record)] == []
    return records


def clean_up(api):
    api.call("PATCH", "Node", None, "/node1", {"spec": {"taints": None}})
    for claim in api.list("PersistentVolumeClaim", "fit"):
        if "example.com/hold" in claim["metadata"].get("finalizers", []):
            api.on(
                "PATCH", claim | {"kind": "PersistentVolumeClaim"}, body={"metadata": {"finalizers": None}}
            )
    for kind in (*OWN, "CSIDriver", "RuntimeClass", "PriorityClass"):
        api.sweep(kind, "fit", MAIN if kind.endswith(("Claim", "Capacity")) else None)
    for namespace in NAMESPACES:
        api.call("DELETE", "Namespace", None, f"/{namespace}", allow=[404])
    until("the namespaces to go", lambda: not api.list("Namespace", "fit"), 1, 180)


@pytest.mark.ci
def test_a_few_pods(lab, tmp_path):
    compare(lab, tmp_path, 150)


@pytest.mark.parametrize("release", RELEASES)
def test_many_pods(release, lab_at, tmp_path, request):
    records = compare(lab_at(release), tmp_path, int(os.getenv("FIT_PODS", "1200")))
    if request.config.getoption("--record"):
        save(SAMPLES / f"{release}.json.gz", records[:3])
