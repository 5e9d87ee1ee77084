"""Diagnoses of a node, a claim and a selector. `live/test_targets.py` tries many more forms."""

from tests.scenarios import namespace_scenario
from tests.scenarios.builders.nodes import apply_unschedulable, container, create_nodes, node, web
from tests.scenarios.volumes import claim, storage_class


@namespace_scenario(
    "no-node-fits critical",
    arguments=("node/drained",),
    says=("Node drained is Ready and cordoned.", "1 pod cannot be scheduled", "leaves out 1 Pending pod"),
    never_says=("giant",),
    fix_schedules_a_pod=True,
)
def target_node_cordoned(lab, namespace):
    create_nodes(lab, [node("drained", cordoned=True), node("small", cpu="1")])
    apply_unschedulable(
        lab, namespace, web(namespace, container(cpu="4")), web(namespace, container(cpu="64"), "giant")
    )


@namespace_scenario(
    arguments=("pvc/spare",),
    says=("is Pending, and no pod uses it.", "binds a volume only when a pod uses the claim"),
    never_says=("waiting to be scheduled",),
)
def target_claim_unused(lab, namespace):
    lab.apply(storage_class("late", "WaitForFirstConsumer"), claim(namespace, "spare", "late"))


@namespace_scenario(
    arguments=("-l", "app notin (web),zorblat"),
    says=("matches the selector app!=web,zorblat.",),
    never_says=("waiting to be scheduled", "that could be read"),
)
def target_selector_matches_nothing(lab, namespace):
    apply_unschedulable(lab, namespace, web(namespace, container(cpu="4096")))
