"""The liveness, readiness and startup probes of a scheduler's container."""

from scheddoctor.api import Obj, Scheduler

PROBE_FIELDS = ("livenessProbe", "readinessProbe", "startupProbe")


def failed_probe_events(scheduler: Scheduler) -> list[Obj]:
    """Return the events in which the kubelet reports a failed probe, newest first."""
    return [event for event in scheduler.warning_events if event.get("reason") == "Unhealthy"]
