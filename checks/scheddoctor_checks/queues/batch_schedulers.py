"""Where each batch scheduler keeps its gangs and queues."""

from dataclasses import dataclass

from scheddoctor.api import Kind


@dataclass(frozen=True)
class BatchScheduler:
    name: str
    gang_keys: tuple[str, ...]
    """The labels or annotations by which a pod names its gang."""
    group: Kind
    """The version is fixed, as the one that an API group prefers need not have this kind."""
    queue: Kind | None = None
    default_queue: str = ""
    size_keys: tuple[str, ...] = ()
    """Those by which a pod gives its gang's size, and then needs no PodGroup."""
    counts: tuple[str, ...] = ("Pending", "Running", "Succeeded", "Failed")
    """The phases in which a pod counts as a member."""
    gathers_once: bool = False
    """Once the gang has started, a new member does not wait for others."""


VOLCANO = BatchScheduler(
    "Volcano",
    gang_keys=("scheduling.k8s.io/group-name",),
    group=Kind("PodGroup", "scheduling.volcano.sh/v1beta1", "podgroups"),
    queue=Kind("Queue", "scheduling.volcano.sh/v1beta1", "queues"),
    default_queue="default",
    counts=("Pending", "Running", "Succeeded"),
)
PRODUCTS = (
    VOLCANO,
    BatchScheduler(
        "KAI",
        gang_keys=("pod-group-name",),
        group=Kind("PodGroup", "scheduling.run.ai/v2alpha2", "podgroups"),
        queue=Kind("Queue", "scheduling.run.ai/v2", "queues"),
        counts=("Pending", "Running"),
    ),
    BatchScheduler(
        "Coscheduling",
        gang_keys=("scheduling.x-k8s.io/pod-group",),
        group=Kind("PodGroup", "scheduling.x-k8s.io/v1alpha1", "podgroups"),
    ),
    BatchScheduler(
        "Koordinator",
        gang_keys=(
            "pod-group.scheduling.sigs.k8s.io",
            "pod-group.scheduling.sigs.k8s.io/name",
            "gang.scheduling.koordinator.sh/name",
        ),
        group=Kind("PodGroup", "scheduling.sigs.k8s.io/v1alpha1", "podgroups"),
        size_keys=(
            "pod-group.scheduling.sigs.k8s.io/min-available",
            "gang.scheduling.koordinator.sh/min-available",
        ),
        gathers_once=True,
    ),
)
READS = tuple(kind for product in PRODUCTS for kind in (product.group, product.queue) if kind)

FULL_QUEUE = (
    r"Insufficient quotas, quotaName: (?P<queue>[\w.-]+)",  # Koordinator
    r"Insufficient quotas, ",
    r"ElasticQuota (?P<queue>\S+) is more than Max",  # CapacityScheduling
    r"queue resource quota insufficient",  # Volcano
)
"""What a scheduler writes on a pod when its quota is used up."""
KAI_LIMITS = {
    "OverLimit": ("podGroupRequestedResources", "queueResourceLimits"),
    "NonPreemptibleOverQuota": ("podGroupRequestedNonPreemptibleResources", "queueDeservedResources"),
}
"""The reasons for which KAI holds a PodGroup, with the fields that have the request and the limit."""
