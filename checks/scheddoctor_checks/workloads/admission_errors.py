"""Parses the error with which the API server refuses to create a pod."""

import re
from dataclasses import dataclass
from enum import Enum, auto


class AdmissionCause(Enum):
    QUOTA_EXCEEDED = auto()
    QUOTA_NEEDS_RESOURCES = auto()
    LIMIT_RANGE = auto()
    POD_SECURITY = auto()
    WEBHOOK_UNREACHABLE = auto()
    WEBHOOK_DENIED = auto()
    POLICY_DENIED = auto()
    SERVICE_ACCOUNT_MISSING = auto()
    PRIORITY_CLASS_MISSING = auto()
    RUNTIME_CLASS_MISSING = auto()
    UNKNOWN = auto()


# The first pattern that matches decides.
_PATTERNS = {
    AdmissionCause.QUOTA_EXCEEDED: r"exceeded quota: (?P<name>[\w.-]+)",
    AdmissionCause.QUOTA_NEEDS_RESOURCES: r"failed quota: (?P<name>[\w.-]+): must specify",
    AdmissionCause.LIMIT_RANGE: r"(?:m(?:in|ax)imum \S+ usage|limit to request ratio) per (?:Container|Pod)",
    AdmissionCause.POD_SECURITY: r'violates PodSecurity "(?P<name>[^"]+)"',
    AdmissionCause.WEBHOOK_UNREACHABLE: r'failed calling webhook "(?P<name>[^"]+)"',
    AdmissionCause.WEBHOOK_DENIED: r'admission webhook "(?P<name>[^"]+)" denied',
    AdmissionCause.POLICY_DENIED: r"ValidatingAdmissionPolicy '(?P<name>[^']+)'",
    AdmissionCause.SERVICE_ACCOUNT_MISSING: r'serviceaccount "(?P<name>[^"]+)" not found',
    AdmissionCause.PRIORITY_CLASS_MISSING: r"no PriorityClass with name (?P<name>\S+) was",
    AdmissionCause.RUNTIME_CLASS_MISSING: r'RuntimeClass "(?P<name>[^"]+)" not found',
}
_CLUSTER_WIDE_CAUSES = {
    AdmissionCause.WEBHOOK_UNREACHABLE,
    AdmissionCause.WEBHOOK_DENIED,
    AdmissionCause.POLICY_DENIED,
    AdmissionCause.PRIORITY_CLASS_MISSING,
    AdmissionCause.RUNTIME_CLASS_MISSING,
}


@dataclass(frozen=True)
class AdmissionError:
    """Identifies what refuses the pods. Workloads with equal errors are reported in one finding."""

    cause: AdmissionCause
    name: str
    """The name that the message gives, such as a quota's or a webhook's. It is empty if there is none."""
    namespace: str
    """The pods' namespace. It is empty for a cause that is the same in every namespace."""


def parse_admission_error(message: str, namespace: str) -> AdmissionError:
    for cause, pattern in _PATTERNS.items():
        if match := re.search(pattern, message):
            name = match.groupdict().get("name", "")
            return AdmissionError(cause, name, "" if cause in _CLUSTER_WIDE_CAUSES else namespace)
    return AdmissionError(AdmissionCause.UNKNOWN, "", namespace)
