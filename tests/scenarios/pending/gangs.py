"""Gangs and queues. No batch scheduler runs here: its objects, Lease and answers are built by hand."""

from tests.scenarios import others
from tests.scenarios.parts import binding, named, pod_spec, workload
from tests.scenarios.pending import case
from tests.scenarios.pending.by_hand import (
    COSCHEDULING,
    KAI,
    KAI_QUEUES,
    VOLCANO,
    alive,
    answer,
    create,
    create_custom,
    event,
    owned,
    pod,
    wait_until_shown,
)
from tests.scenarios.pending.nodes import container

_KOORDINATOR = "gang.scheduling.koordinator.sh"
_PLUGINS = "scheduler-plugins-scheduler"


def _volcano(lab, ns, replicas=1):
    """A stand-in that has the real image's name, and only sleeps."""
    main = others._stand_in(lab, "main", others.VOLCANO, "--leader-elect=false")
    rights = binding("system:kube-scheduler", name=ns)
    rights["subjects"][0] |= {"namespace": ns, "name": "volcano"}
    scheduler = workload(
        ns, "volcano-scheduler", pod_spec(main, serviceAccountName="volcano"), replicas=replicas
    )
    create(lab, named("ServiceAccount", ns, "volcano"), rights, scheduler)
    wait_until_shown(lab, ns, "deployments", *['"readyReplicas": 1'] * replicas)


def _members(ns, gang, number=1, scheduler="volcano", key="scheduling.k8s.io/group-name", more=None):
    marks = {key: gang} | (more or {})
    return [pod(ns, f"{gang}-{index}", scheduler, annotations=marks) for index in range(number)]


def _group(ns, name, needs=1, api=VOLCANO, status=None, **spec):
    return named("PodGroup", ns, name, api, spec={"minMember": needs} | spec, status=status or {})


def _queue(name, state="Open", allocated=None, **spec):
    return named(
        "Queue", None, name, VOLCANO, spec=spec, status={"state": state, "allocated": allocated or {}}
    )


def _over_limit(gpus):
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


@case(
    "gang-incomplete critical",
    "pod-group-missing critical",
    "queue-missing critical",
    "queue-stopped critical",
    "request-exceeds-queue critical",
    says=(
        "2 of the 3 pods",
        "Use research",
        "Queue retired is closed",
        "needs 64 of cpu",
        "Healthy: volcano-scheduler",
    ),
    never_says=("has not answered",),
)
def gang_volcano_is_silent_with_reason(lab, ns):
    _volcano(lab, ns)
    create_custom(
        lab,
        _queue("default"),
        _queue("research", capability={"cpu": "8"}),
        _queue("retired", "Closed"),
        _group(ns, "short", 3),
        _group(ns, "typo", queue="reserch"),
        _group(ns, "late", queue="retired"),
        _group(ns, "huge", queue="research", minResources={"cpu": "64"}),
    )
    singles = [each for name in ("typo", "late", "huge", "orphan") for each in _members(ns, name)]
    create(lab, *_members(ns, "short", 2), *singles)


@case("gang-incomplete critical", "pods-unanswered critical", says=("volcano-scheduler has not answered",))
def gang_volcano_is_silent_without_reason(lab, ns):
    """`whole` has all its members, and room in its queue."""
    _volcano(lab, ns)
    whole = _group(ns, "whole", 2, minResources={"cpu": "4"})
    create_custom(
        lab, _queue("default", allocated={"cpu": "4"}, capability={"cpu": "8"}), whole, _group(ns, "short", 2)
    )
    create(lab, *_members(ns, "whole", 2), *_members(ns, "short"))


@case(
    "scheduler-scaled-to-zero critical",
    "scheduler-not-found critical",
    *["gang-incomplete critical"] * 2,
    says=('Nobody serves "gangster"',),
)
def gang_hides_no_dead_scheduler(lab, ns):
    _volcano(lab, ns, replicas=0)
    create_custom(lab, _queue("default"), _group(ns, "short", 3), _group(ns, "lost", 3))
    create(lab, *_members(ns, "short"), *_members(ns, "lost", scheduler="gangster"))


