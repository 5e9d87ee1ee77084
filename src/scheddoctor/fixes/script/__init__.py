"""Writes a draft as steps for a person and commands for bash."""

from collections.abc import Sequence

from scheddoctor.findings.edits import Inspect
from scheddoctor.fixes.draft import Draft
from scheddoctor.fixes.grants import grant_commands
from scheddoctor.fixes.script.builder import Script
from scheddoctor.fixes.script.files import edit_file
from scheddoctor.fixes.script.objects import create_object, patch_object
from scheddoctor.fixes.script.reassign import reassign
from scheddoctor.fixes.script.restarts import delete_pods, restart_schedulers
from scheddoctor.fixes.shell import join
from scheddoctor.kube.rbac import Access
from scheddoctor.model.scheduler import Scheduler


def write_script(draft: Draft, kubectl_flags: Sequence[str]) -> Script:
    """The order matters: what a scheduler's new pods need must exist before they start."""
    script = Script(kubectl_flags, steps=list(draft.manual_steps))
    for ref in draft.created:
        create_object(script, ref)
    for scheduler, accesses in draft.grants.items():
        _grant(script, scheduler, accesses)
    for file in draft.files:
        edit_file(script, draft, file)
    for ref, original in draft.originals.items():
        patch_object(script, draft, original, draft.changes_to(ref))
    restart_schedulers(script, draft)
    for stop in draft.stopped:
        if stop.scheduler.ref.kind != "Pod":  # Only a controller's rollout waits for an old pod.
            delete_pods(script, [stop.pod])
    for reassignment in draft.reassigned:
        reassign(script, draft, reassignment)
    for inspection in draft.inspections:
        _inspect(script, inspection)
    return script


def _grant(script: Script, scheduler: Scheduler, accesses: list[Access]) -> None:
    assert scheduler.identity
    script.commands += grant_commands(accesses, scheduler.identity, scheduler.name, script.kubectl_flags)
    script.undo.append("delete the new roles and bindings")


def _inspect(script: Script, inspection: Inspect) -> None:
    program, *arguments = inspection.argv
    if program == "kubectl" and not inspection.on_node:
        command = script.kubectl(*arguments)
    else:
        command = join(program, *arguments)
    if inspection.grep:
        command += f" | {join('grep', '-iE', inspection.grep)}"
    if inspection.on_node:
        script.node_commands.append(command)
    else:
        script.commands.append(command)
