"""The webhook that picks the scheduler is down."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from scheddoctor.api import Cluster, Finding, Fix, Obj, Ref, Rule, Scheduler, check, dig
from scheddoctor_checks.extenders.backends import without_endpoints

ROUTING_WEBHOOK_DOWN = Rule(
    "routing-webhook-down",
    """The webhook that picks the scheduler is down.

    HAMi, YuniKorn, Stork and others set `schedulerName` in a mutating webhook. When
    that fails open, new pods go to the default scheduler with no error, and miss the
    rules or devices that they need. When it fails closed, they are not created.

    Pods that were created meanwhile have to be created again.
    """,
)
_KNOWN = re.compile(r"hami|yunikorn|stork|koordinator|schedul")


@dataclass(frozen=True)
class Webhook:
    configuration: Ref
    raw: Obj

    @property
    def service(self) -> Ref | None:
        service = dig(self.raw, "clientConfig", "service")
        return Ref("Service", service["namespace"], service["name"]) if service else None

    @property
    def names(self) -> str:
        """Not its namespace, which it may merely share with a scheduler."""
        return f"{self.configuration.name} {self.raw['name']} {self.service.name if self.service else ''}"

    @property
    def sounds_like_routing(self) -> bool:
        return bool(_KNOWN.search(self.names))

    def __str__(self) -> str:
        return f"{self.raw['name']} ({self.configuration})"


def pod_webhooks(cluster: Cluster) -> list[Webhook]:
    """Those that may change a new pod, the likeliest to set its scheduler first."""

    def sees_new_pods(rule: Obj) -> bool:
        return bool(
            {"pods", "*"} & {*rule.get("resources", [])} and {"CREATE", "*"} & {*rule.get("operations", [])}
        )

    found = [
        Webhook(Ref.of(configuration), webhook)
        for configuration in cluster.list("MutatingWebhookConfiguration")
        for webhook in configuration.get("webhooks", [])
        if any(map(sees_new_pods, webhook.get("rules", [])))
    ]
    return sorted(found, key=lambda webhook: not webhook.sounds_like_routing)


def _routes_to(webhook: Webhook, scheduler: Scheduler) -> bool:
    """The API does not say what a webhook changes, so this goes by its name and by where it is installed."""
    stems = {name.removesuffix("-scheduler") for name in (scheduler.name, *scheduler.names)}
    named = any(re.search(rf"\b{re.escape(stem)}\b", webhook.names) for stem in stems)
    beside = webhook.service is not None and webhook.service.namespace == scheduler.ref.namespace
    return webhook.sounds_like_routing and (named or beside)


@check(ROUTING_WEBHOOK_DOWN, reads=["MutatingWebhookConfiguration", "Service"])
def routing_webhooks(cluster: Cluster) -> Iterator[Finding]:
    added = [each for each in cluster.schedulers if not each.is_platform_default and each.workload.replicas]
    for webhook in pod_webhooks(cluster) if added else []:
        scheduler, ref = next((each for each in added if _routes_to(webhook, each)), None), webhook.service
        service = cluster.get("Service", ref.namespace, ref.name) if scheduler and ref else None
        if scheduler is None or service is None or not (cause := without_endpoints(service, cluster)):
            continue
        closed = webhook.raw.get("failurePolicy") == "Fail"
        effect = (
            "New pods that it covers are refused."
            if closed
            else "New pods go to the default scheduler, with no error."
        )
        yield ROUTING_WEBHOOK_DOWN.finding(
            webhook.configuration,
            severity="critical" if closed else "warning",
            confidence="likely",
            title=f"The webhook {webhook.raw['name']} is down, and seems to route to {scheduler.name}",
            explanation=f"{cause.why} {effect}",
            evidence=cause.evidence,
            fixes=[Fix("Bring the webhook back, then create those pods again.", *cause.edits)],
        )
