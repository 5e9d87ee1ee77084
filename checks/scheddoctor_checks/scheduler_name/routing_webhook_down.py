"""The check for a webhook that sends pods to a scheduler, but whose Service has no endpoints."""

import re
from collections.abc import Iterator

from scheddoctor.api import Cluster, Finding, Fix, Rule, Scheduler, check
from scheddoctor_checks.extenders.cause import Cause
from scheddoctor_checks.extenders.endpoints import explain_missing_endpoints
from scheddoctor_checks.scheduler_name.webhooks import Webhook, pod_creation_webhooks

ROUTING_WEBHOOK_DOWN = Rule(
    "routing-webhook-down",
    """The webhook that assigns pods to a scheduler is down.

    HAMi, YuniKorn, Stork and others use a mutating webhook to set `schedulerName`
    on new pods. If that webhook is down and has `failurePolicy: Ignore`, new pods
    go to the default scheduler with no error, and do not get the scheduling rules
    or devices that they need. With `failurePolicy: Fail`, the API server rejects
    the new pods.

    Repair the webhook. Then recreate any pods that were created while it was down.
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
        effect = "The API server rejects every new pod that the webhook applies to."
        fix_summary = cause.fix_summary
    else:
        effect = "While the webhook is down, new pods go to the default scheduler with no error."
        fix_summary = (
            f"{cause.fix_summary} Then recreate the pods that were created while the webhook was down."
        )
    return ROUTING_WEBHOOK_DOWN.finding(
        webhook.configuration,
        # A webhook that several configurations list makes one finding.
        key=(webhook.name, scheduler.name),
        severity="critical" if fails_closed else "warning",
        confidence="likely",
        title=f"Webhook {webhook.name}, which seems to assign pods to {scheduler.name}, is down",
        explanation=f"{cause.explanation} {effect}",
        evidence=cause.evidence,
        fixes=[Fix(fix_summary, *cause.edits)],
    )
