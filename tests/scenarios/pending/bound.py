"""Pods that have a node, with the lab's real kubelet."""

import json
import time

from tests.scenarios.parts import named, pod_spec
from tests.scenarios.pending import case
from tests.scenarios.pending.by_hand import create, job, pod, wait_until_shown
from tests.scenarios.pending.nodes import container, node, resident

_SETTLING = 31


def _runs(script):
    return container("setup") | {"command": ["sh", "-c", script]}


def _most_of_the_cpu(lab):
    (own,) = lab.get("nodes", "--field-selector=metadata.name=node1")
    return container(cpu=f"{int(own['status']['allocatable']['cpu']) * 600}m")


@case(
    *["pod-not-starting warning"] * 5,
    says=(
        "2 pods: bound-and-stuck/no-image-1",
        'secret "tls" not found',
        'configmap "settings" not found',
        "setup exited with 3",
        "whose Ready is False",
    ),
    never_says=("migrating", "hunter2"),
)
def bound_and_stuck(lab, ns):
    """`migrating` only runs its init container."""
    absent = container() | {"image": "lab.test/absent:1", "imagePullPolicy": "Never"}
    configured = container() | {"envFrom": [{"configMapRef": {"name": "settings"}}]}
    mounting = container() | {"volumeMounts": [{"name": "tls", "mountPath": "/tls"}]}
    create(
        lab,
        *(pod(ns, f"no-image-{number}", containers=[absent]) for number in (1, 2)),
        pod(ns, "no-config", containers=[configured]),
        pod(
            ns, "no-volume", containers=[mounting], volumes=[{"name": "tls", "secret": {"secretName": "tls"}}]
        ),
        pod(ns, "failing", initContainers=[_runs("echo hunter2 >/dev/termination-log; exit 3")]),
        pod(ns, "migrating", initContainers=[_runs("sleep 999")]),
        node("down", ready=False),
        resident(ns, "stranded", "down"),
    )
    time.sleep(_SETTLING)
    wait_until_shown(lab, ns, "pods", "ErrImageNeverPull", "CreateContainerConfigError", '"exitCode": 3')


@case()
def bound_and_starting_or_done(lab, ns):
    failing = job(ns, "import", pod_spec(_runs("exit 1")), backoffLimit=0)
    create(lab, pod(ns, "migrating", initContainers=[_runs("sleep 999")]), failing)
    wait_until_shown(lab, ns, "pods", '"phase": "Failed"', '"running"')


def _overbook(lab, ns, scheduler):
    """The second pod is bound as a scheduler would bind it that had not seen the first."""
    large = _most_of_the_cpu(lab)
    create(lab, pod(ns, "first", containers=[large]))
    wait_until_shown(lab, ns, "pods", "startTime")
    create(lab, pod(ns, "second", scheduler, containers=[large]))
    binding = named("Binding", ns, "second", target={"kind": "Node", "name": "node1"})
    path = f"/api/v1/namespaces/{ns}/pods/second/binding"
    lab.kubectl("create", "--raw", path, "-f", "-", stdin=json.dumps(binding))
    wait_until_shown(lab, ns, "pods", "OutOfcpu")


@case("pod-refused-by-kubelet warning", says=("node1 refused pods: OutOfcpu",))
def bound_beyond_room_by_one_scheduler(lab, ns):
    _overbook(lab, ns, "default-scheduler")


@case(
    "schedulers-race-for-node critical",
    says=("batch and default-scheduler gave away the same room on node1",),
)
def bound_beyond_room_by_two_schedulers(lab, ns):
    _overbook(lab, ns, "batch")
