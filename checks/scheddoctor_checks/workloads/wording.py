"""Phrases and steps that several findings in this folder share."""

from collections.abc import Iterable, Sequence

from scheddoctor.api import Manual, PendingPod, Ref, owner_ref


def name_pods(pods: Sequence[PendingPod]) -> str:
    """Returns a phrase such as `Pod dev/web`, `2 pods of Deployment dev/web` or `5 pods in namespace dev`."""
    if len(pods) == 1:
        return str(pods[0].ref)
    owners = {owner_ref(pod.raw) for pod in pods}
    if len(owners) == 1:
        return f"{len(pods)} pods of {owners.pop()}"
    return f"{len(pods)} pods in {name_namespaces(owners)}"


def name_namespaces(refs: Iterable[Ref]) -> str:
    namespaces = {ref.namespace for ref in refs}
    return f"namespace {namespaces.pop()}" if len(namespaces) == 1 else f"{len(namespaces)} namespaces"


def steps_to_change_template(workloads: Iterable[Ref]) -> list[Manual]:
    """Returns the warning that a fix needs if it tells the user to change these workloads' pod templates."""
    if any(workload.kind == "Job" for workload in workloads):
        return [Manual("A Job's pod template cannot be edited. To change it, create the Job again.")]
    return []
