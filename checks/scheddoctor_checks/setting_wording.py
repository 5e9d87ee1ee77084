"""How the summary of a fix says which scheduler setting changes, and in which object."""

from scheddoctor.api import Scheduler


def describe_setting(scheduler: Scheduler, key: str, value: str, *, meaning: str) -> str:
    """Return a phrase such as `leaderElection.resourceName to batch in ConfigMap ...`, to follow "Set".

    Where a flag sets the value, `meaning` replaces the key, because flags differ between releases.
    """
    config = scheduler.config
    if scheduler.is_kube_scheduler and config.file and config.get(key).origin != "flag":
        return f"{key} to {value} in {config.file}"
    if scheduler.workload.is_static_pod:
        return f"{meaning} to {value} in the static pod manifest of {scheduler.name}"
    return f"{meaning} to {value} in {scheduler.ref}"
