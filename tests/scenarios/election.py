"""Schedulers that race, and a leader that keeps losing its lock."""

import json

from tests.scenarios import scenario
from tests.scenarios.parts import BATCH, allow_own_lease, config, install, profile, wait_until_running
from tests.support.lab import wait_for


@scenario("replicas-without-election", says=(f"2 replicas of {BATCH}",))
def election_off_with_two_replicas(lab):
    install(lab, profile(), replicas=2)
    wait_until_running(lab, BATCH, 2)


@scenario("name-served-twice", says=('kube-scheduler both serve "default-scheduler"',))
def election_cannot_stop_two_default_schedulers(lab):
    install(lab, config(leaderElection={"leaderElect": False}))
    wait_until_running(lab, BATCH)


def _loses_lock(lab, times):
    """Takes the lock away from a leader with short terms, which then exits as on a slow API server."""
    allow_own_lease(lab)
    terms = {"leaseDuration": "3s", "renewDeadline": "2s", "retryPeriod": "500ms"}
    install(lab, profile(leaderElection={"resourceName": BATCH} | terms))
    thief = json.dumps({"spec": {"holderIdentity": "thief", "leaseDurationSeconds": 5}})

    def leads_after(restarts):
        statuses = lab.pods(BATCH)[0]["status"].get("containerStatuses", [{}]) if lab.pods(BATCH) else [{}]
        leases = lab.get("leases", "-n", "kube-system", f"--field-selector=metadata.name={BATCH}")
        running = statuses[0].get("restartCount") == restarts and "running" in statuses[0]["state"]
        return running and leases and leases[0]["spec"]["holderIdentity"].startswith(BATCH)

    for restarts in range(times + 1):
        wait_for("it to lead", lambda restarts=restarts: leads_after(restarts))
        if restarts < times:
            lab.kubectl("-n", "kube-system", "patch", "lease", BATCH, "-p", thief)


@scenario("lease-lost-repeatedly", says=("1. WARNING", "60s"))
def election_lost_twice(lab):
    _loses_lock(lab, 2)


@scenario(says=(BATCH,))
def election_lost_once_is_no_fault(lab):
    _loses_lock(lab, 1)
