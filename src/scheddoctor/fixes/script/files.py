"""Writes the steps and commands that create or edit a scheduler's config or Policy file."""

from scheddoctor.config.file import File
from scheddoctor.fixes.draft import Draft, FileChange, create_file_step
from scheddoctor.fixes.script.builder import Script
from scheddoctor.fixes.script.static_pods import node_names
from scheddoctor.fixes.sed import sed_program
from scheddoctor.fixes.shell import join
from scheddoctor.kube.objects import Ref, dig
from scheddoctor.text.scrub import MASK


def edit_file(script: Script, draft: Draft, file: File) -> None:
    change = draft.files[file]
    file_name = f"{file.path} on {node_names(change.scheduler)}" if file.storage == "node" else str(file)
    if change.created:
        _create_file(script, file, file_name, draft.after.texts[file])
    elif change.splices and file.configmap:
        _edit_configmap(script, file, file.configmap, change)
    script.steps += change.manual_steps(file_name)
    if file.storage == "node":
        script.edits_node_file = True
        script.notes.append("The config is a file: `kubectl apply` does not take it.")
        script.note_if_managed(change.scheduler.workload)
    elif file.storage == "image":
        script.steps.append(
            "Build the image under a new tag and roll that out, or mount a ConfigMap over the file."
        )
    if not change.created:
        script.undo.append("put the file's old text back")


def _create_file(script: Script, file: File, file_name: str, text: str) -> None:
    # A command would write the mask in place of the secret.
    if file.configmap and MASK not in text:
        content = f"--from-literal={file.path}={text}"
        configmap = file.configmap
        script.add_kubectl("create", "configmap", configmap.name, content, namespace=configmap.namespace)
    else:
        script.steps.insert(0, create_file_step(file_name, text))


def _edit_configmap(script: Script, file: File, configmap: Ref, change: FileChange) -> None:
    # An immutable ConfigMap can only be deleted and created again.
    force = ["--force"] if dig(file.configmap_object, "immutable") else []
    script.add_pipeline(
        script.kubectl("get", "configmap", configmap.name, "-o", "json", namespace=configmap.namespace),
        join("sed", sed_program(file.path, change.splices)),
        script.kubectl("replace", *force, "-f", "-"),
    )
    script.note_if_managed(change.scheduler.workload)
