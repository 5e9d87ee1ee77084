"""What holds for pods that wait for something other than room, with evidence missing or changed."""

import copy

import pytest

from scheddoctor.api import Ref
from scheddoctor.engine.ranking import fold_and_rank
from scheddoctor.evidence.queries import Get, List, Unavailable
from scheddoctor.model.pending import BOUND_AND_NOT_RUNNING, UNBOUND
from scheddoctor_checks.scheduler_name import routing_webhook_down
from scheddoctor_checks.workloads.pod_webhook_failing import POD_WEBHOOK_FAILING
from tests.scenarios.pending import RECORDINGS, all_cases
from tests.support.running import replay

_MODULES = ("queued", "gangs", "room_coming", "uncreated", "bound")
CASES = [each for each in all_cases() if each.build.__module__.rpartition(".")[2] in _MODULES]
_LEADS = {
    "pods",
    "events",
    "nodes",
    "workloads",
    "podgroups",
    "queues",
    "localqueues",
    "clusterqueues",
    "jobs",
}


def _without(bundle, topics):
    def forbid(query, outcome):
        essential = isinstance(query, List) and query.fields == UNBOUND
        return Unavailable("forbidden") if query.topic in topics and not essential else outcome

    return replay(bundle, forbid)


def _found(report):
    return [f"{each['id']} {each['severity']}" for each in report["findings"]]


def _with_bound_pods(name, change):
    def alter(query, outcome):
        if isinstance(query, List) and query.fields == BOUND_AND_NOT_RUNNING:
            outcome = copy.deepcopy(outcome)
            for pod in outcome:
                change(pod)
        return outcome

    return replay(RECORDINGS / f"{name}.tar.gz", alter)


@pytest.mark.parametrize("case", CASES, ids=lambda each: each.name)
def test_unreadable_evidence_gives_no_crash_and_no_all_clear(case):
    for gap in ({"pods"}, _LEADS):
        report = _without(case.bundle, gap)
        assert not [entry for entry in report["notChecked"] if "it failed with" in entry["reason"]]
        assert _found(report) == list(case.finds) or not report["complete"]


def test_a_workload_tells_of_its_queues_to_a_user_who_may_not_read_them():
    report = _without(RECORDINGS / "kueue_broken.tar.gz", {"localqueues", "clusterqueues"})
    assert sorted(_found(report)) == sorted(_found(replay(RECORDINGS / "kueue_broken.tar.gz")))


def test_no_custom_resource_is_read_that_is_not_served():
    asked = set()

    def note(query, outcome):
        asked.update([query.kind.name] if isinstance(query, Get | List) else [])
        return outcome

    replay(RECORDINGS / "gates_with_and_without_a_holder.tar.gz", note)
    assert not asked & {"Workload", "LocalQueue", "ClusterQueue", "PodGroup", "Queue"}


def test_a_message_that_may_quote_a_command_is_left_out():
    def fail_to_run(pod):
        for status in pod["status"].get("containerStatuses", []):
            status["state"] = {"waiting": {"reason": "RunContainerError", "message": "exec: hunter2"}}

    report = str(_with_bound_pods("bound_and_stuck", fail_to_run))
    assert ("RunContainerError" in report, "hunter2" in report) == (True, False)


@pytest.mark.parametrize(
    "status",
    [{"startTime": "2020-01-01T00:00:00Z"}, {"reason": "Evicted", "message": "The node was low on memory."}],
    ids=["refused long ago", "evicted"],
)
def test_a_failed_pod_that_is_no_news_is_not_reported(status):
    def change(pod):
        pod["status"].update(status if pod["status"]["phase"] == "Failed" else {})

    assert _found(_with_bound_pods("bound_beyond_room_by_one_scheduler", change)) == []


def test_a_pod_that_shows_no_error_is_reported_in_the_end():
    def age(pod):
        pod["status"]["startTime"] = "2020-01-01T00:00:00Z"

    assert set(_found(_with_bound_pods("bound_and_starting_or_done", age))) == {"pod-not-starting warning"}


def test_a_routing_webhook_that_is_down_takes_in_the_workloads_that_it_blocks():
    def finding(rule, name):
        subject = Ref("MutatingWebhookConfiguration", "", name)
        return rule.finding(subject, severity="critical", title=name, explanation="")

    down, other = (
        finding(routing_webhook_down.ROUTING_WEBHOOK_DOWN, "hami"),
        finding(POD_WEBHOOK_FAILING, "mesh"),
    )
    kept = fold_and_rank([down, finding(POD_WEBHOOK_FAILING, "hami"), other])
    assert [(each.rule, each.title) for each in kept] == [(down.rule, "hami"), (other.rule, "mesh")]
