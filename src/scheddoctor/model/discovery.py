"""Finds the schedulers without listing every pod, and builds each from its objects and logs."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace

from scheddoctor.config import command_line
from scheddoctor.config.file import File
from scheddoctor.config.release import Release, Table
from scheddoctor.config.scheduler_config import CONFIG_KIND, Config
from scheddoctor.evidence.queries import List, Unavailable
from scheddoctor.evidence.reader import ClusterReader
from scheddoctor.knowledge.facts import platforms
from scheddoctor.knowledge.products import is_scheduler, product_of
from scheddoctor.kube.objects import KINDS, Obj, Ref, condition, dig
from scheddoctor.kube.selectors import selector_text
from scheddoctor.model import files
from scheddoctor.model.binders import binders, may_bind
from scheddoctor.model.configz import running_config
from scheddoctor.model.events import recent_events
from scheddoctor.model.identity import identity_of
from scheddoctor.model.image_release import release_of
from scheddoctor.model.instance import Instance, load_instance, read_log
from scheddoctor.model.scheduler import Scheduler
from scheddoctor.model.workload import Workload, owner_ref

# Leaves out the pods of Deployments, StatefulSets and DaemonSets, which are found through their owner.
_OWNERLESS = "!pod-template-hash,!controller-revision-hash"
_MOST_INSTANCES = 9


def usual_places() -> list[List]:
    pods = KINDS["Pod"]
    return [
        *(List(KINDS[kind]) for kind in ("Deployment", "StatefulSet", "DaemonSet")),
        *(List(pods, namespace, labels=_OWNERLESS) for namespace in platforms().home_namespaces),
        List(pods, labels=f"component in (scheduler,kube-scheduler),{_OWNERLESS}"),
    ]


_EVERYWHERE_ELSE = List(KINDS["Pod"], labels=f"{_OWNERLESS},!job-name")


@dataclass(frozen=True)
class Search:
    schedulers: list[Scheduler]
    complete: bool
    """Every place could be read, so a scheduler that was not found has no pod or workload."""


def search(reader: ClusterReader, target_minor: int | None, *, widely: bool) -> Search:
    """`widely` also reads every bare pod, and finds schedulers by their right to bind."""

    def read(place: List) -> tuple[list[Obj], bool]:
        try:
            return reader.visible(place.kind, place.namespace, labels=place.labels)
        except Unavailable:
            return [], False

    lists = reader.gather(read, [*usual_places(), _EVERYWHERE_ELSE] if widely else usual_places())
    objects = {Ref.of(obj): obj for found, _ in lists for obj in found if not _is_over(obj)}
    complete = all(whole for _, whole in lists)
    if reader.evidence.has_partial_lists and not complete:
        pods = read(List(KINDS["Pod"]))[0]
        orphans = [pod for pod in pods if Workload(pod).is_replica and owner_ref(pod) not in objects]
        objects |= {Ref.of(pod): pod for pod in orphans if not _is_over(pod)}
    # The same static pod on each control-plane node is one scheduler, unless a node's copy differs.
    groups: dict[str, list[Workload]] = {}
    workloads = [Workload(objects[ref]) for ref in sorted(objects)]
    if widely:
        unmarked = [workload for workload in workloads if not scheduler_container(workload)]
        groups = {str(workload.ref): [workload] for workload in binders(reader, unmarked)}
    for workload in workloads:
        if container := scheduler_container(workload):
            twins = [workload.ref.namespace, workload.name, container["image"], container["argv"]]
            key = twins if workload.static or workload.is_replica else str(workload.ref)
            groups.setdefault(json.dumps(key), []).append(workload)
    built = reader.gather(lambda group: _build(reader, group, target_minor), groups.values())
    unreviewed = not reader.evidence.has_access_reviews and None in built
    return Search([scheduler for scheduler in built if scheduler], complete and not unreviewed)


def _is_over(obj: Obj) -> bool:
    return "deletionTimestamp" in obj["metadata"] or dig(obj, "status", "phase") in ("Succeeded", "Failed")


def scheduler_container(workload: Workload) -> Obj | None:
    """Redaction leaves `argv` only on containers that may be schedulers. A sure one beats its sidecars."""
    possible = [container for container in workload.pod_spec.get("containers", []) if "argv" in container]
    return max(
        possible, key=lambda container: is_scheduler(container["image"], container["argv"]), default=None
    )


def _pods(reader: ClusterReader, group: list[Workload]) -> list[Obj]:
    first = group[0]
    if first.ref.kind == "Pod":
        return [workload.raw for workload in group]
    labels = selector_text(dig(first.raw, "spec", "selector", "matchLabels", default={}))
    try:
        pods = reader.visible("Pod", first.ref.namespace, labels=labels)[0]
    except Unavailable:
        return []
    return [pod for pod in pods if first.owns(pod) and not _is_over(pod)][:_MOST_INSTANCES]


def _build(reader: ClusterReader, group: list[Workload], target_minor: int | None) -> Scheduler | None:
    # Of a static pod's copies, one that is not ready is the one to name.
    workload = min(group, key=lambda each: dig(condition(each.raw, "Ready"), "status") == "True")
    container = scheduler_container(workload) or workload.pod_spec["containers"][0] | {"argv": []}
    if not _could_schedule(reader, workload, container):
        return None
    # What today's pods do says nothing of another release.
    pods = [] if target_minor or not reader.evidence.has_runtime_state else _pods(reader, group)
    instances = reader.gather(lambda pod: load_instance(reader, pod, container), pods)
    logs = [instance.failure or instance.log for instance in instances if not instance.outdated]

    product = product_of(container["image"])
    release, line, config, untidy = _read_settings(reader, workload, container, instances, target_minor)
    is_kube_scheduler = not (product and product.serves) and (
        is_scheduler(container["image"], container["argv"])
        or config.kind in (CONFIG_KIND, "Policy")
        or release.certain
        or workload.name == "kube-scheduler"
    )
    names = {instance.ref.name for instance in instances}
    warnings = recent_events(reader, workload.ref.namespace, "involvedObject.kind=Pod,type=Warning")
    return Scheduler(
        workload,
        container,
        product,
        instances,
        line,
        untidy,
        release,
        config,
        next(_policies(reader, workload, container, line, config), None),
        is_kube_scheduler,
        identity_of(workload, config, logs),
        [event for event in warnings if event["involvedObject"].get("name") in names],
        is_upgrade_preview=target_minor is not None,
    )


def _read_settings(
    reader: ClusterReader,
    workload: Workload,
    container: Obj,
    instances: list[Instance],
    target_minor: int | None,
) -> tuple[Release, command_line.CommandLine, Config, bool]:
    """Its release, flags and config, which each say something of the others; and if argv is untidy."""
    logs = [instance.failure or instance.log for instance in instances if not instance.outdated]
    failures = [instance.failure for instance in instances if instance.failure and not instance.outdated]

    def refused(signature: str, group: str) -> set[str]:
        return {hit[group].rpartition(".")[2] for log in failures for hit in log.find(signature)}

    flags, versions = refused("unknown-flag", "flag"), refused("config-version", "version")
    # A fork may carry upstream's image name. If klog wrote a line and nothing was refused, all was accepted.
    parsed = any(line.level for log in logs for line in log.lines) and not (
        flags or refused("bad-words", "word")
    )
    argv = container["argv"] if parsed else command_line.tidy(container["argv"])
    line = command_line.parse(argv)
    accepted: list[tuple[Table, str]] = [("flags", flag.name) for flag in line.flags if parsed]
    rejected: list[tuple[Table, str]] = [("flags", flag) for flag in flags]
    rejected += [("config versions", version) for version in versions]
    release = release_of(container["image"], logs, reader.minor).given(accepted, rejected)
    release = replace(release, minor=target_minor, certain=True) if target_minor else release
    line = line if parsed else line.as_meant(release, flags)
    file = _file(reader, workload, container, line, "config")
    keys = refused("config-key", "key")
    if (version := Config(line, release, file, keys).version) not in versions:
        release = release.given([*accepted, ("config versions", version)], rejected)
    alive = next((instance for instance in instances if instance.running and not instance.outdated), None)
    running = running_config(reader, alive, line, release) if alive and file and file.text is None else None
    return release, line, Config(line, release, file, keys, running), argv != container["argv"]


def _could_schedule(reader: ClusterReader, workload: Workload, container: Obj) -> bool:
    """Much that is called a scheduler places no pods. One that does has its config, or may bind."""
    if is_scheduler(container["image"], container["argv"]) or workload.static:
        return True
    file = _file(reader, workload, container, command_line.parse(container["argv"]), "config")
    if file and CONFIG_KIND in (file.text or ""):
        return True
    if not reader.evidence.has_access_reviews:  # Then only its log can show that it is a scheduler.
        logs = (read_log(reader, Ref.of(pod), container["name"]) for pod in _pods(reader, [workload]))
        return any(log.find("version") or log.find("config-version") for log in logs)
    return may_bind(reader, workload)


def _file(
    reader: ClusterReader, workload: Workload, container: Obj, line: command_line.CommandLine, flag: str
) -> File | None:
    given = line.get(flag)
    if given is None or not given.value:
        return None
    if given.known_value is None:
        return File("volume", given.value)
    return files.locate(reader, workload.ref.namespace, workload.pod_spec, container, given.value)


def _policies(
    reader: ClusterReader, workload: Workload, container: Obj, line: command_line.CommandLine, config: Config
) -> Iterator[File]:
    """The places that name a Policy, the one that wins first."""
    source = dig(config.data, "algorithmSource", "policy")
    if path := dig(source, "file", "path"):
        yield files.locate(reader, workload.ref.namespace, workload.pod_spec, container, str(path))
    name = dig(source, "configMap", "name") or line.value("policy-configmap")
    if name and line.value("use-legacy-policy-config") != "true":
        namespace = dig(source, "configMap", "namespace") or line.value("policy-configmap-namespace")
        configmap = Ref("ConfigMap", str(namespace or "kube-system"), str(name))
        yield replace(files.in_configmap(reader, configmap, "policy.cfg"), storage="api")
    if file := _file(reader, workload, container, line, "policy-config-file"):
        yield file
