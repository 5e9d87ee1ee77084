"""The provisioner that PVCs wait for is installed, but is not running. `provisioning.py` detects it."""

from scheddoctor.api import Evidence, Finding, Fix, Inspect, Manual, Obj, Patch, Ref, Rule, Stage, dig
from scheddoctor_checks.claims.provisioner import Controller, Provisioner
from scheddoctor_checks.claims.volume_requests import VolumeRequest, claims_evidence, claims_wait, pods_of
from scheddoctor_checks.kubectl_describe import describe

VOLUME_PROVISIONER_DOWN = Rule(
    "volume-provisioner-down",
    """A PersistentVolumeClaim waits for a provisioner that is not running.

    A CSI driver creates volumes in its controller, which is usually a Deployment with a
    `csi-provisioner` container. While no pod of it is ready, new claims stay Pending, and
    the scheduler cannot bind the pods that use them. Existing volumes keep working.

    The finding is `confirmed` if the provisioner's Lease has expired, and its last holder
    was a pod of the workload. It is `likely` if the workload was recognized only by its
    name, or if only the expired Lease was found.
    """,
)


def build_finding(provisioner: Provisioner, requests: list[VolumeRequest]) -> Finding:
    name, controller = provisioner.name, next(iter(provisioner.controllers), None)
    evidence = [*claims_evidence(requests), *provisioner.evidence()]
    if controller:
        subject = controller.workload.ref
        explanation = f"No pod of {subject} is ready, so nothing creates the volumes of {name}."
        state, fix = _state_and_fix(controller)
        evidence.append(state)
    else:
        subject = provisioner.lease.ref if provisioner.lease else requests[0].claim.ref
        explanation = f"Nothing renews the Lease of {name}, and no workload was found that runs it."
        fix = Fix(
            f"Start the controller of {name} again, or reinstall the driver.",
            Manual(f"Its Lease is in the namespace {subject.namespace}, where the controller usually runs."),
            Inspect(["kubectl", "-n", subject.namespace, "get", "deployments,statefulsets,pods"]),
        )
    return VOLUME_PROVISIONER_DOWN.finding(
        subject,
        key=name,
        blocks=Stage.PLACE,
        pods=pods_of(requests),
        confidence="confirmed" if controller and controller.holds_lease else "likely",
        title=f"{claims_wait(requests)} for the provisioner {name}, which is not running",
        explanation=f"{explanation} The scheduler cannot bind a pod until its volumes exist.",
        evidence=evidence,
        fixes=[fix],
    )


def _state_and_fix(controller: Controller) -> tuple[Evidence, Fix]:
    workload = controller.workload
    if dig(workload.raw, "spec", "replicas") == 0:
        scale_up = Fix(f"Scale {workload.ref} to 1 replica.", Patch(workload.raw, ("spec", "replicas"), 1))
        return Evidence(str(workload.ref), "spec.replicas is 0"), scale_up
    if not controller.pods:
        fix = Fix(f"Describe {workload.ref} to see why it has no pods.", describe(workload.ref))
        return Evidence(str(workload.ref), "has no pods"), fix
    return _pod_state_and_fix(controller.pods[0])


def _pod_state_and_fix(pod: Obj) -> tuple[Evidence, Fix]:
    ref = Ref.of(pod)
    if not pod["spec"].get("nodeName"):
        step = Manual(f"Run the same scheddoctor command with `{ref.name} -n {ref.namespace}` as the target.")
        return Evidence(str(ref), "has no node"), Fix(f"Get {ref} scheduled.", step)
    describe_pod = Fix(f"Describe {ref} to see why it is not ready.", describe(ref))
    for status in dig(pod, "status", "containerStatuses", default=[]):
        if status.get("ready"):
            continue
        name = status["name"]
        if status.get("restartCount") or dig(status, "state", "terminated"):
            command = ["kubectl", "-n", ref.namespace, "logs", ref.name, "-c", name]
            command += ["--previous"] if dig(status, "state", "running") else []
            fix = Fix(f"Read the log of container {name} in {ref} to see why it exits.", Inspect(command))
            return Evidence(str(ref), f"container {name} keeps exiting"), fix
        if reason := dig(status, "state", "waiting", "reason"):
            return Evidence(str(ref), f"container {name} is waiting: {reason}"), describe_pod
    return Evidence(str(ref), "is not ready"), describe_pod
