"""Keeps only the fields that diagnosis needs, and masks secrets in them. It is idempotent."""

import re
from collections.abc import Collection
from typing import Any

from scheddoctor.evidence.extra_fields import steps_of, with_field
from scheddoctor.evidence.flag_masking import mask_command, mask_flags_in_text
from scheddoctor.evidence.queries import Configz, Field, Get, List, Logs, NodeFile, Query
from scheddoctor.knowledge.products import is_lookalike, may_be_scheduler
from scheddoctor.kube.objects import Kind, Obj, dig
from scheddoctor.text.scrub import MASK, names_a_secret, scrub

REMOVED = (
    "every field that diagnosis does not need",
    "environment variables, and the commands of containers that are not schedulers",
    "the config files and container messages of workloads that are not schedulers",
    "annotations that do not bear on scheduling, last-applied-configuration among them",
    f"the values of flags and ConfigMap keys that diagnosis does not need, now {MASK}",
    f"tokens, keys and passwords in flags, URLs, ConfigMaps, messages and logs, now {MASK}",
)

# A spec says what to keep of a value: all of it, all of it with secrets masked, or only some keys.
# The spec of a list applies to each of its items.
_VERBATIM, _MASKED = "all", "text"
_KeepSpec = str | dict[str, "_KeepSpec"]


def _keys(kept_as_is: str = "", **nested: _KeepSpec) -> dict[str, _KeepSpec]:
    return dict.fromkeys(kept_as_is.split(), _VERBATIM) | nested


