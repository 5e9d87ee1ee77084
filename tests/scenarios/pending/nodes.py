"""Node objects with no kubelet, and pods for them. The scheduler treats them as real."""

import json

from tests.scenarios.parts import BUSYBOX, named, pod_spec, workload
from tests.support.lab import wait_for

ZONE = "topology.kubernetes.io/zone"
HOST = "kubernetes.io/hostname"
CONTROL_PLANE = "node-role.kubernetes.io/control-plane"


def node(name, labels=None, *, taints=(), cordoned=False, ready=True, **room):
    """`room` has the allocatable resources, with _ for - and __ for /."""
    written = {key.replace("__", ".com/").replace("_", "-"): value for key, value in room.items()}
    allocatable = {"cpu": "8", "memory": "16Gi", "pods": "110", "ephemeral-storage": "50Gi"} | written
    conditions = [{"type": "Ready", "status": str(ready)}]
    made = named("Node", None, name, spec={"taints": list(taints), "unschedulable": cordoned})
    made["metadata"]["labels"] = {HOST: name} | (labels or {})
    return made | {"status": {"capacity": allocatable, "allocatable": allocatable, "conditions": conditions}}


def taint(key, value="", effect="NoSchedule"):
    return {"key": key, "value": value, "effect": effect}


def container(name="main", **requests):
    written = {key.replace("__", ".com/").replace("_", "-"): value for key, value in requests.items()}
    fixed = {key: value for key, value in written.items() if "/" in key or key.startswith("hugepages")}
    return {"name": name, "image": BUSYBOX, "resources": {"requests": written, "limits": fixed}}


def resident(namespace, name, on, main=None, labels=None, **fields):
    pod = named("Pod", namespace, name, spec=pod_spec(main or container(), nodeName=on, **fields))
    pod["metadata"]["labels"] = labels or {}
    return pod


def web(namespace, main=None, name="web", kind="Deployment", replicas=1, **fields):
    return workload(namespace, name, pod_spec(main or container(), **fields), kind, replicas=replicas)


def arrange(lab, nodes, *objects):
    """The lab's own node becomes the control plane, which takes no ordinary pod."""

    def send(verb, items):
        lab.kubectl(verb, "-f", "-", stdin=json.dumps({"apiVersion": "v1", "kind": "List", "items": items}))

    lab.kubectl("taint", "--overwrite", "node", "node1", f"{CONTROL_PLANE}:NoSchedule")
    send("create", [*nodes, *objects])
    send("replace", nodes)  # Admission taints a new Node, and no node controller runs here to undo that.


def refused(lab, namespace, *workloads, words="nodes are available"):
    lab.apply(*workloads)

    def all_refused():
        pods = lab.get("pods", "-n", namespace, "--field-selector=spec.nodeName=")
        owners = {pod["metadata"].get("labels", {}).get("app") for pod in pods}
        return len(owners) >= len(workloads) and all(words in json.dumps(pod["status"]) for pod in pods)

    wait_for("the scheduler to refuse the pods", all_refused, 45)


def placed(lab, namespace, *workloads):
    lab.apply(*workloads)

    def all_placed():
        pods = [pod for pod in lab.get("pods", "-n", namespace) if pod["metadata"].get("ownerReferences")]
        return len(pods) >= len(workloads) and all(pod["spec"].get("nodeName") for pod in pods)

    wait_for("the pods to be placed", all_placed, 45)
