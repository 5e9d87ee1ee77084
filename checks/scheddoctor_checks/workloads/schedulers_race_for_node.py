"""Two schedulers bound pods to the same free resources of a node. `bound_pods.py` detects it."""

from datetime import timedelta

from scheddoctor.api import Cluster, Evidence, Finding, Fix, Obj, PendingPod, Ref, Rule, listing
from scheddoctor_checks.kubectl_describe import describe
from scheddoctor_checks.workloads.pod_status import node_of, quote_rejection, time_on_node

SCHEDULERS_RACE_FOR_NODE = Rule(
    "schedulers-race-for-node",
    """Two schedulers used the same free resources on a node.

    Each scheduler keeps its own count of a node's free resources. When two
    schedulers bind pods to one node at the same moment, the pods may not both fit.
    The kubelet then rejects the second pod with a reason such as `OutOfcpu`. The
    finding is critical for ten minutes after the rejection, and then a warning for
    the rest of the hour.

    Give each scheduler its own nodes, with taints or node selectors. If both are
    kube-scheduler, you can instead run them as two profiles of one scheduler,
    because profiles share one count.
    """,
)
_CRITICAL_FOR = timedelta(minutes=10)


def schedulers_race_finding(winners: dict[PendingPod, Obj], cluster: Cluster) -> Finding:
    """Returns one finding for all races, which describes the latest.

    `winners` maps each rejected pod to the other scheduler's pod that got the resources.
    """
    loser = min(winners, key=lambda pod: time_on_node(pod.raw, cluster))
    winner = winners[loser]
    node = node_of(loser)
    other_scheduler = winner["spec"]["schedulerName"]
    names = sorted([loser.scheduler_name, other_scheduler])
    schedulers = listing(names)
    separate = f"Give {schedulers} separate nodes, by adding node selectors or node affinity to their pods."
    fixes = [Fix(separate, describe(node))]
    if _can_be_profiles(names, cluster):
        fixes.append(Fix(f"Run {schedulers} as two profiles of one kube-scheduler."))
    return SCHEDULERS_RACE_FOR_NODE.finding(
        node,
        pods=winners.keys(),
        severity="critical" if time_on_node(loser.raw, cluster) < _CRITICAL_FOR else "warning",
        confidence="likely",
        title=f"Schedulers {schedulers} used the same free resources on node {node.name}",
        explanation=(
            "Each scheduler keeps its own count of a node's free resources. Both bound a pod to this node "
            "at about the same time, and the kubelet rejected the pod that arrived second."
        ),
        evidence=[
            quote_rejection(loser),
            Evidence(
                str(Ref.of(winner)),
                f"was scheduled to {node.name} by {other_scheduler} at about the same time",
            ),
        ],
        fixes=fixes,
    )


def _can_be_profiles(names: list[str], cluster: Cluster) -> bool:
    """Only kube-scheduler has profiles, and a scheduler with no pod in the API cannot be reconfigured."""
    configurable = {
        name for scheduler in cluster.schedulers if scheduler.is_kube_scheduler for name in scheduler.names
    }
    return configurable.issuperset(names)
