"""The finding for pods that no scheduler has answered, for no reason that can be seen.

The check here covers schedulers whose pods the API shows. `unserved_names.py` reports the same finding for
hidden schedulers, and when the evidence is incomplete.
"""

from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Evidence,
    Finding,
    Fix,
    Inspect,
    Manual,
    PendingPod,
    Rule,
    Scheduler,
    Stage,
    check,
)
from scheddoctor_checks.common_fixes import show_log
from scheddoctor_checks.queues.pod_waits import WAIT_READS, pods_without_wait_reason
from scheddoctor_checks.scheduler_name.name_request import NameRequest
from scheddoctor_checks.scheduler_name.silent_pods import ignored_by_leader, no_answer_evidence

PODS_UNANSWERED = Rule(
    "pods-unanswered",
    """No scheduler has said anything about these pods.

    A scheduler that looks at a pod either binds it or writes the `PodScheduled`
    condition. These pods have had neither for longer than `--pending-for`, and no
    check found out why. Batch schedulers also stay silent while a gang or a queue
    holds a pod back: where the API shows that, it is reported instead.

    Read the scheduler's log.
    """,
    symptom=True,
)


@check(PODS_UNANSWERED, reads=WAIT_READS)
def unanswered_pods(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    pods = _pods_owed_an_answer(scheduler, cluster)
    if not pods:
        return
    evidence = [no_answer_evidence(pods)]
    if not scheduler.active and scheduler.lease and scheduler.lease.exists:
        evidence.append(Evidence.of_lease(scheduler.lease, cluster.now))
    running = [instance for instance in scheduler.instances if instance.running]
    yield PODS_UNANSWERED.finding(
        scheduler,
        blocks=Stage.SERVE,
        pods=pods,
        confidence="possible",
        title=f"{scheduler.name} has not answered its pods",
        explanation="It has neither placed nor refused them, and nothing that could be read says why.",
        evidence=evidence,
        fixes=[Fix("Read its log.", show_log(running[0]))] if running else [],
    )


def _pods_owed_an_answer(scheduler: Scheduler, cluster: Cluster) -> list[PendingPod]:
    overdue = [pod for pod in scheduler.waiting if pod.overdue]
    if scheduler.active:
        # A scheduler that works stays silent about the pods that a gate, a queue or a gang holds.
        return (
            ignored_by_leader(overdue, cluster)
            if scheduler.lease
            else pods_without_wait_reason(overdue, cluster)
        )
    if scheduler.has_active_copy:
        return []  # This is a standby. The leader on another control-plane node owes the answer.
    return overdue


def build_for_hidden_scheduler(request: NameRequest, platform_hint: str | None) -> Finding:
    """Build the finding for a scheduler that has no pod, but whose Lease or events show that it is alive."""
    where_to_look = platform_hint or "Look where it runs, outside this API"
    return PODS_UNANSWERED.finding(
        request.workload.ref,
        key=request.name,
        blocks=Stage.SERVE,
        pods=request.pods,
        confidence="possible",
        title=f"{request.name} is alive, but has not answered these pods",
        explanation="It has no pod that could be read, so the reason is not in view. It may be stuck, "
        "or be holding the pods in a queue or gang of its own.",
        evidence=request.evidence,
        fixes=[Fix("Read its log.", Manual(f"{where_to_look}."))],
    )


def build_for_incomplete_evidence(pods: list[PendingPod], cluster: Cluster) -> Finding:
    """Build the finding for evidence that may lack the scheduler, or does not show which one pods ask for."""
    pod = pods[0]
    if pod.shows_scheduler:
        title = f"{pod.scheduler_name} has not answered"
        explanation = "It is not in the part of the cluster that could be read. It may be down, or not exist."
        fix = Fix("Diagnose again with what is missing.", Manual("Not checked, below, says how to get it."))
    else:
        title = "No scheduler has answered these pods"
        explanation = "`kubectl describe` does not say which scheduler a pod asks for."
        show_yaml = Inspect(["kubectl", "-n", pod.ref.namespace, "get", "pod", pod.ref.name, "-o", "yaml"])
        fix = Fix("Give its YAML to --from too.", show_yaml)
    return PODS_UNANSWERED.finding(
        cluster.workload_of(pod).ref,
        # All pods whose scheduler is unknown make one finding.
        key=pod.scheduler_name if pod.shows_scheduler else "",
        blocks=Stage.SERVE,
        pods=pods,
        confidence="possible",
        title=title,
        explanation=explanation,
        evidence=[no_answer_evidence(pods)],
        fixes=[fix],
    )
