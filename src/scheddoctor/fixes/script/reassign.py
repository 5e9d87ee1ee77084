"""Writes the commands that send a workload's pods to another scheduler."""

from scheddoctor.findings.edits import Reassign
from scheddoctor.fixes.draft import Draft
from scheddoctor.fixes.patch import Difference, json_patch
from scheddoctor.fixes.script.builder import Script, kind_and_name
from scheddoctor.fixes.script.objects import patch_object
from scheddoctor.fixes.script.restarts import replace_stuck_pods
from scheddoctor.fixes.shell import join
from scheddoctor.kube.fields import labels_of
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.model.pending import scheduler_name_of

_COPY_SUFFIX = "-fixed"
_MAX_NAME_LENGTH = 63


def reassign(script: Script, draft: Draft, edit: Reassign) -> None:
    workload = edit.workload
    old_name = scheduler_name_of(workload.pod_spec)
    change = Difference((*workload.spec_path, "schedulerName"), old_name, edit.scheduler_name)
    if workload.ref.kind in ("Pod", "Job"):  # Their schedulerName is immutable.
        _create_again(script, edit, change)
    else:
        patch_object(script, draft, workload.raw, [change])
        replace_stuck_pods(script, workload, [pod.ref for pod in edit.pods])


def _create_again(script: Script, edit: Reassign, change: Difference) -> None:
    """Replaces the object with a changed one, or creates a changed copy beside it."""
    ref = edit.workload.ref
    changes = [change, *_remove_job_identity(edit.workload.raw)]
    if edit.replace:
        submit = script.kubectl("replace", "--force", "-f", "-")
        script.warn("deletes", f"Deletes {ref}, and creates it again.")
    else:
        submit = script.kubectl("create", "-f", "-")
        copy_name = ref.name[: _MAX_NAME_LENGTH - len(_COPY_SUFFIX)] + _COPY_SUFFIX
        changes.append(Difference(("metadata", "name"), ref.name, copy_name))
        script.notes.append(f"Creates {copy_name}. {ref.name} stays Pending until you delete it.")
        script.undo.append("delete the copy")
    script.note_if_managed(edit.workload)
    script.add_pipeline(
        script.kubectl("get", kind_and_name(ref), "-o", "json", namespace=ref.namespace),
        join(
            "kubectl", "patch", "--local", "-f", "-", "--type=json", "-p", json_patch(changes), "-o", "json"
        ),
        submit,
    )


def _remove_job_identity(obj: Obj) -> list[Difference]:
    """Removes the selector and labels that tie a Job to its uid and name, which a new Job may not share."""
    if obj["kind"] != "Job":
        return []
    labels = labels_of(dig(obj, "spec", "template", default={}))
    label_removals = [
        Difference(("spec", "template", "metadata", "labels", key), old=value)
        for key, value in labels.items()
        if key.endswith(("controller-uid", "job-name"))
    ]
    if not label_removals:
        return []
    return [Difference(("spec", "selector"), old=dig(obj, "spec", "selector")), *label_removals]
