"""A cluster of 20 nodes on a normal day: pools, zones, two dead nodes, and ordinary workloads."""

import json

from tests.scenarios.builders.controllers import job
from tests.scenarios.builders.nodes import (
    CONTROL_PLANE,
    HOST,
    ZONE,
    container,
    create_nodes,
    node,
    taint,
    web,
)
from tests.scenarios.parts import (
    BATCH,
    OWN_LEASE,
    allow_own_lease,
    install,
    named,
    pod_spec,
    profile,
    wait_until_running,
)
from tests.support.fake_kubelets import FakeKubelets
from tests.support.lab import wait_for

GPU = "nvidia.com/gpu"
UNREACHABLE = "node.kubernetes.io/unreachable"
DEAD_NODES = ("general-c3", "spot-3")
PLACEHOLDER = "placeholder"
GENERAL = {"nodeSelector": {"pool": "general"}}
SPOT = {"nodeSelector": {"pool": "spot"}, "tolerations": [{"key": "spot", "operator": "Exists"}]}
_NAMESPACES = ("data", "batch", "ml", "dev", "monitoring", "overprovisioning")
_NODE_CONTROLLER = (
    "kube-controller-manager --kubeconfig=/etc/kubernetes/admin.conf --secure-port=0 --leader-elect=false "
    "--controllers=nodelifecycle --node-eviction-rate=10 "
    "--node-monitor-grace-period=25s --node-monitor-period=2s"
)


def build_busy_cluster(lab):
    """Builds the cluster, and waits until only placeholders are Pending. Returns its `FakeKubelets`."""
    nodes = _nodes()
    lab.cleanups.callback(_remove, lab)
    lab.apply(*(named("Namespace", None, name) for name in _NAMESPACES), *_priority_classes(), *_volumes())
    create_nodes(lab, nodes)
    kubelets = FakeKubelets(lab, {each["metadata"]["name"] for each in nodes} - set(DEAD_NODES))
    # The real node controller sees that two nodes send no heartbeat, and marks them as it would anywhere.
    lab.start_process(_NODE_CONTROLLER)
    install_batch_scheduler(lab)
    wait_until_unreachable(lab, *DEAD_NODES)
    wait_until_running(lab, BATCH, 3)
    lab.apply(*_workloads())
    wait_for("the workloads to run", lambda: workloads_are_ready(lab))
    placeholders = {"priorityClassName": PLACEHOLDER, "replicas": 14}
    lab.apply(web("overprovisioning", container(cpu="2"), PLACEHOLDER, **placeholders, **GENERAL))
    wait_for("the placeholders to fill the pool", lambda: _placeholders_are_tried(lab))
    return kubelets


def install_batch_scheduler(lab):
    allow_own_lease(lab)
    on_node1 = {
        "nodeSelector": {HOST: "node1"},
        "tolerations": [{"key": CONTROL_PLANE, "operator": "Exists"}],
    }
    install(lab, profile(leaderElection=OWN_LEASE), spec=on_node1, replicas=3)


def wait_until_unreachable(lab, *names):
    def are_tainted():
        tainted = {
            each["metadata"]["name"] for each in lab.get("nodes") if UNREACHABLE in json.dumps(each["spec"])
        }
        return tainted >= set(names)

    wait_for(f"{names} to be unreachable", are_tainted)


def general_node(name, zone):
    return node(name, {"pool": "general", ZONE: f"eu-west-1{zone}"}, cpu="4")


def _nodes():
    def in_pool(pool, name, zone, node_taint, **resources):
        labels = {"pool": pool, ZONE: f"eu-west-1{zone}"}
        return node(f"{pool}-{name}", labels, taints=[node_taint], **resources)

    gpu = {"cpu": "16", "memory": "64Gi", "nvidia__gpu": "2"}
    return [
        *(general_node(f"general-{zone}{number}", zone) for zone in "abc" for number in (1, 2, 3)),
        *(in_pool("db", zone, zone, taint("dedicated", "db"), memory="32Gi") for zone in "abc"),
        *(in_pool("gpu", index, zone, taint(GPU, "present"), **gpu) for index, zone in enumerate("abc")),
        *(in_pool("spot", index, zone, taint("spot", "true")) for index, zone in enumerate("abca")),
    ]


