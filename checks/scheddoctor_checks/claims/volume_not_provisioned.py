"""A volume is overdue, and nothing shows why. `provisioning.py` detects it."""

from scheddoctor.api import Evidence, Finding, Fix, Manual, Rule, Stage, duration, listing
from scheddoctor_checks.claims.provisioner import Provisioner
from scheddoctor_checks.claims.volume_requests import (
    HANDED_OVER,
    STARTED,
    VolumeRequest,
    claims_evidence,
    claims_wait,
    describe_claim,
    pods_of,
)

VOLUME_NOT_PROVISIONED = Rule(
    "volume-not-provisioned",
    """A pod waits for a volume that has not been provisioned, and no error says why.

    The scheduler cannot bind a pod until each of its PersistentVolumeClaims has a volume.
    For a `WaitForFirstConsumer` claim it selects a node, and then waits without reporting
    anything. After ten minutes it reports `binding volumes: context deadline exceeded`,
    and starts again. The scheduler is not at fault.

    Either the provisioner has not responded within `--pending-for`, or it started more than
    ten minutes ago and has not finished. The finding is also reported if the scheduler's
    message shows the wait, but the claims could not be read.
    """,
)


def build_finding(provisioner: Provisioner, requests: list[VolumeRequest]) -> Finding:
    first, name = requests[0], provisioner.name
    fixes = [each.read_log("to see what it is waiting for") for each in provisioner.controllers[:1]]
    has_events = first.last_event(STARTED) or first.last_event(HANDED_OVER)
    if first.last_event(STARTED):
        state = "which has not finished"
        explanation = (
            f"The provisioner has had the request for {duration(first.waited)}, and has reported no error. "
            "Copying a large snapshot or volume can take this long."
        )
    elif has_events:
        state = "which has not responded"
        explanation = (
            "kube-controller-manager has asked for the volume, but no event shows that the provisioner has "
            "started. It may be stuck, may lack RBAC permissions, or may run under another name."
        )
    else:
        state = "and the reason is unknown"
        explanation = (
            "No event of the PVC was found. Unless the events have expired or could not be read, "
            "kube-controller-manager has not passed the request on, and may be down."
        )
        fixes.insert(0, describe_claim(first))
    if not fixes:
        step = Manual(
            "scheddoctor found no workload that runs it. If your provider runs the controller, "
            "check that the driver is enabled for this cluster."
        )
        fixes = [Fix(f"Check that the controller of {name} is running, and read its log.", step)]
    return VOLUME_NOT_PROVISIONED.finding(
        first.claim.ref,
        blocks=Stage.PLACE,
        pods=pods_of(requests),
        confidence="likely" if has_events else "possible",
        title=f"{claims_wait(requests)} for the provisioner {name}, {state}",
        explanation=f"{explanation} The scheduler cannot bind a pod until its volumes exist.",
        evidence=[*claims_evidence(requests), *provisioner.evidence(first.claim.selected_node)],
        fixes=fixes,
    )


def build_for_unread_claims(requests: list[VolumeRequest]) -> Finding:
    """Builds the finding from the scheduler's message alone. It does not say which claim is the late one."""
    pods = pods_of(requests)
    claims = listing((request.claim.ref.path for request in requests), most=3)
    which = f"PVC {claims}" if len(requests) == 1 else f"at least one of the PVCs {claims}"
    return VOLUME_NOT_PROVISIONED.finding(
        requests[0].claim.ref,
        blocks=Stage.PLACE,
        pods=pods,
        confidence="likely",
        title=f"No volume has been provisioned for {which}",
        explanation="The scheduler found a node, and then gave up waiting for a volume to be provisioned and "
        "bound. The PVCs could not be read, so scheddoctor has not checked which provisioner is responsible, "
        "whether it is installed and running, or what errors it has reported.",
        evidence=[Evidence(str(pods[0].ref), pods[0].message)],
        fixes=[describe_claim(requests[0])],
    )
