"""Replays recordings of pods that wait although their scheduler works, with the pods changed."""

import copy

import pytest

from scheddoctor.engine.diagnosis import diagnose
from scheddoctor.evidence.queries import Get, List
from scheddoctor.model.pending import BOUND_AND_NOT_RUNNING
from tests.support.running import catalog, query_cache_of, read_bundle, recording, replay, request_of


def replay_with_changed_bound_pods(name, change):
    def change_pods(query, outcome):
        if isinstance(query, List) and query.fields == BOUND_AND_NOT_RUNNING:
            outcome = copy.deepcopy(outcome)
            for pod in outcome:
                change(pod)
        return outcome

    return replay(recording(name), change_pods)


def test_no_custom_resource_is_read_that_the_cluster_does_not_serve():
    bundle = read_bundle(recording("gates_with_and_without_a_holder"))
    query_cache = query_cache_of(bundle)
    diagnose(query_cache, catalog(), request_of(bundle))
    kinds = {query.kind.name for query in query_cache.asked() if isinstance(query, Get | List)}
    assert not kinds & {"Workload", "LocalQueue", "ClusterQueue", "PodGroup", "Queue"}


def test_a_kubelet_message_that_may_quote_a_command_is_left_out():
    def fail_to_run(pod):
        for status in pod["status"].get("containerStatuses", []):
            status["state"] = {"waiting": {"reason": "RunContainerError", "message": "exec: hunter2"}}

    report = str(replay_with_changed_bound_pods("bound_and_stuck", fail_to_run))
    assert "RunContainerError" in report
    assert "hunter2" not in report


@pytest.mark.parametrize(
    "status",
    [{"startTime": "2020-01-01T00:00:00Z"}, {"reason": "Evicted", "message": "The node was low on memory."}],
    ids=["rejected long ago", "evicted"],
)
def test_an_old_or_evicted_failed_pod_is_not_reported(status):
    def change_failed_pod(pod):
        if pod["status"]["phase"] == "Failed":
            pod["status"].update(status)

    report = replay_with_changed_bound_pods("bound_beyond_room_by_one_scheduler", change_failed_pod)
    assert report["findings"] == []


def test_a_pod_that_shows_no_error_is_reported_once_it_has_waited_long():
    def make_old(pod):
        pod["status"]["startTime"] = "2020-01-01T00:00:00Z"

    findings = replay_with_changed_bound_pods("bound_and_starting_or_done", make_old)["findings"]
    assert {(finding["id"], finding["severity"]) for finding in findings} == {("pod-not-starting", "warning")}


def replay_with_changed_objects(name, kind, change):
    def change_objects(query, outcome):
        if isinstance(query, List) and query.kind.name == kind and isinstance(outcome, list):
            outcome = copy.deepcopy(outcome)
            for obj in outcome:
                change(obj)
        return outcome

    return replay(recording(name), change_objects)


def test_uncordoning_a_node_does_not_delete_the_job_of_a_cronjob():
    def match_and_cordon(node):
        if node["metadata"]["name"] == "a":
            node["metadata"]["labels"]["pool"] = "bacth"
            node["spec"]["unschedulable"] = True

    [finding] = replay_with_changed_objects("fit_job_of_a_cronjob", "Node", match_and_cordon)["findings"]
    uncordon, edit = finding["fixes"]
    assert uncordon["summary"].startswith("Uncordon node a. The pod then fits there.")
    assert "delete Job" not in str(uncordon)
    assert "delete Job" in str(edit)


def test_many_causes_of_one_kind_are_one_finding_that_lists_them():
    pools = {}

    def select_own_pool(pod):
        if "pool" in pod["spec"].get("nodeSelector", {}):
            pod["spec"]["nodeSelector"]["pool"] = pools.setdefault(pod["metadata"]["name"], f"p{len(pools)}")

    [finding] = replay_with_changed_objects("fit_one_cause_for_two_workloads", "Pod", select_own_pool)[
        "findings"
    ]
    assert finding["title"] == "No node fits 4 pods: several causes, all related to node labels"
    assert {evidence["text"] for evidence in finding["evidence"]} == {
        f"no node has the label pool=p{number}" for number in range(4)
    }
