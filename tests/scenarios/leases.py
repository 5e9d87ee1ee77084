"""Leader election: Leases that are shared, stale or lost, and schedulers that run without one."""

import json

from tests.scenarios import scenario
from tests.scenarios.parts import (
    BATCH,
    NAMESPACE,
    allow_own_lease,
    config,
    config_on_node,
    install,
    profile,
    remove_default_scheduler,
    submit,
    wait_until_running,
)
from tests.support.lab import DEFAULT_SCHEDULER_MANIFEST, DEFAULT_SCHEDULER_POD, wait_for

ELECTION_ON = {"leaderElect": True}


@scenario(
    "lease-held-by-another-scheduler",
    says=(
        f"{BATCH} cannot become leader: it uses the same Lease as the default scheduler",
        f"held by pod kube-system/{DEFAULT_SCHEDULER_POD}",
    ),
    ci=True,
)
def lease_of_default_scheduler(lab):
    install(lab, profile(leaderElection=ELECTION_ON))
    lab.wait_for_log(BATCH, "acquire leader lease")
    submit(lab, BATCH)


@scenario("lease-held-by-another-scheduler", says=("--leader-elect-resource-name", "failed to acquire lease"))
def lease_named_by_flag_with_json_logs(lab):
    flags = (
        "--leader-elect",
        "--leader-elect-resource-name",
        "kube-scheduler",
        "--logging-format=json",
        "--v=4",
    )
    install(lab, profile(), *flags)
    lab.wait_for_log(BATCH, "failed to acquire lease")
    submit(lab, BATCH)


@scenario(
    "lease-held-by-another-scheduler", says=(f"{BATCH} holds the Lease that the default scheduler needs",)
)
def lease_taken_from_default_scheduler(lab):
    install(lab, profile(leaderElection=ELECTION_ON))
    lab.wait_for_log(BATCH, "acquire leader lease")
    remove_default_scheduler(lab)
    lab.wait_for_log(BATCH, "acquired lease")
    lab.write(DEFAULT_SCHEDULER_MANIFEST, lab.original_scheduler_manifest())
    lab.wait_for_log(DEFAULT_SCHEDULER_POD, "acquire leader lease")
    submit(lab)


def _signal_default_scheduler(lab, signal):
    """The lab has its own PID namespace, so pgrep finds only the lab's scheduler."""
    lab.on_node(f"kill -{signal} $(pgrep -f '^kube-scheduler --authentication')")


@scenario(
    "lease-stale",
    says=("has expired; it was last held by pod",),
    manual_fix=lambda lab, fix: _signal_default_scheduler(lab, "CONT"),
)
def lease_stale_as_leader_is_frozen(lab):
    wait_for("a settled leader", lambda: lab.seconds_running(DEFAULT_SCHEDULER_POD) > 10)
    _signal_default_scheduler(lab, "STOP")
    lab.wait_for_lease_expiry("kube-scheduler")
    submit(lab)


@scenario(
    "lease-namespace-missing",
    says=('namespace "locks" does not exist',),
    folds=("lease-missing", "pods-unanswered"),
)
def lease_namespace_missing(lab):
    election = ELECTION_ON | {"resourceNamespace": "locks", "resourceName": BATCH}
    install(lab, profile(leaderElection=election))
    wait_until_running(lab, BATCH)
    submit(lab, BATCH)
    wait_for("the election to have had time", lambda: lab.seconds_running(BATCH) > 11)


@scenario(
    "flag-unknown",
    "lease-held-by-another-scheduler",
    says=("will not become leader: it uses the same Lease", NAMESPACE),
)
def lease_fault_behind_a_bad_flag(lab):
    install(lab, profile(leaderElection=ELECTION_ON), "--secure-prot=10300")
    lab.wait_for_crash(BATCH)
    submit(lab, BATCH)


@scenario(
    "lease-held-by-another-scheduler",
    says=("second cannot become leader: it uses the same Lease as the default scheduler",),
)
def lease_wait_with_config_out_of_view(lab):
    install(lab, **config_on_node(lab, profile("packer", leaderElection=ELECTION_ON), "second"))
    lab.wait_for_log("second", "acquire leader lease")
    submit(lab, "packer")


@scenario("lease-held-by-another-scheduler", says=("an unknown process", "held by node1_"))
def lease_held_by_process_with_no_pod(lab):
    allow_own_lease(lab)
    lease_flag = "--leader-elect-resource-name=shared"
    lab.start_process(f"kube-scheduler --kubeconfig=/etc/kubernetes/admin.conf --secure-port=0 {lease_flag}")
    wait_for(
        "the Lease to be acquired", lambda: "shared" in lab.kubectl("-n", "kube-system", "get", "leases")
    )
    install(lab, profile(leaderElection=ELECTION_ON), lease_flag)
    wait_until_running(lab, BATCH)
    submit(lab, BATCH)
    wait_for("one lease duration", lambda: lab.seconds_running(BATCH) > 16)


@scenario("replicas-without-election", says=(f"2 replicas of {BATCH}",))
def election_off_with_two_replicas(lab):
    install(lab, profile(), replicas=2)
    wait_until_running(lab, BATCH, 2)


@scenario("name-served-twice", says=('kube-scheduler both handle schedulerName "default-scheduler"',))
def election_cannot_stop_two_default_schedulers(lab):
    install(lab, config(leaderElection={"leaderElect": False}))
    wait_until_running(lab, BATCH)


def _take_lease_from_leader(lab, times):
    """Takes the Lease away from the leader, which then exits as it would on a slow API server."""
    allow_own_lease(lab)
    durations = {"leaseDuration": "3s", "renewDeadline": "2s", "retryPeriod": "500ms"}
    install(lab, profile(leaderElection={"resourceName": BATCH} | durations))
    new_holder = json.dumps({"spec": {"holderIdentity": "thief", "leaseDurationSeconds": 5}})

    def leads_after(restarts):
        pods = lab.pods(BATCH)
        statuses = pods[0]["status"].get("containerStatuses", [{}]) if pods else [{}]
        leases = lab.get("leases", "-n", "kube-system", f"--field-selector=metadata.name={BATCH}")
        running = statuses[0].get("restartCount") == restarts and "running" in statuses[0]["state"]
        return running and leases and leases[0]["spec"]["holderIdentity"].startswith(BATCH)

    for restarts in range(times + 1):
        wait_for("the scheduler to lead", lambda restarts=restarts: leads_after(restarts))
        if restarts < times:
            lab.kubectl("-n", "kube-system", "patch", "lease", BATCH, "-p", new_holder)


@scenario("lease-lost-repeatedly", says=("1. WARNING", "60s"))
def election_lost_twice(lab):
    _take_lease_from_leader(lab, 2)


@scenario(says=(BATCH,))
def election_lost_once_is_no_fault(lab):
    _take_lease_from_leader(lab, 1)
