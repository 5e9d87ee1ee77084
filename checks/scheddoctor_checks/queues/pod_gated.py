"""A scheduling gate holds the pod back. `pod_waits.py` looks for it."""

from collections.abc import Sequence
from dataclasses import dataclass

from scheddoctor.api import Cluster, Evidence, Finding, Fix, PendingPod, Ref, Rule, listing
from scheddoctor_checks.queues.wait_reason import WaitReason

POD_GATED = Rule(
    "pod-gated",
    """A pod has a scheduling gate, so no scheduler tries to schedule it.

    Schedulers ignore a pod until its `spec.schedulingGates` is empty. The
    controller that added a gate normally removes it: for example, Kueue removes its
    gate when it admits the workload. So this finding is `info`. It is critical if
    the gate belongs to Kueue or Volcano and that product is not installed.

    You can remove a gate with `kubectl edit`, but the pod then skips the check that
    the gate was there for.
    """,
)


@dataclass(frozen=True)
class GateController:
    """The controller that removes a gate."""

    name: str
    api_group: str = ""
    """The API group that the cluster serves if the controller is installed, where there is one."""
    is_scheduler: bool = False
    """Whether the controller also schedules the pods, so that removing the gate would not help."""


VOLCANO_GATE = "scheduling.volcano.sh/queue-allocation-gate"
_CONTROLLERS_BY_GATE_PREFIX = {
    "kueue.x-k8s.io/": GateController("Kueue", "kueue.x-k8s.io"),
    VOLCANO_GATE: GateController("Volcano", "scheduling.volcano.sh", is_scheduler=True),
    "gke.io/topology-aware-auto-": GateController("GKE's topology-aware scheduler"),
}


@dataclass(frozen=True)
class Gated(WaitReason):
    """The pod has gates, and their controllers may yet remove them."""

    pod: PendingPod

    def finding(self, subject: Ref, pods: Sequence[PendingPod]) -> Finding:
        controller_names = dict.fromkeys(_controller_of(gate).name for gate in self.pod.gates)
        gates = self.pod.gates
        verb, pronoun = ("have", "these gates") if len(gates) > 1 else ("has", "this gate")
        return POD_GATED.finding(
            subject,
            pods=pods,
            key=(tuple(gates), None),
            severity="info",
            title=f"The scheduling {_name_gates(gates)} {verb} not been removed yet",
            explanation=(
                "No scheduler tries to schedule a pod while it has a scheduling gate. "
                f"It is up to {listing(controller_names)} to remove {pronoun}."
            ),
            evidence=[_quote_gates(self.pod)],
        )


@dataclass(frozen=True)
class GateControllerMissing(WaitReason):
    """The pod has a gate whose controller is not installed."""

    pod: PendingPod
    controller: GateController

    def finding(self, subject: Ref, pods: Sequence[PendingPod]) -> Finding:
        name = self.controller.name
        gates = _name_gates([gate for gate in self.pod.gates if _controller_of(gate) == self.controller])
        fixes = [Fix(f"Install {name}, so that it can remove the {gates}.")]
        if not self.controller.is_scheduler:
            remove = f"use `kubectl edit` to remove the {gates} from spec.schedulingGates of each pod"
            fixes.append(Fix(f"If you have stopped using {name}, {remove}."))
        return POD_GATED.finding(
            subject,
            pods=pods,
            key=(tuple(self.pod.gates), self.controller),
            severity="critical",
            title=f"{name} is not installed, so nothing removes its scheduling {gates}",
            explanation=(
                "No scheduler tries to schedule a pod while it has a scheduling gate, "
                f"and only {name} removes its own gates."
            ),
            evidence=[
                _quote_gates(self.pod),
                Evidence("API server", f"does not serve the API group {self.controller.api_group}"),
            ],
            fixes=fixes,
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
    return GateController(f"the {domain} controller" if slash else f"the controller that added {gate}")


def _name_gates(gates: Sequence[str]) -> str:
    return f"{'gates' if len(gates) > 1 else 'gate'} {listing(gates)}"


def _quote_gates(pod: PendingPod) -> Evidence:
    return Evidence(str(pod.ref), f"spec.schedulingGates: {listing(pod.gates)}")
