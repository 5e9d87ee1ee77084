"""Writes a draft as steps for a person and commands for bash."""

from collections.abc import Sequence
from textwrap import indent

from scheddoctor.config.file import File
from scheddoctor.findings.edits import Inspect, Reassign
from scheddoctor.fixes.draft import Draft, FileChange
from scheddoctor.fixes.grants import roles_for
from scheddoctor.fixes.patch import Difference, differences, json_patch
from scheddoctor.fixes.shell import join, quote, sed_program
from scheddoctor.fixes.yaml_edit import dump
from scheddoctor.knowledge.facts import StaticPodLayout
from scheddoctor.kube.fields import labels_of
from scheddoctor.kube.objects import Obj, Ref, dig
from scheddoctor.kube.rbac import Access
from scheddoctor.model.pending import scheduler_name_of
from scheddoctor.model.scheduler import Scheduler
from scheddoctor.model.workload import Workload
from scheddoctor.text.scrub import MASK
from scheddoctor.text.wording import listing

_RISKS = ("safe", "restarts", "deletes")
_MANIFESTS = "/etc/kubernetes/manifests"


def write_script(draft: Draft, kubectl_flags: Sequence[str]) -> Obj:
    script = _Script(draft, kubectl_flags)
    for ref in draft.created:
        script.create(ref)
    for scheduler, accesses in draft.grants.items():
        script.grant(scheduler, accesses)
    for file, change in draft.files.items():
        script.edit_file(file, change)
    for ref, original in draft.originals.items():
        script.patch(original, list(differences(original, draft.after.objects[ref])))
    # A scheduler reads its files once, and one that crashes would retry only after its back-off.
    stale = [change.scheduler for file, change in draft.files.items() if file.storage != "image"]
    stale += [scheduler for scheduler in draft.grants if scheduler.failing]
    for scheduler in dict.fromkeys([*stale, *draft.restarted]):
        if not draft.changes_pods_of(scheduler):
            script.restart(scheduler)
    for stop in draft.stopped:
        if stop.scheduler.ref.kind != "Pod":
            script.delete_pods([stop.pod])
    for edit in draft.reassigned:
        script.reassign(edit)
    for inspection in draft.inspections:
        script.inspect(inspection)
    return script.as_fix()


def _nodes(scheduler: Scheduler) -> str:
    return listing(sorted({instance.node for instance in scheduler.instances if instance.node})) or "its node"


def _generated(workload: Workload) -> StaticPodLayout | None:
    """The platform, if it would overwrite an edit to the pod's manifest at once."""
    return workload.layout if workload.layout and not workload.layout.manifest else None


def _target(ref: Ref) -> str:
    return f"{ref.kind.lower()}/{ref.name}"


