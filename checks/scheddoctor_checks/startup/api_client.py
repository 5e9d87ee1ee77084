"""Facts about a scheduler's API client: where its credentials come from, and whether it is still retrying."""

from datetime import timedelta

from scheddoctor.api import Cluster, LogMatch, Scheduler, Stage

KUBECONFIG_KEY = "clientConnection.kubeconfig"
# A client that keeps failing retries, and logs the failure, at least this often.
_LONGEST_RETRY_INTERVAL = timedelta(seconds=70)


def uses_service_account(scheduler: Scheduler) -> bool:
    """Return whether the scheduler is known to have no kubeconfig, and so relies on its pod's token."""
    return bool(scheduler.config.get(KUBECONFIG_KEY).value == "")


def describe_credentials(scheduler: Scheduler) -> str:
    """Return the phrase that names the source of the scheduler's credentials."""
    if uses_service_account(scheduler):
        return "the token of its ServiceAccount"
    path = scheduler.config.get(KUBECONFIG_KEY).value
    return f"the kubeconfig {path}" if path else "its kubeconfig"


def stage_blocked_without_api(scheduler: Scheduler) -> Stage:
    """Return where a scheduler with no API access stops. It either exits, or waits for its caches to sync."""
    return Stage.START if scheduler.failing_instances else Stage.SYNC


def is_still_retrying(failure: LogMatch, cluster: Cluster) -> bool:
    """Return whether a failed request was logged so recently that the client may still be failing."""
    logged_at = failure.line.time
    return logged_at is not None and cluster.now - logged_at < _LONGEST_RETRY_INTERVAL
