"""Gangs and queues.

No batch scheduler runs in the lab, so its objects, Lease and statuses are built by hand.
"""

from tests.scenarios import namespace_scenario
from tests.scenarios.builders.controllers import (
    COSCHEDULING,
    KAI,
    KAI_QUEUES,
    VOLCANO,
    create,
    create_custom,
    event,
    fresh_lease,
    mark_unscheduled,
    pod,
    wait_for_text,
    with_owner,
)
from tests.scenarios.builders.nodes import container
from tests.scenarios.parts import binding, named, pod_spec, workload
from tests.scenarios.third_party_schedulers import VOLCANO_IMAGE, fake_scheduler_container

_KOORDINATOR = "gang.scheduling.koordinator.sh"
_SCHEDULER_PLUGINS = "scheduler-plugins-scheduler"


def _install_volcano(lab, namespace, replicas=1):
    """Installs a fake that has the real image's name, and only sleeps."""
    main = fake_scheduler_container(lab, "main", VOLCANO_IMAGE, "--leader-elect=false")
    role_binding = binding("system:kube-scheduler", name=namespace)
    role_binding["subjects"][0] |= {"namespace": namespace, "name": "volcano"}
    scheduler = workload(
        namespace, "volcano-scheduler", pod_spec(main, serviceAccountName="volcano"), replicas=replicas
    )
    create(lab, named("ServiceAccount", namespace, "volcano"), role_binding, scheduler)
    wait_for_text(lab, namespace, "deployments", *['"readyReplicas": 1'] * replicas)


def _members(
    namespace, gang, count=1, scheduler="volcano", key="scheduling.k8s.io/group-name", more_annotations=None
):
    annotations = {key: gang} | (more_annotations or {})
    return [pod(namespace, f"{gang}-{index}", scheduler, annotations=annotations) for index in range(count)]


def _pod_group(namespace, name, min_member=1, api=VOLCANO, status=None, **spec):
    return named("PodGroup", namespace, name, api, spec={"minMember": min_member} | spec, status=status or {})


def _queue(name, state="Open", allocated=None, **spec):
    return named(
        "Queue", None, name, VOLCANO, spec=spec, status={"state": state, "allocated": allocated or {}}
    )


def _over_limit_status(gpus):
    details = {
        "podGroupRequestedResources": {"nvidia.com/gpu": gpus},
        "queueResourceLimits": {"nvidia.com/gpu": "4"},
    }
    reason = {
        "reason": "OverLimit",
        "message": "vision is over its limit",
        "details": {"queueDetails": details},
    }
    return {"schedulingConditions": [{"type": "UnschedulableOnNodePool", "reasons": [reason]}]}


@namespace_scenario(
    "gang-incomplete critical",
    "pod-group-missing critical",
    "queue-missing critical",
    "queue-stopped critical",
    "request-exceeds-queue critical",
    says=(
        "2 of the 3 pods",
        "from reserch to research",
        "Queue retired is closed",
        "requests cpu=64",
        "Healthy: volcano-scheduler",
    ),
    never_says=("leaves pods Pending",),
)
def gang_volcano_is_silent_with_reason(lab, namespace):
    _install_volcano(lab, namespace)
    create_custom(
        lab,
        _queue("default"),
        _queue("research", capability={"cpu": "8"}),
        _queue("retired", "Closed"),
        _pod_group(namespace, "short", 3),
        _pod_group(namespace, "typo", queue="reserch"),
        _pod_group(namespace, "late", queue="retired"),
        _pod_group(namespace, "huge", queue="research", minResources={"cpu": "64"}),
    )
    singles = [member for name in ("typo", "late", "huge", "orphan") for member in _members(namespace, name)]
    create(lab, *_members(namespace, "short", 2), *singles)


@namespace_scenario(
    "gang-incomplete critical", "pods-unanswered critical", says=("volcano-scheduler leaves pods Pending",)
)
def gang_volcano_is_silent_without_reason(lab, namespace):
    """The gang `whole` has all its members, and its queue has capacity for it."""
    _install_volcano(lab, namespace)
    complete = _pod_group(namespace, "whole", 2, minResources={"cpu": "4"})
    create_custom(
        lab,
        _queue("default", allocated={"cpu": "4"}, capability={"cpu": "8"}),
        complete,
        _pod_group(namespace, "short", 2),
    )
    create(lab, *_members(namespace, "whole", 2), *_members(namespace, "short"))


@namespace_scenario(
    "scheduler-scaled-to-zero critical",
    "scheduler-not-found critical",
    *["gang-incomplete critical"] * 2,
    says=('"gangster", but no scheduler with that name was found',),
)
def gang_hides_no_dead_scheduler(lab, namespace):
    _install_volcano(lab, namespace, replicas=0)
    create_custom(lab, _queue("default"), _pod_group(namespace, "short", 3), _pod_group(namespace, "lost", 3))
    create(lab, *_members(namespace, "short"), *_members(namespace, "lost", scheduler="gangster"))


