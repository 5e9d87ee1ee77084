"""Leader election."""

from tests.scenarios import scenario
from tests.scenarios.parts import (
    BATCH,
    NAMESPACE,
    allow_own_lease,
    hidden_config,
    install,
    profile,
    remove_stock,
    submit,
    wait_until_running,
)
from tests.support.lab import STOCK_MANIFEST, STOCK_POD, wait_for

ELECT = {"leaderElect": True}


@scenario(
    "lease-held-by-another-scheduler",
    says=(f"{BATCH} waits for the lock of the default scheduler", f"held by pod kube-system/{STOCK_POD}"),
    ci=True,
)
def lease_of_default_scheduler(lab):
    install(lab, profile(leaderElection=ELECT))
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


@scenario("lease-held-by-another-scheduler", says=(f"{BATCH} has taken the lock of the default scheduler",))
def lease_taken_from_default_scheduler(lab):
    install(lab, profile(leaderElection=ELECT))
    lab.wait_for_log(BATCH, "acquire leader lease")
    remove_stock(lab)
    lab.wait_for_log(BATCH, "acquired lease")
    lab.write(STOCK_MANIFEST, lab.stock_manifest())
    lab.wait_for_log(STOCK_POD, "acquire leader lease")
    submit(lab)


def _signal_stock(lab, signal):
    """The lab has its own PID namespace, so this finds only its scheduler."""
    lab.on_node(f"kill -{signal} $(pgrep -f '^kube-scheduler --authentication')")


@scenario(
    "lease-stale", says=("expired; last held by pod",), by_hand=lambda lab, fix: _signal_stock(lab, "CONT")
)
def lease_stale_as_leader_is_frozen(lab):
    wait_for("a settled leader", lambda: lab.seconds_running(STOCK_POD) > 10)
    _signal_stock(lab, "STOP")
    lab.wait_for_expiry("kube-scheduler")
    submit(lab)


@scenario(
    "lease-namespace-missing",
    says=("there is no namespace locks",),
    folds=("lease-missing", "pods-unanswered"),
)
def lease_namespace_missing(lab):
    election = ELECT | {"resourceNamespace": "locks", "resourceName": BATCH}
    install(lab, profile(leaderElection=election))
    wait_until_running(lab, BATCH)
    submit(lab, BATCH)
    wait_for("the time to elect", lambda: lab.seconds_running(BATCH) > 11)


@scenario("flag-unknown", "lease-held-by-another-scheduler", says=("will wait for the lock", NAMESPACE))
def lease_fault_behind_a_bad_flag(lab):
    install(lab, profile(leaderElection=ELECT), "--secure-prot=10300")
    lab.wait_for_crash(BATCH)
    submit(lab, BATCH)


@scenario("lease-held-by-another-scheduler", says=("second waits for the lock of the default scheduler",))
def lease_wait_with_config_out_of_view(lab):
    install(lab, **hidden_config(lab, profile("packer", leaderElection=ELECT), "second"))
    lab.wait_for_log("second", "acquire leader lease")
    submit(lab, "packer")


@scenario("lease-held-by-another-scheduler", says=("an unknown process", "held by node1_"))
def lease_held_by_process_with_no_pod(lab):
    allow_own_lease(lab)
    lock = "--leader-elect-resource-name=shared"
    lab.run_hidden(f"kube-scheduler --kubeconfig=/etc/kubernetes/admin.conf --secure-port=0 {lock}")
    wait_for("the lock to be taken", lambda: "shared" in lab.kubectl("-n", "kube-system", "get", "leases"))
    install(lab, profile(leaderElection=ELECT), lock)
    wait_until_running(lab, BATCH)
    submit(lab, BATCH)
    wait_for("a whole term", lambda: lab.seconds_running(BATCH) > 16)