@case(
    *["gang-incomplete critical"] * 3,
    "queue-missing critical",
    "queue-refuses-work critical",
    "request-exceeds-queue critical",
    says=(
        "KAI places none",
        "Coscheduling places none",
        "Koordinator places none",
        "no placement rule matched",
    ),
    never_says=("has not answered",),
)
def gang_of_other_schedulers(lab, ns):
    create_custom(
        lab,
        named("Queue", None, "vision", KAI_QUEUES),
        _group(ns, "kai", 2, KAI, queue="vision"),
        _group(ns, "nowhere", 1, KAI, queue="speech"),
        _group(ns, "huge", 1, KAI, _over_limit("8"), queue="vision"),
        _group(ns, "mpi", 4, COSCHEDULING),
    )
    made = create(
        lab,
        *(alive(ns, name) for name in ("kai-scheduler", _PLUGINS, "koord-scheduler", "yunikorn")),
        *(_members(ns, name, 1, "kai-scheduler", "pod-group-name")[0] for name in ("kai", "nowhere", "huge")),
        pod(ns, "mpi-0", _PLUGINS, {"scheduling.x-k8s.io/pod-group": "mpi"}),
        *_members(
            ns, "koord", 1, "koord-scheduler", f"{_KOORDINATOR}/name", {f"{_KOORDINATOR}/min-available": "5"}
        ),
        pod(ns, "spark", "yunikorn", {"queue": "root.none"}),
    )
    siblings = (
        "pre-filter pod mpi-0 cannot find enough sibling pods, current pods number: 1, minMember of group: 4"
    )
    answer(lab, ns, "mpi-0", "Unschedulable", f"0/1 nodes are available: {siblings}.")
    rejected = "ApplicationRejected: application rejected: no placement rule matched"
    failed = f"Application spark-1 scheduling failed, reason: {rejected}"
    create(lab, event(made["spark"], "yunikorn", "ApplicationFailed", failed))


@case(
    "gang-waiting-for-room info",
    *["waiting-in-queue info"] * 6,
    says=(
        "6 is in use",
        "gets no pods",
        "Queue vision",
        "the quota team-a",
        "YuniKorn's queue root.etl",
        "reserved 1 of its 2 places",
    ),
)
def gang_queues_are_only_busy(lab, ns):
    vcjob = {
        "apiVersion": "batch.volcano.sh/v1alpha1",
        "kind": "Job",
        "metadata": {"name": "mnist", "uid": "1"},
    }
    create_custom(
        lab,
        *(_queue(name, allocated={"cpu": "6"}, capability={"cpu": "8"}) for name in ("research", "jobs")),
        _group(ns, "next", queue="research", minResources={"cpu": "4"}),
        owned(_group(ns, "mnist-1", queue="jobs", minResources={"cpu": "4"}), vcjob),
        named("Queue", None, "vision", KAI_QUEUES),
        _group(ns, "kai", 1, KAI, _over_limit("2"), queue="vision"),
    )
    gang = ({"applicationId": "ray", "queue": "root.ray"}, {"yunikorn.apache.org/task-group-name": "workers"})
    made = create(
        lab,
        *(alive(ns, name) for name in ("volcano", "kai-scheduler", "koord-scheduler", "yunikorn")),
        *_members(ns, "next"),
        *_members(ns, "kai", 1, "kai-scheduler", "pod-group-name"),
        pod(ns, "koord", "koord-scheduler"),
        pod(ns, "spark", "yunikorn"),
        pod(ns, "ray-worker", "yunikorn", *gang),
        pod(ns, "tg-ray-workers-a", "yunikorn", *gang, nodeName="node1"),
        pod(ns, "tg-ray-workers-b", "yunikorn", *gang),
    )
    quota = "Insufficient quotas, quotaName: team-a, runtime: cpu:8, used: cpu:8, pod's request: cpu:1"
    answer(lab, ns, "koord", "Unschedulable", f"0/1 nodes are available: {quota}.")
    answer(lab, ns, "tg-ray-workers-b", "SchedulingSkipped", "")
    full = "Request 'a1' does not fit in queue 'root.etl' (requested map[vcore:1000], available map[vcore:0])"
    create(lab, event(made["spark"], "yunikorn", "Informational", full))


@case("no-node-fits critical", "gang-waiting-for-room info", says=("64 CPUs", "places all 2 pods or none"))
def gang_complete_and_too_large_for_the_nodes(lab, ns):
    """The real scheduler refuses one member. The other's scheduler holds it at Permit, and says nothing."""
    create_custom(lab, _group(ns, "mpi", 2, COSCHEDULING))
    label = {"scheduling.x-k8s.io/pod-group": "mpi"}
    worker = pod(ns, "worker", labels=label, containers=[container(cpu="64")])
    create(lab, alive(ns, _PLUGINS), pod(ns, "launcher", _PLUGINS, label), worker)
    wait_until_shown(lab, ns, "pods", "Insufficient cpu")
