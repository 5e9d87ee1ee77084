"""Node objects without a kubelet, and pods for them. The scheduler treats these nodes as real."""

import json

from tests.scenarios.parts import BUSYBOX, named, pod_spec, workload
from tests.support.lab import wait_for

ZONE = "topology.kubernetes.io/zone"
HOST = "kubernetes.io/hostname"
CONTROL_PLANE = "node-role.kubernetes.io/control-plane"


def _resource_list(keywords):
    """Turns keyword arguments into resource names: `example__gpu` is example.com/gpu, and `_` is `-`."""
    return {key.replace("__", ".com/").replace("_", "-"): value for key, value in keywords.items()}


def node(name, labels=None, *, taints=(), cordoned=False, ready=True, **resources):
    """Returns a Node. `resources` overrides what is allocatable."""
    allocatable = {"cpu": "8", "memory": "16Gi", "pods": "110", "ephemeral-storage": "50Gi"}
    allocatable |= _resource_list(resources)
    conditions = [{"type": "Ready", "status": str(ready)}]
    manifest = named("Node", None, name, spec={"taints": list(taints), "unschedulable": cordoned})
    manifest["metadata"]["labels"] = {HOST: name} | (labels or {})
    return manifest | {
        "status": {"capacity": allocatable, "allocatable": allocatable, "conditions": conditions}
    }


def taint(key, value="", effect="NoSchedule"):
    return {"key": key, "value": value, "effect": effect}


def container(name="main", **requests):
    requests = _resource_list(requests)
    # The API server demands a limit equal to the request for these resources.
    limits = {key: value for key, value in requests.items() if "/" in key or key.startswith("hugepages")}
    return {"name": name, "image": BUSYBOX, "resources": {"requests": requests, "limits": limits}}


def bound_pod(namespace, name, node_name, main=None, labels=None, **fields):
    pod = named("Pod", namespace, name, spec=pod_spec(main or container(), nodeName=node_name, **fields))
    pod["metadata"]["labels"] = labels or {}
    return pod


def web(namespace, main=None, name="web", kind="Deployment", replicas=1, **fields):
    """Returns a workload, by default a Deployment named web with one pod."""
    return workload(namespace, name, pod_spec(main or container(), **fields), kind, replicas=replicas)


def spread_over(key, **fields):
    selector = {"matchLabels": {"app": "web"}}
    return [
        {"maxSkew": 1, "topologyKey": key, "whenUnsatisfiable": "DoNotSchedule", "labelSelector": selector}
        | fields
    ]


def create_nodes(lab, nodes, *objects):
    """Creates nodes and other objects.

    The lab's own node is tainted as a control plane, so that it takes no ordinary pod.
    """

    def send(verb, items):
        lab.kubectl(verb, "-f", "-", stdin=json.dumps({"apiVersion": "v1", "kind": "List", "items": items}))

    lab.kubectl("taint", "--overwrite", "node", "node1", f"{CONTROL_PLANE}:NoSchedule")
    send("create", [*nodes, *objects])
    # Admission taints a new Node, and the lab has no node controller to remove the taint.
    send("replace", nodes)


def apply_unschedulable(lab, namespace, *workloads, expected_message="nodes are available"):
    """Applies workloads, and waits until the scheduler has found no node for their pods."""
    lab.apply(*workloads)

    def all_unschedulable():
        pods = lab.get("pods", "-n", namespace, "--field-selector=spec.nodeName=")
        owners = {pod["metadata"].get("labels", {}).get("app") for pod in pods}
        return len(owners) >= len(workloads) and all(
            expected_message in json.dumps(pod["status"]) for pod in pods
        )

    wait_for("the scheduler to reject the pods", all_unschedulable, 45)


def apply_schedulable(lab, namespace, *workloads):
    """Applies workloads, and waits until their pods are scheduled."""
    lab.apply(*workloads)

    def all_scheduled():
        pods = [pod for pod in lab.get("pods", "-n", namespace) if pod["metadata"].get("ownerReferences")]
        return len(pods) >= len(workloads) and all(pod["spec"].get("nodeName") for pod in pods)

    wait_for("the pods to be scheduled", all_scheduled, 45)