_METADATA = _keys(
    "name namespace uid labels generation creationTimestamp deletionTimestamp",
    ownerReferences=_keys("apiVersion kind name uid controller"),
)
_KEPT_ANNOTATION = re.compile(
    r"control-plane\.alpha\.kubernetes\.io/leader|kubernetes\.io/config\.(mirror|source)|meta\.helm\.sh/.*"
    r"|argocd\.argoproj\.io/tracking-id|([\w.-]+\.)?(scheduling|kueue)\.[\w.-]+/.*"
    r"|pod-group-name|pod-group\.scheduling\.sigs\.k8s\.io.*|yunikorn\.apache\.org/.*|kubernetes\.io/limit-ranger"
    r"|(pv|volume|volume\.beta|storageclass)\.kubernetes\.io/.*"
)
_PROBE = _keys(
    "tcpSocket grpc initialDelaySeconds periodSeconds timeoutSeconds failureThreshold",
    httpGet=_keys("host port scheme", path=_MASKED),
)
_CONTAINER = _keys(
    "name image imagePullPolicy workingDir ports resources restartPolicy volumeMounts",
    livenessProbe=_PROBE,
    readinessProbe=_PROBE,
    startupProbe=_PROBE,
)
_POD_SPEC = _keys(
    "nodeName schedulerName schedulingGates serviceAccountName automountServiceAccountToken hostNetwork "
    "hostname dnsPolicy nodeSelector affinity tolerations topologySpreadConstraints priority "
    "priorityClassName preemptionPolicy runtimeClassName overhead resources resourceClaims",
    containers=_CONTAINER,
    initContainers=_CONTAINER,
    volumes=_keys(
        "name configMap hostPath emptyDir persistentVolumeClaim",
        secret=_keys("secretName"),
        **dict.fromkeys(
            ("ephemeral", "awsElasticBlockStore", "azureDisk", "cinder", "gcePersistentDisk", "iscsi", "rbd"),
            _keys(),
        ),
        projected=_keys(sources=_keys("configMap")),
    ),
)
_CONDITIONS = _keys("type status reason lastTransitionTime", message=_MASKED)
_STATE_DETAILS = _keys("reason exitCode startedAt finishedAt", message=_MASKED)
_STATE = _keys(waiting=_STATE_DETAILS, running=_STATE_DETAILS, terminated=_STATE_DETAILS)
_CONTAINER_STATUS = _keys(
    "name ready restartCount allocatedResources", resources=_keys("requests"), state=_STATE, lastState=_STATE
)
_WORKLOAD_SPEC = _keys(
    "replicas selector strategy updateStrategy paused suspend parallelism completions",
    template=_keys(metadata=_keys("labels"), spec=_POD_SPEC),
)
_WORKLOAD = _keys(
    spec=_WORKLOAD_SPEC,
    status=_keys(
        "replicas readyReplicas desiredNumberScheduled currentNumberScheduled active succeeded",
        conditions=_CONDITIONS,
    ),
)
_DEVICE = _keys("name deviceClassName")
_KEEP_BY_KIND: dict[str, dict[str, _KeepSpec]] = {
    "Pod": _keys(
        spec=_POD_SPEC,
        status=_keys(
            "phase reason podIP hostIP startTime nominatedNodeName resourceClaimStatuses",
            message=_MASKED,
            conditions=_CONDITIONS,
            containerStatuses=_CONTAINER_STATUS,
            initContainerStatuses=_CONTAINER_STATUS,
        ),
    ),
    "Node": _keys(
        spec=_keys("taints unschedulable"),
        status=_keys(
            "allocatable addresses",
            conditions=_CONDITIONS,
            nodeInfo=_keys("kubeletVersion architecture osImage"),
        ),
    ),
    "Event": _keys(
        "type reason count series firstTimestamp lastTimestamp eventTime source "
        "reportingComponent reportingInstance",
        involvedObject=_keys("kind namespace name uid fieldPath"),
        message=_MASKED,
    ),
    "ConfigMap": _keys(
        "immutable",
        data=_MASKED,
        metadata=_METADATA | _keys(managedFields=_keys("time", fieldsV1={"f:data": {}})),
    ),
    "Service": _keys(spec=_keys("type clusterIP ports selector externalName")),
    "Endpoints": _keys("subsets"),
    "PersistentVolume": _keys(
        spec=_keys(
            "capacity accessModes storageClassName volumeMode volumeAttributesClassName "
            "nodeAffinity claimRef",
            csi=_keys("driver volumeHandle"),
        ),
        status=_keys("phase"),
    ),
    "PersistentVolumeClaim": _keys(
        spec=_keys(
            "accessModes resources selector storageClassName volumeMode volumeAttributesClassName volumeName"
        ),
        status=_keys("phase"),
    ),
    "CSINode": _keys(spec=_keys(drivers=_keys("name allocatable"))),
    "CSIDriver": _keys(spec=_keys("storageCapacity")),
    "VolumeAttachment": _keys(spec=_keys("attacher nodeName", source=_keys("persistentVolumeName"))),
    "ResourceClaim": _keys(
        spec=_keys(devices=_keys(requests=_DEVICE | _keys(exactly=_DEVICE, firstAvailable=_DEVICE))),
        status=_keys(allocation=_keys("nodeSelector")),
    ),
    "ResourceClaimTemplate": {},
    "DeviceClass": {},
    "LimitRange": _keys("spec"),
    "StorageClass": _keys("provisioner volumeBindingMode allowedTopologies"),
    "CSIStorageCapacity": _keys("storageClassName nodeTopology capacity maximumVolumeSize"),
    "RuntimeClass": _keys("overhead scheduling"),
    "PriorityClass": _keys("value"),
    **dict.fromkeys(("Lease", "NetworkPolicy"), _keys("spec")),
    **dict.fromkeys(("RoleBinding", "ClusterRoleBinding"), _keys("roleRef subjects")),
    **dict.fromkeys(("Role", "ClusterRole"), _keys("rules")),
    "MutatingWebhookConfiguration": _keys(
        webhooks=_keys(
            "name failurePolicy rules namespaceSelector objectSelector",
            clientConfig=_keys("service", url=_MASKED),
        )
    ),
    "CronJob": _keys(spec=_keys("suspend", jobTemplate=_keys(spec=_WORKLOAD_SPEC))),
    **dict.fromkeys(("Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "Job"), _WORKLOAD),
}
_ANY_OTHER_KIND = _keys(spec=_MASKED, status=_MASKED)
_MAY_HOLD_SECRETS = ("env", "command", "args", "template", "parameters")
_VARIABLE = re.compile(r"\$\$|\$\((\w+)\)")


def redact(query: Query, answer: Any, fields: Collection[Field] = ()) -> Any:
    match query:
        case Get() if answer is not None:
            return redact_object(query.kind, answer, fields)
        case List():
            return [redact_object(query.kind, item, fields) for item in answer]
        case Logs() if answer is not None:
            return scrub(mask_flags_in_text(answer))
        case NodeFile() if answer and answer["text"]:
            return answer | {"text": scrub(answer["text"])}
        case Configz():
            return _keep(answer, _MASKED)
    return answer


def redact_object(kind: Kind, raw: Obj, fields: Collection[Field] = ()) -> Obj:
    kept: Obj = {"kind": kind.name} | _keep(raw, _keep_spec_of(kind))
    annotations = dig(raw, "metadata", "annotations", default={})
    if kept_annotations := {
        key: scrub(text) for key, text in annotations.items() if _KEPT_ANNOTATION.fullmatch(key)
    }:
        kept["metadata"]["annotations"] = kept_annotations
    spec = ("spec",) if kind.name == "Pod" else ("spec", "template", "spec")
    names = [raw["metadata"]["name"], dig(raw, *spec, "serviceAccountName", default="")]
    for index, container in enumerate(dig(raw, *spec, "containers", default=[])):
        dig(kept, *spec, "containers", index).update(_scheduler_command(container, raw["metadata"], names))
    for path in sorted(field.path for field in fields if field.kind.resource == kind.resource):
        kept = with_field(kept, raw, steps_of(path))
    return kept


def is_always_kept(field: Field) -> bool:
    """Whether redaction keeps all of this field even if no check declares it."""
    steps = steps_of(field.path)
    if steps[:2] == ["metadata", "annotations"]:
        return bool(_KEPT_ANNOTATION.fullmatch(steps[2]))
    keep: _KeepSpec = _keep_spec_of(field.kind)
    for step in steps:
        if isinstance(keep, str):
            return keep == _VERBATIM or "template" not in steps
        if step not in keep:
            return False
        keep = keep[step]
    return isinstance(keep, str)


def _keep_spec_of(kind: Kind) -> dict[str, _KeepSpec]:
    return _keys(metadata=_METADATA) | _KEEP_BY_KIND.get(kind.name, _ANY_OTHER_KIND)


def _keep(value: Any, keep: _KeepSpec) -> Any:
    if keep == _VERBATIM:
        return value
    if isinstance(value, list):
        return [_keep(item, keep) for item in value]
    if isinstance(keep, dict):
        kept = {
            key: _keep(item, keep[key]) for key, item in value.items() if key in keep and item is not None
        }
        if isinstance(kept.get("message"), str):
            kept["message"] = mask_flags_in_text(kept["message"])
        return kept
    if isinstance(value, dict):
        return {key: _keep_text(key, item) for key, item in value.items() if key not in _MAY_HOLD_SECRETS}
    return scrub(value) if isinstance(value, str) else value


def _keep_text(key: str, value: Any) -> Any:
    return MASK if isinstance(value, str) and names_a_secret(key) else _keep(value, _MASKED)


def _scheduler_command(container: Obj, metadata: Obj, names: list[str]) -> Obj:
    """Returns `command`, `args`, and the two joined with variables expanded as `argv`.

    Only a container that may be a scheduler keeps them, because other commands often hold secrets.
    """
    command, args = container.get("command") or [], container.get("args") or []
    argv = container.get("argv") or _expand_variables([*command, *args], container, metadata)
    image = container.get("image", "")
    # In a bundle, what made the container a candidate may already be masked.
    was_candidate = "argv" in container and not is_lookalike(image)
    if not (was_candidate or may_be_scheduler(image, argv, [*names, container["name"]])):
        return {}
    written, _ = mask_command([*command, *args])
    parts = {"command": written[: len(command)], "args": written[len(command) :]}
    return {field: words for field, words in parts.items() if words} | {"argv": mask_command(argv)[0]}


def _expand_variables(argv: list[str], container: Obj, metadata: Obj) -> list[str]:
    if not any("$" in word for word in argv):
        return argv
    values: dict[str, str] = {}

    def substitute(text: str) -> str:
        return _VARIABLE.sub(lambda match: values.get(match[1], match[0]) if match[1] else "$", text)

    for variable in container.get("env") or []:
        if "value" in variable:
            values[variable["name"]] = _keep_text(variable["name"], substitute(variable["value"]))
        elif dig(variable, "valueFrom", "fieldRef", "fieldPath") == "metadata.namespace":
            values[variable["name"]] = metadata.get("namespace", "")
    return [substitute(word) for word in argv]
