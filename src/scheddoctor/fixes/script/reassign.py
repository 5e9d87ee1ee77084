"""Writes the commands that send a workload's pods to another scheduler."""

from scheddoctor.findings.edits import Reassign
from scheddoctor.fixes.diff import fields_diff
from scheddoctor.fixes.draft import Draft
from scheddoctor.fixes.guard import Expectation
from scheddoctor.fixes.patch import differences
from scheddoctor.fixes.script.builder import Script
from scheddoctor.fixes.script.edit_commands import patch_and_submit
from scheddoctor.fixes.script.objects import delete_on_undo, patch_object
from scheddoctor.fixes.script.restarts import replace_stuck_pods
from scheddoctor.fixes.shell import Command
from scheddoctor.fixes.yaml_edit import with_value
from scheddoctor.kube.objects import Obj, Ref
from scheddoctor.model.pending import scheduler_name_of
from scheddoctor.model.workload import Workload

_COPY_SUFFIX = "-fixed"
_MAX_NAME_LENGTH = 63


def reassign(script: Script, draft: Draft, edit: Reassign) -> None:
    workload = edit.workload
    path = (*workload.spec_path, "schedulerName")
    old = with_value(workload.raw, path, scheduler_name_of(workload.pod_spec))
    new = with_value(workload.raw, path, edit.scheduler_name)
    if workload.ref.kind in ("Pod", "Job"):  # Their schedulerName is immutable.
        script.workstation.fix.expectations.append(Expectation(workload.ref, list(differences(old, new))))
        script.diffs.append(fields_diff(str(workload.ref), old, new))
        script.note_if_managed(workload.raw)
        if edit.replace:
            _replace(script, workload, edit.scheduler_name)
        else:
            _copy(script, workload, edit.scheduler_name)
    else:
        patch_object(script, draft, old, new)
        replace_stuck_pods(script, workload, [pod.ref for pod in edit.pods])


def _replace(script: Script, workload: Workload, scheduler_name: str) -> None:
    ref, old_name = workload.ref, scheduler_name_of(workload.pod_spec)
    undo_patch = _patch_for(workload, old_name)
    if ref.kind == "Pod":  # The pod has a node by then.
        undo_patch["spec"]["nodeName"] = None
    for commands, patch in (
        (script.workstation.fix, _patch_for(workload, scheduler_name)),
        (script.workstation.undo, undo_patch),
    ):
        commands.edits.append(Command(patch_and_submit(script.kubectl, ref, patch, "replace", "--force")))
    script.warn("deletes", f"This fix deletes {ref}, and creates it again.")
    script.undo.append(f"delete {ref}, and create it again with schedulerName {old_name}")


def _copy(script: Script, workload: Workload, scheduler_name: str) -> None:
    ref = workload.ref
    copy = Ref(ref.kind, ref.namespace, ref.name[: _MAX_NAME_LENGTH - len(_COPY_SUFFIX)] + _COPY_SUFFIX)
    patch = {"metadata": {"name": copy.name}} | _patch_for(workload, scheduler_name)
    script.workstation.fix.edits.append(Command(patch_and_submit(script.kubectl, ref, patch, "create")))
    script.notes.append(f"This fix creates a copy, {copy.name}. {ref} stays Pending until you delete it.")
    delete_on_undo(script, copy)


def _patch_for(workload: Workload, scheduler_name: str) -> Obj:
    """Also removes the selector and labels that tie a Job to its uid, which a new Job may not share."""
    patch: Obj = with_value({}, (*workload.spec_path, "schedulerName"), scheduler_name)
    identity_labels = [key for key in workload.pod_labels if key.endswith(("controller-uid", "job-name"))]
    if workload.ref.kind == "Job" and identity_labels:
        patch["spec"]["selector"] = None
        patch["spec"]["template"]["metadata"] = {"labels": dict.fromkeys(identity_labels)}
    return patch
