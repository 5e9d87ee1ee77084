"""Two schedulers bound pods to the same free resources of a node. `bound_pods.py` detects it."""

from datetime import timedelta

from scheddoctor.api import Cluster, Evidence, Finding, Fix, Obj, PendingPod, Ref, Rule, listing
from scheddoctor_checks.kubectl_describe import describe
from scheddoctor_checks.workloads.pod_status import node_of, quote_rejection, time_on_node

SCHEDULERS_RACE_FOR_NODE = Rule(
    "schedulers-race-for-node",
    """Two schedulers gave away the same room on a node.

    Each counts a node's free room by itself. When both place a pod there at once, the
    kubelet refuses the second with `OutOfcpu` or the like. It is critical for ten
    minutes after a refusal, and then a warning for the rest of the hour.

    Give each scheduler nodes of its own, or serve both names from one scheduler: its
    profiles share one count.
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
    schedulers = listing(sorted([loser.scheduler_name, other_scheduler]))
    advice = "Give each scheduler nodes of its own, or serve both names as profiles of one."
    return SCHEDULERS_RACE_FOR_NODE.finding(
        node,
        pods=winners.keys(),
        severity="critical" if time_on_node(loser.raw, cluster) < _CRITICAL_FOR else "warning",
        confidence="likely",
        title=f"{schedulers} gave away the same room on {node.name}",
        explanation="Each counts free room by itself, so the kubelet refused the pod that came second.",
        evidence=[
            quote_rejection(loser),
            Evidence(str(Ref.of(winner)), f"was placed there by {other_scheduler} at the same time"),
        ],
        fixes=[Fix(advice, describe(node))],
    )
