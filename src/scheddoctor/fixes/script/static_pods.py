"""Writes the steps and node commands that edit or restart a scheduler that runs as a static pod."""

from scheddoctor.fixes.draft import Draft
from scheddoctor.fixes.masked_arguments import masked_patch
from scheddoctor.fixes.patch import describe_changes, differences
from scheddoctor.fixes.script.builder import Script, nodes_of
from scheddoctor.fixes.script.node_files import patch_node_file
from scheddoctor.fixes.shell import Command, join, quote
from scheddoctor.knowledge.facts import StaticPodLayout
from scheddoctor.kube.objects import Obj
from scheddoctor.model.scheduler import Scheduler
from scheddoctor.model.workload import Workload
from scheddoctor.text.wording import listing

_MANIFESTS_FOLDER = "/etc/kubernetes/manifests"


def node_names(scheduler: Scheduler) -> str:
    return listing(nodes_of(scheduler)) or "its node"


def generating_platform(workload: Workload) -> StaticPodLayout | None:
    """Returns the platform that generates this static pod, and would overwrite an edit to it at once."""
    layout = workload.static_pod_layout
    return layout if layout and not layout.manifest else None


def patch_manifest(script: Script, draft: Draft, scheduler: Scheduler, old: Obj, new: Obj) -> None:
    patch = masked_patch(old, new)
    script.on_nodes_of = scheduler
    step = f"In {describe_manifest(scheduler)}: {describe_changes(differences(old, new))}."
    script.undo.append(f"reverse the edit in {describe_manifest(scheduler)}")
    if patch is None:  # A command would write the mask in place of the secret.
        script.steps.append(step)
        script.notes.append(f"Keep backups outside {_MANIFESTS_FOLDER}: the kubelet starts every file there.")
    else:
        script.node.steps_instead.append(step)
        patch_node_file(script, draft, _manifest_in_bash(script, scheduler), scheduler.name, patch)


def restart_static_pod(script: Script, scheduler: Scheduler) -> None:
    script.on_nodes_of = scheduler
    manifest = _manifest_in_bash(script, scheduler)
    script.node.steps_instead.append(
        f"Last, restart {scheduler.name}: move {describe_manifest(scheduler)} out of its folder, "
        "wait 20 seconds, and move it back."
    )
    outside = quote(f"/etc/kubernetes/{scheduler.name}.stopped")
    restart = [Command(["mv", manifest, outside]), Command(["sleep 20"]), Command(["mv", outside, manifest])]
    script.node.fix.edits += restart
    if script.node.undo.edits:
        script.node.undo.edits += restart
    script.notes.append(
        "Moving the manifest out and back restarts the static pod. `kubectl delete pod` would not."
    )


def _known_manifest_path(scheduler: Scheduler) -> str | None:
    layout = scheduler.workload.static_pod_layout
    return layout.manifest if layout else None


def _manifest_in_bash(script: Script, scheduler: Scheduler) -> str:
    """Sets $manifest on the node. If the path is not known, the folder is searched for the pod's name."""
    if path := _known_manifest_path(scheduler):
        assignment = Command([f"manifest={quote(path)}"])
    else:
        search = join("grep", "-lE", f'^ *"?name"?: *"?{scheduler.name}"?,?$')
        assignment = Command([f"manifest=$({search}", f"{_MANIFESTS_FOLDER}/*)"])
    script.node.fix.variables = script.node.undo.variables = [assignment]
    return '"$manifest"'


def describe_manifest(scheduler: Scheduler) -> str:
    manifest = _known_manifest_path(scheduler) or f"the manifest of {scheduler.name} in {_MANIFESTS_FOLDER}"
    return f"{manifest} on {node_names(scheduler)}"
