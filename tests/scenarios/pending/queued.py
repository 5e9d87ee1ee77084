"""Gates and Kueue. The gates are real; Kueue's objects are built by hand, with the messages of its source."""

from tests.scenarios.parts import named
from tests.scenarios.pending import case
from tests.scenarios.pending.by_hand import (
    KUEUE,
    create,
    create_custom,
    job,
    no_crds,
    owned,
    pod,
    wait_until_shown,
)

_ADMISSION = [{"name": "kueue.x-k8s.io/admission"}]
_ASSIGN = "couldn't assign flavors to pod set main: "
_BUSY = "insufficient unused quota for cpu in flavor spot, 2 more needed"
_SMALL = (
    "insufficient quota for cpu in flavor reserved, previously considered podsets requests (0) "
    "+ current podset request (64) > maximum capacity (9)"
)


def _condition(kind, status, reason="", message=""):
    return {"type": kind, "status": str(status), "reason": reason, "message": message}


def _workload(owner, queue, *conditions, active=True, **status):
    name, namespace = (owner["metadata"][key] for key in ("name", "namespace"))
    fields = {"spec": {"queueName": queue, "active": active}, "status": {"conditions": conditions} | status}
    return owned(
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


@case(
    "pod-gated critical",
    "pod-gated info",
    says=("Kueue is not installed", "the controller of example.com"),
    ci=True,
)
def gates_with_and_without_a_holder(lab, ns):
    no_crds(lab)
    gates = [{"name": "example.com/quota"}]
    create(lab, pod(ns, "report", schedulingGates=gates), pod(ns, "left-over", schedulingGates=_ADMISSION))


@case()
def gates_lifted(lab, ns):
    create(lab, pod(ns, "report", schedulingGates=[{"name": "example.com/quota"}]))
    lab.kubectl("-n", ns, "patch", "pod", "report", "--type=merge", "-p", '{"spec": {"schedulingGates": []}}')
    wait_until_shown(lab, ns, "pods", '"phase": "Running"')


@case(
    *["waiting-in-queue info"] * 3,
    says=(
        "LocalQueue kueue-healthy/research",
        "2 more needed",
        "Job kueue-healthy/train",
        "Waiting for capacity",
    ),
    never_says=("admitted", "paused"),
)
def kueue_healthy(lab, ns):
    """One flavor is too small for `train`, but another is only busy. `paused` is not Kueue's."""
    jobs = [job(ns, name, suspend=True) for name in ("train", "provisioned", "admitted", "paused")]
    made = create(lab, *jobs, pod(ns, "notebook", schedulingGates=_ADMISSION))
    reserved = _condition("QuotaReserved", True)
    checks = [{"name": "provisioning", "state": "Pending", "message": "Waiting for capacity"}]
    create_custom(
        lab,
        *_queues(ns, "research"),
        *_queues(ns, "interactive"),
        _workload(made["train"], "research", _pending(f"{_ASSIGN}{_SMALL}, {_BUSY}")),
        _workload(made["notebook"], "interactive", _pending(_ASSIGN + _BUSY, "WaitingForQuota")),
        _workload(made["provisioned"], "research", reserved, admissionChecks=checks),
        _workload(made["admitted"], "research", reserved, _condition("Admitted", True)),
    )


@case(
    "queue-stopped critical",
    "queue-missing critical",
    "queue-refuses-work critical",
    "queue-stopped critical",
    "request-exceeds-queue critical",
    "kueue-workload-deactivated warning",
    says=(
        "kueue.x-k8s.io/queue-name to research",
        "ClusterQueue frozen-pool is stopped",
        "ResourceFlavor(s): a100",
        "Job kueue-broken/huge asks for more",
    ),
)
def kueue_broken(lab, ns):
    jobs = [job(ns, name, suspend=True) for name in ("typo", "gpu", "huge", "foreign", "retired")]
    made = create(lab, *jobs, pod(ns, "notebook", schedulingGates=_ADMISSION))
    no_flavor = "Can't admit new workloads: references missing ResourceFlavor(s): a100."
    create_custom(
        lab,
        *_queues(ns, "research"),
        *_queues(ns, "frozen", stopPolicy="Hold"),
        *_queues(ns, "gpus", _condition("Active", False, "FlavorNotFound", no_flavor)),
        _workload(made["typo"], "reserch", _pending("LocalQueue reserch doesn't exist", "Inadmissible")),
        _workload(made["notebook"], "frozen", _pending("ClusterQueue frozen-pool is inactive", "Suspended")),
        _workload(made["gpu"], "gpus", _pending("ClusterQueue gpus-pool is inactive", "Inadmissible")),
        _workload(made["huge"], "research", _pending(_ASSIGN + _SMALL)),
        _workload(
            made["foreign"], "research", _pending("Workload namespace doesn't match ClusterQueue selector")
        ),
        _workload(made["retired"], "research", active=False),
    )
