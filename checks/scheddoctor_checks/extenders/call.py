"""A scheduler's call to one extender, and the cause of its failure."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, wraps
from typing import ParamSpec, TypeVar
from urllib.parse import urlsplit

from scheddoctor.api import (
    Cluster,
    Edit,
    Evidence,
    Extender,
    Instance,
    Manual,
    PendingPod,
    Rule,
    Scheduler,
    SetKey,
    Unavailable,
    Workload,
    dig,
)
from scheddoctor_checks.extenders.call_failure import CallFailure, failure_in
from scheddoctor_checks.extenders.extender_unreachable import EXTENDER_UNREACHABLE

_LOOPBACK = re.compile(r"localhost|127(\.\d+){3}|::1")
P = ParamSpec("P")
T = TypeVar("T")


def if_readable(find: Callable[P, T]) -> Callable[P, T | None]:
    """For a lookup that only adds detail: a failed call is still a finding without it."""

    @wraps(find)
    def attempt(*args: P.args, **kwargs: P.kwargs) -> T | None:
        try:
            return find(*args, **kwargs)
        except Unavailable:
            return None

    return attempt


@dataclass(frozen=True)
class Cause:
    why: str
    remedy: str
    edits: Sequence[Edit]
    evidence: Sequence[Evidence] = ()
    starts: Workload | None = None
    """The workload whose pods have to be scheduled for the remedy to work."""
    rule: Rule = EXTENDER_UNREACHABLE
    inferred: bool = False
    """The evidence fits this cause, and does not prove it."""

    def then(self, later: "Cause | None") -> "Cause":
        """With the fault that the call would meet next, so that one fix mends both."""
        if later is None:
            return self
        return replace(
            self,
            why=f"{self.why} {later.why}",
            remedy=f"{self.remedy} {later.remedy}",
            edits=[*self.edits, *later.edits],
            evidence=[*self.evidence, *later.evidence],
            starts=later.starts,
        )


@dataclass(frozen=True)
class Call:
    scheduler: Scheduler
    extender: Extender
    cluster: Cluster

    @cached_property
    def failures(self) -> list[PendingPod]:
        """The pods on which the scheduler has reported that this call failed, youngest first."""
        failed = [pod for pod in self.scheduler.pending if failure_in(self.extender.error_on(pod) or "")]
        return sorted(failed, key=lambda pod: pod.age)

    @property
    def error(self) -> str:
        return (self.extender.error_on(self.failures[0]) or "") if self.failures else ""

    @property
    def reported(self) -> CallFailure | None:
        return failure_in(self.error)

    @property
    def may_not_arrive(self) -> bool:
        """Whether the scheduler's error leaves open that no connection is made."""
        return self.reported in (CallFailure.LOOKUP, CallFailure.NO_CONNECTION, CallFailure.TIMEOUT)

    @property
    def blocking(self) -> bool:
        """A pod's word outranks the config: a preempt call blocks too, and older releases ignore no bind."""
        return self.extender.blocking or bool(self.failures)

    @property
    def caller(self) -> Instance | None:
        running = [instance for instance in self.scheduler.instances if instance.running]
        leader = self.scheduler.lease.holder_pod if self.scheduler.lease else None
        return max(running, key=lambda instance: instance.ref == leader, default=None)

    @property
    def loopback(self) -> bool:
        return bool(_LOOPBACK.fullmatch(self.extender.host))

    @property
    def on_host(self) -> bool:
        return bool(self.scheduler.workload.pod_spec.get("hostNetwork"))

    @property
    def file(self) -> str:
        return str(self.extender.file or "the scheduler's config")

    def tls_option(self, *names: str) -> bool:
        return any(dig(self.extender.options, "tlsConfig", name) for name in names)

    def set(self, key: str, value: object) -> Edit:
        """Sets one of the extender's options, by its dotted name."""
        extender = self.extender
        if extender.file is None or extender.index is None:
            written = str(value).lower() if isinstance(value, bool) else value
            return Manual(f"In {self.file}, set {key} to {written} for the extender at {extender.url}.")
        return SetKey(self.scheduler, extender.file, ("extenders", extender.index, *key.split(".")), value)

    def redirect(self, host: str, port: int, scheme: str = "") -> Edit:
        url = urlsplit(self.extender.url)
        user, at, _ = url.netloc.rpartition("@")
        address = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
        moved = url._replace(scheme=scheme or url.scheme, netloc=user + at + address)
        return self.set("urlPrefix", moved.geturl())

    def correct_by_hand(self) -> Edit:
        return Manual(f"The URL is in {self.file}.")
