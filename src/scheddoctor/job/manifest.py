"""Writes the ServiceAccount, its rights, and the Job or CronJob."""

import math
import re
from dataclasses import dataclass

import yaml

from scheddoctor.errors import BadInput
from scheddoctor.job.schedule import check_schedule
from scheddoctor.kube.objects import Obj

_RBAC = "rbac.authorization.k8s.io"
_VERDICT = "/dev/termination-log"
_SECONDS_TO_START = 300
_LABEL = r"[a-z0-9]([-a-z0-9]*[a-z0-9])?"
_IMAGE = r"([\w.-]+(:\d+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9._-]+)*(:\w[\w.-]*)?(@sha256:[0-9a-f]{64})?"
_UNBOUND = """\
This pod needs a working default scheduler. If that may be dead, print this again with --node NAME."""
_BOUND = """\
The pod is bound to {node}, so it runs even when the scheduler is dead.
It still needs that node's kubelet and pod network, and the Job controller."""
_ONCE = """\
Read the report:  kubectl -n {namespace} logs job/{name} --tail=-1
Run it again:     kubectl -n {namespace} delete job {name}, then apply this again"""
_SCHEDULED = """\
Run it now:       kubectl -n {namespace} create job {name}-now --from=cronjob/{name}
Read the report:  kubectl -n {namespace} logs job/{name}-now --tail=-1"""


class _Dumper(yaml.SafeDumper):
    """Also quotes the names that only kubectl would take for a boolean or a number, such as n and 1e3."""


_Dumper.add_implicit_resolver("tag:yaml.org,2002:float", re.compile(r"([yn]|\d[\deo.-]*)$"), None)


@dataclass(frozen=True)
class Job:
    image: str
    name: str
    namespace: str
    node: str | None
    schedule: str | None
    arguments: tuple[str, ...]
    """For `diagnose`."""
    timeout: float

    def __post_init__(self) -> None:
        if not re.fullmatch(_IMAGE, self.image, re.ASCII):
            # Not quoted, since a URL may hold a password.
            raise BadInput("--image is not the name of an image.", "Write it as REGISTRY/PATH:TAG.")
        _check_name("--name", self.name, _LABEL, 52)  # A CronJob adds 11 characters for its Jobs.
        _check_name("--namespace", self.namespace, _LABEL, 63)
        if self.node is not None:
            _check_name("--node", self.node, rf"{_LABEL}(\.{_LABEL})*", 253)
        if self.schedule is not None:
            check_schedule(self.schedule)


def _check_name(option: str, name: str, pattern: str, longest: int) -> None:
    if len(name) > longest or not re.fullmatch(pattern, name):
        hint = f"Use up to {longest} lower-case letters and digits, with hyphens between them."
        raise BadInput(f"{option} {name!r} is not a valid name.", hint)


def manifest(job: Job, rules: list[Obj]) -> str:
    advice = [_BOUND if job.node else _UNBOUND, _SCHEDULED if job.schedule else _ONCE]
    comment = "".join(f"# {line}\n" for line in "\n".join(advice).format_map(vars(job)).splitlines())
    return comment + yaml.dump_all(_objects(job, rules), Dumper=_Dumper, sort_keys=False)


def _labels(job: Job) -> Obj:
    return {"app.kubernetes.io/name": "scheddoctor", "app.kubernetes.io/instance": job.name}


def _objects(job: Job, rules: list[Obj]) -> list[Obj]:
    def named(api_version: str, kind: str, where: Obj, **fields: object) -> Obj:
        return {
            "apiVersion": api_version,
            "kind": kind,
            "metadata": where | {"labels": _labels(job)},
        } | fields

    local = {"name": job.name, "namespace": job.namespace}
    # With the namespace in its name, a copy in another namespace does not take the binding over.
    role = {"name": f"scheddoctor:{job.namespace}:{job.name}"}
    kind, spec = ("CronJob", _cron_spec(job)) if job.schedule else ("Job", _job_spec(job))
    return [
        named("v1", "ServiceAccount", local),
        named(f"{_RBAC}/v1", "ClusterRole", role, rules=rules),
        named(
            f"{_RBAC}/v1",
            "ClusterRoleBinding",
            role,
            roleRef={"apiGroup": _RBAC, "kind": "ClusterRole"} | role,
            subjects=[{"kind": "ServiceAccount"} | local],
        ),
        named("batch/v1", kind, local, spec=spec),
    ]


def _cron_spec(job: Job) -> Obj:
    return {
        "schedule": job.schedule,
        "concurrencyPolicy": "Forbid",
        "startingDeadlineSeconds": _SECONDS_TO_START,
        "successfulJobsHistoryLimit": 3,
        "failedJobsHistoryLimit": 3,
        "jobTemplate": {"metadata": {"labels": _labels(job)}, "spec": _job_spec(job)},
    }


def _job_spec(job: Job) -> Obj:
    return {
        "backoffLimit": 0,
        # A pod that never starts would otherwise hold up every later run of a CronJob.
        "activeDeadlineSeconds": math.ceil(job.timeout) + _SECONDS_TO_START,
        "template": {"metadata": {"labels": _labels(job)}, "spec": _pod_spec(job)},
    }


def _pod_spec(job: Job) -> Obj:
    placement: Obj = {"nodeSelector": {"kubernetes.io/os": "linux"}}
    requests = {"cpu": "50m", "memory": "128Mi"}
    if job.node:
        # The kubelet turns away a pod that meets a NoExecute taint or does not fit. One that requests
        # nothing fits a full node. A critical priority would get in too, but by evicting somebody's pod.
        placement = {"nodeName": job.node, "tolerations": [{"operator": "Exists"}]}
        requests = {"cpu": "0", "memory": "0"}
    container = {
        "name": "scheddoctor",
        "image": job.image,
        # The Job fails only if it could not diagnose. A --fail-on that follows overrides this one.
        "args": ["diagnose", "--fail-on=never", f"--verdict-file={_VERDICT}", *job.arguments],
        "terminationMessagePolicy": "FallbackToLogsOnError",
        "resources": {"requests": requests, "limits": {"memory": "1Gi"}},
        "securityContext": {
            "allowPrivilegeEscalation": False,
            "readOnlyRootFilesystem": True,
            "capabilities": {"drop": ["ALL"]},
        },
    }
    return placement | {
        "serviceAccountName": job.name,
        "restartPolicy": "Never",
        "enableServiceLinks": False,
        # No runAsUser: the image has a numeric one, and OpenShift assigns its own.
        "securityContext": {"runAsNonRoot": True, "seccompProfile": {"type": "RuntimeDefault"}},
        "containers": [container],
    }
