"""Removes from a bundle the ConfigMap keys that are not needed, and the details of ruled-out schedulers."""

import copy
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from scheddoctor.config import command_line
from scheddoctor.config.scheduler_config import CONFIG_KIND
from scheddoctor.evidence.queries import Get, List, Logs, Query
from scheddoctor.knowledge.products import is_scheduler
from scheddoctor.kube.objects import Obj, Ref, dig
from scheddoctor.model.discovery import scheduler_container
from scheddoctor.model.workload import Workload, controller_of, owner_ref
from scheddoctor.text.scrub import MASK, may_quote_a_command

# The flags that made a container a candidate stay, so that a replay makes the same queries and rules it
# out again. Only the paths keep their values.
_PATH_FLAGS = ("config", "kubeconfig")
_CANDIDATE_FLAG_PREFIXES = (*_PATH_FLAGS, "leader-elect", "scheduler-name", "policy-config")
# Such a file stays even if no flag names it, because the fault may be that a flag names the wrong key.
_SCHEDULER_FILE = re.compile(rf"""{CONFIG_KIND}|\bkind["']?\s*:\s*["']?Policy\b""")


@dataclass
class _Classification:
    scheduler_objects: set[Ref] = field(default_factory=set)
    """The workloads and pods that run a scheduler, and the ConfigMaps that they mount."""
    ruled_out_containers: set[tuple[Ref, str]] = field(default_factory=set)
    """The containers that looked like schedulers and are not, by workload or pod and by name."""
    ruled_out_configmaps: set[Ref] = field(default_factory=set)
    """The ConfigMaps that the pods of those containers mount."""


def prune(
    outcomes: Mapping[Query, Any], schedulers: set[Ref], configmap_keys: set[tuple[Ref, str]]
) -> dict[Query, Any]:
    """Returns a pruned copy of the outcomes.

    `schedulers` has the workloads that the report lists, and `configmap_keys` the keys that the model read.
    """
    pruned = dict(outcomes)
    objects: list[Obj] = []
    for query, outcome in outcomes.items():
        if isinstance(query, Get | List) and isinstance(outcome, dict | list):
            pruned[query] = copy.deepcopy(outcome)
            objects += pruned[query] if isinstance(outcome, list) else [pruned[query]]
    classification = _Classification()
    for obj in objects:
        _classify_and_drop_commands(Workload(obj), schedulers, classification)
    for obj in objects:
        _drop_private_text(obj, classification)
        if obj["kind"] == "ConfigMap":
            _mask_unneeded_keys(obj, configmap_keys, classification)
    for query, outcome in outcomes.items():
        if isinstance(outcome, str) and _is_ruled_out_log(query, classification):
            # An empty log rules the container out again. A missing one would be reported as not checked.
            pruned[query] = ""
    return pruned


def _classify_and_drop_commands(
    workload: Workload, schedulers: set[Ref], classification: _Classification
) -> None:
    scheduler = _scheduler_container(workload, schedulers)
    if scheduler:
        classification.scheduler_objects.update([workload.ref, *_mounted_configmaps(workload)])
    for container in workload.pod_spec.get("containers", []):
        # Redaction leaves `argv` only on the containers that may be schedulers.
        if "argv" in container and container is not scheduler:
            _drop_command(container)
            classification.ruled_out_containers.add((workload.ref, container["name"]))
            classification.ruled_out_configmaps.update(_mounted_configmaps(workload))


def _scheduler_container(workload: Workload, schedulers: set[Ref]) -> Obj | None:
    containers: list[Obj] = workload.pod_spec.get("containers", [])
    if not containers:
        return None
    candidate = scheduler_container(workload)
    if candidate and (workload.is_static_pod or is_scheduler(candidate["image"], candidate["argv"])):
        return candidate
    if schedulers & {workload.ref, owner_ref(workload.raw), controller_of(workload.raw)}:
        return candidate or containers[0]
    return None


def _drop_command(container: Obj) -> None:
    flags = [
        f"--{flag.name}={flag.value if flag.name in _PATH_FLAGS else MASK}"
        for flag in command_line.parse(container["argv"]).flags
        if flag.name.startswith(_CANDIDATE_FLAG_PREFIXES)
    ]
    container.pop("args", None)
    container["command"] = container["argv"] = ["may-be-a-scheduler", *flags]


def _mounted_configmaps(workload: Workload) -> Iterator[Ref]:
    for volume in workload.pod_spec.get("volumes", []):
        for source in dig(volume, "projected", "sources", default=[volume]):
            if name := dig(source, "configMap", "name"):
                yield Ref("ConfigMap", workload.ref.namespace, name)


def _is_ruled_out_log(query: Query, classification: _Classification) -> bool:
    if not isinstance(query, Logs):
        return False
    return (Ref("Pod", query.namespace, query.pod), query.container) in classification.ruled_out_containers


def _drop_private_text(obj: Obj, classification: _Classification) -> None:
    """The kubelet's messages about other pods may quote their commands and their output."""
    ref = Ref.of(obj)
    if ref in classification.scheduler_objects:
        return
    if ref.kind == "Event":
        _drop_event_message(obj, classification.scheduler_objects)
    elif ref.kind == "Pod":
        _drop_container_messages(obj)


def _mask_unneeded_keys(obj: Obj, read_keys: set[tuple[Ref, str]], classification: _Classification) -> None:
    """A ConfigMap that the model did not look for stays whole, because a check asked for it."""
    ref = Ref.of(obj)
    is_ruled_out = ref in classification.ruled_out_configmaps - classification.scheduler_objects
    # The namespace is not compared, because a missing ConfigMap is looked for in every namespace.
    if not (is_ruled_out or any(ref.name == configmap.name for configmap, _ in read_keys)):
        return
    for key, text in obj.get("data", {}).items():
        is_needed = (ref, key) in read_keys and not is_ruled_out
        if not (is_needed or _SCHEDULER_FILE.search(text)):
            obj["data"][key] = MASK


def _drop_event_message(event: Obj, scheduler_objects: set[Ref]) -> None:
    involved = Ref(*(dig(event, "involvedObject", key, default="") for key in ("kind", "namespace", "name")))
    is_about_other_pod = involved.kind == "Pod" and involved not in scheduler_objects
    if is_about_other_pod and may_quote_a_command(event.get("message", "")):
        del event["message"]


def _drop_container_messages(pod: Obj) -> None:
    for statuses in ("containerStatuses", "initContainerStatuses"):
        for status in dig(pod, "status", statuses, default=[]):
            for state in (*status.get("state", {}).values(), *status.get("lastState", {}).values()):
                if "exitCode" in state or may_quote_a_command(state.get("message", "")):
                    state.pop("message", None)
