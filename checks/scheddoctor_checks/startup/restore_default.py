"""The alternative fix that takes kubeadm's scheduler back to the default image and settings."""

from dataclasses import replace

from scheddoctor.api import (
    DEFAULT_SCHEDULER,
    Cluster,
    Edit,
    Fix,
    Flag,
    MountNodeFile,
    RemoveFlag,
    Scheduler,
    SetBinary,
    SetContainer,
    SetFlag,
    listing,
)
from scheddoctor_checks.common_fixes import KUBEADM_KUBECONFIG, upstream_image
from scheddoctor_checks.startup.container_state import cannot_pull_image

_CUSTOMIZING_FLAGS = (
    "config",
    "policy-config-file",
    "policy-configmap",
    "policy-configmap-namespace",
    "scheduler-name",
    "use-legacy-policy-config",
)


def restore_default_scheduler(
    scheduler: Scheduler, cluster: Cluster, *, image_at_fault: bool = False
) -> list[Fix]:
    """Return the fix, or no fix if it would leave the fault in place.

    The fix removes the config, the Policy and unknown flags, and can replace the image. Offer it only for a
    fault in one of those. It leaves the volumes, the probes and the values of all other flags as they are.
    """
    if not _is_kubeadm_default(scheduler) or scheduler.has_active_copy:
        return []
    image_is_broken = image_at_fault or any(map(cannot_pull_image, scheduler.current_instances))
    wants_new_image = image_is_broken or not scheduler.release.is_upstream
    new_image = _replacement_image(scheduler, cluster) if wants_new_image else None
    if wants_new_image and not new_image:
        return []
    flags = _flags_to_remove(scheduler, cluster.minor if new_image else None)
    if not (flags or new_image):
        return []
    return [_build_fix(scheduler, new_image, flags)]


def _is_kubeadm_default(scheduler: Scheduler) -> bool:
    layout = scheduler.workload.static_pod_layout
    return layout is not None and layout.name == "kubeadm" and DEFAULT_SCHEDULER in scheduler.names


def _replacement_image(scheduler: Scheduler, cluster: Cluster) -> str | None:
    """Return the default image, unless the scheduler has it already or its command could not run in it."""
    binary, image = scheduler.command.binary, upstream_image(cluster)
    # The default image has no shell.
    is_wrapped = binary is not None and binary.text != scheduler.container["argv"][0]
    return image if cluster.minor and image != scheduler.image and not is_wrapped else None


def _flags_to_remove(scheduler: Scheduler, new_minor: int | None) -> list[Flag]:
    """`new_minor` is the release of the new image, which lacks the flags and subcommands of a fork."""
    command = scheduler.command
    flags = [flag for flag in command.flags if flag.rejected or flag.name in _CUSTOMIZING_FLAGS]
    if new_minor:
        release = replace(scheduler.release, minor=new_minor)
        flags += [flag for flag in command.flags if flag not in flags and not release.has_flag(flag.name)]
        flags += command.positional_args
    return flags


def _build_fix(scheduler: Scheduler, new_image: str | None, flags: list[Flag]) -> Fix:
    edits: list[Edit] = [RemoveFlag(scheduler, flag) for flag in flags]
    changes = []
    if new_image:
        edits += [SetContainer(scheduler, ("image",), new_image), SetBinary(scheduler, "kube-scheduler")]
        changes.append(f"set the image to {new_image}")
    if flags:
        names = dict.fromkeys(f"--{flag.written}" if flag.name else f'"{flag}"' for flag in flags)
        changes.append(f"remove {listing(names)}")
    if not any(flag.name == "kubeconfig" and flag not in flags for flag in scheduler.command.flags):
        edits.append(SetFlag(scheduler, "kubeconfig", KUBEADM_KUBECONFIG))
        edits.append(MountNodeFile(scheduler, KUBEADM_KUBECONFIG))
    summary = f"Go back to the default kube-scheduler, without your changes: {', and '.join(changes)}."
    return Fix(summary, *edits)
