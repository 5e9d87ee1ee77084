"""Writes the steps and commands that create or edit a scheduler's config or Policy file."""

from collections.abc import Sequence

from scheddoctor.config.file import File
from scheddoctor.fixes.draft import Draft
from scheddoctor.fixes.file_change import FileChange, create_file_step
from scheddoctor.fixes.grants import manifest_of
from scheddoctor.fixes.script.builder import Script
from scheddoctor.fixes.script.edit_commands import edit_object
from scheddoctor.fixes.script.node_files import create_node_file, fill_node_file, patch_node_file
from scheddoctor.fixes.script.objects import delete_on_undo
from scheddoctor.fixes.script.static_pods import node_names
from scheddoctor.fixes.sed import sed_program
from scheddoctor.fixes.shell import Command, quote, words
from scheddoctor.fixes.yaml_edit import Splice
from scheddoctor.kube.objects import Obj, Ref, dig
from scheddoctor.text.scrub import MASK


def edit_file(script: Script, draft: Draft, file: File) -> None:
    change, text = draft.files[file], draft.after.texts.get(file)
    file_name = f"{file.path} on {node_names(change.scheduler)}" if file.storage == "node" else str(file)
    script.diffs.append(change.diff(file_name, text))
    if file.storage == "node":
        script.on_nodes_of = change.scheduler
        script.note_if_managed(change.scheduler.workload.raw)
    elif file.configmap_object:
        script.note_if_managed(file.configmap_object)
    if change.created and text:
        _create_file(script, file, file_name, text)
        return
    if file.configmap and text and change.text_has_all_edits and not change.touches_secret:
        _edit_configmap(script, file, file.configmap, change, text)
    elif file.storage == "node" and change.was_empty and text and MASK not in text:
        fill_node_file(script, file.path, text)
        script.node.steps_instead.append(create_file_step(file_name, text))
    elif file.storage == "node" and _is_merge_patch(change):
        patch_node_file(script, draft, quote(file.path), change.scheduler.name + "-config", change.values)
        script.node.steps_instead += change.steps(file_name)
    else:
        script.steps += change.steps(file_name)
    if file.storage == "image":
        script.steps.append(
            "The file is in the image, so build and deploy a new image, or mount a ConfigMap over the file."
        )
    script.undo.append(f"reverse the edit in {file_name}")


def _is_merge_patch(change: FileChange) -> bool:
    """A merge patch can edit a file whose text is unknown, but it would replace a list whole."""

    def is_plain(value: object) -> bool:
        if isinstance(value, dict):
            return all(map(is_plain, value.values()))
        return not isinstance(value, list) and MASK not in str(value)

    return not change.instructions and is_plain(change.values)


def _create_file(script: Script, file: File, file_name: str, text: str) -> None:
    if MASK in text:  # A command would write the mask in place of the secret.
        script.steps.insert(0, create_file_step(file_name, text))
        script.undo.append(f"delete {file_name}")
    elif file.configmap:
        manifest = manifest_of(file.configmap, data={file.path: text})
        create = script.kubectl("create", "-f", "-", namespace=file.configmap.namespace)
        script.workstation.fix.edits.append(Command(create, stdin=manifest.rstrip()))
        delete_on_undo(script, file.configmap)
    else:
        create_node_file(script, file.path, text)
        script.node.steps_instead.append(create_file_step(file_name, text))
        script.undo.append(f"delete {file_name}")


def _edit_configmap(script: Script, file: File, configmap: Ref, change: FileChange, text: str) -> None:
    if text == change.old_text:
        return
    immutable = dig(file.configmap_object, "immutable")
    if MASK in text:
        script.notes.append("The file holds a secret that is hidden here, so sed edits the text around it.")
        script.workstation.fix.edits.append(
            _sed(script, configmap, file.path, change.splices, force=immutable)
        )
        undo_splices = [splice.reversed(before) for before, splice in reversed(change.splices)]
        script.workstation.undo.edits.append(
            _sed(script, configmap, file.path, undo_splices, force=immutable)
        )
        return
    metadata = {"namespace": configmap.namespace, "name": configmap.name}
    header: Obj = {"kind": "ConfigMap", "metadata": metadata, "immutable": immutable}
    edit_object(script, header | {"data": {file.path: change.old_text}}, header | {"data": {file.path: text}})


def _sed(
    script: Script, configmap: Ref, key: str, splices: Sequence[tuple[str, Splice]], *, force: bool
) -> Command:
    # An immutable ConfigMap can only be deleted and created again.
    replace = ["replace", "--force"] if force else ["replace"]
    return Command(
        [
            *script.kubectl.on("get", configmap, "-o", "json"),
            "|",
            " ".join(words("sed", sed_program(key, splices))),
            "|",
            *script.kubectl(*replace, "-f", "-", namespace=configmap.namespace),
        ]
    )
