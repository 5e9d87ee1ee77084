"""Nothing in the cluster shows the provisioner that PVCs wait for. `provisioning.py` detects it."""

from collections.abc import Iterator

from scheddoctor.api import Finding, Fix, Manual, Ref, Rule, Stage, listing
from scheddoctor_checks.claims.provisioner import Provisioner
from scheddoctor_checks.claims.volume_requests import (
    VolumeRequest,
    claims_evidence,
    claims_wait,
    name_claims,
    name_classes,
    pods_of,
)
from scheddoctor_checks.lookups import objects_by_name

VOLUME_PROVISIONER_MISSING = Rule(
    "volume-provisioner-missing",
    """A PersistentVolumeClaim waits for a provisioner that is not installed.

    A StorageClass names the provisioner, usually a CSI driver, that creates its volumes.
    Kubernetes does not check that name. If nothing has the name, the claim stays Pending,
    and the scheduler cannot bind the pods that use it. A class that names an in-tree
    plugin, such as `kubernetes.io/aws-ebs`, needs the CSI driver that replaced it.

    scheddoctor found no CSIDriver, no node on which the driver is registered, no workload,
    no leader and no event from the provisioner. The finding is `likely`, because a
    provisioner can run outside the cluster. It is `possible` for a provisioner that is not
    a CSI driver, because that registers nowhere.
    """,
)


def build_finding(provisioner: Provisioner, requests: list[VolumeRequest]) -> Finding:
    name = provisioner.name
    if provisioner.may_be_csi:
        state = "is not installed"
        signs = "No CSIDriver has that name, no node has the driver, and no workload seems to run it."
    else:
        state = "was not found"
        signs = "No workload seems to run it, and no event shows that it has responded."
    return VOLUME_PROVISIONER_MISSING.finding(
        Ref("StorageClass", "", requests[0].claim.class_name),
        key=name,
        blocks=Stage.PLACE,
        pods=pods_of(requests),
        confidence="likely" if provisioner.may_be_csi else "possible",
        title=f"{claims_wait(requests)} for the provisioner {name}, which {state}",
        explanation=f"The volumes of {name_classes(requests)} are created by {name}. {signs} "
        "The scheduler cannot bind a pod until its volumes exist.",
        evidence=claims_evidence(requests),
        fixes=_fixes(provisioner, requests),
    )


def _fixes(provisioner: Provisioner, requests: list[VolumeRequest]) -> Iterator[Fix]:
    classes, claims = name_classes(requests), name_claims(requests)
    if intended := provisioner.typo_for:
        yield Fix(
            f"Recreate {classes} with provisioner: {intended}, which is installed.",
            Manual(
                f"The provisioner of a class cannot be edited. Delete {classes} and create it again with "
                "the corrected name. Existing volumes are not affected."
            ),
        )
    yield Fix(
        f"Install {provisioner.name}.",
        Manual(
            f"Install {provisioner.name} from its vendor's chart, or as an add-on of your platform. "
            f"It will then provision {claims}, and the pods need no change."
        ),
    )
    if not intended and (others := _classes_with_a_driver(provisioner)):
        yield Fix(
            f"Recreate {claims} with a StorageClass whose driver is installed, such as {others[0]}.",
            Manual(
                f"The driver is installed for {listing(others, most=3)}. Set storageClassName where the PVC "
                "is defined, then delete the Pending PVC and its pod. A Pending PVC has no data to lose."
            ),
        )


def _classes_with_a_driver(provisioner: Provisioner) -> list[str]:
    drivers = objects_by_name(provisioner.cluster, "CSIDriver") or {}
    classes = objects_by_name(provisioner.cluster, "StorageClass") or {}
    return [name for name, storage_class in classes.items() if storage_class.get("provisioner") in drivers]
