"""Works out which values of `schedulerName` each scheduler serves, and which it was set up to serve."""

from scheddoctor.config.scheduler_config import Config
from scheddoctor.evidence.reader import ClusterReader
from scheddoctor.kube.fields import get_list
from scheddoctor.model.events import event_reporter, reporting_instance, scheduled_events
from scheddoctor.model.hidden_scheduler import is_built_in_name
from scheddoctor.model.pending import DEFAULT_SCHEDULER, PendingPod
from scheddoctor.model.scheduler import Scheduler
from scheddoctor.text.spelling import nearest_scheduler_name


def set_names_from_settings(scheduler: Scheduler) -> None:
    """Sets `names`, `names_complete` and `intended_names` from the scheduler's flags and config."""
    if not scheduler.is_kube_scheduler:
        scheduler.names = _product_names(scheduler)
        scheduler.names_complete = bool(scheduler.names)
        return
    config = scheduler.config
    first_name = config.get("schedulerName").value
    scheduler.names_complete = first_name is not None
    if not first_name and scheduler.is_platform_default:
        first_name = DEFAULT_SCHEDULER
    scheduler.names = tuple(str(name) for name in (first_name, *_further_profile_names(config)) if name)
    ignored_names = [str(setting.wanted) for setting in config.ignored if setting.key == "schedulerName"]
    scheduler.intended_names = tuple(name for name in ignored_names if name not in scheduler.names)


def _product_names(scheduler: Scheduler) -> tuple[str, ...]:
    """Returns the names of a scheduler that is not built on kube-scheduler: its flags', or its default."""
    flags = scheduler.command.flags
    if names := tuple(flag.value for flag in flags if flag.name == "scheduler-name" and flag.known_value):
        return names
    product = scheduler.product
    return (product.serves,) if product and product.serves else ()


def _further_profile_names(config: Config) -> list[object]:
    """Returns the `schedulerName` of each profile after the first, if the config's version has profiles."""
    if "profiles" not in config.path_of("schedulerName"):
        return []
    return [profile.get("schedulerName") for profile in get_list(config.data, "profiles")[1:]]


def set_names_from_events(reader: ClusterReader, scheduler: Scheduler) -> None:
    """Sets the `names` of an unknown product from its Scheduled events, which have its name and hostname."""
    if scheduler.names or scheduler.is_kube_scheduler:
        return
    pod_names = tuple(instance.ref.name for instance in scheduler.instances)
    events = [event for event in scheduled_events(reader) if reporting_instance(event).endswith(pod_names)]
    scheduler.names = tuple(sorted({event_reporter(event) for event in events}))


def assign_unserved_names(schedulers: list[Scheduler], pending: list[PendingPod]) -> None:
    """Adds each name that pods wait on and nobody serves to the `intended_names` of its likely scheduler.

    A name is assigned only if exactly one added scheduler appears to have been set up for it.
    """
    served = {name for scheduler in schedulers for name in (*scheduler.names, *scheduler.intended_names)}
    unserved = _unserved_names(pending, served)
    added = [scheduler for scheduler in schedulers if not scheduler.is_platform_default]
    # With only one name to account for, a scheduler that lacks a name is a candidate by elimination.
    unnamed = (
        [scheduler for scheduler in added if _lacks_custom_name(scheduler)] if len(unserved) == 1 else []
    )
    for name in unserved:
        candidates = _schedulers_meant_for(name, added, served, unnamed)
        if len(candidates) == 1:
            candidates[0].intended_names += (name,)


def _unserved_names(pending: list[PendingPod], served: set[str]) -> list[str]:
    requested = {pod.scheduler_name for pod in pending if pod.unanswered and pod.shows_scheduler}
    return sorted(name for name in requested - served if not is_built_in_name(name))


def _schedulers_meant_for(
    name: str, added: list[Scheduler], served: set[str], unnamed: list[Scheduler]
) -> list[Scheduler]:
    same_name = [scheduler for scheduler in added if scheduler.name == name]
    if similar_served_name := nearest_scheduler_name(name, served):
        # The pods have probably misspelt a served name. If they give a workload's exact name, the typo is in
        # that scheduler's config instead, unless the served name is a part of it, as `batch` is of
        # `batch-scheduler`.
        return [] if similar_served_name in name else same_name
    similar = [
        scheduler
        for scheduler in added
        if nearest_scheduler_name(name, [scheduler.name]) or _is_known_only_by_lease(scheduler, name)
    ]
    return same_name or similar or unnamed


def _is_known_only_by_lease(scheduler: Scheduler, name: str) -> bool:
    """Whether the scheduler's names are unknown, and its Lease has this name."""
    return not scheduler.names and scheduler.lease is not None and scheduler.lease.ref.name == name


def _lacks_custom_name(scheduler: Scheduler) -> bool:
    if scheduler.intended_names:
        return False
    if scheduler.names:
        return scheduler.names == (DEFAULT_SCHEDULER,)
    return not scheduler.active  # An active scheduler has a name, even if that cannot be read.
