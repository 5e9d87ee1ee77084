"""Writes the steps and commands that create or patch Kubernetes objects."""

from scheddoctor.fixes.draft import Draft
from scheddoctor.fixes.patch import Difference, describe_changes, json_patch
from scheddoctor.fixes.script.builder import Script, kind_and_name
from scheddoctor.fixes.script.restarts import pods_not_running, replace_stuck_pods
from scheddoctor.fixes.script.static_pods import generating_platform, patch_manifest
from scheddoctor.kube.objects import UNSCHEDULABLE_TAINT, Obj, Ref, dig
from scheddoctor.model.workload import Workload
from scheddoctor.text.scrub import MASK

_CORDON_PATH = ("spec", "unschedulable")
_UNDO_PATCH = "patch the old value back"


def create_object(script: Script, ref: Ref) -> None:
    script.add_kubectl("create", ref.kind.lower(), ref.name, namespace=ref.namespace)
    script.undo.append(f"delete the {ref.kind}")


def patch_object(script: Script, draft: Draft, original: Obj, changes: list[Difference]) -> None:
    workload = Workload(original)
    if not changes:  # The template is already right, and only its old pods may have to go.
        replace_stuck_pods(script, workload, draft.pending_pods.get(workload.ref, []))
    elif platform := generating_platform(workload):
        instructions = describe_changes(changes)
        script.steps.append(f"{platform.name} writes this pod, so use {platform.source}: {instructions}.")
        script.warn_of_restart(workload.name)
    elif workload.ref.kind == "Node":
        _patch_node(script, workload.ref, changes)
    else:
        _patch_workload(script, draft, workload, changes)


def _patch_workload(script: Script, draft: Draft, workload: Workload, changes: list[Difference]) -> None:
    """Also patches objects that have no pods, such as Services."""
    ref = workload.ref
    scheduler = draft.schedulers.get(ref)
    replaces_pods = _replaces_pods(workload, changes)
    script.note_if_managed(workload)
    if workload.is_static_pod and scheduler:
        patch_manifest(script, scheduler, changes)
    else:
        _patch_through_api(script, ref, changes, replaces_pods=replaces_pods)
    if not replaces_pods:
        return
    if ref.kind != "Job":
        script.warn_of_restart(workload.name)
    unready_pods = pods_not_running(scheduler) if scheduler else draft.pending_pods.get(ref, [])
    replace_stuck_pods(script, workload, unready_pods)


def _replaces_pods(workload: Workload, changes: list[Difference]) -> bool:
    if workload.ref.kind == "CronJob":  # Its template applies only to later Jobs.
        return False
    spec_path = workload.spec_path
    return any(change.path[: len(spec_path)] == spec_path for change in changes)


def _patch_through_api(script: Script, ref: Ref, changes: list[Difference], *, replaces_pods: bool) -> None:
    is_immutable = ref.kind == "Pod" or (ref.kind == "Job" and replaces_pods)
    if is_immutable:
        instructions = describe_changes(changes)
        script.steps.append(f"{ref}: Create it again from its manifest, changed so: {instructions}.")
    elif MASK in json_patch(changes):  # A command would write the mask in place of the secret.
        script.steps.append(f"{ref}: Edit it: {describe_changes(changes)}.")
    else:
        _add_patch_command(script, ref, changes)
        script.undo.append(f"`kubectl rollout undo {kind_and_name(ref)}`" if replaces_pods else _UNDO_PATCH)


def _add_patch_command(script: Script, ref: Ref, changes: list[Difference]) -> None:
    patch = json_patch(changes)
    script.add_kubectl("patch", kind_and_name(ref), "--type=json", "-p", patch, namespace=ref.namespace)


def _patch_node(script: Script, node: Ref, changes: list[Difference]) -> None:
    if any(change.path == _CORDON_PATH for change in changes):
        script.add_kubectl("uncordon", node.name)
        script.undo.append(f"`kubectl cordon {node.name}`")
    if other_changes := [change for change in changes if not _is_part_of_uncordon(change)]:
        _add_patch_command(script, node, other_changes)
        script.undo.append(_UNDO_PATCH)


def _is_part_of_uncordon(change: Difference) -> bool:
    """`kubectl uncordon` clears the field, and the node controller then removes the cordon's taint."""
    if change.path == _CORDON_PATH:
        return True
    # The old value may be a list of taints, one taint, or a taint's key.
    old_values = change.old if isinstance(change.old, list) else [change.old]
    return any(UNSCHEDULABLE_TAINT in (value, dig(value, "key")) for value in old_values)
