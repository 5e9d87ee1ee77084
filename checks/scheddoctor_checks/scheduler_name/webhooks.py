"""The mutating admission webhooks that may set the `schedulerName` of a new pod."""

import re
from dataclasses import dataclass

from scheddoctor.api import Cluster, Obj, Ref, dig

_SCHEDULER_KEYWORDS = re.compile(r"hami|yunikorn|stork|koordinator|schedul")


@dataclass(frozen=True)
class Webhook:
    """One entry of a MutatingWebhookConfiguration."""

    configuration: Ref
    raw: Obj

    @property
    def name(self) -> str:
        return str(self.raw["name"])

    @property
    def service(self) -> Ref | None:
        """The Service that the API server calls, or None if the webhook has a URL instead."""
        service = dig(self.raw, "clientConfig", "service")
        return Ref("Service", service["namespace"], service["name"]) if service else None

    @property
    def searchable_names(self) -> str:
        """The names of the configuration, the webhook and its Service, in one string.

        The namespace is left out, because a webhook may merely share that with a scheduler.
        """
        return f"{self.configuration.name} {self.name} {self.service.name if self.service else ''}"

    @property
    def is_named_like_a_scheduler(self) -> bool:
        return bool(_SCHEDULER_KEYWORDS.search(self.searchable_names))

    def __str__(self) -> str:
        return f"{self.name} ({self.configuration})"


def pod_creation_webhooks(cluster: Cluster) -> list[Webhook]:
    """Return the webhooks that may change a new pod, starting with those most likely to set its scheduler."""
    webhooks = [
        Webhook(Ref.of(configuration), webhook)
        for configuration in cluster.list("MutatingWebhookConfiguration")
        for webhook in configuration.get("webhooks", [])
        if any(map(_matches_pod_creation, webhook.get("rules", [])))
    ]
    return sorted(webhooks, key=lambda webhook: not webhook.is_named_like_a_scheduler)


def _matches_pod_creation(rule: Obj) -> bool:
    matches_pods = not {"pods", "*"}.isdisjoint(rule.get("resources", []))
    return matches_pods and not {"CREATE", "*"}.isdisjoint(rule.get("operations", []))
