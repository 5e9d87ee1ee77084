"""Multiplies the waiting pods of a recording in memory, to show how the work and the report grow."""

import json
from dataclasses import replace

from scheddoctor.evidence.queries import Get, List
from scheddoctor.kube.objects import Ref
from scheddoctor.model.pending import BOUND_AND_NOT_RUNNING, UNBOUND
from scheddoctor.model.workload import controller_of, owner_ref

GROWTH_CASES = {
    "bare pods, missing scheduler": ("name_never_installed", "bare"),
    "bare pods, name typo": ("name_typo", "distinct"),
    "bare pods, dead scheduler": ("name_installed_but_scaled_to_zero", "distinct"),
    "bare pods, no node fits": ("fit_too_much_cpu", "distinct"),
    "bare pods, gated": ("gates_with_and_without_a_holder", "distinct"),
    "bare pods, extender fails": ("extender_wrong_path", "distinct"),
    "bare pods, a finding each": ("device_allocation_is_not_evaluated", "distinct"),
    "Deployments, name typo": ("name_typo", "workloads"),
    "Deployments, no node fits": ("fit_selector_typo", "workloads"),
    "one StatefulSet, no node fits": ("fit_affinity_of_a_statefulset", "replicas"),
}
"""The scenario and the layout of each case that the tests and the benchmark multiply."""


def with_many_pods(bundle, layout, number):
    """Returns the bundle with `number` copies of its waiting pods in place of them, taking each in turn.

    By `layout`, the copies keep their owner ("replicas"), have none ("bare"), also differ in a label
    ("distinct"), or each have their own ("workloads").
    """
    outcomes, owner_copies = dict(bundle.outcomes), {}
    for query, pods in bundle.outcomes.items():
        if isinstance(query, List) and query.fields in (UNBOUND, BOUND_AND_NOT_RUNNING) and pods:
            originals = [pods[index % len(pods)] for index in range(number)]
            outcomes[query] = [_copy_pod(pod, layout, index) for index, pod in enumerate(originals)]
            for index, pod in enumerate(originals):
                if layout == "workloads" and controller_of(pod):
                    owner_copies.setdefault(owner_ref(pod), set()).add(index)

    def copies_of(obj):
        return [_copy(obj, index) for index in sorted(owner_copies.get(Ref.of(obj), ()))]

    for query, outcome in bundle.outcomes.items():
        if isinstance(query, List) and isinstance(outcome, list):
            outcomes[query] = outcomes[query] + [copy for obj in outcome for copy in copies_of(obj)]
        elif isinstance(query, Get) and isinstance(outcome, dict):
            outcomes |= {replace(query, name=Ref.of(copy).name): copy for copy in copies_of(outcome)}
    return replace(bundle, outcomes=outcomes)


def _copy(obj, index):
    copy = json.loads(json.dumps(obj))
    copy["metadata"]["name"] = f"n{index}-{obj['metadata']['name']}"
    return copy


def _copy_pod(pod, layout, index):
    copy = _copy(pod, index)
    metadata = copy["metadata"]
    labels = metadata.setdefault("labels", {})
    if layout in ("bare", "distinct"):
        metadata.pop("ownerReferences", None)
        labels.pop("pod-template-hash", None)
        labels.pop("controller-revision-hash", None)
    if layout == "distinct":
        labels["run"] = metadata["name"]
    if layout == "workloads":
        for owner in metadata.get("ownerReferences", []):
            owner["name"] = f"n{index}-{owner['name']}"
    return copy
