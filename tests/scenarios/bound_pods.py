"""Pods that have a node and do not run. The lab's real kubelet handles them."""

import json
import time

from tests.scenarios import namespace_scenario
from tests.scenarios.builders.controllers import create, job, pod, wait_for_text
from tests.scenarios.builders.nodes import bound_pod, container, node
from tests.scenarios.parts import named, pod_spec

_SECONDS_TO_START = 31


def _container_running(script):
    return container("setup") | {"command": ["sh", "-c", script]}


def _container_with_most_of_the_cpu(lab):
    (lab_node,) = lab.get("nodes", "--field-selector=metadata.name=node1")
    return container(cpu=f"{int(lab_node['status']['allocatable']['cpu']) * 600}m")


@namespace_scenario(
    *["pod-not-starting warning"] * 5,
    says=(
        "2 pods: bound-and-stuck/no-image-1",
        'secret "tls" not found',
        'configmap "settings" not found',
        "init container setup exited with code 3",
        "whose Ready condition is False",
        "Node down is NotReady, so Pod bound-and-stuck/stranded cannot start",
        "Create Secret bound-and-stuck/tls",
        "Create ConfigMap bound-and-stuck/settings",
        "Load image lab.test/absent:1 onto the node",
    ),
    never_says=("migrating", "hunter2"),
)
def bound_and_stuck(lab, namespace):
    """The pod `migrating` is not stuck: its init container is still running."""
    absent = container() | {"image": "lab.test/absent:1", "imagePullPolicy": "Never"}
    configured = container() | {"envFrom": [{"configMapRef": {"name": "settings"}}]}
    mounting = container() | {"volumeMounts": [{"name": "tls", "mountPath": "/tls"}]}
    create(
        lab,
        *(pod(namespace, f"no-image-{number}", containers=[absent]) for number in (1, 2)),
        pod(namespace, "no-config", containers=[configured]),
        pod(
            namespace,
            "no-volume",
            containers=[mounting],
            volumes=[{"name": "tls", "secret": {"secretName": "tls"}}],
        ),
        pod(
            namespace,
            "failing",
            initContainers=[_container_running("echo hunter2 >/dev/termination-log; exit 3")],
        ),
        pod(namespace, "migrating", initContainers=[_container_running("sleep 999")]),
        node("down", ready=False),
        bound_pod(namespace, "stranded", "down"),
    )
    time.sleep(_SECONDS_TO_START)
    wait_for_text(lab, namespace, "pods", "ErrImageNeverPull", "CreateContainerConfigError", '"exitCode": 3')


@namespace_scenario()
def bound_and_starting_or_done(lab, namespace):
    failing = job(namespace, "import", pod_spec(_container_running("exit 1")), backoffLimit=0)
    create(lab, pod(namespace, "migrating", initContainers=[_container_running("sleep 999")]), failing)
    wait_for_text(lab, namespace, "pods", '"phase": "Failed"', '"running"')


def _overcommit_node(lab, namespace, scheduler):
    """Binds a second large pod, as a scheduler would that had not yet seen the first."""
    large = _container_with_most_of_the_cpu(lab)
    create(lab, pod(namespace, "first", containers=[large]))
    wait_for_text(lab, namespace, "pods", "startTime")
    create(lab, pod(namespace, "second", scheduler, containers=[large]))
    binding = named("Binding", namespace, "second", target={"kind": "Node", "name": "node1"})
    path = f"/api/v1/namespaces/{namespace}/pods/second/binding"
    lab.kubectl("create", "--raw", path, "-f", "-", stdin=json.dumps(binding))
    wait_for_text(lab, namespace, "pods", "OutOfcpu")


@namespace_scenario(
    "pod-refused-by-kubelet warning",
    says=("node1 rejected Pod bound-beyond-room-by-one-scheduler/second: OutOfcpu",),
)
def bound_beyond_room_by_one_scheduler(lab, namespace):
    _overcommit_node(lab, namespace, "default-scheduler")


@namespace_scenario(
    "schedulers-race-for-node critical",
    says=("batch and default-scheduler used the same free resources on node node1",),
    never_says=("two profiles",),
)
def bound_beyond_room_by_two_schedulers(lab, namespace):
    _overcommit_node(lab, namespace, "batch")
