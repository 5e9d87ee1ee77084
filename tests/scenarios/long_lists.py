"""Clusters with more events than the first read of a list returns."""

import time

from tests.scenarios import namespace_scenario
from tests.scenarios.builders.controllers import create, job, wait_for_text
from tests.scenarios.builders.nodes import web
from tests.scenarios.parts import named, pod_spec
from tests.support.lab import wait_for

OLD_EVENTS = 510
_WORKLOADS_PER_KIND = 30


def _leave_old_events(lab, namespace):
    """Lets workloads exceed a quota, then deletes them and the quota. Their events stay, and sort first.

    Each workload leaves ten events. There are two kinds, because each controller has its own rate limit.
    """
    create(lab, named("ResourceQuota", namespace, "none", spec={"hard": {"pods": "0"}}))
    wait_for_text(lab, namespace, "resourcequotas", '"used"')
    for number in range(_WORKLOADS_PER_KIND):
        template = web(namespace, name=f"b{number}")["spec"]["template"]
        controller = named("ReplicationController", namespace, f"b{number}", spec={"template": template})
        create(lab, web(namespace, name=f"a{number}", kind="ReplicaSet"), controller)

    def has_enough_events():
        time.sleep(3)
        listing = ("get", "events", "--field-selector=reason=FailedCreate", "--no-headers")
        return lab.kubectl("-n", namespace, *listing).count("\n") >= OLD_EVENTS

    wait_for("the events", has_enough_events)
    lab.kubectl("-n", namespace, "delete", "replicasets,replicationcontrollers", "--all")
    lab.kubectl("-n", namespace, "delete", "resourcequota", "none")


@namespace_scenario(
    "pods-not-created critical",
    says=("Job job-behind-many-events/report cannot create pods: ServiceAccount reporter does not exist",),
)
def job_behind_many_events(lab, namespace):
    _leave_old_events(lab, namespace)
    create(lab, job(namespace, "report", pod_spec(serviceAccountName="reporter")))
    wait_for_text(lab, namespace, "events", 'pods \\"report-')


@namespace_scenario(says=("No pod in the namespace job-runs-behind-many-events is waiting",))
def job_runs_behind_many_events(lab, namespace):
    _leave_old_events(lab, namespace)
    create(lab, job(namespace, "report"))
    wait_for_text(lab, namespace, "pods", '"phase": "Running"')
