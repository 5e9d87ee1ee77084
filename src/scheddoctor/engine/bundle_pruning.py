"""Takes out of a bundle what was read only to learn that a workload is no scheduler."""

import copy
from collections.abc import Mapping
from typing import Any

from scheddoctor.config import command_line
from scheddoctor.config.scheduler_config import CONFIG_KIND
from scheddoctor.evidence.queries import Get, List, Logs, Query
from scheddoctor.knowledge.products import is_scheduler
from scheddoctor.kube.objects import Obj, Ref, dig
from scheddoctor.model.discovery import scheduler_container
from scheddoctor.model.workload import Workload, controller_of, owner_ref
from scheddoctor.text.scrub import MASK, may_quote_a_command

# What made it a candidate stays, so that a replay asks the same questions and rules it out again.
_PATH_FLAGS = ("config", "kubeconfig")
_HINT_FLAGS = (*_PATH_FLAGS, "leader-elect", "scheduler-name", "policy-config")


def prune(outcomes: Mapping[Query, Any], schedulers: set[Ref]) -> dict[Query, Any]:
    about_objects = {query: o for query, o in outcomes.items() if isinstance(query, Get | List)}
    pruned: dict[Query, Any] = {
        query: copy.deepcopy(o) for query, o in about_objects.items() if isinstance(o, dict | list)
    }
    objects = [obj for found in pruned.values() for obj in (found if isinstance(found, list) else [found])]
    theirs: set[Ref] = set()
    others: set[Ref] = set()
    ruled_out: set[tuple[Ref, str]] = set()
    for workload in map(Workload, objects):
        main = _scheduler_in(workload, schedulers)
        for container in workload.pod_spec.get("containers", []):
            if "argv" in container and container is not main:
                _drop_command(container)
                ruled_out.add((workload.ref, container["name"]))
                others.update(_configmaps(workload))
        theirs.update([workload.ref, *_configmaps(workload)] if main else [])
    for obj in objects:
        _drop_texts(obj, theirs, others)
    for asked, log in outcomes.items():
        if isinstance(asked, Logs) and isinstance(log, str):
            # An empty log rules it out again, where a missing one would be a gap in the report.
            pruned[asked] = (
                "" if (Ref("Pod", asked.namespace, asked.pod), asked.container) in ruled_out else log
            )
    return {**outcomes, **pruned}


def _scheduler_in(workload: Workload, schedulers: set[Ref]) -> Obj | None:
    containers = workload.pod_spec.get("containers", [])
    main = scheduler_container(workload) if containers else None
    if main and (workload.static or is_scheduler(main["image"], main["argv"])):
        return main
    known = containers and schedulers & {workload.ref, owner_ref(workload.raw), controller_of(workload.raw)}
    return (main or containers[0]) if known else None


def _drop_command(container: Obj) -> None:
    line = command_line.parse(container["argv"])
    flags = [
        f"--{flag.name}={flag.value if flag.name in _PATH_FLAGS else MASK}"
        for flag in line.flags
        if flag.name.startswith(_HINT_FLAGS)
    ]
    container.pop("args", None)
    container["command"] = container["argv"] = ["may-be-a-scheduler", *flags]


def _configmaps(workload: Workload) -> list[Ref]:
    volumes = workload.pod_spec.get("volumes", [])
    sources = [each for volume in volumes for each in dig(volume, "projected", "sources", default=[volume])]
    return [
        Ref("ConfigMap", workload.ref.namespace, name)
        for s in sources
        if (name := dig(s, "configMap", "name"))
    ]


def _drop_texts(obj: Obj, theirs: set[Ref], others: set[Ref]) -> None:
    """The kubelet's messages on other pods quote their commands and their output."""
    ref = Ref.of(obj)
    if ref.kind == "Event":
        about = Ref(*(dig(obj, "involvedObject", key, default="") for key in ("kind", "namespace", "name")))
        if about.kind == "Pod" and about not in theirs and may_quote_a_command(obj.get("message", "")):
            del obj["message"]
    elif ref.kind == "ConfigMap" and ref in others and ref not in theirs:
        obj["data"] = {
            key: text if CONFIG_KIND in text else MASK for key, text in obj.get("data", {}).items()
        }
    elif ref.kind == "Pod" and ref not in theirs:
        for field in ("containerStatuses", "initContainerStatuses"):
            for status in dig(obj, "status", field, default=[]):
                for run in (*status.get("state", {}).values(), *status.get("lastState", {}).values()):
                    if "exitCode" in run or may_quote_a_command(run.get("message", "")):
                        run.pop("message", None)
