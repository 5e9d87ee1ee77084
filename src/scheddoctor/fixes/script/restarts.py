"""Writes the steps and commands that restart schedulers and replace pods."""

from collections.abc import Sequence

from scheddoctor.fixes.draft import Draft
from scheddoctor.fixes.script.builder import Script
from scheddoctor.fixes.script.static_pods import generating_platform, restart_static_pod
from scheddoctor.fixes.shell import Command
from scheddoctor.kube.objects import Ref, dig
from scheddoctor.model.scheduler import Scheduler
from scheddoctor.model.workload import Workload

_MAX_PODS_NAMED = 100


def restart_schedulers(script: Script, draft: Draft) -> None:
    """Restarts each scheduler that would otherwise not notice the fix, or not soon."""
    # A scheduler reads its files only when it starts.
    with_changed_file = [change.scheduler for file, change in draft.files.items() if file.storage != "image"]
    # A scheduler that crashes would try its new permissions only after its back-off.
    with_new_permissions = [*draft.grants, *(edit.scheduler for edit in draft.binds)]
    in_back_off = [scheduler for scheduler in with_new_permissions if scheduler.failing_instances]
    for scheduler in dict.fromkeys([*with_changed_file, *in_back_off, *draft.restarted]):
        if draft.changes_pod_spec_of(scheduler):
            continue  # That change restarts it already.
        if scheduler.ref.kind == "Pod":
            _restart_pod(script, scheduler)
        else:
            _restart_rollout(script, draft, scheduler)


def _restart_rollout(script: Script, draft: Draft, scheduler: Scheduler) -> None:
    ref = scheduler.ref
    restart = Command(script.kubectl.on("rollout restart", ref))
    # kubectl refuses a second restart within the same second.
    pause = [Command(["sleep 1"])] if ref in draft.after.restarted else []
    draft.after.restarted.add(ref)
    script.workstation.fix.edits += [*pause, restart]
    if (
        any(change.scheduler == scheduler for change in draft.files.values())
        and script.workstation.undo.edits
    ):
        script.workstation.undo.edits += [Command(["sleep 1"]), restart]
    replace_stuck_pods(script, scheduler.workload, pods_not_running(scheduler))
    script.warn_of_restart(scheduler.workload)


def _restart_pod(script: Script, scheduler: Scheduler) -> None:
    if not any(instance.running for instance in scheduler.instances):
        script.notes.append(f"The kubelet restarts {scheduler.name} by itself, within five minutes.")
        return
    if platform := generating_platform(scheduler.workload):
        script.steps.append(
            f"Restart {scheduler.name} through {platform.name}; `kubectl delete pod` does not restart it."
        )
    elif scheduler.workload.is_static_pod:
        restart_static_pod(script, scheduler)
    else:
        script.steps.append(f"Last, delete {scheduler.ref} and create it again from its manifest.")
    script.warn_of_restart(scheduler.workload)


def pods_not_running(scheduler: Scheduler) -> list[Ref]:
    return [instance.ref for instance in scheduler.instances if not instance.running]


def replace_stuck_pods(script: Script, workload: Workload, unready_pods: Sequence[Ref]) -> None:
    """Deletes the pods, if their controller would leave a pod that is not ready on its old template."""
    if not unready_pods:
        return
    strategy = dig(workload.raw, "spec", "updateStrategy", default={})
    if partition := dig(strategy, "rollingUpdate", "partition"):
        script.notes.append(
            f"The update strategy has partition {partition}, so lower-numbered pods keep the old template."
        )
    if workload.ref.kind in ("StatefulSet", "ReplicaSet") or strategy.get("type") == "OnDelete":
        delete_pods(script, unready_pods[:_MAX_PODS_NAMED])
        if len(unready_pods) > _MAX_PODS_NAMED:
            script.notes.append(
                f"The commands delete only {_MAX_PODS_NAMED} of the {len(unready_pods)} Pending pods of "
                f"{workload.ref}. Delete the others too, because they keep the old template."
            )


def delete_pods(script: Script, pods: Sequence[Ref]) -> None:
    """The pods must all be in one namespace. kubectl would wait for ever for one on a dead node."""
    names = [pod.name for pod in pods]
    delete = script.kubectl(
        "delete", "pod", *names, "--ignore-not-found", "--wait=false", namespace=pods[0].namespace
    )
    script.workstation.fix.edits.append(Command(delete))
