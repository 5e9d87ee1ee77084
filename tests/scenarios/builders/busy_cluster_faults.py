"""Faults that can be put into the busy cluster together, with the finding that each must get."""

import itertools
import json
import re
from collections.abc import Callable
from dataclasses import dataclass

import yaml

from tests.scenarios.builders.busy_cluster import (
    GENERAL,
    SPOT,
    UNREACHABLE,
    install_batch_scheduler,
    unscheduled_pods,
    wait_until_unreachable,
    workloads_are_ready,
)
from tests.scenarios.builders.nodes import HOST, ZONE, container, node, web
from tests.scenarios.parts import (
    BATCH,
    NAMESPACE,
    OWN_LEASE,
    edit_default_scheduler,
    named,
    profile,
    wait_until_running,
)
from tests.support.lab import DEFAULT_SCHEDULER_MANIFEST, DEFAULT_SCHEDULER_POD, wait_for

_ADDED = "lab.test/added"
_NODE_NUMBERS = itertools.count()
FAULTS = []
"""In the order in which they must be put in: a scheduler that is down would hide the faults after it."""


@dataclass(frozen=True)
class Fault:
    inject: Callable
    """`inject(lab, kubelets)` returns when the cluster shows the fault."""
    finding: str
    subject: str
    """The name of the object that the finding is about."""
    workload: str
    """The `app` label of the pods that it keeps Pending."""
    breaks: str
    """Two faults that break the same thing are not combined."""
    manual_fix: Callable | None
    """`manual_fix(lab, kubelets, fix)` does what a first fix without commands asks for."""
    is_fixable: bool
    """False if the first fix asks for something that the lab cannot do, such as installing a driver."""

    @property
    def name(self):
        return self.inject.__name__


def fault(finding, subject, *, workload=None, breaks=None, manual_fix=None, is_fixable=True):
    def decorate(inject):
        fields = (workload or subject, breaks or subject, manual_fix, is_fixable)
        FAULTS.append(Fault(inject, finding, subject, *fields))
        return inject

    return decorate


def _wait_for_pending(lab, app, text=""):
    def are_pending():
        pods = [pod for pod in unscheduled_pods(lab) if pod["metadata"]["labels"].get("app") == app]
        return pods and all(text in json.dumps(pod["status"]) for pod in pods)

    wait_for(f"the pods of {app} to be Pending", are_pending)


def _submit(lab, name, main=None, *, answer="nodes are available", **fields):
    lab.apply(web("dev", main or container(cpu="10m"), name, **{"replicas": 2} | fields))
    _wait_for_pending(lab, name, answer)


def _unused_name(prefix):
    """The node controller remembers a deleted node's last heartbeat, and would mark a new one NotReady."""
    return f"{prefix}-{next(_NODE_NUMBERS)}"


def _add_nodes(lab, kubelets, nodes):
    for each in nodes:
        each["metadata"]["labels"][_ADDED] = "true"
        kubelets.nodes.add(each["metadata"]["name"])
    lab.apply(*nodes)


def _add_nodes_as_told(lab, kubelets, fix):
    """Adds as many copies of the node as the fix says."""
    number, name = re.search(r"[Aa]dd (\d+|a) nodes? like ([\w-]+)", fix["summary"]).groups()
    (model,) = lab.get("nodes", "-l", f"{HOST}={name}")
    labels = {key: model["metadata"]["labels"][key] for key in ("pool", ZONE)}
    size = {key: model["status"]["allocatable"][key] for key in ("cpu", "memory")}
    copies = [node(_unused_name(name), labels, **size) for _ in range(1 if number == "a" else int(number))]
    _add_nodes(lab, kubelets, copies)


def _add_large_node(lab, kubelets, fix):
    assert "80Gi" in fix["summary"]
    _add_nodes(lab, kubelets, [node(_unused_name("large"), {"pool": "large"}, memory="96Gi")])


def _restart_kubelet(lab, kubelets, fix):
    assert "db-a" in fix["summary"]
    kubelets.restart("db-a")


def _delete_database_pod(lab, node_name):
    lab.kubectl("-n", "data", "delete", "pod", f"--field-selector=spec.nodeName={node_name}", "--force")
    _wait_for_pending(lab, "postgres", "nodes are available")


def _restart_batch_scheduler(lab):
    """Stops every replica first, because a rolling update would leave the old leader at work."""
    lab.kubectl("-n", NAMESPACE, "delete", "pods", "--all")


@fault("no-node-fits", "postgres", manual_fix=_restart_kubelet)
def database_node_dies(lab, kubelets):
    kubelets.nodes.remove("db-a")
    wait_until_unreachable(lab, "db-a")
    lab.kubectl("-n", "monitoring", "delete", "pod", "--field-selector=spec.nodeName=db-a", "--force")
    _delete_database_pod(lab, "db-a")


@fault("no-node-fits", "postgres")
def database_node_is_drained(lab, kubelets):
    lab.kubectl("cordon", "db-b")
    _delete_database_pod(lab, "db-b")


@fault("no-node-fits", "web", manual_fix=_add_nodes_as_told)
def web_is_scaled_beyond_its_pool(lab, kubelets):
    lab.kubectl("-n", "shop", "scale", "deployment/web", "--replicas=50")

    def has_preempted_every_placeholder():
        pods = lab.get("pods", "-n", "shop", "-l", "app=web")
        waiting = [json.dumps(pod["status"]) for pod in pods if "nodeName" not in pod["spec"]]
        are_settled = all(
            "Unschedulable" in status and "nominatedNodeName" not in status for status in waiting
        )
        running = lab.get("pods", "-n", "overprovisioning", "--field-selector=spec.nodeName!=")
        return len(pods) == 50 and are_settled and not running

    wait_for("web to fill its pool", has_preempted_every_placeholder)