def _priority_classes():
    return [
        named("PriorityClass", None, name, "scheduling.k8s.io/v1", value=value)
        for name, value in {"production": 100000, PLACEHOLDER: -10}.items()
    ]


def _volumes():
    """Returns a disk in each zone, which ties each replica of the database to one node."""

    def volume(zone):
        in_zone = {"matchExpressions": [{"key": ZONE, "operator": "In", "values": [f"eu-west-1{zone}"]}]}
        spec = {
            "capacity": {"storage": "100Gi"},
            "accessModes": ["ReadWriteOnce"],
            "storageClassName": "local",
            "local": {"path": "/mnt/disk"},
            "nodeAffinity": {"required": {"nodeSelectorTerms": [in_zone]}},
        }
        return named("PersistentVolume", None, f"disk-{zone}", spec=spec)

    local = {"provisioner": "kubernetes.io/no-provisioner", "volumeBindingMode": "WaitForFirstConsumer"}
    return [named("StorageClass", None, "local", "storage.k8s.io/v1", **local), *map(volume, "abc")]


def _workloads():
    production = {"priorityClassName": "production"}
    database = {"nodeSelector": {"pool": "db"}, "tolerations": [{"key": "dedicated", "operator": "Exists"}]}
    postgres = web(
        "data", container(cpu="4", memory="16Gi"), "postgres", "StatefulSet", 3, **database, **production
    )
    claim = {"accessModes": ["ReadWriteOnce"], "storageClassName": "local"}
    claim["resources"] = {"requests": {"storage": "100Gi"}}
    postgres["spec"]["volumeClaimTemplates"] = [{"metadata": {"name": "data"}, "spec": claim}]
    # Without the priority class, production pods would preempt it as soon as they fill a node.
    everywhere = {"tolerations": [{"operator": "Exists"}], "priorityClassName": "system-node-critical"}
    exporter = web("monitoring", container(cpu="50m"), "node-exporter", "DaemonSet", **everywhere)
    del exporter["spec"]["replicas"]
    on_gpu = {"tolerations": [{"key": GPU, "operator": "Exists"}]}
    nightly = pod_spec(container(cpu="1"), schedulerName=BATCH, **SPOT)
    return [
        exporter,
        postgres,
        web("shop", container(cpu="1", memory="1Gi"), replicas=6, **GENERAL, **production),
        web("shop", container(cpu="1", memory="2Gi"), "checkout", replicas=4, **GENERAL, **production),
        web("ml", container(cpu="2", nvidia__gpu="1"), "inference", replicas=2, **on_gpu),
        job("batch", "nightly-report", nightly, parallelism=3, completions=3),
    ]


def unscheduled_pods(lab):
    """Returns the pods that have no node, except for the placeholders."""
    return lab.get("pods", "-A", "--field-selector=spec.nodeName=", f"--selector=app!={PLACEHOLDER}")


def workloads_are_ready(lab):
    workloads = [
        each for each in lab.get("deployments,statefulsets", "-A") if each["metadata"]["name"] != PLACEHOLDER
    ]
    are_ready = all(each["status"].get("readyReplicas") == each["spec"]["replicas"] for each in workloads)
    return are_ready and not unscheduled_pods(lab)


def _placeholders_are_tried(lab):
    pods = lab.get("pods", "-n", "overprovisioning")
    return len(pods) == 14 and all(
        pod["status"]["phase"] == "Running" or "Unschedulable" in json.dumps(pod["status"]) for pod in pods
    )


def _remove(lab):
    """Deletes what `Lab.reset` would leave: nodes, volumes, and pods whose deletion no kubelet finishes."""
    flags = ("--wait=false", "--ignore-not-found")
    for namespace in (*_NAMESPACES, "shop"):
        kinds = "deployments,statefulsets,daemonsets,jobs,replicasets,pods,persistentvolumeclaims"
        lab.kubectl("-n", namespace, "delete", kinds, "--all", "--force", *flags)
    lab.kubectl("delete", "nodes", "-l", "pool", *flags)
    lab.kubectl("delete", "persistentvolumes,storageclasses", "--all", *flags)
    lab.kubectl("delete", "priorityclasses", "production", PLACEHOLDER, *flags)
    lab.kubectl("patch", "node", "node1", "-p", '{"spec": {"taints": null}}')
