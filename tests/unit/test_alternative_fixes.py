"""A fix for a scheduler's name, Lease or extender is offered only where it can work."""

import copy
from dataclasses import replace

import pytest

from scheddoctor.api import Manual, Reassign, RemoveKey, SetConfig, SetKey
from scheddoctor_checks.extenders.check import extenders
from scheddoctor_checks.leader_election.lease_lost_repeatedly import lock_kept
from scheddoctor_checks.scheduler_name.name_served_twice import unique_names
from scheddoctor_checks.scheduler_name.unserved_names import unserved_names
from tests.support.running import load_cluster, recording
from tests.support.unrecorded import tolerate_unrecorded


@pytest.fixture(autouse=True)
def _tolerant_replay():
    with tolerate_unrecorded():
        yield


def load(scenario_name):
    """Returns the recording's cluster, with its added scheduler or else its default one."""
    cluster = load_cluster(recording(scenario_name))
    return cluster, min(cluster.schedulers, key=lambda scheduler: scheduler.is_platform_default)


def fixes_of(check, *arguments):
    (finding,) = check.run(*arguments)
    return finding.fixes


def change_workloads(cluster, change):
    """Makes `cluster.workload_of` return a copy of each workload, after calling `change` on its pod spec."""
    workload_of = cluster.workload_of

    def changed(pod):
        workload = copy.deepcopy(workload_of(pod))
        change(workload.pod_spec)
        return workload

    cluster.workload_of = changed


@pytest.mark.parametrize(
    ("minor", "options", "removes_bind_verb"),
    [(29, {"bindVerb": "bind"}, True), (30, {"bindVerb": "bind"}, False), (29, {}, False)],
)
def test_bypassing_an_extender_removes_a_bind_call_that_cannot_be_ignored(minor, options, removes_bind_verb):
    cluster, scheduler = load("extender_sidecar_on_another_port")
    scheduler.release = replace(scheduler.release, minor=minor)
    (extender,) = scheduler.extenders
    scheduler.extenders = [replace(extender, options=extender.options | options)]
    _, bypass = fixes_of(extenders, scheduler, cluster)
    expected = [SetKey(scheduler, extender.file, ("extenders", 0, "ignorable"), True)]
    if removes_bind_verb:
        expected.append(RemoveKey(scheduler, extender.file, ("extenders", 0, "bindVerb")))
    assert list(bypass.edits) == expected
    assert ("remove its bindVerb" in bypass.summary) is removes_bind_verb


def test_bypassing_an_extender_with_unknown_options_warns_of_its_bind_call():
    cluster, scheduler = load("case_4c_extender_node_port_refused")
    scheduler.extenders = [replace(scheduler.extenders[0], index=None, options={})]
    _, bypass = fixes_of(extenders, scheduler, cluster)
    assert "If the extender has a bindVerb, remove it" in bypass.edits[-1].text


def test_recreating_pods_also_corrects_the_other_workloads():
    cluster, _ = load("name_typo_in_bare_pod_job_and_statefulset")
    copying, recreating = (
        {edit.workload.ref.kind: edit.replace for edit in fix.edits}
        for fix in fixes_of(unserved_names, cluster)
    )
    assert copying == {"Pod": False, "Job": False, "StatefulSet": False}
    assert recreating == {"Pod": True, "Job": True, "StatefulSet": False}


@pytest.mark.parametrize("is_active", [True, False])
def test_pods_are_moved_to_the_default_scheduler_only_if_it_works(is_active):
    cluster, default_scheduler = load("name_never_installed")
    default_scheduler.active = is_active
    edits = [edit for fix in fixes_of(unserved_names, cluster) for edit in fix.edits]
    assert any(isinstance(edit, Reassign) for edit in edits) is is_active


def test_a_template_that_does_not_set_the_missing_name_is_not_offered_for_editing():
    cluster, _ = load("name_never_installed")
    change_workloads(cluster, lambda spec: spec.update(schedulerName="default-scheduler"))
    (fix,) = fixes_of(unserved_names, cluster)
    assert fix.summary.startswith("Install the scheduler volcano.")


def test_a_typo_that_is_not_in_the_template_has_to_be_traced():
    cluster, _ = load("name_typo")
    change_workloads(cluster, lambda spec: spec.update(schedulerName="batch-scheduler"))
    (fix,) = fixes_of(unserved_names, cluster)
    assert fix.summary.startswith('Find what sets schedulerName "bacth-scheduler" on the pods of Deployment')


@pytest.mark.parametrize(("is_taken", "edit_type"), [(False, SetConfig), (True, Manual)])
def test_a_scheduler_is_not_renamed_to_another_name_of_the_other_scheduler(is_taken, edit_type):
    cluster, scheduler = load("election_cannot_stop_two_default_schedulers")
    (other,) = (candidate for candidate in cluster.schedulers if candidate is not scheduler)
    if is_taken:
        other.names += (scheduler.name,)
    (fix,) = fixes_of(unique_names, scheduler, cluster)
    assert [type(edit) for edit in fix.edits] == [edit_type]


def test_a_lease_that_is_long_already_gets_no_promise_of_a_longer_one():
    cluster, scheduler = load("election_lost_twice")
    scheduler.lease.duration *= 100
    (fix,) = fixes_of(lock_kept, scheduler, cluster)
    assert fix.summary == "Find out why batch-scheduler cannot renew its Lease in time."
    assert [type(edit) for edit in fix.edits] == [Manual]
