"""Decides why each provisioner has not created its volumes. It picks one of five findings for each PVC."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from scheddoctor.api import Cluster, Finding, event_time
from scheddoctor_checks.claims import (
    volume_being_provisioned,
    volume_not_provisioned,
    volume_provisioner_down,
    volume_provisioner_missing,
    volume_provisioning_failed,
)
from scheddoctor_checks.claims.provisioner import Provisioner
from scheddoctor_checks.claims.volume_requests import FAILED, STARTED, VolumeRequest

_USUAL_TIME = timedelta(minutes=10)
"""How long creating a volume may take. By default the scheduler waits as long."""


def provisioning_findings(requests: list[VolumeRequest], cluster: Cluster) -> Iterator[Finding]:
    by_provisioner: dict[str, list[VolumeRequest]] = {}
    for request in sorted(requests, key=lambda request: (-request.waited, request.claim.ref)):
        by_provisioner.setdefault(request.claim.provisioner, []).append(request)
    for name, own_requests in by_provisioner.items():
        if name:
            yield from _diagnose(Provisioner(name, cluster, own_requests[0].claim.typo_for), own_requests)
        else:
            yield volume_not_provisioned.build_for_unread_claims(own_requests)


def _diagnose(provisioner: Provisioner, requests: list[VolumeRequest]) -> Iterator[Finding]:
    """`requests` starts with the one that has waited longest."""
    failed = [request for request in requests if request.last_event(FAILED)]
    answers = (request.last_event(reason) for request in requests for reason in (STARTED, FAILED))
    answered_at = max(map(event_time, filter(None, answers)), default=None)
    if not failed and all(request.is_new for request in requests):
        yield volume_being_provisioned.build_finding(provisioner, requests)
    elif not answered_at and provisioner.is_absent:
        yield volume_provisioner_missing.build_finding(provisioner, requests)
    elif _is_down(provisioner, answered_at):
        yield volume_provisioner_down.build_finding(provisioner, requests)
    else:
        yield from volume_provisioning_failed.build_findings(provisioner, failed)
        yield from _diagnose_wait(provisioner, [each for each in requests if not each.last_event(FAILED)])


def _is_down(provisioner: Provisioner, answered_at: datetime | None) -> bool:
    """The provisioner's own events outrank an older Lease, and a workload that only has a similar name."""
    if not provisioner.is_down or answered_at is None:
        return provisioner.is_down
    lease = provisioner.lease
    return bool(lease and lease.renewed and answered_at <= lease.renewed + lease.duration)


def _diagnose_wait(provisioner: Provisioner, requests: list[VolumeRequest]) -> Iterator[Finding]:
    overdue = [request for request in requests if not _is_in_progress(request)]
    if overdue:
        yield volume_not_provisioned.build_finding(provisioner, overdue)
    if in_progress := list(filter(_is_in_progress, requests)):
        yield volume_being_provisioned.build_finding(provisioner, in_progress)


def _is_in_progress(request: VolumeRequest) -> bool:
    return request.is_new or (request.last_event(STARTED) is not None and request.waited < _USUAL_TIME)
