"""Pods for which a scheduler has set a node aside."""

from datetime import timedelta

from scheddoctor.api import Cluster, Evidence, Fix, Obj, PendingPod, Ref, count, dig, duration
from scheddoctor_checks.lookups import MOST_NODES, Hold, describe, pods_on, since
from scheddoctor_checks.unschedulable.pod_nominated import POD_NOMINATED
from scheddoctor_checks.unschedulable.preemption_victim_stuck import PREEMPTION_VICTIM_STUCK

RULES = (POD_NOMINATED, PREEMPTION_VICTIM_STUCK)
_SLACK = timedelta(minutes=1)
_LONGEST_BINDING = timedelta(minutes=15)  # The longest that a Permit plugin may hold a pod.


def hold(pod: PendingPod, cluster: Cluster) -> Hold | None:
    if not (node := _nominated(pod)):
        return None
    is_read = node in sorted(set(filter(None, map(_nominated, cluster.pending))))[:MOST_NODES]
    there = pods_on(node, cluster) if is_read else None
    victims = [
        each
        for each in there or []
        if "deletionTimestamp" in each["metadata"] and _priority(each) < _priority(pod.raw)
    ]
    if victims:
        return _victims(node, victims, cluster)
    # A refusal with no victim left is for the fit model: the room has been taken, or was not enough.
    if (pod.unanswered or there is None) and pod.age < _LONGEST_BINDING:
        why = "The pods there were not read." if there is None else "It preempts nothing, and is being bound."
        evidence = [Evidence(str(pod.ref), f"status.nominatedNodeName is {node}")]
        return Hold(POD_NOMINATED, "info", f"The scheduler has set {node} aside for a pod", why, evidence)
    return None


def _nominated(pod: PendingPod) -> str:
    return str(dig(pod.raw, "status", "nominatedNodeName", default=""))


def _priority(pod: Obj) -> int:
    return int(pod["spec"].get("priority", 0))


def _victims(node: str, victims: list[Obj], cluster: Cluster) -> Hold:
    # A deletionTimestamp is when the grace period ends.
    late = {Ref.of(each): since(each["metadata"]["deletionTimestamp"], cluster) for each in victims}
    evidence = [
        Evidence(str(ref), f"should have ended {duration(by)} ago")
        if by > timedelta(0)
        else Evidence(str(ref), f"is terminating, with up to {duration(-by)} to go")
        for ref, by in sorted(late.items(), key=lambda item: -item[1])[:4]
    ]
    slowest = max(late, key=late.__getitem__)
    if late[slowest] > _SLACK:
        return Hold(
            PREEMPTION_VICTIM_STUCK,
            "critical",
            f"Preemption on {node} is stuck: {slowest} does not end",
            "The room is not free until it has gone, and its grace period is over.",
            evidence,
            [Fix("See what keeps it.", describe(slowest), describe(Ref("Node", "", node)))],
        )
    title = f"Preemption on {node} waits for {count(len(victims), 'pod')} of lower priority to end"
    return Hold(
        POD_NOMINATED, "info", title, "The scheduler has set that node aside. That is no fault.", evidence
    )
