"""The cluster as checks see it: the door to evidence, and the model built through it."""

from scheddoctor.errors import BadInput
from scheddoctor.evidence.cache import QueryCache
from scheddoctor.evidence.queries import Get, List, Unavailable
from scheddoctor.evidence.reader import ClusterReader
from scheddoctor.knowledge import releases
from scheddoctor.knowledge.facts import platforms
from scheddoctor.kube.objects import KINDS, Obj, Ref
from scheddoctor.model.discovery import search, usual_places
from scheddoctor.model.events import recent_events
from scheddoctor.model.hidden_scheduler import HiddenScheduler, find_hidden_scheduler, where_hidden
from scheddoctor.model.instance import read_log
from scheddoctor.model.logs import Log
from scheddoctor.model.pending import (
    BOUND_AND_NOT_RUNNING,
    UNBOUND,
    PendingPod,
    Scope,
    find_bound,
    find_pending,
    find_target,
    shapes,
)
from scheddoctor.model.relations import relate
from scheddoctor.model.scheduler import Scheduler
from scheddoctor.model.workload import Workload, workload_of

BASELINE_KINDS = frozenset(
    {"Pod", "Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "Job", "CronJob"}
    | {"ConfigMap", "Lease", "Endpoints", "Event", "ClusterRoleBinding"}
)
"""What the model reads. A check declares any other kind."""


class Cluster(ClusterReader):
    def __init__(self, query_cache: QueryCache, scope: Scope) -> None:
        super().__init__(
            query_cache, (scope.namespace or scope.home_namespace, scope.home_namespace, "kube-system")
        )
        query_cache.prefetch(*usual_places())
        if not scope.target:  # A check will want it, and on a large cluster it takes seconds.
            query_cache.prefetch(List(KINDS["Pod"], scope.namespace or "", BOUND_AND_NOT_RUNNING))
        self.standalone_logs: dict[str, Log] = {
            name: read_log(self, Ref("Log", "", name), "") for name in self.standalone_log_names
        }
        """Attached logs of no known pod, by file."""
        self.pending_for = scope.pending_for
        self.target_minor = scope.target_minor
        self.target = find_target(self, scope)
        self.pending: list[PendingPod] = find_pending(self, scope, self.target)
        """The pods without a node, narrowed by `-n` or a target."""
        self.shapes = shapes(self.pending)
        # A slip in -n would read as "no pod waits". Few users may read namespaces, so this is only tried.
        if (
            scope.namespace
            and not self.pending
            and query_cache.peek(Get(KINDS["Namespace"], "", scope.namespace)) is None
        ):
            raise BadInput(f"There is no namespace {scope.namespace}.", "Check -n.")
        self._scope = scope
        self.namespace = self.target.ref.namespace if self.target else scope.namespace or ""
        """The one that `-n` or a target narrows the pods to, or empty for all."""
        unbound = query_cache.peek(List(KINDS["Pod"], self.namespace, UNBOUND))
        self.sees_all_pods = not isinstance(unbound, Unavailable)
        """False when `pending` has only a part of what was asked about."""
        self.schedulers: list[Scheduler]
        self.sees_all_schedulers: bool
        """False when a place where a scheduler could be was unreadable."""
        self._discover(widely=scope.inventory)
        # Reading every bare pod is costly, and needed only before saying that nobody serves a name.
        if not scope.inventory and any(
            not platforms().hidden_names.fullmatch(name) for name in self.pods_without_scheduler()
        ):
            self._discover(widely=True)

    @property
    def may_miss_scheduler_pods(self) -> bool:
        """A scheduler's pod may well exist where it could not be read."""
        if self.evidence.has_partial_lists:  # A dump has no StatefulSets, but their pods stand in for them.
            return isinstance(self._query_cache.peek(List(KINDS["Pod"])), Unavailable)
        return not self._sees_all_places

    def pods_without_scheduler(self) -> dict[str, list[PendingPod]]:
        """Unanswered pods, by the name that they ask for, that are for no scheduler in view."""
        claimed = {pod.scheduler_name for scheduler in self.schedulers for pod in scheduler.waiting}
        groups: dict[str, list[PendingPod]] = {}
        for pod in self.pending:
            if pod.unanswered and pod.scheduler_name not in claimed:
                groups.setdefault(pod.scheduler_name, []).append(pod)
        return groups

    def bound_and_not_running(self) -> list[PendingPod]:
        """The pods with a node that are still Pending or have failed, narrowed as `pending` is."""
        return find_bound(self, self._scope, self.target)

    def events(self, namespace: str, fields: str) -> list[Obj]:
        """Newest first. They expire, so a lack of them proves nothing."""
        return recent_events(self, namespace, fields)

    def hidden_scheduler(self, name: str) -> HiddenScheduler:
        """Signs of a scheduler by this name that has no pod in the API."""
        return find_hidden_scheduler(self, name, self.schedulers)

    def where_hidden(self) -> str | None:
        """Where the platform keeps a scheduler that has no pod, if the platform is known."""
        return where_hidden(self)

    @staticmethod
    def flag_removed_in(name: str) -> int | None:
        """For when no scheduler's release is at hand."""
        span = releases.flags().get(name)
        return span.removed_in if span else None

    def workload_of(self, pod: PendingPod) -> Workload:
        """What to edit in order to change this pod: the pod itself where its owner is unknown to us."""
        return workload_of(self, pod.raw)

    def _discover(self, *, widely: bool) -> None:
        found = search(self, self.target_minor, widely=widely)
        self.schedulers = relate(self, found.schedulers, self.pending)
        self._sees_all_places = found.complete
        # An unknown scheduler is told by its right to bind.
        unreviewed = any(
            asked.topic in ("rbac", "clusterrolebindings") for asked in self._query_cache.missed()
        )
        self.sees_all_schedulers = found.complete and not unreviewed
