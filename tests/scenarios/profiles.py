"""Pods that fit no node because of their scheduler's profile."""

from tests.scenarios import scenario
from tests.scenarios.parts import BATCH, install, profile, submit, wait_until_running


def _install_with_added_affinity(lab, key, value):
    terms = [{"matchExpressions": [{"key": key, "operator": "In", "values": [value]}]}]
    added = {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": terms}}
    plugins = [{"name": "NodeAffinity", "args": {"addedAffinity": added}}]
    install(lab, profile(profiles=[{"schedulerName": BATCH, "pluginConfig": plugins}]))
    submit(lab, BATCH)


def _remove_added_affinity(lab, _fix):
    install(lab, profile(), "--v=1")


@scenario("no-node-fits", says=("pool=batch", "addedAffinity"), manual_fix=_remove_added_affinity)
def profile_adds_an_affinity_that_no_node_has(lab):
    _install_with_added_affinity(lab, "pool", "batch")
    lab.wait_for_status("web-", "scheduler-enforced")


@scenario()
def profile_adds_an_affinity_that_a_node_has(lab):
    _install_with_added_affinity(lab, "kubernetes.io/hostname", "node1")
    wait_until_running(lab, "web-", 2)
