"""A workload lacks pods, because the API server refuses them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from scheddoctor.api import (
    Cluster,
    Create,
    Evidence,
    Finding,
    Fix,
    Inspect,
    Obj,
    Patch,
    Ref,
    Rule,
    Unavailable,
    Workload,
    check,
    condition,
    count,
    dig,
    nearest,
)
from scheddoctor_checks.lookups import (
    about,
    by_name,
    describe,
    events_of,
    is_a_schedulers,
    is_asked_about,
    readable,
)
from scheddoctor_checks.workloads.pod_webhook_failing import POD_WEBHOOK_FAILING

PODS_NOT_CREATED = Rule(
    "pods-not-created",
    """A workload lacks pods, because the API server refuses them.

    A ResourceQuota, a LimitRange, Pod Security or a webhook forbids them, or they name
    a ServiceAccount, PriorityClass or RuntimeClass that does not exist. No pod is
    Pending, and no scheduler has a part in it. It is a warning while other pods of the
    workload work, as in a rollout that fails.

    The controller tries again ever more slowly, up to 17 minutes apart.
    """,
)
_ALWAYS_LISTED = ("Deployment", "StatefulSet", "DaemonSet")
_FAILED_CREATE = "reason=FailedCreate"
_NAMED_IN = {
    "ServiceAccount": "serviceAccountName",
    "PriorityClass": "priorityClassName",
    "RuntimeClass": "runtimeClassName",
}


@dataclass(frozen=True)
class AdmissionError:
    pattern: str
    says: str
    """With the `name` that the pattern found, and the `namespace`."""
    remedy: str = ""
    look_at: str = ""
    """The resource to describe."""
    lacks: str = ""
    """The kind of the object that does not exist."""


_DOWN = AdmissionError(r'failed calling webhook "(?P<name>[^"]+)"', "the webhook {name} does not answer")
_CAUSES = (
    AdmissionError(
        r"exceeded quota: (?P<name>[\w.-]+)",
        "ResourceQuota {namespace}/{name} has no room",
        "Free some of the quota, ask for less, or have it raised.",
        "resourcequota",
    ),
    AdmissionError(
        r"failed quota: (?P<name>[\w.-]+): must specify",
        "ResourceQuota {namespace}/{name} demands requests or limits",
        "Set those that it names on each container, or give defaults in a LimitRange.",
        "resourcequota",
    ),
    AdmissionError(
        r"(?:m(?:in|ax)imum \S+ usage|limit to request ratio) per (?:Container|Pod)",
        "a LimitRange in {namespace} forbids their resources",
        "Bring the requests and limits within its range.",
        "limitrange",
    ),
    AdmissionError(
        r'violates PodSecurity "(?P<name>[^"]+)"',
        'they violate Pod Security "{name}" in {namespace}',
        "Change the pod template as the message says. A lower level would weaken the whole namespace.",
    ),
    _DOWN,
    AdmissionError(
        r'admission webhook "(?P<name>[^"]+)" denied',
        "the webhook {name} denies them",
        "Change the pod template as the message says, or ask the webhook's owner.",
    ),
    AdmissionError(
        r"ValidatingAdmissionPolicy '(?P<name>[^']+)'",
        "the admission policy {name} denies them",
        "Change the pod template as the message says, or ask the policy's owner.",
    ),
    AdmissionError(
        r'serviceaccount "(?P<name>[^"]+)" not found',
        "there is no ServiceAccount {namespace}/{name}",
        lacks="ServiceAccount",
    ),
    AdmissionError(
        r"no PriorityClass with name (?P<name>\S+) was",
        "there is no PriorityClass {name}",
        lacks="PriorityClass",
    ),
    AdmissionError(
        r'RuntimeClass "(?P<name>[^"]+)" not found', "there is no RuntimeClass {name}", lacks="RuntimeClass"
    ),
    AdmissionError("", "the API server refuses them in {namespace}", "Put right what the message says."),
)


@check(PODS_NOT_CREATED, POD_WEBHOOK_FAILING, reads=[*_NAMED_IN, "MutatingWebhookConfiguration"])
def uncreated_pods(cluster: Cluster) -> Iterator[Finding]:
    alike: dict[tuple[AdmissionError, str, str], list[tuple[Workload, str]]] = {}
    for workload, message in () if not cluster.evidence.has_runtime_state else _refused(cluster):
        cause, found = next((each, hit) for each in _CAUSES if (hit := re.search(each.pattern, message)))
        name = found.groupdict().get("name", "")
        says = cause.says.format(name=name, namespace=workload.ref.namespace)
        alike.setdefault((cause, name, says), []).append((workload, message))
    for (cause, name, says), refused in alike.items():
        yield _finding(cause, name, says, refused, cluster)


def _refused(cluster: Cluster) -> Iterator[tuple[Workload, str]]:
    """The workloads that still lack pods, each with the last refusal."""
    listed = [each for kind in _ALWAYS_LISTED for each in readable(cluster, kind)]
    # Attached files are not asked for events on this account alone.
    wanted = not cluster.evidence.has_partial_lists or cluster.schedulers or any(map(_lacks_pods, listed))
    leads = set(map(about, cluster.events(cluster.namespace, _FAILED_CREATE))) if wanted else set()
    # A Deployment speaks for its ReplicaSets.
    deployments = {Ref.of(each).path for each in listed if each["kind"] == "Deployment"}
    leads -= {ref for ref in leads if ref.kind == "ReplicaSet" and ref.path.rpartition("-")[0] in deployments}
    places = sorted({(ref.kind, ref.namespace) for ref in leads if ref.kind in ("Job", "ReplicaSet")})
    listed += [each for place in places for each in readable(cluster, *place) if Ref.of(each) in leads]
    listed += [cluster.target.raw] if cluster.target else []
    for ref, raw in {Ref.of(each): each for each in listed}.items():
        if not is_asked_about(raw, cluster) or is_a_schedulers(raw, cluster):
            continue
        # A Deployment and a ReplicaSet drop this condition once they can create pods.
        failure = condition(raw, "ReplicaFailure") or {}
        message = failure.get("message", "") if failure.get("reason") == "FailedCreate" else ""
        if ref in leads and _lacks_pods(raw):
            message = dig(events_of(raw, cluster, _FAILED_CREATE), 0, "message", default="")
        if message and not _is_past(raw, message):
            yield Workload(raw), message.removeprefix("(combined from similar events): ")


def _lacks_pods(raw: Obj) -> bool:
    spec, status = raw.get("spec", {}), raw.get("status", {})
    if raw["kind"] == "Job":
        ended = any(each["status"] == "True" for each in status.get("conditions", []))
        wanted, done = spec.get("parallelism", 1), status.get("succeeded", 0)
        # With no completions, the first success ends the need for new pods.
        left = spec.get("completions", 0 if done else wanted) - done
        return not (ended or spec.get("suspend")) and bool(status.get("active", 0) < min(wanted, left))
    have = status.get("currentNumberScheduled" if raw["kind"] == "DaemonSet" else "replicas", 0)
    return raw["kind"] in ("StatefulSet", "DaemonSet") and bool(have < Workload(raw).replicas)


def _is_past(raw: Obj, message: str) -> bool:
    """A StatefulSet has created that pod since, and only waits for it to be ready."""
    ordinal = re.search(r"Pod \S+-(\d+) in StatefulSet", message)
    have, ready = (dig(raw, "status", field, default=0) for field in ("replicas", "readyReplicas"))
    return ordinal is not None and bool(ready < have and int(ordinal[1]) < have)


def _working(workload: Workload) -> int:
    status = workload.raw.get("status", {})
    return int(status.get("readyReplicas") or status.get("active") or status.get("currentNumberScheduled", 0))


def _finding(
    cause: AdmissionError, name: str, says: str, refused: list[tuple[Workload, str]], cluster: Cluster
) -> Finding:
    workloads = [workload for workload, _ in refused]
    first, none_works = workloads[0].ref, not all(map(_working, workloads))
    subject, fix = first, Fix(cause.remedy, describe(first))
    if cause.look_at:
        fix = Fix(
            cause.remedy,
            Inspect(["kubectl", "-n", first.namespace, "describe", cause.look_at, *filter(None, [name])]),
        )
    elif cause is _DOWN:
        subject = _configuration(name, cluster) or first
        hooks = "validatingwebhookconfigurations,mutatingwebhookconfigurations"
        fix = Fix(
            "Bring back the Service or address that the message names.", Inspect(["kubectl", "get", hooks])
        )
    elif cause.lacks:
        wanted = Ref(cause.lacks, first.namespace if cause.lacks == "ServiceAccount" else "", name)
        known = by_name(cluster, wanted.kind, wanted.namespace) or {}
        fix = _supply(wanted, nearest(name, known), workloads)
        if name in known:
            says, none_works = f"{wanted} was missing at the last try", False
            fix = Fix("It exists now. The controller tries again within 17 minutes.")
    who = first if len(workloads) == 1 else count(len(workloads), "workload")
    works = sum(map(_working, workloads))
    return (POD_WEBHOOK_FAILING if cause is _DOWN else PODS_NOT_CREATED).finding(
        cluster.target.ref if cluster.target else subject,
        severity="critical" if none_works else "warning",
        title=f"{who} cannot create pods: {says}",
        explanation="The API server refuses them, so no scheduler sees them."
        + (f" It still has {count(works, 'pod')} at work." if works and len(workloads) == 1 else ""),
        evidence=[Evidence(str(workload.ref), message) for workload, message in refused],
        fixes=[fix],
    )


def _configuration(webhook: str, cluster: Cluster) -> Ref | None:
    """One that routes pods to a scheduler has a finding of its own there, which then takes in ours."""
    with suppress(Unavailable):
        for each in cluster.list("MutatingWebhookConfiguration"):
            if any(hook["name"] == webhook for hook in each.get("webhooks", [])):
                return Ref.of(each)
    return None


def _supply(wanted: Ref, meant: str | None, workloads: list[Workload]) -> Fix:
    field = _NAMED_IN[wanted.kind]
    # A Job's template cannot be changed.
    if meant and all(
        each.ref.kind != "Job" and each.pod_spec.get(field) == wanted.name for each in workloads
    ):
        return Fix(f"Use {meant}.", *(Patch(each.raw, (*each.spec_path, field), meant) for each in workloads))
    if wanted.kind == "ServiceAccount" and not meant:
        return Fix("Create it. It has no rights until it is given some.", Create(wanted))
    hint = f"set {field} to {meant}" if meant else f"correct {field}"
    return Fix(
        f"Have it created, or {hint}.",
        Inspect(
            ["kubectl", *(["-n", wanted.namespace] if wanted.namespace else []), "get", wanted.kind.lower()]
        ),
    )