@namespace_scenario(
    *["gang-incomplete critical"] * 3,
    "queue-missing critical",
    "queue-refuses-work critical",
    "request-exceeds-queue critical",
    says=(
        "KAI schedules the pods of a gang together",
        "Coscheduling schedules the pods of a gang together",
        "Koordinator schedules the pods of a gang together",
        "no placement rule matched",
        "set spec.minMember of PodGroup gang-of-other-schedulers/mpi to 1",
        f"set {_KOORDINATOR}/min-available to 1 on each pod",
        "Raise the nvidia.com/gpu quota of Queue vision",
    ),
    never_says=("leaves pods Pending",),
)
def gang_of_other_schedulers(lab, namespace):
    create_custom(
        lab,
        named("Queue", None, "vision", KAI_QUEUES),
        _pod_group(namespace, "kai", 2, KAI, queue="vision"),
        _pod_group(namespace, "nowhere", 1, KAI, queue="speech"),
        _pod_group(namespace, "huge", 1, KAI, _over_limit_status("8"), queue="vision"),
        _pod_group(namespace, "mpi", 4, COSCHEDULING),
    )
    created = create(
        lab,
        *(
            fresh_lease(namespace, name)
            for name in ("kai-scheduler", _SCHEDULER_PLUGINS, "koord-scheduler", "yunikorn")
        ),
        *(
            _members(namespace, name, 1, "kai-scheduler", "pod-group-name")[0]
            for name in ("kai", "nowhere", "huge")
        ),
        pod(namespace, "mpi-0", _SCHEDULER_PLUGINS, {"scheduling.x-k8s.io/pod-group": "mpi"}),
        *_members(
            namespace,
            "koord",
            1,
            "koord-scheduler",
            f"{_KOORDINATOR}/name",
            {f"{_KOORDINATOR}/min-available": "5"},
        ),
        pod(namespace, "spark", "yunikorn", {"queue": "root.none"}),
    )
    siblings = (
        "pre-filter pod mpi-0 cannot find enough sibling pods, current pods number: 1, minMember of group: 4"
    )
    mark_unscheduled(lab, namespace, "mpi-0", "Unschedulable", f"0/1 nodes are available: {siblings}.")
    rejected = "ApplicationRejected: application rejected: no placement rule matched"
    failed = f"Application spark-1 scheduling failed, reason: {rejected}"
    create(lab, event(created["spark"], "yunikorn", "ApplicationFailed", failed))


@namespace_scenario(
    "gang-waiting-for-room info",
    *["waiting-in-queue info"] * 6,
    says=(
        "with 6 in use",
        "has no pods",
        "Queue vision",
        "in quota team-a",
        "YuniKorn queue root.etl",
        "scheduled 1 of 2 placeholder pods",
    ),
)
def gang_queues_are_only_busy(lab, namespace):
    vcjob = {
        "apiVersion": "batch.volcano.sh/v1alpha1",
        "kind": "Job",
        "metadata": {"name": "mnist", "uid": "1"},
    }
    create_custom(
        lab,
        *(_queue(name, allocated={"cpu": "6"}, capability={"cpu": "8"}) for name in ("research", "jobs")),
        _pod_group(namespace, "next", queue="research", minResources={"cpu": "4"}),
        with_owner(_pod_group(namespace, "mnist-1", queue="jobs", minResources={"cpu": "4"}), vcjob),
        named("Queue", None, "vision", KAI_QUEUES),
        _pod_group(namespace, "kai", 1, KAI, _over_limit_status("2"), queue="vision"),
    )
    gang = ({"applicationId": "ray", "queue": "root.ray"}, {"yunikorn.apache.org/task-group-name": "workers"})
    created = create(
        lab,
        *(
            fresh_lease(namespace, name)
            for name in ("volcano", "kai-scheduler", "koord-scheduler", "yunikorn")
        ),
        *_members(namespace, "next"),
        *_members(namespace, "kai", 1, "kai-scheduler", "pod-group-name"),
        pod(namespace, "koord", "koord-scheduler"),
        pod(namespace, "spark", "yunikorn"),
        pod(namespace, "ray-worker", "yunikorn", *gang),
        pod(namespace, "tg-ray-workers-a", "yunikorn", *gang, nodeName="node1"),
        pod(namespace, "tg-ray-workers-b", "yunikorn", *gang),
    )
    quota = "Insufficient quotas, quotaName: team-a, runtime: cpu:8, used: cpu:8, pod's request: cpu:1"
    mark_unscheduled(lab, namespace, "koord", "Unschedulable", f"0/1 nodes are available: {quota}.")
    mark_unscheduled(lab, namespace, "tg-ray-workers-b", "SchedulingSkipped", "")
    full = "Request 'a1' does not fit in queue 'root.etl' (requested map[vcore:1000], available map[vcore:0])"
    create(lab, event(created["spark"], "yunikorn", "Informational", full))


@namespace_scenario(
    "no-node-fits critical", "gang-waiting-for-room info", says=("64 CPUs", "only when 2 of them fit")
)
def gang_complete_and_too_large_for_the_nodes(lab, namespace):
    """The real scheduler rejects one member.

    The other member's scheduler holds it at Permit, and reports nothing.
    """
    create_custom(lab, _pod_group(namespace, "mpi", 2, COSCHEDULING))
    label = {"scheduling.x-k8s.io/pod-group": "mpi"}
    worker = pod(namespace, "worker", labels=label, containers=[container(cpu="64")])
    create(
        lab,
        fresh_lease(namespace, _SCHEDULER_PLUGINS),
        pod(namespace, "launcher", _SCHEDULER_PLUGINS, label),
        worker,
    )
    wait_for_text(lab, namespace, "pods", "Insufficient cpu")