@fault("no-node-fits", "jvm", manual_fix=_add_large_node)
def pod_is_larger_than_any_node(lab, kubelets):
    _submit(lab, "jvm", container(cpu="1", memory="80Gi"), replicas=1)


@fault("no-node-fits", "api")
def node_selector_has_a_typo(lab, kubelets):
    _submit(lab, "api", nodeSelector={"pool": "genral"})


@fault("no-node-fits", "trainer")
def gpu_pod_has_no_toleration(lab, kubelets):
    _submit(lab, "trainer", container(cpu="1", nvidia__gpu="1"))


@fault("scheduler-name-typo", "etl")
def scheduler_name_has_a_typo(lab, kubelets):
    _submit(lab, "etl", answer="", schedulerName="batch-schedular", **SPOT)


@fault("volume-provisioner-missing", "fast", workload="kafka", is_fixable=False)
def volume_driver_is_not_installed(lab, kubelets):
    settings = {"provisioner": "disk.csi.example.com", "volumeBindingMode": "WaitForFirstConsumer"}
    claim = {"accessModes": ["ReadWriteOnce"], "storageClassName": "fast"}
    claim["resources"] = {"requests": {"storage": "1Gi"}}
    lab.apply(
        named("StorageClass", None, "fast", "storage.k8s.io/v1", **settings),
        named("PersistentVolumeClaim", "dev", "kafka", spec=claim),
    )
    volumes = [{"name": "data", "persistentVolumeClaim": {"claimName": "kafka"}}]
    _submit(lab, "kafka", answer="", replicas=1, volumes=volumes, **GENERAL)
    wait_for("a node for the claim", lambda: "selected-node" in json.dumps(lab.get("pvc", "-n", "dev")))


@fault("resource-claim-unavailable", "render", is_fixable=False)
def resource_claim_is_missing(lab, kubelets):
    _submit(lab, "render", answer="", resourceClaims=[{"name": "gpu", "resourceClaimName": "render"}])


@fault("scheduler-scaled-to-zero", BATCH, workload="report")
def second_scheduler_is_scaled_to_zero(lab, kubelets):
    lab.kubectl("-n", NAMESPACE, "scale", f"deployment/{BATCH}", "--replicas=0")
    wait_for("the scheduler's pods to go", lambda: not lab.get("pods", "-n", NAMESPACE))
    _submit(lab, "report", answer="", schedulerName=BATCH, **SPOT)


@fault("permission-missing", BATCH, workload="report")
def second_scheduler_loses_a_role(lab, kubelets):
    lab.kubectl("delete", "clusterrolebinding", f"{BATCH}-as-system:volume-scheduler")
    _restart_batch_scheduler(lab)
    lab.wait_for_log(BATCH, "forbidden")
    wait_until_running(lab, BATCH, 3)
    _submit(lab, "report", answer="", schedulerName=BATCH, **SPOT)


@fault("config-key-unknown", BATCH, workload="report")
def second_scheduler_has_a_misspelt_key(lab, kubelets):
    text = yaml.safe_dump(profile(leaderElection=OWN_LEASE)).replace("resourceName", "resourceNmae")
    lab.apply(named("ConfigMap", NAMESPACE, BATCH, data={"config.yaml": text}))
    _restart_batch_scheduler(lab)
    lab.wait_for_crash(BATCH)
    _submit(lab, "report", answer="", schedulerName=BATCH, **SPOT)


@fault("flag-unknown", DEFAULT_SCHEDULER_POD, workload="cache")
def default_scheduler_has_an_unknown_flag(lab, kubelets):
    edit_default_scheduler(lab, "--leader-elect-retry=2s")
    lab.wait_for_crash(DEFAULT_SCHEDULER_POD)
    _submit(lab, "cache", answer="", **GENERAL)


def return_to_normal(lab, kubelets):
    """Takes out every fault and what its fix added, and waits until the cluster is as it was built."""
    pristine = "/run/pristine/manifests/kube-scheduler.yaml"
    lab.on_node(
        f"cmp -s {pristine} {DEFAULT_SCHEDULER_MANIFEST} || cp {pristine} {DEFAULT_SCHEDULER_MANIFEST}"
    )
    lab.kubectl("-n", "dev", "delete", "deployments,replicasets,pods,pvc", "--all", "--force", "--wait=false")
    lab.kubectl("-n", "shop", "scale", "deployment/web", "--replicas=6")
    lab.kubectl("uncordon", "db-b")
    kubelets.restart("db-a")
    for name in [each["metadata"]["name"] for each in lab.get("nodes", "-l", _ADDED)]:
        kubelets.nodes.remove(name)
        lab.kubectl("delete", "node", name)
        lab.kubectl("delete", "pods", "-A", f"--field-selector=spec.nodeName={name}", "--force")
    for name in lab.kubectl("get", "clusterrolebindings,clusterroles", "-o", "name").split():
        if BATCH in name and f"{BATCH}-as-system:" not in name:
            lab.kubectl("delete", name)
    install_batch_scheduler(lab)
    lab.kubectl("-n", NAMESPACE, "scale", f"deployment/{BATCH}", "--replicas=3")
    lab.wait_for_default_scheduler()
    wait_for("db-a to be Ready", lambda: UNREACHABLE not in json.dumps(lab.get("nodes", "-l", "pool=db")))
    wait_for("the workloads to run", lambda: workloads_are_ready(lab))
    lab.wait_for_log(BATCH, "acquired lease")
