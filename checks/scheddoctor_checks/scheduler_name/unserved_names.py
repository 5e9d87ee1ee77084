"""Pods that ask for a scheduler which the API does not show."""

from collections.abc import Iterator

from scheddoctor.api import (
    DEFAULT_SCHEDULER,
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
    Inspect,
    Manual,
    PendingPod,
    Reassign,
    Ref,
    Stage,
    Unavailable,
    check,
    dig,
    duration,
    listing,
    nearest_scheduler_name,
)
from scheddoctor_checks.queues.holds import HELD_READS, unexplained
from scheddoctor_checks.scheduler_name.hidden_scheduler_down import HIDDEN_SCHEDULER_DOWN
from scheddoctor_checks.scheduler_name.pods_unanswered import PODS_UNANSWERED, neglected, silence
from scheddoctor_checks.scheduler_name.routed_to_unserved_name import ROUTED_TO_UNSERVED_NAME
from scheddoctor_checks.scheduler_name.routing_webhook_down import pod_webhooks
from scheddoctor_checks.scheduler_name.scheduler_name_typo import SCHEDULER_NAME_TYPO
from scheddoctor_checks.scheduler_name.scheduler_not_found import SCHEDULER_NOT_FOUND

_MANIFESTS = "/etc/kubernetes/manifests"


@check(
    SCHEDULER_NAME_TYPO,
    SCHEDULER_NOT_FOUND,
    HIDDEN_SCHEDULER_DOWN,
    ROUTED_TO_UNSERVED_NAME,
    PODS_UNANSWERED,
    reads=["Node", "MutatingWebhookConfiguration", *HELD_READS],
)
def unserved_names(cluster: Cluster) -> Iterator[Finding]:
    for name, pods in cluster.pods_without_scheduler().items():
        if any(pod.overdue for pod in pods) and (finding := _explain(name, pods, cluster)):
            yield finding


def _explain(name: str, pods: list[PendingPod], cluster: Cluster) -> Finding | None:
    trace, now = cluster.hidden_scheduler(name), cluster.now
    leads = trace.lease is not None and trace.lease.fresh(now)
    alive = leads or (trace.last_scheduled and now - trace.last_scheduled < max(pod.age for pod in pods))
    if alive and not (pods := neglected(pods, cluster) if leads else unexplained(pods, cluster)):
        return None
    subject = cluster.workload_of(pods[0]).ref
    evidence = [silence(pods)]
    evidence += [Evidence.of_lease(trace.lease, now)] if trace.lease else []
    if trace.last_scheduled:
        evidence.append(
            Evidence("events", f"{name} last placed a pod {duration(now - trace.last_scheduled)} ago")
        )
    where = cluster.where_hidden() if trace.built_in else None
    if alive:
        return PODS_UNANSWERED.finding(
            subject,
            blocks=Stage.SERVE,
            pods=pods,
            confidence="possible",
            title=f"{name} is alive, but has not answered these pods",
            explanation="It has no pod that could be read, so the reason is not in view. It may be stuck, "
            "or be holding the pods in a queue or gang of its own.",
            evidence=evidence,
            fixes=[Fix("Read its log.", Manual(f"{where or 'Look where it runs, outside this API'}."))],
        )
    if trace.built_in and not (cluster.may_miss_scheduler_pods and where is None):
        return _hidden_down(name, pods, where, evidence, cluster)
    served = sorted(
        {DEFAULT_SCHEDULER, *(each for scheduler in cluster.schedulers for each in scheduler.names)}
    )
    evidence.append(Evidence("schedulers", f"the names served are {listing(served)}"))
    if pods[0].shows_scheduler and (routed := _routed(name, pods, evidence, cluster)):
        return routed
    was_there = bool(trace.lease or trace.last_scheduled)
    if not (was_there or trace.built_in) and (meant := nearest_scheduler_name(name, served)):
        return SCHEDULER_NAME_TYPO.finding(
            subject,
            blocks=Stage.START,
            pods=pods,
            confidence="confirmed" if _sees_every_name(cluster) else "likely",
            title=f'Pods ask for the scheduler "{name}", a typo for "{meant}"',
            explanation="A scheduler takes only pods that give its exact name, so none has looked at these.",
            evidence=evidence,
            fixes=_reassign(f'Ask for "{meant}".', pods, meant, cluster),
        )
    if cluster.may_miss_scheduler_pods or not pods[0].shows_scheduler:
        pods = unexplained(pods, cluster)
        return _out_of_view(pods, cluster.workload_of(pods[0]).ref) if pods else None
    return _not_found(name, pods, subject, evidence, cluster, was_there=was_there)


def _out_of_view(pods: list[PendingPod], subject: Ref) -> Finding:
    pod = pods[0]
    look = Inspect(["kubectl", "-n", pod.ref.namespace, "get", "pod", pod.ref.name, "-o", "yaml"])
    return PODS_UNANSWERED.finding(
        subject,
        blocks=Stage.SERVE,
        pods=pods,
        confidence="possible",
        title=f"{pod.scheduler_name} has not answered"
        if pod.shows_scheduler
        else "No scheduler has answered these pods",
        explanation="It is not in the part of the cluster that could be read. It may be down, or not exist."
        if pod.shows_scheduler
        else "`kubectl describe` does not say which scheduler a pod asks for.",
        evidence=[silence(pods)],
        fixes=[
            Fix("Diagnose again with what is missing.", Manual("Not checked, below, says how to get it."))
            if pod.shows_scheduler
            else Fix("Give its YAML to --from too.", look)
        ],
    )


