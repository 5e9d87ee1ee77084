"""The pods that wait for a node, within what the user asked about."""

import json
import re
from dataclasses import dataclass
from datetime import timedelta

from scheddoctor.errors import BadInput, CannotDiagnose
from scheddoctor.evidence.queries import SCHEDULER_NOT_SHOWN, Unavailable
from scheddoctor.evidence.reader import ClusterReader
from scheddoctor.kube.fields import labels_of
from scheddoctor.kube.objects import Obj, Ref, condition, dig, parse_time
from scheddoctor.model.events import recent_events, reporter, seen_at
from scheddoctor.model.workload import Workload, controller_of, owner_ref
from scheddoctor.text.spelling import nearest

DEFAULT_SCHEDULER = "default-scheduler"
UNBOUND = "spec.nodeName=,status.phase=Pending"
BOUND_AND_NOT_RUNNING = "spec.nodeName!=,status.phase!=Running,status.phase!=Succeeded"
# What differs between pods that ask for the same thing.
_OWN_LABEL = re.compile(r"statefulset\.kubernetes\.io/pod-name|.*[/-](pod|completion)-index")
_SHORT_NAMES = {
    "Pod": "po",
    "Deployment": "deploy",
    "StatefulSet": "sts",
    "DaemonSet": "ds",
    "ReplicaSet": "rs",
    "Job": "job",
    "CronJob": "cj",
}


@dataclass(frozen=True)
class Scope:
    namespace: str | None = None
    target: str | None = None
    home_namespace: str = "default"
    """The context's: where a target is looked for, and what is left when the whole cluster is forbidden."""
    pending_for: float = 30.0
    inventory: bool = False
    """Look everywhere for schedulers, even if no pod waits for an unknown one."""
    target_minor: int | None = None
    """Judge each scheduler's flags and config as this release would."""


@dataclass(frozen=True, eq=False)
class PendingPod:
    raw: Obj
    age: timedelta
    overdue: bool
    """Unanswered for longer than `--pending-for`, or for all that an inferred clock can tell."""

    @property
    def ref(self) -> Ref:
        return Ref.of(self.raw)

    @property
    def scheduler_name(self) -> str:
        return scheduler_name_of(self.raw["spec"])

    @property
    def shows_scheduler(self) -> bool:
        """`kubectl describe` leaves it out."""
        return self.scheduler_name != SCHEDULER_NOT_SHOWN

    @property
    def gates(self) -> list[str]:
        return [gate["name"] for gate in self.raw["spec"].get("schedulingGates", [])]

    @property
    def unanswered(self) -> bool:
        """Free to be scheduled, and no scheduler has said anything about it."""
        return _is_unanswered(self.raw)

    @property
    def message(self) -> str:
        """What a scheduler last said."""
        return "" if self.gates else str(dig(condition(self.raw, "PodScheduled"), "message", default=""))


@dataclass(frozen=True)
class PodShape:
    """Pending pods that ask for the same thing and got the same answer."""

    pods: tuple[PendingPod, ...]

    @property
    def example(self) -> PendingPod:
        return self.pods[0]


def scheduler_name_of(pod_spec: Obj) -> str:
    return str(pod_spec.get("schedulerName") or DEFAULT_SCHEDULER)


def _is_unanswered(pod: Obj) -> bool:
    # The API server itself writes SchedulingGated, and leaves it there when the last gate is lifted.
    answer = condition(pod, "PodScheduled")
    return not pod["spec"].get("schedulingGates") and (
        not answer or answer.get("reason") == "SchedulingGated"
    )


def shapes(pods: list[PendingPod]) -> list[PodShape]:
    groups: dict[str, list[PendingPod]] = {}
    for pod in pods:
        groups.setdefault(json.dumps([_asks_for(pod.raw), pod.unanswered, pod.message]), []).append(pod)
    return [PodShape(tuple(group)) for group in groups.values()]


def _asks_for(pod: Obj) -> object:
    metadata, spec = pod["metadata"], pod["spec"]
    containers = [*spec.get("initContainers", []), *spec.get("containers", [])]
    volumes = [
        each for each in spec.get("volumes", []) if each.keys() & {"persistentVolumeClaim", "ephemeral"}
    ]
    has_own_claims = spec.get("resourceClaims") or any("ephemeral" in each for each in volumes)
    return [
        metadata["namespace"],
        str(owner_ref(pod)) if controller_of(pod) else "",
        metadata["name"] if has_own_claims else "",
        {key: value for key, value in labels_of(pod).items() if not _OWN_LABEL.fullmatch(key)},
        metadata.get("annotations"),
        {
            key: value
            for key, value in spec.items()
            if key not in ("containers", "initContainers", "volumes", "hostname")
        },
        [[each.get(key) for key in ("resources", "ports", "restartPolicy")] for each in containers],
        volumes,
        dig(pod, "status", "nominatedNodeName"),
    ]


