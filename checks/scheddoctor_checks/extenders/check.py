"""The check for extenders whose calls fail."""

from collections.abc import Iterator

from scheddoctor.api import Cluster, Evidence, Finding, Fix, PendingPod, Scheduler, Stage, check
from scheddoctor_checks.extenders.call import Call, Cause
from scheddoctor_checks.extenders.extender_error import EXTENDER_ERROR
from scheddoctor_checks.extenders.extender_timeout import EXTENDER_TIMEOUT
from scheddoctor_checks.extenders.extender_tls_mismatch import EXTENDER_TLS_MISMATCH
from scheddoctor_checks.extenders.extender_unreachable import EXTENDER_UNREACHABLE
from scheddoctor_checks.extenders.own_view import own_view
from scheddoctor_checks.extenders.triage import cause_of

_TITLES = {
    EXTENDER_UNREACHABLE: "cannot reach",
    EXTENDER_TIMEOUT: "gets no reply in time from",
    EXTENDER_TLS_MISMATCH: "disagrees about TLS with",
    EXTENDER_ERROR: "gets an error from",
}


@check(*_TITLES, reads=["Service", "NetworkPolicy", "Namespace"])
def extenders(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    for extender in scheduler.extenders:
        call = Call(scheduler, extender, cluster)
        seen = own_view(call)
        if cause := cause_of(call):
            yield _finding(call, cause, [seen] if seen else [])


def _finding(call: Call, cause: Cause, own: list[Evidence]) -> Finding:
    effect = (
        "Each pod that needs the extender stays Pending." if call.blocking else "Pods are placed without it."
    )
    quoted = [Evidence(str(pod.ref), pod.message) for pod in call.failures[:1]]
    # A pod's message is only a lead, and so is a cause that no failed call bears out.
    seen_now = bool(cause.evidence) and (
        call.loopback or bool(call.failures and call.scheduler.has_active_instance)
    )
    return cause.rule.finding(
        call.scheduler,
        blocks=Stage.PLACE if call.blocking else None,
        extender=call.extender,
        pods=[*call.failures, *_next_to_fail(call)],
        confidence="confirmed" if seen_now and not cause.inferred else "likely",
        title=f"{call.scheduler.name} {_TITLES[cause.rule]} its extender at {call.extender.url}",
        explanation=f"{cause.why} {effect}",
        evidence=[*quoted, *cause.evidence, *own],
        fixes=_fixes(call, cause),
    )


def _next_to_fail(call: Call) -> list[PendingPod]:
    extender = call.extender
    if not extender.blocking or extender.index is None:  # Unread, it may manage only some pods.
        return []
    return [pod for pod in call.scheduler.waiting if extender.handles(pod.raw["spec"])]


def _fixes(call: Call, cause: Cause) -> list[Fix]:
    repair = Fix(cause.remedy, *cause.edits)
    if not call.extender.blocking:
        return [repair]
    bypass = call.set("ignorable", True)
    if _waits_for_itself(call, cause):
        summary = f"{cause.remedy} Its own pod needs it too, so make it ignorable until that runs."
        return [Fix(summary, bypass, *cause.edits)]
    return [repair, Fix("Place pods without it. That skips its rules, such as GPU sharing.", bypass)]


def _waits_for_itself(call: Call, cause: Cause) -> bool:
    spec = cause.starts.pod_spec if cause.starts else {}
    scheduled_here = spec.get("schedulerName") in call.scheduler.names and not spec.get("nodeName")
    return scheduled_here and call.extender.index is not None and call.extender.handles(spec)