def _routed(name: str, pods: list[PendingPod], evidence: list[Evidence], cluster: Cluster) -> Finding | None:
    workload = cluster.workload_of(pods[0])
    asked = workload.pod_spec.get("schedulerName")
    # In a stuck rollout the template has moved on too, but then the pod is not of the newest revision.
    rolling = any(
        each.get("reason") == "ReplicaSetUpdated"
        for each in dig(workload.raw, "status", "conditions", default=[])
    )
    changed = dig(workload.raw, "metadata", "generation", default=1) > 1
    try:
        webhooks = pod_webhooks(cluster) if asked != name and not (rolling and changed) else []
    except Unavailable:
        return None  # The pods are stuck all the same.
    if not webhooks:
        return None
    remove = Manual(
        f"If {name} is gone for good, remove {listing(webhooks, most=1)}. Then delete the pods that wait."
    )
    return ROUTED_TO_UNSERVED_NAME.finding(
        webhooks[0].configuration,
        blocks=Stage.START,
        pods=pods,
        confidence="likely",
        title=f'A webhook sends pods to "{name}", which nobody serves',
        explanation=f'{workload.ref} asks for "{asked}", so the name is set as each pod is created.',
        evidence=[*evidence, Evidence("webhooks that may change pods", listing(webhooks, most=3))],
        fixes=[Fix(f"Bring {name} back, or correct the webhook.", remove)],
    )


def _sees_every_name(cluster: Cluster) -> bool:
    return cluster.sees_all_schedulers and all(scheduler.names_complete for scheduler in cluster.schedulers)


def _hidden_down(
    name: str, pods: list[PendingPod], where: str | None, evidence: list[Evidence], cluster: Cluster
) -> Finding:
    on_node: list[Edit] = [
        Manual(
            "On a control-plane node, check that its manifest is there, and what the kubelet makes of it."
        ),
        Inspect(["ls", "-l", _MANIFESTS], on_node=True),
        Inspect(["journalctl", "-u", "kubelet", "--no-pager"], grep="scheduler", on_node=True),
    ]
    waited = any(pod.age.total_seconds() >= cluster.pending_for for pod in pods)
    return HIDDEN_SCHEDULER_DOWN.finding(
        Ref("Scheduler", "", name),
        blocks=Stage.SERVE,
        pods=pods,
        confidence="likely" if cluster.sees_all_schedulers and waited else "possible",
        title=f"{name} is not answering, and no pod of it is in view",
        explanation="Some platforms run it outside the API, so having no pod is no fault. Leaving pods "
        "unanswered is. Where it should be a static pod, its manifest is gone or is not valid.",
        evidence=evidence,
        fixes=[Fix("Find out why it stopped.", *([Manual(f"{where}.")] if where else on_node))],
    )


def _not_found(
    name: str,
    pods: list[PendingPod],
    subject: Ref,
    evidence: list[Evidence],
    cluster: Cluster,
    *,
    was_there: bool,
) -> Finding:
    unread = [scheduler for scheduler in cluster.schedulers if not scheduler.names_complete]
    evidence += [
        Evidence(str(each.ref), "its config cannot be read: check that for the name too") for each in unread
    ]
    find = Fix(
        f"Install {name}. If it is meant to be a static pod, see why the API has none.",
        Manual("If its manifest has a serviceAccountName, remove that and give it a kubeconfig."),
        Inspect(["grep", "-rn", "serviceAccount", _MANIFESTS], on_node=True),
        Inspect(["journalctl", "-u", "kubelet", "--no-pager"], grep="mirror ?pod", on_node=True),
    )
    fate = "removed" if was_there else "never installed"
    summary = f"Use {DEFAULT_SCHEDULER} instead. That skips any gang, quota or device rules of {name}."
    return SCHEDULER_NOT_FOUND.finding(
        subject,
        blocks=Stage.START,
        pods=pods,
        confidence="likely" if _sees_every_name(cluster) else "possible",
        title=f'Nobody serves "{name}"' + (" any more" if was_there else ", the scheduler that pods ask for"),
        explanation=f"No pod or workload {'is' if _sees_every_name(cluster) else 'could be told to be'} that "
        f"scheduler. It was {fate}, or it is a static pod that names a ServiceAccount: such a pod never "
        "appears in the API.",
        evidence=evidence,
        fixes=[find, *_reassign(summary, pods, DEFAULT_SCHEDULER, cluster)[:1]],
    )


def _reassign(summary: str, pods: list[PendingPod], name: str, cluster: Cluster) -> list[Fix]:
    workloads = cluster.gather(cluster.workload_of, pods)
    edits: list[Edit] = []
    replacements: list[Edit] = []
    for ref, workload in {workload.ref: workload for workload in workloads}.items():
        own = [pod for pod, owner in zip(pods, workloads, strict=True) if owner.ref == ref]
        if ref.kind == "Pod" and dig(workload.raw, "metadata", "ownerReferences"):
            edits.append(
                Manual(f"Set schedulerName to {name} in {workload.managed_by or f'the owner of {ref}'}.")
            )
        elif workload.pod_spec.get("schedulerName") != own[0].scheduler_name:
            edits.append(
                Manual(f"{ref} does not ask for this name: a webhook sets it, or its rollout is stuck.")
            )
        else:
            edits.append(Reassign(workload, own, name))
            replacements += (
                [Reassign(workload, own, name, replace=True)] if ref.kind in ("Pod", "Job") else []
            )
    in_place = [Fix("Keep the names, by deleting and creating again.", *replacements)] if replacements else []
    return [Fix(summary, *{getattr(edit, "text", id(edit)): edit for edit in edits}.values()), *in_place]
