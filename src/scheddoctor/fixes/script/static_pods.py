"""Writes the steps and node commands that edit or restart a scheduler that runs as a static pod."""

from scheddoctor.fixes.patch import Difference, describe_changes, json_patch
from scheddoctor.fixes.script.builder import Script
from scheddoctor.fixes.shell import join, quote
from scheddoctor.knowledge.facts import StaticPodLayout
from scheddoctor.model.scheduler import Scheduler
from scheddoctor.model.workload import Workload
from scheddoctor.text.scrub import MASK
from scheddoctor.text.wording import listing

_MANIFESTS_FOLDER = "/etc/kubernetes/manifests"


def node_names(scheduler: Scheduler) -> str:
    nodes = {instance.node for instance in scheduler.instances if instance.node}
    return listing(sorted(nodes)) or "its node"


def generating_platform(workload: Workload) -> StaticPodLayout | None:
    """Returns the platform that generates this static pod, and would overwrite an edit to it at once."""
    layout = workload.static_pod_layout
    return layout if layout and not layout.manifest else None


def patch_manifest(script: Script, scheduler: Scheduler, changes: list[Difference]) -> None:
    _set_manifest_variable(script, scheduler)
    script.steps.append(f"In {_describe_manifest(scheduler)}: {describe_changes(changes)}.")
    # The backup goes in /etc/kubernetes, because the kubelet starts every file in manifests/.
    backup = quote(f"/etc/kubernetes/{scheduler.name}.backup")
    script.node_commands.append(f'cp --backup=numbered "$manifest" {backup}')
    script.notes.append("The kubelet would run a backup left in the manifests folder.")
    script.undo.append("restore the backup")
    patch = json_patch(changes)
    if MASK not in patch:
        command = f'kubectl patch --local -f "$manifest" --type=json -p {quote(patch)} -o yaml'
        script.node_commands.append(f'patched=$({command}) && echo "$patched" >"$manifest"')


def restart_static_pod(script: Script, scheduler: Scheduler) -> None:
    _set_manifest_variable(script, scheduler)
    script.steps.append(f"Restart it: move {_describe_manifest(scheduler)} out of its folder and back.")
    outside = quote(f"/etc/kubernetes/{scheduler.name}.parked")
    script.node_commands.append(f'mv "$manifest" {outside} && sleep 20 && mv {outside} "$manifest"')
    script.notes.append("`kubectl delete pod` would not restart a static pod.")


def _known_manifest_path(scheduler: Scheduler) -> str | None:
    layout = scheduler.workload.static_pod_layout
    return layout.manifest if layout else None


def _set_manifest_variable(script: Script, scheduler: Scheduler) -> None:
    """Sets $manifest on the node. If the path is not known, the folder is searched for the pod's name."""
    search = join("grep", "-lE", f'^ *"?name"?: *"?{scheduler.name}"?,?$')
    path = _known_manifest_path(scheduler) or f"$({search} {_MANIFESTS_FOLDER}/*)"
    script.node_commands.append(f"manifest={path}")


def _describe_manifest(scheduler: Scheduler) -> str:
    manifest = _known_manifest_path(scheduler) or f"its manifest in {_MANIFESTS_FOLDER}"
    return f"{manifest} on {node_names(scheduler)}"
