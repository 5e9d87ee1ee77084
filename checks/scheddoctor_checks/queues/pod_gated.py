"""A scheduling gate holds the pod back. `pod_waits.py` looks for it."""

from collections.abc import Sequence
from dataclasses import dataclass

from scheddoctor.api import Cluster, Evidence, Finding, Fix, Manual, PendingPod, Ref, Rule, listing
from scheddoctor_checks.queues.wait_reason import WaitReason

POD_GATED = Rule(
    "pod-gated",
    """A scheduling gate holds the pod back.

    No scheduler looks at a pod while it has `spec.schedulingGates`. The controller
    that set a gate removes it, as Kueue does when it admits a workload. So this is
    `info`, unless that controller is known and is not installed.

    A gate can be removed by hand, but that skips whatever it was waiting for.
    """,
)


@dataclass(frozen=True)
class GateController:
    """The controller that removes a gate."""

    name: str
    api_group: str = ""
    """The API group that the cluster serves if the controller is installed, where there is one."""


VOLCANO_GATE = "scheduling.volcano.sh/queue-allocation-gate"
_CONTROLLERS_BY_GATE_PREFIX = {
    "kueue.x-k8s.io/": GateController("Kueue", "kueue.x-k8s.io"),
    VOLCANO_GATE: GateController("Volcano", "scheduling.volcano.sh"),
    "gke.io/topology-aware-auto-": GateController("GKE's topology-aware scheduler"),
}


@dataclass(frozen=True)
class Gated(WaitReason):
    """The pod has gates, and their controllers may yet remove them."""

    pod: PendingPod

    def finding(self, subject: Ref, pods: Sequence[PendingPod]) -> Finding:
        controller_names = dict.fromkeys(_controller_of(gate).name for gate in self.pod.gates)
        return POD_GATED.finding(
            subject,
            pods=pods,
            key=(tuple(self.pod.gates), None),
            severity="info",
            title=_title(self.pod),
            explanation=f"No scheduler looks at a gated pod. It waits for {listing(controller_names)}.",
            evidence=[_quote_gates(self.pod)],
        )


@dataclass(frozen=True)
class GateControllerMissing(WaitReason):
    """The pod has a gate whose controller is not installed."""

    pod: PendingPod
    controller: GateController

    def finding(self, subject: Ref, pods: Sequence[PendingPod]) -> Finding:
        name = self.controller.name
        remove_gate = Manual("If it is gone for good, take the gate out of each pod with `kubectl edit`.")
        return POD_GATED.finding(
            subject,
            pods=pods,
            key=(tuple(self.pod.gates), self.controller),
            severity="critical",
            title=f"{_title(self.pod)}, and {name} is not installed",
            explanation=f"Only {name} would remove it, and no scheduler looks at a gated pod.",
            evidence=[
                _quote_gates(self.pod),
                Evidence("API groups", f"{self.controller.api_group} is not served"),
            ],
            fixes=[Fix(f"Install {name} again.", remove_gate)],
        )


def gate_wait_reason(pod: PendingPod, cluster: Cluster) -> WaitReason:
    """Returns the reason for a gated pod that its gates alone show."""
    # Every cluster serves `apps`. If that seems not to be served, the API groups could not be listed.
    if cluster.served_kind("apps", "Deployment", "deployments"):
        for controller in map(_controller_of, pod.gates):
            if controller.api_group and not cluster.served_kind(controller.api_group, "", ""):
                return GateControllerMissing(pod, controller)
    return Gated(pod)


def _controller_of(gate: str) -> GateController:
    for prefix, controller in _CONTROLLERS_BY_GATE_PREFIX.items():
        if gate.startswith(prefix):
            return controller
    domain, slash, _ = gate.partition("/")
    return GateController(f"the controller of {domain}" if slash else f"whatever set {gate}")


def _title(pod: PendingPod) -> str:
    noun = "gates" if len(pod.gates) > 1 else "gate"
    return f"Pods are held by the scheduling {noun} {listing(pod.gates)}"


def _quote_gates(pod: PendingPod) -> Evidence:
    return Evidence(str(pod.ref), f"spec.schedulingGates: {listing(pod.gates)}")