def find_target(reader: ClusterReader, scope: Scope) -> Workload | None:
    if scope.namespace and not re.fullmatch(r"[a-z0-9-]+", scope.namespace):
        raise BadInput(f"{scope.namespace!r} is not the name of a namespace.", "Check -n.")
    if scope.target is None:
        return None
    written, _, name = scope.target.rpartition("/")
    kind = _target_kind(written or "pod")
    namespace = scope.namespace or scope.home_namespace
    if not re.fullmatch(r"[a-z0-9][a-z0-9.-]*", name):
        raise BadInput(
            f"{name!r} is not the name of a {kind}.", "Give POD or KIND/NAME, such as deployment/web."
        )
    try:
        found = reader.get(kind, namespace, name)
    except Unavailable as failure:
        hint = "Run without a target to see what can be read."
        raise CannotDiagnose(f"Cannot read {kind} {namespace}/{name} ({failure}).", hint) from failure
    if found is None:
        raise BadInput(f"There is no {kind} {name} in the namespace {namespace}.", "Check the name, and -n.")
    return Workload(found)


def _target_kind(written: str) -> str:
    spellings = {
        word: kind
        for kind, short in _SHORT_NAMES.items()
        for word in (kind.lower(), f"{kind.lower()}s", short)
    }
    if kind := spellings.get(written.lower().partition(".")[0]):
        return kind
    near = nearest(written, spellings)
    hint = (
        f"Did you mean {near}?"
        if near
        else f"Use one of {', '.join(map(str.lower, _SHORT_NAMES))}; a namespace goes in -n."
    )
    raise BadInput(f"{written!r} is not a kind of workload.", hint)


def find_pending(reader: ClusterReader, scope: Scope, target: Workload | None) -> list[PendingPod]:
    pods = _unbound(reader, target.ref.namespace if target else scope.namespace, scope.home_namespace)
    return _in_scope(pods, reader, scope, target)


def find_bound(reader: ClusterReader, scope: Scope, target: Workload | None) -> list[PendingPod]:
    namespace = target.ref.namespace if target else scope.namespace
    pods = reader.visible("Pod", namespace or "", fields=BOUND_AND_NOT_RUNNING)[0]
    return _in_scope(pods, reader, scope, target)


def _in_scope(
    pods: list[Obj], reader: ClusterReader, scope: Scope, target: Workload | None
) -> list[PendingPod]:
    pending, busy = [], _may_answer_soon(reader, scope, pods)
    for pod in pods:
        if "deletionTimestamp" in pod["metadata"] or (target and not _belongs_to(target, pod)):
            continue
        age = max(
            timedelta(0), reader.now - (parse_time(pod["metadata"].get("creationTimestamp")) or reader.now)
        )
        long_enough = age.total_seconds() >= scope.pending_for or scheduler_name_of(pod["spec"]) not in busy
        pending.append(PendingPod(pod, age, _is_unanswered(pod) and long_enough))
    return pending


def _may_answer_soon(reader: ClusterReader, scope: Scope, pods: list[Obj]) -> set[str]:
    """The scheduler names whose young pods are not stuck yet.

    The clock of attached files may stop at a stuck pod's creation, so there it takes a pod just placed.
    """
    if reader.evidence.has_exact_clock or not pods:
        return {scheduler_name_of(pod["spec"]) for pod in pods}
    placed = recent_events(reader, "", "reason=Scheduled")
    return {
        reporter(each) for each in placed if (reader.now - seen_at(each)).total_seconds() < scope.pending_for
    }


def _belongs_to(target: Workload, pod: Obj) -> bool:
    if target.ref.kind == "CronJob":
        return owner_ref(pod).kind == "Job" and owner_ref(pod).name.rpartition("-")[0] == target.ref.name
    return target.owns(pod)


def _unbound(reader: ClusterReader, namespace: str | None, home: str) -> list[Obj]:
    try:
        return reader.visible("Pod", namespace or "", fields=UNBOUND)[0]
    except Unavailable as failure:
        if reader.evidence.has_partial_lists:
            return []  # A log may still show a fault, and the report says how to collect the pods.
        if failure.why == "not-collected" and not namespace:
            return _unbound(reader, home, home)
        hints = {
            "forbidden": "Give -n a namespace where you may, or ask for `list` on pods.",
            "not-collected": "The bundle was saved for another namespace.",
            "timeout": "Give a longer --timeout.",
        }
        where = (
            f"in the namespace {namespace}" if namespace else f"in the cluster, or in the namespace {home}"
        )
        hint = hints.get(failure.why, "Check the API server's health, and try again.")
        raise CannotDiagnose(f"Cannot list the pods {where} ({failure}).", hint) from failure
