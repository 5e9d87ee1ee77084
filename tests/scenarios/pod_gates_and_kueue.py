"""Scheduling gates and Kueue.

The gates are real. Kueue's objects are built by hand, with the messages from its source code.
"""

from tests.scenarios import namespace_scenario
from tests.scenarios.builders.controllers import (
    KUEUE,
    create,
    create_custom,
    job,
    pod,
    wait_for_text,
    wait_until_no_crds,
    with_owner,
)
from tests.scenarios.parts import named

_KUEUE_GATE = [{"name": "kueue.x-k8s.io/admission"}]
_CANNOT_ASSIGN = "couldn't assign flavors to pod set main: "
_QUOTA_IN_USE = "insufficient unused quota for cpu in flavor spot, 2 more needed"
_QUOTA_TOO_SMALL = (
    "insufficient quota for cpu in flavor reserved, previously considered podsets requests (0) "
    "+ current podset request (64) > maximum capacity (9)"
)


def _condition(kind, status, reason="", message=""):
    return {"type": kind, "status": str(status), "reason": reason, "message": message}


def _workload(owner, queue, *conditions, active=True, **status):
    name, namespace = (owner["metadata"][key] for key in ("name", "namespace"))
    fields = {"spec": {"queueName": queue, "active": active}, "status": {"conditions": conditions} | status}
    return with_owner(
        named("Workload", namespace, f"{owner['kind'].lower()}-{name}-1a2b3", KUEUE, **fields), owner
    )


def _pending(message, reason="Pending"):
    return _condition("QuotaReserved", False, reason, message)


def _queues(namespace, name, active=None, **spec):
    status = {"conditions": [active or _condition("Active", True, "Ready", "Can admit new workloads")]}
    return [
        named("LocalQueue", namespace, name, KUEUE, spec={"clusterQueue": f"{name}-pool"}),
        named("ClusterQueue", None, f"{name}-pool", KUEUE, spec=spec, status=status),
    ]


@namespace_scenario(
    "pod-gated critical",
    "pod-gated info",
    says=("Kueue is not installed", "the example.com controller", "If you have stopped using Kueue"),
    ci=True,
)
def gates_with_and_without_a_holder(lab, namespace):
    wait_until_no_crds(lab)
    gates = [{"name": "example.com/quota"}]
    create(
        lab,
        pod(namespace, "report", schedulingGates=gates),
        pod(namespace, "left-over", schedulingGates=_KUEUE_GATE),
    )


@namespace_scenario()
def gates_lifted(lab, namespace):
    create(lab, pod(namespace, "report", schedulingGates=[{"name": "example.com/quota"}]))
    lab.kubectl(
        "-n", namespace, "patch", "pod", "report", "--type=merge", "-p", '{"spec": {"schedulingGates": []}}'
    )
    wait_for_text(lab, namespace, "pods", '"phase": "Running"')


@namespace_scenario(
    *["waiting-in-queue info"] * 3,
    says=(
        "LocalQueue kueue-healthy/research",
        "2 more needed",
        "Job kueue-healthy/train",
        "Waiting for capacity",
    ),
    never_says=("admitted", "paused"),
)
def kueue_healthy(lab, namespace):
    """One flavor is too small for `train`, but another is only busy. Kueue does not manage `paused`."""
    jobs = [job(namespace, name, suspend=True) for name in ("train", "provisioned", "admitted", "paused")]
    created = create(lab, *jobs, pod(namespace, "notebook", schedulingGates=_KUEUE_GATE))
    reserved = _condition("QuotaReserved", True)
    checks = [{"name": "provisioning", "state": "Pending", "message": "Waiting for capacity"}]
    create_custom(
        lab,
        *_queues(namespace, "research"),
        *_queues(namespace, "interactive"),
        _workload(
            created["train"], "research", _pending(f"{_CANNOT_ASSIGN}{_QUOTA_TOO_SMALL}, {_QUOTA_IN_USE}")
        ),
        _workload(
            created["notebook"], "interactive", _pending(_CANNOT_ASSIGN + _QUOTA_IN_USE, "WaitingForQuota")
        ),
        _workload(created["provisioned"], "research", reserved, admissionChecks=checks),
        _workload(created["admitted"], "research", reserved, _condition("Admitted", True)),
    )


@namespace_scenario(
    "queue-stopped critical",
    "queue-missing critical",
    "queue-refuses-work critical",
    "queue-stopped critical",
    "request-exceeds-queue critical",
    "kueue-workload-deactivated warning",
    says=(
        "kueue.x-k8s.io/queue-name of Job kueue-broken/typo from reserch to research",
        "ClusterQueue frozen-pool is stopped",
        "ResourceFlavor(s): a100",
        "Job kueue-broken/huge requests more cpu",
        "Create ResourceFlavor a100, which",
        "spec.namespaceSelector of ClusterQueue research-pool to match namespace kueue-broken",
    ),
)
def kueue_broken(lab, namespace):
    jobs = [job(namespace, name, suspend=True) for name in ("typo", "gpu", "huge", "foreign", "retired")]
    created = create(lab, *jobs, pod(namespace, "notebook", schedulingGates=_KUEUE_GATE))
    no_flavor = "Can't admit new workloads: references missing ResourceFlavor(s): a100."
    create_custom(
        lab,
        *_queues(namespace, "research"),
        *_queues(namespace, "frozen", stopPolicy="Hold"),
        *_queues(namespace, "gpus", _condition("Active", False, "FlavorNotFound", no_flavor)),
        _workload(created["typo"], "reserch", _pending("LocalQueue reserch doesn't exist", "Inadmissible")),
        _workload(
            created["notebook"], "frozen", _pending("ClusterQueue frozen-pool is inactive", "Suspended")
        ),
        _workload(created["gpu"], "gpus", _pending("ClusterQueue gpus-pool is inactive", "Inadmissible")),
        _workload(created["huge"], "research", _pending(_CANNOT_ASSIGN + _QUOTA_TOO_SMALL)),
        _workload(
            created["foreign"], "research", _pending("Workload namespace doesn't match ClusterQueue selector")
        ),
        _workload(created["retired"], "research", active=False),
    )
