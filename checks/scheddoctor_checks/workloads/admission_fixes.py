"""Writes the fix for pods that a quota, a LimitRange or a policy forbids, from the API server's error."""

import re
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from scheddoctor.api import Fix, Inspect, Manual, Ref, listing, quantity
from scheddoctor_checks.kubectl_describe import describe
from scheddoctor_checks.workloads.admission_errors import AdmissionCause, AdmissionError
from scheddoctor_checks.workloads.failed_create import FailedCreate
from scheddoctor_checks.workloads.wording import steps_to_change_template

_QUOTA_AMOUNTS = re.compile(r"requested: (?P<requested>\S+), used: (?P<used>\S+), limited: (?P<limited>\S+)")
_REQUIRED_BY_QUOTA = re.compile(r"(?:must specify |[,;] ?)((?:(?:requests|limits)\.)?(?:cpu|memory))\b")
_LIMITED_RESOURCE = re.compile(r"(\S+) (?:usage|max limit to request ratio) per (?:Container|Pod)")
_POD_SECURITY_VIOLATIONS = re.compile(r'violates PodSecurity "[^"]+": (.+)')


def name_workloads(workloads: Sequence[Ref]) -> str:
    return listing(workloads, most=2)


def admission_fix(error: AdmissionError, failures: Sequence[FailedCreate]) -> Fix:
    refs = [failure.workload.ref for failure in failures]
    workloads, steps = name_workloads(refs), steps_to_change_template(refs)
    messages = "\n".join(failure.message for failure in failures)
    quota = Ref("ResourceQuota", error.namespace, error.name)
    match error.cause:
        case AdmissionCause.QUOTA_EXCEEDED:
            return Fix(_quota_advice(quota, messages), describe(quota))
        case AdmissionCause.QUOTA_NEEDS_RESOURCES:
            required = _list_matches(_REQUIRED_BY_QUOTA, messages) or "requests and limits"
            summary = f"Set {required} on every container of {workloads}, or set defaults in a LimitRange."
            return Fix(summary, *steps, describe(quota))
        case AdmissionCause.LIMIT_RANGE:
            resources = _list_matches(_LIMITED_RESOURCE, messages) or "resource"
            summary = (
                f"Change the {resources} requests and limits of {workloads} to fit the LimitRange "
                f"in namespace {error.namespace}."
            )
            return Fix(summary, *steps, Inspect(["kubectl", "-n", error.namespace, "describe", "limitrange"]))
        case AdmissionCause.POD_SECURITY:
            summary = f"Change the pod template of {workloads} to pass {_pod_security_checks(messages)}."
            steps.append(Manual("A lower Pod Security level would weaken security for the whole namespace."))
        case AdmissionCause.WEBHOOK_DENIED | AdmissionCause.POLICY_DENIED:
            kind = "webhook" if error.cause is AdmissionCause.WEBHOOK_DENIED else "admission policy"
            summary = (
                f"Change the pod template of {workloads} to meet the rule of {kind} {error.name}, "
                f"or ask the owner of the {kind} for an exception."
            )
        case _:
            summary, steps = (
                f"Describe {refs[0]} to compare its pod template with the API server's error.",
                [],
            )
    return Fix(summary, *steps, describe(refs[0]))


def _list_matches(pattern: re.Pattern[str], messages: str) -> str:
    return listing(dict.fromkeys(pattern.findall(messages)))


def _pod_security_checks(messages: str) -> str:
    """Each violation is the name of a check, and then its details in parentheses."""
    violations = ", ".join(_POD_SECURITY_VIOLATIONS.findall(messages))
    names = dict.fromkeys(re.findall(r"(?:^|\), )([^(),]+) \(", violations))
    if not names:
        return "the Pod Security checks"
    quoted = listing(f'"{name}"' for name in names)
    return f"the Pod Security {'checks' if len(names) > 1 else 'check'} {quoted}"


def _quota_advice(quota: Ref, messages: str) -> str:
    """Offers only what can work: nothing can be freed for a pod that exceeds the whole quota by itself."""
    resources: dict[str, None] = {}
    can_free = can_lower = True
    for match in _QUOTA_AMOUNTS.finditer(messages):
        requested, used, limited = map(_amounts, match.groups())
        for resource in sorted(requested.keys() & used.keys() & limited.keys()):
            resources[resource] = None
            counts_objects = resource == "pods" or resource.startswith("count/")
            can_free &= requested[resource] <= limited[resource]
            can_lower &= not counts_objects and used[resource] < limited[resource]
    if not resources:
        return f"Raise the limits of {quota}."
    options = [f"Raise the limit on {listing(resources)} in {quota}"]
    if can_free:
        options.append("scale down other workloads in the namespace")
    if can_lower:
        options.append(f"lower {listing(resources)} in the new pods")
    return f"{', or '.join(options)}."


def _amounts(text: str) -> dict[str, Fraction]:
    """Parses a list such as `pods=1,requests.cpu=500m`."""
    amounts = {}
    for resource, amount in re.findall(r"([^,=]+)=([^,]+)", text):
        with suppress(ValueError):
            amounts[resource] = quantity.parse(amount)
    return amounts
