"""A scheduling gate holds the pod back."""

from scheddoctor.api import Cluster, Evidence, Fix, Manual, PendingPod, Rule, listing
from scheddoctor_checks.lookups import Hold

POD_GATED = Rule(
    "pod-gated",
    """A scheduling gate holds the pod back.

    No scheduler looks at a pod while it has `spec.schedulingGates`. The controller
    that set a gate removes it, as Kueue does when it admits a workload. So this is
    `info`, unless that controller is known and is not installed.

    A gate can be removed by hand, but that skips whatever it was waiting for.
    """,
)
VOLCANO = "scheduling.volcano.sh/queue-allocation-gate"
# How the gate's name begins, who removes it, and the API group that shows it to be installed.
_HOLDERS = (
    ("kueue.x-k8s.io/", "Kueue", "kueue.x-k8s.io"),
    (VOLCANO, "Volcano", "scheduling.volcano.sh"),
    ("gke.io/topology-aware-auto-", "GKE's topology-aware scheduler", ""),
)


def hold(pod: PendingPod, cluster: Cluster) -> Hold:
    holders = [_holder(gate) for gate in pod.gates]
    title = f"Pods are held by the scheduling gate{'s' * (len(pod.gates) > 1)} {listing(pod.gates)}"
    evidence = [Evidence(str(pod.ref), f"spec.schedulingGates: {listing(pod.gates)}")]
    # Every cluster serves `apps`, so without that it is the list of groups that is missing.
    knows_groups = cluster.served("apps", "Deployment", "deployments")
    for name, group in holders:
        if group and knows_groups and not cluster.served(group, "", ""):
            by_hand = Manual("If it is gone for good, take the gate out of each pod with `kubectl edit`.")
            return Hold(
                POD_GATED,
                "critical",
                f"{title}, and {name} is not installed",
                f"Only {name} would remove it, and no scheduler looks at a gated pod.",
                [*evidence, Evidence("API groups", f"{group} is not served")],
                [Fix(f"Install {name} again.", by_hand)],
            )
    who = listing(dict.fromkeys(name for name, _ in holders))
    return Hold(POD_GATED, "info", title, f"No scheduler looks at a gated pod. It waits for {who}.", evidence)


def _holder(gate: str) -> tuple[str, str]:
    domain, slash, _ = gate.partition("/")
    unknown = (f"the controller of {domain}" if slash else f"whatever set {gate}", "")
    return next(((name, group) for start, name, group in _HOLDERS if gate.startswith(start)), unknown)
