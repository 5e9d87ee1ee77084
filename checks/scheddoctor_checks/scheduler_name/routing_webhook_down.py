"""The check for a webhook that sends pods to a scheduler, but whose Service has no endpoints."""

import re
from collections.abc import Iterator

from scheddoctor.api import Cluster, Finding, Fix, Rule, Scheduler, check
from scheddoctor_checks.extenders.cause import Cause
from scheddoctor_checks.extenders.endpoints import explain_missing_endpoints
from scheddoctor_checks.scheduler_name.webhooks import Webhook, pod_creation_webhooks

ROUTING_WEBHOOK_DOWN = Rule(
    "routing-webhook-down",
    """The webhook that picks the scheduler is down.

    HAMi, YuniKorn, Stork and others set `schedulerName` in a mutating webhook. When
    that fails open, new pods go to the default scheduler with no error, and miss the
    rules or devices that they need. When it fails closed, they are not created.

    Pods that were created meanwhile have to be created again.
    """,
)


@check(ROUTING_WEBHOOK_DOWN, reads=["MutatingWebhookConfiguration", "Service"])
def routing_webhooks(cluster: Cluster) -> Iterator[Finding]:
    added_schedulers = [
        scheduler
        for scheduler in cluster.schedulers
        if not scheduler.is_platform_default and scheduler.workload.replicas
    ]
    if not added_schedulers:
        return
    for webhook in pod_creation_webhooks(cluster):
        targets = [scheduler for scheduler in added_schedulers if _seems_to_route_to(webhook, scheduler)]
        if targets and (cause := _explain_outage(webhook, cluster)):
            yield _build_finding(webhook, targets[0], cause)


def _seems_to_route_to(webhook: Webhook, scheduler: Scheduler) -> bool:
    """Guess from the webhook's names and namespace, because the API does not say what a webhook changes."""
    if not webhook.is_named_like_a_scheduler:
        return False
    if webhook.service is not None and webhook.service.namespace == scheduler.ref.namespace:
        return True
    stems = {name.removesuffix("-scheduler") for name in (scheduler.name, *scheduler.names)}
    return any(re.search(rf"\b{re.escape(stem)}\b", webhook.searchable_names) for stem in stems)


def _explain_outage(webhook: Webhook, cluster: Cluster) -> Cause | None:
    if webhook.service is None:
        return None
    service = cluster.get("Service", webhook.service.namespace, webhook.service.name)
    return explain_missing_endpoints(service, cluster) if service else None


def _build_finding(webhook: Webhook, scheduler: Scheduler, cause: Cause) -> Finding:
    fails_closed = webhook.raw.get("failurePolicy") == "Fail"
    if fails_closed:
        effect = "New pods that it covers are refused."
    else:
        effect = "New pods go to the default scheduler, with no error."
    return ROUTING_WEBHOOK_DOWN.finding(
        webhook.configuration,
        # A webhook that several configurations list makes one finding.
        key=(webhook.name, scheduler.name),
        severity="critical" if fails_closed else "warning",
        confidence="likely",
        title=f"The webhook {webhook.name} is down, and seems to route to {scheduler.name}",
        explanation=f"{cause.explanation} {effect}",
        evidence=cause.evidence,
        fixes=[Fix("Bring the webhook back, then create those pods again.", *cause.edits)],
    )