class _Script:
    def __init__(self, draft: Draft, kubectl_flags: Sequence[str]) -> None:
        self._draft = draft
        self._flags = kubectl_flags
        self._steps = list(draft.steps)
        self._commands: list[str] = []
        self._node_commands: list[str] = []
        self._on_node = False
        self._risk = "safe"
        self._notes: list[str] = []
        self._undo: list[str] = []

    def as_fix(self) -> Obj:
        """A fix runs in one place. Where it needs both, the node's part is left to its steps."""
        on_node = not self._commands and (self._on_node or bool(self._node_commands))
        if any(MASK in step for step in self._steps):
            self._notes.insert(0, f"{MASK} stands for a secret. Never write it in its place.")
        return {
            "steps": self._steps,
            "commands": self._node_commands if on_node else self._commands,
            "runOn": "node" if on_node else "workstation",
            "risk": self._risk,
            "notes": list(dict.fromkeys(self._notes)),
            "undo": "; ".join(dict.fromkeys(self._undo)),
        }

    def _kubectl(self, namespace: str, *words: str) -> str:
        return join("kubectl", *self._flags, *(("-n", namespace) if namespace else ()), *words)

    def _warn(self, risk: str, note: str) -> None:
        self._risk = max(self._risk, risk, key=_RISKS.index)
        self._notes.append(note)

    def _warn_if_managed(self, workload: Workload) -> None:
        if owner := workload.managed_by:
            self._notes.append(f"It is managed by {owner}: repeat the edit there, or it will be lost.")

    def create(self, ref: Ref) -> None:
        self._commands.append(self._kubectl(ref.namespace, "create", ref.kind.lower(), ref.name))
        self._undo.append(f"delete the {ref.kind}")

    def grant(self, scheduler: Scheduler, accesses: list[Access]) -> None:
        assert scheduler.identity
        for role in roles_for(accesses):
            self._commands += [
                self._kubectl("", *words) for words in role.commands(scheduler.name, scheduler.identity)
            ]
        self._undo.append("delete the new roles and bindings")

    def edit_file(self, file: File, change: FileChange) -> None:
        self._on_node |= file.storage == "node"
        place = f"{file.path} on {_nodes(change.scheduler)}" if file.storage == "node" else str(file)
        if change.created:
            self._create_file(file, place, self._draft.after.texts[file])
        elif change.splices and (ref := file.configmap):
            replace = (
                "replace",
                *(("--force",) if dig(file.configmap_object, "immutable") else ()),
                "-f",
                "-",
            )
            pipeline = (
                self._kubectl(ref.namespace, "get", "configmap", ref.name, "-o", "json"),
                join("sed", sed_program(file.path, change.splices)),
                self._kubectl("", *replace),
            )
            self._commands.append(" | ".join(pipeline))
            self._warn_if_managed(change.scheduler.workload)
        if change.instructions:
            self._steps.append(f"In {place}, {'; '.join(change.instructions)}.")
        if change.values:
            self._steps.append(f"In {place}, set:\n{indent(dump(change.values), '  ')}")
        if file.storage == "node":
            self._notes.append("The config is a file: `kubectl apply` does not take it.")
            self._warn_if_managed(change.scheduler.workload)
        if file.storage == "image":
            self._steps.append(
                "Build the image under a new tag and roll that out, or mount a ConfigMap over the file."
            )
        if not change.created:
            self._undo.append("put the file's old text back")

    def _create_file(self, file: File, place: str, text: str) -> None:
        if file.configmap and MASK not in text:
            words = ("create", "configmap", file.configmap.name, f"--from-literal={file.path}={text}")
            self._commands.append(self._kubectl(file.configmap.namespace, *words))
        else:
            self._steps.insert(0, f"Create {place}:\n{indent(text.rstrip(), '  ')}")

    def patch(self, original: Obj, changes: list[Difference]) -> None:
        workload, patch = Workload(original), json_patch(changes)
        if not changes:
            self._unstick(workload, list(self._draft.waiting.get(workload.ref, ())))
            return
        ref, words = workload.ref, "; ".join(filter(None, map(str, changes)))
        restarts = any(change.path[: len(workload.spec_path)] == workload.spec_path for change in changes)
        restarts &= ref.kind != "CronJob"
        if generated := _generated(workload):
            self._steps.append(f"{generated.name} writes this pod, so use {generated.source}: {words}.")
            self._warn("restarts", f"Restarts {workload.name}.")
            return
        if ref.kind == "Node":
            self._patch_node(ref, changes)
            return
        self._warn_if_managed(workload)
        if workload.static and (scheduler := self._draft.schedulers.get(ref)):
            self._patch_manifest(scheduler, words, None if MASK in patch else patch)
        elif (frozen := ref.kind == "Pod" or (ref.kind == "Job" and restarts)) or MASK in patch:
            action = "Create it again from its manifest, changed so" if frozen else "Edit it"
            self._steps.append(f"{ref}: {action}: {words}.")
        else:
            self._commands.append(
                self._kubectl(ref.namespace, "patch", _target(ref), "--type=json", "-p", patch)
            )
            self._undo.append(
                f"`kubectl rollout undo {_target(ref)}`" if restarts else "patch the old value back"
            )
        if restarts and ref.kind != "Job":
            self._warn("restarts", f"Restarts {workload.name}.")
        if restarts and (scheduler := self._draft.schedulers.get(ref)):
            self._unstick(
                workload, [instance.ref for instance in scheduler.instances if not instance.running]
            )
        elif restarts:
            self._unstick(workload, list(self._draft.waiting.get(ref, ())))

    def _patch_node(self, ref: Ref, changes: list[Difference]) -> None:
        if any(change.path == ("spec", "unschedulable") for change in changes):
            self._commands.append(self._kubectl("", "uncordon", ref.name))
            self._undo.append(f"`kubectl cordon {ref.name}`")
        # The node controller takes the cordon's taint away itself.
        if others := [each for each in changes if "unschedulable" not in f"{each.path} {each.old}"]:
            self._commands.append(
                self._kubectl("", "patch", _target(ref), "--type=json", "-p", json_patch(others))
            )
            self._undo.append("patch the old value back")

    def _manifest(self, scheduler: Scheduler) -> str:
        """Sets $manifest for the commands on the node, and names the file."""
        known = scheduler.workload.layout.manifest if scheduler.workload.layout else None
        find = join("grep", "-lE", f'^ *"?name"?: *"?{scheduler.name}"?,?$')
        self._node_commands.append(f"manifest={known or f'$({find} {_MANIFESTS}/*)'}")
        return f"{known or f'its manifest in {_MANIFESTS}'} on {_nodes(scheduler)}"

    def _patch_manifest(self, scheduler: Scheduler, words: str, patch: str | None) -> None:
        self._steps.append(f"In {self._manifest(scheduler)}: {words}.")
        self._notes.append("The kubelet would run a backup left in the manifests folder.")
        backup = f"/etc/kubernetes/{scheduler.name}.backup"
        self._undo.append("restore the backup")
        self._node_commands.append(f'cp --backup=numbered "$manifest" {quote(backup)}')
        if patch:
            edit = f'kubectl patch --local -f "$manifest" --type=json -p {quote(patch)} -o yaml'
            self._node_commands.append(f'patched=$({edit}) && echo "$patched" >"$manifest"')

    def restart(self, scheduler: Scheduler) -> None:
        ref = scheduler.ref
        if ref.kind != "Pod":
            # kubectl refuses a second restart within the same second.
            pause = "sleep 1 && " if ref in self._draft.after.restarted else ""
            self._draft.after.restarted.add(ref)
            self._commands.append(pause + self._kubectl(ref.namespace, "rollout", "restart", _target(ref)))
            self._unstick(
                scheduler.workload, [instance.ref for instance in scheduler.instances if not instance.running]
            )
        elif not any(instance.running for instance in scheduler.instances):
            self._notes.append(f"The kubelet starts {scheduler.name} again by itself, within five minutes.")
            return
        elif generated := _generated(scheduler.workload):
            self._steps.append(f"Restart it through {generated.name}: `kubectl delete pod` would not.")
        elif scheduler.workload.static:
            self._steps.append(f"Restart it: move {self._manifest(scheduler)} out of its folder and back.")
            parked = quote(f"/etc/kubernetes/{scheduler.name}.parked")
            self._node_commands.append(f'mv "$manifest" {parked} && sleep 20 && mv {parked} "$manifest"')
            self._notes.append("`kubectl delete pod` would not restart a static pod.")
        else:
            self._steps.append(f"Afterwards, create {ref} again from its manifest.")
        self._warn("restarts", f"Restarts {scheduler.name}.")

    def _unstick(self, workload: Workload, pods: list[Ref]) -> None:
        """These controllers leave a pod that is not ready on its old template."""
        strategy = dig(workload.raw, "spec", "updateStrategy", default={})
        if pods and (partition := dig(strategy, "rollingUpdate", "partition")):
            self._notes.append(f"Pods numbered below its partition, {partition}, keep the old template.")
        if pods and (
            workload.ref.kind in ("StatefulSet", "ReplicaSet") or strategy.get("type") == "OnDelete"
        ):
            self.delete_pods(pods)

    def delete_pods(self, pods: list[Ref]) -> None:
        names = [pod.name for pod in pods]
        self._commands.append(self._kubectl(pods[0].namespace, "delete", "pod", "--ignore-not-found", *names))

    def reassign(self, edit: Reassign) -> None:
        workload, ref = edit.workload, edit.workload.ref
        change = Difference(
            (*workload.spec_path, "schedulerName"), scheduler_name_of(workload.pod_spec), edit.scheduler_name
        )
        if ref.kind not in ("Pod", "Job"):
            self.patch(workload.raw, [change])
            self._unstick(workload, [pod.ref for pod in edit.pods])
            return
        # Their schedulerName cannot be changed, so the object is made again.
        changes = [change, *_job_identity(workload.raw)]
        if edit.replace:
            self._warn("deletes", f"Deletes {ref}, and creates it again.")
        else:
            copy = f"{ref.name[:57]}-fixed"
            changes.append(Difference(("metadata", "name"), ref.name, copy))
            self._notes.append(f"Creates {copy}. {ref.name} stays Pending until you delete it.")
            self._undo.append("delete the copy")
        self._warn_if_managed(workload)
        pipeline = (
            self._kubectl(ref.namespace, "get", _target(ref), "-o", "json"),
            join(
                "kubectl",
                "patch",
                "--local",
                "-f",
                "-",
                "--type=json",
                "-p",
                json_patch(changes),
                "-o",
                "json",
            ),
            self._kubectl("", *(("replace", "--force") if edit.replace else ("create",)), "-f", "-"),
        )
        self._commands.append(" | ".join(pipeline))

    def inspect(self, edit: Inspect) -> None:
        is_kubectl = edit.argv[0] == "kubectl" and not edit.on_node
        command = self._kubectl("", *edit.argv[1:]) if is_kubectl else join(*edit.argv)
        command += f" | {join('grep', '-iE', edit.grep)}" if edit.grep else ""
        (self._node_commands if edit.on_node else self._commands).append(command)


def _job_identity(raw: Obj) -> list[Difference]:
    """Removes what ties a Job to its own uid and name, which a new Job may not share."""
    if raw["kind"] != "Job":
        return []
    labels = labels_of(dig(raw, "spec", "template", default={}))
    own = [key for key in labels if key.endswith(("controller-uid", "job-name"))]
    removals = [Difference(("spec", "template", "metadata", "labels", key), old=labels[key]) for key in own]
    return [Difference(("spec", "selector"), old=dig(raw, "spec", "selector")), *removals] if own else []
