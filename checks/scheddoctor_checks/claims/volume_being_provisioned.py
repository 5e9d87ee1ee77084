"""A volume is being created, and nothing shows a fault. `provisioning.py` detects it."""

from scheddoctor.api import Finding, Rule
from scheddoctor_checks.claims.provisioner import Provisioner
from scheddoctor_checks.claims.volume_requests import (
    STARTED,
    VolumeRequest,
    claims_evidence,
    claims_wait,
    pods_of,
)

VOLUME_BEING_PROVISIONED = Rule(
    "volume-being-provisioned",
    """A pod waits while its volume is created.

    The scheduler binds a pod only after each of its PersistentVolumeClaims has a volume.
    Either the volume was asked for less than `--pending-for` ago, or the provisioner has
    started on it less than ten minutes ago and has reported no error.
    """,
)


def build_finding(provisioner: Provisioner, requests: list[VolumeRequest]) -> Finding:
    if requests[0].last_event(STARTED):
        explanation = "This is normal. The provisioner has started, and has reported no error."
    else:
        explanation = "The request is new, so scheddoctor has not judged the provisioner yet."
    return VOLUME_BEING_PROVISIONED.finding(
        requests[0].claim.ref,
        pods=pods_of(requests),
        severity="info",
        title=f"{claims_wait(requests)} for {provisioner.name} to provision storage",
        explanation=explanation,
        evidence=claims_evidence(requests),
    )
