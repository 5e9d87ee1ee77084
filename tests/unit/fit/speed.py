"""Times the model on 5,000 nodes and 50 shapes of pod: `python -m tests.fit.speed NODES_EXAMINED`."""

import random
import sys
import time

from scheddoctor.fit import fit, wants, worth_examining
from tests.unit.fit.generate import HOST, REQUIRED, ZONE
from tests.unit.fit.test_wording import WEB, node, pod, world


def shape(at):
    spec = {"nodeSelector": {"pool": f"p{at % 10}"}} if at % 2 else {}
    if at % 5 == 0:
        spread = {"topologyKey": [HOST, ZONE][at % 2], "maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule"}
        spec["topologySpreadConstraints"] = [spread | {"labelSelector": WEB}]
    if at % 7 == 0:
        term = {"topologyKey": HOST, "labelSelector": {"matchLabels": {"app": "db"}}}
        spec["affinity"] = {"podAntiAffinity": {REQUIRED: [term]}}
    return pod(f"waiting{at}", f"{12000 + at * 100}m", **spec)


def machine(at):
    taints = [{"key": "team", "value": str(at % 7), "effect": "NoSchedule"}] * (at % 9 == 0)
    return node(
        f"n{at}", "16", {ZONE: f"z{at % 3}", "pool": f"p{at % 10}"}, taints=taints, unschedulable=at % 97 == 0
    )


if __name__ == "__main__":
    dice, names = random.Random(1), [f"n{at}" for at in range(int(sys.argv[1]))]
    nodes, shapes = [machine(at) for at in range(5000)], [shape(at) for at in range(50)]
    pods = [
        pod(f"{name}-{at}", f"{dice.randint(300, 500)}m", nodeName=name) for name in names for at in range(30)
    ]
    before, after = world(nodes, examined=[]), world(nodes, pods, examined=names)
    start = time.process_time()
    for one in shapes:
        wants(one, before)
        worth_examining(one, before)
        fit(one, after)
    print(f"{time.process_time() - start:.1f} s of CPU")
