"""Times the model on 5,000 nodes and 50 shapes of pod: `python -m tests.unit.fit.speed NODES_EXAMINED`."""

import random
import sys
import time
from dataclasses import replace

from scheddoctor.fit.evaluate import fit_pod, nodes_to_examine, required_reads
from tests.unit.fit.builders import HOSTNAME, REQUIRED, WEB_SELECTOR, ZONE, node, pod, snapshot

NODES = 5000
PENDING_PODS = 50
PODS_PER_NODE = 30


def pending_pod(index):
    """Returns a pod that asks for more CPU than an examined node has free."""
    spec = {"nodeSelector": {"pool": f"p{index % 10}"}} if index % 2 else {}
    if index % 5 == 0:
        key = ZONE if index % 2 else HOSTNAME
        spread = {"topologyKey": key, "maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule"}
        spec["topologySpreadConstraints"] = [spread | {"labelSelector": WEB_SELECTOR}]
    if index % 7 == 0:
        term = {"topologyKey": HOSTNAME, "labelSelector": {"matchLabels": {"app": "db"}}}
        spec["affinity"] = {"podAntiAffinity": {REQUIRED: [term]}}
    return pod(f"waiting{index}", f"{12000 + index * 100}m", **spec)


def worker_node(index):
    taints = [{"key": "team", "value": str(index % 7), "effect": "NoSchedule"}] if index % 9 == 0 else []
    labels = {ZONE: f"z{index % 3}", "pool": f"p{index % 10}"}
    return node(f"n{index}", "16", labels, taints=taints, unschedulable=index % 97 == 0)


def main(examined_count):
    rng = random.Random(1)
    nodes = [worker_node(index) for index in range(NODES)]
    pending_pods = [pending_pod(index) for index in range(PENDING_PODS)]
    examined = [f"n{index}" for index in range(examined_count)]
    bound_pods = [
        pod(f"{name}-{index}", f"{rng.randint(300, 500)}m", nodeName=name)
        for name in examined
        for index in range(PODS_PER_NODE)
    ]
    start = time.process_time()
    without_pods = snapshot(nodes, examined=[])
    with_pods = replace(without_pods, pods=bound_pods, examined_names=frozenset(examined))
    for pending in pending_pods:
        required_reads(pending, without_pods)
        nodes_to_examine(pending, without_pods)
        fit_pod(pending, with_pods)
    print(f"{time.process_time() - start:.1f} s of CPU")


if __name__ == "__main__":
    main(int(sys.argv[1]))
